//! Puts a slip into words for a student: what happened, the lines of its cause and its effect, and what to do.

use crate::Kind;
use crate::frames::Imbalance;
use crate::ledger::{Slip, Suspicion};
use crate::shadow::Origin;
use crate::tenure::Change;
use inarow_machine::{Chart, Role, Variable};
use inarow_source::Diagnostic;

pub(crate) struct Words<'a> {
    pub(crate) chart: &'a Chart,
    pub(crate) names: &'a [&'a str],
}

impl Words<'_> {
    pub(crate) fn tell(&self, suspicion: &Suspicion) -> Diagnostic {
        match suspicion.slip {
            Slip::Unset { origin, used_at } => self.unset(origin, used_at),
            Slip::Overrun { array, offset, into, at, is_store } => {
                let variable = &self.chart.variables[array.variable as usize];
                self.overrun(variable, offset, into, is_store).at(self.chart.place(at))
            }
            Slip::Changed { change, used_at } => self.changed(suspicion.kind, change, used_at),
            Slip::Unbalanced(imbalance) => self.unbalanced(imbalance),
            Slip::LostReturn { procedure, cause, is_call, at } => {
                self.lost_return(procedure, cause, is_call).at(self.chart.place(at))
            }
            Slip::PastEnd { procedure, last } => {
                let name = self.procedure(Some(procedure));
                let warning = self.warning(format!("{name} runs on past its ENDP"), last);
                let tip = "end the main procedure with `exit`, and every other with `ret`";
                self.note(warning, "what comes next runs as a part of it", Some(last + 1))
                    .with_tip(tip.to_string())
            }
        }
    }

    fn unset(&self, origin: Origin, used_at: u32) -> Diagnostic {
        let (subject, tip) = match (origin.register, origin.variable) {
            (Some(register), _) => {
                (self.register(register.into()), "give it a value before this line, if only 0")
            }
            (None, variable) => (
                variable.map_or("this place on the stack".into(), |index| {
                    format!("`{}`", self.chart.variables[index as usize].name)
                }),
                "the stack holds whatever earlier calls left there, so store a value before you load one",
            ),
        };
        let warning = self.warning(format!("{subject} is used before it is set"), origin.read_at);
        let effect = Some(used_at).filter(|&at| !self.is_same_line(at, origin.read_at));
        self.note(warning, "what happens here depends on that value", effect)
            .with_tip(tip.to_string())
    }

    fn overrun(
        &self,
        array: &Variable,
        offset: i32,
        into: Option<usize>,
        is_store: bool,
    ) -> Diagnostic {
        let Variable { name, length, span, .. } = array;
        let access = if is_store { "store" } else { "load" };
        let side = if offset < 0 { "before the start" } else { "past the end" };
        let landing = into.map_or("the rest of the stack".into(), |index| {
            format!("`{}`", self.chart.variables[index].name)
        });
        let size =
            format!("`{name}` has {}, and the {access} reaches byte {offset}", bytes(*length));
        Diagnostic::warning(format!("this {access} goes {side} of `{name}`, into {landing}"))
            .with_note(size, self.chart.sources.place(*span))
            .with_tip("test the index before the access, or make more room".to_string())
    }

    fn changed(&self, kind: Kind, change: Change, used_at: Option<u32>) -> Diagnostic {
        let (register, callee) =
            (self.register(change.register), self.procedure(Some(change.callee)));
        if kind == Kind::Clobbered {
            let message = format!("{register} is used after a call to {callee} changed it");
            let warning = self.warning(message, used_at.unwrap_or(change.called_at));
            let warning = self.note(warning, "it got its value here", change.set_at);
            let warning = self.note(warning, "then this call was made", Some(change.called_at));
            let tip = match self.has_link() {
                true => {
                    "a call may change any `$t` or `$a` register; keep the value in an `$s` register, or on the stack"
                }
                false => {
                    "PUSH the register before the call and POP it after, or name it after USES in the procedure"
                }
            };
            return self
                .note(warning, "and this line changed it", Some(change.changed_at))
                .with_tip(tip.to_string());
        }
        let message = format!("{callee} returns without restoring {register}");
        let warning = self.warning(message, change.returned_at);
        let warning = self.note(warning, "it was saved here", change.saved_at);
        let warning = self.note(warning, "it was changed here", Some(change.changed_at));
        let tip = match change.saved_at {
            Some(_) => {
                "restore it from the place where it was saved, on every way out of the procedure"
            }
            None => {
                "save it on the stack as the procedure starts, and restore it before each return"
            }
        };
        self.note(warning, "the caller uses it here", used_at).with_tip(tip.to_string())
    }

    fn unbalanced(&self, imbalance: Imbalance) -> Diagnostic {
        let Imbalance { procedure, excess, taken_at, given_at, returned_at } = imbalance;
        let (name, amount) = (self.procedure(procedure), bytes(excess.unsigned_abs()));
        let message = match excess {
            ..0 => format!("{name} returns with {amount} left on the stack"),
            _ => format!("{name} gives back {amount} more of the stack than it took"),
        };
        let warning =
            self.note(self.warning(message, returned_at), "the stack is taken here", taken_at);
        let given_at = given_at.filter(|&at| !self.is_same_line(at, returned_at));
        let tip = match self.has_link() {
            true => {
                "every way out of a procedure must add to `$sp` just what the procedure took from it"
            }
            false => "every way out of a procedure needs one POP for each PUSH",
        };
        self.note(warning, "the last of it is given back here", given_at).with_tip(tip.to_string())
    }

    fn lost_return(&self, procedure: Option<u32>, cause: u32, is_call: bool) -> Diagnostic {
        let (note, tip) = match (is_call, self.has_link()) {
            (true, _) => (
                "this call put its own return address in `$ra`",
                "a procedure that calls another must save `$ra` on the stack first, and load it before `jr $ra`",
            ),
            (false, true) => (
                "`$ra` got the wrong value here",
                "load `$ra` from the same place where it was saved",
            ),
            (false, false) => {
                ("this line wrote over it", "check the index of each write to a local array")
            }
        };
        let message = format!("{} has lost its return address", self.procedure(procedure));
        self.note(Diagnostic::warning(message), note, Some(cause)).with_tip(tip.to_string())
    }

    fn warning(&self, message: String, at: u32) -> Diagnostic {
        Diagnostic::warning(message).at(self.chart.place(at))
    }

    fn note(&self, warning: Diagnostic, message: &str, at: Option<u32>) -> Diagnostic {
        match at.and_then(|at| self.chart.place(at)) {
            Some(place) => warning.with_note(message, place),
            None => warning,
        }
    }

    fn is_same_line(&self, one: u32, other: u32) -> bool {
        let span = |at| self.chart.code_at(at).map(|code| code.span);
        span(one) == span(other)
    }

    fn register(&self, index: usize) -> String {
        format!("`{}`", self.names.get(index).unwrap_or(&"?"))
    }

    fn procedure(&self, start: Option<u32>) -> String {
        match start
            .or(self.chart.host_call.map(|call| call.callee))
            .map(|start| self.chart.label_at(start))
        {
            Some(Some(name)) => format!("`{name}`"),
            Some(None) => "the procedure".into(),
            None => "the main program".into(),
        }
    }

    /// Whether the processor is MIPS, which the tips speak of in other terms.
    fn has_link(&self) -> bool {
        self.chart.register_with(Role::Link).is_some()
    }
}

fn bytes(count: u32) -> String {
    if count == 1 { "1 byte".into() } else { format!("{count} bytes") }
}
