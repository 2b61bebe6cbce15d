//! The ways in which one site's values can be drawn.

use super::random::Random;
use super::{Bounds, Wish, related};

/// A stream remembers so many of its values.
const REMEMBERED: usize = 4096;

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// A size, as a power of its recipe's scale.
    Size {
        power: f64,
        spread: Spread,
    },
    /// Any rank from the first of these to the second.
    Ranks(usize, usize),
    /// One of so many simplest values.
    Simplest(usize),
    /// Each value is a quarter as likely as its neighbour towards one end.
    Skewed(End),
    Always(Wish),
    Uniform,
    /// At or next to the ends of the range, or to 0.
    Ends,
    /// As many with one digit as with two or nine.
    AnyLength,
    /// At or next to a power of 2 or of 10, or the middle of the range.
    Round,
    /// At or next to a power of another base.
    Power,
    /// A square, a prime, or a number with very few or very many divisors.
    Factored,
    /// Only so many of those, since each takes time to find.
    FewFactored(usize),
    /// The largest prime. It takes longest to factor, and it is nearly the highest value but not round.
    Prime,
    /// Small multiples of one number. Those of 2^16 have products whose low 32 bits are all 0.
    Multiples(i128),
    /// Each draw is of another kind.
    Mixed,
    /// Only so many different values.
    Few(usize),
    /// Within so many steps of one value.
    Near(usize),
    /// One value, but for one draw in so many.
    Mostly(usize),
    /// So many values, over and over.
    Cycle(usize),
    /// The same from only two letters, so that the part that repeats may overlap itself.
    Stamp(usize),
    /// Made from earlier values, of this site and of others.
    Related,
    /// Runs that repeat or mirror earlier ones.
    Echo,
    Ordered(Order),
    /// So many stretches, each in a style of its own.
    Phases(usize),
}

impl Style {
    pub fn is_derived(self) -> bool {
        matches!(self, Self::Related | Self::Echo)
    }
}

/// How the draws of a size differ, such as the lengths of many words.
#[derive(Clone, Copy, PartialEq)]
pub enum Spread {
    Equal,
    /// A limit is a round number, so this stays just below it.
    OneShort,
    /// As a pattern may be of its text.
    Half,
    Varied,
}

#[derive(Clone, Copy, PartialEq)]
pub enum End {
    Low,
    High,
}

impl End {
    fn wish(self, steps: u64) -> Wish {
        if self == Self::Low { Wish::AboveLow(steps) } else { Wish::BelowHigh(steps) }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    Rising,
    Falling,
    Peak,
    Valley,
    /// From both ends by turns.
    Zigzag,
    /// The first half is the lowest value. The second rises from there, or is the highest.
    Plateau,
    Step,
    /// The lowest value, but for one that stands two thirds of the way along.
    Needle,
    /// A palindrome, in which no other neighbours are equal.
    Mirror,
    /// These two make a path of a list of edges: if one site draws both ends, and if each end has its own.
    Twice(End),
    Staggered(End),
    /// The same two, with each edge turned round, and with the first edges again at the end.
    TwiceTurned(End),
    StaggeredTurned(End),
    /// Through the whole range, over and over.
    Sawtooth,
    /// Each value is a little less than the number of those that are left.
    Countdown,
}

/// What is known of the site that a stream is for.
#[derive(Clone, Copy)]
pub struct Setting {
    pub bounds: Bounds,
    pub is_fixed: bool,
    /// Whether the generator's own bounds are wider.
    pub is_narrowed: bool,
    /// How many sites that draw lists come before it.
    pub column: usize,
    /// About how many draws it will make.
    pub length: usize,
    /// After so many draws the generator may be waiting for a value that the style never gives.
    pub styled_draws: usize,
    /// Whether it then needs so many new values that small ones are of no use.
    pub is_waited_for: bool,
}

/// One site's wishes in one case.
#[derive(Clone)]
pub struct Stream {
    style: Style,
    setting: Setting,
    random: Random,
    count: usize,
    /// The few values that a style keeps to.
    chosen: Vec<Wish>,
    earlier: Vec<i128>,
    /// Whether ordered values are neighbours, and not spread over the range.
    is_dense: bool,
    /// Each phase's style and end, the last first.
    phases: Vec<(Style, usize)>,
    /// For an echo: which earlier value is next, and the step to the one after it.
    echo: (usize, isize),
}

impl Stream {
    /// `shared` are values of other sites.
    pub fn new(style: Style, setting: Setting, mut random: Random, shared: &[i128]) -> Self {
        let has_room = setting.bounds.span() >= setting.length as u128;
        let is_dense = !random.one_in(3) && has_room || !setting.is_fixed;
        let earlier = if style.is_derived() { shared.to_vec() } else { Vec::new() };
        let (chosen, phases, echo) = (Vec::new(), Vec::new(), (REMEMBERED, 1));
        let mut stream =
            Self { style, setting, random, count: 0, chosen, earlier, is_dense, phases, echo };
        match style {
            Style::Few(count) | Style::Cycle(count) => stream.choose(count, Style::Mixed),
            Style::Stamp(count) => stream.choose(count, Style::Simplest(2)),
            Style::FewFactored(count) => stream.choose(count, Style::Factored),
            Style::Prime => {
                let bounds = setting.bounds;
                stream.chosen.push(bounds.wish_for(related::prime_up_to(bounds.high)));
            }
            Style::Near(_) | Style::Mostly(_) => stream.choose(1, Style::Mixed),
            Style::Phases(count) => stream.plan_phases(count),
            _ => {}
        }
        stream
    }

    /// The same with other random numbers.
    pub fn for_site(&self, site: usize) -> Self {
        let random = Random::new(self.random.clone().word(), site as u64, 0, "another site");
        Self { random, ..self.clone() }
    }

    fn choose(&mut self, count: usize, style: Style) {
        self.chosen = (0..count).map(|_| self.in_style(style)).collect();
    }

    fn plan_phases(&mut self, count: usize) {
        let random = &mut self.random;
        let mut end = 0.0;
        for _ in 0..count {
            let one_value = Style::Always(Wish::Fraction(random.word()));
            let any = random.pick(&[
                one_value,
                one_value,
                Style::Always(Wish::LOWEST),
                Style::Always(Wish::HIGHEST),
                Style::Uniform,
                Style::Ordered(Order::Rising),
                Style::Ordered(Order::Falling),
            ]);
            let has_letters = self.setting.is_fixed && self.setting.bounds.is_alphabet();
            let style = if has_letters && !random.one_in(4) { one_value } else { any };
            let share = if random.one_in(2) { 1.0 } else { 0.5 + random.share() };
            end += share * self.setting.length as f64 / count as f64;
            self.phases.insert(0, (style, end.ceil() as usize));
        }
    }

    pub fn next(&mut self) -> Wish {
        let Setting { bounds, styled_draws, .. } = self.setting;
        let mut wish = match self.count.checked_sub(styled_draws) {
            None => self.in_style(self.style),
            Some(_) if self.style == Style::Uniform || self.setting.is_waited_for => {
                Wish::Fraction(self.random.word())
            }
            Some(draws) => widening(&mut self.random, draws),
        };
        if self.setting.is_narrowed && self.count < styled_draws {
            let value = bounds.value(wish);
            wish = Wish::Rank(bounds.rank_of(value));
        }
        if self.style.is_derived() && self.earlier.len() < REMEMBERED {
            self.earlier.push(bounds.value(wish));
        }
        self.count += 1;
        wish
    }

    fn in_style(&mut self, style: Style) -> Wish {
        let (random, bounds) = (&mut self.random, self.setting.bounds);
        match style {
            Style::Ranks(low, high) => Wish::Rank(random.between(low, high) as u128),
            Style::Simplest(count) => Wish::Wrapped(random.below(count) as u64),
            Style::Skewed(end) => end.wish((0..).find(|_| !random.one_in(4)).unwrap_or(0)),
            Style::Always(wish) => wish,
            Style::Uniform | Style::Size { .. } => Wish::Fraction(random.word()),
            Style::Ends => {
                let steps = random.pick(&[0, 0, 1]);
                let zero = Wish::Rank(steps.into());
                random.pick(&[Wish::AboveLow(steps), Wish::BelowHigh(steps), Wish::HIGHEST, zero])
            }
            Style::AnyLength => {
                let widest = if self.setting.is_fixed { bounds.span() } else { 1 << 20 };
                let bits = random.between(1, widest.max(1).ilog2() as usize + 1);
                Wish::Wrapped((random.word() | 1 << 63) >> (64 - bits))
            }
            Style::Round if random.one_in(8) => Wish::MIDDLE,
            Style::Round => bounds.wish_for(related::round(bounds, random)),
            Style::Power => bounds.wish_for(related::power(bounds, random)),
            Style::Factored => bounds.wish_for(related::factored(bounds, random)),
            Style::Multiples(unit) => {
                let most = Bounds { low: bounds.low / unit, high: bounds.high / unit }.narrowed(6);
                bounds.wish_for(unit * most.value(Wish::Fraction(random.word())))
            }
            Style::Mixed => {
                use Style::{AnyLength, Ends, Round, Simplest, Uniform};
                let kind = random.pick(&[Simplest(6), Uniform, Ends, AnyLength, Round]);
                self.in_style(kind)
            }
            Style::Few(_) | Style::FewFactored(_) | Style::Prime => random.pick(&self.chosen),
            Style::Near(steps) => {
                let step = random.below(2 * steps + 1) as i128 - steps as i128;
                bounds.wish_for(bounds.value(self.chosen[0]) + step)
            }
            Style::Mostly(times) if random.one_in(times) => self.in_style(Style::Mixed),
            Style::Mostly(_) => self.chosen[0],
            Style::Cycle(count) | Style::Stamp(count) => self.chosen[self.count % count],
            Style::Related => match related::derived(&self.earlier, bounds, random) {
                Some(value) => bounds.wish_for(value),
                None => {
                    let kind = random.pick(&[Style::AnyLength, Style::AnyLength, Style::Mixed]);
                    self.in_style(kind)
                }
            },
            Style::Echo => self.echoed(),
            Style::Ordered(order) => self.ordered(order),
            Style::Phases(_) => {
                if self.phases.len() > 1 {
                    self.phases.pop_if(|(_, end)| *end <= self.count);
                }
                self.in_style(self.phases[self.phases.len() - 1].0)
            }
        }
    }

    fn echoed(&mut self) -> Wish {
        let (random, count) = (&mut self.random, self.earlier.len());
        if count > 0 && random.one_in(if self.echo.0 < count { 12 } else { 3 }) {
            let any = random.below(count);
            let mirror = (count - random.between(1, count.min(2)), -1);
            self.echo = random.pick(&[(0, 1), (any, 1), mirror, (REMEMBERED, 1)]);
        }
        let (at, step) = self.echo;
        let Some(&value) = self.earlier.get(at) else {
            let kind = if self.is_dense { Style::Uniform } else { Style::Skewed(End::Low) };
            return self.in_style(kind);
        };
        self.echo.0 = at.wrapping_add_signed(step);
        self.setting.bounds.wish_for(value)
    }

    fn ordered(&self, order: Order) -> Wish {
        let (count, length) = (self.count, self.setting.length);
        let from_an_end = count.min(length.saturating_sub(count + 1));
        // The last edges of a turned path are its first again, and so lead a search up all of it.
        let again = count % (length - length / 32).next_multiple_of(2);
        let (is_rising, steps) = match order {
            Order::Rising => (true, count),
            Order::Falling => (false, count),
            Order::Peak => (true, from_an_end),
            Order::Valley => (false, from_an_end),
            Order::Zigzag => (count.is_multiple_of(2), count / 2),
            Order::Plateau => return Wish::AboveLow(count.saturating_sub(length / 2) as u64),
            Order::Step => (count < length / 2, 0),
            Order::Needle => return Wish::AboveLow((count == 2 * length / 3).into()),
            Order::Mirror => return Wish::Wrapped(from_an_end as u64),
            Order::Twice(End::Low) => return Wish::AboveLow(count as u64 / 2),
            Order::Twice(End::High) => return Wish::BelowHigh(count.div_ceil(2) as u64),
            Order::Staggered(end) => return end.wish((count + self.setting.column) as u64),
            // The second draw of a sample starts one higher.
            Order::TwiceTurned(end) => {
                let lead = if end == End::Low { 2 } else { 1 };
                return end.wish((again / 2 + lead * (1 - count % 2)) as u64);
            }
            Order::StaggeredTurned(end) => {
                return end.wish((again + 1 - self.setting.column % 2) as u64);
            }
            // From the lowest value, a short one would be the same case as a rising one, and drop out of a race.
            Order::Sawtooth => return Wish::Wrapped(count as u64 + 1),
            Order::Countdown => return Wish::AboveLow(length.saturating_sub(count + 3) as u64),
        };
        let share = (u64::MAX / length as u64).saturating_mul(steps as u64);
        match (self.is_dense, is_rising) {
            (true, true) => Wish::AboveLow(steps as u64),
            (true, false) => Wish::BelowHigh(steps as u64),
            (false, true) => Wish::Fraction(share),
            (false, false) => Wish::Fraction(!share),
        }
    }
}

/// Small values at first, then ever larger ones, and at last any.
pub fn widening(random: &mut Random, draws: usize) -> Wish {
    match draws / 8 + 1 {
        bits @ ..30 => Wish::Wrapped(random.below(1 << bits) as u64),
        _ => Wish::Fraction(random.word()),
    }
}
