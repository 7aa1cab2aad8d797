//! The `package-` checks: whether the work was handed in the way that the assignment asks.

use crate::archive::{Format, Kind};
use crate::bundle::{Bundle, Opened};
use crate::{Submission, names};
use inarow_grader::{Assignment, Check, CheckId, CheckStatus, PackageRules, Status, Verdict};
use regex_lite::Regex;
use std::sync::LazyLock;

const CHECKS: [CheckId; 5] = [
    CheckId::PackageZipName,
    CheckId::PackageNoFolder,
    CheckId::PackageSourceName,
    CheckId::PackageHeader,
    CheckId::PackageReadme,
];
const LONGEST_README: usize = 10_000;
/// Comments this near the top are the header, even below a first directive.
const HEADER_LINES: usize = 10;

/// What the check says when it passes, or when it fails.
type Finding = Result<String, String>;

pub(crate) struct Package<'a> {
    submission: &'a Submission,
    bundle: &'a Bundle,
    rules: &'a PackageRules,
    /// The files that were graded.
    files: &'a [String],
    /// The archive that was handed in with them in it.
    archive: Option<&'a Opened>,
    /// Whether there is no packaging to check.
    is_bare: bool,
}

impl<'a> Package<'a> {
    pub(crate) fn new(
        submission: &'a Submission,
        bundle: &'a Bundle,
        assignment: &'a Assignment,
        files: &'a [String],
    ) -> Self {
        let archive = files.first().and_then(|file| bundle.archive_of(file));
        // Version 1 let off whoever handed in a single file, and must go on scoring so.
        let is_bare = match assignment.version() {
            1 => bundle.is_one_file(),
            _ => submission.is_loose && bundle.archives.is_empty(),
        };
        Self { submission, bundle, rules: assignment.package(), files, archive, is_bare }
    }

    pub(crate) fn bare_checks() -> Vec<Check> {
        let reason = "A bare source file has no packaging to check.";
        CHECKS.map(|id| Check::new(id, CheckStatus::Skipped, reason)).into()
    }

    pub(crate) fn checks(&self) -> Vec<Check> {
        if self.is_bare {
            return Self::bare_checks();
        }
        let findings = [
            self.archive.map(|archive| self.zip_name(archive)),
            Some(self.no_folder()),
            Some(self.source_name()),
            Some(self.header()),
            Some(self.readme()),
        ];
        let check = |(id, finding): (CheckId, Option<Finding>)| {
            let mut check = match finding {
                Some(Ok(summary)) => Check::new(id, CheckStatus::Pass, summary),
                Some(Err(summary)) => Check::new(id, CheckStatus::Fail, summary),
                None => return Check::new(id, CheckStatus::Skipped, "The files came unpacked."),
            };
            (check.cases, check.failures) = (1, u64::from(check.status == CheckStatus::Fail));
            check
        };
        CHECKS.into_iter().zip(findings).map(check).collect()
    }

    fn zip_name(&self, archive: &Opened) -> Finding {
        let (name, suffix) = (names::file_name(&archive.name), &self.rules.zip_suffix);
        if archive.format != Format::Zip && names::extension(&format!("x{suffix}")) == "zip" {
            Err(format!("{name} is {}, not a zip archive.", Kind::Archive(archive.format)))
        } else if self.id_in_zip_name().is_some() {
            Ok(format!("The archive is named {name}."))
        } else {
            Err(format!("The archive is named {name}, not the student ID followed by {suffix}."))
        }
    }

    /// Spaces and letter case are forgiven: the handout's own example has a stray space.
    fn id_in_zip_name(&self) -> Option<String> {
        let squeezed = |text: &str| text.replace(' ', "").to_lowercase();
        let name = squeezed(names::file_name(&self.archive?.name));
        let id = name.strip_suffix(&squeezed(&self.rules.zip_suffix))?;
        (!id.is_empty() && id != "studentid").then(|| id.into())
    }

    fn no_folder(&self) -> Finding {
        let prefix = self.archive.map_or("", |archive| &archive.prefix);
        let inside = self.bundle.kinds.keys().filter_map(|name| name.strip_prefix(prefix));
        let mut folders: Vec<_> = inside.filter_map(|name| Some(name.split_once('/')?.0)).collect();
        folders.dedup();
        if folders.is_empty() {
            return Ok("The files are in no folder.".into());
        }
        Err(format!("There should be no folder, but files are inside {}.", names::list(folders)))
    }

    /// The graded file with the name that is asked for, or else the first.
    fn main_file(&self) -> &str {
        let is_named =
            |file: &&String| names::file_name(file).eq_ignore_ascii_case(&self.rules.source);
        self.files.iter().find(is_named).or(self.files.first()).map_or("", String::as_str)
    }

    fn source_name(&self) -> Finding {
        let (name, wanted) = (names::file_name(self.main_file()), &self.rules.source);
        if name.eq_ignore_ascii_case(wanted) {
            Ok(format!("The program is {name}."))
        } else {
            Err(format!("The program is named {name}, not {wanted}."))
        }
    }

    fn header_text(&self) -> String {
        let text = self.submission.text(self.main_file()).unwrap_or_default();
        let is_comment = |line: &str| line.starts_with(['#', ';']);
        let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
        let opening = lines.clone().take_while(|line| is_comment(line)).count();
        let top = lines.take(opening.max(HEADER_LINES)).filter(|line| is_comment(line));
        top.collect::<Vec<_>>().join("\n").to_lowercase()
    }

    /// The ids that the student is known by outside the source.
    fn known_ids(&self) -> impl Iterator<Item = String> {
        let user = self.submission.has_user_name.then(|| self.submission.id.to_lowercase());
        self.id_in_zip_name().into_iter().chain(user)
    }

    fn id_in_header(&self, header: &str) -> Option<String> {
        static ID: LazyLock<[Regex; 3]> = LazyLock::new(|| {
            let labelled = r"(?:\bid\b|studentid|number|user ?name|学号)[^\w\n]*(\w*\d\w*)";
            [labelled, r"\b([a-z]*\d{5,})\b", r"\b([a-z]{2,4}\d{2,4})(?:@|\))"].map(crate::regex)
        });
        let is_word =
            |id: &String| header.split(|c: char| !c.is_ascii_alphanumeric()).any(|w| w == id);
        let known =
            self.known_ids().find(|id| is_word(id) || (id.len() > 4 && header.contains(id)));
        known.or_else(|| ID.iter().find_map(|form| Some(form.captures(header)?[1].into())))
    }

    fn header(&self) -> Finding {
        let (file, header) = (names::file_name(self.main_file()), self.header_text());
        let lacking = match (has_name(&header), self.id_in_header(&header).is_some()) {
            (true, true) => return Ok(format!("A name and an ID are at the top of {file}.")),
            (true, false) => "no student ID",
            (false, true) => "no name",
            (false, false) => "no name and no student ID",
        };
        Err(format!("The comments at the top of {file} give {lacking}."))
    }

    /// A note if the user name, the name of the zip and the header give different numbers.
    pub(crate) fn disagreement(&self) -> Option<String> {
        let user =
            Some(self.submission.id.to_lowercase()).filter(|_| self.submission.has_user_name);
        let ids = [
            ("the user name is", user),
            ("the archive is named for", self.id_in_zip_name()),
            ("the header gives", self.id_in_header(&self.header_text())),
        ];
        let ids: Vec<_> =
            ids.iter().filter_map(|(place, id)| Some((place, id.as_ref()?))).collect();
        let said = ids.iter().map(|(place, id)| format!("{place} {id}"));
        let differ = ids.iter().any(|(_, id)| *id != ids[0].1);
        differ.then(|| format!("The IDs differ: {}.", names::list(said)))
    }

    /// The file that serves as the readme: the one asked for if it is there, and the nearest.
    fn readme_file(&self) -> Option<(&str, Kind)> {
        let wanted = &self.rules.readme;
        let is_named = |name: &str| names::file_name(name).eq_ignore_ascii_case(wanted);
        let is_readme = |name: &str| {
            let letters = names::file_name(name).to_lowercase().replace([' ', '_', '-'], "");
            is_named(name) || letters.contains("readme")
        };
        let files = self.bundle.kinds.iter().map(|(name, &kind)| (name.as_str(), kind));
        files.filter(|(name, _)| is_readme(name)).min_by_key(|&(name, kind)| {
            let is_elsewhere = names::folder(name) != names::folder(self.main_file());
            (kind != Kind::Text, !is_named(name), is_elsewhere, name.len())
        })
    }

    pub(crate) fn readme_text(&self) -> Option<String> {
        let text = self.submission.text(self.readme_file()?.0)?;
        let text = text.trim_end();
        let clipped = text.char_indices().nth(LONGEST_README).map(|(end, _)| &text[..end]);
        (!text.is_empty())
            .then(|| clipped.map_or(text.into(), |start| format!("{start}\n[cut short]")))
    }

    fn readme(&self) -> Finding {
        let wanted = &self.rules.readme;
        let (file, kind) = self.readme_file().ok_or_else(|| format!("There is no {wanted}."))?;
        let name = names::file_name(file);
        if kind != Kind::Text {
            Err(format!("{name} is {kind}, not a plain {wanted}."))
        } else if !name.eq_ignore_ascii_case(wanted) {
            Err(format!("The readme is named {name}, not {wanted}."))
        } else if self.readme_text().is_none() {
            Err(format!("{name} is empty."))
        } else {
            Ok(format!("{name} is plain text."))
        }
    }
}

/// A slip in packaging says nothing of the program, so it must not give a score to one that
/// would otherwise wait for a person.
pub(crate) fn keep_review(verdict: &mut Verdict, assignment: &Assignment) {
    let mut unpackaged = verdict.clone();
    unpackaged.set_checks(assignment, Package::bare_checks());
    if unpackaged.status == Status::Review {
        (verdict.status, verdict.score) = (Status::Review, None);
    }
}

/// Any word may be a name, in any script, but for those that every header has.
fn has_name(header: &str) -> bool {
    const STOCK: &str = "name id student studentid number author by connect four three in a row line \
        midterm project proj game mips cs asm assembly 姓名 学号";
    // An anonymised name, such as "Student 07".
    static NUMBERED: LazyLock<Regex> = LazyLock::new(|| crate::regex(r"student \d{1,4}\b"));
    let words = header.split(|c: char| !c.is_alphanumeric());
    let mut words =
        words.filter(|word| word.chars().count() > 1 && word.chars().all(char::is_alphabetic));
    words.any(|word| !STOCK.split(' ').any(|stock| stock == word)) || NUMBERED.is_match(header)
}
