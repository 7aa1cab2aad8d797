//! The choices that are not games: the rules, and for extra credit the statistics and the choice of colours.

use super::map::{Choice, Menu};
use crate::drive::{Answer, Session};
use crate::exam::closing::Meaning;
use crate::exam::humans::Examined;
use crate::exam::replay;
use crate::learn::{Lesson, guesses};
use crate::play::{Game, Role, Turn};
use crate::sight::Patch;
use crate::sight::text::{Line, Word};
use inarow_engine::{Cell, Outcome, Player, Position};

/// A sentence has about this many letters, and a page of rules at least this many in its sentences.
const SENTENCE: usize = 22;
const PROSE: usize = 40;
/// How many of a question's options are tried, and how many questions a choice of colours may take.
const MAX_OPTIONS: usize = 9;
const MAX_QUESTIONS: usize = 8;

/// Whether a page has sentences of its own.
pub(super) fn is_prose(game: &Game<'_>, menu: &Menu<'_>, page: &Choice) -> bool {
    let known: Vec<Line> =
        menu.prompts.iter().flat_map(|prompt| game.sight.lines(&prompt.end)).collect();
    let question = guesses::last_prompt_line(&page.path.end);
    let is_own = |line: &&Line| {
        line.text != question && known.iter().all(|other| other.shape() != line.shape())
    };
    let letters = |line: &Line| {
        line.words.iter().filter(|word| !word.is_sign()).map(|word| word.text.len()).sum::<usize>()
    };
    let lines = game.sight.lines(&page.path.end);
    lines.iter().filter(is_own).map(letters).filter(|&letters| letters >= SENTENCE).sum::<usize>()
        >= PROSE
}

/// What a page says after some known games.
pub(super) enum Statistics {
    /// No page changes.
    Absent,
    Wrong(Session, String),
    Right,
}

/// Plays ten games in one sitting. Also returns the pages that count anything.
pub(super) fn statistics(
    lesson: &Lesson<'_>,
    menu: &Menu<'_>,
    examined: &Examined,
) -> Option<(Statistics, Vec<Answer>)> {
    let game = &lesson.game;
    let (end, [first, second, draws]) = play_series(lesson, examined)?;
    let at_menu = menu.back_from(game, &end.session)?;
    let first_is_player_1 = examined.closings.identity.number(Player::First) != Some(2);
    let (wins, losses) = if first_is_player_1 { (first, second) } else { (second, first) };
    let total = wins + losses + draws;
    let (mut verdict, mut counting) = (Statistics::Absent, Vec::new());
    for page in &menu.pages {
        let later = game.driver.send(&at_menu, &page.answer);
        let earlier = game.sight.lines(&page.path.end);
        let changed: Vec<Line> = game
            .sight
            .lines(&later)
            .into_iter()
            .filter(|line| {
                let alike = || earlier.iter().filter(|old| old.shape() == line.shape());
                alike().next().is_some() && alike().all(|old| figures(old) != figures(line))
            })
            .collect();
        if changed.is_empty() {
            continue;
        }
        counting.push(page.answer.clone());
        let mut numbers: Vec<u32> = changed.iter().flat_map(figures).collect();
        let has_all =
            [wins, losses, draws, total].iter().filter(|&&count| count > 0).all(|count| {
                numbers
                    .iter()
                    .position(|number| number == count)
                    .map(|at| numbers.swap_remove(at))
                    .is_some()
            });
        // The figures can be in any order, but an English label shows which is which.
        let says = |roots: &[&str], count: u32| {
            let mut labelled = changed
                .iter()
                .filter(|line| {
                    line.words
                        .iter()
                        .any(|word| roots.iter().any(|root| word.text.starts_with(root)))
                })
                .peekable();
            count == 0
                || labelled.peek().is_none()
                || labelled.any(|line| line.words.iter().any(|word| word.number() == Some(count)))
        };
        let is_numbered = examined.closings.identity.number(Player::First).is_some();
        if has_all && (!is_numbered || (says(&["win", "won"], wins) && says(&["los"], losses))) {
            verdict = Statistics::Right;
        } else if matches!(verdict, Statistics::Absent) {
            let summary = format!(
                "After {wins} wins, {losses} losses and {draws} draws for player 1, {total} games in all, the page has other figures."
            );
            verdict = Statistics::Wrong(later, summary);
        }
    }
    Some((verdict, counting))
}

fn figures(line: &Line) -> Vec<u32> {
    line.words.iter().filter_map(Word::number).collect()
}

/// The end of the last game, and how many were won by each player of the first game and how many drawn.
fn play_series(lesson: &Lesson<'_>, examined: &Examined) -> Option<(Turn, [u32; 3])> {
    let game = &lesson.game;
    let moves_for = |outcome| {
        let ends_so = |moves: &&Vec<u8>| {
            Position::from_moves(game.rules(), moves)
                .is_ok_and(|end| end.outcome() == Some(outcome))
        };
        examined.clean_games.iter().find(ends_so)
    };
    let wins = Player::BOTH.map(|player| moves_for(Outcome::Win(player)));
    let mut counts = [0; 3];
    let mut end: Option<Turn> = None;
    // Counts of 5, 3 and 2 cannot be mistaken for each other, or for the 1 in "player 1".
    for (slot, wanted) in [5, 3, 2].into_iter().enumerate() {
        for _ in 0..wanted {
            let start = end.as_ref().map_or(Some(game.start.clone()), |end| {
                replay::new_games(lesson, end).into_iter().next()
            })?;
            let play = |moves: &Vec<u8>| game.play_all(&start, moves).map(|played| played.turn);
            let is_for_slot = |turn: &Turn| {
                examined.closings.read(game, turn) == Meaning::Win(Player::BOTH[slot % 2])
            };
            let finished = match slot {
                2 => moves_for(Outcome::Draw).and_then(play),
                _ => wins.iter().flatten().filter_map(|moves| play(moves)).find(is_for_slot),
            };
            end = Some(finished?);
            counts[slot] += 1;
        }
    }
    Some((end?, counts))
}

/// What a choice of colours allows.
pub(super) enum Palette {
    Absent,
    AllowsSame(Session),
    Distinct,
}

/// Tries pairs of answers at `prompt`, and looks at the first two tokens of the game that follows.
pub(super) fn palette(lesson: &Lesson<'_>, menu: &Menu<'_>, prompt: &Session) -> Palette {
    let game = &lesson.game;
    let Some((_, usual)) =
        first_tokens(game, &game.start.session).filter(|(_, [one, other])| one != other)
    else {
        return Palette::Absent;
    };
    let options: Vec<Answer> = guesses::choices(prompt)
        .into_iter()
        .take(if menu.is_menu(prompt) { 1 } else { MAX_OPTIONS })
        .collect();
    let mut palette = Palette::Absent;
    for (first, second) in
        options.iter().flat_map(|first| options.iter().map(move |second| (first, second)))
    {
        // If an answer is refused, the next ones are tried until the question is left.
        let mut session = prompt.clone();
        for answer in [first, second].into_iter().chain(options.iter().cycle()).take(MAX_QUESTIONS)
        {
            if menu.is_menu(&session) || game.role(&session) == Some(Role::Move) {
                break;
            }
            session = game.driver.send(&session, answer);
        }
        match first_tokens(game, &replay::through_opening(lesson, &session)) {
            Some((turn, [one, other])) if one == other => return Palette::AllowsSame(turn.session),
            Some((_, looks)) if !looks.iter().all(|look| usual.contains(look)) => {
                palette = Palette::Distinct
            }
            _ => {}
        }
    }
    palette
}

/// Makes two moves side by side, and returns how they are drawn, whether or not those looks are known.
fn first_tokens(game: &Game<'_>, prompt: &Session) -> Option<(Turn, [Patch; 2])> {
    let layout = game.sight.layout.as_ref().filter(|_| game.role(prompt) == Some(Role::Move))?;
    let mut turn = game.start.with_session(prompt.clone());
    for column in 0..3 {
        (turn, _) = game.send_move(&turn, column)?;
    }
    let (view, anchor) =
        turn.session.seen().rev().find_map(|view| Some((view, layout.boards(view).pop()?)))?;
    // A game against the computer would have more tokens.
    (layout.read(view, anchor).filled() == 3).then_some(())?;
    let looks = [0, 1].map(|column| layout.patch(view, anchor, Cell::new(column, 0)));
    // Glyphs may still differ, but the colours must.
    let colours = looks.map(|look| look.iter().map(|code| code & !crate::drive::GLYPH).collect());
    Some((turn.clone(), colours))
}
