//! Words, ids and numbers, as people type them and as spreadsheets save them.

use unicode_normalization::UnicodeNormalization;

/// The letters and digits of a text, in lower case and without accents.
pub(crate) fn plain(text: &str) -> String {
    text.nfkd().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// The ASCII character that a Chinese keyboard's full-width one stands for.
pub(super) fn narrow(c: char) -> char {
    if ('！'..='～').contains(&c) { char::from((c as u32 - 0xfee0) as u8) } else { c }
}

/// The same for an id and for what a spreadsheet makes of it: `007`, `7`, `7.0` or `="007"`.
pub(crate) fn id_key(id: &str) -> String {
    let id = id.trim_start_matches(['\'', '=']).trim_matches('"').trim().to_lowercase();
    let digits = id.strip_suffix(".0").unwrap_or(&id);
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    if is_number { format!("{:0>1}", digits.trim_start_matches('0')) } else { id }
}

/// An id such as `2.02314E+12`, which is what Excel saves of a long number.
pub(crate) fn is_rounded_id(id: &str) -> bool {
    id.contains(['.', ',', '+'])
        && id.contains(['e', 'E'])
        && id.replace(',', ".").parse::<f64>().is_ok()
}

/// Reads `1000`, `1,000.00` or `1.000,00`. Three digits after the only mark make it a thousands mark.
pub(crate) fn number(text: &str) -> Option<f64> {
    text.find(|c: char| c.is_ascii_digit())?;
    let (whole, fraction) = match text.rsplit_once(['.', ',']) {
        Some((whole, fraction)) if fraction.len() != 3 || whole.len() > 1 => (whole, fraction),
        _ => (text, "0"),
    };
    let whole: String =
        whole.chars().filter(|c| !matches!(c, '.' | ',') && !c.is_whitespace()).collect();
    format!("{whole}.{fraction}").parse().ok().filter(|number: &f64| number.is_finite())
}

/// Text that a spreadsheet will not run as a formula, even if it starts a new cell at `;`.
pub fn as_text(text: &str) -> String {
    let line = inarow_source::inert(text).replace(['\n', '\t'], " ");
    let guard = |part: &str| {
        let start = part.trim_start_matches([' ', '"']);
        let is_formula = start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    line.split(';').map(guard).collect::<Vec<_>>().join(";")
}
