//! File names inside a submission. They are labels with `/` between the parts, never host paths.

const LONGEST_NAME: usize = 1000;

/// The name with `/` for either separator, and without the parts that lead out of a folder.
pub(crate) fn tidy(name: &str) -> String {
    let name: String = name.chars().take(LONGEST_NAME).collect();
    let is_drive = |part: &str| part.len() == 2 && part.ends_with(':');
    let parts = name.split(['/', '\\']);
    let parts = parts.filter(|part| !matches!(*part, "" | "." | "..") && !is_drive(part));
    parts.collect::<Vec<_>>().join("/")
}

/// Decodes a name that was stored as UTF-8 or GBK. This comes before any splitting, because the
/// second byte of a GBK character can be `\`.
pub(crate) fn decode(raw: &[u8]) -> Option<String> {
    let as_chinese =
        || encoding_rs::GB18030.decode_without_bom_handling_and_without_replacement(raw);
    str::from_utf8(raw).ok().map(String::from).or_else(|| as_chinese().map(String::from))
}

/// Whether an operating system or an editor, and not the student, put this file here.
pub(crate) fn is_litter(name: &str) -> bool {
    const LITTER: [&str; 9] = [
        "__macosx",
        ".ds_store",
        "thumbs.db",
        "desktop.ini",
        ".git",
        ".svn",
        ".vs",
        ".vscode",
        ".idea",
    ];
    name.split('/').any(|part| {
        part.starts_with("._") || LITTER.iter().any(|litter| part.eq_ignore_ascii_case(litter))
    })
}

pub(crate) fn file_name(name: &str) -> &str {
    name.rsplit('/').next().unwrap_or(name)
}

/// The folders before the file name, with the last `/`.
pub(crate) fn folder(name: &str) -> &str {
    &name[..name.len() - file_name(name).len()]
}

/// The extension in lower case, or nothing.
pub(crate) fn extension(name: &str) -> String {
    let (stem, extension) = file_name(name).rsplit_once('.').unwrap_or_default();
    if stem.is_empty() { String::new() } else { extension.to_lowercase() }
}

/// The file name without its extension, or without both of `.tar.gz`, `.asm.txt` or `.zip.zip`.
pub(crate) fn stem(name: &str) -> &str {
    fn shorten(name: &str) -> &str {
        name.rsplit_once('.').map(|(stem, _)| stem).filter(|stem| !stem.is_empty()).unwrap_or(name)
    }
    let once = shorten(file_name(name));
    if matches!(&*extension(once), "tar" | "asm" | "s" | "zip") { shorten(once) } else { once }
}

/// `a`, `a and b` or `a, b and c`. A long list ends with the number left out.
pub fn list<T: AsRef<str>>(items: impl IntoIterator<Item = T>) -> String {
    const MOST: usize = 8;
    let mut items: Vec<String> = items.into_iter().map(|item| item.as_ref().into()).collect();
    if items.len() > MOST {
        let more = format!("{} more", items.len() - (MOST - 1));
        items.splice(MOST - 1.., [more]);
    }
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_name_leads_out_of_its_folder() {
        for name in ["../../a/b.asm", "/a/./b.asm", "C:\\a\\b.asm", "a//b.asm"] {
            assert_eq!(tidy(name), "a/b.asm");
        }
    }

    #[test]
    fn a_backslash_inside_a_chinese_character_is_no_separator() {
        assert_eq!(tidy(&decode(b"\x9c\x5c\\a.asm").unwrap()), "淺/a.asm");
    }

    #[test]
    fn a_stem_loses_stacked_extensions_only() {
        let names = ["x/s07.asm", "s07.asm.txt", "s07.tar.gz", "s07", "j.doe.zip", ".asm"];
        assert_eq!(names.map(stem), ["s07", "s07", "s07", "s07", "j.doe", ".asm"]);
    }
}
