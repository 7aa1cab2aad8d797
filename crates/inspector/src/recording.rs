//! A run that was made at full speed, kept so that it can be made again under the checks.

use crate::inspector::has_faulted;
use crate::{Finding, Inspector};
use inarow_machine::{Chart, Guest, Output, Pause, Reply};
use std::sync::Arc;

/// The checks are slow, so a replay goes no further than this many instructions.
const MOST_STEPS: u64 = 20_000_000;
/// By this many instructions after its last input, an endless loop has shown what it is.
const LONGEST_TURN: u64 = 1_000_000;
const MOST_BYTES: usize = 4 << 20;

/// A guest as it started, and the replies that it has had. A guest does no I/O, so those decide the whole run.
pub struct Recording {
    start: Box<dyn Guest>,
    replies: Vec<Reply>,
    bytes: usize,
    /// The guest's count of instructions at its last read.
    last_read: u64,
}

impl Recording {
    /// For a guest that has not run yet.
    pub fn new(guest: &dyn Guest) -> Self {
        Self { start: guest.fork(), replies: Vec::new(), bytes: 0, last_read: 0 }
    }

    /// Notes the reply that `guest` is about to get.
    pub fn note(&mut self, guest: &dyn Guest, reply: &Reply) {
        if matches!(reply, Reply::Line(_) | Reply::Key(_)) {
            self.last_read = guest.steps();
        }
        self.bytes = self.bytes.saturating_add(size_of::<Reply>()).saturating_add(match reply {
            Reply::Line(line) => line.len(),
            Reply::Bytes(bytes) => bytes.len(),
            _ => 0,
        });
        if self.bytes <= MOST_BYTES {
            self.replies.push(reply.clone());
        }
    }

    /// Whether `guest` has gone so long without input that it may be in an endless loop.
    pub fn has_run_on(&self, guest: &dyn Guest) -> bool {
        guest.steps() - self.last_read > LONGEST_TURN
    }

    /// Makes the run again under the checks, up to where `ended` is. In a very long run it stops short, and then only a
    /// slip that is in full swing [explains the ending](Finding::explains_ending).
    pub fn inspect(self, chart: Arc<Chart>, ended: &dyn Guest) -> Vec<Finding> {
        let Self { start: mut guest, replies, last_read, .. } = self;
        let mut inspector = Inspector::new(chart, &*guest);
        let (mut replies, mut output) = (replies.into_iter(), Output::default());
        // One more, because an instruction that faults may not be counted.
        let end = MOST_STEPS.min(ended.steps() + 1);
        let end = if has_faulted(ended) {
            end
        } else {
            ended.steps().min(end).min(last_read + LONGEST_TURN)
        };
        while guest.steps() < end {
            output.clear();
            match guest.watch(end - guest.steps(), &mut output, &mut inspector) {
                Pause::Yield => {}
                Pause::Request(_) => match replies.next() {
                    Some(reply) => guest.reply(reply),
                    None => break,
                },
                _ => break,
            }
        }
        inspector.finish(&*guest)
    }
}
