//! Which finding explains which, so that one fault costs once and hides no other.

use crate::checks::{Effect, Fault, Finding, Input, Judge, is_last_cell_win};
use crate::moves::Outside;
use crate::play::{Illegal, Reply, Trace};
use inarow_engine::{Line, Outcome, Player};
use rustc_hash::FxHashSet;

/// Where the cause must be found.
#[derive(Clone, Copy)]
enum Scope {
    SameTrace,
    /// In any game of legal moves.
    Anywhere,
    /// In any such game that does not have the right board in memory, so that the fault is not just in the drawing.
    InMemory,
    /// In a game that was won by this trace's lines alone, with room to spare.
    SameLines,
}

/// The table: the causes that would bring about a fault all by themselves.
fn causes(fault: Fault, trace: &Trace) -> Vec<(Fault, Scope)> {
    use Fault::*;
    use Scope::*;
    let lines = trace.lines();
    let missed = |scope| lines.iter().map(move |line| (Missed(line.direction), scope));
    let may_be_in_full = trace.reply == Reply::Unseen && trace.has_full_column();
    let is_below =
        matches!(trace.illegal(), Some((Illegal::Range(Outside { offset: ..0, .. }), _)));
    match fault {
        // A program that misses a line sees a full board and no winner. Whether it misses one may depend on the cells
        // round it, so any miss in that direction will do, unless most wins in the last cell are called draws.
        WinCalledDraw => missed(SameLines).chain(missed(Anywhere)).collect(),
        Missed(_) if trace.is_full() => missed(SameLines).chain([(NoDraw, Anywhere)]).collect(),
        // Two lines at once tell nothing new if each is missed by itself.
        Missed(_) if lines.len() > 1 => missed(SameLines).collect(),
        // A false win can come in the last cell too.
        DrawCalledWin => vec![(FalseWin, Anywhere)],
        // The other player may get a false win as a true one is made, or a line by a token in the wrong place.
        WrongWinner => vec![(FalseWin, Anywhere), (Misplaced, Anywhere)],
        SilentDraw => vec![(SilentWin, Anywhere)],
        // A token that went into a full column may have made a line out of sight.
        NoFinalBoard | FalseWin | EarlyDraw if may_be_in_full => {
            vec![(ReplyIntoFull, Anywhere), (NotShown, Anywhere), (Misplaced, Anywhere)]
        }
        // Or it may have been painted over the top one.
        Misplaced if may_be_in_full => vec![(ReplyIntoFull, Anywhere)],
        NoFinalBoard => vec![(NotShown, Anywhere), (Misplaced, Anywhere)],
        // A board whose top rows cannot be played is full early.
        EarlyDraw => vec![(Misplaced, InMemory)],
        // A token that is not where it should be may be on a line that the engine does not have.
        FalseWin if trace.has_stray_token() => vec![(Misplaced, Anywhere)],
        FalseWin | NoDraw | Missed(_) => vec![(Misplaced, SameTrace), (Stalls, SameTrace)],
        NoReply | ReplyIntoFull | OutOfTurn => vec![(Misplaced, SameTrace)],
        // A routine that reads no sign makes of "-1" what it makes of a word.
        NotRefused(Input::Range, effect) if is_below => {
            vec![(NotRefused(Input::Text, effect), Anywhere)]
        }
        Crash | Misplaced | NotShown | Stalls | SilentWin | NamesSwapped | TwoResults
        | FinalBoardWiped | NotRefused(..) | SilentRefusal | Doubt(_) => Vec::new(),
    }
}

/// Whether a fault that two people meet in their first game would account for `fault` in another game or mode.
pub(crate) fn may_bring_about(known: Fault, fault: Fault) -> bool {
    use Fault::*;
    known.check() == fault.check()
        || matches!(
            (known, fault),
            (Missed(_), WinCalledDraw)
                | (FalseWin, DrawCalledWin | WrongWinner | EarlyDraw)
                | (EarlyDraw, FalseWin)
                | (NotShown | Misplaced, NoFinalBoard | NoReply | ReplyIntoFull)
                | (Misplaced, OutOfTurn | NotRefused(Input::Full, Effect::ChangesBoard))
                | (OutOfTurn | NotRefused(Input::Full, _), NoReply | ReplyIntoFull | Misplaced)
        )
}

/// The findings that no other explains.
pub(crate) fn unexplained(findings: &[Finding], traces: &[Trace], judge: &Judge) -> Vec<Finding> {
    let anywhere: FxHashSet<Fault> = findings.iter().map(|finding| finding.fault).collect();
    let in_trace: FxHashSet<(Fault, usize)> =
        findings.iter().map(|finding| (finding.fault, finding.trace)).collect();
    let is_in_memory = |it: &&Finding| !traces[it.trace].is_right(traces[it.trace].stored);
    let in_memory = FxHashSet::from_iter(findings.iter().filter(is_in_memory).map(|it| it.fault));
    let is_missed = missed_lines(findings, traces);
    // A fault of every win or every draw is no chance effect of another.
    let ended = traces.iter().filter(|it| it.is_over() && it.illegal().is_none());
    let ends = ended.clone().filter_map(Trace::outcome);
    let draws = ends.clone().filter(|&end| end == Outcome::Draw).count();
    let count = |fault: Fault| findings.iter().filter(|finding| finding.fault == fault).count();
    let is_mostly_misnamed = |player| {
        let win = Outcome::Win(player);
        let misnamed = findings
            .iter()
            .filter(|it| it.fault == Fault::WrongWinner && traces[it.trace].outcome() == Some(win));
        2 * misnamed.count() > ends.clone().filter(|&end| end == win).count().max(4)
    };
    let last_cell_wins = ended.filter(|it| is_last_cell_win(it));
    let universal = [
        (Fault::WinCalledDraw, 2 * count(Fault::WinCalledDraw) > last_cell_wins.count()),
        (Fault::WrongWinner, Player::BOTH.into_iter().any(is_mostly_misnamed)),
        (Fault::DrawCalledWin, count(Fault::DrawCalledWin) == draws && draws > 2),
    ];
    let is_explained = |finding: &Finding| {
        let trace = &traces[finding.trace];
        let holds = |&(cause, scope): &(Fault, Scope)| match scope {
            Scope::SameTrace => in_trace.contains(&(cause, finding.trace)),
            Scope::Anywhere => {
                anywhere.contains(&cause) && !universal.contains(&(finding.fault, true))
            }
            Scope::InMemory => in_memory.contains(&cause),
            Scope::SameLines => trace.lines().iter().all(&is_missed),
        };
        causes(finding.fault, trace).iter().any(holds)
    };
    // What goes wrong after illegal input is that input's doing only if it does not also happen without it.
    let happens_anyway = |finding: &Finding| {
        let trace = &traces[finding.trace];
        let is_later = matches!(finding.fault, Fault::NotRefused(..))
            && trace.illegal().is_some_and(|(_, later)| later > 0);
        let is_known =
            |fault| anywhere.contains(&fault) || is_explained(&Finding { fault, ..*finding });
        let faults = if is_later { judge.faults_of_move(trace) } else { Vec::new() };
        !faults.is_empty() && faults.into_iter().all(is_known)
    };
    // An input that is taken as a move is not a refusal, with or without a message, and it counts towards a draw.
    let caused = findings.iter().filter(|finding| !happens_anyway(finding));
    let taken = FxHashSet::from_iter(caused.filter_map(|it| match it.fault {
        Fault::NotRefused(input, effect) if effect != Effect::Lingers => Some(input),
        _ => None,
    }));
    let is_no_refusal = |finding: &Finding| {
        let input = traces[finding.trace].illegal().map(|(illegal, _)| Input::of(illegal));
        matches!(finding.fault, Fault::SilentRefusal | Fault::EarlyDraw)
            && input.is_some_and(|input| taken.contains(&input))
    };
    let is_own = |it: &&Finding| !is_explained(it) && !happens_anyway(it) && !is_no_refusal(it);
    findings.iter().filter(is_own).copied().collect()
}

/// Tells whether a line is missed when it is the only one, and the board has room.
fn missed_lines(findings: &[Finding], traces: &[Trace]) -> impl Fn(&Line) -> bool {
    let sole_line =
        |trace: &Trace| Some(trace.lines()).filter(|it| !trace.is_full() && it.len() == 1)?.pop();
    let misses = findings.iter().filter(|finding| matches!(finding.fault, Fault::Missed(_)));
    let missed =
        FxHashSet::from_iter(misses.filter_map(|finding| sole_line(&traces[finding.trace])));
    let ended = traces.iter().filter(|trace| !missed.is_empty() && trace.is_over());
    let noticed = FxHashSet::from_iter(ended.filter_map(sole_line));
    move |line| {
        let holds = |part: &Line| line.contains(part.start) && line.contains(part.end());
        let mut alike = missed.iter().filter(|other| other.direction == line.direction);
        // A line that no other game came to is taken to be like the missed ones of its direction.
        alike.any(|other| holds(other) || !noticed.contains(line))
    }
}
