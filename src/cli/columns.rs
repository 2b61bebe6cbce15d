//! Text in columns, for a terminal.

use comfy_table::{CellAlignment, Row, Table, presets};
use std::ops::Range;

/// The rows as lines. The columns of `numbers` are aligned to the right.
pub fn columns(rows: impl IntoIterator<Item = impl Into<Row>>, numbers: Range<usize>) -> String {
    let mut table = Table::new();
    table.load_style(presets::NOTHING).add_rows(rows);
    for (at, column) in table.column_iter_mut().enumerate() {
        column.set_padding((0, 2));
        if numbers.contains(&at) {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    table.trim_fmt()
}
