//! A guest's screen as a grid of coloured cells.
