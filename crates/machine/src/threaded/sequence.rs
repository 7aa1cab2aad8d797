//! Handlers that run several instructions for the price of one dispatch.

use super::{Code, Op, Processor, Stop, decline, jump};
use crate::Output;

/// Where the code goes after an action.
pub enum Flow {
    Next,
    /// To the op with this index.
    Jump(u32),
}

/// What one kind of instruction does.
pub trait Action<P: Processor> {
    /// Gives nothing if it cannot finish, and has then done nothing that a second try would not do too.
    ///
    /// The first try `IS_QUICK`: it handles only the usual case and calls nothing, so it needs no stack frame. If the
    /// second try fails as well, the instruction is left to the plain way.
    fn perform<const IS_QUICK: bool>(
        cpu: &mut P,
        op: &Op<P>,
        code: &Code<P>,
        output: &mut Output,
    ) -> Option<Flow>;
}

/// A list of actions as a type: `(First, (Second, ()))`.
pub trait Sequence<P: Processor> {
    const LENGTH: usize;

    /// `ops` must be longer than the sequence.
    fn run(cpu: &mut P, ops: &[Op<P>], code: &Code<P>, output: &mut Output) -> Stop;
}

impl<P: Processor> Sequence<P> for () {
    const LENGTH: usize = 0;

    #[inline(always)]
    fn run(cpu: &mut P, ops: &[Op<P>], code: &Code<P>, output: &mut Output) -> Stop {
        (ops[0].handler)(cpu, ops, code, output)
    }
}

impl<P: Processor, First: Action<P>, Rest: Sequence<P>> Sequence<P> for (First, Rest) {
    const LENGTH: usize = 1 + Rest::LENGTH;

    #[inline(always)]
    fn run(cpu: &mut P, ops: &[Op<P>], code: &Code<P>, output: &mut Output) -> Stop {
        match First::perform::<true>(cpu, &ops[0], code, output) {
            Some(Flow::Next) => Rest::run(cpu, &ops[1..], code, output),
            Some(Flow::Jump(target)) => jump(cpu, target as usize, ops.len() - 1, code, output),
            None => retry::<P, First>(cpu, ops, code, output),
        }
    }
}

/// The [`Handler`](super::Handler) of a sequence.
pub fn handle<P: Processor, S: Sequence<P>>(
    cpu: &mut P,
    ops: &[Op<P>],
    code: &Code<P>,
    output: &mut Output,
) -> Stop {
    if ops.len() > S::LENGTH {
        S::run(cpu, ops, code, output)
    } else {
        decline(cpu, ops, code, output)
    }
}

/// All the sequences with an action share its second try, which keeps each of them small.
#[cold]
#[inline(never)]
fn retry<P: Processor, A: Action<P>>(
    cpu: &mut P,
    ops: &[Op<P>],
    code: &Code<P>,
    output: &mut Output,
) -> Stop {
    let [op, next, ..] = ops else { return decline(cpu, ops, code, output) };
    match A::perform::<false>(cpu, op, code, output) {
        Some(Flow::Next) => (next.handler)(cpu, &ops[1..], code, output),
        Some(Flow::Jump(target)) => jump(cpu, target as usize, ops.len() - 1, code, output),
        None => decline(cpu, ops, code, output),
    }
}

/// The handler for the start of a list of kinds, if the first is among the first actions given, and so on.
///
/// Each action has a constant `KIND`. Every combination is compiled on its own, so the lists hold only what is common.
#[macro_export]
macro_rules! sequence_among {
    ($kinds:ident: $($list:tt)*) => { $crate::sequence_among!(@choose $kinds (0) [] ($($list)*)) };
    (@choose $kinds:ident $at:tt [$($chosen:ident)*] ()) => {
        Some($crate::threaded::handle::<_, $crate::sequence_among!(@type $($chosen)*)> as $crate::threaded::Handler<_>)
    };
    (@choose $kinds:ident $at:tt $chosen:tt ($list:tt $($lists:tt)*)) => {
        $crate::sequence_among!(@match $kinds $at $chosen $list ($($lists)*))
    };
    (@match $kinds:ident $at:tt $chosen:tt [$($action:ident)*] $lists:tt) => {
        match $kinds.get $at.copied().flatten() {
            $(Some($action::KIND) => $crate::sequence_among!(@add $kinds $at $chosen $action $lists),)*
            _ => None,
        }
    };
    (@add $kinds:ident ($($at:tt)*) [$($chosen:ident)*] $action:ident $lists:tt) => {
        $crate::sequence_among!(@choose $kinds ($($at)* + 1) [$($chosen)* $action] $lists)
    };
    (@type) => { () };
    (@type $first:ident $($rest:ident)*) => { ($first, $crate::sequence_among!(@type $($rest)*)) };
}
