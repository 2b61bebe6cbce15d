//! A case as the page draws it.

use crate::games::format::plain;
use crate::games::geometry::grid::Cell;
use crate::games::model::{Case, Record, picture};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Drawing {
    title: String,
    panels: Vec<Panel>,
    legend: String,
    explanation: Vec<String>,
    grids: Vec<Vec<Vec<i32>>>,
    /// The name of each of the judge's boxes, and what goes into it.
    boxes: Vec<(&'static str, String)>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Panel {
    name: &'static str,
    side: usize,
    parts: Vec<Part>,
    marks: Vec<Cell>,
    starred: Vec<Cell>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Part {
    cells: Vec<Cell>,
    label: String,
    colour: usize,
    counts: bool,
}

pub fn drawing<C: Case>(record: &Record<C>) -> Drawing {
    drawing_of(record.case.picture(), record)
}

pub fn drawing_of<C: Case>(picture: picture::Picture, record: &Record<C>) -> Drawing {
    let literals = C::GRID_NAMES.iter().copied().zip(plain::literals(record.case.grids()));
    Drawing {
        title: picture.title.to_string(),
        legend: picture.legend(),
        explanation: picture.explanation.iter().map(ToString::to_string).collect(),
        panels: picture.panels.into_iter().map(panel).collect(),
        grids: numbers(&record.case),
        boxes: literals.chain([("return", record.expected.to_string())]).collect(),
    }
}

pub fn numbers<C: Case>(case: &C) -> Vec<Vec<Vec<i32>>> {
    case.grids().iter().map(|grid| grid.to_rows()).collect()
}

fn panel(picture::Panel { name, side, parts, marks, starred }: picture::Panel) -> Panel {
    let part = |part: picture::Part| Part {
        label: part.label(),
        // With an id, a part keeps its colour in the contrast.
        colour: part.id.map_or(part.letter, |id| usize::from(id).saturating_sub(1)),
        counts: part.counts,
        cells: part.cells,
    };
    Panel { name, side, parts: parts.into_iter().map(part).collect(), marks, starred }
}
