use boardgen::{Board, Case, Puzzle};
use std::collections::HashSet;

/// How many cases there are. Solver and oracle must agree on each.
fn agreeing<C: Case>(size: usize) -> usize {
    C::all(size)
        .unwrap()
        .inspect(|case| assert_eq!(case.solve(), case.oracle(), "{case:?}"))
        .count()
}

#[test]
fn solver_and_oracle_agree_on_every_block_board_of_4_and_5() {
    assert_eq!([4, 5].map(agreeing::<Board>), [1_521, 219_476]);
}

#[test]
#[ignore = "takes minutes: cargo test --release -- --ignored block_board_of_6"]
fn solver_and_oracle_agree_on_every_block_board_of_6() {
    assert_eq!(agreeing::<Board>(6), 129_858_469);
}

#[test]
fn solver_and_oracle_agree_on_every_puzzle_of_3() {
    assert_eq!(agreeing::<Puzzle>(3), 219_961);
}

#[test]
fn each_listed_case_is_valid_and_comes_once() {
    let boards: HashSet<Board> =
        Board::all(5).unwrap().map(|board| Board::new(&board.board()).unwrap()).collect();
    assert_eq!(boards.len(), 219_476);
    let valid = |puzzle: Puzzle| Puzzle::new(&puzzle.game_board(), &puzzle.table()).unwrap();
    assert_eq!(Puzzle::all(3).unwrap().map(valid).collect::<HashSet<_>>().len(), 219_961);
}

#[test]
fn sizes_that_could_never_finish_are_refused() {
    let refusal = Board::all(7).err().unwrap().to_string();
    assert!(refusal.contains("never finish") && refusal.contains("4..6"), "{refusal}");
    assert!(Puzzle::all(5).err().unwrap().to_string().contains("3..4"));
    assert!(Board::all(3).err().unwrap().to_string().contains("4..50"));
}

#[test]
fn the_list_can_be_entered_anywhere() {
    fn jumps<C: Case>(size: usize) {
        let (mut jumping, mut walking) = (C::all(size).unwrap(), C::all(size).unwrap());
        for skipped in [0, 1, 0, 7, 500, 20_000, 3, 150_000, 99_999, 0] {
            (0..skipped).for_each(|_| drop(walking.next()));
            assert_eq!(jumping.nth(skipped), walking.next());
        }
    }
    jumps::<Board>(5);
    jumps::<Puzzle>(3);
    assert_eq!(Board::all(6).unwrap().skip(129_858_468).count(), 1);
    assert_eq!(Puzzle::all(4).unwrap().skip(41_758 * 41_758 - 1).count(), 1);
}
