//! Cases among prose.

use boardgen::{Board, Case, Options, Puzzle, read};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use std::cell::Cell;

const BOARD: &str = "[[0,0,0,0],[1,200,0,0],[1,200,200,200],[1,1,0,0]]";
/// Swapped, these two are another valid case.
const HOLES: &str = "[[0,0,0],[1,1,1],[1,1,1]]";
const PIECES: &str = "[[1,1,1],[0,0,0],[0,0,0]]";

/// Lines that people have around their cases. None of them names a grid's place in its case.
const PROSE: &str = "From the table of examples:
table
game_board	table
| game_board | table | result |
| --- | --- | --- |
The board is below, and the table is stable.
입력
출력
출력: 없음
테스트 3
테스트 1 〉 실패 (0.05ms, 10.2MB)
3, 5, 7번만 틀립니다 ㅠㅠ it's \"odd
2024. 3. 15. 14:22
https://example.com/lessons/42894#qna
def solution(game_board, table):
    dx = [0, 1, 0, -1]
    steps = [(0, 1), (1, 0), (0, -1), (-1, 0)]
    seen = [[0] * n for _ in range(n)]
int main() {
    return 0;
}
print(solution(board))
```python
```
## 반례 (2개)
// table
((( [ { 1) 2.
---
";

fn rows(literal: &str) -> String {
    literal.replace("],", "\n").replace(['[', ']'], "").replace(',', " ")
}

fn cases<C: Case>(text: &str) -> Result<Vec<C>, String> {
    read(text.as_bytes()).collect::<Result<_, _>>().map_err(|error| error.to_string())
}

fn prose_changes_no_case<C: Case>(grids: fn(&C) -> Vec<Vec<Vec<i32>>>) {
    let prose =
        prop::collection::vec(prop::sample::select(PROSE.lines().collect::<Vec<_>>()), 0..4);
    let pasted = prop::collection::vec((0..1000_u64, 0..4_usize, prose.clone()), 1..4);
    let generator = Options::seeded(1).sizes(4..=7).generator::<C>().unwrap();
    let were_read = Cell::new(0);
    let config = Config {
        cases: 1500,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    };
    proptest!(config, |(pasted in pasted, head in prose)| {
        let mut text = head.join("\n") + "\n";
        let mut wanted = Vec::new();
        for (index, form, prose) in pasted {
            let case = generator.record(index).case;
            for grid in grids(&case) {
                let literal = format!("{grid:?}").replace(' ', "");
                text += &match form {
                    0 => literal + "\t",
                    1 => literal.replace('[', "{").replace(']', "}").replace("},", "},\n") + ";\n",
                    2 => literal[1..literal.len() - 1].replace("],", "]\n") + "\n\n",
                    _ => rows(&literal) + "\n\n",
                };
            }
            text += &format!("\n{}\n", prose.join("\n"));
            wanted.push(case);
        }
        if let Ok(found) = cases::<C>(&text) {
            prop_assert!(found == wanted, "{}", text);
            were_read.set(were_read.get() + 1);
        }
    });
    // A reader that refused everything would pass too.
    assert!(were_read.get() > 1100, "{were_read:?}");
}

#[test]
fn whatever_prose_surrounds_cases_the_result_is_those_cases_or_an_error() {
    prose_changes_no_case(|board: &Board| vec![board.board()]);
    prose_changes_no_case(|puzzle: &Puzzle| vec![puzzle.game_board(), puzzle.table()]);
}

#[test]
fn a_broken_case_is_an_error_of_its_own_and_costs_no_earlier_one() {
    let board = "[[0,0,0,0],[0,1,0,0],[1,1,1,0],[0,0,0,0]]";
    for text in [
        format!("{board}\n[[0,0,0,0],[0,1"),
        format!("{board}\n[\n  [0,0"),
        format!("{board}\n{{\"problem\":\"block\",\"n\":4,\"board\":[[0,0,0,0],[0,1"),
        format!("{board}\n{{\"problem\":\"block\",\"n"),
        format!("{}\n\n{}", rows(board), board.replace("[1,1,1", "[1,1,x")),
    ] {
        let [Ok(_), Err(error)] = &read::<Board>(text.as_bytes()).collect::<Vec<_>>()[..] else {
            panic!("{text}")
        };
        assert!(error.to_string().starts_with("case 2"), "{error}");
    }
}

#[test]
fn rows_are_joined_by_what_they_are_and_not_by_their_first_cells() {
    let counting = "[[0,0,0,0],[1,1,1,0],[2,1,0,0],[2,2,2,0]]";
    let wanted = cases::<Board>(counting).unwrap();
    assert_eq!(cases(&format!("{} answer 0", rows(counting))), Ok(wanted));

    let flat = |grid: &str| grid.replace(['[', ']'], "");
    let text = format!(
        "int table[3][3] = {{{}}};\nint game_board[3][3] = {{{}}};",
        flat(PIECES),
        flat(HOLES)
    );
    assert_eq!(cases(&text), Ok(cases::<Puzzle>(&format!("{HOLES} {PIECES}")).unwrap()));
}

#[test]
fn a_name_counts_only_where_it_is_plainly_bound() {
    let wanted = cases::<Puzzle>(&format!("{HOLES} {PIECES}")).unwrap();
    let with_grids =
        |text: &str| cases::<Puzzle>(&text.replace("<G>", HOLES).replace("<T>", PIECES));
    for text in [
        "table\tgame_board\n<T>\t<G>",
        "| table | game_board | result |\n|---|---|---|\n| <T> | <G> | 3 |",
        "table, game_board = <T>, <G>",
        "solution(table=<T>, game_board=<G>)",
        "int[][] myTable = new int[3, 3] <T>;\nsolution(<G>, myTable);",
        "테이블: <T>\n게임 보드: <G>",
        "## table\n```\n<T>\n```\n## game_board\n```python\n<G>\n```",
        "<T> <- table\n<G> <- game_board",
        "the table is <T> and the board is <G>",
        "game_board\ntable\nresult\n<G>\n<T>\n3",
        "val stable = mutableListOf(<G>, <T>)",
        "table = [0, 1]\n<G>\n<T>",
        "A table of cases follows.\n<G>\n<T>",
    ] {
        assert_eq!(with_grids(text).as_ref(), Ok(&wanted), "{text}");
    }
    for text in [
        "table,game_board\n<T>,<G>\n<T>,<G>",
        "tables = [<T>, <T>]\nboards = [<G>, <G>]",
        "game_board:\n<G>\n<G>\ntable:\n<T>\n<T>",
    ] {
        assert_eq!(with_grids(text), Ok([&wanted[..], &wanted].concat()), "{text}");
    }
    for text in [
        "Here is the table:\n<G>\n<T>",
        "def solution(table, game_board):\n<G>\n<T>",
        "boards = [<G>, <G>]\ntables = [<T>]",
    ] {
        assert!(with_grids(text).unwrap_err().contains("unclear which is which"), "{text}");
    }
}

#[test]
fn rows_may_be_numbered_dotted_pushed_or_side_by_side() {
    let plain = rows(BOARD);
    let each = |line: fn(usize, &str) -> String| -> String {
        plain.lines().enumerate().map(|(at, row)| line(at, row) + "\n").collect()
    };
    for text in [
        format!("\t0\t1\t2\t3\n{}", each(|at, row| format!("{at}\t{row}"))),
        format!("4 4\n{}", each(|_, row| format!("[DEBUG] {row}"))),
        format!("int sides[2][2] = {{{{2, 3}}, {{3, 2}}}}, flat[4][4] = {{{plain}}};"),
        each(|at, row| format!("{at}: (4) [{row}]")),
        each(|_, row| format!("v.push_back({{{row}}});")),
        each(|_, row| format!(" {row}").replace(" 0", " .")),
    ] {
        assert_eq!(cases::<Board>(&text), cases(BOARD), "{text}");
    }
    let beside = "table  game_board\n1 1 1  0 0 0\n0 0 0  1 1 1\n0 0 0  1 1 1";
    assert_eq!(cases::<Puzzle>(beside), cases(&format!("{HOLES} {PIECES}")));
}

#[test]
fn only_a_number_that_plainly_belongs_to_a_case_is_its_answer() {
    let with_board = |text: &str| cases::<Board>(&text.replace("<B>", BOARD));
    for text in [
        "<B> | 7 |",
        "<B>\n\n7",
        "assert solution(<B>) == 7",
        "<B>\n내 답: 2\n정답: 7",
        "<B>\n출력\n7",
    ] {
        assert!(with_board(text).unwrap_err().contains("expected is 7"), "{text}");
    }
    for text in [
        "cout << solution(<B>); return 0;",
        "<B>\nmy output: 7",
        "1\n<B>\n2\n<B>\n3\n<B>",
        "<B>\n7) <B>",
        "expected: 2\n<B>\nexpected: 7\n[[0,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]]",
    ] {
        assert!(with_board(text).is_ok(), "{text}");
    }
}
