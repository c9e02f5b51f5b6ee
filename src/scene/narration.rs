//! Finds the statements that only narrate, and for each the line of the algorithm that it is about.
//!
//! It reads tokens and knows no types. A statement counts only if it calls a narrating method on a
//! name that the file declares as a trace or a view, so in doubt a line is shown.

use std::collections::BTreeSet;

use super::outline::Token;

const VIEW_TYPES: [&str; 5] = ["Trace", "Bars", "Grid", "Board", "Shown"];
const MACROS: [&str; 3] = ["note", "show", "watch"];
const METHODS: [&str; 26] = [
    "arrow",
    "call",
    "count",
    "counters",
    "cross_out",
    "dead_end",
    "extend_route",
    "focus",
    "headers",
    "hold",
    "indices",
    "legend",
    "mark",
    "mark_guess",
    "moment",
    "pace",
    "point_at",
    "pointers",
    "report",
    "settle",
    "shorten_route",
    "show_calls",
    "start",
    "step",
    "title",
    "watch",
];
/// These only draw, unless the algorithm reads back what they drew with the second.
const DRAWING: [(&str, &[&str]); 3] =
    [("paint", &["color"]), ("put", &["piece"]), ("clear", &["color", "piece"])];

/// Indices of lines: the first and the last of a statement that narrates, and its subject.
#[derive(Debug, PartialEq)]
pub struct Narration {
    pub first: usize,
    pub last: usize,
    pub subject: usize,
}

/// A pair of braces that is being read.
struct Block {
    /// The line that a narration is about if it comes now: the statement before, or else the head.
    subject: usize,
    /// The index of the first token of the statement under way.
    start: usize,
    /// How many round and square brackets are open in that statement.
    brackets: usize,
    only_narrates: bool,
}

struct Reader<'a> {
    /// Without spaces and comments.
    tokens: &'a [&'a Token],
    views: BTreeSet<&'a str>,
    found: Vec<Narration>,
}

pub fn find<'a>(tokens: &'a [&'a Token]) -> Vec<Narration> {
    let mut reader = Reader { tokens, views: BTreeSet::new(), found: Vec::new() };
    if tokens.iter().any(|token| ["trace", "Trace", "Bars", "Shown"].contains(&token.text)) {
        reader.find_views();
    }
    reader.read();
    reader.found
}

impl<'a> Reader<'a> {
    fn words(&self, from: usize, count: usize) -> Vec<&'a str> {
        self.tokens.iter().skip(from).take(count).map(|token| token.text).collect()
    }

    fn find_views(&mut self) {
        for index in 0..self.tokens.len() {
            let mut words = self.words(index, 7);
            words.retain(|&word| word != "&" && word != "mut");
            let name = match words[..] {
                [name, ":" | "=", kind, ..] if VIEW_TYPES.contains(&kind) => name,
                [name, "=", view, ".", "show" | "call" | "clone", ..]
                    if self.views.contains(view) =>
                {
                    name
                }
                _ => continue,
            };
            self.views.insert(name);
        }
    }

    fn read(&mut self) {
        let block = |subject, start| Block { subject, start, brackets: 0, only_narrates: true };
        let mut blocks = vec![block(0, 0)];
        for (index, token) in self.tokens.iter().enumerate() {
            let depth = blocks.len();
            let present = &mut blocks[depth - 1];
            match token.text {
                "(" | "[" => present.brackets += 1,
                ")" | "]" => present.brackets = present.brackets.saturating_sub(1),
                "{" => {
                    let head = self.head(present.start, index);
                    blocks.push(block(head, index + 1));
                }
                "}" if depth > 1 => {
                    let is_idle = present.only_narrates && present.start == index;
                    let is_empty = self.tokens[index - 1].text == "{";
                    blocks.pop();
                    let outer = &mut blocks[depth - 2];
                    if outer.brackets == 0 && self.ends_with_brace(outer.start, index) {
                        let is_loop = self.tokens[outer.start].text == "for";
                        self.end_statement(outer, index, is_loop && is_idle && !is_empty);
                    }
                }
                ";" if present.brackets == 0 => {
                    let narrates = self.narrates(present.start);
                    self.end_statement(present, index, narrates);
                }
                _ => {}
            }
        }
    }

    /// The line of the test or the loop that leads into the block that opens at `brace`.
    fn head(&self, start: usize, brace: usize) -> usize {
        let is_arm = brace > 0 && self.tokens[brace - 1].text == ">";
        let mut before = self.tokens[start..brace].iter().rev();
        let keyword = before.find(|token| ["if", "for", "while", "fn"].contains(&token.text));
        keyword.filter(|_| !is_arm).unwrap_or(&self.tokens[brace]).line
    }

    /// Whether the statement that began at `start` is over with the closing brace at `brace`.
    fn ends_with_brace(&self, start: usize, brace: usize) -> bool {
        let next = self.tokens.get(brace + 1).map_or("", |token| token.text);
        self.tokens[start].text != "let" && !["else", ";", ".", "?", "="].contains(&next)
    }

    fn end_statement(&mut self, block: &mut Block, end: usize, narrates: bool) {
        let (first, last) = (self.tokens[block.start].line, self.tokens[end].line);
        let shares_first = block.start > 0 && self.tokens[block.start - 1].line == first;
        let shares_last = self.tokens.get(end + 1).is_some_and(|next| next.line == last);
        if narrates && !shares_first && !shares_last {
            self.found.push(Narration { first, last, subject: block.subject });
        } else {
            (block.subject, block.only_narrates) = (first, false);
        }
        block.start = end + 1;
    }

    fn narrates(&self, start: usize) -> bool {
        let words = self.words(start, 12);
        let head: Vec<_> =
            words.into_iter().take_while(|&word| word != "(" && word != ";").collect();
        match head[..] {
            [name, "!"] | ["kineograph" | "trace", .., name, "!"] => MACROS.contains(&name),
            [view, ".", method] | ["self", ".", view, ".", method] => {
                self.views.contains(view) && self.is_narrating(method)
            }
            ["let", _, "=", .., view, ".", "call"] => self.views.contains(view),
            _ => false,
        }
    }

    fn is_narrating(&self, method: &str) -> bool {
        let is_called = |name: &&str| {
            self.tokens
                .windows(3)
                .any(|it| [it[0].text, it[1].text, it[2].text] == [".", name, "("])
        };
        METHODS.contains(&method)
            || DRAWING.iter().any(|(draws, reads)| *draws == method && !reads.iter().any(is_called))
    }
}

#[cfg(test)]
mod tests {
    use crate::Source;
    use crate::scene::outline::Outline;

    /// A line that narrates ends in `// →N`, where N is the number of its subject.
    const MARKED: &str = "fn walk(grid: &mut Grid, trace: &Trace, own: &mut Vec<u8>) { // 1
        let call = trace.call(\"walk\"); // →1
        while let Some(next) = own.pop() { // 3
            watch!(trace, next); // →3
            if next > 3
                && next < 9
            {
                grid.step(format!( // →5
                    \"{next}; }}\", // →5
                )); // →5
                continue;
            } else {
                grid.put(next); // →5
            }
            trace.count(\"after the test\"); // →5
            match next {
                0 => { // 17
                    trace.step(1); // →17
                }
                _ => trace.step(2),
            }
            own.clear();
            grid.paint(next); // 23
            trace.step(3); own.push(1);
            let sum = Sum { total: grid.color(next) }; // 25
            trace.moment(\"summed\"); // →25
        }
        for cell in grid.cells() { // →3
            grid.put(cell); // →3
        } // →3
        simulation.step();
        call.dead_end(); // →31
    }";

    #[test]
    fn each_narration_is_about_the_statement_before_it_or_the_test_that_led_to_it() {
        for line in &Outline::of(Source::new("", MARKED)).lines {
            let marked =
                line.text.split_once('→').map(|(_, number)| number.parse::<usize>().unwrap());
            assert_eq!(line.subject.map(|index| index + 1), marked, "{}", line.text);
        }
    }

    #[test]
    fn a_type_of_ones_own_is_not_taken_for_a_view() {
        let own = "fn step(grid: &mut Grid) {\n    grid.step();\n}\n}} ;";
        assert!(Outline::of(Source::new("", own)).lines.iter().all(|line| line.subject.is_none()));
    }
}
