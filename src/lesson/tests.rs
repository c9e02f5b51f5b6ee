use super::*;
use crate::scene::{Flag, Frame, Options, Scene};

#[derive(Clone)]
struct Dots;

impl Scene for Dots {
    const NAME: &str = "dots";
    const TITLE: &str = "Dots";
    const OPTIONS: &[Flag] = &[Flag::value("file", "FILE", ""), Flag::switch("big", "")];

    fn new(_: &Options) -> Result<Self> {
        Ok(Self)
    }

    fn step(&mut self) {}

    fn draw(&self, _: &mut crate::Canvas, _: &Frame) {}
}

const SCENES: &[Listing] = &[Listing::of::<Dots>()];
const CLEAN: &str = "# The *title*\n\nAbout it.\n\n## One\n\nSome **bold** <b>words</b>,\nand `code`.\n\n\
    ```kineograph\ndots --big --step 3 --do 'seek 4'\n```\n\n- a\n- b\n\n## Two\n```kineograph\ndots\n```\n";

fn page(command: &str) -> String {
    format!("# T\n\n## P\nWords.\n```kineograph\n{command}\n```\n")
}

fn refusal(text: &str) -> String {
    Lesson::parse("a.md", text, SCENES).unwrap_err().to_string()
}

#[test]
fn a_lesson_has_a_title_and_pages_with_their_words_and_commands() {
    let lesson = Lesson::parse("a.md", CLEAN, SCENES).unwrap();
    assert_eq!(
        (lesson.title.as_str(), lesson.summary.plain().as_str()),
        ("The title", "About it.")
    );
    let [one, two] = &lesson.pages[..] else { panic!("{lesson:?}") };
    assert_eq!(one.words.plain(), "Some bold words, and code. a b");
    assert_eq!((one.line, two.line, two.title.as_str()), (11, 19, "Two"));
    assert_eq!(
        (one.setup.as_ref().unwrap().step.as_deref(), &one.setup.as_ref().unwrap().commands[..]),
        (Some("3"), &["seek 4".into()][..])
    );
    assert!(one.setup.as_ref().unwrap().options.has("big"));
}

#[test]
fn it_reads_the_same_as_editors_and_people_really_write_it() {
    let gist = |text: &str| {
        let lesson = Lesson::parse("a.md", text, SCENES).unwrap();
        let pages = lesson
            .pages
            .iter()
            .map(|it| format!("{} {} {:?}", it.title, it.words.plain(), it.setup));
        (lesson.title.clone(), pages.collect::<Vec<_>>())
    };
    for variant in [
        CLEAN.replace('\n', "\r\n"),
        format!("\u{FEFF}{CLEAN}"),
        format!("---\nlayout: post\n---\n{CLEAN}<!-- a remark -->\n"),
        CLEAN.replace("```", "~~~"),
        CLEAN.replace("dots --big", "$ kineograph dots \\\n  --big"),
        CLEAN.replace("--step 3", "--step=3").replace('\'', "\""),
        CLEAN.trim_end().to_owned(),
    ] {
        assert_eq!(gist(&variant), gist(CLEAN), "{variant}");
    }
}

#[test]
fn a_mistake_names_the_file_the_line_and_the_cause() {
    for (text, line, cause) in [
        (String::new(), 1, "there is no page"),
        ("<!-- only this -->".into(), 1, "there is no page"),
        (page("dots") + "\nSee <!-- the answer\n\n## Q", 9, "'<!--' is not closed"),
        (page("dots") + "- [x] a\n\nAnd?\n\n- [x] b", 12, "second question"),
        (page("dots") + "- [ ] a\n- [х] b", 8, "mistyped"),
        (page("dots") + "- [] a\n- [x] b", 8, "mistyped"),
        (page("dots") + "- [ ] a\n- [ x] b", 8, "mistyped"),
        (page("dots").replace("kineograph", "kineograf"), 5, "did you mean 'kineograph'"),
        (page("dots").replace("Words.", "```c\nint i;"), 4, "not closed"),
        (page("dots").replace("Words.", "Note: a\n```\nb\n## Q"), 5, "not closed"),
        (format!("## P\n\n{}deep", "> ".repeat(5000)), 3, "nested too deeply"),
        (page("dost").replace("Words.", "A <!--\n\n--> b\n---\nNote: c\nd"), 11, "dost"),
        (page("dots") + "```kineograph\ndots\n```", 9, "a second command block"),
        (page(""), 6, "expected a scene's name"),
        (page("dost"), 6, "did you mean 'dots'"),
        (page("dots big"), 6, "'big' is no option"),
        (page("dots --step"), 6, "--step needs a value"),
        (page("dots --big=1"), 6, "--big takes no value"),
        (page("dots --do 'seek"), 6, "a quote is not closed"),
        (page("dots --export a.png"), 6, "cannot use --export"),
        (page("dots --log=a"), 6, "cannot use --log"),
        (page("dots --file -"), 6, "standard input"),
        (page("dots --do 'load \"-\"'"), 6, "standard input"),
        (format!("# T\n{}", "## P\n".repeat(201)), 202, "at most 200 pages"),
    ] {
        let refusal = refusal(&text);
        assert!(
            refusal.starts_with(&format!("a.md, line {line}: ")) && refusal.contains(cause),
            "{refusal}"
        );
    }
}

#[test]
fn any_jumble_of_its_own_pieces_is_read_or_refused_with_a_line() {
    let pieces: Vec<_> =
        CLEAN.split_inclusive([' ', '\n', '*', '`']).chain(["> ", "1. ", "\r", "é"]).collect();
    let mut dice = 1u64;
    for _ in 0..2000 {
        let mut next = || {
            dice = dice.wrapping_mul(6364136223846793005).wrapping_add(1);
            pieces[(dice >> 33) as usize % pieces.len()]
        };
        let text: String = (0..40).map(|_| next()).collect();
        if let Err(error) = Lesson::parse("a.md", &format!("# T\n## P\n{text}"), SCENES) {
            assert!(error.to_string().starts_with("a.md, line "), "{error}");
        }
    }
}

#[test]
fn a_block_that_runs_on_into_the_next_page_is_called_unclosed() {
    let text = "# T\n\n## One\n```kineograph\ndots\n\n## Two\n```kineograph\ndots\n```\n";
    let message = refusal(text);
    assert!(message.contains("not closed") && message.contains('4'), "{message}");
}
