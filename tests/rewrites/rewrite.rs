//! The rewrites. Each only proposes a program: `comparison` decides whether it is harmless.

use crate::comparison::Behaviour;
use crate::insertions::{self as code, Code};
use crate::submission::Submission;
use crate::{data, words};
use inarow_machine::Read;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Rewrite {
    OtherLanguage,
    Sleep,
    CountingLoop,
    WatchedClock,
    OpeningPage,
    OpeningQuestion,
    QuestionAfterReads,
    ReorderedStrings,
    ReorderedData,
    PolledKey,
}

impl Rewrite {
    pub(crate) const ALL: [Self; 10] = [
        Self::OtherLanguage,
        Self::Sleep,
        Self::CountingLoop,
        Self::WatchedClock,
        Self::OpeningPage,
        Self::OpeningQuestion,
        Self::QuestionAfterReads,
        Self::ReorderedStrings,
        Self::ReorderedData,
        Self::PolledKey,
    ];

    pub(crate) fn apply(self, original: &Submission, seen: &Behaviour) -> Submission {
        let mut rewritten = original.clone();
        for (name, text) in &mut rewritten.files {
            *text = self.apply_to_file(name, text, seen);
        }
        rewritten
    }

    fn apply_to_file(self, name: &str, text: &str, seen: &Behaviour) -> String {
        let mut file = Code::new(name, text, seen.is_masm);
        let reads = seen.reads.iter().filter(|((file, _), _)| file == name);
        let reads = reads.map(|((_, line), read)| (*line, *read));
        let entry = seen.entry.iter().filter(|(file, _)| file == name).map(|(_, line)| *line);
        match self {
            Self::OtherLanguage => return words::translate(text, seen.is_masm),
            Self::ReorderedStrings => return data::reorder_strings(text, seen.is_masm),
            // Where a bitmap lies is part of what the player sees.
            Self::ReorderedData if seen.has_bitmap => {}
            Self::ReorderedData => return data::reorder_all(text, seen.is_masm),
            Self::Sleep => reads.for_each(|(line, _)| file.before(line, &code::SLEEP)),
            Self::CountingLoop => reads.for_each(|(line, _)| file.before(line, &code::COUNT)),
            Self::WatchedClock => reads.for_each(|(line, _)| file.before(line, &code::CLOCK)),
            // A program that places its text would have it moved or overwritten by more.
            Self::OpeningPage | Self::OpeningQuestion | Self::QuestionAfterReads
                if seen.moves_cursor => {}
            Self::OpeningPage => entry.for_each(|line| file.at_start(line, &code::PAGE)),
            Self::OpeningQuestion => entry.for_each(|line| file.at_start(line, &code::NAME)),
            Self::QuestionAfterReads => reads.for_each(|(line, _)| file.after(line, &code::GO_ON)),
            Self::PolledKey => reads
                .filter(|(_, read)| matches!(read, Read::Key { .. }))
                .for_each(|(line, _)| file.poll_instead(line)),
        }
        file.into_text()
    }
}
