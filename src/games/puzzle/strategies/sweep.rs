//! Every pair of orientations of every shape, in turn.
//!
//! A rotation that is wrong for one shape in one orientation shows only on that pair, so the case's
//! index walks through them all instead of leaving them to chance.

use crate::draws::random::Random;
use crate::games::geometry::layout::Shape;
use crate::games::model::Demand;
use crate::games::puzzle::case::Side;
use crate::games::puzzle::draft::Draft;
use crate::games::puzzle::shape::{CLASSES, Class, Polyomino};
use std::sync::LazyLock;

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

pub fn sketch(random: &mut Random, demand: Demand) -> Draft {
    let mut draft = Draft::new(demand.side);
    let fits = |pair: &&(Polyomino, Polyomino)| pair.0.outline().extent() <= demand.side;
    let fitting: Vec<_> = PAIRS.iter().filter(fits).collect();
    // A smaller grid has fewer pairs, and a stride of one reaches them all.
    let stride = if fitting.len() == PAIRS.len() { STRIDE } else { 1 };
    let first = (demand.index % fitting.len() as u64) as usize * stride % fitting.len();
    let length = if random.one_in(2) { STRIDE } else { random.between(STRIDE, 2 * CLASSES) };
    let copies = random.pick(&[1, 1, 2, 3]);
    draft.packs_tightly = random.one_in(4);

    let mut chosen = [None; CLASSES];
    let walk = fitting.iter().cycle().skip(first).take(length);
    for &&(hole, piece) in (0..copies).flat_map(|_| walk.clone()) {
        let is_its_class_pair =
            *chosen[hole.class().index()].get_or_insert((hole, piece)) == (hole, piece);
        if is_its_class_pair && Some(draft[Side::Table].count()) != demand.counts.pieces {
            draft.add_both(random, hole, piece);
        }
    }
    draft
}
