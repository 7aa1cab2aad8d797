//! The pages in a real browser: `cargo test --test class -- --ignored`, with `chromium` on the `PATH`.

use crate::support::*;
use std::os::unix::fs::MetadataExt;
use std::process::Command;

/// Opens a page, and after each click gives the text of the visible elements that match `watched`.
fn after_clicks(desk: &Desk, page: &str, clicks: &[&str], watched: &str) -> Vec<String> {
    let probe = format!(
        "<script>onload = () => document.title = {clicks:?}.map(target => {{
            document.querySelector(target).click();
            const shown = [...document.querySelectorAll({watched:?})].filter(each => each.checkVisibility());
            return shown.map(each => each.textContent).join(' ');
        }}).join('|')</script>"
    );
    // A student's page forbids every script, so the probe goes in before the policy does.
    desk.write("probed.html", desk.read(page).replacen("<head>", &format!("<head>{probe}"), 1));
    let mut chromium = Command::new("chromium");
    chromium.args(["--headless", "--disable-gpu", "--disable-background-networking", "--dump-dom"]);
    if desk.path("").metadata().unwrap().uid() == 0 {
        chromium.arg("--no-sandbox");
    }
    chromium.arg(format!("--user-data-dir={}", desk.path("profile").display()));
    let dom = chromium.arg(desk.path("probed.html")).output().unwrap().stdout;
    let dom = String::from_utf8(dom).unwrap();
    let title = dom.split_once("<title>").unwrap().1.split_once("</title>").unwrap().0;
    title.split('|').map(String::from).collect()
}

#[test]
#[ignore = "needs Chromium"]
fn the_class_sorts_and_a_game_steps() {
    let desk = Desk::with(&[("d/s10.asm", NO_STACKING), ("d/s2.asm", CORRECT), ("d/s3.zip", b"")]);
    desk.class("d", &[]);
    let (student, score) = ("th:nth-child(1) button", "th:nth-child(3) button");
    let orders = after_clicks(&desk, "out/index.html", &["h1", student, score, score], "td a");
    assert_eq!(orders, ["s3 s10 s2", "s2 s3 s10", "s3 s10 s2", "s2 s10 s3"]);

    let [back, next] =
        ["first", "last"].map(|end| format!(":checked + * + .controls label:{end}-child"));
    let clicks = ["h1", &back, &back, &next];
    let tokens = after_clicks(&desk, "out/students/s10.html", &clicks, ".steps .token");
    assert_eq!(tokens, ["1 2", "1", "", "1"]);
}
