//! The folders that a guest's file names may lead to.

use std::io;
use std::path::{Path, PathBuf};

/// A look at the disk takes as long as thousands of instructions, so the step limit alone would not soon end a guest
/// that retries for ever.
const MOST_LOOKUPS: u32 = 100_000;

pub(crate) struct Reach {
    /// Where relative names start.
    home: PathBuf,
    others: Vec<PathBuf>,
    lookups_left: u32,
}

/// Why a name leads to no file that the guest can use.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    Outside,
    /// A folder, a device, a link to nothing, or a name in a folder that does not exist.
    NoPlainFile,
    TooOften,
}

impl Reach {
    pub(crate) fn of(home: &Path) -> io::Result<Self> {
        Ok(Self { home: home.canonicalize()?, others: Vec::new(), lookups_left: MOST_LOOKUPS })
    }

    pub(crate) fn allow(&mut self, folder: &Path) -> io::Result<()> {
        self.others.push(folder.canonicalize()?);
        Ok(())
    }

    /// The real path, with `..` and links worked out, of a file that exists or could be made.
    pub(crate) fn resolve(&mut self, name: &str) -> Result<PathBuf, Refusal> {
        self.lookups_left = self.lookups_left.checked_sub(1).ok_or(Refusal::TooOften)?;
        let path = self.home.join(name.replace('\\', "/"));
        let real = path.canonicalize().ok().or_else(|| real_path_to_be(&path));
        let real = real.ok_or(Refusal::NoPlainFile)?;
        if !self.others.iter().chain([&self.home]).any(|folder| real.starts_with(folder)) {
            return Err(Refusal::Outside);
        }
        // One look decides, because someone else may make or remove the file between two. A link that is left here
        // leads to nothing, or was written `link/`, and may be a way out.
        let is_plain = real.symlink_metadata().ok().is_none_or(|entry| entry.is_file());
        if is_plain { Ok(real) } else { Err(Refusal::NoPlainFile) }
    }
}

fn real_path_to_be(path: &Path) -> Option<PathBuf> {
    Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn home_with_a_neighbour() -> (tempfile::TempDir, Reach) {
        let root = tempfile::tempdir().unwrap();
        std::fs::create_dir_all(root.path().join("home/sub")).unwrap();
        std::fs::write(root.path().join("home.txt"), "private").unwrap();
        let reach = Reach::of(&root.path().join("home")).unwrap();
        (root, reach)
    }

    #[test]
    fn names_stay_inside_until_another_folder_is_allowed() {
        let (root, mut reach) = home_with_a_neighbour();
        assert_eq!(reach.resolve("sub\\..\\new.txt"), Ok(reach.home.join("new.txt")));
        assert_eq!(reach.resolve("sub"), Err(Refusal::NoPlainFile));
        let absolute = root.path().join("home.txt");
        let outside = ["../home.txt", "sub/../../new.txt", absolute.to_str().unwrap()];
        assert!(outside.iter().all(|name| reach.resolve(name) == Err(Refusal::Outside)));
        reach.allow(root.path()).unwrap();
        assert!(outside.iter().all(|name| reach.resolve(name).is_ok()));
    }

    #[test]
    fn a_file_that_comes_and_goes_is_never_refused() {
        let (_root, mut reach) = home_with_a_neighbour();
        let path = reach.home.join("busy.txt");
        std::thread::scope(|scope| {
            let writer = scope.spawn(|| {
                for _ in 0..2_000 {
                    std::fs::write(&path, "").and_then(|()| std::fs::remove_file(&path)).unwrap();
                }
            });
            while !writer.is_finished() && reach.lookups_left > 0 {
                assert_eq!(reach.resolve("busy.txt").as_ref(), Ok(&path));
            }
        });
    }

    #[test]
    fn the_disk_is_not_asked_for_ever() {
        let (_root, mut reach) = home_with_a_neighbour();
        reach.lookups_left = 1;
        assert!(reach.resolve("new.txt").is_ok());
        assert_eq!(reach.resolve("new.txt"), Err(Refusal::TooOften));
    }

    #[cfg(unix)]
    #[test]
    fn no_link_leads_out() {
        let (_root, mut reach) = home_with_a_neighbour();
        for (link, target) in [("file", "../home.txt"), ("up", ".."), ("dangling", "../new.txt")] {
            std::os::unix::fs::symlink(target, reach.home.join(link)).unwrap();
        }
        for name in ["file", "file/", "file/.", "up/home.txt", "up/new", "dangling", "dangling/"] {
            assert!(reach.resolve(name).is_err(), "{name}");
        }
    }
}
