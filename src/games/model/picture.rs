//! A case as it is drawn and explained, before any format is chosen.
//!
//! A problem says which cells belong together, which of them count, and why. The terminal and SVG
//! writers draw that without knowing the game.

use crate::games::geometry::grid::Cell;
use crate::messages::{Message, message};

/// Nobody reads more sentences of an explanation than this in a report.
const MOST_SENTENCES: usize = 8;

/// The grids of a case, and why its answer is what it is.
pub struct Picture {
    pub title: Message,
    pub panels: Vec<Panel>,
    /// What it means for a part to count, and not to.
    pub meanings: [Message; 2],
    /// What a marked cell is, where a panel has any.
    pub mark_meaning: Option<Message>,
    /// One sentence each.
    pub explanation: Vec<Message>,
}

/// One grid.
pub struct Panel {
    pub name: &'static str,
    pub side: usize,
    pub parts: Vec<Part>,
    /// Empty cells that matter to the answer.
    pub marks: Vec<Cell>,
    /// The cells of the part that a report is about.
    pub starred: Vec<Cell>,
}

/// Cells that belong together, such as a piece.
pub struct Part {
    pub cells: Vec<Cell>,
    /// The number that its cells hold, where that tells it from other parts.
    pub id: Option<u8>,
    /// Its letter and colour, below [`Part::LETTERS`].
    pub letter: usize,
    /// Whether it adds to the answer.
    pub counts: bool,
}

/// One stage on the way to an answer.
#[derive(serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Step {
    #[cfg_attr(test, ts(type = "string"))]
    pub caption: Message,
    pub actions: Vec<Action>,
}

/// Something that happens in a step. A part is named by the index of its panel and its own.
#[derive(serde::Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Action {
    /// A filler falls into this cell of the first panel, and stays until a part leaves.
    Fall {
        cell: Cell,
    },
    Leave {
        part: (usize, usize),
    },
    /// A part turns clockwise, and takes the place of another.
    Move {
        part: (usize, usize),
        to: (usize, usize),
        degrees: usize,
    },
}

impl Picture {
    /// How to read it where it is drawn with fills and dots.
    pub fn legend(&self) -> String {
        let [counts, does_not] = self.meanings.clone();
        let mut sentences =
            vec![message!("legend-places"), message!("legend-fills", counts, does_not)];
        sentences.extend(self.mark_meaning.clone().map(|meaning| message!("legend-dot", meaning)));
        sentences.iter().map(Message::to_string).collect::<Vec<_>>().join(" ")
    }

    /// Stars some cells, each with the index of its panel.
    pub fn with_stars(mut self, cells: &[(usize, Cell)]) -> Self {
        for &(panel, cell) in cells {
            self.panels[panel].starred.push(cell);
        }
        self
    }

    /// The same, with a long explanation cut short.
    pub fn abridged(mut self) -> Self {
        if self.explanation.len() > MOST_SENTENCES {
            let left_out = self.explanation.drain(MOST_SENTENCES - 1..).count();
            self.explanation.push(message!("explanation-abridged", left_out));
        }
        self
    }
}

impl Part {
    /// Without O, which marks cells, and I and L, which look like 1.
    const ALPHABET: &[u8] = b"ABCDEFGHJKMNPQRSTUVWXYZ";
    pub const LETTERS: usize = Self::ALPHABET.len();

    /// What a drawing writes on it.
    pub fn label(&self) -> String {
        self.id.map_or_else(|| self.symbol().to_string(), |id| id.to_string())
    }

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
