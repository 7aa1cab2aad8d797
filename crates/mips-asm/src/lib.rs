//! A MIPS assembler for the MARS, CS 0447 and SPIM dialects.
