//! The fullest grids that we know, for counts that random placing cannot reach.
//!
//! Both sides get the start of one tight packing, cut after some number of cells. Single cells on
//! the free squares of a checkerboard then add to the pieces, or to the pieces and the answer.

use super::case::Side;
use super::draft::Draft;
use super::shape::{Polyomino, Region};
use crate::draws::random::Random;
use crate::games::geometry::grid::{MAX_SIDE, set_bits};
use crate::games::geometry::layout::{Layout, Shape};
use crate::games::geometry::outline::MAX_CELLS;
use crate::games::model::Counts;
use std::sync::OnceLock;

struct Packing {
    regions: Vec<Region>,
    /// For each number of cells: how many regions they make, and how many single cells fit too.
    cuts: Vec<(usize, usize)>,
}

pub fn can_make(size: usize, counts: Counts) -> bool {
    cut_for(size, counts).is_some()
}

/// A case with these counts, if [`can_make`] says so.
pub fn make(random: &mut Random, size: usize, counts: Counts) -> Option<Draft> {
    let cells = cut_for(size, counts)?;
    let start = cut(size, &packing(size).regions, cells);
    let mut singles: Vec<Region> = free_squares(&start).collect();
    random.shuffle(&mut singles);
    let holes =
        counts.answer.map_or_else(|| random.between(1, singles.len()), |answer| answer - cells);
    let pieces =
        counts.pieces.map_or(holes.max(usize::from(cells == 0)), |pieces| pieces - start.count());
    let mut draft = Draft::of([holes, pieces].map(|count| {
        random.shuffle(&mut singles);
        let layout = Layout::of(size, start.placed().iter().chain(&singles[..count]).copied());
        if cells == 0 && random.one_in(2) { layout.mirrored() } else { layout }
    }));
    if draft[Side::Board].count() == 0 {
        draft.add(random, Side::Board, Polyomino::DOMINO);
    }
    Some(draft)
}

/// The most cells of the packing with which the counts can be met.
fn cut_for(size: usize, counts: Counts) -> Option<usize> {
    let answer = counts.answer.unwrap_or(0);
    let checkerboard = (size * size).div_ceil(2);
    // No grid holds more regions than a checkerboard, nor a region more than six cells.
    let is_impossible =
        |pieces| pieces == 0 || pieces > checkerboard || answer > pieces * MAX_CELLS;
    if counts.pieces.is_some_and(is_impossible) || answer > size * size * 4 / 5 {
        return None;
    }
    if answer == 0 {
        return Some(0);
    }
    let cuts = packing(size).cuts.iter().enumerate().take(answer + 1);
    let mut able = cuts.filter(|&(cells, &(regions, room))| {
        let singles =
            counts.pieces.map_or(Some(answer - cells), |pieces| pieces.checked_sub(regions));
        singles.is_some_and(|singles| (answer - cells..=room).contains(&singles))
    });
    able.next_back().map(|(cells, _)| cells)
}

fn packing(size: usize) -> &'static Packing {
    static CACHE: [OnceLock<Packing>; MAX_SIDE + 1] = [const { OnceLock::new() }; _];
    CACHE[size].get_or_init(|| {
        let cell_count =
            |regions: &[Region]| regions.iter().map(|region| region.shape.size()).sum::<usize>();
        let mut random = Random::new(0, 0, size, "packing");
        let tries = (0..1 + 1600 / (size * size)).map(|_| pack_greedily(&mut random, size));
        let mut regions = tries.max_by_key(|regions| cell_count(regions)).unwrap_or_default();
        regions.sort_by_key(|region| MAX_CELLS - region.shape.size());
        let cuts = (0..=cell_count(&regions)).map(|cells| {
            let start = cut(size, &regions, cells);
            let room = (0..size).map(|row| free_squares_in(&start, row).count_ones() as usize);
            (start.count(), room.sum())
        });
        Packing { cuts: cuts.collect(), regions }
    })
}

/// Row by row, each open cell takes the shape that covers the most of the cells that it closes.
fn pack_greedily(random: &mut Random, size: usize) -> Vec<Region> {
    let mut layout = Layout::new(size);
    for row in 0..size {
        while let Some(column) = set_bits(layout.open_columns(row)).next() {
            let at_cell = |shape: &Polyomino| {
                Region::new(*shape, (row, column.wrapping_sub(shape.outline().first_column())))
            };
            let fitting =
                Polyomino::all().iter().map(at_cell).filter(|&region| layout.fits(region));
            let scored = fitting.map(|region| {
                let halo = region.shape.outline().halo.into_iter().skip(1).zip(row..size);
                let closed = halo.map(|(halo, row)| {
                    (u64::from(halo) << region.column >> 1 & layout.open_columns(row)).count_ones()
                });
                // On small grids chance has a say, so that the tries differ.
                let noise = random.below(1 + 8000 / (size * size));
                (1000 * (region.shape.size() - 1) / closed.sum::<u32>() as usize + noise, region)
            });
            let best = scored.max_by_key(|&(score, _)| score).map(|(_, region)| region);
            layout.add(best.expect("a single cell fits any open cell"));
        }
    }
    layout.placed().to_vec()
}

/// The first regions, with so many cells in all. The last may be a connected part of one.
fn cut(size: usize, regions: &[Region], mut cells: usize) -> Layout<Polyomino> {
    let parts = regions.iter().map_while(|&region| {
        let kept = cells.min(region.shape.size());
        cells -= kept;
        (kept > 0).then(|| if kept == region.shape.size() { region } else { part_of(region, kept) })
    });
    Layout::of(size, parts)
}

fn part_of(region: Region, size: usize) -> Region {
    let mut part = vec![region.first_cell()];
    for _ in 1..size {
        let touches = |cell: &(usize, usize)| {
            part.iter().any(|own| own.0.abs_diff(cell.0) + own.1.abs_diff(cell.1) == 1)
        };
        let next = region.cells().find(|cell| !part.contains(cell) && touches(cell));
        part.extend(next);
    }
    Region::with_cells(&part)
}

fn free_squares_in(layout: &Layout<Polyomino>, row: usize) -> u64 {
    layout.open_columns(row) & 0x5555_5555_5555_5555 << (row % 2)
}

/// A single cell on each open square of one colour.
pub fn free_squares(layout: &Layout<Polyomino>) -> impl Iterator<Item = Region> {
    (0..layout.side()).flat_map(|row| {
        set_bits(free_squares_in(layout, row))
            .map(move |column| Region::new(Polyomino::CELL, (row, column)))
    })
}
