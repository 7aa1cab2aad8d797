//! A 32-bit x86 interpreter with the Irvine32 routines.
