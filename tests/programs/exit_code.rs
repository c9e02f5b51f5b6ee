use std::process::ExitCode;

fn main() -> ExitCode {
    let code = 3;
    println!("code = {code:?}");
    ExitCode::from(code)
}
