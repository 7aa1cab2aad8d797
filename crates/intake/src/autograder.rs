//! The zip that makes `inarow` a Gradescope autograder.

use std::io::{Cursor, Write};
use zip::write::SimpleFileOptions;
use zip::{ZipWriter, result::ZipError};

/// The `2.x` of the C library in Ubuntu 22.04.
const NEWEST_GLIBC: u32 = 35;

/// Why a binary would not run on Gradescope's default image.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BinaryError {
    #[error("it is not a program for Linux on x86-64")]
    Foreign,
    #[error("it needs glibc 2.{0}, and Ubuntu 22.04 has 2.{NEWEST_GLIBC}")]
    TooNew(u32),
    #[error("it cannot be packed: {0}")]
    Packing(String),
}

/// Packs an `inarow` binary and an assignment file with the two scripts that Gradescope calls.
///
/// # Errors
/// When the binary would not run there.
pub fn autograder(binary: &[u8], assignment_file: &[u8]) -> Result<Vec<u8>, BinaryError> {
    autograder_with(binary, assignment_file, &[])
}

/// Like [`autograder`], with the `files` that the assignment names, each by its path from the assignment's folder.
///
/// # Errors
/// When the binary would not run there, or two files have one name.
pub fn autograder_with(
    binary: &[u8],
    assignment_file: &[u8],
    files: &[(String, &[u8])],
) -> Result<Vec<u8>, BinaryError> {
    const X86_64: &[u8] = &[0x3e, 0];
    if !binary.starts_with(b"\x7fELF\x02") || binary.get(18..20) != Some(X86_64) {
        return Err(BinaryError::Foreign);
    }
    if let Some(needed) = glibc_needed(binary).filter(|&needed| needed > NEWEST_GLIBC) {
        return Err(BinaryError::TooNew(needed));
    }
    let mut all: Vec<(&str, u32, &[u8])> = vec![
        ("setup.sh", 0o755, include_bytes!("../assets/setup.sh")),
        ("run_autograder", 0o755, include_bytes!("../assets/run_autograder")),
        ("assignment.toml", 0o644, assignment_file),
        ("inarow", 0o755, binary),
    ];
    all.extend(files.iter().map(|(name, bytes)| (&**name, 0o644, *bytes)));
    pack(&all).map_err(|error| BinaryError::Packing(error.to_string()))
}

/// A dynamically linked program names each version that it needs in its table of strings.
fn glibc_needed(binary: &[u8]) -> Option<u32> {
    let strings = || binary.split(|&byte| byte == 0);
    strings().find(|string| *string == b"libc.so.6")?;
    let versions = strings().filter_map(|string| string.strip_prefix(b"GLIBC_2."));
    versions.filter_map(|rest| str::from_utf8(rest).ok()?.split('.').next()?.parse().ok()).max()
}

fn pack(files: &[(&str, u32, &[u8])]) -> Result<Vec<u8>, ZipError> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for &(name, mode, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default().unix_permissions(mode))?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_binary_that_would_not_run_on_ubuntu_22_04_is_refused() {
        let elf = |strings: &str| {
            [b"\x7fELF\x02" as &[u8], &[0; 13], b"\x3e\0", strings.as_bytes()].concat()
        };
        assert!(autograder(&elf("libc.so.6\0GLIBC_2.2.5\0GLIBC_2.35\0"), b"").is_ok());
        let too_new = autograder(&elf("libc.so.6\0GLIBC_2.39\0GLIBC_2.4\0"), b"");
        assert!(matches!(too_new, Err(BinaryError::TooNew(39))));
        assert!(matches!(autograder(b"MZ\x90\0", b""), Err(BinaryError::Foreign)));
    }
}
