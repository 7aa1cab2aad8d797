//! MARS's bitmap display shows ordinary memory, by settings that are not in the program. This crate finds them.
//!
//! ```
//! use inarow_display::{find_bitmap, pixels};
//! use inarow_machine::{Boot, Output};
//! use inarow_source::MemoryFolder;
//!
//! let source = "# Bitmap display: 512x256, unit 8x8, base address $gp\nli $t0, 0xff0000\nsw $t0, 260($gp)";
//! let folder = MemoryFolder::from_iter([("dot.asm", source)]);
//! let program = inarow_loader::load(&folder, &["dot.asm".into()], None)?.program;
//! let mut guest = program.boot(Boot::default());
//! guest.run(100, &mut Output::default());
//!
//! let bitmap = find_bitmap(&*program, guest.memory()).unwrap();
//! let picture = pixels(&bitmap, guest.memory());
//! assert_eq!((picture.columns(), picture.rows(), picture.at(1, 1)), (64, 32, 0xff0000));
//! # Ok::<(), inarow_loader::LoadError>(())
//! ```

mod bitmap;
mod canvas;
mod drawing;
mod finder;
mod header;
mod monitor;
mod picture;
mod shape;
mod text;

pub use bitmap::{BASES, Bitmap, Settings, Size};
pub use finder::{Finder, find_bitmap, find_picture};
pub use monitor::{Device, Monitor, View};
pub use picture::{Picture, pixels};
