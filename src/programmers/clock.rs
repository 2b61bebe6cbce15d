//! Times of day, as minutes since midnight and as `HH:MM`.

pub const LAST_MINUTE: i64 = 24 * 60 - 1;

pub fn text(minutes: i64) -> String {
    format!("{:02}:{:02}", minutes / 60, minutes % 60)
}

/// `None` unless it is a time from `00:00` to `23:59`.
pub fn parse(time: &str) -> Option<i64> {
    let (hours, minutes) = time.split_once(':')?;
    let total = 60 * i64::from(hours.parse::<u8>().ok()?) + i64::from(minutes.parse::<u8>().ok()?);
    (total <= LAST_MINUTE && text(total) == time).then_some(total)
}

/// For a time of a valid case.
pub fn minutes(time: &str) -> i64 {
    parse(time).expect("the case is valid")
}
