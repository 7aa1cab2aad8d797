//! Says which display a program was given, in the flags that would change it.

use crate::common::Base;
use inarow_display::{Bitmap, Device};

pub(crate) fn describe(device: &Device) -> String {
    let flags = |Bitmap { display, unit, base, .. }: Bitmap| {
        format!("--display {display} --unit {unit} --base {}", Base(base))
    };
    match *device {
        Device::Given(bitmap) => format!("bitmap display: {}", flags(bitmap)),
        Device::Commented(bitmap) => format!("bitmap display, by its comment: {}", flags(bitmap)),
        Device::Guessed(bitmap) => format!("bitmap display, by a guess: {}", flags(bitmap)),
        Device::Led => "LED display; its keys are the arrows, B, Z, X and C".into(),
    }
}
