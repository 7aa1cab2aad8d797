//! A line of either language, cut into its label and its words without knowing what they mean.

use std::ops::Range;

pub(in crate::blame) struct Statement<'a> {
    /// With its colon.
    pub(in crate::blame) label: &'a str,
    /// What follows the label, up to any comment.
    pub(in crate::blame) text: &'a str,
    /// Its names, numbers, characters and operators.
    pub(super) words: Vec<Range<usize>>,
    pub(super) is_instruction: bool,
}

fn is_in_word(c: char) -> bool {
    c.is_ascii_alphanumeric() || "$_.@?%".contains(c)
}

impl<'a> Statement<'a> {
    pub(super) fn of(line: &'a str, is_masm: bool) -> Self {
        let code = without_comment(line, if is_masm { ';' } else { '#' }).trim();
        let rest = code.trim_start_matches(is_in_word).trim_start().strip_prefix(':');
        let (label, text) = code.split_at(rest.map_or(0, |rest| code.len() - rest.len()));
        let text = text.trim_start();
        Self { label, text, words: words(text, is_masm), is_instruction: false }
    }

    /// It is empty if there are not so many.
    pub(super) fn word(&self, number: usize) -> &'a str {
        self.words.get(number).map_or("", |range| &self.text[range.clone()])
    }

    pub(super) fn operands(&self) -> impl Iterator<Item = &'a str> {
        (1..self.words.len()).map(|number| self.word(number))
    }

    /// The register that it sets without reading it, as far as its words show.
    pub(super) fn overwritten(&self, is_masm: bool) -> Option<&'a str> {
        let mnemonic = self.word(0).to_lowercase();
        let sets_first = match is_masm {
            true => mnemonic.starts_with("mov") || mnemonic == "lea",
            false => {
                mnemonic.starts_with(['l', 'm']) && mnemonic != "mult"
                    || (self.words.len() == 4 && !mnemonic.starts_with(['b', 's']))
            }
        };
        Some(self.word(1))
            .filter(|&first| sets_first && self.operands().skip(1).all(|other| other != first))
    }

    pub(super) fn label_name(&self) -> Option<&'a str> {
        self.label.strip_suffix(':').map(str::trim_end)
    }

    /// Whether two statements differ only in spacing and letter case.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        self.words.len() == other.words.len()
            && (0..self.words.len()).all(|at| self.word(at).eq_ignore_ascii_case(other.word(at)))
    }
}

fn without_comment(line: &str, mark: char) -> &str {
    let mut quote = None;
    let is_comment = |c: char| {
        match quote {
            None if matches!(c, '\'' | '"') => quote = Some(c),
            Some(open) if open == c => quote = None,
            _ => {}
        }
        c == mark && quote.is_none()
    };
    &line[..line.find(is_comment).unwrap_or(line.len())]
}

fn words(text: &str, is_masm: bool) -> Vec<Range<usize>> {
    let (mut words, mut at) = (Vec::new(), 0);
    while let Some(first) = text[at..].chars().next() {
        let rest = &text[at + first.len_utf8()..];
        let run =
            |belongs: &dyn Fn(char) -> bool| rest.len() - rest.trim_start_matches(belongs).len();
        let is_sign =
            first == '-' && !text[..at].trim_end().ends_with(|c| is_masm && is_in_word(c));
        let more = match first {
            '\'' | '"' => rest.find(first).map_or(rest.len(), |end| end + 1),
            '<' | '>' | '=' | '!' => run(&|c| c == '='),
            _ if is_in_word(first) || is_sign => run(&is_in_word),
            _ => 0,
        };
        let end = at + first.len_utf8() + more;
        words.extend((is_in_word(first) || "'<>=!+-".contains(first)).then_some(at..end));
        at = end;
    }
    words
}
