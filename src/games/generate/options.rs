//! From a seed and options to records.
//!
//! [`Options`] are checked once, when they become a [`Generator`]. A strategy says beforehand which
//! counts it can meet, so a generator never fails and never retries.

use super::rare;
use crate::draws::random::Random;
use crate::games::geometry::grid::MAX_SIDE;
use crate::games::model::{
    Case, Counts, Demand, Origin, Record, Refusal, Strategy, check_sizes, span,
};
use crate::messages::{Language, SHARED};
use crate::messages::{Message, message};
use std::ops::RangeInclusive;

/// The name under which each case draws its own strategy.
pub const MIX: &str = "mix";

/// The name and the purpose of each strategy of a problem, the default `mix` first.
///
/// ```
/// assert!(boardgen::strategies::<boardgen::Board>().any(|(name, _)| name == "chain"));
/// ```
pub fn strategies<C: Case>() -> impl Iterator<Item = (&'static str, &'static str)> {
    let purpose = |name| C::MESSAGES.line(Language::current(), &format!("strategy-{name}"));
    let each = C::STRATEGIES.iter().map(move |it| (it.name, purpose(it.name)));
    std::iter::once((MIX, SHARED.line(Language::current(), "strategy-mix"))).chain(each)
}

/// What to generate: the options of `gen PROBLEM`.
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

    /// Exactly this many pieces: on a [`Board`](crate::Board), or on the table of a
    /// [`Puzzle`](crate::Puzzle).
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

    pub(crate) fn size_range<C: Case>(&self) -> RangeInclusive<usize> {
        self.sizes.clone().unwrap_or(C::SIZES)
    }

    /// A generator for the problem `C`.
    ///
    /// # Errors
    /// If a size or the strategy does not exist, or the counts cannot be met.
    pub fn generator<C: Case>(&self) -> Result<Generator<C>, Refusal> {
        let sizes = self.size_range::<C>();
        check_sizes::<C>(&sizes)?;
        let mut named = named::<C>(&self.strategy)?;
        let mut choices = self.choices(&named, sizes.clone());
        // Seeds rest on the choices, so the rare cases join them only where there would be none.
        if choices.is_empty() && self.strategy == MIX {
            named.push(rare::strategy());
            choices = self.choices(&named, sizes.clone());
        }
        if choices.is_empty() {
            return Err(self.refusal(&named, *sizes.end()));
        }
        Ok(Generator { seed: self.seed, counts: self.counts, choices })
    }

    fn choices<C>(
        &self,
        named: &[&'static Strategy<C>],
        sizes: RangeInclusive<usize>,
    ) -> Choices<C> {
        let mut choices = Vec::new();
        for side in sizes {
            let mut able = named.to_vec();
            able.retain(|strategy| (strategy.can_meet)(side, self.counts));
            if !able.is_empty() {
                choices.push((side, able));
            }
        }
        choices
    }

    /// Says which counts the strategies can make at N = `side`.
    fn refusal<C: Case>(&self, named: &[&Strategy<C>], side: usize) -> Refusal {
        let can = |counts| named.iter().any(|strategy| (strategy.can_meet)(side, counts));
        let answer = self.counts.answer;
        let answer_alone = |answer| can(Counts { pieces: None, answer: Some(answer) });
        let limit = match answer {
            Some(answer) if !answer_alone(answer) => limit("answer", answer_alone),
            Some(answer) => {
                let can = |pieces| can(Counts { pieces: Some(pieces), answer: Some(answer) });
                message!("refuse-count-with-answer", answer, limit = limit("pieces", can))
            }
            None => limit("pieces", |pieces| can(Counts { pieces: Some(pieces), answer })),
        };
        let limits = message!("refuse-limits", strategy = &self.strategy, size = side, limit);
        let mut others = C::STRATEGIES.iter().chain([rare::strategy()]);
        Refusal(match others.find(|other| (other.can_meet)(side, self.counts)) {
            Some(other) => message!("refuse-for-strategy", limits, other = other.name),
            // Where all cases can be listed, `mix` meets every request that any of them does.
            None if !C::may_exist(side, self.counts) || C::all(side).is_ok() => {
                message!("refuse-impossible", limits)
            }
            None => message!("refuse-for-generator", limits),
        })
    }
}

/// The strategies that a name stands for, each as often as its weight.
fn named<C: Case>(name: &str) -> Result<Vec<&'static Strategy<C>>, Refusal> {
    if name == MIX {
        return Ok(C::STRATEGIES.iter().flat_map(|it| vec![it; it.weight]).collect());
    }
    match C::STRATEGIES.iter().find(|it| it.name == name) {
        Some(strategy) => Ok(vec![strategy]),
        None => {
            let known = strategies::<C>().map(|(name, _)| name).collect::<Vec<_>>().join(", ");
            let given = format!("{name:?}");
            Err(Refusal(message!("refuse-strategy", problem = C::PROBLEM, given, known)))
        }
    }
}

/// Says which values a count can have, as runs such as `0..12, 14`.
fn limit(count: &str, is_legal: impl Fn(usize) -> bool) -> Message {
    let legal: Vec<usize> = (0..=MAX_SIDE * MAX_SIDE).filter(|&count| is_legal(count)).collect();
    let runs = legal.chunk_by(|a, b| a + 1 == *b).map(|run| span(&(run[0]..=run[run.len() - 1])));
    let legal = runs.collect::<Vec<_>>().join(", ");
    message!("refuse-count", count, is_hopeless = legal.is_empty(), legal)
}

/// Each possible N with its strategies, of which there is at least one, repeated by their weights.
type Choices<C> = Vec<(usize, Vec<&'static Strategy<C>>)>;

/// An endless numbered sequence of cases, made by [`Options::generator`].
///
/// A case depends only on the options and its index, on every platform and in every release.
pub struct Generator<C: 'static> {
    seed: u64,
    counts: Counts,
    /// Never empty.
    choices: Choices<C>,
}

impl<C: Case> Generator<C> {
    /// The case with this index, its answer, and what makes it again.
    pub fn record(&self, index: u64) -> Record<C> {
        let (case, origin) = self.case(index);
        Record { origin: Some(origin), ..Record::of(case) }
    }

    /// The same without an answer, so the solver is not called.
    pub(crate) fn case(&self, index: u64) -> (C, Origin) {
        // The choice has a stream of its own, so that naming the chosen size and strategy gives
        // the same case.
        let mut choice = Random::new(self.seed, index, 0, MIX);
        let (side, strategies) = &self.choices[choice.below(self.choices.len())];
        let strategy = choice.pick(strategies);
        let (seed, side, counts) = (self.seed, *side, self.counts);
        let mut random = Random::new(seed, index, side, strategy.name);
        let case = (strategy.build)(&mut random, Demand { side, index, counts });
        (case, Origin { seed, index, strategy: strategy.name, counts })
    }

    /// The records from index 0 on.
    pub fn records(&self) -> impl Iterator<Item = Record<C>> {
        (0..=u64::MAX).map(|index| self.record(index))
    }
}
