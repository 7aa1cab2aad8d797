//! Turns a text file, however it was saved, into text with `\n` line ends.

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

/// A text file after decoding.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Decoded {
    /// The text, with no byte-order mark and with `\n` for every kind of line end.
    pub text: String,
    /// The encoding that the file was saved in.
    pub encoding: &'static Encoding,
    /// Whether it began with a byte-order mark.
    pub has_mark: bool,
}

/// Decodes a file in the encoding that its byte-order mark names, or else in the one that Firefox would guess.
pub fn decode(bytes: &[u8]) -> Decoded {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    let (text, _) = encoding.decode_without_bom_handling(&bytes[mark..]);
    // DOS editors end a file with Ctrl-Z.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    Decoded { text, encoding, has_mark: mark > 0 }
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        // The detector has no UTF-16, in which a first character from ASCII serves as the mark.
        [1..=127, 0, ..] => UTF_16LE,
        [0, 1..=127, ..] => UTF_16BE,
        _ => {
            let mut detector = chardetng::EncodingDetector::new();
            detector.feed(bytes, true);
            detector.guess(None, true)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use encoding_rs::{GBK, WINDOWS_1252};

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
