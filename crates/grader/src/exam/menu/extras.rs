//! The rules page and the extra credit. They are judged together, since each kind of page must be told from the others.

use super::matches::Finished;
use super::pages::{self, Palette, Statistics};
use super::{Tour, pace};
use crate::drive::{Answer, Session};
use crate::exam::Exam;
use crate::exam::finding::Finding;
use crate::{CheckId, CheckStatus};

impl<'d> Exam<'d> {
    /// Returns whether the players choose their colours on the way to every game.
    pub(super) fn check_pages_and_extras(
        &mut self,
        tour: &Tour<'_, 'd>,
        matches: &[Finished],
    ) -> bool {
        let (game, menu) = (&tour.lesson.game, &tour.menu);
        let shown: &Session = &menu.prompts.first().unwrap_or(&tour.lesson.path).end;
        let mut other_pages = self.check_statistics(tour, shown);
        let is_chosen = self.check_palette(tour, shown, &mut other_pages);
        let has_rules = menu
            .pages
            .iter()
            .any(|page| !other_pages.contains(&page.answer) && pages::is_prose(game, menu, page));
        let missing = || {
            Finding::at(
                game.driver,
                shown,
                "No choice in the menu shows rules that stay on the screen.",
            )
        };
        self.ledger.judge(CheckId::RulesPage, (!has_rules).then(missing));
        self.check_delay(tour, matches);
        if let Some((turn, falls)) = pace::falls(game) {
            let absent =
                Finding::in_game(game, &turn, "A piece appears in its place without falling.");
            self.award(CheckId::ExtraFalling, falls, "Pieces fall down their column.", absent);
        }
        is_chosen
    }

    /// Returns the pages that count games.
    fn check_statistics(&mut self, tour: &Tour<'_, 'd>, menu: &Session) -> Vec<Answer> {
        let Some((statistics, counting)) =
            pages::statistics(tour.lesson, &tour.menu, tour.examined)
        else {
            return Vec::new();
        };
        let finding = match &statistics {
            Statistics::Wrong(page, summary) => Finding::at(self.brief.driver, page, summary),
            _ => Finding::at(self.brief.driver, menu, "No page of the menu counts the games."),
        };
        let is_right = matches!(statistics, Statistics::Right);
        self.award(
            CheckId::ExtraStatistics,
            is_right,
            "The statistics add up after ten known games.",
            finding,
        );
        counting
    }

    fn check_palette(
        &mut self,
        tour: &Tour<'_, 'd>,
        shown: &Session,
        other_pages: &mut Vec<Answer>,
    ) -> bool {
        let (lesson, menu) = (tour.lesson, &tour.menu);
        let on_the_way = lesson
            .path
            .earlier
            .iter()
            .filter(|prompt| !menu.is_menu(prompt))
            .map(|prompt| (None, &**prompt));
        let on_pages = menu.pages.iter().map(|page| (Some(page.answer.clone()), &*page.path.end));
        let mut finding =
            Finding::at(self.brief.driver, shown, "No question changes the colours of the pieces.");
        let (mut is_offered, mut allows_same, mut is_on_the_way) = (false, false, false);
        for (page, prompt) in on_the_way.chain(on_pages) {
            match pages::palette(lesson, menu, prompt) {
                Palette::Absent => continue,
                Palette::Distinct => is_offered = true,
                Palette::AllowsSame(session) => {
                    allows_same = true;
                    finding = Finding::at(
                        self.brief.driver,
                        &session,
                        "Both players can have the same colour.",
                    );
                }
            }
            is_on_the_way |= page.is_none();
            other_pages.extend(page);
        }
        let summary = "The players can choose their colours, and not the same one.";
        self.award(CheckId::ExtraColours, is_offered && !allows_same, summary, finding);
        is_on_the_way
    }

    fn check_delay(&mut self, tour: &Tour<'_, 'd>, matches: &[Finished]) {
        let Some(human_ms) = pace::human_move_ms(&tour.lesson.game) else { return };
        let against = tour.menu.versus_computer.as_ref().and_then(|lesson| {
            let game = &lesson.game;
            let after = game.reach(&game.start, &[0])?;
            Some((pace::thinks(game.start.session.clock_ms(), &after, 2, 1, human_ms), after))
        });

        let between = || {
            let end = &matches.first()?.turn;
            let start_ms = tour
                .menu
                .prompts
                .first()?
                .reseeded(self.brief.driver, end.session.typed.seed)
                .end
                .clock_ms();
            Some((
                pace::thinks(start_ms, end, end.moves.len(), end.moves.len(), human_ms),
                end.clone(),
            ))
        };
        let results = [against, between()];
        let Some((_, shown)) = results.iter().flatten().next() else { return };
        let absent = Finding::in_game(&tour.lesson.game, shown, "The computer moves at once.");
        let thinks = results.iter().flatten().any(|(thinks, _)| *thinks);
        self.award(CheckId::ExtraDelay, thinks, "The computer takes a moment to think.", absent);
    }

    fn award(&mut self, id: CheckId, is_earned: bool, summary: &str, otherwise: Finding) {
        self.ledger.note(id, CheckStatus::Pass, summary);
        self.ledger.judge(id, (!is_earned).then_some(otherwise));
    }
}
