//! Which finding explains which, so that one fault costs once and hides no other.

use crate::checks::{Effect, Fault, Finding, Input, Judge};
use crate::moves::Outside;
use crate::play::{Illegal, Reply, Trace};
use inarow_engine::{Line, Outcome};
use rustc_hash::FxHashSet;

/// Where the cause must be found.
#[derive(Clone, Copy)]
enum Scope {
    SameTrace,
    /// In any game of legal moves.
    Anywhere,
    /// In a game that was won by this trace's lines alone, with room to spare.
    SameLines,
}

/// The table: the causes that would bring about a fault all by themselves.
fn causes(fault: Fault, trace: &Trace) -> Vec<(Fault, Scope)> {
    use Fault::*;
    use Scope::*;
    let lines = trace.position.winning_lines();
    let missed = |scope| lines.iter().map(move |line| (Missed(line.direction), scope));
    let is_full = trace.position.plies() == trace.position.rules().cells();
    match fault {
        // A program that misses a line sees a full board and no winner.
        WinCalledDraw => missed(SameLines).collect(),
        Missed(_) if is_full => missed(SameLines).chain([(NoDraw, Anywhere)]).collect(),
        // Two lines at once tell nothing new if each is missed by itself.
        Missed(_) if lines.len() > 1 => missed(SameLines).collect(),
        // A false win can come in the last cell too, or for the other player as a true one is made.
        DrawCalledWin | WrongWinner => vec![(FalseWin, Anywhere)],
        SilentDraw => vec![(SilentWin, Anywhere)],
        // A token that went into a full column may have made a line out of sight.
        NoFinalBoard | FalseWin | EarlyDraw
            if trace.reply == Reply::Unseen && trace.has_full_column() =>
        {
            vec![(ReplyIntoFull, Anywhere), (NotShown, Anywhere), (Misplaced, Anywhere)]
        }
        // Or it may have been painted over the top one.
        Misplaced if trace.reply == Reply::Unseen && trace.has_full_column() => {
            vec![(ReplyIntoFull, Anywhere)]
        }
        NoFinalBoard => vec![(NotShown, Anywhere), (Misplaced, Anywhere)],
        // A token that is not where it should be may be on a line that the engine does not have.
        // A board whose top rows cannot be played is full early.
        EarlyDraw => vec![(Misplaced, Anywhere)],
        FalseWin | NoDraw | Missed(_) => {
            vec![(Misplaced, SameTrace), (Stalls, SameTrace)]
        }
        NoReply | ReplyIntoFull | OutOfTurn => vec![(Misplaced, SameTrace)],
        // A routine that reads no sign makes of "-1" what it makes of a word.
        NotRefused(Input::Range, effect)
            if matches!(
                trace.illegal(),
                Some((Illegal::Range(Outside { offset: ..0, .. }), _))
            ) =>
        {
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
                | (OutOfTurn | NotRefused(Input::Full, _), NoReply | ReplyIntoFull | Misplaced)
        )
}

/// The findings that no other explains.
pub(crate) fn unexplained(findings: &[Finding], traces: &[Trace], judge: &Judge) -> Vec<Finding> {
    let anywhere: FxHashSet<Fault> = findings.iter().map(|finding| finding.fault).collect();
    let in_trace: FxHashSet<(Fault, usize)> =
        findings.iter().map(|finding| (finding.fault, finding.trace)).collect();
    let sole_line = |finding: &Finding| {
        let position = &traces[finding.trace].position;
        let is_plain_miss = matches!(finding.fault, Fault::Missed(_))
            && position.plies() < position.rules().cells();
        Some(position.winning_lines()).filter(|lines| is_plain_miss && lines.len() == 1)?.pop()
    };
    let missed_alone: FxHashSet<Line> = findings.iter().filter_map(sole_line).collect();
    let overlaps = |one: &Line, other: &Line| {
        one.direction == other.direction && (one.contains(other.start) && one.contains(other.end()))
    };
    // A fault of every win or every draw is no chance effect of another.
    let ended = |is_win: bool| {
        traces
            .iter()
            .filter(|trace| {
                trace.is_over()
                    && trace.position.outcome().is_some_and(|end| (end != Outcome::Draw) == is_win)
            })
            .count()
    };
    let count = |fault: Fault| findings.iter().filter(|finding| finding.fault == fault).count();
    let universal = [
        (Fault::WrongWinner, 4 * count(Fault::WrongWinner) > ended(true)),
        (Fault::DrawCalledWin, count(Fault::DrawCalledWin) == ended(false) && ended(false) > 2),
    ];
    let is_universal = |fault: Fault| universal.contains(&(fault, true));
    let is_noticed =
        |trace: &&Trace| trace.is_over() && trace.position.plies() < trace.position.rules().cells();
    let noticed: FxHashSet<Line> = if missed_alone.is_empty() {
        FxHashSet::default()
    } else {
        traces
            .iter()
            .filter(is_noticed)
            .map(|trace| trace.position.winning_lines())
            .filter(|lines| lines.len() == 1)
            .flatten()
            .collect()
    };
    // A line that no other game came to is taken to be like the missed ones of its direction.
    let is_missed = |line: &Line| {
        missed_alone.iter().any(|missed| {
            overlaps(line, missed)
                || (missed.direction == line.direction && !noticed.contains(line))
        })
    };
    let is_explained = |finding: &Finding| {
        let trace = &traces[finding.trace];
        let holds = |&(cause, scope): &(Fault, Scope)| match scope {
            Scope::SameTrace => in_trace.contains(&(cause, finding.trace)),
            Scope::Anywhere => anywhere.contains(&cause) && !is_universal(finding.fault),
            Scope::SameLines => trace.position.winning_lines().iter().all(is_missed),
        };
        causes(finding.fault, trace).iter().any(holds)
    };
    // What goes wrong after illegal input is that input's doing only if it does not also happen without it.
    let happens_anyway = |finding: &Finding| {
        let trace = &traces[finding.trace];
        let is_later = matches!(finding.fault, Fault::NotRefused(..))
            && trace.illegal().is_some_and(|(_, later)| later > 0);
        is_later && judge.faults_of_move(trace).iter().all(|fault| anywhere.contains(fault))
    };
    // An input that is taken as a move is not a refusal, with or without a message.
    let taken: FxHashSet<Illegal> = (findings.iter())
        .filter(|finding| {
            matches!(finding.fault, Fault::NotRefused(_, effect) if effect != Effect::Lingers)
                && !happens_anyway(finding)
        })
        .filter_map(|finding| Some(traces[finding.trace].illegal()?.0))
        .collect();
    let is_no_refusal = |finding: &Finding| {
        let illegal = traces[finding.trace].illegal().map(|(illegal, _)| illegal);
        finding.fault == Fault::SilentRefusal
            && illegal.is_some_and(|illegal| {
                taken.iter().any(|&other| Input::of(other) == Input::of(illegal))
            })
    };
    let is_own = |finding: &&Finding| {
        !is_explained(finding) && !happens_anyway(finding) && !is_no_refusal(finding)
    };
    findings.iter().filter(is_own).copied().collect()
}
