//! A case as the page draws it.

use crate::format::plain;
use crate::model::picture::{Panel, Part};
use crate::model::{Case, Record};
use serde_json::{Value, json};

/// The picture, and what goes into each of the judge's boxes.
pub fn drawing<C: Case>(record: &Record<C>) -> Value {
    let picture = record.case.picture();
    let literals = C::GRID_NAMES.iter().copied().zip(plain::literals(record.case.grids()));
    json!({
        "title": picture.title,
        "panels": Value::from_iter(picture.panels.iter().map(panel)),
        "legend": picture.legend(),
        "explanation": picture.explanation,
        "grids": numbers(&record.case),
        "boxes": Vec::from_iter(literals.chain([("return", record.expected.to_string())])),
    })
}

pub fn numbers<C: Case>(case: &C) -> Vec<Vec<Vec<u8>>> {
    case.grids().iter().map(|grid| grid.rows().map(Vec::from).collect()).collect()
}

fn panel(panel: &Panel) -> Value {
    let part = |part: &Part| {
        let label = part.id.map_or_else(|| part.symbol().to_string(), |id| id.to_string());
        // With an id, a part keeps its colour in the contrast.
        let colour = part.id.map_or(part.letter, |id| usize::from(id).saturating_sub(1));
        json!({"cells": part.cells, "label": label, "colour": colour, "counts": part.counts})
    };
    let parts = Value::from_iter(panel.parts.iter().map(part));
    json!({"name": panel.name, "side": panel.side, "parts": parts, "marks": panel.marks})
}
