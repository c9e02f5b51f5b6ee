//! Lessons from the command line, and a teacher's own file.

use crate::support::*;

fn lesson(commands: &[&str]) -> String {
    let page = |command| format!("## A page\nWords.\n```kineograph\n{command}\n```\n");
    format!("# Mine\n{}", commands.iter().map(page).collect::<String>())
}

#[test]
fn the_lessons_are_listed_by_name_and_open_at_a_page() {
    let sandbox = Sandbox::new();
    let listed = sandbox.feed("lesson", "").stdout;
    assert!(listed.lines().count() >= 6);
    for name in listed.lines().map(|line| words(line)[0]) {
        let report = sandbox.report(&format!("lesson {name} --page 2 --export {name}.png"));
        assert!(report["page"] == 2 && report["pages"].as_u64() >= Some(6), "{report}");
        assert_eq!(sandbox.picture(&format!("{name}.png")).size().width, 1280);
    }
    assert!(
        sandbox
            .feed("lesson backtraking --report", "")
            .stderr
            .contains("did you mean 'backtracking'")
    );
    assert!(
        sandbox
            .feed("lesson backtracking --page 99 --report", "")
            .stderr
            .contains("has no page 99")
    );
}

#[test]
fn a_teachers_file_opens_by_its_path_or_by_a_drop_and_finds_the_files_beside_it() {
    let sandbox = Sandbox::new();
    sandbox.write("class/mine.txt", format!("12{}", ".".repeat(79)));
    sandbox.write("class/mine.md", lesson(&["taichi --step 5", "sudoku --puzzle mine.txt --code"]));
    assert_eq!(sandbox.report("lesson class/mine.md")["angle"], 5);
    let report = sandbox.report("lesson class/mine.md --page 2");
    assert!(report["givens"].as_str().unwrap().starts_with("12.") && report["code"].is_array());
    for scene in ["gallery", "sudoku", "flood_fill"] {
        let dropped = sandbox.feed(&format!("{scene} --no-window --report"), "drop class/mine.md");
        assert!(dropped.stdout.contains(r#""page":1,"pages":2"#), "{}", dropped.stderr);
    }
}

#[test]
fn a_mistake_on_any_page_is_named_when_the_file_is_opened() {
    let sandbox = Sandbox::new();
    for (command, cause) in [
        ("sudoku --method guessing", "--method 'guessing'"),
        ("taichi --step end", "never ends"),
        ("taichi --step x", "--step 'x'"),
        ("taichi --step 9 --until 3", "--until 3 is before step 9"),
        ("flood_fill --do 'fill 999,1'", "outside the picture"),
        ("sudoku --puzzle missing.txt", "missing.txt"),
    ] {
        sandbox.write("a.md", lesson(&["taichi", command]));
        let refused = sandbox.feed("lesson a.md --report", "");
        assert!(refused.stderr.starts_with("error: a.md, line 10: "), "{}", refused.stderr);
        assert!(refused.stderr.contains(cause) && refused.status == 1, "{}", refused.stderr);
    }
    sandbox.write("a.md", b"# T\n\nCaf\xE9");
    assert!(
        sandbox.feed("lesson a.md --report", "").stderr.contains("a.md, line 3: this is not UTF-8")
    );
}

#[test]
fn a_lesson_that_windows_saved_as_unicode_reads_the_same() {
    let sandbox = Sandbox::new();
    let text = lesson(&["taichi --step 7"]);
    sandbox.write("clean.md", &text);
    let saved = format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
    sandbox.write("a.md", saved.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert_eq!(sandbox.export("lesson a.md"), sandbox.export("lesson clean.md"));
}

#[test]
fn a_lesson_writes_no_file_and_touches_no_saved_game() {
    let sandbox = Sandbox::new();
    sandbox.feed("sudoku_play --puzzle easy --no-window", "set r1c1 2");
    sandbox.write("a.md", "");
    let files = || {
        let folders = [sandbox.path(""), sandbox.path("data/kineograph")];
        let entries = folders.into_iter().flat_map(|folder| std::fs::read_dir(folder).unwrap());
        let paths =
            entries.map(|entry| entry.unwrap().path()).filter(|path| !path.ends_with("a.md"));
        paths
            .map(|path| (path.clone(), std::fs::read(path).ok()))
            .collect::<std::collections::BTreeMap<_, _>>()
    };
    let before = files();
    for (command, is_refused) in [
        ("taichi --export x.png", true),
        ("taichi --log x.txt", true),
        ("taichi --do 'export x.png'", true),
        ("taichi --do '/save png'", true),
        ("taichi --do 'redirect x.txt'", true),
        ("taichi --do 'open sudoku_play'", true),
        ("flood_fill --do picture", true),
        ("sudoku_play --do print", true),
        ("sudoku_generator --do solve", true),
        ("sudoku_play --new --puzzle easy --do 'set r1c1 5'", false),
        ("sudoku_play --do 'new easy' --do restart", false),
        ("sudoku_play --do 'delete 1'", true),
    ] {
        sandbox.write("a.md", lesson(&[command]));
        let finished = sandbox.feed("lesson a.md --no-window", "");
        assert_eq!(finished.status != 0, is_refused, "{command}: {}", finished.stderr);
        assert_eq!(files(), before, "{command}");
    }
}

#[test]
#[cfg(unix)]
fn a_lesson_reads_only_ordinary_files_in_its_own_folder_and_below() {
    use std::os::unix::fs::symlink;
    let sandbox = Sandbox::new();
    for folder in ["", "class/sub/"] {
        sandbox.write(&format!("{folder}a.txt"), RECURSIVE);
        sandbox.run(&format!("taichi --bare --size 20x20 --export {folder}a.png"));
    }
    symlink("../a.png", sandbox.path("class/out.png")).unwrap();
    symlink("..", sandbox.path("class/up")).unwrap();
    symlink("sub/a.png", sandbox.path("class/in.png")).unwrap();
    symlink("class", sandbox.path("alias")).unwrap();
    assert!(sandbox.command("mkfifo", "class/pipe").status().unwrap().success());
    let pages = |picture: &str, puzzle: &str| {
        [
            format!("flood_fill --image {picture}"),
            format!("flood_fill --do 'image {picture}'"),
            format!("sudoku --puzzle {puzzle}"),
            format!("sudoku_play --do 'load {puzzle}'"),
            // A traced function runs on a thread of its own.
            format!("recursive_sudoku --puzzle {puzzle}"),
        ]
    };
    let absolute = |name| sandbox.path(name).display().to_string();
    for (picture, puzzle, cause) in [
        ("../a.png", "sub/../../a.txt", "in its own folder"),
        (&absolute("a.png"), &absolute("a.txt"), "in its own folder"),
        ("out.png", "up/a.txt", "in its own folder"),
        ("/dev/stdin", "/dev/stdin", "in its own folder"),
        ("pipe", "pipe", "only ordinary files"),
        // The folder that the program was started in has these.
        ("a.png", "a.txt", "line 5"),
    ] {
        for page in pages(picture, puzzle) {
            sandbox.write("class/a.md", lesson(&[&page]));
            sandbox.refuses("lesson class/a.md --report", 1, &[cause]);
        }
    }
    let allowed = pages("in.png", "sub/../sub/a.txt");
    sandbox.write("class/a.md", lesson(&allowed.each_ref().map(String::as_str)));
    // What the user opens on a page is the user's own affair.
    sandbox.run("lesson alias/a.md --do 'image a.png' --report");
}

#[test]
fn a_lesson_is_refused_a_picture_that_is_beyond_its_budget() {
    let sandbox = Sandbox::new();
    // A picture is charged by its header, so this one is refused before its pixels are missed.
    let mut header = Vec::new();
    let mut encoder = png::Encoder::new(&mut header, 8192, 8192);
    encoder.set_depth(png::BitDepth::Sixteen);
    encoder.write_header().unwrap().write_chunk(png::chunk::IDAT, &[]).unwrap();
    sandbox.write("huge.png", header);
    sandbox.write("a.md", lesson(&["taichi", "flood_fill --do 'image huge.png'"]));
    sandbox.refuses("lesson a.md --report", 1, &["a.md, line 10", "a lesson may load 512 MiB"]);
}

#[test]
fn a_slide_is_never_saved_without_its_words() {
    let sandbox = Sandbox::new();
    let long = lesson(&["maze"]).replace("# Mine", "").replace("Words.", &"Words. ".repeat(3000));
    sandbox.write("a.md", lesson(&["taichi"]) + &long);
    sandbox.refuses("lesson a.md --page 2 --export a.svg", 1, &["the words of page 2 do not fit"]);
    sandbox.run("lesson a.md --page 2 --layout stage --export a.svg");
    sandbox.run("lesson a.md --export a.pdf");
}

#[test]
#[ignore = "needs pdftotext, and Debian's fonts-dejavu-core"]
fn an_authors_font_draws_the_letters_that_ours_lack_and_a_pdf_keeps_them_as_text() {
    let sandbox = Sandbox::new();
    let font = std::fs::read("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf").unwrap();
    sandbox.write("class/mine.ttf", font);
    let page = "## Łódź\n\nᐃᓄᒃᑎᑐᑦ and Сортировка\n";
    sandbox.write("class/a.txt", page);
    let warned = sandbox.feed("lesson class/a.txt --export a.pdf", "").stderr;
    assert!(warned.contains("a.txt, line 3: cannot draw ᐃ (U+1403)"), "{warned}");

    sandbox.write("class/a.txt", format!("---\nfont: mine.ttf\n---\n{page}"));
    let finished = sandbox.feed("lesson class/a.txt --export a.pdf", "");
    assert!(!finished.stderr.contains("warning"), "{}", finished.stderr);
    let text = sandbox.command("pdftotext", "a.pdf -").output().unwrap().stdout;
    let text = String::from_utf8(text).unwrap();
    assert!(text.contains("Łódź") && text.contains("ᐃᓄᒃᑎᑐᑦ and Сортировка"), "{text}");
    assert!(std::fs::metadata(sandbox.path("a.pdf")).unwrap().len() < 200_000);
}
