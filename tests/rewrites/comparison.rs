//! Runs a program on random answers, to learn where it reads and to tell whether a rewrite behaves the same.
//!
//! What added lines print and read is set aside, and they have a clock of their own.

use crate::insertions::ADDED;
use crate::rewrite::Rewrite;
use crate::words::foreign;
use inarow_machine::{
    Boot, Control, Expect, Guest, InputMode, Output, Pause, Piece, Platform, Program, Read, Reply,
    Request, Script, VirtualFiles,
};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::collections::BTreeMap;
use std::mem::{Discriminant, discriminant};

const RUNS: u64 = 12;
const ANSWERS_PER_RUN: usize = 80;
const STEPS_PER_ANSWER: u64 = 20_000_000;
const REQUESTS_PER_ANSWER: usize = 2000;
const BYTES_PER_ANSWER: usize = 100_000;
/// A key comes only after this many polls, so a loop that throws keys away can end.
const IDLE_POLLS: u32 = 3;
const MS_PER_CLOCK_READ: i64 = 100;
/// Each run mostly answers from one of these, so that some runs play whole games.
const HABITS: [&str; 6] =
    ["1 2 3 4", "0 1 2 3 4 5 6 7", "1 2", "A B C D E F G", "a b c d", "a d s"];
const STRAYS: [&str; 8] = ["", " ", "y", "n", "1", "2", "5", "9"];

/// A file's name and a line in it.
type Line = (String, usize);

#[derive(Default)]
pub(crate) struct Behaviour {
    pub is_masm: bool,
    pub entry: Option<Line>,
    /// Where it waits for input.
    pub reads: BTreeMap<Line, Read>,
    pub moves_cursor: bool,
    pub has_bitmap: bool,
    exchanges: Vec<Exchange>,
}

/// What happens between two answers.
#[derive(Default)]
struct Exchange {
    text: Vec<u8>,
    controls: Vec<Control>,
    /// Without those that hold an address of code, which an insertion moves.
    registers: Vec<Option<u32>>,
    /// `None` for an endless loop.
    end: Option<Discriminant<Pause>>,
}

impl Behaviour {
    pub(crate) fn of(program: &dyn Program) -> Self {
        let mut seen = Self {
            is_masm: program.platform() == Platform::WindowsConsole,
            entry: line(program, &*program.boot(Boot::default())),
            ..Self::default()
        };
        (0..RUNS).for_each(|seed| seen.run(program, seed));
        seen
    }

    /// The first way in which a rewrite behaves otherwise.
    pub(crate) fn difference(&self, rewritten: &Self, rewrite: Rewrite) -> Option<&'static str> {
        let is_same_letter = |(&old, &new): (&u8, &u8)| {
            old == new || (rewrite == Rewrite::OtherLanguage && foreign(old) == new)
        };
        // These add no code, and change the addresses and letters that registers hold.
        let changes_data = matches!(
            rewrite,
            Rewrite::OtherLanguage | Rewrite::ReorderedStrings | Rewrite::ReorderedData
        );
        let is_same_value = |pair: (&Option<u32>, &Option<u32>)| match pair {
            (Some(old), Some(new)) => old == new,
            _ => true,
        };
        self.exchanges.iter().zip(&rewritten.exchanges).find_map(|(old, new)| {
            let is_same_text = old.text.len() == new.text.len()
                && old.text.iter().zip(&new.text).all(is_same_letter);
            if old.end != new.end {
                Some("ends otherwise")
            } else if old.end.is_some() && !(is_same_text && old.controls == new.controls) {
                Some("prints something else")
            } else if !changes_data && !old.registers.iter().zip(&new.registers).all(is_same_value)
            {
                Some("changes a register")
            } else {
                None
            }
        })
    }

    fn run(&mut self, program: &dyn Program, seed: u64) {
        let guest = program.boot(Boot::seeded(seed));
        let mut host = Host { program, guest, files: VirtualFiles::default(), clocks: [0; 2] };
        let mut dice = ChaCha8Rng::seed_from_u64(seed);
        let habit: Vec<&str> = HABITS[seed as usize % HABITS.len()].split(' ').collect();
        for _ in 0..ANSWERS_PER_RUN {
            let (exchange, read) = host.until_read();
            self.moves_cursor |= exchange.text.contains(&0x1b)
                || exchange.controls.iter().any(|it| matches!(it, Control::MoveTo { .. }));
            self.exchanges.push(exchange);
            let Some(read) = read else { break };
            if read != Read::Poll {
                self.reads.extend(line(program, &*host.guest).map(|line| (line, read)));
            }
            let choices = if dice.random_ratio(1, 5) { &STRAYS[..] } else { &habit };
            let typed = *choices.choose(&mut dice).unwrap();
            // MARS stops at a letter where it wants a number, which would end most runs early.
            let is_unfit = read == Read::Line(Expect::Integer) && typed.parse::<u8>().is_err();
            let digit = dice.random_range(0..8).to_string();
            host.answer(read, if is_unfit { &digit } else { typed });
        }
        self.has_bitmap |= inarow_display::find_bitmap(program, host.guest.memory()).is_some();
    }
}

struct Host<'a> {
    program: &'a dyn Program,
    guest: Box<dyn Guest>,
    files: VirtualFiles,
    /// The program's own, and that of the added lines.
    clocks: [i64; 2],
}

impl Host<'_> {
    fn answer(&mut self, read: Read, typed: &str) {
        self.guest.reply(Script::new([typed, "\n"].concat(), InputMode::Keys).answer(read));
    }

    /// Runs until the program's own code wants an answer, or it ends.
    fn until_read(&mut self) -> (Exchange, Option<Read>) {
        let (mut exchange, mut output) = (Exchange::default(), Output::default());
        let (last_step, mut polls) = (self.guest.steps() + STEPS_PER_ANSWER, 0);
        for _ in 0..REQUESTS_PER_ANSWER {
            let fuel = last_step.saturating_sub(self.guest.steps());
            if fuel == 0 || exchange.text.len() > BYTES_PER_ANSWER {
                break;
            }
            output.clear();
            let pause = self.guest.run(fuel, &mut output);
            exchange.keep(&output);
            let place = self.program.place(self.guest.site().address);
            let is_added = place.is_some_and(|place| place.excerpt.contains(ADDED));
            let clock = &mut self.clocks[usize::from(is_added)];
            match &pause {
                Pause::Yield => {}
                Pause::Request(Request::Time) => {
                    *clock += MS_PER_CLOCK_READ;
                    self.guest.reply(Reply::Number(*clock));
                }
                Pause::Request(Request::Sleep(_)) => self.guest.reply(Reply::Done),
                Pause::Request(Request::File(file)) => self.guest.reply(self.files.serve(file)),
                Pause::Request(Request::Read(read)) if is_added => self.answer(*read, "y"),
                Pause::Request(Request::Read(Read::Poll)) if polls < IDLE_POLLS => {
                    polls += 1;
                    self.guest.reply(Reply::Done);
                }
                _ => {
                    exchange.end = Some(discriminant(&pause));
                    exchange.text = without_added_text(&exchange.text);
                    let Pause::Request(Request::Read(read)) = pause else { break };
                    // In the middle of a polling loop the registers are saved elsewhere.
                    if read != Read::Poll {
                        let data =
                            |&value: &u32| self.program.place(value).is_none().then_some(value);
                        exchange.registers = self.guest.registers().iter().map(data).collect();
                    }
                    return (exchange, Some(read));
                }
            }
        }
        (exchange, None)
    }
}

impl Exchange {
    fn keep(&mut self, output: &Output) {
        self.text.extend(output.text().iter().filter(|&&byte| byte != b'\r'));
        self.controls.extend(output.pieces().filter_map(|piece| match piece {
            Piece::Control(Control::Notice(_)) | Piece::Text(_) => None,
            Piece::Control(control) => Some(control.clone()),
        }));
    }
}

fn without_added_text(text: &[u8]) -> Vec<u8> {
    let letters: String = text.iter().copied().map(char::from).collect();
    let rest = crate::insertions::texts().iter().fold(letters, |text, it| text.replace(it, ""));
    rest.chars().map(|letter| letter as u8).collect()
}

fn line(program: &dyn Program, guest: &dyn Guest) -> Option<Line> {
    program.place(guest.site().address).map(|place| (place.file.to_string(), place.line))
}
