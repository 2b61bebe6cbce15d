//! A case as it is drawn and explained, before any format is chosen.

use crate::grid::Cell;

/// The grids of a case, and why its answer is what it is.
pub struct Picture {
    pub title: String,
    pub panels: Vec<Panel>,
    /// What it means for a part to count, and not to.
    pub meanings: [&'static str; 2],
    /// One sentence each.
    pub explanation: Vec<String>,
}

/// One grid.
pub struct Panel {
    pub name: &'static str,
    pub side: usize,
    pub parts: Vec<Part>,
    /// Empty cells to point out, such as those that black cells must reach.
    pub marks: Vec<Cell>,
}

/// A piece or a hole.
pub struct Part {
    pub cells: Vec<Cell>,
    /// The number that its cells hold, where that tells it from other parts.
    pub id: Option<u8>,
    /// Its letter and colour, below [`Part::LETTERS`].
    pub letter: usize,
    /// Whether it adds to the answer.
    pub counts: bool,
}

impl Picture {
    /// How to read it, given how a format shows parts and what it calls a mark.
    pub fn legend(&self, parts: &str, mark: &str) -> String {
        let has_marks = self.panels.iter().any(|panel| !panel.marks.is_empty());
        let marks = if has_marks { format!(" {mark}: needs a black cell.") } else { String::new() };
        format!("Places are (row,column), from 0.{parts}{marks}")
    }
}

impl Part {
    /// Without O, which marks cells, and I and L, which look like 1.
    const ALPHABET: &[u8] = b"ABCDEFGHJKMNPQRSTUVWXYZ";
    pub const LETTERS: usize = Self::ALPHABET.len();

    /// Upper case if it counts, lower case if not.
    pub fn symbol(&self) -> char {
        let letter = char::from(Self::ALPHABET[self.letter]);
        if self.counts { letter } else { letter.to_ascii_lowercase() }
    }
}

impl Panel {
    /// For each cell, row by row, the index of the part that covers it.
    pub fn owners(&self) -> Vec<Vec<Option<usize>>> {
        let mut owners = vec![vec![None; self.side]; self.side];
        for (index, part) in self.parts.iter().enumerate() {
            part.cells.iter().for_each(|&(row, column)| owners[row][column] = Some(index));
        }
        owners
    }
}

/// A cell as explanations write it.
pub fn at((row, column): Cell) -> String {
    format!("({row},{column})")
}

/// A count with its noun, such as `1 piece` or `2 pieces`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
