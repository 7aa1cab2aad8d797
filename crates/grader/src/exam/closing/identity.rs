//! What a program calls each player, learned from the prompts that go with that player's moves.

use crate::drive::glyph_of;
use crate::exam::explain;
use crate::play::{Game, Turn};
use crate::sight::text::{Line, Word};
use inarow_console::Colour;
use inarow_engine::Player;
use std::collections::BTreeSet;

/// Enough turns to tell a name from a counter.
const TURNS: usize = 8;

/// A word with the word before it, which keeps "player 1" apart from "1 to 7".
type Mention = (String, String);

#[derive(Debug, Clone, Default)]
pub(crate) struct Identity {
    /// For each player, what is said before all of their moves and none of the other's.
    mentions: [BTreeSet<Mention>; 2],
    /// The words in those, and the glyph and colour of the player's token.
    names: [BTreeSet<String>; 2],
    /// The letter of each player's token, which a name such as "Red" may start with.
    initials: [Option<char>; 2],
    /// What is said before every move.
    constant: BTreeSet<Mention>,
}

impl Identity {
    pub(crate) fn learn(game: &Game<'_>) -> Self {
        let mut identity =
            if game.has_computer { Self::against_computer(game) } else { Self::from_prompts(game) };
        for (player, looks) in
            game.sight.layout.iter().flat_map(|layout| layout.tokens.iter().enumerate())
        {
            let (player, Some(look)) = (player ^ usize::from(game.start.swapped), looks.first())
            else {
                continue;
            };
            let glyph = look
                .first()
                .map(|&code| glyph_of(code))
                .filter(|glyph| look.len() == 1 && *glyph != ' ' && !glyph.is_ascii_digit());
            identity.names[player].extend(glyph.map(|glyph| glyph.to_lowercase().to_string()));
            identity.initials[player] = glyph.map(|glyph| glyph.to_ascii_lowercase());
            let empty = game.sight.layout.as_ref().and_then(|layout| layout.empty.first());
            let hue = empty.and_then(|empty| explain::colour(look, empty)).map(Colour::hue);
            identity.names[player].extend(
                hue.filter(|&hue| hue != Colour::White && hue != Colour::Black)
                    .map(|hue| hue.name().into()),
            );
        }
        let shared: BTreeSet<String> =
            identity.names[0].intersection(&identity.names[1]).cloned().collect();
        identity.names.iter_mut().for_each(|names| names.retain(|name| !shared.contains(name)));
        identity
    }

    /// Whose name `word` is.
    pub(crate) fn owner(&self, word: &Word) -> Option<Player> {
        Player::BOTH.into_iter().find(|player| self.names[player.index()].contains(&word.text))
    }

    /// Whether `word` starts with the letter of a player's token.
    pub(crate) fn has_initial(&self, player: Player, word: &Word) -> bool {
        self.initials[player.index()].is_some_and(|initial| word.text.starts_with(initial))
    }

    /// Whether `line` speaks of `player`. A number counts only after the word that it follows in the prompts.
    pub(crate) fn is_named_in(&self, player: Player, line: &Line) -> bool {
        let is_name = |word: &Word| word.number().is_none() && self.owner(word) == Some(player);
        line.words.iter().any(is_name)
            || mentions(line).any(|mention| self.mentions[player.index()].contains(&mention))
    }

    /// The number that the prompts give a player.
    pub(crate) fn number(&self, player: Player) -> Option<u32> {
        self.names[player.index()].iter().find_map(|name| name.parse().ok())
    }

    /// What the prompts call a player, as they would write it.
    pub(crate) fn title(&self, player: Player) -> Option<String> {
        let is_name = |(_, word): &&Mention| {
            self.names[player.index()].contains(word) && word.starts_with(char::is_alphanumeric)
        };
        let (before, word) = self.mentions[player.index()].iter().find(is_name)?;
        Some(if word.parse::<u32>().is_ok() {
            format!("{before} {word}").trim().into()
        } else {
            word.clone()
        })
    }

    /// Whether the prompts use `words` whoever is to move.
    pub(crate) fn is_always_said(&self, before: &str, word: &str) -> bool {
        self.constant.contains(&(before.into(), word.into()))
    }

    /// Only one side is ever prompted, so there is nothing to learn from, and these few words are all that is known.
    fn against_computer(game: &Game<'_>) -> Self {
        let mut identity = Self::default();
        let human = game.start.position.to_move();
        identity.names[human.index()].extend(["you", "human"].map(String::from));
        identity.names[human.other().index()].extend(["computer", "cpu"].map(String::from));
        identity
    }

    fn from_prompts(game: &Game<'_>) -> Self {
        let turns = quiet_game(game);
        let said = |turn: &Turn| -> BTreeSet<Mention> {
            // The first prompt comes with the welcome, and only its routine part counts.
            let lines = game.sight.lines(&turn.session);
            let routine = lines.iter().filter(|line| line.has_content() && game.is_routine(line));
            routine.flat_map(mentions).collect()
        };
        let by_player = Player::BOTH.map(|player| {
            turns
                .iter()
                .filter(|turn| turn.position.to_move() == player)
                .map(said)
                .collect::<Vec<_>>()
        });
        if by_player.iter().any(|prompts| prompts.len() < 2) {
            return Self::default();
        }
        let mentions = [0, 1].map(|own| {
            let is_only_own = |mention: &&Mention| {
                by_player[own].iter().all(|prompt| prompt.contains(*mention))
                    && !by_player[1 - own].iter().any(|prompt| prompt.contains(*mention))
            };
            by_player[own][0].iter().filter(is_only_own).cloned().collect::<BTreeSet<_>>()
        });
        let is_constant =
            |mention: &&Mention| by_player.iter().flatten().all(|prompt| prompt.contains(*mention));
        let constant = by_player[1][0].iter().filter(is_constant).cloned().collect();
        // Text about the move just made is missing from the first prompt, so it names only one side, and wrongly.
        if mentions.iter().any(BTreeSet::is_empty) {
            return Self { constant, ..Self::default() };
        }
        let names =
            mentions.each_ref().map(|own| own.iter().map(|(_, word)| word.clone()).collect());
        Self { mentions, names, constant, initials: [None; 2] }
    }
}

/// The first turns of a game in which nothing happens.
fn quiet_game(game: &Game<'_>) -> Vec<Turn> {
    let next = |turn: &Turn| {
        // Any order that does not tie a column to a player will do.
        let mut columns = turn.quiet_moves();
        let spread = turn.moves.len() / 2 % columns.len().clamp(1, 3);
        columns.rotate_left(spread);
        let quiet = |&column: &u8| game.reach(turn, &[column]);
        columns.iter().find_map(quiet)
    };
    std::iter::successors(Some(game.start.clone()), next).take(TURNS).collect()
}

fn mentions(line: &Line) -> impl Iterator<Item = Mention> {
    let mut before = String::new();
    line.words.iter().map(move |word| {
        let mention = (before.clone(), word.text.clone());
        // Punctuation does not part a name from its title, as in "player #1".
        if !word.is_sign() {
            before.clone_from(&word.text);
        }
        mention
    })
}
