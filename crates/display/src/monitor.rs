//! Follows whichever display a running program uses.

use crate::canvas::Canvas;
use crate::{Bitmap, Finder, Picture, Settings};
use inarow_machine::{Guest, Memory, Observer, Program};

/// A display, and where its settings came from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Device {
    /// The host gave some of the settings.
    Given(Bitmap),
    /// A comment in the program gives them all.
    Commented(Bitmap),
    /// They were worked out from the drawing, in whole or in part.
    Guessed(Bitmap),
    /// The LED display of CS 0447, which has no settings.
    Led,
}

/// What a display shows at one moment.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct View {
    pub device: Device,
    pub picture: Picture,
}

pub struct Monitor {
    finder: Finder,
    is_given: bool,
    /// Only for a display that is known from the start.
    canvas: Option<Canvas>,
    /// The guess that was last shown, and the memory that it was made from.
    guess: Option<Bitmap>,
    guessed_from: Option<Memory>,
    shown: Option<View>,
}

impl Monitor {
    /// What is `given` overrules the program's header comment.
    pub fn new(program: &dyn Program, given: Settings) -> Self {
        let finder = Finder::new(program, given);
        let canvas = finder.stated().complete().map(Canvas::new);
        let is_given = !given.is_empty();
        Self { finder, is_given, canvas, guess: None, guessed_from: None, shown: None }
    }

    /// If there is one, the guest must run under it.
    pub fn observer(&mut self) -> Option<&mut dyn Observer> {
        self.canvas.as_mut().map(|canvas| canvas as &mut dyn Observer)
    }

    /// What the display shows, if the guest has drawn on one.
    pub fn view(&self, guest: &dyn Guest) -> Option<View> {
        if let Some(picture) = guest.led_frame().and_then(Picture::of_leds) {
            return Some(View { device: Device::Led, picture });
        }
        let bitmap = match &self.canvas {
            Some(canvas) => canvas.is_drawn_on.then_some(canvas.bitmap),
            None => self.guess.or_else(|| self.finder.find(guest.memory())),
        };
        Some(self.view_of(bitmap?, guest.memory()))
    }

    /// Like [`Monitor::view`], for a guest that is known to have a display. At worst it is MARS's default one.
    pub fn insist(&mut self, guest: &dyn Guest) -> View {
        self.view(guest).unwrap_or_else(|| {
            let bitmap = self.finder.insist(guest.memory());
            self.view_of(bitmap, guest.memory())
        })
    }

    /// The view, if it is not the one that this gave last. Asking often makes a guess better.
    pub fn new_view(&mut self, guest: &dyn Guest) -> Option<View> {
        let memory = guest.memory();
        let may_have_changed = match &mut self.canvas {
            _ if guest.led_frame().is_some() => true,
            Some(canvas) => std::mem::take(&mut canvas.has_changed),
            None => {
                let before = self.guessed_from.replace(memory.clone());
                let has_changed =
                    before.is_none_or(|before| memory.changes_since(&before).next().is_some());
                if has_changed {
                    self.guess = self.finder.follow(memory);
                }
                has_changed && self.guess.is_some()
            }
        };
        let view = may_have_changed.then(|| self.view(guest))??;
        (self.shown.as_ref() != Some(&view)).then(|| self.shown.insert(view).clone())
    }

    fn view_of(&self, bitmap: Bitmap, memory: &Memory) -> View {
        let (device, picture) = match &self.canvas {
            Some(canvas) => (Device::Commented(bitmap), canvas.picture(memory)),
            None => (Device::Guessed(bitmap), self.finder.picture(&bitmap, memory)),
        };
        View { device: if self.is_given { Device::Given(bitmap) } else { device }, picture }
    }
}
