//! Feeds a target mutated inputs, and saves the one that makes it panic or hang.

use crate::mutator::Mutator;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

/// In a long hunt, a round that takes this long counts as a hang.
const PATIENCE: Duration = Duration::from_secs(20);

/// The files in a folder of the repository that have this extension, in order of name.
pub(crate) fn corpus(folder: &str, extension: &str) -> Vec<Vec<u8>> {
    let entries = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder).read_dir().unwrap();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|actual| actual == extension));
    paths.sort();
    paths.iter().map(|path| std::fs::read(path).unwrap()).collect()
}

/// Gives `target` `rounds` mutations of `corpus`, or as many as fit in a long hunt. `words` are spliced in.
pub(crate) fn fuzz(
    name: &str,
    rounds: u64,
    corpus: &[Vec<u8>],
    words: &[&str],
    mut target: impl FnMut(&[u8]),
) {
    let setting = |name| std::env::var(name).ok().map(|value| value.parse::<u64>().expect(name));
    let end =
        setting("INAROW_FUZZ_SECONDS").map(|seconds| Instant::now() + Duration::from_secs(seconds));
    let mut mutator = Mutator::new(setting("INAROW_FUZZ_SEED").unwrap_or(0), corpus, words);
    let saved = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("fuzz-{name}.input"));
    let watchdog = end.map(|_| {
        let ((sender, inputs), saved) = (mpsc::channel(), saved.clone());
        std::thread::spawn(move || watch(&inputs, saved));
        sender
    });
    let is_left = |&round: &u64| end.map_or(round < rounds, |end| Instant::now() < end);
    let mut done = 0;
    while is_left(&done) {
        let input = mutator.next_input();
        watchdog.iter().for_each(|watchdog| watchdog.send(input.clone()).unwrap());
        if catch_unwind(AssertUnwindSafe(|| target(&input))).is_err() {
            std::fs::write(&saved, &input).unwrap();
            panic!("{name} failed in round {done}, on the input saved as {}", saved.display());
        }
        done += 1;
    }
    println!("{name}: {done} rounds");
}

fn watch(inputs: &Receiver<Vec<u8>>, saved: PathBuf) {
    let mut last = Vec::new();
    loop {
        match inputs.recv_timeout(PATIENCE) {
            Ok(input) => last = input,
            Err(RecvTimeoutError::Disconnected) => return,
            Err(RecvTimeoutError::Timeout) => break,
        }
    }
    std::fs::write(&saved, last).unwrap();
    // `eprintln!` would be captured by the test harness, and lost.
    let message = format!("a target hangs on the input saved as {}\n", saved.display());
    let _ = std::io::Write::write_all(&mut std::io::stderr(), message.as_bytes());
    std::process::exit(1);
}
