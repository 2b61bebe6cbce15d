//! From a seed and options to records.

use crate::draw::Draw;
use crate::grid::MAX_SIDE;
use crate::problem::{Case, Refusal, check_sizes, span};
use crate::record::{Origin, Record};
use crate::strategy::{Brief, Counts, Strategy};
use std::ops::RangeInclusive;

/// The name under which each case draws its own strategy.
pub const MIX: &str = "mix";

/// The name and the purpose of each strategy of a problem, the default `mix` first.
///
/// ```
/// assert!(boardgen::strategies::<boardgen::Board>().any(|(name, _)| name == "chain"));
/// ```
pub fn strategies<C: Case>() -> impl Iterator<Item = (&'static str, &'static str)> {
    let each = C::STRATEGIES.iter().map(|strategy| (strategy.name, strategy.purpose));
    std::iter::once((MIX, "the default: each case draws one of the strategies below")).chain(each)
}

/// What to generate: the options of `gen block` and `gen puzzle`.
///
/// ```
/// use boardgen::{Board, Case, Options};
///
/// let chains = Options::seeded(7).size(50).strategy("chain").answer(30).generator::<Board>()?;
/// assert_eq!(chains.record(0).case.oracle(), 30);
/// # Ok::<(), boardgen::Refusal>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Options {
    seed: u64,
    sizes: Option<RangeInclusive<usize>>,
    strategy: String,
    counts: Counts,
}

impl Options {
    /// Every legal size, with the strategy `mix`.
    pub fn seeded(seed: u64) -> Self {
        Self { seed, sizes: None, strategy: MIX.into(), counts: Counts::default() }
    }

    /// Exactly this N.
    pub fn size(self, size: usize) -> Self {
        self.sizes(size..=size)
    }

    /// Each case draws its N from those in the range at which the other options can be met.
    pub fn sizes(self, sizes: RangeInclusive<usize>) -> Self {
        Self { sizes: Some(sizes), ..self }
    }

    /// One of the names from [`strategies`].
    pub fn strategy(self, name: &str) -> Self {
        Self { strategy: name.into(), ..self }
    }

    /// Exactly this many pieces: on the board for block, on the table for puzzle.
    pub fn pieces(self, pieces: usize) -> Self {
        Self { counts: Counts { pieces: Some(pieces), ..self.counts }, ..self }
    }

    /// Exactly this answer.
    pub fn answer(self, answer: u32) -> Self {
        Self { counts: Counts { answer: Some(answer as usize), ..self.counts }, ..self }
    }

    pub(crate) fn counts(self, counts: Counts) -> Self {
        Self { counts, ..self }
    }

    /// A generator for the problem `C`.
    ///
    /// # Errors
    /// If a size or the strategy does not exist, or the counts cannot be met.
    pub fn generator<C: Case>(&self) -> Result<Generator<C>, Refusal> {
        let sizes = self.sizes.clone().unwrap_or(C::SIZES);
        check_sizes::<C>(&sizes)?;
        let named = named::<C>(&self.strategy)?;
        let choices_at = |side| {
            let able = named.iter().filter(|strategy| (strategy.accepts)(side, self.counts));
            let shares = able.flat_map(|&strategy| vec![strategy; strategy.share.max(1)]);
            Some((side, shares.collect::<Vec<_>>())).filter(|(_, shares)| !shares.is_empty())
        };
        let choices: Vec<_> = sizes.clone().filter_map(choices_at).collect();
        if choices.is_empty() {
            return Err(self.refusal(&named, *sizes.end()));
        }
        Ok(Generator { seed: self.seed, counts: self.counts, choices })
    }

    /// Says which counts the strategies can make at N = `side`.
    fn refusal<C: Case>(&self, named: &[&Strategy<C>], side: usize) -> Refusal {
        let can = |counts| named.iter().any(|strategy| (strategy.accepts)(side, counts));
        let answer = self.counts.answer;
        let answer_alone = |answer| can(Counts { pieces: None, answer: Some(answer) });
        let limit = match answer {
            Some(answer) if !answer_alone(answer) => {
                format!("--answer can be {}", runs(answer_alone))
            }
            _ => {
                let given = answer
                    .map(|answer| format!("and with --answer {answer}, "))
                    .unwrap_or_default();
                let legal = runs(|pieces| can(Counts { pieces: Some(pieces), answer }));
                format!("{given}--pieces can be {legal}")
            }
        };
        let mut others = C::STRATEGIES.iter().filter(|other| (other.accepts)(side, self.counts));
        let hint = others
            .next()
            .map(|other| format!("; the strategy {} can make what you asked for", other.name));
        let (name, hint) = (&self.strategy, hint.unwrap_or_default());
        Refusal(format!(
            "this cannot be made: with the strategy {name} at N = {side}, {limit}{hint}"
        ))
    }
}

/// The strategies that a name stands for.
fn named<C: Case>(name: &str) -> Result<Vec<&'static Strategy<C>>, Refusal> {
    let is_meant = |each: &&Strategy<C>| each.name == name || name == MIX && each.share > 0;
    let meant: Vec<_> = C::STRATEGIES.iter().filter(is_meant).collect();
    if meant.is_empty() {
        let names = strategies::<C>().map(|(name, _)| name).collect::<Vec<_>>().join(", ");
        return Err(Refusal(format!("{} has no strategy {name:?}; it has {names}", C::PROBLEM)));
    }
    Ok(meant)
}

/// The counts that pass a test, such as `0..12, 14`.
fn runs(is_legal: impl Fn(usize) -> bool) -> String {
    let legal: Vec<usize> = (0..=MAX_SIDE * MAX_SIDE).filter(|&count| is_legal(count)).collect();
    let runs = legal.chunk_by(|a, b| a + 1 == *b).map(|run| span(&(run[0]..=run[run.len() - 1])));
    let list = runs.collect::<Vec<_>>().join(", ");
    if list.is_empty() { "nothing".into() } else { list }
}

/// An endless numbered sequence of cases, made by [`Options::generator`].
///
/// A case depends only on the options and its index, on every platform and in every release.
pub struct Generator<C: Case> {
    seed: u64,
    counts: Counts,
    /// Each possible N with its strategies, repeated by their shares. Neither list is empty.
    choices: Vec<(usize, Vec<&'static Strategy<C>>)>,
}

impl<C: Case> Generator<C> {
    /// The case with this index, its answer, and what makes it again.
    pub fn record(&self, index: u64) -> Record<C> {
        // The choice has a stream of its own, so that naming the chosen size and strategy gives
        // the same case.
        let mut choice = Draw::new(self.seed, index, 0, MIX);
        let (side, strategies) = &self.choices[choice.below(self.choices.len())];
        let strategy = choice.pick(strategies);
        let (seed, side, counts) = (self.seed, *side, self.counts);
        let mut draw = Draw::new(seed, index, side, strategy.name);
        let mut record = Record::of((strategy.build)(&mut draw, Brief { side, index, counts }));
        record.origin = Some(Origin { seed, index, strategy: strategy.name, counts });
        record
    }

    /// The records from index 0 on.
    pub fn records(&self) -> impl Iterator<Item = Record<C>> {
        (0..=u64::MAX).map(|index| self.record(index))
    }
}
