//! Other programs' formats, and the titles and notes that people put around a puzzle.

use super::layouts::{self, Sample, joined};
use super::writers::{Holds, WRITERS};
use super::{OTHER, PUZZLE, SOLUTION, Trickle, only, puzzles, read, read_from, rows, sample};
use crate::sudoku::cases::{Case, for_cases};
use crate::sudoku::format::Format;
use crate::sudoku::{Cell, Digit, Grid, Progress, Puzzle};

/// All that a reader can tell of each position.
fn positions(input: impl std::io::Read + Send) -> Vec<String> {
    let table = |puzzle| Format::Candidates.write(&puzzle);
    puzzles(input).map(|item| item.map_or_else(|error| error.to_string(), table)).collect()
}

#[test]
fn files_that_other_programs_saved_give_their_whole_position() {
    let table = String::from_utf8(sample("misread.tsv")).unwrap();
    assert_eq!(table.lines().count(), 20);
    for (name, lines) in table.lines().skip(1).filter_map(|row| row.split_once('\t')) {
        let expected = positions(lines.replace('\t', "\n").as_bytes());
        let text = String::from_utf8(sample(&format!("misread/{name}"))).unwrap();
        for ending in ["\n", "\r\n", "\r"] {
            let text = text.replace('\n', ending);
            assert_eq!(positions(text.as_bytes()), expected, "{name} with {ending:?}");
            assert_eq!(positions(Trickle(text.as_bytes(), 7)), expected, "{name}, slowly");
        }
    }
}

/// A game under way. Each open cell keeps two candidates, since some formats take one for a digit.
fn any_position(case: &mut Case) -> Puzzle {
    let digits = case.order(9);
    let solution = Grid::from_line(SOLUTION).unwrap();
    let digit = |cell| solution[cell].map(|it: Digit| Digit::from_index(digits[it.index()]));
    let givens = Grid::from_fn(|cell| digit(cell).filter(|_| case.chance(33)));
    let mut grid = Grid::from_fn(|cell| givens[cell].or(digit(cell).filter(|_| case.chance(8))));
    let is_forced = |grid: Grid, cell| Puzzle::from(grid).candidates()[cell].len() == 1;
    while let Some(cell) = (!grid.filled()).iter().find(|&cell| is_forced(grid, cell)) {
        grid[cell] = digit(cell);
    }
    if grid.filled().len() > 70 || givens.filled().len() < 17 {
        return any_position(case);
    }
    let mut candidates = Puzzle::from(grid).candidates();
    for (cell, digit) in case.candidates(0..20) {
        if candidates[cell].len() > 2 {
            candidates[cell].remove(digit);
        }
    }
    Puzzle { givens, progress: Some(Box::new(Progress { grid, candidates })) }
}

/// A title or a footer, with random digits for each `N`.
fn any_note(case: &mut Case) -> String {
    const NOTES: [&str; 16] = [
        "N May 20NN",
        "20NN0N0N",
        "20NN-0N-1N",
        "N/1N/20NN 1N:0N",
        "NNNNN",
        "NNNNNNNNNNNN",
        "N N",
        "NN NN N.N",
        "No. NNN",
        "Sudoku #NNN (NN clues)",
        "NN clues, rated N.N",
        "ED=N.N/1.N/1.N",
        "N puzzles generated in 0.NNNNNN seconds.",
        "(c) 20NN The Paper",
        "Level N - NN",
        "Good luck!",
    ];
    let symbols = NOTES[case.within(0..NOTES.len())].chars();
    symbols.map(|symbol| if symbol == 'N' { case.digit().to_char() } else { symbol }).collect()
}

fn with_notes(case: &mut Case, text: &str) -> String {
    let gap = |case: &mut Case| if case.chance(30) { "\n\n" } else { "\n" };
    let title = if case.chance(80) { any_note(case) + gap(case) } else { String::new() };
    let footer = if case.chance(50) { gap(case).to_owned() + &any_note(case) } else { "".into() };
    format!("{title}{}{footer}\n", text.trim_end_matches('\n'))
}

#[test]
fn a_position_in_any_format_comes_back_among_titles_and_notes() {
    for_cases(200, |case| {
        let puzzle = any_position(case);
        let mut placed = Puzzle::from(puzzle.grid());
        placed.progress =
            Some(Box::new(Progress { grid: placed.givens, candidates: placed.candidates() }));
        placed.givens = puzzle.givens;

        let theirs = WRITERS.map(|(name, holds, write)| (name, holds, write(&puzzle)));
        let ours = Format::ALL.map(|format| {
            let holds =
                if format == Format::Candidates { Holds::Everything } else { Holds::Givens };
            (format.name(), holds, format.write(&puzzle))
        });
        for (name, holds, text) in theirs.into_iter().chain(ours) {
            let expected = match holds {
                Holds::Givens => puzzle.givens.into(),
                Holds::PlacedDigits => placed.clone(),
                Holds::Candidates => Puzzle { givens: puzzle.grid(), ..puzzle.clone() },
                Holds::Everything => puzzle.clone(),
            };
            let text = with_notes(case, &text);
            let expected = [Format::Candidates.write(&expected)];
            assert_eq!(positions(text.as_bytes()), expected, "{name}:\n{text}");
        }
    });
}

/// The layouts that are a table and nothing more.
fn tables(line: &str) -> Vec<Sample> {
    let names = [
        "NumPy print",
        "pandas print",
        "spaced rules",
        "HoDoKu frame",
        "forum labels",
        "numbered rows",
        "bands apart",
        "sheet",
        "pandas CSV",
        "Markdown",
        "frame with spaces",
    ];
    let mut all = [layouts::explicit(line), layouts::delimited(line)].concat();
    all.retain(|(name, _)| names.contains(name));
    all.extend([
        ("rows", rows(line)),
        ("zeros", joined(line, "0", ["", "", "\n"])),
        ("spaced zeros", joined(line, "0", ["", " ", "\n"])),
        ("tabs", joined(line, "-1", ["", "\t", "\t\n"])),
    ]);
    all.into_iter()
        .map(|(name, text)| (name, text.trim_end_matches('\n').to_owned() + "\n"))
        .collect()
}

#[test]
fn titles_and_footers_with_digits_are_no_rows_of_any_table() {
    for_cases(60, |case| {
        let lines = [any_position(case), any_position(case)].map(|it| it.givens.to_string());
        let [first, second] = lines.each_ref().map(|line| tables(line));
        for ((name, first), (_, second)) in first.into_iter().zip(second) {
            let text = with_notes(case, &first);
            assert_eq!(read(&text), lines[..1], "{name}:\n{text}");
            let text = format!("{}\n{first}{}\n{second}", any_note(case), any_note(case));
            assert_eq!(read(&text), lines, "{name}:\n{text}");
        }
    });
}

#[test]
fn a_note_beside_a_row_or_a_rule_is_no_cell() {
    for note in [" ED=7.1/1.2/1.2", "   7.1", "  27", " (27 clues)", " 7.1/1.2", "  <- 1 left"] {
        for between in ["", " "] {
            let table = joined(PUZZLE, ".", ["", between, "\n"]);
            for row in table.lines() {
                let text = table.replace(row, &format!("{row}{note}"));
                assert_eq!(read(&text), [PUZZLE], "{text}");
            }
        }
    }
    let framed = Format::Grid.write(&only(PUZZLE));
    assert_eq!(read(framed.replace("+\n", "+ 12 [new]\n")), [PUZZLE]);
}

const COUNTS: [&str; 7] = [
    "   30 givens",
    " 30 clues",
    "\t27 Givens, easy",
    "    2 solutions",
    "  7.2 SE",
    "   (30 givens)",
    "   30",
];

/// The puzzle as rows that are packed, spaced, parted by commas, in threes, and framed.
fn row_layouts(puzzle: &str) -> Vec<String> {
    let mut tables = Vec::new();
    for open in [".", "0"] {
        tables.extend(["", " ", ","].map(|between| joined(puzzle, open, ["", between, "\n"])));
    }
    let in_threes = |row: &str| format!("{} {} {}\n", &row[..3], &row[3..6], &row[6..]);
    tables.push(tables[0].lines().map(in_threes).collect());
    tables.push(Format::Grid.write(&only(puzzle)));
    tables
}

#[test]
fn a_count_beside_any_row_is_no_cell() {
    for table in row_layouts(OTHER) {
        for (row, count) in table.lines().flat_map(|row| COUNTS.map(|count| (row, count))) {
            let text = table.replace(row, &format!("{row}{count}"));
            assert_eq!(read(&text), [OTHER], "{text}");
        }
    }
    let full = format!("{}   81 givens\n", joined(SOLUTION, ".", ["", "", "\n"]).trim_end());
    assert_eq!(read(full), [SOLUTION]);
}

#[test]
fn a_count_does_not_make_up_for_cells_that_are_missing() {
    for table in row_layouts(OTHER).iter().filter(|table| !table.contains(['|', ','])) {
        for (lost, count) in (1..=4).flat_map(|lost| COUNTS.map(|count| (lost, count))) {
            let table = table.trim_end();
            let text = format!("{}{count}\n", table[..table.len() - lost].trim_end());
            let is_refused = |it: &String| it.starts_with("line ");
            assert!(read(&text).iter().all(is_refused), "{text}");
        }
    }
}

#[test]
fn a_number_titles_a_sheet_and_a_script_is_no_part_of_a_page() {
    let sheet = joined(PUZZLE, "", ["", ",", "\n"]);
    assert_eq!(read(format!("12,,,,,,,,\n{sheet}27,clues,,,,,,,\n")), [PUZZLE]);
    let table = |line| format!("<table>{}</table>", joined(line, "", ["<tr><td>", "<td>", "\n"]));
    let (puzzle, solution) = (table(PUZZLE), table(SOLUTION));
    let script = "<script>if (a<b) show([1, 2, 3, 4, 5, 6])</script>";
    let page = format!("{script}\n<table><tr><td>Menu<td>\n{puzzle}\n</table>\n{solution}");
    assert_eq!(read(page), [PUZZLE]);
    let keypad = "<table><tr><td>1<td>2<td>3<tr><td>4<td>5<td>6<tr><td>7<td>8<td>9</table>";
    assert_eq!(read(format!("<table><tr><td>{keypad}<td>\n{puzzle}\n</table>")), [PUZZLE]);
}

#[test]
fn numbers_title_a_list_of_lines() {
    assert_eq!(read(format!("20200501\n{PUZZLE}\n20200502\n{OTHER}\n")), [PUZZLE, OTHER]);
    assert_eq!(read(format!("{PUZZLE}:111\n{OTHER}:1234\n")), [PUZZLE, OTHER]);
    assert_eq!(only(format!("{PUZZLE}:111")).progress, None, "r1c1 is a given");
}

#[test]
fn an_export_keeps_its_saved_games_and_its_plain_ones_in_order() {
    let saved = String::from_utf8(sample("misread/saved-game.opensudoku")).unwrap();
    let plain = |line: &str| format!("<game data=\"{}\"/>", line.replace('.', "0"));
    let both = saved.replace("<game ", &(plain(PUZZLE) + "<game "));
    let both = both.replace("</folder>", &(plain(&OTHER[1..]) + &plain(OTHER) + "</folder>"));
    let game = only(&saved).givens.to_string();
    for (text, line) in [(both.replace("><", ">\n<"), 6), (both, 1)] {
        let damaged = format!("line {line}: found 80 cells, but a puzzle has 81");
        assert_eq!(read(&text), [PUZZLE, &game, &damaged, OTHER]);
    }
}

#[test]
fn an_element_may_begin_on_the_line_where_the_last_one_ends() {
    let table = |line| format!("<table>{}</table>", joined(line, "", ["<tr><td>", "<td>", "\n"]));
    assert_eq!(read(table(PUZZLE) + &table(OTHER)), [PUZZLE, OTHER]);
    let game = |line| format!("<game\n data='{line}'/>");
    let text = game(PUZZLE).replace('\n', "") + &game(OTHER) + &game(&OTHER[1..]);
    let found = read_from(Trickle(text.as_bytes(), 5));
    assert_eq!(found, [PUZZLE, OTHER, "line 2: found 80 cells, but a puzzle has 81"]);
}

#[test]
fn a_mask_of_the_givens_is_no_puzzle_in_code_either() {
    let json = String::from_utf8(sample("misread/board-and-mask.json")).unwrap();
    let python = json.replace('"', "'");
    let (board, mask) = python.split_once("'fixed'").unwrap();
    for text in [&python, &format!("{mask}\n{board}")] {
        assert_eq!(only(text), only(&json), "{text}");
    }
}

#[test]
fn a_long_json_list_streams_and_its_errors_have_their_lines() {
    let mask: Vec<_> =
        Cell::all().map(|cell| u8::from(&PUZZLE[cell.index()..][..1] != ".")).collect();
    let game = |line: &str| format!("  {{\"fixed\": {mask:?},\n   \"board\": \"{line}\"}},\n");
    let many = game(PUZZLE).repeat(4000);
    let (start, endless) = (format!("{{\"games\": [\n{many}"), std::io::repeat(b'x'));
    let found = read_from(std::io::Read::chain(start.as_bytes(), endless));
    assert!(found.len() == 4001 && found[..4000].iter().all(|line| line == PUZZLE));

    let damaged = format!("[\n{}  {:?}\n]", game(PUZZLE), &OTHER[1..]);
    assert_eq!(read(damaged), [PUZZLE, "line 4: found 80 cells, but a puzzle has 81"]);
}

#[test]
fn brackets_and_tags_that_never_close_get_an_answer() {
    for line in ["[\n", "{\"a\": [1,\n", "<table><!--\n", "<game a=\"\n", "\\begin{sudoku}\n"] {
        let found = read(format!("{}\n{PUZZLE}\n", line.repeat(5000)));
        assert_eq!(found.last().unwrap(), PUZZLE, "{line}");
    }
}

#[test]
fn what_is_known_and_not_read_is_named() {
    let zeros = PUZZLE.replace('.', "0");
    let large = "1.A..B3.G..C...5";
    let spaced = "1 0 10 0 0 11 3 0 16 0 0 12 0 0 0 5\n";
    for (text, cause) in [
        ("https://sudokupad.app/sclN4IgzglgXgpiBcBOANCALhNAbO8QGEBDAOwHs0B".into(), "SudokuPad"),
        ("https://www.f-puzzles.com/?load=N4IgzglgXgpiBcBOANCA5gJwgEwQbT2A".into(), "f-puzzles"),
        (large.repeat(16), "16 by 16"),
        (format!("{large}\n").repeat(16), "16 by 16"),
        ((spaced.repeat(4) + "\n").repeat(4), "16 by 16"),
        ("1..4.6".repeat(6), "6 by 6"),
        ("4x4:a1b16_3c12d5e7_8_9z".into(), "Solo's 4x4 is a variant or another size"),
        ("3x3x:f1b9a2_3f5c8_7b7d5e8a1c2a9b4_7c5c9c7a8f4b3d8a".into(), "Solo's 3x3x is a variant"),
        ("3x3db#528834726418923".into(), "random seed"),
        (format!("https://www.sudokuwiki.org/SudokuX.aspx?bd={zeros}"), "sudokux is a variant"),
        (format!(r#"{{"grid": "{zeros}", "cages": [{{"sum": 7}}]}}"#), "variant has \"cages\""),
        ("https://www.sudokuwiki.org/sudoku.htm?bd=S9B5a3i3e98".into(), "SudokuWiki's is damaged"),
        ("<game data='version: 3&#10;0|0|1|'/>".to_owned(), "OpenSudoku's is damaged"),
    ] {
        let error = puzzles(text.as_bytes()).check().unwrap_err().to_string();
        assert!(error.contains(cause), "{text}\n{error}");
    }
    let link = "https://sudokupad.app/abc123";
    assert_eq!(read(format!("{link}\n{}", rows(PUZZLE))), [PUZZLE]);
    assert!(read(format!("{PUZZLE}\n{OTHER}\n{link}\n"))[2].starts_with("line 3: a link of"));
    assert!(read(rows(PUZZLE) + "I001\n")[1].ends_with("changes the given in r1c1"));
}
