//! Sits at a running game: types to it, and looks at its screen and its memory.

use inarow_console::Screen;
use inarow_machine::{InputMode, Limits, Memory, Output, Platform, Program, Sandbox, Script, Stop};
use inarow_source::MemoryFolder;
use std::sync::Arc;

pub(crate) const CONNECT3: &str = include_str!("../../asm/connect3.asm");
pub(crate) const CONNECT4: &str = include_str!("../../asm/connect4.asm");

/// The source with other values for some of its `.eqv` constants.
pub(crate) fn configured(source: &str, constants: &[(&str, u8)]) -> String {
    constants.iter().fold(source.into(), |source, (name, value)| {
        let is_definition = |line: &&str| line.split_whitespace().take(2).eq([".eqv", name]);
        let old = source.lines().find(is_definition).expect("the constant is defined");
        source.replace(old, &format!(".eqv {name} {value}"))
    })
}

/// A clone is a fork.
#[derive(Clone)]
pub(crate) struct Table {
    program: Arc<dyn Program>,
    sandbox: Sandbox,
    pub stop: Stop,
    /// The screen, which holds only what was printed since the last input.
    screen: Screen,
    /// The bytes printed since the last input.
    pub printed: Vec<u8>,
    /// The length of each pause since the last input, with the text on the screen during it.
    pub pauses: Vec<(u32, String)>,
}

impl Table {
    pub(crate) fn new(source: &str) -> Self {
        let folder = MemoryFolder::from_iter([("game.asm", source)]);
        let loaded = inarow_loader::load(&folder, &["game.asm".into()], None).unwrap();
        assert!(loaded.diagnostics.is_empty(), "{:?}", loaded.diagnostics);
        Self::start(loaded.program, 0)
    }

    pub(crate) fn restarted(&self, seed: u64) -> Self {
        Self::start(self.program.clone(), seed)
    }

    fn start(program: Arc<dyn Program>, seed: u64) -> Self {
        let mut table = Self {
            sandbox: Sandbox::new(&*program, seed),
            program,
            stop: Stop::Exit(0),
            screen: Screen::new(Platform::Mars),
            printed: Vec::new(),
            pauses: Vec::new(),
        };
        table.run();
        table
    }

    /// The table after these lines have been entered.
    pub(crate) fn after(&self, lines: &str) -> Self {
        let mut table = self.clone();
        let mut script = Script::new(lines, InputMode::Lines);
        while !script.rest().is_empty() {
            let Stop::Read(read) = table.stop else { panic!("stopped: {:?}", table.stop) };
            table.sandbox.reply(script.answer(read));
            table.run();
        }
        table
    }

    fn run(&mut self) {
        self.screen = Screen::new(Platform::Mars);
        self.printed.clear();
        self.pauses.clear();
        let mut left = Limits::new(30_000_000, 1_000_000);
        loop {
            self.stop = self.sandbox.advance(&mut left, &mut Output::default(), |output| {
                self.printed.extend(output.text());
                self.screen.show(output, |_| {});
            });
            let Stop::Slept(ms) = self.stop else { return };
            self.pauses.push((ms, self.text()));
        }
    }

    pub(crate) fn screen(&self) -> &Screen {
        &self.screen
    }

    pub(crate) fn text(&self) -> String {
        let line = |row| self.screen.row(row).iter().map(|cell| cell.glyph).chain(['\n']);
        (0..self.screen.height()).flat_map(line).collect()
    }

    pub(crate) fn memory(&self) -> &Memory {
        self.sandbox.guest().memory()
    }

    pub(crate) fn steps(&self) -> u64 {
        self.sandbox.guest().steps()
    }

    pub(crate) fn program(&self) -> &dyn Program {
        &*self.program
    }

    pub(crate) fn word(&self, label: &str) -> i32 {
        let address = self.program.symbol(label).expect("a data label");
        i32::from_le_bytes(self.memory().load(address).unwrap())
    }
}

/// The cells between the bars of a drawn board, one character each, as [`inarow_engine::Position`] prints them.
pub(crate) fn board_in(text: &str, [first, second]: [char; 2]) -> String {
    let owner = |cell: &str| match (cell.contains(first), cell.contains(second)) {
        (true, _) => 'X',
        (_, true) => 'O',
        _ => '.',
    };
    let rows = text.lines().filter_map(|line| line.strip_prefix('|'));
    rows.flat_map(|row| row.split_terminator('|').map(owner).chain(['\n'])).collect()
}
