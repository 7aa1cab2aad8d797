//! The engine against published counts and a naive model, and its scenarios against their aims.

mod counts;
mod positions;
mod scenarios;
