//! The zip of pages that Moodle and Canvas take back. They find each page's student by its name,
//! which therefore starts as the student's own files did in the download.

use crate::{Download, Layout, Student};
use std::io::{Cursor, Write};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

const PAGE: &str = "feedback.html";

pub struct FeedbackZip(ZipWriter<Cursor<Vec<u8>>>);

impl FeedbackZip {
    /// Nothing, if the download's system takes no such zip.
    pub fn new(download: &Download) -> Option<Self> {
        let is_taken_back = matches!(download.layout(), Layout::Canvas | Layout::Moodle);
        is_taken_back.then(|| Self(ZipWriter::new(Cursor::new(Vec::new()))))
    }

    /// Whether the page could be added. It cannot for a student who handed in no file.
    pub fn add(&mut self, student: &Student, page: &str) -> bool {
        student.feedback_prefix.as_ref().is_some_and(|prefix| {
            self.0.start_file(format!("{prefix}{PAGE}"), SimpleFileOptions::default()).is_ok()
                && self.0.write_all(page.as_bytes()).is_ok()
        })
    }

    pub fn finish(self) -> Vec<u8> {
        self.0.finish().expect("the zip goes to memory").into_inner()
    }
}
