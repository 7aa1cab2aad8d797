//! The bundled MIPS games, played on the emulator and compared with the engine.

mod computer;
mod connect3;
mod connect4;
mod deluxe;
mod table;
