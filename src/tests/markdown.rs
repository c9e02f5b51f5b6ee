//! Lessons as people write them: for GitHub, Marp, reveal.js and Obsidian, and in plain Markdown.

use std::fs;
use std::path::PathBuf;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::catalog::SCENES;
use super::screen::{DESKTOP, PHONE, Screen};
use crate::canvas::{Action, Canvas, Point, Rect, Size};
use crate::lesson::{Lesson, Prose, Setting};
use crate::player::Player;
use crate::player::figure::{Figure, Samples};
use crate::scene::{Frame, Listing};

/// Each file with its title and then, for each page, its title and its words.
const FILES: [(&str, &str, &[&str]); 17] = [
    (
        "rule-above",
        "Sorting",
        &["One: Page One.", "Two: Page Two.", "Three: Page Three.", "Four: Page Four."],
    ),
    ("rule-tight", "Sorting", &["First: Last words", "Second: Again."]),
    ("h1-slides", "Sorting", &["First: Hello.", "Part two: ", "Second: Again."]),
    ("words-only", "Sorting", &["Goals: Learn to sort", "First: Hello."]),
    ("front-matter-title-only", "Week 3", &["First: Hello."]),
    ("comment-lines", "Sorting", &["First: Which bar moves next?"]),
    ("notes", "Sorting", &["First: Which bar moves next?"]),
    (
        "breaks",
        "Sorting",
        &[
            "First: Words after a comment. One line, and the next. first third An item code and its tail",
        ],
    ),
    (
        "nested",
        "Sorting",
        &[
            "First: Split pick a pivot move the small Recurse left right Done wrong right todo Note1 Foot note text.",
        ],
    ),
    ("table", "Sorting", &["First: case cost best n log n worst n²"]),
    ("image", "Sorting", &["First: a tree See the notes. Sub heading Text"]),
    ("code-tabs", "Sorting", &["First: if (a) { if (b) { swap(); } }"]),
    (
        "maths",
        "Sorting",
        &["First: It costs O(n log n), and 2 * n * k swaps. a_i + b_j Set {1,2}. Plain 2nk."],
    ),
    (
        "marp",
        "Sorting",
        &[
            "Sorting: A. Teacher, week 3",
            "The cost of T(n): Best: Θ(n log_2 n), worst: O(n^2)…",
            "In Python: def quicksort(a, low=0):…",
        ],
    ),
    (
        "reveal",
        "reveal",
        &[
            "Binary search: Halve the range, log_2 n times.",
            "Invariant: ∀i < low : a[i] < key first second, see the book",
            "Only words here, for $5-$10, with…: Only words here, for $5-$10, with a[i] and Vec<T> or Vec<T>. let mid…",
        ],
    ),
    (
        "obsidian",
        "Heaps",
        &[
            "Heaps: A heap is a complete tree, and a == b is a test. See the last lesson and Arrays. Try it Insert 7 into [[1, 2], [3]]. then delete it",
            "Operations: operation cost in code insert O(log |V|) a || b build,…",
        ],
    ),
    (
        "github",
        "Graphs",
        &[
            "Searching: Warning Press Space for H2O & x2, at https://example.org/a_b. Take a node1.…",
            "Check yourself: A hint Think of ℕ and \\weird{x}. node degree a 2 Which comes first?",
        ],
    ),
];

fn path_of(name: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join(format!("tests/data/lessons/{name}.md"))
}

fn open(name: &str) -> Lesson {
    Lesson::open(path_of(name).to_str().unwrap(), SCENES).unwrap()
}

fn parse(text: &str) -> Lesson {
    Lesson::parse("a.md", text, SCENES).unwrap_or_else(|error| panic!("{error} in {text}"))
}

fn gist(lesson: &Lesson) -> Vec<String> {
    lesson.pages.iter().map(|page| format!("{}: {}", page.title, page.words.plain())).collect()
}

/// All that was read, but for the numbers of the lines.
fn whole(lesson: &Lesson) -> String {
    let all = format!("{:?} {:?} {:?}", lesson.title, lesson.summary, lesson.pages);
    all.split("line: ").map(|part| part.trim_start_matches(char::is_numeric)).collect()
}

fn drawn(words: &Prose, width: f32) -> Canvas {
    let mut canvas = Canvas::new(Size::new(1000, 8000), 1.0);
    words.set(Setting::new(width)).draw(&mut canvas, Point::default());
    canvas
}

/// Where the text that starts with each of `pieces` is drawn, on the only page of `markdown`.
fn places<const N: usize>(markdown: &str, pieces: [&str; N]) -> [Rect; N] {
    let written = drawn(&parse(markdown).pages[0].words, 500.0).written;
    pieces.map(|piece| {
        let (text, place) = written.iter().find(|it| it.0.trim().starts_with(piece)).expect(piece);
        let indent = (text.len() - text.trim_start().len()) as f32 / text.len() as f32;
        Rect { x: place.x + place.width * indent, ..*place }
    })
}

#[test]
fn each_file_has_the_pages_that_its_author_expects() {
    for (name, title, pages) in FILES {
        let lesson = open(name);
        let found = gist(&lesson);
        assert_eq!((lesson.title.as_str(), found.len()), (title, pages.len()), "{name}: {found:?}");
        for (found, wanted) in found.iter().zip(pages) {
            match wanted.strip_suffix('…') {
                Some(start) => assert!(found.starts_with(start), "{name}: {found}"),
                None => assert_eq!(found, wanted, "{name}"),
            }
        }
        assert_eq!(lesson.warnings(), [""; 0], "{name}");
    }
}

#[test]
fn the_public_text_has_no_secret_and_gives_the_same_pages_as_do_other_line_ends() {
    for (name, ..) in FILES {
        let text = fs::read_to_string(path_of(name)).unwrap().replace("\r\n", "\n");
        let (lesson, public) = (parse(&text), parse(&text).public_text().to_owned());
        assert!(!public.contains("SECRET") && !public.contains("answer is"), "{name}: {public}");
        for variant in [public, text.replace('\n', "\r"), text.replace('\n', "\r\n")] {
            assert_eq!(whole(&parse(&variant)), whole(&lesson), "{name}: {variant}");
        }
    }
}

#[test]
fn what_only_looks_like_a_note_a_comment_or_a_rule_is_kept() {
    for (markdown, words) in [
        ("**Note:** it is stable.", "Note: it is stable."),
        ("One thing to\nnote: it is stable.", "One thing to note: it is stable."),
        ("> Note: it is stable.", "Note: it is stable."),
        ("`<!--` opens, and `-->` ends.", "<!-- opens, and --> ends."),
        ("```yaml\n---\nNote: a\n## b\n```", "--- Note: a ## b"),
        ("Write %% for one.\n\nSo 50%% is half.", "Write %% for one. So 50%% is half."),
        ("From 5 $ to 10 $, or $3 and $4.", "From 5 $ to 10 $, or $3 and $4."),
        ("So $ \\{ a*b*c \\} $ holds.", "So {a * b * c} holds."),
        ("$\\frac{a}{$ and $x_$ and $a^b^c$", "$\\frac{a}{$ and x_ and a^b^c"),
        (
            "A `Box<b>`, a List<i> and <script>x</script>",
            "A Box<b>, a List<i> and <script>x</script>",
        ),
        ("| a |\n|---|\n| b | c |", "a b | c"),
        ("$x & 1$", "x & 1"),
        ("<pre><code>\na &lt; b*c*d\n</code></pre>\nAfter.", "a < b*c*d After."),
        ("[^a]: Nothing cites this.", "Nothing cites this."),
    ] {
        assert_eq!(gist(&parse(&format!("## P\n\n{markdown}"))), [format!("P: {words}")]);
    }
}

#[test]
fn a_ticked_list_is_a_question_with_a_reply_under_each_choice() {
    let lesson = open("github");
    let question = lesson.pages[1].question.as_ref().unwrap();
    let choices =
        question.choices.iter().map(|it| (it.words.plain(), it.is_right, it.reply.plain()));
    let expected = [("the deepest", false, "That is a stack's order."), ("the nearest", true, "")];
    assert!(choices.eq(expected.map(|(words, is_right, reply)| (
        words.into(),
        is_right,
        reply.into()
    ))));
    assert_eq!(question.after.plain(), "Well done.");
    assert!(open("nested").pages[0].question.is_none());
}

#[test]
fn lists_code_tables_and_maths_keep_their_shape() {
    let [outer, inner, next] = places("1. outer\n   - inner\n2. next", ["outer", "inner", "next"]);
    assert!(inner.x > outer.x + 10.0 && next.x == outer.x);
    let [top, deep, last] = places("```\ntop\n\tdeep\n\nlast\n```", ["top", "deep", "last"]);
    assert!(deep.x > top.x + 25.0 && last.y - deep.y > 1.9 * (deep.y - top.y));
    let [a, b, one, ten] = places("a|b\n-|-:\n1|1000", ["a", "b", "1", "1000"]);
    assert!(a.y == b.y && a.x == one.x && (b.right() - ten.right()).abs() < 0.5);

    let [x, index, power] = places("$x_i^2$", ["x", "i", "2"]);
    assert!(power.bottom() < x.bottom() && index.bottom() > x.bottom() && power.height < x.height);
    let [over, under, sum, from] = places("$$\\frac{1}{2} \\sum_k$$", ["1", "2", "∑", "k"]);
    assert!(over.bottom() < under.y && over.x == under.x && from.y > sum.bottom());
}

#[test]
fn only_a_link_to_the_web_or_to_a_mailbox_opens() {
    let markdown = "[a](https://a.org/x) [b](javascript:b) [c](file:///c) [d](d.md) <e@f.org> \
                    (http://g.org/h). <a href=\"HTTP://i.org\">i</a> `http://j.org`";
    let hotspots = drawn(&parse(markdown).pages[0].words, 900.0).hotspots;
    let address = |action| if let Action::Visit(address) = action { address } else { panic!() };
    let addresses: Vec<_> = hotspots.into_iter().map(|it| address(it.action)).collect();
    assert_eq!(addresses, ["https://a.org/x", "mailto:e@f.org", "http://g.org/h", "HTTP://i.org"]);
}

#[test]
fn a_letter_or_a_picture_that_cannot_be_drawn_is_named_with_its_line() {
    let warnings = open("letters").warnings();
    assert!(
        matches!(&warnings[..], [only] if only.contains("line 9: cannot draw 序 (U+5E8F), 排 (U+6392);"))
    );
    assert!(open("letters").pages[0].words.plain().ends_with("café"));

    let lesson =
        parse("---\nfont: f.ttf\n---\n![](./my%20tree.png?raw=1)\n![](https://a.org/b.png)");
    let files: Vec<_> = lesson.files().into_iter().map(|file| (file.name, file.line)).collect();
    assert_eq!(files, [("f.ttf".to_owned(), 2), ("my tree.png".to_owned(), 4)]);
    assert_eq!(lesson.warnings().len(), 3);
}

/// Markdown in which each `@` has become a word of its own. Each `?` has become a secret.
fn random_page(dice: &mut StdRng) -> (String, Vec<String>) {
    const BLOCKS: [&str; 14] = [
        "@ **@** *@*, `@` ~~@~~ [@](https://a.org)\n@",
        "@\\\n@ <!-- ? -->@ <b>@</b>",
        "### @ @",
        "- @\n  - @\n\n    @\n- @",
        "9. @\n   ```\n   @ @\n   ```\n   @\n10. > @",
        "> @\n> > @",
        "```rust\nlet @ = \"@\"; // @ @ @ @ @ @ @ @ @ @\n\n\t@\n```",
        "| @ | @ @ |\n|--|:-:|\n| @ @ @ @ @ @ | @ |\n| @ | @ | @ |",
        "@ $\\text{@}^2 + \\frac{\\text{@}}{2}$ @",
        "$$\n\\sqrt{\\text{@}} = \\text{@}\n- \\text{@} + \\text{@}\n$$",
        "<!--\n?\n\n---\n## ?\n-->",
        "<div>\n@\n</div>",
        "%%\n?\n%%",
        "@ <!-- ?\n\n? --> @",
    ];
    let blocks: Vec<_> =
        (0..dice.random_range(1..25)).map(|_| *BLOCKS.choose(dice).unwrap()).collect();
    let template = format!("## P\n@\n\n{}\n\nNote: ?\n\n- ?\n", blocks.join("\n\n"));
    let (mut text, mut words) = (String::new(), Vec::new());
    for symbol in template.chars() {
        match symbol {
            '@' => {
                words.push(format!("w{}x", words.len()));
                text += &words[words.len() - 1];
            }
            '?' => text += "secret",
            _ => text.push(symbol),
        }
    }
    (text, words)
}

fn assert_each_once(words: &[String], written: &[(String, Rect)], text: &str) {
    let all: String = written.iter().map(|it| it.0.as_str()).collect();
    for word in words {
        assert_eq!(all.matches(word).count(), 1, "{word} of {text}");
    }
    assert!(!all.contains("secret"), "{text}");
}

#[test]
fn every_word_of_any_page_is_drawn_once_and_within_its_column() {
    let mut dice = StdRng::seed_from_u64(1);
    for _ in 0..40 {
        let (text, words) = random_page(&mut dice);
        let (lesson, width) = (parse(&text), dice.random_range(260.0..900.0));
        let written = drawn(&lesson.pages[0].words, width).written;
        assert_each_once(&words, &written, &text);
        let height = lesson.pages[0].words.set(Setting::new(width)).height();
        let column = Rect::new(0.0, 0.0, width, height).inset(-1.0);
        assert!(written.iter().all(|(_, place)| column.holds(*place)), "{width}: {text}");
        assert!(!lesson.public_text().contains("secret"));
        assert_eq!(whole(&parse(lesson.public_text())), whole(&lesson), "{text}");
    }
}

#[test]
fn every_word_of_a_long_page_is_on_one_of_its_slides() {
    let mut dice = StdRng::seed_from_u64(2);
    for (round, size) in
        (0..12).zip([Size::new(1138, 640), Size::new(600, 900)].into_iter().cycle())
    {
        let (text, words) = random_page(&mut dice);
        let block = if round % 3 == 0 { "" } else { "```kineograph\nmaze\n```" };
        let player = Screen::of_text(&format!("{text}\n{block}"), DESKTOP).app.player;
        let samples = Samples { moments: vec![(player.scene(), 0)], parts: &player.parts };
        let mut written = Vec::new();
        for slide in Figure::slides(size.rect(), &samples) {
            let mut canvas = Canvas::new(size, 1.0);
            slide.draw(&mut canvas, player.scene(), Frame::still(0), &player.parts);
            written.extend(canvas.written);
        }
        assert_each_once(&words, &written, &text);
    }
}

#[test]
fn any_jumble_of_markup_is_set_or_refused_with_a_line() {
    let files =
        ["marp", "reveal", "obsidian", "github"].map(|it| fs::read_to_string(path_of(it)).unwrap());
    let pieces: Vec<_> =
        files.iter().flat_map(|it| it.split_inclusive([' ', '\n', '{', '$', '<', '['])).collect();
    let mut dice = StdRng::seed_from_u64(3);
    for _ in 0..400 {
        let mut text = String::new();
        for _ in 0..12 {
            let start = dice.random_range(0..pieces.len());
            text.extend(pieces[start..].iter().take(dice.random_range(1..12)).copied());
        }
        match Lesson::parse("a.md", &text, SCENES) {
            Ok(lesson) => lesson
                .pages
                .iter()
                .for_each(|it| _ = drawn(&it.words, dice.random_range(0.0..400.0))),
            Err(error) => assert!(error.to_string().starts_with("a.md, line "), "{error}"),
        }
    }
}

#[test]
fn a_long_page_scrolls_to_its_last_words() {
    let mut screen = Screen::of_text(
        &fs::read_to_string(path_of("long-page")).unwrap().replace("# Sorting", ""),
        PHONE,
    );
    assert!(screen.find("Point 1.").is_some() && screen.find("That is all.").is_none());
    for _ in 0..20 {
        let hotspots = screen.app.hotspots();
        let down = hotspots.iter().find(|it| matches!(it.action, Action::Reveal(by) if by > 0.0));
        screen.tap(down.unwrap().rect.center());
        if screen.find("That is all.").is_some() {
            return;
        }
    }
    panic!("the last words never came");
}

#[test]
fn a_program_of_one_scene_turns_from_words_alone_to_that_scene() {
    let scenes: [Listing; 1] = [*super::listing("maze")];
    let lesson = Lesson::parse("a.md", "## A\nWords.\n## B\n```kineograph\nmaze\n```", &scenes);
    let first = std::rc::Rc::new(lesson.unwrap()).at_page(1).unwrap();
    let mut screen = Screen::of(Player::of_page(first, &scenes).unwrap(), DESKTOP);
    screen.run("page next");
    assert_eq!(screen.report()["scene"], "maze");
}
