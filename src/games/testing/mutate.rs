//! A mutator and a crossover that know what a case is.
//!
//! A fuzzer's own mutations add a few bytes at a time, so its large cases stay nearly empty. These
//! work on whole shapes, and start afresh from the strategies now and then.
//!
//! A case costs about N² to check. So a case is worked on with a chance of about 1/N², and no
//! size starves the others, whatever the fuzzer's corpus holds.

use crate::draws::random::Random;
use crate::games::format::bytes::decode_side;
use crate::games::generate::edits;
use crate::games::model::parts::Parts;
use crate::games::model::{Case, Counts, Demand};

/// Up to this N, a case costs hardly more than the call does.
const CHEAP: usize = 5;

/// Changes the case in `data[..size]` into another, and returns its length, which is at most
/// `max_size`. The result depends only on the arguments.
///
/// This is the body of a `fuzz_mutator!`. The bytes are those that the case's `Arbitrary` reads.
///
/// ```
/// use arbitrary::{Arbitrary, Unstructured};
/// use boardgen::{Board, Case};
///
/// let mut data = [0; 4096];
/// let mut size = 0;
/// let mut boards = std::collections::HashSet::new();
/// for seed in 0..1000 {
///     size = boardgen::mutate::<Board>(&mut data, size, 4096, seed);
///     boards.insert(Board::arbitrary_take_rest(Unstructured::new(&data[..size]))?);
/// }
/// assert!(boards.len() > 700);
/// assert!(boards.iter().any(|board| board.size() == 50 && board.solve() > 20));
/// # Ok::<(), arbitrary::Error>(())
/// ```
pub fn mutate<C: Case>(data: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
    let input = &data[..size.min(data.len())];
    let max_size = max_size.min(data.len());
    let random = &mut random_for(seed, input);
    let is_kept = is_affordable(random, side_of::<C>(input)) && !random.one_in(8);
    let mut case: C = if is_kept { C::decode(input) } else { fresh(random) };
    // A strategy builds its pattern with care, so half of the fresh cases are tried as they are.
    if is_kept || random.one_in(2) {
        case = edited(random, case.parts());
    }
    write(random, &case, &mut data[..max_size])
}

fn edited<C: Case>(random: &mut Random, mut parts: Parts<C::Shape>) -> C {
    // Of 16 edits, 1 splices, 2 resize, 3 crowd, 3 sweep and 7 are local.
    match random.below(16) {
        0 => {
            let other = fresh::<C>(random).parts();
            edits::splice(random, &mut parts, other);
        }
        1 | 2 => {
            let side = draw_side::<C>(random);
            edits::resize(random, &mut parts, side);
        }
        3..=5 => edits::crowd::<C>(random, &mut parts),
        6..=8 => random.pick(&edits::sweeping::<C>())(random, &mut parts),
        _ => {
            for _ in 0..random.between(1, 3) {
                random.pick(&edits::local::<C>())(random, &mut parts);
            }
        }
    }
    edits::mend(parts).unwrap_or_else(|| fresh(random))
}

/// Writes a case with parts of two others to `out`, and returns its length.
///
/// This is the body of a `fuzz_crossover!`. It often returns 0 for large cases, which keeps their
/// share of the time fair: libFuzzer then tries another mutation.
///
/// ```
/// let mut out = [0; 64];
/// let size = boardgen::crossover::<boardgen::Puzzle>(&[0, 0, 1, 0, 0, 0], &[], &mut out, 7);
/// assert!(size <= 64);
/// ```
pub fn crossover<C: Case>(first: &[u8], second: &[u8], out: &mut [u8], seed: u32) -> usize {
    let random = &mut random_for(seed, first);
    if !is_affordable(random, side_of::<C>(first).max(side_of::<C>(second))) {
        return 0;
    }
    let [mut parts, other] = [first, second].map(|input| C::decode(input).parts());
    edits::splice(random, &mut parts, other);
    edits::mend::<C>(parts).map_or(0, |case| write(random, &case, out))
}

/// libFuzzer's seeds have 31 bits and repeat in a long run, so the input takes part too.
fn random_for(seed: u32, input: &[u8]) -> Random {
    Random::new(seed.into(), input.len() as u64, 0, "mutate")
}

fn is_affordable(random: &mut Random, side: usize) -> bool {
    random.below(side * side) < CHEAP * CHEAP
}

/// Any N. The largest is where tables end, so it gets half of the time.
fn draw_side<C: Case>(random: &mut Random) -> usize {
    let (smallest, largest) = C::SIZES.into_inner();
    loop {
        let side = if random.one_in(2) { largest } else { random.between(smallest, largest) };
        if is_affordable(random, side) {
            return side;
        }
    }
}

fn side_of<C: Case>(input: &[u8]) -> usize {
    decode_side(input, *C::SIZES.start()).0
}

/// This passes by `Generator`, which would call the solver that is being fuzzed.
fn fresh<C: Case>(random: &mut Random) -> C {
    loop {
        let (side, counts) = (draw_side::<C>(random), Counts::default());
        let strategy = &C::STRATEGIES[random.below(C::STRATEGIES.len())];
        if (strategy.can_meet)(side, counts) {
            let index = random.below(u32::MAX as usize) as u64;
            return (strategy.build)(random, Demand { side, index, counts });
        }
    }
}

fn write<C: Case>(random: &mut Random, case: &C, out: &mut [u8]) -> usize {
    let mut bytes = case.encode();
    if bytes.len() > out.len() {
        // Cutting the bytes short would empty the last grid, so every grid loses its share.
        let mut parts = case.parts();
        random.shuffle(&mut parts.items);
        parts.items.truncate(parts.items.len() * out.len() / bytes.len());
        bytes = C::assemble(&parts).map_or(bytes, |fewer| fewer.encode());
        bytes.truncate(out.len());
    }
    out[..bytes.len()].copy_from_slice(&bytes);
    bytes.len()
}
