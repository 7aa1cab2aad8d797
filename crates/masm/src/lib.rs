//! An assembler for the 32-bit MASM that courses teach.
