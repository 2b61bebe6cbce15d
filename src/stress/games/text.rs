//! A failure in a game as text, for a terminal or a panic's message.

use crate::games::format::terminal;
use crate::games::model::Case;
use crate::games::model::picture::Picture;
use crate::messages::message;
use crate::stress::Failure;

/// The largest N that is drawn.
const LARGEST_DRAWN: usize = 12;

impl<C: Case> Failure<C> {
    /// The failing case, with stars on the part that is miscounted.
    pub(crate) fn picture(&self) -> Picture {
        let cells = self.explanation.culprit.as_ref().map_or(&[][..], |it| &it.cells);
        self.record.case.picture().with_stars(cells)
    }

    pub(crate) fn is_too_large_to_draw(&self) -> bool {
        self.record.case.size() > LARGEST_DRAWN
    }

    /// The case beside its contrast. With `colour` the text has ANSI escapes.
    pub(crate) fn drawing(&self, colour: bool) -> String {
        let picture = self.picture().abridged();
        if self.is_too_large_to_draw() {
            return format!("{}\n", message!("report-too-large", title = picture.title));
        }
        match &self.explanation.contrast {
            Some(contrast) => {
                let caption = message!("report-contrast-title", answer = contrast.record.expected);
                let other = (caption, &contrast.record.case.picture());
                terminal::side_by_side((message!("report-fails-here"), &picture), other, colour)
            }
            None => terminal::render(&picture, colour),
        }
    }
}
