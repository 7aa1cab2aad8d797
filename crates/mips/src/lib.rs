//! A MARS-compatible MIPS32 interpreter.
