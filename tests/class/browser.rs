//! The pages in a real browser: `cargo test --test class -- --ignored`, with `chromium` on the `PATH`.

use crate::pages::{check, graded, index, lost_turn, page};
use crate::support::*;
use serde_json::json;
use std::os::unix::fs::MetadataExt;
use std::process::Command;

/// `click` and `type` act on an element, and `seen` gives the text of the visible elements that match.
const HELPERS: &str = "
    const click = (target) => document.querySelector(target).click();
    const type = (target, value) => Object.assign(document.querySelector(target), { value })
        .dispatchEvent(new Event('input', { bubbles: true }));
    const seen = (target) => [...document.querySelectorAll(target)]
        .filter((each) => each.checkVisibility()).map((each) => each.innerText).join(' ');";

/// Opens a page at the address ending in `hash`, and gives the value of each expression in turn.
fn values(page: &str, hash: &str, flags: &[&str], expressions: &[String]) -> Vec<String> {
    let expressions = expressions.join("), (");
    let probe = format!(
        "<script>onload = () => {{ {HELPERS} document.title = [({expressions})].join('|') }}</script>"
    );
    // A page forbids every script but its own, so the probe goes in before the policy does.
    let desk = Desk::with(&[(
        "page.html",
        page.replacen("<head>", &format!("<head>{probe}"), 1).as_bytes(),
    )]);
    let mut chromium = Command::new("chromium");
    chromium.args(["--headless", "--disable-gpu", "--disable-background-networking", "--dump-dom"]);
    if desk.path("").metadata().unwrap().uid() == 0 {
        chromium.arg("--no-sandbox");
    }
    chromium.args(flags).arg(format!("--user-data-dir={}", desk.path("profile").display()));
    let address = format!("file://{}{hash}", desk.path("page.html").display());
    let dom = String::from_utf8(chromium.arg(address).output().unwrap().stdout).unwrap();
    let title = dom.split_once("<title>").unwrap().1.split_once("</title>").unwrap().0;
    title.replace("&amp;", "&").split('|').map(String::from).collect()
}

fn class_page() -> String {
    let fails = |id, points| [check(id, "fail", points, json!({}))];
    let mut class =
        [graded("s10", &fails("draw", 5)), graded("s2", &[]), graded("s3", &fails("drop", 9))];
    class[1].comment = Some(format!("Ask José. {}", "word".repeat(40)));
    index(&class)
}

#[test]
#[ignore = "needs Chromium"]
fn the_class_is_sorted_searched_and_filtered_and_its_address_restores_that() {
    let actions = [
        "click('th:nth-child(1) button')",
        "click('th.number button')",
        "click('th.number button')",
        "type('[type=search]', 'jose')",
        "type('[type=search]', 's'), click('.faults [value=draw]')",
        "type('select', '')",
    ];
    let mut expressions = actions.map(|action| format!("{action}, seen('td a')")).to_vec();
    expressions.push("type('[type=search]', 'dr'), location.hash".into());
    let seen = values(&class_page(), "", &[], &expressions);
    assert_eq!(seen[..6], ["s2 s3 s10", "s3 s10 s2", "s2 s10 s3", "s2", "s10", "s2 s10 s3"]);
    assert_eq!(values(&class_page(), &seen[6], &[], &["seen('td a')".into()]), ["s10 s3"]);
}

#[test]
#[ignore = "needs Chromium"]
fn both_boards_step_and_a_refused_move_is_a_step() {
    let (back, next) = ("click('.controls [value=\"-1\"]')", "click('.controls [value=\"1\"]')");
    let state = "[seen('.caption'), seen('.boards figure:first-child b'), seen('.boards figure:last-child b')]";
    let expressions = [next, back, back, back, back].map(|action| format!("{action}, {state}"));
    let expected = [
        "Move 2 of 2: X plays column B,O X,O O",
        "9 is typed, and should be refused,O,",
        "Move 1 of 2: O plays column A,O,O",
        "Before the first move,,",
        "Before the first move,,",
    ];
    assert_eq!(values(&page(&lost_turn()), "", &[], &expressions), expected);
}

#[test]
#[ignore = "needs Chromium"]
fn a_narrow_dark_screen_holds_everything() {
    let flags = ["--window-size=500,800", "--blink-settings=preferredColorScheme=0"];
    let expressions = [
        "[...document.querySelectorAll('main *')].some((each) => each.getBoundingClientRect().right > innerWidth)",
        "Math.min(...[...document.querySelectorAll('button')].map((each) => each.offsetHeight)) >= 44",
        "getComputedStyle(document.documentElement).colorScheme",
    ];
    for page in [class_page(), page(&lost_turn())] {
        assert_eq!(
            values(&page, "", &flags, &expressions.map(String::from)),
            ["false", "true", "dark"]
        );
    }
}
