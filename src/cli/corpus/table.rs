//! The table of solutions against cases, in words or as JSON.
//!
//! With a few cases each cell has its time. With many, a cell is one letter, so that a row fits a line.

use crate::corpus::jury::{Row, Table};
use crate::corpus::solutions::Cell;
use crate::games::format::terminal::padded;
use crate::messages::message;
use crate::problem::Verdict;
use serde_json::{Value, json};
use std::io::{self, Write};
use unicode_width::UnicodeWidthStr;

/// Up to so many cases get a column with times.
const MOST_TIMED: usize = 8;
const LETTERS_PER_LINE: usize = 60;

fn letter(cell: Option<Cell>) -> char {
    match cell.map(|cell| cell.verdict) {
        None | Some(Verdict::Inconclusive) => '-',
        Some(Verdict::Pass) => '.',
        Some(Verdict::WrongAnswer) => 'W',
        Some(Verdict::Timeout) => 'T',
        Some(Verdict::Flaky) => 'F',
        Some(Verdict::Crash | Verdict::Memory) => 'R',
    }
}

fn timed(cell: &Option<Cell>) -> String {
    let seconds = cell.map_or(String::new(), |it| format!("{:.3}", it.time.as_secs_f64()));
    format!("{seconds:>8} {}", letter(*cell))
}

pub fn write(out: &mut impl Write, table: &Table<'_>, files: &[&str]) -> io::Result<()> {
    let width = table.rows.iter().map(|row| row.name.width()).max().unwrap_or(0);
    let name = |text: &str| padded(text, width);
    if files.len() <= MOST_TIMED {
        for (file, number) in files.iter().zip(1..) {
            writeln!(out, "{number}: {file}")?;
        }
        let numbers: String = (1..=files.len()).map(|number| format!("{number:>10}")).collect();
        writeln!(out, "\n{}{numbers}", name(""))?;
        for row in &table.rows {
            let cells: String = row.cells.iter().map(timed).collect();
            writeln!(out, "{}{cells}", name(&row.name))?;
        }
        writeln!(out)?;
    } else {
        for first in (0..files.len()).step_by(LETTERS_PER_LINE) {
            writeln!(out, "{}  {}", name(""), message!("table-from", file = files[first]))?;
            for row in &table.rows {
                let cells = row.cells[first..].iter().take(LETTERS_PER_LINE);
                let letters: String = cells.copied().map(letter).collect();
                writeln!(out, "{}  {letters}", name(&row.name))?;
            }
            writeln!(out)?;
        }
    }
    writeln!(out, "{}\n", message!("table-legend"))?;

    for row in &table.rows {
        let failed = row.run_cells().filter(|cell| cell.verdict != Verdict::Pass).count();
        let is_right = row.gets_its_verdict();
        let summary = message!("table-summary", is_right, failed, slowest = row.slowest());
        writeln!(out, "{}  {summary}", name(&row.name))?;
    }
    let limit = table.parting_limit().map(|limit| limit.to_string());
    let advice = match (limit, table.extreme_times()) {
        (Some(limit), [Some(accepted), Some(slow)]) => {
            message!("limit-parts", limit, accepted, slow)
        }
        (Some(limit), [Some(accepted), None]) => message!("limit-suffices", limit, accepted),
        (None, [Some(accepted), Some(slow)]) => message!("limit-none", accepted, slow),
        _ => message!("limit-unknown"),
    };
    writeln!(out, "\n{advice}")
}

pub fn json(table: &Table<'_>) -> Value {
    let cell = |cell: &Option<Cell>| {
        json!(cell.map(|it| json!({"verdict": it.verdict, "seconds": it.time.as_secs_f64()})))
    };
    let row = |row: &Row| {
        json!({
            "solution": row.name,
            "declared": row.declared.folder(),
            "as_declared": row.gets_its_verdict(),
            "results": row.cells.iter().map(cell).collect::<Value>(),
        })
    };
    table.rows.iter().map(row).collect()
}
