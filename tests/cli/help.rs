//! `--help` and completions.

use crate::support::Desk;

fn commands() -> Vec<String> {
    let help = Desk::new().run("--help").exits(0).stdout;
    let (_, list) = help.split_once("Commands:\n").unwrap();
    let names = list.lines().map_while(|line| line.split_whitespace().next());
    names.filter(|&name| name != "help").map(String::from).collect()
}

/// If `line` is an `inarow` command, checks that its help lists each of its flags.
pub(crate) fn assert_flags_exist(line: &str) {
    let mut words = line.split_whitespace().take_while(|word| !matches!(*word, "|" | "#"));
    let (Some("inarow"), Some(command)) = (words.next(), words.next()) else { return };
    let help = Desk::new().run(&format!("{command} --help")).exits(0).stdout;
    let (reference, _) = help.split_once("Examples:").expect(command);
    for flag in words.filter(|word| word.starts_with("--")) {
        assert!(reference.contains(flag), "no {flag} in: {line}");
    }
}

#[test]
fn every_command_has_examples_and_they_use_only_flags_that_it_has() {
    let commands = commands();
    assert!(commands.len() >= 4, "{commands:?}");
    for command in commands {
        let help = Desk::new().run(&format!("{command} --help")).exits(0).stdout;
        let (_, examples) = help.split_once("Examples:").expect(&command);
        assert!(examples.contains(&format!("inarow {command}")), "{command}");
        examples.lines().for_each(assert_flags_exist);
    }
}

#[test]
fn completions_know_the_flags() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        Desk::new().run(&format!("completions {shell}")).exits(0).prints("max-steps");
    }
}
