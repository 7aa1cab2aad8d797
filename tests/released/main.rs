//! What version 0.1.0 (commit e0cacbc) offered still works: the files that it wrote, and the code that it showed.

mod examples;
mod stored;
