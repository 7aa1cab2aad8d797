//! Finds what the missed wins have in common and the noticed ones do not.

use super::words::{line_name, list, mover};
use crate::checks::win_check;
use crate::model::Model;
use crate::play::{Reply, Trace};
use crate::{CheckId, MissedLine};
use inarow_engine::{Cell, Direction, Line, Player, Rules};
use rustc_hash::FxHashSet;
use std::collections::{BTreeMap, BTreeSet};

/// A win by a single line.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct Win {
    line: Line,
    last: Cell,
    player: Player,
    is_missed: bool,
}

impl Win {
    fn of(trace: &Trace) -> Option<Self> {
        let ((last, player), lines) = (trace.last?, trace.lines());
        let &[line] = lines.as_slice() else { return None };
        let is_missed = trace.asks();
        // A full board ends a game whether or not its line is noticed, and so may a computer's next move.
        let is_noticed = trace.is_over() && !trace.is_full() && trace.reply != Reply::AfterEnd;
        (is_missed || is_noticed).then_some(Self { line, last, player, is_missed })
    }
}

/// Something that a win may be, in words that follow "are missed".
struct Trait {
    words: String,
    holds: Box<dyn Fn(&Win) -> bool>,
}

fn a_trait(words: impl Into<String>, holds: impl Fn(&Win) -> bool + 'static) -> Trait {
    Trait { words: words.into(), holds: Box::new(holds) }
}

fn wins(traces: &[Trace]) -> FxHashSet<Win> {
    traces.iter().filter(|trace| trace.illegal().is_none()).filter_map(Win::of).collect()
}

pub(super) fn describe(model: &Model, check: CheckId, traces: &[Trace]) -> String {
    let wins = wins(traces);
    let mut suspects: Vec<&Win> =
        wins.iter().filter(|win| win_check(win.line.direction) == check).collect();
    // A longer line holds several of the usual length, so it blurs the pattern unless it is the pattern.
    let is_usual = |win: &&Win| win.line.length == model.rules.line();
    if suspects.iter().any(|win| win.is_missed && is_usual(win)) {
        suspects.retain(is_usual);
    }
    let missed: Vec<&Win> = suspects.iter().copied().filter(|win| win.is_missed).collect();
    let Some(direction) = missed.first().map(|win| win.line.direction) else {
        return "A move that completes two lines at once does not end the game.".into();
    };
    let is_one_way = missed.iter().all(|win| win.line.direction == direction);
    suspects.retain(|win| !is_one_way || win.line.direction == direction);
    let subject = if is_one_way { line_name(direction) } else { "diagonal" };
    let mut shared = traits(model, &missed);
    shared.retain(|one| missed.iter().all(|win| (one.holds)(win)));
    // Take the trait that clears the most noticed wins, and again, while that helps.
    let mut clauses = Vec::new();
    let noticed = |suspects: &[&Win], holds: &dyn Fn(&Win) -> bool| {
        suspects.iter().filter(|win| !win.is_missed && holds(win)).count()
    };
    while let Some(best) = shared.iter().min_by_key(|one| noticed(&suspects, &one.holds)) {
        if noticed(&suspects, &best.holds) == noticed(&suspects, &|_| true) || clauses.len() == 3 {
            break;
        }
        suspects.retain(|win| (best.holds)(win));
        clauses.push(best.words.clone());
    }
    let is_exact = noticed(&suspects, &|_| true) == 0;
    let verb = match (is_exact, clauses.is_empty()) {
        (true, true) => "are never noticed".into(),
        (true, false) => format!("are missed {}", list(&clauses, "and")),
        (false, true) => "are sometimes missed".into(),
        (false, false) => format!("are sometimes missed {}", list(&clauses, "and")),
    };
    format!("{}{}s {verb}: the game goes on.", subject[..1].to_uppercase(), &subject[1..])
}

/// The plainest first, since a tie goes to the first.
fn traits(model: &Model, missed: &[&Win]) -> Vec<Trait> {
    let rules: Rules = model.rules;
    let (right, top) = (rules.width() - 1, rules.height() - 1);
    let touches =
        |edge: fn(Cell) -> u8, at: u8| move |win: &Win| win.line.cells().any(|it| edge(it) == at);
    let (column, row) = (|cell: Cell| cell.column, |cell: Cell| cell.row);
    let is_end = |win: &Win| win.last == win.line.start || win.last == win.line.end();
    let is_vertical = missed.iter().all(|win| win.line.direction == Direction::Vertical);
    let [start, end] = if is_vertical { ["bottom", "top"] } else { ["left end", "right end"] };
    let mut traits = vec![
        a_trait("when the last token is in the middle", move |win| !is_end(win)),
        a_trait(format!("when the last token is at the {start}"), |win| win.last == win.line.start),
        a_trait(format!("when the last token is at the {end}"), |win| win.last == win.line.end()),
        a_trait("when the last token is at either end", is_end),
        a_trait(format!("unless the last token is at the {start}"), |win| {
            win.last != win.line.start
        }),
        a_trait(format!("unless the last token is at the {end}"), |win| win.last != win.line.end()),
        a_trait("when they touch the left edge", touches(column, 0)),
        a_trait("when they touch the right edge", touches(column, right)),
        a_trait("when they reach the top row", touches(row, top)),
        a_trait("when they touch the bottom row", touches(row, 0)),
        a_trait("unless they touch the bottom row", move |win| !touches(row, 0)(win)),
        a_trait(format!("when they are longer than {}", rules.line()), move |win| {
            win.line.length > rules.line()
        }),
    ];
    let for_player = |who| a_trait(format!("for {}", mover(who)), move |win| win.player == who);
    traits.extend(Player::BOTH.map(for_player));
    traits.extend((1..rules.line() - 1).map(|place| {
        let words = format!("when the last token is number {} from the left", place + 1);
        a_trait(words, move |win| win.last.column == win.line.start.column + place)
    }));
    let names = model.move_names();
    let name = |column: u8| match rules.has_gravity() {
        true => names[usize::from(column)].clone(),
        false => format!("{} from the left", column + 1),
    };
    let row_name = |row: u8| (row + 1).to_string();
    let lead = if is_vertical { "in column" } else { "when they start in column" };
    traits.extend(among(missed, |win| win.line.start.column, name, |set| format!("{lead} {set}")));
    let in_column = |set| format!("when the last token is in column {set}");
    traits.extend(among(missed, |win| win.last.column, name, in_column));
    let lowest_row = |win: &Win| win.line.start.row.min(win.line.end().row);
    traits.extend(among(missed, lowest_row, row_name, |set| {
        format!("when their lowest token is in row {set} from the bottom")
    }));
    traits
}

/// The trait of having one of the few values that the missed wins have.
fn among(
    missed: &[&Win],
    value: fn(&Win) -> u8,
    name: impl Fn(u8) -> String,
    words: impl Fn(String) -> String,
) -> Option<Trait> {
    let values: BTreeSet<u8> = missed.iter().map(|win| value(win)).collect();
    let names: Vec<String> = values.iter().map(|&value| name(value)).collect();
    (values.len() <= 4)
        .then(|| a_trait(words(list(&names, "or")), move |win| values.contains(&value(win))))
}

pub(crate) fn missed_lines(traces: &[Trace], check: CheckId) -> Vec<MissedLine> {
    let mut lines: BTreeMap<Vec<[u8; 2]>, (bool, bool)> = BTreeMap::new();
    for win in wins(traces).iter().filter(|win| win_check(win.line.direction) == check) {
        let cells = win.line.cells().map(|cell| [cell.column, cell.row]).collect();
        let (ever, always) = lines.entry(cells).or_insert((false, true));
        (*ever, *always) = (*ever || win.is_missed, *always && win.is_missed);
    }
    let missed = lines.into_iter().filter(|&(_, (ever, _))| ever);
    missed.map(|(cells, (_, always))| MissedLine { cells, always }).collect()
}
