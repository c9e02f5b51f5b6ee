//! The command line of a page, or of a sight. It can set a scene up, and nothing else.

use crate::error::excerpt;
use crate::scene::flag::Position;
use crate::scene::{Listing, Options};
use crate::{Error, Result};

/// The options of every scene that only choose what is shown.
const SHARED: [&str; 7] = ["step", "until", "speed", "do", "code", "paused", "ask"];
const SWITCHES: [&str; 2] = ["code", "paused"];

#[derive(Clone, Debug, Default)]
pub struct Setup {
    pub scene: &'static str,
    pub options: Options,
    pub step: Option<String>,
    pub until: Option<String>,
    pub speed: Option<String>,
    pub commands: Vec<String>,
    pub code: bool,
    pub paused: bool,
    pub ask: Option<Ask>,
}

/// A question that the run answers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ask {
    /// Which line is next?
    Line,
    /// What does the variable of this name become?
    Value(String),
}

impl Ask {
    fn parse(text: &str) -> Result<Self> {
        match text.trim() {
            "" => Err(Error::new("--ask needs 'line', or a variable's name")),
            "line" => Ok(Self::Line),
            name => Ok(Self::Value(name.to_owned())),
        }
    }
}

impl Setup {
    /// Reads `SCENE OPTIONS…`, as a shell would.
    pub fn parse(line: &str, scenes: &[Listing]) -> Result<Self> {
        let words = shlex::split(&line.replace("\\\n", ""))
            .ok_or_else(|| Error::new("a quote is not closed"))?;
        // People copy the whole line from their terminal.
        let mut words = words.into_iter().skip_while(|word| word == "$" || word == "kineograph");
        let name = words.next().ok_or_else(|| Error::new("expected a scene's name"))?;
        let unknown = || Error::unknown("scene", &name, scenes.iter().map(|scene| scene.name));
        let listing = scenes.iter().find(|scene| scene.name == name).ok_or_else(unknown)?;

        let mut setup = Self { scene: listing.name, ..Self::default() };
        let flag_at = |position| listing.options.iter().find(|flag| flag.position == position);
        while let Some(word) = words.next() {
            if let Some(flag) = flag_at(Position::AfterDashes).filter(|_| word == "--") {
                let rest: Vec<_> = words.collect();
                let joined = shlex::try_join(rest.iter().map(String::as_str));
                setup.options.set(flag.name, joined.map_err(Error::new)?);
                break;
            }
            let Some(option) = word.strip_prefix("--") else {
                let flag = flag_at(Position::First).filter(|flag| !setup.options.has(flag.name));
                let not_an_option = || Error::new(format!("'{}' is no option", excerpt(&word)));
                setup.set(listing, flag.ok_or_else(not_an_option)?.name, word)?;
                continue;
            };
            let (name, value) = match option.split_once('=') {
                Some((name, value)) => (name, value.to_owned()),
                None if takes_value(listing, option)? => {
                    let missing = || Error::new(format!("--{option} needs a value"));
                    (option, words.next().ok_or_else(missing)?)
                }
                None => (option, String::new()),
            };
            if !takes_value(listing, name)? && !value.is_empty() {
                return Err(Error::new(format!("--{name} takes no value")));
            }
            setup.set(listing, name, value)?;
        }
        Ok(setup)
    }

    /// Its scene, among `scenes`.
    pub fn listing<'a>(&self, scenes: &'a [Listing]) -> Result<&'a Listing> {
        let listing = scenes.iter().find(|listing| listing.name == self.scene);
        listing.ok_or_else(|| Error::unknown("scene", self.scene, []))
    }

    fn set(&mut self, listing: &Listing, name: &str, value: String) -> Result {
        // It would wait for a terminal that nobody is looking at.
        let argument = value.trim().split_once(char::is_whitespace).filter(|_| name == "do");
        if argument.map_or(&*value, |(_, rest)| rest).trim().trim_matches(['"', '\'']) == "-" {
            return Err(Error::new(format!("--{name}: a lesson cannot read standard input")));
        }
        if let Some(flag) = listing.options.iter().find(|flag| flag.name == name) {
            self.options.add(flag, &value);
            return Ok(());
        }
        match name {
            "ask" if self.ask.is_some() => return Err(Error::new("a page can --ask only once")),
            "ask" => self.ask = Some(Ask::parse(&value)?),
            "step" => self.step = Some(value),
            "until" => self.until = Some(value),
            "speed" => self.speed = Some(value),
            "do" => self.commands.push(value),
            "code" => self.code = true,
            _ => self.paused = true,
        }
        Ok(())
    }
}

fn takes_value(listing: &Listing, name: &str) -> Result<bool> {
    if let Some(flag) = listing.options.iter().find(|flag| flag.name == name) {
        return Ok(flag.shape().is_some());
    }
    if SHARED.contains(&name) {
        return Ok(!SWITCHES.contains(&name));
    }
    let names: Vec<_> = listing.options.iter().map(|flag| flag.name).chain(SHARED).collect();
    let (scene, name) = (listing.name, excerpt(name));
    Err(Error::new(format!(
        "a lesson cannot use --{name}; a page of {scene} takes --{}",
        names.join(", --")
    )))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::{Flag, Frame, Scene};

    #[derive(Clone)]
    struct Runner;

    impl Scene for Runner {
        const NAME: &str = "runner";
        const TITLE: &str = "Runner";
        const OPTIONS: &[Flag] = &[
            Flag::file("file", "").at(Position::First),
            Flag::value("arguments", "WORDS", "").at(Position::AfterDashes),
            Flag::value("call", "CALL", "").repeated(" vs "),
        ];

        fn new(_: &Options) -> Result<Self> {
            Ok(Self)
        }

        fn step(&mut self) {}

        fn draw(&self, _: &mut crate::Canvas, _: &Frame) {}
    }

    #[test]
    fn a_page_names_a_file_repeats_an_option_and_passes_arguments_as_a_shell_would() {
        let parse = |line| Setup::parse(line, &[Listing::of::<Runner>()]);
        let setup = parse("runner --call 'f(1)' a.rs --ask low --call=g -- 'x y' --step").unwrap();
        let given = ["file", "call", "arguments"].map(|name| setup.options.text(name).unwrap());
        assert_eq!(given, ["a.rs", "f(1) vs g", "'x y' --step"]);
        assert_eq!((setup.ask, setup.step), (Some(Ask::Value("low".into())), None));
        for (line, cause) in [
            ("runner a.rs b.rs", "'b.rs' is no option"),
            ("runner -", "standard input"),
            ("runner --ask line --ask low", "only once"),
            ("runner --ask=", "a variable's name"),
        ] {
            assert!(parse(line).unwrap_err().to_string().contains(cause), "{line}");
        }
    }
}
