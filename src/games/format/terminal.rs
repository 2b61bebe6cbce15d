//! The `grid` format: a picture for the terminal.
//!
//! It reads the same without colour: a part shows its id where that fits, and otherwise a letter
//! whose case says whether it counts. Grids stand side by side where there is room.

use crate::games::geometry::grid::Cell;
use crate::games::model::picture::{Panel, Part, Picture};
use crate::games::model::{Case, Record};
use crate::messages::{Message, message};
use anstyle::{Ansi256Color, Style};
use unicode_width::UnicodeWidthStr;

/// The widest that a picture gets: a 50 x 50 grid at two characters a cell, and its ruler.
const WIDTH: usize = 104;
const LARGEST_IN_DEBUG: usize = 16;
const SHAPES_ACROSS: usize = 4;
const RULER_WIDTH: usize = 3;
const GUTTER: &str = "    ";

/// Pale backgrounds for the parts that count, and greys for the others.
const BRIGHT: [u8; 8] = [117, 221, 157, 218, 183, 215, 123, 193];
const GREY: [u8; 3] = [246, 249, 252];
const BLACK: Ansi256Color = Ansi256Color(16);

/// What `Debug` prints. A fuzzer prints that for its unshrunk input too, so a large case gets only
/// its title and its record. The answer is the oracle's, since the solver may be what failed.
pub fn debug<C: Case>(case: &C) -> String {
    let picture = case.picture();
    let record = Record::from_oracle(case.clone());
    if case.size() <= LARGEST_IN_DEBUG {
        format!("{}{record}", render(&picture.abridged(), false))
    } else {
        format!("{}\n{record}", picture.title)
    }
}

/// The picture and then its explanation. With `colour` the text has ANSI escapes.
pub fn render(picture: &Picture, colour: bool) -> String {
    let drawings: Vec<Drawing> =
        picture.panels.iter().map(|panel| Drawing::new(panel, colour)).collect();
    around(picture, across(drawings.iter().map(Drawing::block).collect()))
}

/// The picture with another's grids beside its own. Each comes with a caption.
pub fn side_by_side(own: (Message, &Picture), other: (Message, &Picture), colour: bool) -> String {
    let captioned = |(caption, picture): (Message, &Picture)| {
        let blocks = picture.panels.iter().map(|panel| Drawing::new(panel, colour).block());
        let grids = across(blocks.collect());
        let caption = caption.to_string();
        let caption = Block { width: caption.width(), lines: vec![caption] };
        down(vec![caption, grids], false)
    };
    let picture = own.1;
    around(picture, across(vec![captioned(own), captioned(other)]))
}

/// Drawings such as `#../###` next to each other, in as many bands as they need.
pub fn shapes<'a>(drawings: impl IntoIterator<Item = &'a str>) -> String {
    let block = |drawing: &str| {
        let width = drawing.split('/').map(|row| row.chars().count()).max().unwrap_or(0);
        let spaced = |row| format!("{row:width$}").chars().flat_map(|it| [it, ' ']).collect();
        Block { lines: drawing.split('/').map(spaced).collect(), width: 2 * width }
    };
    let drawings: Vec<&str> = drawings.into_iter().collect();
    let bands = drawings
        .chunks(SHAPES_ACROSS)
        .map(|band| across(band.iter().map(|it| block(it)).collect()));
    let lines = down(bands.collect(), true).lines;
    let indented = lines.iter().map(|line| format!("{GUTTER}{line}").trim_end().to_owned());
    indented.collect::<Vec<_>>().join("\n")
}

/// The title above the grids, and the legend and the explanation below them.
fn around(picture: &Picture, grids: Block) -> String {
    let mut lines = vec![picture.title.to_string(), String::new()];
    lines.extend(grids.lines);
    let [counts, does_not] = picture.meanings.clone();
    let mut legend = vec![message!("legend-places")];
    if !Drawing::new(&picture.panels[0], false).shows_ids {
        legend.push(message!("legend-letters", counts, does_not));
    }
    legend.extend(picture.mark_meaning.clone().map(|meaning| message!("legend-ring", meaning)));
    let legend: Vec<String> = legend.iter().map(Message::to_string).collect();
    lines.extend([String::new(), legend.join(" ")]);
    lines.extend(picture.explanation.iter().map(Message::to_string));
    lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

/// Lines that all take up the same width, whatever escapes and wide letters they have.
struct Block {
    lines: Vec<String>,
    width: usize,
}

/// The blocks next to each other if there is room, and else one below the other.
fn across(blocks: Vec<Block>) -> Block {
    let width: usize = blocks.iter().map(|block| block.width + GUTTER.len()).sum();
    if width > WIDTH {
        return down(blocks, true);
    }
    let height = blocks.iter().map(|block| block.lines.len()).max().unwrap_or(0);
    let part = |block: &Block, row: usize| {
        block.lines.get(row).cloned().unwrap_or(" ".repeat(block.width)) + GUTTER
    };
    let lines = (0..height).map(|row| blocks.iter().map(|block| part(block, row)).collect());
    Block { lines: lines.collect(), width }
}

fn down(blocks: Vec<Block>, is_spaced: bool) -> Block {
    let width = blocks.iter().map(|it| it.width).max().unwrap_or(0);
    let mut lines = Vec::new();
    for block in blocks {
        lines.extend((is_spaced && !lines.is_empty()).then(|| " ".repeat(width)));
        lines.extend(block.lines.into_iter().map(|line| line + &" ".repeat(width - block.width)));
    }
    Block { lines, width }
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

    /// The name, the column ruler and the rows.
    fn block(&self) -> Block {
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
                Some(part) => self.part_cell(&self.panel.parts[part], (row, column)),
                None if self.panel.marks.contains(&(row, column)) => {
                    self.cell("o", Style::new().bold())
                }
                None => self.cell(".", Style::new().dimmed()),
            };
            let cells: String = owners.into_iter().enumerate().map(cell).collect();
            lines.push(format!("{row:>2}|{cells}{padding}"));
        }
        Block { lines, width }
    }

    fn part_cell(&self, part: &Part, cell: Cell) -> String {
        let mut label = if self.shows_ids { part.label() } else { part.symbol().to_string() };
        if self.panel.starred.contains(&cell) {
            label.insert(0, '*');
        }
        let shades: &[u8] = if part.counts { &BRIGHT } else { &GREY };
        self.cell(&label, BLACK.on(Ansi256Color(shades[part.letter % shades.len()])))
    }

    fn cell(&self, label: &str, style: Style) -> String {
        let style = if self.colour { style } else { Style::new() };
        format!("{style}{label:>0$}{style:#}", self.cell_width)
    }
}
