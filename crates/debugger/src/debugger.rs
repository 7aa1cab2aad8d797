//! One session.

use crate::data::Shapes;
use crate::input::Input;
use crate::listing::Listing;
use crate::moment::{FileSource, Moment, World};
use crate::motion::{Goal, Stop};
use crate::scope::Scope;
use crate::timeline::Timeline;
use crate::traps::Trap;
use inarow_display::{Finder, Settings};
use inarow_machine::{Boot, InputMode, Program, Role, VirtualClock};

/// How the program is run. Its clock is virtual, and it writes only to copies of files.
#[non_exhaustive]
pub struct Setup {
    pub seed: u64,
    /// The random numbers that are chosen, each as the number of the roll and its value.
    pub random: Vec<(u64, u32)>,
    /// The input to start with. When it is used up, the program waits for more.
    pub input: String,
    pub mode: InputMode,
    /// One command runs no more instructions than this.
    pub max_steps: u64,
    /// Gives the bytes of a file that the program opens.
    pub files: FileSource,
    /// What is given of the bitmap display's settings.
    pub display: Settings,
}

impl Default for Setup {
    fn default() -> Self {
        let (seed, random, input, mode, display) = Default::default();
        Self { seed, random, input, mode, max_steps: u64::MAX, files: Box::new(|_| None), display }
    }
}

/// A program that is stopped somewhere in its run. [`Debugger::obey`] takes the commands.
pub struct Debugger {
    pub(crate) listing: Listing,
    pub(crate) timeline: Timeline,
    pub(crate) finder: Finder,
    pub(crate) traps: Vec<Trap>,
    pub(crate) traps_made: usize,
    pub(crate) shapes: Shapes,
    /// The variables that the user has asked to see, the latest first.
    pub(crate) pinned: Vec<usize>,
    /// The registers before the last motion.
    pub(crate) earlier: Vec<u32>,
    /// The first row of the screen that the last motion printed on.
    pub(crate) printed_from: Option<usize>,
    pub(crate) max_steps: u64,
    entry: (u32, u32),
}

impl Debugger {
    /// Stops before the program's first instruction.
    pub fn new(program: &dyn Program, setup: Setup) -> Self {
        let Setup { seed, random, input, mode, max_steps, files, display } = setup;
        let (mut guest, chart) = (program.boot(Boot::seeded(seed)), program.chart());
        if let Some(dice) = guest.dice() {
            random.into_iter().for_each(|(roll, value)| dice.choose(roll, value));
        }
        let stack_pointer =
            chart.register_with(Role::StackPointer).and_then(|at| guest.register(at));
        let entry = (guest.site().address, stack_pointer.unwrap_or(0));
        let platform = program.platform();
        let start = Moment::new(guest, platform, VirtualClock::new(seed));
        let world = World::new(Input::new(input, mode.on(platform)), files);
        let mut debugger = Self {
            listing: Listing::new(chart),
            timeline: Timeline::new(start, world),
            finder: Finder::new(program, display),
            traps: Vec::new(),
            traps_made: 0,
            shapes: Shapes::new(),
            pinned: Vec::new(),
            earlier: Vec::new(),
            printed_from: None,
            max_steps,
            entry,
        };
        debugger.note_registers();
        debugger
    }

    /// Goes to just after the read that takes the last of the input, or to the start if none takes any. It is looked
    /// for in no more than `most_steps` instructions.
    pub fn go_to_last_input(&mut self, most_steps: u64) {
        self.timeline.run_to(most_steps);
        let answers = self.timeline.now.answers;
        self.timeline.go_to(0);
        if answers > 0 && self.forward(Goal::Answer(answers), 1, &mut || false) == Stop::Goal {
            self.note_registers();
        }
    }

    pub(crate) fn scope(&self) -> Scope<'_> {
        let (chart, guest) = (&self.listing.chart, &*self.timeline.now.guest);
        Scope { chart, guest, shapes: &self.shapes, entry: self.entry }
    }

    pub(crate) fn note_registers(&mut self) {
        let guest = &self.timeline.now.guest;
        self.earlier =
            (0..self.listing.chart.roles.len()).filter_map(|at| guest.register(at)).collect();
    }
}
