//! Assembly with conditional lines.
//!
//! `@if`, `@elif`, `@else` and `@end` select blocks, and `CODE @ CONDITION` selects one line.

/// The state of one open `@if`.
struct Branch {
    is_on: bool,
    was_taken: bool,
}

/// The lines of `template` whose conditions hold.
pub(crate) fn expand(template: &str, holds: impl Fn(&str) -> bool) -> String {
    let mut open: Vec<Branch> = Vec::new();
    let mut source = String::new();
    for line in template.lines() {
        match line.split_once(' ').unwrap_or((line, "")) {
            ("@if", condition) => {
                let is_on = holds(condition);
                open.push(Branch { is_on, was_taken: is_on });
            }
            ("@elif" | "@else", condition) => {
                let branch = open.last_mut().expect("an open @if");
                branch.is_on = holds(condition) && !branch.was_taken;
                branch.was_taken |= branch.is_on;
            }
            ("@end", _) => drop(open.pop().expect("an open @if")),
            _ => {
                let (code, condition) = line.split_once(" @ ").unwrap_or((line, ""));
                if holds(condition) && open.iter().all(|branch| branch.is_on) {
                    source.push_str(code.trim_end());
                    source.push('\n');
                }
            }
        }
    }
    assert!(open.is_empty(), "an @if has no @end");
    source
}
