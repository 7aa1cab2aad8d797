//! Finds and reads boards: in the text of the console, in the pixels of the bitmap display, or in memory.

mod chart;
mod grid;
mod lattice;
pub(crate) mod marks;
mod painting;
mod pixels;
mod reader;
mod surface;
mod text;

pub(crate) use chart::commonest;
pub(crate) use grid::{Content, Grid};
pub(crate) use lattice::Lattice;
pub(crate) use painting::{PAINT, painting};
pub(crate) use reader::Reader;
pub(crate) use surface::{Look, Point, Surface, are_two_colours, unpack};
pub(crate) use text::{shape, shape_on_screen, shapes, split_colour, text, words};
