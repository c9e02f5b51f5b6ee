//! The links in a lesson's words. They are someone else's text, so only three kinds are opened.

const SCHEMES: [&str; 3] = ["http://", "https://", "mailto:"];

/// Whether `text` is the address of a web page or of a mailbox.
pub fn is_address(text: &str) -> bool {
    let has =
        |scheme: &str| text.get(..scheme.len()).is_some_and(|it| it.eq_ignore_ascii_case(scheme));
    SCHEMES.iter().any(|scheme| has(scheme) && text.len() > scheme.len())
}

/// `address` in plain ASCII, with nothing in it that could end an argument or a string.
pub fn escaped_address(address: &str) -> String {
    let escape = |byte: u8| match byte {
        b'!'..=b'~' if !b"\"<>\\^`{|}".contains(&byte) => char::from(byte).to_string(),
        _ => format!("%{byte:02X}"),
    };
    address.bytes().map(escape).collect()
}

/// Hands `address` to the user's browser or mail program.
#[cfg(not(target_arch = "wasm32"))]
pub fn visit(address: &str) -> std::io::Result<()> {
    use std::process::{Command, Stdio};
    let (program, arguments): (_, &[&str]) = match std::env::consts::OS {
        "windows" => ("rundll32", &["url.dll,FileProtocolHandler"]),
        "macos" => ("open", &[]),
        _ => ("xdg-open", &[]),
    };
    let mut command = Command::new(program);
    command.args(arguments).arg(escaped_address(address));
    let mut child = command.stdin(Stdio::null()).stdout(Stdio::null()).spawn()?;
    // It may last as long as the browser does.
    std::thread::spawn(move || child.wait());
    Ok(())
}

/// Opens `address` in another tab.
#[cfg(target_arch = "wasm32")]
pub fn visit(address: &str) -> std::io::Result<()> {
    super::host::ask_text("visit", &escaped_address(address));
    Ok(())
}
