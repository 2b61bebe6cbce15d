//! The average time from request to finish on a disk that always starts the shortest waiting job.

use crate::programmers::prelude::*;

problem! {
    number: 42627,
    title: "디스크 컨트롤러",
    level: 3,
    signature: int solution(int[][] jobs),
    examples: [
        [[[0, 3], [1, 9], [3, 5]], 8],
    ],
    traps: {
        does_not_sort: [
            "assumes that the jobs are listed in the order of their requests",
            "jobs가 요청 시각 순으로 정렬되어 있다고 가정합니다",
        ],
        never_idles: [
            "does not move the clock on to the next request when no job is waiting",
            "대기 중인 작업이 없을 때 현재 시각을 다음 요청 시각으로 옮기지 않습니다",
        ],
        ignores_ties_when_idle: [
            "starts the first listed of the jobs that reach an idle disk together, not the shortest",
            "디스크가 쉬고 있을 때 동시에 들어온 작업 중 가장 짧은 것 대신 먼저 적힌 것을 시작합니다",
        ],
    },
}

type Jobs = Vec<[i64; 2]>;

fn generate(dice: &mut Dice<'_>) -> Jobs {
    // Short jobs leave the disk idle, and early requests come together.
    let (latest, longest) = (dice.pick(&[10, 100, 1000]), dice.pick(&[3, 10, 100, 1000]));
    dice.list(1..=500, |dice| [dice.roll(0..=latest), dice.roll(1..=longest)])
}

fn valid(jobs: Jobs) -> Validity {
    limit::length("jobs", jobs.len(), 1..=500)?;
    limit::column("jobs", &jobs, 0, 0..=1000)?;
    limit::column("jobs", &jobs, 1, 1..=1000)
}

fn solve(mut jobs: Jobs) -> i64 {
    jobs.sort();
    average(&jobs, true)
}

/// For jobs in the order of their requests. When none is waiting, the next of the list starts.
fn average(jobs: &[[i64; 2]], waits_for_it: bool) -> i64 {
    let (mut coming, mut waiting) = (jobs.iter().peekable(), BinaryHeap::new());
    let (mut now, mut total) = (0, 0);
    loop {
        while let Some(job) = coming.next_if(|it| it[0] <= now) {
            waiting.push((Reverse(job[1]), job));
        }
        let Some(&[request, length]) = waiting.pop().map(|it| it.1).or_else(|| coming.next())
        else {
            return total / jobs.len() as i64;
        };
        if waits_for_it {
            now = now.max(request);
        }
        now += length;
        total += now - request;
    }
}

fn oracle(jobs: Jobs) -> Option<i64> {
    if jobs.len() > 40 {
        return None;
    }
    let mut left = Vec::from_iter(0..jobs.len());
    let (mut now, mut total) = (0, 0);
    while !left.is_empty() {
        let requested = left.iter().copied().filter(|&it| jobs[it][0] <= now);
        match requested.min_by_key(|&it| (jobs[it][1], jobs[it][0], it)) {
            Some(job) => {
                now += jobs[job][1];
                total += now - jobs[job][0];
                left.retain(|&it| it != job);
            }
            None => now += 1,
        }
    }
    Some(total / jobs.len() as i64)
}

fn does_not_sort(jobs: Jobs) -> i64 {
    average(&jobs, true)
}

fn never_idles(mut jobs: Jobs) -> i64 {
    jobs.sort();
    average(&jobs, false)
}

fn ignores_ties_when_idle(mut jobs: Jobs) -> i64 {
    jobs.sort_by_key(|it| it[0]);
    average(&jobs, true)
}
