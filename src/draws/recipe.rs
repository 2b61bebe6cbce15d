//! How one case is drawn: a style for each site, and a size.
//!
//! The same recipe at another size gives a case of the same shape. So a shape can be tried while it is cheap, and a
//! large failure can be made small without a look at its draws.

use super::random::Random;
use super::steer::{Role, Steering};
use super::styles::{Setting, Spread, Stream, Style};
use super::{Bounds, Leash, Tape, Wish};

/// As a size: the largest that the generator allows.
pub const FULL: usize = usize::MAX;
/// What is assumed of that where a size's range depends on another draw.
const LARGE: f64 = 100_000.0;
/// How many draws a site makes in its style, beyond what the size needs, and at the full size.
const SPARE_DRAWS: usize = 200;
const MOST_DRAWS: usize = 4_000_000;
/// The same for a value that is drawn until it suits, where a narrow style would never end.
const STYLED_REDRAWS: usize = 16;
/// So many of each site's first values are there for later sites to derive theirs from.
const SHARED_VALUES: usize = 12;
/// The most that is taken of a site which no trial has reached, since it may be a size.
const UNKNOWN_RANKS: usize = 16;

#[derive(Clone, PartialEq)]
pub struct Recipe {
    pub(super) seed: (u64, u64),
    pub(super) styles: Vec<Style>,
    /// About how many values the case has.
    pub size: usize,
    /// How far from the simplest its parameters stay, and its other values.
    pub(super) reach: [Option<u64>; 2],
    /// Whether a recursion gets fair draws, without which its test might never let it go deeper.
    pub(super) is_fair: bool,
    /// Whether all values come from one sequence, so that different arguments have some in common.
    pub(super) is_in_step: bool,
}

impl Recipe {
    pub(super) fn new(seed: (u64, u64), size: usize, styles: Vec<Style>) -> Self {
        Self { seed, styles, size, reach: [None; 2], is_fair: false, is_in_step: false }
    }

    pub fn resized(&self, size: usize) -> Self {
        Self { size, ..self.clone() }
    }

    fn random(&self, purpose: &str) -> Random {
        Random::new(self.seed.0, self.seed.1, 0, purpose)
    }
}

/// The wishes of a recipe.
pub struct Steered {
    streams: Vec<Stream>,
    /// For the sites that no trial has reached.
    unknown: Stream,
    leash: Leash,
}

impl Steering {
    pub fn tape(&self, recipe: &Recipe) -> Steered {
        let scale = self.scale(recipe);
        let room = recipe.size.saturating_mul(4).saturating_add(4);
        let styled_draws = room.min(MOST_DRAWS) + SPARE_DRAWS;
        let has_related = recipe.styles.iter().any(|it| it.is_derived());
        let (mut streams, mut shared) = (Vec::new(), Vec::new());
        for (site, known) in self.sites.iter().enumerate() {
            let length = known.length.at(|it| self.count(recipe, it, scale)).round() as usize;
            let length = length.clamp(1, styled_draws);
            let reach = match known.role {
                Role::Size => None,
                role => recipe.reach[usize::from(role != Role::Parameter)],
            };
            let bounds = reach.map_or(known.bounds, |reach| known.bounds.narrowed(reach));
            let style = self.style(recipe, site, scale);
            let setting = Setting {
                bounds,
                is_fixed: known.is_fixed,
                is_narrowed: bounds != known.bounds,
                column: self.sites[..site].iter().filter(|it| it.is_repeated).count(),
                length,
                styled_draws: match (known.role, style) {
                    (Role::Redrawn, Style::Ordered(_)) => length,
                    (Role::Redrawn, _) => STYLED_REDRAWS,
                    _ => styled_draws,
                },
                is_waited_for: known.role == Role::Redrawn && length > SPARE_DRAWS,
            };
            let sequence = if recipe.is_in_step && known.role != Role::Size { 0 } else { site + 1 };
            let stream =
                Stream::new(style, setting, recipe.random(&format!("site {sequence}")), &shared);
            if has_related && known.is_fixed {
                let mut copy = stream.clone();
                shared.extend((0..length.min(SHARED_VALUES)).map(|_| bounds.value(copy.next())));
            }
            streams.push(stream);
        }
        let unknown = match recipe.size {
            FULL => Style::Uniform,
            size => Style::Ranks(0, size.min(UNKNOWN_RANKS)),
        };
        let setting = Setting {
            bounds: Bounds { low: 0, high: 0 },
            is_fixed: false,
            is_narrowed: false,
            column: 0,
            length: 1,
            styled_draws,
            is_waited_for: false,
        };
        let (room, seed) = (room.min(Leash::LONGEST.room), recipe.random("leash").word());
        Steered {
            streams,
            unknown: Stream::new(unknown, setting, recipe.random("unknown"), &[]),
            leash: Leash { room, seed, is_fair: recipe.is_fair },
        }
    }

    /// A site's style, with a size's rank worked out.
    fn style(&self, recipe: &Recipe, site: usize, scale: f64) -> Style {
        let Style::Size { power, spread } = recipe.styles[site] else { return recipe.styles[site] };
        let rank = self.rank(site, power, scale) as usize;
        match (spread, recipe.size == FULL && power == 1.0) {
            (Spread::Equal, true) => Style::Always(Wish::HIGHEST),
            (Spread::OneShort, true) => Style::Always(Wish::BelowHigh(1)),
            (Spread::Half, true) => Style::Always(Wish::MIDDLE),
            (Spread::Half, false) => Style::Ranks(rank / 2, rank / 2),
            (Spread::Varied, true) => Style::Uniform,
            (Spread::Varied, false) => Style::Ranks(0, rank),
            (_, false) => Style::Ranks(rank, rank),
        }
    }

    fn rank(&self, site: usize, power: f64, scale: f64) -> f64 {
        let known = &self.sites[site];
        let most = if known.is_fixed { known.bounds.span() as f64 + 1.0 } else { LARGE };
        scale.min(most).min(u32::MAX.into()).powf(power).round() - 1.0
    }

    /// How many things the size at a site stands for.
    fn count(&self, recipe: &Recipe, site: usize, scale: f64) -> f64 {
        self.sites[site].count_at(match recipe.styles[site] {
            Style::Size { power, .. } => self.rank(site, power, scale),
            Style::Ranks(low, high) => low.midpoint(high) as f64,
            _ => 0.0,
        })
    }

    /// About how many values the largest case has.
    pub(super) fn full_size(&self) -> f64 {
        let whole = |site: usize| self.sites[site].count_at(self.rank(site, 1.0, f64::INFINITY));
        self.size.at(whole).clamp(1.0, LARGE)
    }

    /// The number whose powers the sizes are: the largest that keeps the case within the recipe's size.
    fn scale(&self, recipe: &Recipe) -> f64 {
        if recipe.size == FULL {
            return f64::INFINITY;
        }
        let size_at = |scale| {
            let laws = self.sites.iter().map(|it| &it.length).chain([&self.size]);
            laws.map(|law| law.at(|site| self.count(recipe, site, scale))).fold(0.0, f64::max)
        };
        let most = size_at(1.0) + recipe.size as f64 - 0.5;
        let (mut fits, mut too_large) = (1, recipe.size + 1);
        while too_large - fits > 1 {
            let middle = usize::midpoint(fits, too_large);
            if size_at(middle as f64) <= most { fits = middle } else { too_large = middle }
        }
        fits as f64
    }
}

impl Tape for Steered {
    fn next(&mut self, site: usize) -> Wish {
        if site >= self.streams.len() {
            let (first, unknown) = (self.streams.len(), &self.unknown);
            self.streams.extend((first..=site).map(|site| unknown.for_site(site)));
        }
        self.streams[site].next()
    }

    fn leash(&self) -> Leash {
        self.leash
    }
}
