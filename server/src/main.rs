fn main() -> std::process::ExitCode {
    augury::cli::main()
}
