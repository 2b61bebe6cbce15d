//! Each test fails if a strategy's defining feature stops appearing.

use crate::games::generate::Options;
use crate::games::generate::samples::{assert_usual, distinct, sample};
use crate::games::model::Case;
use crate::games::puzzle::Puzzle;
use crate::games::puzzle::case::Side;
use crate::games::puzzle::shape::{Class, Region};
use crate::games::puzzle::survey::Survey;

fn sides(puzzle: &Puzzle) -> [Vec<Region>; 2] {
    Side::BOTH.map(|side| puzzle.regions(side))
}

/// The classes of which there are more holes than pieces, and the reverse.
fn left_over(puzzle: &Puzzle) -> [Vec<Class>; 2] {
    let survey = Survey::of(puzzle);
    Side::BOTH.map(|side| survey.spare_classes(side).collect())
}

fn has_decoy(puzzle: &Puzzle, is_decoy: impl Fn(Class, Class) -> bool) -> bool {
    let [holes, pieces] = left_over(puzzle);
    holes.iter().any(|&hole| pieces.iter().any(|&piece| is_decoy(hole, piece)))
}

fn has_mirror_decoy(puzzle: &Puzzle) -> bool {
    has_decoy(puzzle, |hole, piece| hole.mirrored() == piece)
}

/// The matched regions with another region's cell in their bounding box.
fn invaded(puzzle: &Puzzle) -> Vec<(Side, Class)> {
    let survey = Survey::of(puzzle);
    let mut invaded = Vec::new();
    for side in Side::BOTH {
        let hosts = survey.regions(side).iter().filter(|&&region| survey.is_invaded(side, region));
        invaded.extend(hosts.map(|host| (side, host.shape.class())));
    }
    invaded.retain(|&(_, class)| survey.pairs(class) > 0);
    invaded
}

#[test]
fn uniform_reaches_every_shape_on_each_side() {
    let puzzles = sample::<Puzzle>("uniform", 30, 300);
    for side in Side::BOTH {
        let regions = puzzles.iter().flat_map(|puzzle| puzzle.regions(side));
        assert_eq!(distinct(regions.map(|region| region.shape)), 307);
    }
    assert_usual("uniform", 50, |puzzle| {
        left_over(puzzle).iter().any(|classes| !classes.is_empty())
    });
}

#[test]
fn matching_fills_every_hole_with_a_moved_piece() {
    assert_usual("matching", 100, |puzzle| left_over(puzzle).iter().all(Vec::is_empty));
    assert_usual("matching", 60, |puzzle| sides(puzzle)[0] != sides(puzzle)[1]);
}

#[test]
fn mirror_leaves_a_mirror_image_beside_a_hole() {
    assert_usual("mirror", 100, has_mirror_decoy);
}

#[test]
fn lookalike_leaves_a_piece_with_a_holes_size_and_box() {
    assert_usual("lookalike", 100, |puzzle| {
        has_decoy(puzzle, |hole, piece| hole.size_and_box() == piece.size_and_box())
    });
}

#[test]
fn intruder_invades_all_19_shapes_on_each_side() {
    assert_usual("intruder", 85, |puzzle| !invaded(puzzle).is_empty());
    assert_eq!(distinct(sample("intruder", 20, 100).iter().flat_map(invaded)), 2 * 19);
}

#[test]
fn duplicates_has_a_surplus_of_a_matched_shape_on_either_side() {
    for side in Side::BOTH {
        assert_usual("duplicates", 20, |puzzle: &Puzzle| {
            let survey = Survey::of(puzzle);
            survey.matched_classes().any(|class| survey.has_spare(side, class))
        });
    }
}

#[test]
fn sweep_reaches_all_1139_pairs() {
    let pairs = |puzzle: &Puzzle| {
        let [holes, pieces] = sides(puzzle);
        let pairs =
            holes.iter().flat_map(|hole| pieces.iter().map(move |piece| (hole.shape, piece.shape)));
        pairs.filter(|(hole, piece)| hole.class() == piece.class()).collect::<Vec<_>>()
    };
    assert_eq!(distinct(sample("sweep", 50, 18).iter().flat_map(pairs)), 1139);
    assert_eq!(distinct(sample("sweep", 6, 1139).iter().flat_map(pairs)), 1139);
    assert_usual("sweep", 100, |puzzle| {
        distinct(pairs(puzzle)) == distinct(pairs(puzzle).iter().map(|pair| pair.0.class()))
    });
}

#[test]
fn dense_has_checkerboards_and_tight_packings() {
    let cells =
        |regions: &Vec<Region>| regions.iter().map(|region| region.shape.size()).sum::<usize>();
    assert_usual("dense", 70, |puzzle: &Puzzle| {
        sides(puzzle).iter().all(|regions| 5 * cells(regions) >= 2 * puzzle.size().pow(2))
    });
    let puzzles = sample::<Puzzle>("dense", 50, 50);
    assert!(puzzles.iter().any(|puzzle| sides(puzzle).iter().all(|regions| regions.len() == 1250)));
    assert!(puzzles.iter().any(|puzzle| sides(puzzle).iter().all(|regions| regions.len() < 300)));
}

#[test]
fn edges_keeps_every_region_on_a_border() {
    assert_usual("edges", 100, |puzzle: &Puzzle| {
        sides(puzzle).concat().iter().all(|region| region.edges(puzzle.size()).contains(&true))
    });
}

#[test]
fn disjoint_fills_nothing_and_can_hold_every_orientation() {
    assert_usual("disjoint", 100, |puzzle: &Puzzle| puzzle.solve() == 0);
    let shapes =
        |puzzle: &Puzzle| distinct(sides(puzzle).concat().iter().map(|region| region.shape));
    assert_eq!(sample("disjoint", 50, 50).iter().map(shapes).max(), Some(307));
}

#[test]
fn the_features_survive_exact_counts() {
    let first = |options: Options| {
        options.size(20).generator::<Puzzle>().unwrap().records().take(50).collect::<Vec<_>>()
    };
    let mirrors = first(Options::seeded(1).strategy("mirror").answer(40));
    assert!(mirrors.iter().filter(|record| has_mirror_decoy(&record.case)).count() >= 45);
    let intruders = first(Options::seeded(1).strategy("intruder").pieces(12));
    assert!(intruders.iter().filter(|record| !invaded(&record.case).is_empty()).count() >= 45);
}
