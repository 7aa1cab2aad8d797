//! Copies of the released examples. They are never edited: if one stops compiling, so have users' programs.

mod documented;
#[allow(dead_code, reason = "only its test is run")]
mod fork;
mod snapshot_test;
