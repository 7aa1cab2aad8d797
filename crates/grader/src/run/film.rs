//! What a program shows between two reads, as a series of frames.

use super::fields::{FIELD_WIDTH, tabulated};
use super::reel::Reel;
use inarow_console::{Cell, Screen};
use inarow_machine::{Control, Memory, Output, Piece};
use std::cell::OnceCell;
use std::ops::Range;
use std::rc::Rc;

const FLOOD_ROWS: usize = 400;
/// Text of up to this many bytes after a pause is a remark, and no new board.
const SHORT_ADDITION: usize = 64;

/// The console at one moment, and the memory, which holds the pixels of the bitmap display.
#[derive(Clone)]
pub(crate) struct Frame {
    pub(crate) screen: Screen,
    /// A screen that was wiped at once has none.
    pub(crate) memory: Option<Rc<Memory>>,
    pub(crate) layout: Layout,
    tabulated: OnceCell<Rc<Frame>>,
}

/// How the lines of a frame are laid out.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Layout {
    #[default]
    AsPrinted,
    /// Every word and sign takes the same room.
    Tabulated,
}

impl Layout {
    pub(crate) fn can_start_cell(self, column: i64) -> bool {
        self == Self::AsPrinted || column % FIELD_WIDTH as i64 == 0
    }
}

impl Frame {
    fn new(screen: Screen, memory: Option<Rc<Memory>>) -> Self {
        Self { screen, memory, layout: Layout::AsPrinted, tabulated: OnceCell::new() }
    }

    #[inline]
    pub(crate) fn laid_out(&self, layout: Layout) -> &Self {
        if layout == Layout::AsPrinted || self.layout == layout {
            return self;
        }
        self.tabulated.get_or_init(|| {
            let screen = self.screen.with_rows(|row| tabulated(row, self.screen.blank()));
            Rc::new(Self { layout, ..Self::new(screen, self.memory.clone()) })
        })
    }

    /// Whether the program paused on it, so that a person could see it.
    pub(crate) fn is_seen(&self) -> bool {
        self.memory.is_some()
    }

    /// The rows that are new since the last answer. Where the cursor jumps about, any row may be.
    pub(crate) fn rows(&self) -> Range<usize> {
        let first = if self.screen.is_addressed() { 0 } else { self.screen.mark() };
        first.min(self.screen.height())..self.screen.height()
    }

    #[inline]
    pub(crate) fn cell(&self, row: usize, column: usize) -> Cell {
        self.screen.row(row).get(column).copied().unwrap_or(self.screen.blank())
    }

    pub(crate) fn line(&self, row: usize) -> String {
        self.screen.row(row).iter().map(|cell| cell.look().glyph).collect()
    }

    /// How many cells a row has. One outside the screen has none.
    pub(crate) fn length(&self, row: i64) -> i64 {
        self.screen.row(row as usize).len() as i64
    }

    /// The new lines that are not blank, from the cursor's upwards.
    pub(crate) fn lines_back(&self) -> impl Iterator<Item = String> {
        let rows = (self.rows().start..=self.screen.cursor().0).rev();
        rows.map(|row| self.line(row)).filter(|line| !line.trim().is_empty())
    }
}

pub(super) struct Film {
    screen: Screen,
    pub(super) reel: Reel,
    /// The memory at the last pause, or else at the answer.
    latest: Rc<Memory>,
    /// The bytes printed since the last pause. Its frame is taken only when it is about to be
    /// lost, so that dots and slow typing cost no copies.
    paused: Option<usize>,
    /// Whether the screen has something that no frame has.
    is_drawn_on: bool,
    /// The start of a flood of text, which the screen will forget.
    head: Option<Frame>,
    /// A message box, where there is no telling what text at the cursor would cover.
    footnote: Vec<u8>,
}

impl Film {
    pub(super) fn new(screen: Screen, memory: Rc<Memory>) -> Self {
        Self {
            screen,
            reel: Reel::new(memory.clone()),
            latest: memory,
            paused: None,
            is_drawn_on: false,
            head: None,
            footnote: Vec::new(),
        }
    }

    pub(super) fn draw(&mut self, output: &Output) {
        for piece in output.pieces() {
            match piece {
                Piece::Text(text) => self.show_text(text),
                Piece::Control(Control::ErrorText(text)) if self.screen.is_addressed() => {
                    self.footnote.extend(text)
                }
                Piece::Control(Control::ErrorText(text)) => self.show_text(text),
                Piece::Control(_) => self.show(piece),
            }
        }
    }

    fn show_text(&mut self, text: &[u8]) {
        text.chunks(FLOOD_ROWS).for_each(|part| self.show(Piece::Text(part)));
    }

    fn show(&mut self, piece: Piece<'_>) {
        if let Some(added) = &mut self.paused {
            let may_overwrite = match piece {
                Piece::Text(text) => {
                    *added += text.len();
                    *added > SHORT_ADDITION || text.iter().any(|byte| matches!(byte, 0x1b | 0x08))
                }
                Piece::Control(control) => !matches!(control, Control::Attribute(_)),
            };
            if may_overwrite {
                self.take_paused_frame();
            }
        }
        let is_new =
            std::mem::replace(&mut self.is_drawn_on, true) || matches!(piece, Piece::Text(_));
        self.screen.show_piece(piece, &mut |wiped| {
            if is_new && wiped.height() > 0 {
                self.reel.keep(Frame::new(wiped.clone(), None));
            }
        });
        if self.screen.height() > self.screen.mark() + FLOOD_ROWS {
            self.head.get_or_insert_with(|| Frame::new(self.screen.clone(), None));
        }
    }

    /// The program lets time pass, so the screen is seen as it is.
    pub(super) fn pause(&mut self, memory: &Memory) {
        self.keep_picture(memory);
        (self.latest, self.paused) = (memory.clone().into(), Some(0));
    }

    /// Puts the footnote under all else, and gives the screen that is left when it has gone.
    pub(super) fn show_footnote(&mut self) -> Option<Screen> {
        let beneath = (!self.footnote.is_empty()).then(|| self.screen.clone())?;
        let below = Control::MoveTo { row: beneath.height() as u16, column: 0 };
        for piece in [Piece::Control(&below), Piece::Text(&self.footnote)] {
            self.screen.show_piece(piece, &mut |_| {});
        }
        Some(beneath)
    }

    /// The earlier frames, and the present one.
    pub(super) fn end(mut self, memory: &Memory) -> (Reel, Frame) {
        self.keep_picture(memory);
        let present = Frame::new(self.screen, Some(memory.clone().into()));
        self.reel.weigh(&present);
        self.reel.frames.splice(..0, self.head);
        (self.reel, present)
    }

    /// Takes the paused frame if memory has changed by more than a few variables, as it does for a picture.
    fn keep_picture(&mut self, now: &Memory) {
        self.reel.copied += now.bytes_apart(&self.latest);
        if self.paused.is_some()
            && now.changes_since(&self.latest).nth(SHORT_ADDITION / 4).is_some()
        {
            self.take_paused_frame();
        }
    }

    fn take_paused_frame(&mut self) {
        if self.paused.take().is_some() {
            self.reel.keep(Frame::new(self.screen.clone(), Some(self.latest.clone())));
            self.is_drawn_on = false;
        }
    }
}
