//! Message boxes, which a key dismisses.

use super::keys::wait;
use super::{Call, Outcome};
use crate::Register;
use inarow_machine::Control;

/// The name and the result of each button, for each style of box.
const BUTTONS: [&[(&str, u32)]; 6] = [
    &[("OK", 1)],
    &[("OK", 1), ("Cancel", 2)],
    &[("Abort", 3), ("Retry", 4), ("Ignore", 5)],
    &[("Yes", 6), ("No", 7), ("Cancel", 2)],
    &[("Yes", 6), ("No", 7)],
    &[("Retry", 4), ("Cancel", 2)],
];
const YES_OR_NO: u32 = 4;

/// A box is no part of the console's text, so it goes to standard error. A button's initial presses it,
/// and any other key presses the first.
fn show_box(call: &mut Call, text: u32, caption: u32, style: u32) -> Outcome<u32> {
    let buttons = BUTTONS.get(style as usize % 16).unwrap_or(&BUTTONS[0]);
    if call.is_first_try() {
        let caption = if caption == 0 { Vec::new() } else { call.string(caption)? };
        let text = if text == 0 { Vec::new() } else { call.string(text)? };
        let names: String = buttons.iter().map(|(name, _)| format!(" [{name}]")).collect();
        let separator: &[u8] = if caption.trim_ascii().is_empty() { b"" } else { b": " };
        let parts = [caption.trim_ascii(), separator, &text, names.as_bytes(), b"\n"];
        call.output.control(Control::ErrorText(parts.concat()));
    }
    let initial = wait(call)?.character.to_ascii_uppercase();
    Ok(buttons.iter().find(|(name, _)| name.as_bytes()[0] == initial).unwrap_or(&buttons[0]).1)
}

pub(super) fn message(call: &mut Call) -> Outcome {
    show_box(call, call.get(Register::EDX), call.get(Register::EBX), 0).map(drop)
}

pub(super) fn question(call: &mut Call) -> Outcome {
    let button = show_box(call, call.get(Register::EDX), call.get(Register::EBX), YES_OR_NO)?;
    call.returns(button)
}

pub(super) fn with_style(call: &mut Call) -> Outcome {
    let [_, text, caption, style] = call.arguments()?;
    let button = show_box(call, text, caption, style)?;
    call.returns(button)
}
