fn main() -> std::process::ExitCode {
    kineograph::run_tools()
}
