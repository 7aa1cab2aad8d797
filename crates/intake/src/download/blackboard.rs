//! Blackboard: `TITLE_USER_attempt_STAMP_FILE`, with a receipt `TITLE_USER_attempt_STAMP.txt`.
//!
//! Both the title and the user name can hold `_`, and `attempt` is translated, so the names are
//! anchored on the stamp and the receipts say where the user name starts.

use super::{Item, Roll};
use crate::limits::RECORD_BYTES;
use crate::store::Store;
use regex_lite::Regex;
use std::collections::BTreeMap;
use std::sync::LazyLock;

const LONGEST_COMMENT: usize = 2000;

/// The parts of a file name.
struct Stamped<'a> {
    item: &'a Item<'a>,
    /// `TITLE_USER`.
    owner: &'a str,
    stamp: &'a str,
    /// Nothing, for a receipt.
    file: Option<&'a str>,
}

impl<'a> Stamped<'a> {
    fn parse(item: &'a Item<'a>) -> Option<Self> {
        static NAME: LazyLock<Regex> = LazyLock::new(|| {
            crate::regex(r"(?s)^([^/]+?)_[^_/]+_(\d{4}(?:-\d\d){5})(?:\.(?i:txt)|[_/](.+))$")
        });
        let parts = NAME.captures(item.name)?;
        let part = |index| parts.get(index).map(|part| part.as_str());
        Some(Self { item, owner: part(1)?, stamp: part(2)?, file: part(3) })
    }
}

pub(super) fn sort(store: &Store, items: &[Item]) -> Roll {
    let stamped: Vec<_> = items.iter().filter_map(Stamped::parse).collect();
    let receipts: Vec<_> = (stamped.iter().filter(|each| each.file.is_none()))
        .map(|each| {
            let bytes = store.read(each.item.entry, RECORD_BYTES).unwrap_or_default();
            (each, Receipt::parse(&inarow_source::decode(&bytes).text))
        })
        .collect();
    let users: BTreeMap<&str, &str> = (receipts.iter())
        .filter_map(|(each, receipt)| Some((each.owner, receipt.user.as_deref()?)))
        .collect();
    let title = title(&users, &stamped);
    let user_of = |owner: &str| -> String {
        let after_title = || owner.strip_prefix(title.as_deref()?)?.strip_prefix('_');
        let last_part = owner.rsplit('_').next().unwrap_or(owner);
        users.get(owner).copied().or_else(after_title).unwrap_or(last_part).into()
    };

    let mut roll = Roll::default();
    let by_name: BTreeMap<_, _> = items.iter().map(|item| (item.name, item)).collect();
    for (each, receipt) in &receipts {
        let user = user_of(each.owner);
        roll.claimed.insert(each.item.entry);
        roll.attempt(&user, each.stamp).notes.extend(receipt.remarks.clone());
        let student = roll.student(&user);
        student.name = receipt.name.clone().or(student.name.take());
        for (original, stored) in &receipt.files {
            let Some(item) = by_name.get(stored.as_str()) else { continue };
            // Students write part of a receipt, so it cannot claim a file stamped as another's.
            let is_own = Stamped::parse(item)
                .is_none_or(|file| file.stamp == each.stamp && user_of(file.owner) == user);
            if is_own && !roll.claimed.contains(&item.entry) {
                roll.give(&user, each.stamp, item, original);
            }
        }
    }
    for each in &stamped {
        if let Some(file) = each.file.filter(|_| !roll.claimed.contains(&each.item.entry)) {
            roll.give(&user_of(each.owner), each.stamp, each.item, file);
        }
    }
    for (each, receipt) in &receipts {
        let attempt = roll.attempt(&user_of(each.owner), each.stamp);
        if attempt.uploads.len() < receipt.files.len() {
            let lost = receipt.files.iter().filter(|(_, stored)| !by_name.contains_key(&**stored));
            let note =
                |(name, _): &_| format!("The receipt lists {name}, which the download lacks.");
            attempt.notes.extend(lost.map(note));
        }
    }
    Roll { title, ..roll }
}

/// What stands before the user name: by a receipt, or else the parts that all names share.
fn title(users: &BTreeMap<&str, &str>, stamped: &[Stamped]) -> Option<String> {
    let by_receipt =
        users.iter().find_map(|(owner, user)| owner.strip_suffix(user)?.strip_suffix('_'));
    let shared = || {
        let first = stamped.first()?.owner;
        let is_shared = |end: &usize| stamped.iter().all(|e| e.owner.starts_with(&first[..=*end]));
        first.rmatch_indices('_').map(|(end, _)| end).find(is_shared).map(|end| &first[..end])
    };
    by_receipt.or_else(shared).map(String::from)
}

#[derive(Debug, Default)]
struct Receipt {
    name: Option<String>,
    user: Option<String>,
    /// The student's name for each file, and its name in the download.
    files: Vec<(String, String)>,
    /// What the student typed into the form.
    remarks: Vec<String>,
}

impl Receipt {
    /// Goes by position and not by label, since the labels are translated.
    fn parse(text: &str) -> Self {
        static PERSON: LazyLock<Regex> =
            LazyLock::new(|| crate::regex(r"^(.*?)\s*[(（]([^()（）]+)[)）]$"));
        let mut lines = text.lines().filter(|line| !line.trim().is_empty());
        let person = lines.next().and_then(value).and_then(|person| PERSON.captures(person));
        let listed = lines.rev().take_while(|line| line.starts_with(['\t', ' ']));
        let mut listed: Vec<_> = listed.filter_map(value).collect();
        listed.reverse();
        Self {
            name: person.as_ref().map(|parts| parts[1].to_owned()).filter(|name| !name.is_empty()),
            user: person.map(|parts| parts[2].trim().to_owned()),
            files: listed.chunks_exact(2).map(|pair| (pair[0].into(), pair[1].into())).collect(),
            remarks: [("Submission Field:", "Comments:"), ("Comments:", "Files:")]
                .into_iter()
                .filter_map(|(from, to)| remark(text, from, to))
                .collect(),
        }
    }
}

fn value(line: &str) -> Option<&str> {
    line.split_once([':', '：']).map(|(_, value)| value.trim())
}

fn remark(text: &str, from: &str, to: &str) -> Option<String> {
    let (_, rest) = text.split_once(&format!("\n{from}"))?;
    let remark = rest.rsplit_once(&format!("\n{to}"))?.0.trim();
    let is_filler = remark.starts_with("There ") && remark.contains(" no student ");
    let remark: String = remark.chars().take(LONGEST_COMMENT).collect();
    (!remark.is_empty() && !is_filler).then(|| format!("The student wrote: {remark}"))
}
