use crate::run::{Run, command, pipe, run};

const BOARD: &str =
    "[[0,0,0,0,9,9],[0,0,0,0,0,9],[1,2,0,0,0,9],[1,2,2,2,0,0],[1,1,0,0,30,0],[0,0,0,30,30,30]]";

#[test]
fn a_board_is_drawn_with_the_order_of_removal_and_what_blocks_the_rest() {
    let picture = pipe(BOARD, "show block").exits(0);
    let expected = "\
Block Game, N = 6, 4 pieces: the answer is 2

board
     0  1  2  3  4  5
 0|  .  .  .  .  9  9
 1|  .  .  .  .  .  9
 2|  1  2  o  o  .  9
 3|  1  2  2  2  .  .
 4|  1  1  .  o 30  o
 5|  .  .  . 30 30 30

Places are (row,column), from 0. o: needs a black cell.
Round 1: piece 2 at (2,1) is removed by black cells at (2,2) and (2,3).
Round 2: piece 1 at (2,0) is removed by black cells at (2,1) and (3,1), once piece 2 is gone.
Stays: piece 30 at (4,4). It is blocked by piece 9, whose cell (2,5) is above a hole.
Stays: piece 9 at (0,4). It covers a hole of its own.

";
    assert_eq!(picture, expected);
}

#[test]
fn a_puzzle_is_drawn_with_its_pairs_and_why_the_rest_are_left() {
    let picture = pipe(
        "[[0,1,0,0],[0,1,1,1],[0,0,1,1],[1,1,1,0]] [[0,1,0,1],[0,1,0,1],[1,1,0,0],[0,0,0,0]]",
        "show puzzle",
    )
    .exits(0);
    let expected = "\
Puzzle Piece Filling, N = 4, 3 holes, 2 pieces: the answer is 2

game_board     table
    0 1 2 3        0 1 2 3
 0| b . A A     0| . d . A
 1| b . . .     1| . d . A
 2| b b . .     2| d d . .
 3| . . . c     3| . . . .

Places are (row,column), from 0. Upper case: paired. Lower case: left over.
Fits: piece A at (0,3), turned 90 degrees clockwise, fills hole A at (0,2): 2 cells.
Left over: hole b at (0,0). A piece is its mirror image, but pieces are never flipped.
Left over: hole c at (3,3). No piece has exactly its shape.
Left over: piece d at (0,1). A hole is its mirror image, but pieces are never flipped.

";
    assert_eq!(picture, expected);
}

#[test]
fn show_and_the_formats_give_the_same_picture_and_explanation() {
    for problem in ["block", "puzzle"] {
        let cases = |format: &str| {
            run(&format!("{problem} --n 50 --seed 2 --count 3 --format {format}")).exits(0)
        };
        let (grid, svg) = (cases("grid"), cases("svg"));
        assert!(grid == pipe(cases("json"), &format!("show {problem}")).exits(0));
        assert!(svg == pipe(cases("json"), &format!("show {problem} --format svg")).exits(0));
        assert!(grid.lines().all(|line| line.len() <= 120 && !line.contains('\x1b')));
        assert_eq!(svg.matches("<svg").count(), 1);
        let mut sentences = grid
            .lines()
            .filter(|line| {
                ["Round", "Stays", "Fits", "Left"].iter().any(|start| line.starts_with(start))
            })
            .peekable();
        assert!(sentences.peek().is_some() && sentences.all(|sentence| svg.contains(sentence)));
    }
    run("block --n 4 --all --format svg").says(2, "0..100");
}

#[test]
fn colour_is_only_added_where_it_is_wanted() {
    let picture = |name| {
        Run::of(
            command("block --n 9 --seed 1 --pieces 3 --format grid")
                .env_remove("NO_COLOR")
                .env("CLICOLOR_FORCE", "1")
                .env(name, "1"),
        )
        .exits(0)
    };
    assert!(picture("ANYTHING").contains('\x1b') && !picture("NO_COLOR").contains('\x1b'));
}

#[test]
fn many_cases_make_a_contact_sheet() {
    let svg = run("puzzle --seed 1 --count 100 --format svg").exits(0);
    let size: Vec<usize> =
        svg.split('"').skip(3).step_by(2).take(2).map(|it| it.parse().unwrap()).collect();
    assert!(size[0] < 3000 && size[1] < 3 * size[0], "{size:?}");
    assert_eq!(svg.matches("<svg x=").count(), 200);
}
