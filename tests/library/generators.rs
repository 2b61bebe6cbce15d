use boardgen::{Board, Case, Options, Puzzle, Record, strategies};
use std::collections::{HashMap, HashSet};

fn first<C: Case>(options: Options) -> Record<C> {
    options.generator().unwrap_or_else(|refusal| panic!("{refusal}")).record(0)
}

fn refusal<C: Case>(options: Options) -> String {
    options.generator::<C>().err().unwrap().to_string()
}

fn block_pieces(board: &Board) -> usize {
    Board::new(&board.board()).unwrap();
    board.board().concat().iter().filter(|&&id| id != 0).count() / 4
}

/// Counts by erasing one piece at a time.
fn table_pieces(puzzle: &Puzzle) -> usize {
    fn erase(table: &mut [Vec<i32>], row: usize, column: usize) -> bool {
        let Some(cell @ 1) = table.get_mut(row).and_then(|cells| cells.get_mut(column)) else {
            return false;
        };
        *cell = 0;
        for (row, column) in [
            (row + 1, column),
            (row, column + 1),
            (row.wrapping_sub(1), column),
            (row, column.wrapping_sub(1)),
        ] {
            erase(table, row, column);
        }
        true
    }
    Puzzle::new(&puzzle.game_board(), &puzzle.table()).unwrap();
    let (mut table, size) = (puzzle.table(), puzzle.size());
    (0..size * size).filter(|at| erase(&mut table, at / size, at % size)).count()
}

fn check_every_strategy<C: Case>(pieces: fn(&C) -> usize) {
    for (name, _) in strategies::<C>() {
        for size in C::SIZES {
            let generator = Options::seeded(1).size(size).strategy(name).generator::<C>().unwrap();
            let mut counts = HashSet::new();
            for record in generator.records().take(8) {
                assert_eq!(
                    (record.case.size(), record.case.oracle()),
                    (size, record.expected),
                    "{record}"
                );
                counts.insert(pieces(&record.case));
            }
            assert!(
                !(10..=28).contains(&size) || counts.len() > 1,
                "{name} never varies at N = {size}"
            );
        }
    }
}

#[test]
fn every_block_strategy_gives_valid_varied_boards_at_every_size() {
    check_every_strategy(block_pieces);
}

#[test]
#[ignore = "slow: .ci/run has it"]
fn every_puzzle_strategy_gives_valid_varied_cases_at_every_size() {
    check_every_strategy(table_pieces);
}

#[test]
fn every_block_count_to_200_is_met_at_50() {
    for count in 0..=200 {
        let options = Options::seeded(count.into()).size(50);
        assert_eq!(first::<Board>(options.clone().answer(count)).case.oracle(), count);
        assert_eq!(
            block_pieces(&first(options.clone().pieces(count as usize)).case),
            count as usize
        );
        let both = first::<Board>(options.pieces(200).answer(count)).case;
        assert_eq!((block_pieces(&both), both.oracle()), (200, count));
    }
}

#[test]
fn every_puzzle_answer_to_1500_is_planted_at_50() {
    for answer in 0..=1500 {
        let puzzle = first::<Puzzle>(Options::seeded(answer.into()).size(50).answer(answer)).case;
        assert!(table_pieces(&puzzle) > 0);
        assert_eq!(if answer % 20 == 0 { puzzle.oracle() } else { puzzle.solve() }, answer);
    }
}

#[test]
fn the_most_pieces_that_fit_are_met_at_every_size() {
    for size in Board::SIZES {
        let most = (size * size / 4).min(200);
        assert_eq!(block_pieces(&first(Options::seeded(1).size(size).pieces(most)).case), most);
    }
    for size in Puzzle::SIZES {
        let most = (size * size).div_ceil(2);
        assert_eq!(table_pieces(&first(Options::seeded(1).size(size).pieces(most)).case), most);
    }
}

#[test]
fn a_range_of_sizes_uses_only_those_that_can_meet_the_counts() {
    let generator = Options::seeded(1).pieces(200).generator::<Board>().unwrap();
    let sizes: HashSet<usize> =
        generator.records().take(300).map(|record| record.case.size()).collect();
    assert_eq!(sizes, (29..=50).collect());
}

#[test]
fn a_refusal_says_what_can_be_made() {
    let options = || Options::seeded(1);
    assert!(refusal::<Board>(options().pieces(201)).ends_with("--pieces can be 0..200"));
    assert!(refusal::<Board>(options().size(4).answer(4)).ends_with("--answer can be 0..3"));
    assert!(
        refusal::<Board>(options().pieces(3).answer(5))
            .ends_with("with --answer 5, --pieces can be 5..200")
    );
    assert!(
        refusal::<Board>(options().strategy("cycle").pieces(1))
            .contains("2..200; the strategy uniform can")
    );
    assert!(refusal::<Board>(options().size(51)).contains("4..50"));
    assert!(refusal::<Board>(options().strategy("mirror")).contains("mix, uniform, removable"));
    assert!(refusal::<Puzzle>(options().size(3).answer(8)).ends_with("--answer can be 0..7"));
    assert!(refusal::<Puzzle>(options().pieces(0)).ends_with("--pieces can be 1..1250"));
}

#[test]
fn a_refusal_tells_the_impossible_from_what_the_generator_cannot_make() {
    let at = |size| Options::seeded(1).size(size);
    assert!(refusal::<Board>(at(6).pieces(9).answer(9)).contains("is impossible"));
    assert!(refusal::<Board>(at(10).pieces(26)).contains("is impossible"));
    assert!(refusal::<Puzzle>(at(50).pieces(2).answer(13)).contains("is impossible"));
    assert!(refusal::<Board>(at(10).answer(25)).contains("this generator cannot"));
    assert!(refusal::<Puzzle>(at(50).answer(1600)).contains("this generator cannot"));
    assert!(
        refusal::<Board>(at(4).pieces(3).answer(1).strategy("dense"))
            .contains("the strategy mix can")
    );
}

/// The pieces and the answer of each request that `mix` meets, which its cases are checked against.
fn counts_met<C: Case>(size: usize, pieces_of: fn(&C) -> usize) -> HashSet<(usize, u32)> {
    let mut met = HashSet::new();
    for pieces in 0..=9 {
        for answer in 0..=14 {
            let options = Options::seeded(1).size(size).pieces(pieces).answer(answer);
            for record in options.generator::<C>().iter().flat_map(|it| it.records().take(40)) {
                assert_eq!((pieces_of(&record.case), record.case.oracle()), (pieces, answer));
                met.insert((pieces, answer));
            }
        }
    }
    met
}

fn counts_that_exist<C: Case>(
    cases: impl Iterator<Item = C>,
    pieces_of: fn(&C) -> usize,
) -> HashSet<(usize, u32)> {
    cases.map(|case| (pieces_of(&case), case.solve())).collect()
}

#[test]
fn mix_meets_every_possible_request_for_a_block_board_of_4_or_5() {
    for size in [4, 5] {
        let all = Board::all(size).unwrap();
        assert_eq!(counts_met(size, block_pieces), counts_that_exist(all, block_pieces));
    }
    // The next test shows that these are all.
    assert_eq!(counts_met(6, block_pieces).len(), 45);
}

#[test]
#[ignore = "takes minutes: cargo test --release -- --ignored block_board_of_6"]
fn mix_meets_every_possible_request_for_a_block_board_of_6() {
    // The ids run from 1 without a gap.
    let largest_id = |board: &Board| board.board().concat().into_iter().max().unwrap() as usize;
    assert_eq!(counts_met(6, block_pieces), counts_that_exist(Board::all(6).unwrap(), largest_id));
}

/// The counts depend only on which shapes each grid has, so one grid stands for all that have the same.
#[test]
#[ignore = "slow: .ci/run has it"]
fn mix_meets_every_possible_request_for_a_puzzle_of_3_or_4() {
    for (size, grids) in [(3, 469), (4, 41_758)] {
        let tables = Puzzle::all(size).unwrap().take(grids).map(|puzzle| puzzle.table());
        let kinds: HashMap<_, _> = tables.map(|table| (shapes(&table), table)).collect();
        let mut pairs = Vec::new();
        for holes in kinds.values() {
            let board: Vec<Vec<i32>> =
                holes.iter().map(|row| row.iter().map(|it| 1 - it).collect()).collect();
            pairs.extend(kinds.values().map(|table| Puzzle::new(&board, table).unwrap()));
        }
        assert_eq!(
            counts_met(size, table_pieces),
            counts_that_exist(pairs.into_iter(), table_pieces)
        );
    }
}

/// The pieces of a table, each in the first of its four turns.
fn shapes(table: &[Vec<i32>]) -> Vec<Vec<(i32, i32)>> {
    let side = table.len() as i32;
    let mut left: Vec<(i32, i32)> = (0..side * side).map(|at| (at / side, at % side)).collect();
    left.retain(|&(row, column)| table[row as usize][column as usize] == 1);
    let mut shapes = Vec::new();
    while let Some(first) = left.pop() {
        let mut cells = vec![first];
        while let Some(at) = left
            .iter()
            .position(|a| cells.iter().any(|b| (a.0 - b.0).abs() + (a.1 - b.1).abs() == 1))
        {
            cells.push(left.remove(at));
        }
        let turns = (0..4).map(|_| {
            cells = cells.iter().map(|&(row, column)| (column, -row)).collect();
            cells.sort();
            cells.iter().map(|cell| (cell.0 - cells[0].0, cell.1 - cells[0].1)).collect()
        });
        shapes.extend(turns.min());
    }
    shapes.sort();
    shapes
}
