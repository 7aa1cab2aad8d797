//! A whole run as text that reads well and diffs well: what was printed, what was typed, and how it ended.
//!
//! Everything that is not the guest's own text stands between `‹` and `›`, or between `«` and `»` if it was typed.
//! Snapshots store this format, so a change to it needs a new [`Transcript::VERSION`].

mod abridge;
mod page;
mod pen;
#[cfg(test)]
mod tests;
mod tokens;
mod typed;

pub use typed::Typed;

use crate::Screen;
use abridge::Abridger;
use inarow_machine::{Control, Fault, FaultKind, Key, Limit, Piece, Platform};
use page::Page;
use pen::Pen;
use tokens::{Token, Tokenizer};

const HEADER: &str = "inarow snapshot version ";
/// A few bytes of output can fill a whole screen, so pictures of screens have a budget.
const MOST_PICTURE_BYTES: usize = 4 << 20;

/// How a run ended.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Ending {
    Exit(i32),
    Fault(Box<Fault>),
    Limit(Limit),
}

/// ```
/// use inarow_console::{Ending, Transcript, Typed};
/// use inarow_machine::{Expect, InputMode, Piece, Platform, Read, Reply};
///
/// let mut transcript = Transcript::new(Platform::Mars);
/// transcript.print(Piece::Text(b"Column: "));
/// let reply = Reply::Line("3".into());
/// transcript.type_in(&Typed::new(InputMode::Lines, Read::Line(Expect::Integer), &reply));
/// transcript.print(Piece::Text(b"|\x1b[34mX\x1b[0m| \n"));
///
/// let expected = "\
/// inarow snapshot version 1
/// ‹--- start ---›
/// Column: «3»
/// |‹blue›X‹plain›| ¶
/// ‹--- exit status 0 ---›
/// ";
/// assert_eq!(transcript.finish(&Ending::Exit(0)), expected);
/// ```
#[derive(Debug)]
pub struct Transcript {
    platform: Platform,
    page: Page,
    tokenizer: Tokenizer,
    pen: Pen,
    /// Where the cursor was sent, until something is drawn there.
    jump: Option<(u16, u16)>,
    /// Text drawn by jumps is hard to picture, so a frame that has any ends with the screen that they made.
    has_jumped: bool,
    screen: Screen,
    picture_bytes: usize,
    abridger: Abridger,
}

impl Transcript {
    /// The version of the format that is written.
    pub const VERSION: u32 = 1;

    pub fn new(platform: Platform) -> Self {
        let mut page = Page::new(format!("{HEADER}{}\n", Self::VERSION));
        page.rule("start");
        Self {
            platform,
            page,
            tokenizer: Tokenizer::new(platform),
            pen: Pen::default(),
            jump: None,
            has_jumped: false,
            screen: Screen::new(platform),
            picture_bytes: 0,
            abridger: Abridger::new(usize::MAX),
        }
    }

    /// Past this size, a checksum stands for the rest of the transcript but its last line.
    #[must_use]
    pub fn within(self, most_bytes: usize) -> Self {
        Self { abridger: Abridger::new(most_bytes), ..self }
    }

    /// What [`Transcript::within`] would have made of a transcript that was stored whole.
    pub fn abridged(text: String, most_bytes: usize) -> String {
        Abridger::new(most_bytes).finish(text)
    }

    /// The version that a stored transcript names, if it is one.
    pub fn version_of(text: &str) -> Option<u32> {
        text.lines().next()?.strip_prefix(HEADER)?.trim_end().parse().ok()
    }

    /// Adds what the guest printed.
    pub fn print(&mut self, piece: Piece<'_>) {
        match piece {
            Piece::Text(text) => text.iter().for_each(|&byte| self.print_byte(byte)),
            Piece::Control(Control::Repaint(text)) => self.print(Piece::Text(text)),
            Piece::Control(Control::Notice(_) | Control::DropKeys) => {}
            Piece::Control(control) => {
                self.settle();
                self.obey(control);
                self.screen.show_piece(piece, &mut |_| {});
            }
        }
        self.page.squeeze(&mut self.abridger);
    }

    /// Adds input at the place where it was typed.
    pub fn type_in(&mut self, typed: &Typed) {
        let (keys, starts_a_line) = match typed.keys() {
            [] => return,
            [keys @ .., Key::Enter] if typed.is_echoed() => (keys, true),
            keys => (keys, false),
        };
        self.settle();
        self.land();
        self.page.keys(keys);
        if starts_a_line {
            self.page.new_line();
        }
        self.screen.echo(&typed.echo());
    }

    pub fn finish(mut self, ending: &Ending) -> String {
        self.settle();
        self.page.colour(&self.pen);
        if !self.page.is_at_margin() {
            self.page.tag("no newline");
        }
        self.end_frame();
        self.page.rule(&describe(ending));
        self.abridger.finish(self.page.into_text())
    }

    fn print_byte(&mut self, byte: u8) {
        self.tokenizer.push(byte);
        self.draw_tokens();
        self.screen.show_piece(Piece::Text(&[byte]), &mut |_| {});
    }

    /// Gives up on a character or an escape sequence that was left unfinished.
    fn settle(&mut self) {
        self.tokenizer.settle();
        self.draw_tokens();
    }

    fn draw_tokens(&mut self) {
        while let Some(token) = self.tokenizer.next_token() {
            match token {
                Token::Char(c) => self.draw_char(c),
                Token::Byte(byte) => self.draw().byte(byte),
                Token::Sequence(sequence) => self.obey_sequence(&sequence),
            }
        }
    }

    fn draw_char(&mut self, c: char) {
        self.land();
        match c {
            '\n' => self.page.new_line(),
            // Windows programs end a line with CR LF, LF CR or LF, and all three look the same.
            '\r' if self.platform == Platform::WindowsConsole && self.page.is_at_margin() => {}
            _ => self.draw().char(c),
        }
    }

    /// The page, ready for something at the cursor and in the pen's colour.
    fn draw(&mut self) -> &mut Page {
        self.land();
        self.page.colour(&self.pen);
        &mut self.page
    }

    fn obey(&mut self, control: &Control) {
        match control {
            Control::Clear => self.clear(),
            &Control::Attribute(bits) => self.pen = crate::Style::from_attribute(bits).into(),
            &Control::MoveTo { row, column } => self.jump = Some((row, column)),
            &Control::ShowCursor(is_shown) => {
                self.page.tag(if is_shown { "show cursor" } else { "hide cursor" });
            }
            &Control::Utf8(is_utf8) => self.tokenizer.is_utf8 = is_utf8,
            Control::ErrorText(text) => self.page.error_text(text),
            _ => {}
        }
    }

    /// Acts on an ANSI sequence, which comes without its `ESC`.
    fn obey_sequence(&mut self, sequence: &str) {
        match (sequence, tokens::numbers(sequence).as_deref()) {
            ("[2J", _) => self.clear(),
            ("[J" | "[0J", _) if self.jump == Some((0, 0)) => self.clear(),
            ("c", _) => {
                self.pen = Pen::default();
                self.clear();
            }
            ("[?25h" | "[?25l", _) => self.obey(&Control::ShowCursor(sequence.ends_with('h'))),
            (_, Some(codes)) if sequence.ends_with('m') => self.pen.apply(codes),
            (_, Some(place)) if sequence.ends_with(['H', 'f']) => {
                let from_zero = |index| place.get(index).map_or(0, |n: &u16| n.saturating_sub(1));
                self.jump = Some((from_zero(0), from_zero(1)));
            }
            _ => self.draw().tag(&format!("esc {sequence}")),
        }
    }

    /// Notes the last jump of the cursor, now that something is drawn there.
    fn land(&mut self) {
        let Some((row, column)) = self.jump.take() else { return };
        if (row, column) != (0, 0) || !self.page.is_after_rule() {
            self.page.end_line();
            self.page.tag(&format!("row {row} column {column}"));
            self.has_jumped = true;
        }
    }

    fn clear(&mut self) {
        self.jump = None;
        self.end_frame();
        match self.pen.background() {
            Some(colour) => self.page.rule(&format!("cleared screen, {colour}")),
            None => self.page.rule("cleared screen"),
        }
    }

    fn end_frame(&mut self) {
        if std::mem::take(&mut self.has_jumped) && self.picture_bytes < MOST_PICTURE_BYTES {
            let before = self.page.len();
            self.page.rule("which leaves this on the screen");
            self.page.picture(&self.screen);
            self.picture_bytes += self.page.len() - before;
        }
    }
}

/// A fault's line is left out, so that a new comment in the source changes no snapshot.
fn describe(ending: &Ending) -> String {
    match ending {
        Ending::Exit(status) => format!("exit status {status}"),
        Ending::Fault(fault) if fault.kind == FaultKind::EndOfInput => {
            "fault: read past the end of input".into()
        }
        Ending::Fault(fault) => format!("fault: {}", fault.diagnostic.message),
        Ending::Limit(Limit::Steps) => "stopped at the step limit".into(),
        Ending::Limit(_) => "stopped at the output limit".into(),
    }
}
