//! Turns a text file, however it was saved, into text with `\n` line ends.

use encoding_rs::{Encoding, GBK, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// A text file after decoding.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Decoded {
    /// The text, with no byte-order mark and with `\n` for every kind of line end.
    pub text: String,
    /// The encoding that the file was saved in.
    pub encoding: &'static Encoding,
}

/// Decodes UTF-8, UTF-16, GBK or Windows-1252, with or without a byte-order mark.
pub fn decode(bytes: &[u8]) -> Decoded {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    let (text, _) = encoding.decode_without_bom_handling(&bytes[mark..]);
    // DOS editors end a file with Ctrl-Z.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    Decoded { text, encoding }
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    if let Some(wide) = unmarked_utf16(bytes) {
        wide
    } else if is_utf8_but_for_strays(bytes) {
        UTF_8
    } else if is_gbk(bytes) {
        GBK
    } else {
        WINDOWS_1252
    }
}

/// Mostly-ASCII text in UTF-16 has a zero in every other byte.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let zeros = |skip| bytes.iter().skip(skip).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros(0), zeros(1));
    let mostly = |side: usize, other: usize| side * 4 > bytes.len() && side > other * 8;
    if mostly(odd, even) { Some(UTF_16LE) } else { mostly(even, odd).then_some(UTF_16BE) }
}

/// One pasted byte in a comment must not garble every other character of a UTF-8 file.
fn is_utf8_but_for_strays(bytes: &[u8]) -> bool {
    let (mut wide, mut stray) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        wide += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        stray += chunk.invalid().len();
    }
    wide >= stray * 4
}

/// An accented letter before a plain one is valid GBK too, so validity alone does not decide.
fn is_gbk(bytes: &[u8]) -> bool {
    if GBK.decode_without_bom_handling_and_without_replacement(bytes).is_none() {
        return false;
    }
    let mut runs = bytes.split(u8::is_ascii).filter(|run| !run.is_empty());
    if runs.all(|run| run.len() % 2 == 0 && run.iter().all(|&byte| byte >= 0xa1)) {
        return true;
    }
    let mut detector = chardetng::EncodingDetector::new();
    detector.feed(bytes, true);
    !detector.guess(None, false).is_single_byte()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_saving_gives_the_same_text() {
        let text = "# 四子棋\nmain: nop\n";
        let wide = |text: &str, to_bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
            text.encode_utf16().flat_map(to_bytes).collect()
        };
        let marked = format!("\u{feff}{text}");
        for saved in [
            marked.clone().into_bytes(),
            text.replace('\n', "\r\n").into_bytes(),
            text.replace('\n', "\r").into_bytes(),
            format!("{text}\u{1a}").into_bytes(),
            wide(&marked, u16::to_le_bytes),
            wide(&marked, u16::to_be_bytes),
            wide(text, u16::to_le_bytes),
            wide(text, u16::to_be_bytes),
            GBK.encode(text).0.into_owned(),
        ] {
            assert_eq!(decode(&saved).text, text, "{saved:?}");
        }
    }

    #[test]
    fn western_text_is_not_taken_for_chinese() {
        for text in ["# Andrés\n", ".asciiz \"Spielzüge für Müller\"", "# it’s “done”", "não, ação"]
        {
            assert_eq!(decode(&WINDOWS_1252.encode(text).0).text, text);
        }
    }
}
