//! A scene's own names win over shared ones, and its views outlast a rewind.

use super::command_line::{arguments, scene_command};
use crate::app::{App, Catalog, Output};
use crate::scene::Listing;
use crate::{Canvas, Command, Flag, Frame, Help, Options, Outcome, Report, Result};
use crate::{Scene, View};

#[derive(Clone)]
struct Rival {
    options: Options,
    heard: Vec<String>,
    zoom: View<u8>,
}

impl Scene for Rival {
    const NAME: &'static str = "rival";
    const TITLE: &'static str = "Rival";
    const OPTIONS: &'static [Flag] = &[
        Flag::value("size", "WORD", ""),
        Flag::value("step", "WORD", ""),
        Flag::value("paused", "WORD", ""),
        Flag::switch("export", ""),
        Flag::switch("help", ""),
    ];
    const COMMANDS: &'static [Help] = &[
        Help::new("time", ""),
        Help::new("seek N|end", ""),
        Help::new("zoom N", ""),
        Help::new("nothing", ""),
    ];

    fn new(options: &Options) -> Result<Self> {
        Ok(Self { options: options.clone(), heard: Vec::new(), zoom: View::new(1) })
    }

    fn step(&mut self) {}

    fn draw(&self, _: &mut Canvas, _: &Frame) {}

    fn report(&self, report: &mut Report) {
        report.field("heard", self.heard.clone());
        report.field("zoom", *self.zoom.get());
        report.field("size", self.options.text("size"));
    }

    fn command(&mut self, command: &Command) -> Result<Outcome> {
        match command.name() {
            "zoom" => *self.zoom.get_mut() = command.argument(0)?,
            "nothing" => {}
            name => {
                self.heard.push(name.to_owned());
                return Ok(Outcome::edit());
            }
        }
        Ok(Outcome::look())
    }
}

fn start(words: &[&str]) -> Result<App> {
    let listing = Listing::of::<Rival>();
    let command = scene_command(&listing).no_binary_name(true);
    command.clone().debug_assert();
    let matches = command.try_get_matches_from(words).unwrap();
    let arguments = arguments(&matches, Some(&listing));
    let player = arguments.player(&listing, &Catalog::default())?;
    let mut app = App::new(player, Catalog::default(), arguments.settings()?, Output::quiet());
    assert!(!super::windowless::is_wanted(&arguments));
    arguments.prepare(&mut app, |_| Ok(()))?;
    Ok(app)
}

#[test]
fn own_options_and_commands_hide_shared_ones() {
    let words = ["--size=big", "--step=small", "--export", "--help", "--do=time", "--do=seek 5"];
    let report = start(&words).unwrap().player.report();
    assert!(report.contains(r#""step":0,"finished":false,"heard":["time","seek"]"#), "{report}");
    assert!(report.ends_with(r#""size":"big"}"#), "{report}");
    assert!(start(&["--do=time now"]).is_err_and(|it| it.to_string().contains("too many")));
}

#[test]
fn a_link_reaches_its_moment_although_the_shared_names_are_hidden() {
    let app = start(&["--step=small", "--do=step 3", "--do=time", "--do=step 4"]).unwrap();
    let link = app.player.query();
    assert_eq!(link, "scene=rival&step=small&do=%2Fseek+3&do=time&do=%2Fseek+7&do=pause");

    let parameters = form_urlencoded::parse(link.as_bytes()).skip(1);
    let words: Vec<_> = parameters.map(|(name, value)| format!("--{name}={value}")).collect();
    let again = start(&words.iter().map(String::as_str).collect::<Vec<_>>()).unwrap();
    assert_eq!(again.player.report(), app.player.report());
}

#[test]
fn a_view_survives_a_rewind() {
    let app = start(&["--do=step 50", "--do=zoom 4", "--do=nothing", "--do=back 40"]).unwrap();
    assert!(app.player.report().contains(r#""zoom":4"#));
    assert!(app.output.lines.is_empty());
}
