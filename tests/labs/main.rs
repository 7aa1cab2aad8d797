//! Labs: `[[output]]` and `[[call]]`, in MIPS and MASM. `tests/class` has their reports.

mod masm;
mod mips;
mod mistakes;
mod models;
mod outputs;
mod support;
