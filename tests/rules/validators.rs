use boardgen::{Board, Puzzle};

/// Reads rows such as `110/100/000`.
fn rows(drawing: &str) -> Vec<Vec<i32>> {
    drawing
        .split('/')
        .map(|row| row.bytes().map(|digit| i32::from(digit - b'0')).collect())
        .collect()
}

fn block_error(board: &[Vec<i32>]) -> String {
    Board::new(board).unwrap_err().to_string()
}

#[test]
fn a_broken_block_rule_is_named_with_its_place() {
    for (drawing, message) in [
        ("0000/0000/0000", "board: not square: 3 rows of 4 cells"),
        ("0000/0000/000/0000", "board: ragged: row 2 has 3 cells where another row has 4"),
        ("00000/0000/0000/0000", "board: ragged: row 0 has 5 cells where another row has 4"),
        ("000/000/000", "board: too small: N is 3, and must be 4..50"),
        (
            "1110/1000/0001/0111",
            "board: id 1 is used twice, at row 0, column 0 and at row 2, column 3",
        ),
        (
            "1100/0011/0000/0000",
            "board: id 1 is used twice, at row 0, column 0 and at row 1, column 2",
        ),
        ("0000/0222/0000/0000", "board: piece 2 at row 1, column 1 has 3 cells"),
        ("0000/0222/0220/0000", "board: piece 2 at row 1, column 1 has 5 cells"),
        ("0330/3300/0000/0000", "board: piece 3 at row 0, column 1 is an S piece"),
        ("3000/3300/0300/0000", "board: piece 3 at row 0, column 0 is an S piece"),
        ("3300/0330/0000/0000", "board: piece 3 at row 0, column 0 is a Z piece"),
        ("0300/3300/3000/0000", "board: piece 3 at row 0, column 1 is a Z piece"),
        ("0000/0000/0044/0044", "board: piece 4 at row 2, column 2 is an O piece"),
        ("0005/0005/0005/0005", "board: piece 5 at row 0, column 3 is an I piece"),
    ] {
        let error = block_error(&rows(drawing));
        assert!(error.starts_with(message), "{drawing}: {error}");
    }
    assert_eq!(block_error(&vec![vec![0; 51]; 51]), "board: too large: N is 51, and must be 4..50");
    assert_eq!(block_error(&[]), "board: too small: N is 0, and must be 4..50");
}

#[test]
fn an_id_outside_1_to_200_is_never_truncated() {
    let with_id = |id| vec![vec![0; 4], vec![0, id, 0, 0], vec![id, id, id, 0], vec![0; 4]];
    assert!(Board::new(&with_id(200)).is_ok());
    for id in [-1, 201, 256, 257] {
        assert_eq!(
            block_error(&with_id(id)),
            format!("board: row 1, column 1 holds {id}; a cell must be 0..200")
        );
    }
}

#[test]
fn a_broken_puzzle_rule_is_named_with_its_place() {
    for (game_board, table, message) in [
        (
            "111/111/111",
            "100/000/000",
            "game_board: no cell holds 0; there must be at least one hole",
        ),
        ("011/111/111", "000/000/000", "table: no cell holds 1; there must be at least one piece"),
        (
            "100/000/001",
            "100/000/000",
            "game_board: the hole at row 0, column 1 has 7 cells; a hole has 1..6",
        ),
        (
            "011/111/111",
            "111/101/101",
            "table: the piece at row 0, column 0 has 7 cells; a piece has 1..6",
        ),
        ("011/111/111", "100/002/000", "table: row 1, column 2 holds 2; a cell must be 0..1"),
        ("01/11", "10/00", "game_board: too small: N is 2, and must be 3..50"),
        (
            "011/111/111",
            "1000/0000/0000/0000",
            "table: N is 4, but 3 in game_board; both grids have the same size",
        ),
    ] {
        assert_eq!(Puzzle::new(&rows(game_board), &rows(table)).unwrap_err().to_string(), message);
    }
    assert!(Puzzle::new(&rows("000/000/111"), &rows("101/010/101")).is_ok());
}
