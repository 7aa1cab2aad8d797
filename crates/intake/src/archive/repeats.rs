//! Finds the names that a zip holds twice. The zip library shows only the last of each.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{Read, Seek, SeekFrom};
use zip::ZipArchive;

/// The indices of the members that hide another with different content. `file` is the zip again.
pub(crate) fn hiding_members(
    zip: &ZipArchive<impl Read + Seek>,
    mut file: impl Read + Seek,
) -> BTreeSet<usize> {
    let (mut checksums, mut hiding) = (BTreeMap::new(), BTreeSet::new());
    if zip.has_duplicate_names()
        && file.seek(SeekFrom::Start(zip.central_directory_start())).is_ok()
    {
        while let Some((name, checksum)) = directory_entry(&mut file) {
            let index = zip.index_for_name_raw(&name);
            if checksums.insert(name, checksum).is_some_and(|other| other != checksum) {
                hiding.extend(index);
            }
        }
    }
    hiding
}

/// An entry is 46 fixed bytes, and then a name, an extra field and a comment of stated lengths.
fn directory_entry(file: &mut (impl Read + Seek)) -> Option<(Vec<u8>, [u8; 4])> {
    let mut fixed = [0; 46];
    file.read_exact(&mut fixed).ok().filter(|()| fixed.starts_with(b"PK\x01\x02"))?;
    let length = |at: usize| u16::from_le_bytes([fixed[at], fixed[at + 1]]);
    let mut name = vec![0; length(28).into()];
    file.read_exact(&mut name).ok()?;
    file.seek_relative(i64::from(length(30)) + i64::from(length(32))).ok()?;
    Some((name, fixed[16..20].try_into().ok()?))
}
