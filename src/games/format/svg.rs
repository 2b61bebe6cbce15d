//! The `svg` format: pictures for a browser.
//!
//! Hatching, not colour, marks what does not count, so a picture can be printed in grey. All lengths
//! are in pixels.

use crate::games::model::picture::{Panel, Part, Picture};

/// A document starts with its size, so it cannot be written as a stream.
pub const MOST_PICTURES: usize = 100;
const MOST_EXPLAINED: usize = 4;
/// On a contact sheet: the side of a grid of any N, the least width of a case, and the most of a row.
const THUMBNAIL: usize = 240;
const LEAST_TILE: usize = 340;
const WIDEST_SHEET: usize = 2700;

const MARGIN: usize = 20;
const RULER: usize = 22;
const LINE: usize = 19;
/// At least the mean width of a character of the explanation.
const CHARACTER: usize = 8;
/// The same for the bold title.
const TITLE_CHARACTER: usize = 10;
/// The side of a cell in a grid up to [`LARGEST_ROOMY_GRID`], and in a larger one.
const CELL_SIDES: [usize; 2] = [36, 22];
const LARGEST_ROOMY_GRID: usize = 12;
const COLOURS: [&str; 8] =
    ["#9fd3f5", "#ffd966", "#aee5a8", "#f9b8d0", "#d3bcf5", "#fdbe85", "#8fe3dc", "#dcea8f"];

const STYLE: &str = r##"<style>
text { font: 14px sans-serif; fill: #111 }
.title { font-weight: bold; font-size: 16px }
.caption { font-size: 11px }
.ruler text { font-size: 10px; fill: #666; text-anchor: middle }
.labels text { text-anchor: middle; font-size: inherit }
</style>
<pattern id="hatch" width="6" height="6" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
<rect width="6" height="6" fill="#e6e6e6"/><rect width="1.5" height="6" fill="#bbb"/>
</pattern>
<rect width="100%" height="100%" fill="#fff"/>
"##;

/// A few pictures come with their explanations. Many make a contact sheet, on which each has its name or
/// else its number.
pub fn render(pictures: &[Picture], names: &[String]) -> String {
    let mut page = Page { body: String::new(), width: 0, y: MARGIN };
    if pictures.len() <= MOST_EXPLAINED {
        pictures.iter().for_each(|picture| page.add(picture));
    } else {
        page.add_sheet(pictures, names);
    }
    let (width, height) = (page.width + MARGIN, page.y);
    let size = format!(r#"width="{width}" height="{height}" viewBox="0 0 {width} {height}""#);
    format!("<svg xmlns=\"http://www.w3.org/2000/svg\" {size}>\n{STYLE}{}</svg>\n", page.body)
}

struct Page {
    body: String,
    width: usize,
    y: usize,
}

impl Page {
    fn add(&mut self, picture: &Picture) {
        self.line(&picture.title.to_string(), r#" class="title""#, TITLE_CHARACTER);
        let (mut x, mut height) = (MARGIN, 0);
        for panel in &picture.panels {
            let cell = CELL_SIDES[usize::from(panel.side > LARGEST_ROOMY_GRID)];
            let (left, top) = (x + RULER, self.y + LINE + RULER);
            let grid = draw(panel, cell);
            self.body += &format!("<g transform=\"translate({left},{top})\">\n{grid}</g>\n");
            x = left + panel.side * cell + MARGIN;
            height = LINE + RULER + panel.side * cell;
        }
        (self.width, self.y) = (self.width.max(x), self.y + height + MARGIN / 2);
        self.line(&picture.legend(), "", CHARACTER);
        for sentence in &picture.explanation {
            self.line(&sentence.to_string(), "", CHARACTER);
        }
        self.y += MARGIN;
    }

    fn add_sheet(&mut self, pictures: &[Picture], names: &[String]) {
        let tile = (pictures[0].panels.len() * (THUMBNAIL + MARGIN)).max(LEAST_TILE);
        let height = 2 * LINE + THUMBNAIL + MARGIN;
        let columns = (pictures.len().isqrt() + 1).min(WIDEST_SHEET / tile);
        for (at, picture) in pictures.iter().enumerate() {
            let (x, y) = (MARGIN + at % columns * tile, self.y + at / columns * height);
            let name = names.get(at).cloned().unwrap_or_else(|| (at + 1).to_string());
            for (text, y) in [(name, y + LINE / 2), (picture.title.to_string(), y + LINE * 3 / 2)] {
                let text = html_escape::encode_text(&text);
                self.body +=
                    &format!("<text x=\"{x}\" y=\"{y}\" class=\"caption\">{text}</text>\n");
            }
            for (panel, x) in picture.panels.iter().zip((x..).step_by(THUMBNAIL + MARGIN)) {
                // The frame leaves out the rulers, which would be too small to read.
                let (cell, y) = (CELL_SIDES[1], y + 2 * LINE);
                let length = panel.side * cell + 2;
                let frame = format!(
                    r#"x="{x}" y="{y}" width="{THUMBNAIL}" height="{THUMBNAIL}" viewBox="-1 -1 {length} {length}""#
                );
                self.body += &format!("<svg {frame}>\n{}</svg>\n", draw(panel, cell));
            }
        }
        self.width = MARGIN + columns * tile;
        self.y += pictures.len().div_ceil(columns) * height;
        self.line(&pictures[0].legend(), "", CHARACTER);
        self.y += MARGIN;
    }

    fn line(&mut self, text: &str, attributes: &str, character_width: usize) {
        self.y += LINE;
        self.width = self.width.max(MARGIN + text.len() * character_width);
        let text = html_escape::encode_text(text);
        self.body += &format!("<text x=\"{MARGIN}\" y=\"{}\"{attributes}>{text}</text>\n", self.y);
    }
}

/// A grid with its top left corner at the origin, and cells of this many pixels.
fn draw(panel: &Panel, cell: usize) -> String {
    let length = panel.side * cell;
    let middle = |at: usize| at * cell + cell / 2;
    let rules: String =
        (0..=panel.side).map(|at| format!("M0 {0}h{length}M{0} 0v{length}", at * cell)).collect();
    let ruler = |at| {
        let (x, y) = (middle(at), middle(at) + 4);
        format!(r#"<text x="{x}" y="-5">{at}</text><text x="-11" y="{y}">{at}</text>"#)
    };
    let mut svg = format!("<text y=\"-{RULER}\">{}</text>\n", panel.name);
    svg += &format!("<path d=\"{rules}\" stroke=\"#ddd\"/>\n");
    svg += &format!("<g class=\"ruler\">{}</g>\n", (0..panel.side).map(ruler).collect::<String>());
    svg.extend(panel.parts.iter().map(|part| shape(part, cell)));
    for &(row, column) in &panel.marks {
        let (x, y) = (middle(column), middle(row));
        svg += &format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"{}\"/>\n", cell / 7);
    }
    svg += &format!("<g class=\"labels\" font-size=\"{}\">\n", cell * 9 / 20 + 1);
    for part in &panel.parts {
        let (row, column) = part.cells[0];
        let (x, y) = (middle(column), middle(row) + cell / 6);
        svg += &format!("<text x=\"{x}\" y=\"{y}\">{}</text>\n", part.label());
    }
    svg + "</g>\n"
}

/// The part's cells, with a line round them.
fn shape(part: &Part, cell: usize) -> String {
    let (mut area, mut border) = (String::new(), String::new());
    for &(row, column) in &part.cells {
        let (x, y) = (column * cell, row * cell);
        area += &format!("M{x} {y}h{cell}v{cell}h-{cell}z");
        let sides = [
            ((row.wrapping_sub(1), column), x, y, 'h'),
            ((row + 1, column), x, y + cell, 'h'),
            ((row, column.wrapping_sub(1)), x, y, 'v'),
            ((row, column + 1), x + cell, y, 'v'),
        ];
        let outer = sides.into_iter().filter(|(beyond, ..)| !part.cells.contains(beyond));
        border.extend(outer.map(|(_, x, y, direction)| format!("M{x} {y}{direction}{cell}")));
    }
    let fill = if part.counts { COLOURS[part.letter % COLOURS.len()] } else { "url(#hatch)" };
    format!(
        "<path d=\"{area}\" fill=\"{fill}\"/><path d=\"{border}\" stroke=\"#222\" stroke-width=\"1.5\" stroke-linecap=\"square\"/>\n"
    )
}
