//! Shortens a printed value so that it still looks like one: `[1, 2, …]`, and not `[1, 2, 3…`.

const WRAPPERS: [&str; 3] = ["Some(", "Ok(", "Reverse("];

/// `text` in at most `most` letters. It is cut between two items or inside a string, and what was
/// open there is closed.
pub fn abridged(text: &str, most: usize) -> String {
    if text.chars().nth(most).is_none() {
        return text.to_owned();
    }
    let mut open = Open::default();
    let mut longest = None;
    for (letters, (at, letter)) in text.char_indices().take(most).enumerate() {
        let kept = &text[..at];
        if open.can_be_cut_after(kept) && letters + 1 + open.closing.len() <= most {
            longest = Some(format!("{kept}…{}", open.closing));
        }
        let is_wrapper = kept.split_inclusive('(').all(|it| WRAPPERS.contains(&it));
        if is_wrapper && !kept.is_empty() && open.closing.len() > open.wrappers {
            open.wrappers += 1;
        }
        open.pass(letter, &text[at..]);
    }
    longest.unwrap_or_else(|| text.chars().take(most.saturating_sub(1)).chain(['…']).collect())
}

/// The brackets and the quote that have been opened so far.
#[derive(Default)]
struct Open {
    /// What closes them, innermost first.
    closing: String,
    /// So many of the outermost hold just one item, as those of `Some` do.
    wrappers: usize,
    is_escaped: bool,
}

impl Open {
    /// Only in the outermost brackets: `[[1, …]]` would look like a list of one item.
    fn can_be_cut_after(&self, kept: &str) -> bool {
        let depth = self.closing.chars().filter(|&it| it != ' ').count();
        match self.closing.chars().next() {
            _ if depth != self.wrappers + 1 => false,
            None | Some('\'') => false,
            Some('"') => !self.is_escaped,
            Some(_) => [", ", "{ ", "[", "(", "{"].iter().any(|start| kept.ends_with(start)),
        }
    }

    /// Goes past `letter`, with which `rest` starts.
    fn pass(&mut self, letter: char, rest: &str) {
        let is_quoted = self.closing.starts_with(['"', '\'']);
        match letter {
            _ if self.is_escaped => self.is_escaped = false,
            '\\' if is_quoted => self.is_escaped = true,
            ' ' if !rest.starts_with(" }") => {}
            _ if self.closing.starts_with(letter) => _ = self.closing.remove(0),
            _ if is_quoted => {}
            '"' | '\'' => self.closing.insert(0, letter),
            '[' => self.closing.insert(0, ']'),
            '(' => self.closing.insert(0, ')'),
            '{' if rest.starts_with("{ ") => self.closing.insert_str(0, " }"),
            '{' => self.closing.insert(0, '}'),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::abridged;

    #[test]
    fn what_is_open_at_the_cut_is_closed() {
        let cases = [
            ("[1, 2, 3]", 9, "[1, 2, 3]"),
            ("[10, 20, 30, 40]", 12, "[10, 20, …]"),
            ("[[1, 2], [3, 4], [5]]", 16, "[[1, 2], …]"),
            ("[[1, 2], [3, 4], [5]]", 9, "[…]"),
            ("Some(123456789)", 9, "Some(…)"),
            ("Node { key: 123456789 }", 12, "Node { … }"),
            ("Some(Node { key: 1, next: None })", 26, "Some(Node { key: 1, … })"),
            ("{1: 'a', 2: 'b', 3: 'c'}", 14, "{1: 'a', …}"),
            ("['[', '(', '\\'', ')', ']']", 20, "['[', '(', '\\'', …]"),
            ("\"a [long], text\"", 11, "\"a [long]…\""),
            ("123456789", 5, "1234…"),
        ];
        for (text, most, short) in cases {
            assert_eq!(abridged(text, most), short);
        }
    }

    #[test]
    fn nothing_is_longer_than_was_asked() {
        let text = "[Some(Pair { name: \"é\\\"\", at: (1, ')') }), None, Map({1: [2]})]";
        for most in 1..70 {
            assert!(abridged(text, most).chars().count() <= most, "{most}");
        }
    }
}
