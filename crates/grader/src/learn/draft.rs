//! Makes a model of what the first experiments have found, and proves it.

use super::games::{Games, Record};
use super::{Lesson, Obstacle, proof, start};
use crate::board::{Content, Grid};
use crate::dialogue::{Brief, Prompts, Role};
use crate::model::{Eyes, Model, Opponent, Start};
use crate::moves::Encoder;
use crate::play::Table;
use crate::run::{Exchange, Sessions};
use inarow_engine::{Move, Rules};
use std::collections::BTreeSet;

pub(crate) type Outcome = Result<Lesson, Obstacle>;

/// A way to type moves and to see them. The readers know at least one token.
pub(super) struct Draft<'a> {
    pub(super) rules: Rules,
    pub(super) encoder: Encoder,
    pub(super) eyes: Eyes,
    /// The experiments saw too little to choose the best answers, so those serve only to see how the game starts.
    pub(super) prompts: &'a Prompts,
    /// What follows some first moves.
    pub(super) firsts: Vec<(Move, &'a Exchange)>,
    /// A few short games.
    pub(super) records: Vec<Record>,
}

impl Draft<'_> {
    /// `measure` corrects the size of the board, once the model can play.
    pub(super) fn prove(
        self,
        brief: Brief,
        path: &Exchange,
        measure: impl Fn(Model, &Start) -> Result<Model, Obstacle>,
    ) -> Outcome {
        let Self { rules, encoder, mut eyes, prompts, firsts, mut records } = self;
        let before = start::filled_before(&eyes, path, firsts.iter().map(|&(_, first)| first));
        let replies = firsts.iter().filter(|&&(chosen, exchange)| {
            let expected = before.with(before.target(rules, chosen), Content::Unknown);
            let has_reply =
                |seen: Grid| seen.includes(&expected) && seen.reply(&expected).is_some();
            eyes.closest(exchange, &expected).is_some_and(has_reply)
        });
        let has_computer = 2 * replies.count() > firsts.len();
        records.extend(firsts.iter().map(|&(chosen, it)| vec![(chosen.into(), it.clone())]));
        let games = Games { rules, records: &records, first: 0, start: before };
        let agreed = |reader| games.calibrate(reader, Some(has_computer)).agreed;
        let [shown, stored] = [eyes.display.as_mut().map(agreed), eyes.store.as_mut().map(agreed)];
        if stored.is_some() && stored < shown {
            return Err(Obstacle::Unreadable);
        }
        let opponent = if has_computer { Opponent::Computer(None) } else { Opponent::Person };
        let rough = Model { rules, encoder, prompts: prompts.clone(), eyes, opponent };
        let start = start::start_at(brief.runner, &rough, path).ok_or(Obstacle::Unreadable)?;
        let mut model = Model { prompts: prompts.endings().with(path.end(), Role::Move), ..rough };
        proof::prove(brief, &mut model, &start);
        if has_computer {
            let table = Table { runner: brief.runner, model: &model, start: &start };
            model.opponent = Opponent::Computer(proof::steering(table));
        }
        let mut model = measure(model, &start)?;
        let proof = proof::prove_with_best_answers(brief, &mut model, &start);
        let lesson = Lesson { model, start, proof, may_miss_modes: false };
        Some(lesson).filter(|it| is_credible(it, brief.rules, &records)).ok_or(Obstacle::Unreadable)
    }
}

/// Whether what went wrong in the proof is likelier the program's fault than the model's. The further a model is from
/// what was `asked`, and the less there is to bear it out, the less may go wrong.
fn is_credible(lesson: &Lesson, asked: Rules, records: &[Record]) -> bool {
    let Lesson { model, start, proof, .. } = lesson;
    let is_other_size = model.rules != asked;
    // A move that was made on the way here may hide its column, or have done harm.
    let is_under_way = start.path.iter().rev().skip(1).any(|at| model.prompts.is_move(at));
    // Where keys or answers had to be guessed, a wrong guess looks just like a broken game.
    let has_guesses = model.encoder.is_cursor()
        || model.encoder.is_spelled()
        || model.prompts.answers().next().is_some();
    let is_unusual = is_other_size || is_under_way || model.has_computer();
    let is_narrow = is_under_way && start.moves.is_empty() && model.rules.width() < asked.width();
    let is_part = is_narrow || model.rules.height() < asked.line().min(asked.height());
    // Dice that are rolled between moves may be those of a computer that was not seen.
    let mut sessions = records.iter().flatten().flat_map(|(_, exchange)| exchange);
    let has_dice = sessions.any(|it| it.rolls > start.session().rolls);
    let may_miss_replies = match model.has_computer() {
        true => is_under_way && proof.surprises > 0,
        false => has_dice && proof.misread > 0,
    };
    let may_type_wrongly = has_guesses && proof.is_often_misread();
    // With enough guesses a count of moves or a stack passes for a small board, but no line ever ends a game on it.
    let may_be_chance = (has_guesses || model.eyes.display.is_none()) && !proof.has_win;
    if proof.predicted == 0
        || is_part
        || may_type_wrongly
        || may_miss_replies
        || (is_other_size && (proof.is_weak() || may_be_chance))
    {
        return false;
    }
    let Some(display) = &model.eyes.display else {
        return if is_unusual { proof.surprises == 0 } else { proof.misread == 0 };
    };
    let boards = Vec::from_iter(records.iter().flatten().filter_map(|(_, it)| display.latest(it)));
    if boards.iter().any(|board| display.is_garbled(board)) {
        return false;
    }
    // Any three marks in a picture lie in some sort of row, and a second look of an empty cell may be a token that
    // nobody typed. Only games can bear those out.
    let is_evident = display.is_text() && display.looks(Content::Empty) == 1;
    let is_plain_to_read = !display.has_spare_looks()
        && (is_evident || !proof.is_often_wrong())
        && BTreeSet::from_iter(boards.iter().filter_map(|board| display.margin(board))).len() <= 1
        && (!is_other_size || model.eyes.store.is_some());
    !(is_unusual && proof.is_often_wrong()) && (proof.misread == 0 || is_plain_to_read)
}

/// Whether no other draft could do better.
pub(super) fn is_final(outcome: &Outcome) -> bool {
    outcome.as_ref().map_or_else(|&it| it == Obstacle::TooBig, |lesson| lesson.proof.is_clean())
}

/// The earlier outcome, unless the later predicts clearly more.
pub(super) fn better(earlier: Option<Outcome>, later: Outcome) -> Option<Outcome> {
    let merit = |outcome: &Outcome| {
        let proof = outcome.as_ref().ok()?.proof;
        Some(proof.predicted * 10 / (proof.predicted + 4 * proof.surprises + 1))
    };
    earlier.filter(|earlier| merit(earlier) >= merit(&later)).or(Some(later))
}
