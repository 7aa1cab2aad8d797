//! The reference rules of Connect Three and Connect Four.
