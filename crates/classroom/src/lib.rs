//! Course downloads, gradebooks and reports for inarow.
