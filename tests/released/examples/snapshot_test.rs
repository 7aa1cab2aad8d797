//! Holds an assembly program's console output to an insta snapshot.
//!
//! In your own crate, the body of `main` is the body of a `#[test]`.

fn main() -> Result<(), inarow::CaseError> {
    let transcript = inarow::Case::new("examples/double/double.asm").lines("21\n").transcript()?;
    insta::assert_snapshot!(transcript, @"
    inarow snapshot version 1
    ‹--- start ---›
    Number: «21»
    Twice that is 42
    ‹--- exit status 0 ---›
    ");
    println!("The transcript matches its snapshot.");
    Ok(())
}

#[test]
fn the_example_runs() -> Result<(), inarow::CaseError> {
    main()
}
