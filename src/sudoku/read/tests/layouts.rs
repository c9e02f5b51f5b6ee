//! Writes a puzzle as other programs and people do, independently of `format`.

/// A layout's name and the text. `line` is 81 characters with `.` for an open cell.
pub type Sample = (&'static str, String);

/// Rows of cells with `open` in the open ones, each passed through `row` with its index.
fn table(line: &str, open: &str, row: impl Fn(usize, Vec<String>) -> String) -> String {
    let cell = |symbol: &u8| {
        if *symbol == b'.' { open.to_owned() } else { char::from(*symbol).to_string() }
    };
    let rows = line.as_bytes().chunks(9).map(|row| row.iter().map(cell).collect());
    rows.enumerate().map(|(index, cells)| row(index, cells)).collect()
}

pub fn joined(line: &str, open: &str, [before, between, after]: [&str; 3]) -> String {
    table(line, open, |_, cells| format!("{before}{}{after}", cells.join(between)))
}

fn labelled(
    line: &str,
    open: &str,
    label: impl Fn(usize) -> String,
    between: &str,
    after: &str,
) -> String {
    table(line, open, |index, cells| format!("{}{}{after}", label(index), cells.join(between)))
}

fn each(line: &str, open: &str, digit: &str, [before, between, after]: [&str; 3]) -> String {
    table(line, open, |_, cells| {
        let cells: Vec<_> = cells
            .into_iter()
            .map(|cell| if cell == open { cell } else { digit.replace('D', &cell) })
            .collect();
        format!("{before}{}{after}", cells.join(between))
    })
}

fn boxed(line: &str, open: &str, [left, space, bar, right]: [&str; 4], rule: &str) -> String {
    table(line, open, |index, cells| {
        let boxes: Vec<_> = cells.chunks(3).map(|cells| cells.join(space)).collect();
        format!(
            "{}{left}{}{right}\n",
            if index == 3 || index == 6 { rule } else { "" },
            boxes.join(bar)
        )
    })
}

fn trimmed(text: &str) -> String {
    text.lines().map(|line| format!("{}\n", line.trim_end())).collect()
}

fn letter(index: usize) -> char {
    char::from(b'A' + index as u8)
}

/// Layouts that write every cell out, so that losing any cell shows.
pub fn explicit(line: &str) -> Vec<Sample> {
    let zeros = line.replace('.', "0");
    let rows = joined(line, ".", ["", "", "\n"]);
    let spaced = joined(line, "0", ["", " ", "\n"]);
    let values = zeros.chars().map(String::from).collect::<Vec<_>>();
    let nested =
        format!("[{}]", joined(line, "0", ["[", ", ", "], "]).trim_end_matches([',', ' ']));
    let pretty = |text: &str| {
        serde_json::to_string_pretty(&text.parse::<serde_json::Value>().unwrap()).unwrap()
    };
    let full_width =
        |c: char| if c.is_ascii_graphic() { char::from_u32(c as u32 + 0xFEE0).unwrap() } else { c };
    let framed = boxed(line, ".", ["| ", " ", " | ", " |"], "+-------+-------+-------+\n");
    let forum_rows = boxed(line, ".", ["| ", " ", " | ", " |"], "");
    let forum_rows: String = forum_rows
        .lines()
        .zip("ABCDEFGHJ".chars())
        .map(|(row, name)| format!("{name} {row}\n"))
        .collect();
    vec![
        ("line in a sentence", format!("Try this one: {zeros}.\n")),
        ("bold line", format!("**{line}**")),
        ("numbered line", format!("#12 {line}")),
        ("line between rules", format!("{0}\n{line}\n{0}\n", "-".repeat(81))),
        ("count and line", format!("1\n{zeros}\n")),
        ("date and line", format!("2024-01-05\n{line}\nGood luck!\n")),
        ("81 values", values.join(",")),
        ("81 values and a comma", values.join(", ") + ","),
        (
            "81 values under numbers",
            format!(
                "{}\n{}\n",
                (0..81).map(|n| n.to_string()).collect::<Vec<_>>().join(","),
                values.join(",")
            ),
        ),
        (
            "81 values under names",
            format!(
                "{}\n{}\n",
                (1..82).map(|n| format!("c{n}")).collect::<Vec<_>>().join(","),
                values.join(",")
            ),
        ),
        ("81 spaced values", values.join(" ")),
        ("rows joined by spaces", joined(line, ".", ["", "", " "])),
        ("rows joined by slashes", joined(line, "0", ["", "", "/"])),
        ("flat JSON", format!("[{}]", values.join(","))),
        ("pretty flat JSON", pretty(&format!("[{}]", values.join(",")))),
        ("pretty nested JSON", pretty(&nested)),
        (
            "JSON object",
            format!(r#"{{"id": 7, "size": [9, 9], "board": {nested}, "level": "easy"}}"#),
        ),
        (
            "pretty JSON object",
            pretty(&format!(
                r#"{{"id": 7, "board": {nested}, "tags": ["a", "b"], "rating": 1.5}}"#
            )),
        ),
        ("JSON string", pretty(&format!(r#"{{"id": 7, "puzzle": "{line}", "clues": 27}}"#))),
        ("JSON string of rows", format!(r#"{{"puzzle": {rows:?}}}"#)),
        ("JSON rows", pretty(&format!("{:?}", rows.lines().collect::<Vec<_>>()))),
        (
            "JSON rows on a line",
            format!("{:?}", joined(line, "0", ["", "", "\n"]).lines().collect::<Vec<_>>()),
        ),
        ("JSON with null", nested.replace('0', "null")),
        ("JSON with empty strings", format!("[{}]", joined(line, "", ["[\"", "\",\"", "\"],"]))),
        (
            "Python with None",
            format!(
                "board = [\n{}]\nprint(solve(board))\n",
                joined(line, "None", ["    [", ", ", "],  # a row\n"])
            ),
        ),
        ("Python tuples", format!("grid = (\n{})", joined(line, "0", ["(", ", ", "),\n"]))),
        ("Python string", format!("grid = \"\"\"\n{rows}\"\"\"\n")),
        (
            "C array",
            format!(
                "int main() {{\n  int grid[81] = {{\n{}  }};\n  return 0;\n}}\n",
                joined(line, "0", ["    ", ", ", ",\n"])
            ),
        ),
        (
            "Rust options",
            format!(
                "let grid = vec![\n{}];",
                each(line, "None", "Some(D)", ["    vec![", ", ", "],\n"])
            ),
        ),
        ("MATLAB", format!("A = [{}];", joined(line, "0", ["", " ", ";\n"]))),
        ("NumPy print", format!("[{}]", joined(line, "0", [" [", " ", "]\n"]).trim())),
        ("NumPy floats", format!("[{}]", each(line, "nan", " D.", [" [", " ", "]\n"]).trim())),
        (
            "NumPy repr",
            format!(
                "array([{}], dtype=int8)",
                joined(line, "0", ["       [", ", ", "],\n"]).trim().trim_end_matches(',')
            ),
        ),
        ("NumPy strings", format!("[{}]", joined(line, " ", [" ['", "' '", "']\n"]).trim())),
        (
            "NumPy savetxt",
            each(line, "0.000000000000000000e+00", "D.000000000000000000e+00", ["", " ", "\n"]),
        ),
        (
            "pandas print",
            format!(
                "   0  1  2  3  4  5  6  7  8\n{}",
                labelled(line, "0", |row| format!("{row}  "), "  ", "\n")
            ),
        ),
        (
            "pandas floats",
            format!(
                "     0    1    2    3    4    5    6    7    8\n{}",
                each(line, "NaN", "D.0", ["@  ", "  ", "\n"])
                    .lines()
                    .enumerate()
                    .map(|(n, row)| row.replace('@', &n.to_string()) + "\n")
                    .collect::<String>()
            ),
        ),
        (
            "R print",
            format!(
                "      [,1] [,2] [,3] [,4] [,5] [,6] [,7] [,8] [,9]\n{}",
                labelled(line, "NA", |row| format!(" [{},]    ", row + 1), "    ", "\n")
            ),
        ),
        ("full-width rows", rows.chars().map(full_width).collect()),
        ("full-width line", zeros.chars().map(full_width).collect()),
        ("rows after a word processor", rows.replace("...", "…")),
        ("rows in an e-mail", joined(line, ".", ["> ", " ", "\n"])),
        (
            "rows in a code fence",
            format!("Sudoku 12, 2024-01-05\n```\n{rows}```\nTook 12 minutes.\n"),
        ),
        ("rows in forum tags", format!("[code]{}[/code]", rows.trim())),
        ("rows under a size", format!("9 9\n{spaced}")),
        ("rows under a number", format!("1\n{spaced}")),
        ("rows under a serial number", format!("Puzzle 123456789\n{spaced}")),
        ("rows under a busy title", format!("Sudoku 9x9 (3x3) 2024 #5\n{rows}")),
        ("bullets", joined(line, "0", ["- ", "", "\n"])),
        ("rows under a banner", format!("--- Puzzle 1 ---\n{rows}")),
        ("double-spaced rows", rows.replace('\n', "\n\n")),
        ("bands apart", boxed(line, ".", ["", " ", "   ", ""], "\n")),
        ("tabs between boxes", boxed(line, "0", ["", " ", "\t", ""], "")),
        ("spaced rules", boxed(line, "0", ["", " ", "  |  ", ""], "- - - - - - - - - - - -\n")),
        ("nine-dash rules", boxed(line, ".", ["", "", "", ""], "---------\n")),
        ("dashes and rules", boxed(line, "-", ["", " ", " | ", ""], "------+-------+------\n")),
        (
            "HoDoKu frame",
            format!(
                ".-------.-------.-------.\n{}'-------'-------'-------'\n",
                boxed(line, ".", ["| ", " ", " | ", " |"], ":-------+-------+-------:\n")
            ),
        ),
        ("coloured", framed.replace('|', "\x1b[1;34m|\x1b[0m")),
        (
            "forum labels",
            format!("    1 2 3   4 5 6   7 8 9\n  +-------+-------+-------+\n{forum_rows}"),
        ),
        (
            "letters and numbers",
            format!(
                "  A B C D E F G H I\n{}",
                labelled(line, ".", |row| format!("{} ", row + 1), " ", "\n")
            ),
        ),
        ("numbered rows", labelled(line, ".", |row| format!("{}. ", row + 1), "", "\n")),
        ("named rows", labelled(line, "0", |row| format!("Row {}: ", row + 1), " ", "\n")),
        (
            "sheet with zeros and margins",
            format!(
                "My puzzle,,,,,,,,,,\n,,,,,,,,,,\n{},,,,,,,,,,\n",
                joined(line, "0", [",", ",", ",\n"])
            ),
        ),
        ("sheet with exponents", each(line, "0E+00", "DE+00", ["", ",", "\n"])),
        (
            "rows above statistics",
            format!("{rows}Difficulty: Easy\n1 puzzle generated in 0.002345 seconds.\n"),
        ),
        ("sheet with decimal commas", each(line, "0,0", "D,0", ["", ";", "\n"])),
        (
            "Markdown with a row for a header",
            joined(line, ".", ["| ", " | ", " |\n"]).replacen(
                '\n',
                &format!("\n{}|\n", "|---".repeat(9)),
                1,
            ),
        ),
    ]
}

/// Layouts with nothing in the open cells, but no doubt where the grid is.
pub fn delimited(line: &str) -> Vec<Sample> {
    let rule = |cell: &str, columns| format!("{}|\n", format!("|{cell}").repeat(columns));
    let markdown = joined(line, " ", ["| ", " | ", " |\n"]);
    let numbered = |between: &'static str| {
        labelled(line, "", move |row| format!("{}{between}", row + 1), between, "\n")
    };
    let framed = boxed(line, " ", ["| ", " ", " | ", " |"], "+-------+-------+-------+\n");
    vec![
        ("sheet", joined(line, "", ["", ",", "\n"])),
        (
            "81 fields",
            line.chars().map(|c| c.to_string().replace('.', "")).collect::<Vec<_>>().join(","),
        ),
        ("quoted sheet", joined(line, "", ["\"", "\",\"", "\"\n"])),
        (
            "sheet with a title",
            format!(
                "Sudoku 12;;;;;;;;\n{}Source: the paper;;;;;;;;\n",
                joined(line, "", ["", ";", "\n"])
            ),
        ),
        ("sheet under a year", format!("2024,,,,,,,,\n{}", joined(line, "", ["", ",", "\n"]))),
        ("sheet with a separator hint", format!("sep=;\n{}", joined(line, "", ["", ";", "\n"]))),
        ("sheet of decimals", each(line, "", "D.0", ["", ",", "\n"])),
        ("sheet with letters", format!("A,B,C,D,E,F,G,H,I\n{}", joined(line, "", ["", ",", "\n"]))),
        (
            "sheet with names",
            format!(
                "{}\n{}",
                (1..10).map(|n| format!("Column{n}")).collect::<Vec<_>>().join(","),
                joined(line, "", ["", ",", "\n"])
            ),
        ),
        (
            "sheet with letters and numbers",
            format!("\tA\tB\tC\tD\tE\tF\tG\tH\tI\n{}", numbered("\t")),
        ),
        (
            "sheet with row letters",
            labelled(line, "", |row| format!("{},", letter(row)), ",", "\n"),
        ),
        (
            "pandas CSV",
            format!(
                ",0,1,2,3,4,5,6,7,8\n{}",
                labelled(line, "", |row| format!("{row},"), ",", "\n")
            ),
        ),
        (
            "Markdown",
            format!(
                "# Today\n\n| A | B | C | D | E | F | G | H | I |\n{}{markdown}",
                rule(":-:", 9)
            ),
        ),
        (
            "Markdown with an empty header",
            format!("{}{}{markdown}", rule("   ", 9), rule("---", 9)),
        ),
        (
            "Markdown with labels",
            format!(
                "|   | c1 | c2 | c3 | c4 | c5 | c6 | c7 | c8 | c9 |\n{}{}",
                rule("---", 10),
                labelled(line, " ", |row| format!("| **r{}** | ", row + 1), " | ", " |\n")
            ),
        ),
        (
            "ruled cells",
            joined(line, " ", ["│ ", " │ ", " │\n├───┼───┼───┼───┼───┼───┼───┼───┼───┤\n"]),
        ),
        ("LaTeX", joined(line, " ", ["", " & ", " \\\\ \\hline\n"])),
        ("frame with spaces", framed.clone()),
        ("tight frame with spaces", boxed(line, " ", ["|", "", "|", "|"], "|---+---+---|\n")),
        (
            "bars with spaces, trimmed",
            trimmed(&boxed(line, " ", [" ", " ", " | ", ""], "-------+-------+------\n")),
        ),
    ]
}

/// Layouts that leave doubt about some puzzles, such as one with an empty first column.
pub fn doubtful(line: &str) -> Vec<Sample> {
    let sheet = joined(line, "", ["", ",", "\n"]);
    vec![
        ("spaces on a line", line.replace('.', " ")),
        (
            "margins",
            format!(
                "Puzzle,,,,,,,,,,,\n,,,,,,,,,,,\n{},,,,,,,,,,,\n",
                joined(line, "", [",,", ",", ",\n"])
            ),
        ),
        ("trailing commas", joined(line, "", ["", ",", ",\n"])),
        ("notes beside", joined(line, "", ["", ",", ",,\n"]).replacen(",,\n", ",,by Sunday\n", 1)),
        ("row numbers", labelled(line, "", |row| format!("{},", row + 1), ",", "\n")),
        ("column numbers", format!("1,2,3,4,5,6,7,8,9\n{sheet}")),
        (
            "both numbers",
            format!(
                ",1,2,3,4,5,6,7,8,9\n{}",
                labelled(line, "", |row| format!("{},", row + 1), ",", "\n")
            ),
        ),
        (
            "Markdown with numbers",
            format!(
                "|1|2|3|4|5|6|7|8|9|\n|-|-|-|-|-|-|-|-|-|\n{}",
                joined(line, "", ["|", "|", "|\n"])
            ),
        ),
        ("spacers between boxes", boxed(line, "", ["", ",", ",,", ""], ",,,,,,,,,,\n")),
        ("trimmed tabs", trimmed(&joined(line, "", ["", "\t", "\n"]))),
        ("rows with spaces", joined(line, " ", ["", "", "\n"])),
        ("rows with spaces, trimmed", trimmed(&joined(line, " ", ["", "", "\n"]))),
        ("wide rows with spaces, trimmed", trimmed(&joined(line, " ", ["  ", " ", "\n"]))),
        ("dashes and nine-dash rules", boxed(line, "-", ["", "", "|", ""], "---|---|---\n")),
    ]
}
