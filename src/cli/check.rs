//! `gen check`.

use super::input::Files;
use super::{Job, Outcome, note};
use crate::Case;
use crate::picture::counted;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    files: Files,
}

impl Job for Args {
    fn run<C: Case>(self) -> anyhow::Result<Outcome> {
        let mut wrong = 0;
        let tally = self.files.read::<C>(|found| {
            let answer = found.case.solve();
            if let Some(expected) = found.expected.filter(|&expected| expected != i64::from(answer))
            {
                wrong += 1;
                note(format_args!(
                    "{}: expected is {expected}, but the answer is {answer}",
                    found.place()
                ));
            }
            Ok(())
        })?;
        let cases = counted(tally.valid + tally.invalid, "case");
        note(format_args!(
            "{cases}: {} invalid, {wrong} with a wrong expected answer",
            tally.invalid
        ));
        Ok(if wrong == 0 { tally.outcome() } else { Outcome::Finding })
    }
}
