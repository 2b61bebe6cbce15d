//! Which rows of a table are left after commands that move a cursor, delete rows and bring them back.

use crate::programmers::prelude::*;

problem! {
    number: 81303,
    title: "표 편집",
    level: 3,
    signature: String solution(int n, int k, String[] cmd),
    examples: [
        [8, 2, ["D 2", "C", "U 3", "C", "D 4", "C", "U 2", "Z", "Z"], "OOOOXOOO"],
        [8, 2, ["D 2", "C", "U 3", "C", "D 4", "C", "U 2", "Z", "Z", "U 1", "C"], "OOXOXOOO"],
    ],
}

/// As much of a table as decides which commands are allowed.
struct Table {
    rows: i64,
    cursor: i64,
    /// The place that each deleted row had, which is also where it comes back.
    deleted: Vec<i64>,
    steps_left: i64,
}

impl Table {
    fn new(rows: i64, cursor: i64) -> Self {
        Self { rows, cursor, deleted: Vec::new(), steps_left: 1_000_000 }
    }

    /// The greatest X that a command can have now. For C and Z, it is positive if they are allowed.
    fn room(&self, letter: char) -> i64 {
        match letter {
            'U' => self.cursor.min(self.steps_left),
            'D' => (self.rows - 1 - self.cursor).min(self.steps_left),
            'C' => self.rows - 1,
            _ => self.deleted.len() as i64,
        }
    }

    fn obey(&mut self, letter: char, steps: i64) {
        if letter == 'U' || letter == 'D' {
            self.cursor += if letter == 'U' { -steps } else { steps };
            self.steps_left -= steps;
        } else if letter == 'C' {
            self.deleted.push(self.cursor);
            self.rows -= 1;
            self.cursor = self.cursor.min(self.rows - 1);
        } else if let Some(place) = self.deleted.pop() {
            self.rows += 1;
            self.cursor += i64::from(place <= self.cursor);
        }
    }
}

fn generate(dice: &mut Dice<'_>) -> (i64, i64, Vec<String>) {
    let n = dice.roll(5..=1_000_000);
    let k = if dice.one_in(4) { n - 1 } else { dice.roll(0..=n - 1) };
    let farthest = if dice.one_in(2) { 300_000 } else { 10 };
    let mut table = Table::new(n, k);
    let cmd = dice.list(1..=200_000, |dice| {
        // Deleting is twice as likely as undoing, so that deleted rows pile up.
        let mut letters = vec!['C', 'U', 'Z', 'C', 'D'];
        letters.retain(|&it| table.room(it) > 0);
        let letter = dice.pick(&letters);
        let is_move = letter == 'U' || letter == 'D';
        let steps = if is_move { dice.roll(1..=table.room(letter).min(farthest)) } else { 1 };
        table.obey(letter, steps);
        if is_move { format!("{letter} {steps}") } else { letter.into() }
    });
    (n, k, cmd)
}

fn valid(n: i64, k: i64, cmd: Vec<String>) -> Validity {
    limit::value("n", n, 5..=1_000_000)?;
    limit::value("k", k, 0..=n - 1)?;
    limit::length("cmd", cmd.len(), 1..=200_000)?;
    let commands = limit::parsed("cmd[i]", &cmd, "U X | D X | C | Z", command)?;
    limit::values("X", commands.iter().map(|it| it.1), 1..=300_000)?;
    let mut table = Table::new(n, k);
    for (letter, steps) in commands {
        let [english, korean] = match letter {
            'C' => [
                "at least one row must always remain",
                "표에는 항상 행이 하나 이상 남아 있어야 합니다",
            ],
            'Z' => [
                "each Z must have a deleted row to bring back",
                "Z를 수행할 때는 복구할 행이 있어야 합니다",
            ],
            _ => [
                "each move must stay in the table, and all X must add up to at most 1,000,000",
                "이동은 표의 범위를 벗어나지 않아야 하고, X의 합은 1,000,000 이하여야 합니다",
            ],
        };
        limit::holds(steps <= table.room(letter), english, korean)?;
        table.obey(letter, steps);
    }
    Ok(())
}

/// The letter and X, which is 1 for C and Z.
fn command(text: &str) -> Option<(char, i64)> {
    let steps = match text.split_once(' ') {
        Some(("U" | "D", steps)) if !steps.starts_with(['0', '+']) => steps.parse().ok()?,
        None if text == "C" || text == "Z" => 1,
        _ => return None,
    };
    Some((text.chars().next()?, steps))
}

/// A linked list of the rows 1 to n, between the ends 0 and n + 1.
fn solve(n: usize, k: usize, cmd: Vec<String>) -> String {
    let mut above = Vec::from_iter((0..n + 2).map(|row| row.saturating_sub(1)));
    let mut below = Vec::from_iter(1..n + 3);
    let (mut row, mut deleted) = (k + 1, Vec::new());
    for (letter, steps) in cmd.iter().filter_map(|it| command(it)) {
        match letter {
            'U' => (0..steps).for_each(|_| row = above[row]),
            'D' => (0..steps).for_each(|_| row = below[row]),
            'C' => {
                let (up, down) = (above[row], below[row]);
                (below[up], above[down]) = (down, up);
                deleted.push(row);
                row = if down > n { up } else { down };
            }
            _ => {
                let Some(back) = deleted.pop() else { continue };
                below[above[back]] = back;
                above[below[back]] = back;
            }
        }
    }
    let mut marks = vec!['O'; n];
    deleted.iter().for_each(|row| marks[row - 1] = 'X');
    String::from_iter(marks)
}

fn oracle(n: usize, k: usize, cmd: Vec<String>) -> Option<String> {
    if n > 200 || cmd.len() > 200 {
        return None;
    }
    let (mut rows, mut selected, mut deleted) = (Vec::from_iter(0..n), k, Vec::new());
    for text in &cmd {
        let at = rows.iter().position(|&it| it == selected)?;
        match &text[..1] {
            "U" => selected = rows[at - text[2..].parse::<usize>().ok()?],
            "D" => selected = rows[at + text[2..].parse::<usize>().ok()?],
            "C" => {
                selected = if at + 1 == rows.len() { rows[at - 1] } else { rows[at + 1] };
                deleted.push(rows.remove(at));
            }
            _ => {
                rows.push(deleted.pop()?);
                rows.sort();
            }
        }
    }
    Some((0..n).map(|row| if rows.contains(&row) { 'O' } else { 'X' }).collect())
}
