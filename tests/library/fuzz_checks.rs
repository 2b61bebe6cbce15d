//! What the fuzz targets check, on seeded bytes.

use arbitrary::{Arbitrary, Unstructured};
use boardgen::{Board, Case, Options, Puzzle, fuzz};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

fn seeded_bytes(count: usize, longest: usize) -> impl Iterator<Item = Vec<u8>> {
    let mut rng = ChaCha8Rng::seed_from_u64(7);
    (0..count)
        .map(move |_| (0..rng.random_range(0..=longest)).map(|_| rng.random::<u8>()).collect())
}

/// Short inputs, and long ones whose first byte allows any size.
fn case_bytes(large: usize) -> impl Iterator<Item = Vec<u8>> {
    seeded_bytes(3000, 60).chain(seeded_bytes(large, 4000).map(|bytes| [vec![255], bytes].concat()))
}

pub fn decode<C: for<'a> Arbitrary<'a>>(bytes: &[u8]) -> C {
    C::arbitrary_take_rest(Unstructured::new(bytes)).unwrap()
}

#[test]
fn any_bytes_are_a_valid_board_on_which_solver_and_oracle_agree() {
    for board in case_bytes(500).map(|bytes| decode::<Board>(&bytes)) {
        assert_eq!(Board::new(&board.board()).as_ref(), Ok(&board));
        fuzz::differential(&board);
    }
}

#[test]
fn any_bytes_are_a_valid_puzzle_on_which_solver_and_oracle_agree() {
    for puzzle in case_bytes(300).map(|bytes| decode::<Puzzle>(&bytes)) {
        assert_eq!(Puzzle::new(&puzzle.game_board(), &puzzle.table()).as_ref(), Ok(&puzzle));
        fuzz::differential(&puzzle);
    }
}

#[test]
fn changing_one_byte_of_a_piece_moves_only_that_piece() {
    let apart = [255, 255, 0, 0, 0, 4, 7, 128, 128, 9, 3, 255, 255, 99];
    let before = decode::<Board>(&apart).board().concat();
    for at in 2..apart.len() {
        let mut bytes = apart;
        bytes[at] ^= 9;
        let after = decode::<Board>(&bytes).board().concat();
        let changed = before.iter().zip(&after).filter(|(a, b)| a != b).count();
        assert!((1..=8).contains(&changed), "byte {at} changed {changed} cells");
    }
}

#[test]
fn a_crash_prints_a_picture_and_a_record() {
    let printed = format!("{:?}", decode::<Board>(&[0, 0, 2, 0, 0, 6]));
    assert!(printed.contains(" 0| o 7 o .\n 1| 7 7 7 .\n"), "{printed}");
    assert!(
        printed.ends_with(r#""board":[[0,7,0,0],[7,7,7,0],[0,0,0,0],[0,0,0,0]],"expected":1}"#)
    );
}

#[test]
fn any_bytes_give_cases_or_an_error() {
    fn records<C: Case>() -> Vec<String> {
        let generator = Options::seeded(7).sizes(4..=6).generator::<C>().unwrap();
        generator.records().take(20).map(|record| record.to_string()).collect()
    }
    let texts = [records::<Board>(), records::<Puzzle>()].concat();
    let symbols = "[]{},:\"\n 0129-.=n\u{1b}\u{a0}".as_bytes();
    for (edits, text) in seeded_bytes(20_000, 8).zip(texts.iter().cycle()) {
        let mut text = text.clone().into_bytes();
        for &[at, symbol] in edits.as_chunks().0 {
            let at = usize::from(at) % text.len();
            text[at] = symbols[usize::from(symbol) % symbols.len()];
        }
        fuzz::parse(&text);
        fuzz::parse(&edits);
    }
}
