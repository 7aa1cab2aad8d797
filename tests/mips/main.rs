//! The MIPS assembler and interpreter, and `inarow mars`.
//!
//! The ignored tests need real MARS 4.5, and record its answers again:
//! `INAROW_MARS="java -jar /full/path/Mars4_5.jar" cargo test --test mips -- --ignored`
//! Those in `other_tools` need SPIM 8.0 and the CS 0447 fork instead, in `INAROW_SPIM` and `INAROW_CS0447`.

mod command_line;
mod devices;
mod diagnostics;
mod dialects;
mod generator;
mod limits;
mod other_tools;
mod random_programs;
mod recorded;
mod services;
mod support;
