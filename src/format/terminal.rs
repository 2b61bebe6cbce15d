//! The `grid` format: a picture for the terminal.
//!
//! It reads the same without colour: a part shows its id where that fits, and otherwise a letter
//! whose case says whether it counts. Grids stand side by side where there is room.

use crate::messages::{Message, message};
use crate::model::picture::{Panel, Part, Picture};
use crate::model::{Case, Record};
use anstyle::{Ansi256Color, Style};

/// The widest that a picture gets: a 50 x 50 grid at two characters a cell, and its ruler.
const WIDTH: usize = 104;
const LARGEST_IN_DEBUG: usize = 16;
const RULER_WIDTH: usize = 3;
const GUTTER: &str = "    ";

/// Pale backgrounds for the parts that count, and greys for the others.
const BRIGHT: [u8; 8] = [117, 221, 157, 218, 183, 215, 123, 193];
const GREY: [u8; 3] = [246, 249, 252];
const BLACK: Ansi256Color = Ansi256Color(16);

pub fn plain(picture: &Picture) -> String {
    render(picture, false)
}

/// What `Debug` prints. A fuzzer prints that for its unshrunk input too, so a large case gets only
/// its title and its record. The answer is the oracle's, since the solver may be what failed.
pub fn debug<C: Case>(case: &C) -> String {
    let (picture, record) = (case.picture(), Record::from_oracle(case.clone()));
    if case.size() <= LARGEST_IN_DEBUG {
        format!("{}{record}", plain(&picture.abridged()))
    } else {
        format!("{}\n{record}", picture.title)
    }
}

/// The picture and then its explanation. With `colour` the text has ANSI escapes.
pub fn render(picture: &Picture, colour: bool) -> String {
    let drawings: Vec<Drawing> =
        picture.panels.iter().map(|panel| Drawing::new(panel, colour)).collect();
    let mut lines = vec![picture.title.to_string(), String::new()];
    if drawings.iter().map(|drawing| drawing.width() + GUTTER.len()).sum::<usize>() <= WIDTH {
        let columns: Vec<Vec<String>> = drawings.iter().map(Drawing::lines).collect();
        let across = |line: usize| {
            columns.iter().map(|lines| lines[line].as_str()).collect::<Vec<_>>().join(GUTTER)
        };
        lines.extend((0..columns[0].len()).map(across).chain([String::new()]));
    } else {
        lines.extend(
            drawings.iter().flat_map(|drawing| drawing.lines().into_iter().chain([String::new()])),
        );
    }
    lines.push(legend(picture, drawings[0].shows_ids));
    lines.extend(picture.explanation.iter().map(Message::to_string));
    lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

fn legend(picture: &Picture, shows_ids: bool) -> String {
    let mut sentences = vec![message!("legend-places")];
    if !shows_ids {
        let [counts, does_not] = picture.meanings.clone();
        sentences.push(message!("legend-letters", counts, does_not));
    }
    sentences.extend(picture.mark_meaning.clone().map(|meaning| message!("legend-ring", meaning)));
    sentences.iter().map(Message::to_string).collect::<Vec<_>>().join(" ")
}

struct Drawing<'a> {
    panel: &'a Panel,
    colour: bool,
    /// Ids are shown where they fit the width, and letters otherwise.
    shows_ids: bool,
    cell_width: usize,
}

impl<'a> Drawing<'a> {
    fn new(panel: &'a Panel, colour: bool) -> Self {
        let longest_id =
            panel.parts.iter().filter_map(|part| part.id).max().map(|id| id.to_string().len());
        let for_ids = longest_id
            .map(|digits| digits + 1)
            .filter(|width| RULER_WIDTH + width * panel.side <= WIDTH);
        let shows_ids = for_ids.is_some() || panel.parts.is_empty();
        Self { panel, colour, shows_ids, cell_width: for_ids.unwrap_or(2) }
    }

    fn width(&self) -> usize {
        (RULER_WIDTH + self.cell_width * self.panel.side).max(self.panel.name.len())
    }

    /// Lines of one width: the name, the column ruler and the rows.
    fn lines(&self) -> Vec<String> {
        let (side, width) = (self.panel.side, self.width());
        // Two-digit column numbers need three characters; narrow cells get every other one.
        let step = if side > 10 && self.cell_width == 2 { 2 } else { 1 };
        let number = |column: usize| {
            format!("{column:>0$}", self.cell_width * if column == 0 { 1 } else { step })
        };
        let ruler: String = (0..side).step_by(step).map(number).collect();
        let mut lines = vec![
            format!("{:width$}", self.panel.name),
            format!("{:width$}", " ".repeat(RULER_WIDTH) + &ruler),
        ];
        let padding = " ".repeat(width - RULER_WIDTH - self.cell_width * side);
        for (row, owners) in self.panel.owners().into_iter().enumerate() {
            let cell = |(column, owner): (usize, Option<usize>)| match owner {
                Some(part) => self.part_cell(&self.panel.parts[part]),
                None if self.panel.marks.contains(&(row, column)) => {
                    self.cell("o", Style::new().bold())
                }
                None => self.cell(".", Style::new().dimmed()),
            };
            let cells: String = owners.into_iter().enumerate().map(cell).collect();
            lines.push(format!("{row:>2}|{cells}{padding}"));
        }
        lines
    }

    fn part_cell(&self, part: &Part) -> String {
        let label = part
            .id
            .filter(|_| self.shows_ids)
            .map_or_else(|| part.symbol().to_string(), |id| id.to_string());
        let shades: &[u8] = if part.counts { &BRIGHT } else { &GREY };
        self.cell(&label, BLACK.on(Ansi256Color(shades[part.letter % shades.len()])))
    }

    fn cell(&self, label: &str, style: Style) -> String {
        let style = if self.colour { style } else { Style::new() };
        format!("{style}{label:>0$}{style:#}", self.cell_width)
    }
}
