//! The commands, as the user types them.

mod looking;
mod moving;
mod trapping;

use crate::motion::Goal;
use crate::{Debugger, Error};
use moving::Way::{Backward, Forward};

/// What `help` answers.
pub const HELP: &str = "\
step [N]       run N lines             back [N]           the same, backwards
next [N]       ... passing over calls  reverse-next [N]
finish         run out of this call    reverse-finish
continue       run to a stop           reverse-continue
break LINE|LABEL [if CONDITION]        stop there; also FILE:LINE
watch VALUE                            stop when it changes
info, delete [N]                       list or remove those
print VALUE [SHAPE]                    $t0, eax, board, board[2][3], 4($sp)
view NAME [SHAPE]                      keep a variable on top, in this shape
set CELL = VALUE                       change a register or a cell
input TEXT, key KEY                    type a line, or a key such as a or left
where, list, registers, data, screen   the calls, the source, and so on
picture                                the bitmap display, as text
restart, quit
A SHAPE is words, halves, bytes, list, text or grid [COLUMNS].
A VALUE may use + - * / % == != < <= > >= && || & | and byte[ADDRESS].";

/// Each command's name, and its other spellings.
const NAMES: [&[&str]; 24] = [
    &["step", "s"],
    &["next", "n"],
    &["finish", "f"],
    &["continue", "c", "run"],
    &["back", "reverse-step", "rs"],
    &["reverse-next", "rn"],
    &["reverse-finish", "rf"],
    &["reverse-continue", "rc"],
    &["restart"],
    &["break", "b"],
    &["watch", "w"],
    &["delete", "d"],
    &["info", "i"],
    &["print", "p"],
    &["view", "display"],
    &["set"],
    &["input"],
    &["key"],
    &["where", "backtrace", "bt"],
    &["list", "l"],
    &["registers", "r"],
    &["data"],
    &["screen"],
    &["picture"],
];

impl Debugger {
    /// Carries out one command, and gives its answer. A long motion asks `interrupt` now and then whether to give up.
    ///
    /// # Errors
    /// When the command makes no sense, or none at this moment. Then nothing has changed.
    pub fn obey(
        &mut self,
        command: &str,
        interrupt: &mut dyn FnMut() -> bool,
    ) -> Result<String, Error> {
        let command = command.trim_start();
        let (word, verbatim) = command.split_once([' ', '\t']).unwrap_or((command, ""));
        let (word, rest) = (word.to_ascii_lowercase(), verbatim.trim());
        let name =
            NAMES.iter().find(|names| names.contains(&&*word)).map_or(&*word, |names| names[0]);
        let depth = self.timeline.now.guest.calls().len();
        let (way, goal) = match name {
            "step" => (Forward, Goal::Line(usize::MAX)),
            "next" => (Forward, Goal::Line(depth)),
            "finish" => (Forward, Goal::Outside(depth)),
            "continue" => (Forward, Goal::None),
            "back" => (Backward, Goal::Line(usize::MAX)),
            "reverse-next" => (Backward, Goal::Line(depth)),
            "reverse-finish" => (Backward, Goal::Outside(depth)),
            "reverse-continue" => (Backward, Goal::None),
            "restart" => return Ok(self.restart()),
            "break" => return self.add_breakpoint(rest),
            "watch" => return self.add_watchpoint(rest),
            "delete" => return self.delete(rest),
            "info" if rest.starts_with('r') => return Ok(self.list_registers()),
            "info" => return Ok(self.list_traps()),
            "print" => return self.print(rest),
            "view" => return self.view(rest),
            "set" => return self.set(rest),
            "input" => return Ok(self.type_in(&format!("{verbatim}\n"))),
            "key" => return self.press(rest),
            "where" => return Ok(self.list_calls()),
            "list" => return self.list_source(rest),
            "registers" => return Ok(self.list_registers()),
            "data" => return Ok(self.data(usize::MAX).join("\n")),
            "screen" => return Ok(self.rows_from(0).collect::<Vec<_>>().join("\n")),
            "picture" => {
                return Ok(self.picture().ok_or(Error::NoPicture)?.to_string().trim_end().into());
            }
            "help" | "h" | "?" => return Ok(HELP.into()),
            _ => return Err(Error::unknown("command", name, NAMES.iter().map(|names| names[0]))),
        };
        if goal == Goal::Outside(0) && self.listing.chart.host_call.is_none() {
            return Err(Error::NoCall);
        }
        let count = match (rest, rest.parse()) {
            ("", _) => 1,
            (_, Ok(count @ 1..)) if matches!(goal, Goal::Line(_)) => count,
            _ if matches!(goal, Goal::Line(_)) => return Err(Error::Expected("a number of lines")),
            _ => return Err(Error::Expected("nothing after this command")),
        };
        Ok(self.travel(way, goal, count, interrupt))
    }
}
