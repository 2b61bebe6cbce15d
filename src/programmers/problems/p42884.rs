//! The fewest cameras on a road such that every car passes one.

use crate::programmers::prelude::*;

problem! {
    number: 42884,
    title: "단속카메라",
    level: 3,
    signature: int solution(int[][] routes),
    examples: [
        [[[-20, -15], [-14, -5], [-18, -13], [-5, -3]], 2],
    ],
    traps: {
        sorts_by_entry: [
            "sorts by entry and puts a camera at a car's exit, though a later car may leave before it",
            "진입 지점 순으로 정렬해 진출 지점에 카메라를 놓고, 그보다 먼저 나가는 뒤 차량을 놓칩니다",
        ],
        starts_with_a_camera: [
            "starts with the last camera at -30000, so a car that enters there seems to be seen",
            "카메라 위치의 초깃값을 -30000으로 두어서 그 지점에 진입한 차량이 카메라를 만난 것으로 처리합니다",
        ],
        misses_the_entry: [
            "does not count a camera that stands exactly where a car enters",
            "차량의 진입 지점에 놓인 카메라를 만나지 않은 것으로 처리합니다",
        ],
    },
}

type Routes = Vec<[i64; 2]>;

// The statement does not say that a car can drive backwards or leave where it enters, so none does.
fn generate(dice: &mut Dice<'_>) -> Routes {
    let longest = dice.roll(1..=60_000);
    let mut exit = 0;
    let routes = dice.list(1..=10_000, |dice| {
        // The answer turns on routes that only touch.
        let entry = if dice.one_in(4) { exit.min(29_999) } else { dice.roll(-30_000..=29_999) };
        exit = (entry + dice.roll(1..=longest)).min(30_000);
        [entry, exit]
    });
    dice.shuffled(&routes)
}

fn valid(routes: Routes) -> Validity {
    limit::length("routes", routes.len(), 1..=10_000)?;
    limit::values("routes[i][j]", routes.iter().flatten(), -30_000..=30_000)?;
    limit::holds(
        routes.iter().all(|[entry, exit]| entry <= exit),
        "routes[i][0] must be at most routes[i][1], since the statement does not speak of cars that drive the other way",
        "routes[i][0]은 routes[i][1] 이하여야 합니다. 반대 방향으로 달리는 차량은 문제에 정해져 있지 않습니다",
    )
}

fn solve(routes: Routes) -> i64 {
    cameras(routes, 1, i64::MIN)
}

/// Goes through the routes in the order of one column, and puts a camera at the exit of each that has none.
fn cameras(mut routes: Routes, column: usize, mut last_camera: i64) -> i64 {
    routes.sort_by_key(|route| route[column]);
    let mut count = 0;
    for [entry, exit] in routes {
        if last_camera < entry {
            last_camera = exit;
            count += 1;
        }
    }
    count
}

/// Any camera can move back to the nearest entry and lose no car, so only entries are tried.
fn oracle(routes: Routes) -> Option<usize> {
    if routes.len() > 7 {
        return None;
    }
    let sees_all = |cameras: &&Vec<i64>| {
        routes.iter().all(|[entry, exit]| cameras.iter().any(|it| entry <= it && it <= exit))
    };
    let entries = Vec::from_iter(routes.iter().map(|route| route[0]));
    brute::subsets(&entries).iter().filter(sees_all).map(Vec::len).min()
}

fn sorts_by_entry(routes: Routes) -> i64 {
    cameras(routes, 0, i64::MIN)
}

fn starts_with_a_camera(routes: Routes) -> i64 {
    cameras(routes, 1, -30_000)
}

fn misses_the_entry(routes: Routes) -> i64 {
    solve(routes.into_iter().map(|[entry, exit]| [entry + 1, exit]).collect())
}
