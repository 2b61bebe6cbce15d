//! Values that chance would hardly ever draw, and that bugs need.

use super::Bounds;
use super::random::Random;

/// A power of 2 or of 10, or a neighbour of one. It may lie just outside the bounds.
pub fn round(bounds: Bounds, random: &mut Random) -> i128 {
    let is_negative = bounds.low < 0 && (bounds.high <= 0 || random.one_in(2));
    let farthest = if is_negative { -bounds.low } else { bounds.high };
    let base: i128 = random.pick(&[2, 2, 10]);
    let least = bounds.simplest().abs().max(1).ilog(base) as usize;
    let power = base.pow(random.between(least, (farthest + 1).ilog(base) as usize) as u32);
    let value = power + random.pick(&[-1, -1, 0, 0, 1]);
    if is_negative { -value } else { value }
}

/// A product of few primes or of many small ones, or else a square or a triangular number, or a neighbour of one.
pub fn factored(bounds: Bounds, random: &mut Random) -> i128 {
    let top = bounds.high.max(4) as f64;
    let most = if random.one_in(2) { top } else { top.powf(random.share()) };
    let root = (most.sqrt() * (1.0 - random.share() / 8.0)) as i128;
    let step = random.pick(&[-1, 0, 0, 1]);
    match random.below(7) {
        0 => root * root + step,
        1 => prime_up_to(most as i128),
        2 => prime_up_to(root).pow(2),
        3 => {
            let prime = prime_up_to(root);
            prime * prime_up_to(prime - 1)
        }
        4 => root * (root + 1) / 2 + step,
        _ => {
            let primes = &[2, 3, 2, 5, 7, 11, 13][..random.between(2, 7)];
            let products = std::iter::successors(Some(1), |it| Some(it * random.pick(primes)));
            products.take_while(|&it| it <= most as i128).last().unwrap_or(1)
        }
    }
}

/// One of the highest powers of a digit, or a neighbour of it. In that base, its digits are all alike or nearly all 0.
pub fn power(bounds: Bounds, random: &mut Random) -> i128 {
    let base = random.between(3, 9) as i128;
    let exponent = bounds.high.max(1).ilog(base).saturating_sub(random.pick(&[0, 0, 1, 2]));
    base.pow(exponent) + random.pick(&[-1, -1, 0, 1])
}

/// One above 2^40 would be slow to find.
pub fn prime_up_to(most: i128) -> i128 {
    let is_prime = |&it: &u64| (2..=it.isqrt()).all(|divisor| !it.is_multiple_of(divisor));
    (2..=most.clamp(2, 1 << 40) as u64).rfind(is_prime).unwrap_or(2).into()
}

/// A value that is made from earlier ones. `None` asks for a fresh one.
pub fn derived(earlier: &[i128], bounds: Bounds, random: &mut Random) -> Option<i128> {
    let last = *earlier.last()?;
    let any = random.pick(earlier);
    let (a, b) = (random.pick(&[any, last]), random.pick(earlier));
    let digits = a.abs().max(1).ilog10();
    let value = match random.below(16) {
        0 | 1 => a,
        2 => a + 1,
        3 => a - 1,
        4 => a + b,
        5 => (a - b).abs(),
        6 => a * random.pick(&[2, 2, 3, 5, 10, -1]),
        7 => a / random.pick(&[2, 3, 10]),
        // It begins with the digits of the other, and goes on with any, with its first, or with its last.
        8 => 10 * a + random.below(10) as i128,
        9 => 10 * a + a / 10_i128.pow(digits),
        10 => 10 * a + a % 10,
        11 => a.checked_mul(b)?,
        12 => {
            let first = random.below(earlier.len());
            earlier[first..].iter().take(random.between(2, 12)).sum()
        }
        _ => return None,
    };
    bounds.contains(value).then_some(value)
}
