fn main() -> std::process::ExitCode {
    inarow::main()
}
