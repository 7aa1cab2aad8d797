//! What each check is about, in a student's words.

use inarow_grader::CheckId;

/// A title names the subject and not the outcome, so it suits a pass and a failure alike.
pub(crate) fn title(id: CheckId) -> &'static str {
    match id.name() {
        name if id.is_case() => name,
        "assembles" => "Assembling",
        "welcome" => "The welcome message",
        "menu" => "The menu",
        "rules-page" => "The page of rules",
        "empty-board" => "The empty board",
        "drop" => "Placing a token",
        "turns" => "Taking turns",
        "reject-range" => "Refusing a move off the board",
        "reject-full" => "Refusing a move with no room",
        "reject-text" => "Refusing letters and empty lines",
        "reject-message" => "Saying that a move is refused",
        "win-horizontal" => "Horizontal wins",
        "win-vertical" => "Vertical wins",
        "win-diagonal" => "Diagonal wins",
        "no-false-win" => "False wins",
        "winner" => "Naming the winner",
        "draw" => "Draws",
        "final-board" => "Showing the last move",
        "every-position" => "Every possible position",
        "replay" => "Playing again",
        "no-crash" => "Crashes and endless loops",
        "clears-screen" => "Clearing the screen",
        "colours" => "The players' colours",
        "random-start" => "Choosing who starts at random",
        "vs-computer" => "Playing against the computer",
        "computer-vs-computer" => "Computer against computer",
        "waits-for-key" => "Waiting for a key at the end",
        "calling-convention" => "The calling convention",
        "source-invoke" => "Calling with INVOKE",
        "source-dot-directives" => "The rule against .IF and .WHILE",
        "source-uses" => "The rule against USES",
        "source-stack" => "Passing arguments on the stack",
        "source-globals" => "The rule against global variables",
        "source-procedure-length" => "The length of procedures",
        "source-docstrings" => "Describing each procedure",
        "source-comments" => "Comments",
        "package-zip-name" => "The name of the zip",
        "package-no-folder" => "Folders in the zip",
        "package-source-name" => "The name of the source file",
        "package-header" => "Name and ID at the top",
        "package-readme" => "The readme",
        "extra-statistics" => "Statistics",
        "extra-delay" => "A pause for the computer's move",
        "extra-falling" => "Falling tokens",
        "extra-colours" => "A choice of colours",
        other => other,
    }
}

#[cfg(test)]
mod tests {
    use super::title;
    use inarow_grader::Assignment;

    #[test]
    fn every_check_of_the_built_in_assignments_has_a_title() {
        for (name, _) in Assignment::built_in_files() {
            for id in Assignment::built_in(name).unwrap().checks() {
                assert_ne!(title(id), id.name());
            }
        }
    }
}
