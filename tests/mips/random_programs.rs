//! Random programs, run the tuned way against the plain way, and against real MARS.

use crate::generator::program;
use crate::support::{beside, cases, image_of, our_mars, real_mars};
use inarow_machine::{Boot, Guest, Output, Pause, Reply, Request};
use inarow_mips::{Dialect, Executable, Machine, Mode};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::path::Path;
use std::process::Command;

const RECORDED: u64 = 8;

/// Runs both ways in step, for random amounts of fuel, and forks now and then so that pages are shared.
fn assert_same_both_ways(source: &str, input: &str, seed: u64) {
    let start = |mode| Executable::new(image_of(source), mode).start(Boot::default());
    let (mut tuned, mut plain) = (start(Mode::Tuned), start(Mode::Plain));
    let (mut random, mut forks) = (ChaCha8Rng::seed_from_u64(seed), Vec::new());
    for _ in 0..2000 {
        let most = 1 << random.random_range(0..12);
        let fuel = random.random_range(0..=most);
        let run = |machine: &mut Machine| {
            let mut output = Output::default();
            let pause = machine.run(fuel, &mut output);
            (
                pause,
                output,
                machine.steps(),
                machine.fetches(),
                machine.site(),
                machine.registers().to_vec(),
            )
        };
        let seen = run(&mut tuned);
        assert_eq!(seen, run(&mut plain), "seed {seed}");
        match seen.0 {
            Pause::Yield => forks.extend(random.random_bool(0.1).then(|| tuned.clone())),
            Pause::Request(Request::Read(_)) => {
                tuned.reply(Reply::Line(input.into()));
                plain.reply(Reply::Line(input.into()));
            }
            _ => break,
        }
    }
    assert!(tuned.memory().pages().eq(plain.memory().pages()), "seed {seed}");
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 150,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_tuned_way_matches_the_plain_way_on_random_programs(length in 1..300_usize, seed: u64) {
        let source = program(seed, length, Dialect::Mars);
        assert_same_both_ways(&source, "", seed);
        // Without its handler, a program ends at its first fault.
        assert_same_both_ways(&source.replace("0x80000180", ""), "", seed);
    }
}

#[test]
fn the_tuned_way_matches_the_plain_way_on_the_cases() {
    let assembles = |path: &&std::path::PathBuf| {
        !beside(path, "status").starts_with("error") && !beside(path, "asm").contains(".include")
    };
    for path in cases("bench", "asm").iter().chain(&cases("mars", "asm")).filter(assembles) {
        assert_same_both_ways(&beside(path, "asm"), "20", 0);
    }
}

/// What a MARS prints for the program, and the machine code that it makes.
fn output_and_code(mut mars: Command, path: &Path) -> (String, String) {
    let scratch = tempfile::tempdir().unwrap();
    let dump = scratch.path().join("code");
    let result = mars
        .args(["nc", "me", "ae2", "se3"])
        .arg(path)
        .args(["dump", ".text", "HexText"])
        .arg(&dump)
        .output()
        .unwrap();
    assert!(result.status.success(), "{}", String::from_utf8_lossy(&result.stderr));
    (String::from_utf8(result.stdout).unwrap(), std::fs::read_to_string(dump).unwrap())
}

#[test]
#[ignore = "needs real MARS"]
fn record() {
    for seed in 0..RECORDED {
        let path = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join(format!("tests/cases/mars/random-{seed}.asm"));
        std::fs::write(&path, program(seed, 300, Dialect::Mars)).unwrap();
        let (output, code) = output_and_code(real_mars(), &path);
        for (extension, text) in [("out", output.as_str()), ("hex", &code), ("status", "ok 0\n")] {
            std::fs::write(path.with_extension(extension), text).unwrap();
        }
    }
}

#[test]
#[ignore = "needs real MARS"]
fn many_more_match_real_mars() {
    let scratch = tempfile::tempdir().unwrap();
    let path = scratch.path().join("random.asm");
    for seed in RECORDED..RECORDED + 40 {
        std::fs::write(&path, program(seed, 2000, Dialect::Mars)).unwrap();
        assert!(
            output_and_code(our_mars(), &path) == output_and_code(real_mars(), &path),
            "seed {seed}"
        );
    }
}
