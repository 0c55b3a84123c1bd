fn main() -> std::process::ExitCode {
    z_descent::cli::main()
}
