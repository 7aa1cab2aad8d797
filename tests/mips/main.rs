//! The MIPS assembler and interpreter, and `inarow mars`.
//!
//! The ignored tests need real MARS 4.5, and record its answers again:
//! `INAROW_MARS="java -jar /full/path/Mars4_5.jar" cargo test --test mips -- --ignored`

mod command_line;
mod devices;
mod diagnostics;
mod dialects;
mod generator;
mod limits;
mod random_programs;
mod recorded;
mod services;
mod support;
