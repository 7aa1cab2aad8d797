//! `--help` and completions.

use crate::support::Desk;

fn commands() -> Vec<String> {
    let help = Desk::new().run("--help").exits(0).stdout;
    let (_, list) = help.split_once("Commands:\n").unwrap();
    let names = list.lines().map_while(|line| line.split_whitespace().next());
    names.filter(|&name| name != "help").map(String::from).collect()
}

#[test]
fn every_command_has_examples_and_they_use_only_flags_that_it_has() {
    let commands = commands();
    assert!(commands.len() >= 4, "{commands:?}");
    for command in commands {
        let help = Desk::new().run(&format!("{command} --help")).exits(0).stdout;
        let (reference, examples) = help.split_once("Examples:").expect(&command);
        assert!(examples.contains(&format!("inarow {command}")), "{command}");
        for flag in examples
            .split(|c: char| !c.is_alphanumeric() && c != '-')
            .filter(|word| word.starts_with("--"))
        {
            assert!(reference.contains(flag), "{command} has no {flag}");
        }
    }
}

#[test]
fn completions_know_the_flags() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        Desk::new().run(&format!("completions {shell}")).exits(0).prints("max-steps");
    }
}
