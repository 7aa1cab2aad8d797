//! Reads that only hold a program up between an answer and its effect, as one that swallows the Enter after a key does.
//!
//! They are answered as part of the answer before them, so nothing else in the grader meets them.

use super::{Origin, Prompt, Runner, Session, Wait};
use inarow_machine::Read;
use rustc_hash::FxHashMap;
use std::cell::RefCell;
use std::rc::Rc;

/// Any key would do.
const KEY: &str = "y";
/// More than this in a row are a loop.
const MOST_IN_A_ROW: usize = 4;

/// Whether the second of two prompts is idle when it follows the first.
pub(super) type IdleReads = Rc<RefCell<FxHashMap<[Prompt; 2], bool>>>;

impl Runner<'_> {
    /// Goes on past the idle reads that `after`, which follows an answer at `from`, may have stopped at.
    pub(super) fn past_idle_reads(&self, from: &Session, mut after: Session) -> Session {
        for _ in 0..MOST_IN_A_ROW {
            if !self.is_idle(from, &after) {
                break;
            }
            let next = self.answer(&after, KEY, Origin::Runner);
            after.earlier.push(after.present);
            after.earlier.extend(next.earlier);
            let Session { earlier, answered, steps, .. } = after;
            after = Session { earlier, answered, steps: steps + next.steps, ..next };
        }
        after
    }

    /// A read is idle if the program has not yet acted on the answer before it, has shown one line at most, and forgets the key.
    fn is_idle(&self, from: &Session, after: &Session) -> bool {
        let (Some(first), Wait::Read(Read::Key { .. }, second)) = (from.prompt(), &after.wait)
        else {
            return false;
        };
        let screen = &after.present.screen;
        let is_written = |row: &usize| screen.row(*row).iter().any(|cell| cell.glyph != ' ');
        let has_page = screen.clears() != from.present.screen.clears()
            || (screen.mark()..=screen.cursor().0).filter(is_written).nth(1).is_some();
        if first == *second || has_page {
            return false;
        }
        let known = self.idle_reads.borrow().get(&[first, *second]).copied();
        known.unwrap_or_else(|| {
            let leads_here =
                |key: String| self.answer(from, &key, Origin::Runner).prompt() == Some(*second);
            let usual = self.answer(after, KEY, Origin::Runner);
            let is_forgotten = |key: String| {
                let other = self.answer(after, &key, Origin::Runner);
                other.steps == usual.steps && other.is_in_state_of(&usual)
            };
            let is_idle = keys(from).all(leads_here) && keys(after).all(is_forgotten);
            self.idle_reads.borrow_mut().insert([first, *second], is_idle);
            is_idle
        })
    }
}

fn keys(prompt: &Session) -> impl Iterator<Item = String> {
    let is_readable = |key: &char| key.is_ascii_digit() || !prompt.wants_number();
    (' '..='~').filter(is_readable).map(String::from)
}
