fn main() -> std::process::ExitCode {
    microstack_xtask::main()
}
