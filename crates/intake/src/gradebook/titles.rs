//! How each system heads a column for grades.

use crate::sheet::plain;
use regex_lite::Regex;
use std::sync::LazyLock;

/// Whose way of heading a column for grades.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    Blackboard,
    Canvas,
    Moodle,
}

/// The assignment's title, if this is the header of a column that can take grades.
pub(super) fn title_in(header: &str) -> Option<(Form, &str)> {
    static FORMS: LazyLock<[(Form, Regex); 4]> = LazyLock::new(|| {
        [
            (Form::Blackboard, r"^(.*?)\s*(?:\[[^\[]*\])?\s*\|\s*\d+$"),
            (Form::Canvas, r"^(.*?)\s*\(\d+\)$"),
            (Form::Moodle, r"^assignment:\s*(.*?)\s*\(real\)$"),
            (Form::Moodle, "^(grade)$"),
        ]
        .map(|(form, shape)| (form, crate::regex(&format!("(?is){shape}"))))
    });
    let (form, title) =
        FORMS.iter().find_map(|(form, shape)| Some((*form, shape.captures(header)?.get(1)?)))?;
    let is_sum = matches!(&*plain(title.as_str()), "total" | "weightedtotal" | "overallgrade");
    (!is_sum).then_some((form, title.as_str()))
}
