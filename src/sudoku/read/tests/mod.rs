mod formats;
mod layouts;
mod properties;
mod writers;

use std::io::Read;
use std::path::Path;

use super::puzzles;
use crate::sudoku::{Cell, Puzzle};
use layouts::joined;

const PUZZLE: &str =
    "9.1..4.........296.8....4.721...6.....6.23..4.5.94.........8.4.....7..3.....316.5";
const SOLUTION: &str =
    "921764358437815296685392417214586973796123584358947162163258749542679831879431625";
const OTHER: &str =
    ".4.61..9..7..5....1.3948...961.....2..58261..8.....365...3792.4....8..5..8..65.3.";
/// Its first row and its first column are empty, and so is its fifth row.
const HOLLOW: &str =
    "...............296.8....4.7.1...6.............5.94.........8.4.....7..3.....316.5";

/// Each puzzle's givens, or the error in its place.
fn read(input: impl AsRef<[u8]>) -> Vec<String> {
    read_from(input.as_ref())
}

fn read_from(input: impl Read + Send) -> Vec<String> {
    puzzles(input)
        .map(|item| item.map_or_else(|error| error.to_string(), |puzzle| puzzle.givens.to_string()))
        .collect()
}

fn only(input: impl AsRef<[u8]>) -> Puzzle {
    let mut all: Vec<_> = puzzles(input.as_ref()).collect();
    assert_eq!(all.len(), 1, "{all:?}");
    all.remove(0).unwrap()
}

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/puzzle-files").join(name))
        .unwrap()
}

/// Each readable sample's name, its bytes and its puzzles' givens.
fn samples() -> Vec<(String, Vec<u8>, Vec<String>)> {
    let table = String::from_utf8(sample("expected.tsv")).unwrap();
    let entry = |row: &str| {
        let [name, count, givens] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        (
            name.to_owned(),
            sample(&format!("read/{name}")),
            vec![givens.to_owned(); count.parse().unwrap()],
        )
    };
    table.lines().skip(1).map(entry).collect()
}

fn rows(line: &str) -> String {
    joined(line, ".", ["", "", "\n"])
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

/// Gives its bytes a few at a time, as a slow pipe does.
struct Trickle<'a>(&'a [u8], u64);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.0.by_ref().take(self.1).read(buffer)
    }
}

#[test]
fn every_sample_reads_in_every_encoding_and_line_ending() {
    let samples = samples();
    assert_eq!(samples.len(), 46);
    for (name, bytes, expected) in samples {
        assert_eq!(read(&bytes), expected, "{name}");
        let Ok(text) = String::from_utf8(bytes) else { continue };
        let text = text.replace(['\r', '\u{FEFF}'], "");
        for (ending, mark) in [("\n", "\u{FEFF}"), ("\r\n", ""), ("\r", ""), ("\r\r\n", "\u{FEFF}")]
        {
            let text = mark.to_owned() + &text.replace('\n', ending);
            let utf16 =
                |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<_>>();
            let mut readable = vec![text.clone().into_bytes()];
            for bytes in [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
                if mark.is_empty() {
                    let refusal = puzzles(&bytes[..]).check().unwrap_err().to_string();
                    assert!(
                        refusal.ends_with("save the puzzle as UTF-8 text"),
                        "{name}: {refusal}"
                    );
                } else {
                    readable.push(bytes);
                }
            }
            for bytes in readable {
                assert_eq!(read(&bytes), expected, "{name} with {ending:?}");
                assert_eq!(
                    read_from(Trickle(&bytes, 3)),
                    expected,
                    "{name} with {ending:?}, slowly"
                );
            }
        }
    }
}

#[test]
fn every_bad_sample_is_refused_with_its_line_and_cause() {
    for (name, expected) in [
        ("80-cells.txt", "line 1: found 80 cells, but a puzzle has 81"),
        ("82-cells.txt", "line 1: found 82 cells, but a puzzle has 81"),
        ("eight-rows.txt", "line 1: found 8 rows from here to line 8, but a puzzle has 9"),
        ("empty.txt", "line 1: found no puzzle: the input is empty, or has only comments"),
        ("four-by-four.txt", "line 1: this grid is 4 by 4, but a puzzle is 9 by 9"),
        (
            "no-puzzle.txt",
            "line 1: found no puzzle: expected 81 cells on a line, or nine rows of nine",
        ),
        ("short-row.txt", "line 4: this row has 8 cells, but a row has 9"),
        ("stray-letter.txt", "line 1: cell 41 is \"q\", which is not a digit or an open cell"),
        (
            "value-12.csv",
            "line 5: r5c1 holds \"12\", which is not a digit from 1 to 9 or an open cell",
        ),
    ] {
        assert_eq!(read(sample(&format!("refuse/{name}"))), [expected]);
    }
}

/// Asserts on all samples at once, to show every layout that fails.
fn assert_all(samples: Vec<layouts::Sample>, expected: &[&str]) {
    let results = samples.into_iter().map(|(name, text)| (name, read(text)));
    let wrong: Vec<_> = results
        .filter(|(_, result)| result != expected)
        .map(|wrong| format!("{wrong:?}"))
        .collect();
    assert!(wrong.is_empty(), "expected {expected:?}:\n{}", wrong.join("\n"));
}

#[test]
fn ordinary_layouts_read() {
    let all = [layouts::explicit, layouts::delimited, layouts::doubtful]
        .iter()
        .flat_map(|layouts| layouts(PUZZLE));
    assert_all(all.collect(), &[PUZZLE]);
}

#[test]
fn empty_rows_and_columns_are_kept() {
    assert_all([layouts::explicit(HOLLOW), layouts::delimited(HOLLOW)].concat(), &[HOLLOW]);
}

#[test]
fn a_first_row_or_column_of_one_to_nine_is_not_a_label() {
    let by_rows =
        "123456789456789123789123456214365897365897214897214365531642978642978531978531642";
    let by_columns: String =
        (0..81).map(|index| &by_rows[index % 9 * 9 + index / 9..][..1]).collect();
    for line in [by_rows, &by_columns] {
        let mut samples = [layouts::explicit(line), layouts::delimited(line)].concat();
        // Beside a full grid, stars and a full stop could be open cells.
        samples.retain(|(name, _)| !["line in a sentence", "bold line"].contains(name));
        assert_all(samples, &[line]);
    }
}

#[test]
fn two_puzzles_in_any_layout_read() {
    let both = |layouts: fn(&str) -> Vec<layouts::Sample>| {
        let pairs = layouts(PUZZLE).into_iter().zip(layouts(OTHER));
        pairs
            .map(|((name, first), (_, second))| (name, format!("{first}\n\n\n{second}")))
            .collect::<Vec<_>>()
    };
    let mut samples =
        [both(layouts::explicit), both(layouts::delimited), both(layouts::doubtful)].concat();
    // Prose right under a line of a collection is reported.
    samples.retain(|(name, _)| *name != "date and line");
    let sheet = |line| joined(line, "", ["", ",", "\n"]);
    let lists = |line| format!("[{}]", joined(line, "0", ["[", ",", "],"]));
    samples.extend([
        ("back to back", rows(PUZZLE) + &rows(OTHER)),
        ("numbered", format!("1.\n{}2.\n{}", rows(PUZZLE), rows(OTHER))),
        ("decorated numbers", format!("[1]\n{}--- 2 ---\n{}", rows(PUZZLE), rows(OTHER))),
        ("one sheet", format!("{},,,,,,,,\n{}", sheet(PUZZLE), sheet(OTHER))),
        ("one list", format!("[{}, {}]", lists(PUZZLE), lists(OTHER))),
        ("one list of strings", format!("[{PUZZLE:?}, {OTHER:?}]")),
        ("titled lines", format!("Easy 1\n{PUZZLE}\nHard 1\n{OTHER}\n")),
        ("sections", format!("Easy\n\n{PUZZLE}\n\nHard\n\n{OTHER}\n# The end\n")),
    ]);
    assert_all(samples, &[PUZZLE, OTHER]);
}

#[test]
fn what_could_be_read_in_two_ways_is_refused() {
    let eight_rows = joined(&PUZZLE[..72], ".", ["", " ", "\n"]);
    let eight_columns: String =
        rows(PUZZLE).lines().zip(1..).map(|(row, n)| format!("{n} {}\n", &row[..8])).collect();
    for (text, cause) in [
        (joined(HOLLOW, "", [",", ",", ",\n"]), "line 1: the digits span 8 of 11 columns"),
        (
            format!(",,,,,,,,\n{},,,,,,,,\n", joined(HOLLOW, "", ["", ",", "\n"])),
            "line 3: the digits span 8 rows",
        ),
        (format!("1 2 3 4 5 6 7 8 9\n{eight_rows}"), "line 1: these look like column numbers"),
        (eight_columns, "line 1: these look like row numbers"),
        (OTHER.replace('.', " ").trim_end().to_owned(), "line 1: found 80 cells"),
        (
            joined(PUZZLE, "", ["", ",", "\n"]).replacen("2,1,,", "2,1,", 1),
            "line 4: this row has 8 cells",
        ),
        (
            joined(PUZZLE, "", ["", ",", "\n"]).replacen(",2,9", ",#DIV/0!,9", 1),
            "line 2: r2c7 holds \"#DIV/0!\"",
        ),
        (
            joined(PUZZLE, "", ["", ",", "\n"]).replacen('\n', "\nReport,,,,,,,,\n,,,,,,,,\n", 1),
            "line 1: found 11 rows",
        ),
        (
            rows(PUZZLE).lines().map(|row| format!(" {}1\n", row[..7].replace('.', " "))).collect(),
            "line 1: this row has",
        ),
        (rows(PUZZLE).replacen("21.", "21x", 1), "line 4: r4c3 holds \"x\""),
        (rows(SOLUTION).replacen("973", "97", 1), "line 4: this row has 8 cells"),
        (
            joined(SOLUTION, "", ["", ",", "\n"]).replacen("9,", "12,", 1),
            "line 1: r1c1 holds \"12\"",
        ),
        (PUZZLE.replace('.', "0")[..80].to_owned() + ".\n", "line 1: found 80 cells"),
        (format!("{}{}", rows(&PUZZLE[..72]), rows(OTHER)), "line 1: found 17 rows"),
    ] {
        let result = read(&text);
        assert!(matches!(&result[..], [error] if error.contains(cause)), "{text}\n{result:?}");
    }
}

#[test]
fn a_damaged_line_is_reported_in_its_place() {
    let with = |symbol| format!("{}{symbol}{}", &PUZZLE[..40], &PUZZLE[41..]);
    let mut damaged =
        ["q", " ", ",", "é", "\0", "-", "", "..", "#", "\t", ":", "["].map(with).to_vec();
    damaged.extend([4, 9, 12, 19, 40].map(|length| PUZZLE[..length].to_owned()));
    damaged.extend([PUZZLE.repeat(2), "q".repeat(81), PUZZLE.replace('.', "o"), ".".repeat(80)]);
    damaged.extend([
        format!("{},{SOLUTION}", with("q")),
        format!("{},{SOLUTION}", with(" ")),
        format!(":0003:5:{}", &PUZZLE[..50]),
    ]);
    for line in &damaged {
        for place in 0..3 {
            let mut lines = vec![OTHER, HOLLOW];
            lines.insert(place, line);
            let mut result = read(lines.join("\n"));
            assert!(
                result.len() == 3
                    && result.remove(place).starts_with(&format!("line {}: ", place + 1)),
                "{line}: {result:?}"
            );
            assert_eq!(result, [OTHER, HOLLOW]);
        }
    }
    assert_eq!(
        read(format!("quizzes,solutions\n#N/A,{SOLUTION}\n{OTHER},\n")),
        ["line 2: found a solution, but no puzzle beside it", OTHER]
    );
    let result =
        read(format!("Title\n{PUZZLE}\n{OTHER}\nnot a puzzle\n9.1..\n..6.2\n{HOLLOW}\noops\n"));
    let places: Vec<_> = result.iter().map(|item| &item[..6]).collect();
    assert_eq!(places, ["9.1..4", ".4.61.", "line 4", "line 5", "line 6", "......", "line 8"]);
    assert!(
        read(format!("Set 7\n{PUZZLE}\noops\n{OTHER}"))[1]
            .starts_with("line 3: \"oops\" is not a puzzle")
    );
    assert!(
        read(format!("1,{PUZZLE},{SOLUTION}\n2,,{SOLUTION}"))[1]
            .starts_with("line 2: found a solution")
    );
}

#[test]
fn a_damaged_grid_does_not_shift_the_next() {
    let banded = |line: &str| {
        line.as_bytes()
            .chunks(27)
            .map(|band| rows(str::from_utf8(band).unwrap()) + "\n")
            .collect::<String>()
    };
    for text in [
        format!("{}\n{}", rows(&PUZZLE[..72]), rows(OTHER)),
        banded(&PUZZLE[..72]) + &banded(OTHER),
        format!("{}\n{}", rows(&PUZZLE[..27]), rows(OTHER)),
    ] {
        let result = read(&text);
        assert!(
            matches!(&result[..], [error, next] if error.starts_with("line 1: found") && next == OTHER),
            "{result:?}"
        );
    }
}

#[test]
fn a_solution_or_progress_belongs_to_its_puzzle() {
    let further = PUZZLE.replacen("9.1", "921", 1);
    let mistaken = PUZZLE.replacen("9.1", "931", 1);
    assert_all(
        vec![
            ("lines", format!("{PUZZLE}\n{SOLUTION}\n")),
            ("solution first", format!("{SOLUTION},{PUZZLE}\n")),
            ("JSON", format!("{{\n\"answer\": {SOLUTION:?},\n\"board\": {PUZZLE:?}\n}}")),
            ("rows", format!("{}\n{}", rows(PUZZLE), rows(SOLUTION))),
            ("progress", format!("{}\n{}\n{}", rows(PUZZLE), rows(&further), rows(SOLUTION))),
            ("nothing new", format!("[Puzzle]\n{0}[State]\n{0}", rows(PUZZLE))),
        ],
        &[PUZZLE],
    );
    assert_eq!(
        only(format!("{}[State]\n{}", rows(PUZZLE), rows(&mistaken))).grid().to_string(),
        mistaken
    );

    let empty = ".".repeat(81);
    for lines in [
        [PUZZLE, &further, OTHER],
        [&empty, SOLUTION, OTHER],
        [OTHER, PUZZLE, SOLUTION],
        [SOLUTION, PUZZLE, PUZZLE],
    ] {
        assert_eq!(read(lines.join("\n")), lines);
    }
    assert_eq!(read(format!("{}\n{}", rows(PUZZLE), rows(&mistaken))), [PUZZLE, &mistaken]);
    assert_eq!(
        read(format!("Grid 1\n{}Grid 2\n{}", rows(PUZZLE), rows(&further))),
        [PUZZLE, &further]
    );
}

#[test]
fn candidates_and_placed_digits_are_kept() {
    for name in [
        "pencilmarks.txt",
        "pencilmarks-annotated.txt",
        "candidates-729.txt",
        "simple-clipboard-givens-plus-pm.txt",
    ] {
        let candidates = only(sample(&format!("read/{name}"))).stated_candidates();
        assert_eq!(
            ["r1c4", "r9c8"].map(|name| candidates[cell(name)].to_string()),
            ["235678", "278"],
            "{name}"
        );
    }
    for name in ["hodoku-library.txt", "sadman.sdk"] {
        assert_eq!(
            only(sample(&format!("read/{name}"))).grid()[cell("r6c6")].unwrap().get(),
            7,
            "{name}"
        );
    }
    let position = only(format!(":0100:2:{}:314 814:::", PUZZLE.replacen("9.1", "9+21", 1)));
    assert_eq!(position.givens.to_string(), PUZZLE);
    assert_eq!(position.stated_candidates()[cell("r1c4")].to_string(), "567");

    let table = String::from_utf8(sample("read/pencilmarks.txt")).unwrap();
    let position = only(format!("{PUZZLE}\n\n{table}"));
    assert_eq!(
        (position.givens.to_string(), position.candidates()[cell("r1c2")].len()),
        (PUZZLE.to_owned(), 4)
    );
}

#[test]
fn the_blogs_candidate_table_reads() {
    let cell = |symbol: char| {
        format!("{:8}", if symbol == '.' { "ALL".to_owned() } else { symbol.to_string() })
    };
    for (left, right) in [("", ""), ("", "|"), ("|", "|")] {
        let row = |row: &str| {
            format!("{left}{}{right}\n", row.chars().map(cell).collect::<Vec<_>>().join("|"))
        };
        let puzzle = only(rows(PUZZLE).lines().map(row).collect::<String>());
        assert_eq!(puzzle.givens.to_string(), PUZZLE);
        assert_eq!(puzzle.stated_candidates()[Cell::at(0, 1)].len(), 9);
    }
}

#[test]
fn a_title_in_latin_1_is_passed_over() {
    assert_eq!(
        read([&b"R\xE4tsel f\xFCr M\xE4rz, N\xB0 7\n"[..], rows(PUZZLE).as_bytes()].concat()),
        [PUZZLE]
    );
}

#[test]
fn endless_and_binary_input_is_refused() {
    for (byte, cause) in [
        (
            0,
            "line 1: this is binary data, or UTF-16 without a byte-order mark; save the puzzle as \
             UTF-8 text",
        ),
        (b'1', "line 1: this line is longer than the limit of 1 MiB"),
        (b'\n', "line 1048577: found no puzzle in 1 MiB of text, which is the limit"),
    ] {
        assert_eq!(read_from(std::io::repeat(byte)), [cause]);
    }
    assert!(read(b"PK\x03\x04 and so on")[0].contains("save the sheet as CSV"));
    let line = format!("{PUZZLE}\n");
    assert_eq!(
        read_from(line.as_bytes().chain(std::io::repeat(b'x'))),
        [PUZZLE, "line 2: this line is longer than the limit of 1 MiB"]
    );
}

/// What the tools get from input that comes in `parts`, with a pause after each.
fn streamed(parts: [&str; 2]) -> Vec<super::Item> {
    let mut stream = puzzles(parts[0].as_bytes().chain(parts[1].as_bytes()));
    let mut items = Vec::new();
    for _ in 0..4 {
        stream.read_some(&mut items, 9);
    }
    items
}

#[test]
fn progress_is_never_dropped_from_a_stream_in_silence() {
    let (grid, further) = (rows(PUZZLE) + "\n", PUZZLE.replacen('.', "2", 1));
    let sheet = format!("State\n{}", joined(&further, "", ["", ",", "\n"]));
    for progress in [sheet, format!("State\n{}", rows(&further)), "I012\n".to_owned()] {
        let whole = grid.clone() + &progress;
        assert_eq!(only(&whole).grid().to_string(), further);
        assert_eq!(streamed([&whole, ""]), [Ok(only(&whole))], "{whole}");

        let [Ok(_), Err(error)] = &streamed([&grid, &progress])[..] else { panic!("{progress}") };
        assert!(error.to_string().contains("after their puzzle was answered"), "{error}");
    }
    assert_eq!(streamed([&grid, &rows(SOLUTION)]), [Ok(only(PUZZLE))]);
}

#[test]
fn a_typed_puzzle_is_given_out_before_more_is_read() {
    struct Waits;
    impl Read for Waits {
        fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
            panic!("the reader waited for more input")
        }
    }
    for text in [
        format!("{PUZZLE}\n"),
        format!("{PUZZLE}\r\n"),
        rows(PUZZLE),
        joined(PUZZLE, "", ["", ",", "\n"]) + "\n",
    ] {
        let (mut typed, mut batch) = (puzzles(text.as_bytes().chain(Waits)), Vec::new());
        typed.check().unwrap();
        typed.read_some(&mut batch, 100);
        assert_eq!(batch, [Ok(only(PUZZLE))]);
    }
}

#[test]
#[ignore = "needs ../shared"]
fn the_corpora_read_line_for_line() {
    for name in ["17-clue.txt", "hardest.txt", "top1465.txt", "rated.txt", "hodoku-reglib-1.3.txt"]
    {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/corpora").join(name);
        let bytes = std::fs::read(path).unwrap();
        let text = String::from_utf8_lossy(&bytes);
        let lines = text.lines().filter(|line| !line.starts_with('#') && !line.trim().is_empty());
        let cells = |line: &str| {
            line.split([' ', ':'])
                .find(|word| word.len() >= 81)
                .unwrap()
                .replace('+', "")
                .replace('0', ".")
        };
        let grids: Vec<_> =
            puzzles(&bytes[..]).map(|puzzle| puzzle.unwrap().grid().to_string()).collect();
        assert_eq!(grids, lines.map(cells).collect::<Vec<_>>(), "{name}");
    }
}
