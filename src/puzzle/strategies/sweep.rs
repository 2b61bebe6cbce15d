use crate::draw::Draw;
use crate::layout::Shape;
use crate::puzzle::case::Side;
use crate::puzzle::draft::Draft;
use crate::puzzle::shape::{CLASSES, Class, Polyomino};
use crate::puzzle::{Puzzle, fit};
use crate::strategy::{Brief, Strategy};
use std::sync::LazyLock;

pub const STRATEGY: Strategy<Puzzle> = Strategy {
    name: "sweep",
    purpose: "walks through all 1,139 pairs of orientations of one shape, one pair of a shape in a case",
    share: 2,
    accepts: |size, counts| counts.answer != Some(0) && fit::leaves_room(size, counts, 0),
    build: |draw, brief| fit::build(draw, brief, sketch),
};

/// The first pair of each class, then the second of each, and so on.
static PAIRS: LazyLock<Vec<(Polyomino, Polyomino)>> = LazyLock::new(|| {
    let nth_pair = |class: Class, nth: usize| {
        let (shapes, period) = (class.shapes(), class.shapes().len());
        (nth < period * period)
            .then(|| (shapes[nth % period], shapes[(nth + nth / period) % period]))
    };
    (0..16).flat_map(|nth| Class::all().filter_map(move |class| nth_pair(class, nth))).collect()
});

/// As many pairs in a row as are sure to be of different classes. It shares no factor with 1,139,
/// so each pair is the first of some case.
const STRIDE: usize = 66;

fn sketch(draw: &mut Draw, brief: Brief) -> Draft {
    let mut draft = Draft::new(brief.side);
    let fits = |pair: &&(Polyomino, Polyomino)| pair.0.outline().extent() <= brief.side;
    let fitting: Vec<_> = PAIRS.iter().filter(fits).collect();
    // A smaller grid has fewer pairs, and a stride of one reaches them all.
    let stride = if fitting.len() == PAIRS.len() { STRIDE } else { 1 };
    let first = (brief.index % fitting.len() as u64) as usize * stride % fitting.len();
    let length = if draw.one_in(2) { STRIDE } else { draw.between(STRIDE, 2 * CLASSES) };
    let copies = draw.pick(&[1, 1, 2, 3]);
    draft.packs_tightly = draw.one_in(4);

    let mut chosen = [None; CLASSES];
    let walk = fitting.iter().cycle().skip(first).take(length);
    for &&(hole, piece) in (0..copies).flat_map(|_| walk.clone()) {
        let is_its_class_pair =
            *chosen[hole.class().index()].get_or_insert((hole, piece)) == (hole, piece);
        if is_its_class_pair && Some(draft[Side::Table].count()) != brief.counts.pieces {
            draft.add_both(draw, hole, piece);
        }
    }
    draft
}
