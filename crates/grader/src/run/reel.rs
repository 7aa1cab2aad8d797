//! The frames that are kept of one answer, and what they weigh.

use super::Frame;
use inarow_machine::Memory;
use std::rc::Rc;

/// Past this many frames, or this much scrolled text in them, every other one is dropped. A picture's size drops
/// none, because it may be the only one that has the last board.
const MOST_FRAMES: usize = 160;
const MOST_SCREEN_BYTES: usize = 4 << 20;
/// A screen is copied in one piece, which is this many times quicker than block by block.
const SCREEN_SHARE: usize = 8;

pub(super) struct Reel {
    pub(super) frames: Vec<Frame>,
    /// The memory before the first.
    start: Rc<Memory>,
    /// What the frames take up, and what has been copied to make them and those that were not kept.
    pub(super) bytes: usize,
    pub(super) copied: usize,
    screen_bytes: usize,
}

impl Reel {
    pub(super) fn new(start: Rc<Memory>) -> Self {
        Self { frames: Vec::new(), start, bytes: 0, copied: 0, screen_bytes: 0 }
    }

    pub(super) fn keep(&mut self, frame: Frame) {
        if self.frames.len() == MOST_FRAMES || self.screen_bytes > MOST_SCREEN_BYTES {
            (self.bytes, self.screen_bytes) = (0, 0);
            let frames = std::mem::take(&mut self.frames);
            frames.into_iter().skip(1).step_by(2).for_each(|kept| self.keep(kept));
        }
        self.weigh(&frame);
        self.frames.push(frame);
    }

    /// Counts a frame that comes after all those that are kept.
    pub(super) fn weigh(&mut self, frame: &Frame) {
        let before = self.frames.iter().rev().find_map(|it| it.memory.as_ref());
        let apart = |memory: &Memory| memory.bytes_apart(before.unwrap_or(&self.start));
        let (screen, picture) = (frame.screen.bytes(), frame.memory.as_deref().map_or(0, apart));
        self.bytes += screen + picture;
        self.screen_bytes += screen;
        self.copied += screen / SCREEN_SHARE;
    }
}
