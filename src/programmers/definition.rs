//! How a problem's file says what it is, and how its typed functions are called with JSON.

use super::Listing;
use super::limit::Validity;
use crate::draws::dice::Dice;
use crate::messages::{Message, message};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

/// One problem of the judge.
pub struct BuiltIn {
    /// Its number, title and level.
    pub listing: Listing,
    /// Each one's type as Java writes it, and its name in the judge's templates.
    pub(super) parameters: &'static [[&'static str; 2]],
    pub(super) result: &'static str,
    /// Each is an array in JSON, of the arguments and then the answer.
    pub(super) examples: &'static [&'static str],
    /// What the usual search leaves out and why, in English and in Korean.
    pub(super) stops_short: Option<[&'static str; 2]>,
    pub(super) generate: fn(&mut Dice<'_>) -> Vec<String>,
    pub(super) valid: fn(&[String]) -> Validity,
    pub(super) solve: fn(&[String]) -> Value,
    /// `None` where being literal would take too long.
    pub(super) oracle: fn(&[String]) -> Option<Value>,
    pub(super) traps: &'static [Trap],
}

/// A well-known mistake, as a solver that makes it.
pub struct Trap {
    pub name: &'static str,
    /// In English it goes on from "a solution that". In Korean it is a sentence without its full stop.
    pub words: [&'static str; 2],
    pub solve: fn(&[String]) -> Value,
}

/// Defines `PROBLEM` from the functions `generate`, `valid`, `solve` and `oracle` of the file.
///
/// The last three take the arguments in any types that hold them. Only `valid` gets invalid ones, so the others may
/// take a number as a `usize`.
macro_rules! problem {
    (
        number: $number:literal,
        title: $title:literal,
        level: $level:literal,
        signature: $result:ident $([$($_r:tt)*])* solution($($type:ident $([$($_t:tt)*])* $name:ident),+),
        examples: [$($example:tt),+ $(,)?],
        $(stops_short: [$english:literal, $korean:literal $(,)?],)?
        $(traps: {$($trap:ident: [$($words:literal),+ $(,)?]),+ $(,)?},)?
    ) => {
        $crate::programmers::definition::problem!(@calling ($($name),+) {
            listing: $crate::programmers::Listing { number: $number, title: $title, level: $level },
            parameters: &[$([stringify!($type $([$($_t)*])*), stringify!($name)]),+],
            result: stringify!($result $([$($_r)*])*),
            examples: &[$(stringify!($example)),+],
            stops_short: [$(Some([$english, $korean]),)? None][0],
        } $($($trap [$($words),+])+)?);
    };
    (@calling $names:tt {$($fields:tt)*} $($trap:ident $words:tt)*) => {
        #[allow(non_snake_case, unused_parens)]
        pub static PROBLEM: $crate::programmers::BuiltIn = {
            use $crate::programmers::definition::*;
            BuiltIn {
                $($fields)*
                generate: problem!(@generate $names),
                valid: problem!(@valid $names),
                solve: |arguments| answer(problem!(@call solve arguments $names)),
                oracle: |arguments| problem!(@call oracle arguments $names).map(answer),
                traps: &[$(Trap {
                    name: stringify!($trap),
                    words: $words,
                    solve: |arguments| answer(problem!(@call $trap arguments $names)),
                }),*],
            }
        };
    };
    (@generate ($($name:ident),+)) => {
        |dice| {
            let ($($name),+) = generate(dice);
            vec![$(written($name)),+]
        }
    };
    (@valid ($($name:ident),+)) => {
        |arguments| {
            let mut arguments = arguments.iter();
            valid($(unchecked(stringify!($name), arguments.next())?),+)
        }
    };
    (@call $function:ident $arguments:ident ($($name:ident),+)) => {{
        let mut arguments = $arguments.iter();
        $function($(unchecked(stringify!($name), arguments.next()).expect("the case is valid")),+)
    }};
}
pub(super) use problem;

// These are made once for each type, and not once for each problem, which keeps the build short.

#[inline(never)]
pub fn written<T: Serialize>(argument: T) -> String {
    serde_json::to_string(&argument).expect("numbers, strings and lists are JSON")
}

#[inline(never)]
pub fn answer<T: Serialize>(answer: T) -> Value {
    serde_json::to_value(answer).expect("numbers, strings and lists are JSON")
}

/// An argument has its parameter's kind by now, so only the length of a row can be wrong.
#[inline(never)]
pub fn unchecked<T: DeserializeOwned>(name: &str, json: Option<&String>) -> Result<T, Message> {
    let argument = json.and_then(|json| serde_json::from_str(json).ok());
    argument.ok_or_else(|| message!("limit-shape", name))
}
