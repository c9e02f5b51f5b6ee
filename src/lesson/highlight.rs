//! Tells the keywords, strings, numbers and comments of a listing, in the languages of a course.

use crate::scene::outline::Syntax;

struct Language {
    /// This and the next are lists with spaces between.
    names: &'static str,
    keywords: &'static str,
    /// How each kind of comment and of string begins and ends. The longer come first.
    comments: &'static [(&'static str, &'static str)],
    strings: &'static [&'static str],
}

const SLASHES: &[(&str, &str)] = &[("//", "\n"), ("/*", "*/")];
const HASH: &[(&str, &str)] = &[("#", "\n")];
const QUOTES: &[&str] = &["\"", "'"];
/// Every language here has most of these.
const COMMON_KEYWORDS: &str = "if else for while return break continue true false";

const LANGUAGES: [Language; 9] = [
    Language {
        names: "rust rs",
        keywords: "as async await const dyn enum fn impl in let loop match mod move mut pub ref self \
                   Self static struct trait type unsafe use where",
        comments: SLASHES,
        strings: QUOTES,
    },
    Language {
        names: "c h cpp c++ cc cxx hpp java cs csharp c#",
        keywords: "abstract auto bool boolean case catch char class const default define delete do \
                   double enum extends final float foreach goto implements import include int \
                   interface long namespace new null nullptr override package private protected \
                   public short sizeof static struct switch template this throw throws try typedef \
                   typename unsigned using var virtual void",
        comments: SLASHES,
        strings: QUOTES,
    },
    Language {
        names: "javascript js jsx typescript ts tsx json",
        keywords: "async await case catch class const default do export extends from function import \
                   in instanceof interface let new null of switch this throw try type typeof \
                   undefined var yield",
        comments: SLASHES,
        strings: &["\"", "'", "`"],
    },
    Language {
        names: "go golang kotlin kt swift scala",
        keywords: "case class const def defer fun func go guard import in interface let map match nil \
                   null object package range struct switch type val var when",
        comments: SLASHES,
        strings: QUOTES,
    },
    Language {
        names: "python py python3 ruby rb julia r",
        keywords: "and as assert class def del do elif elsif end except False finally from function \
                   global import in is lambda nil None nonlocal not or pass raise True try with yield",
        comments: HASH,
        strings: &["\"\"\"", "'''", "\"", "'"],
    },
    Language {
        names: "sh bash zsh shell console toml yaml yml",
        keywords: "case do done elif esac export fi function in then",
        comments: HASH,
        strings: QUOTES,
    },
    Language {
        names: "haskell hs lua ocaml ml",
        keywords: "case data do end fun function import in let local match module of rec then type \
                   where with",
        comments: &[("--", "\n"), ("{-", "-}"), ("(*", "*)")],
        strings: &["\""],
    },
    Language {
        names: "sql",
        keywords: "and as by create delete from group having insert into join not null on or order \
                   select set table update values where",
        comments: &[("--", "\n")],
        strings: QUOTES,
    },
    Language {
        names: "pseudo pseudocode algorithm pascal",
        keywords: "algorithm and begin do downto each end function in not or procedure repeat then to \
                   until var",
        comments: &[("//", "\n"), ("#", "\n"), ("▷", "\n")],
        strings: &["\""],
    },
];

/// Each letter of each line, with the kind of its token. In an unknown language all are plain.
pub fn highlight(language: &str, lines: &[String]) -> Vec<Vec<(char, Syntax)>> {
    let language = LANGUAGES.iter().find(|known| is_among(language, known.names));
    let text = lines.join("\n");
    let (mut rest, mut letters) = (text.as_str(), Vec::new());
    while !rest.is_empty() {
        let (length, syntax) = language.map_or((rest.len(), Syntax::Plain), |it| it.token(rest));
        letters.extend(rest[..length].chars().map(|letter| (letter, syntax)));
        rest = &rest[length..];
    }
    letters.split(|letter| letter.0 == '\n').map(<[_]>::to_vec).collect()
}

fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

impl Language {
    /// The length and the kind of the token that `text` starts with.
    fn token(&self, text: &str) -> (usize, Syntax) {
        if let Some((opener, closer)) = self.comments.iter().find(|it| text.starts_with(it.0)) {
            let inside = text[opener.len()..].find(closer);
            return (
                inside.map_or(text.len(), |it| opener.len() + it + closer.len()),
                Syntax::Comment,
            );
        }
        if let Some(length) = self.string_length(text) {
            return (length, Syntax::Text);
        }
        let length = text.find(|it: char| !it.is_alphanumeric() && it != '_').unwrap_or(text.len());
        let (word, after) = text.split_at(length);
        let syntax = match word {
            "" => return (text.ceil_char_boundary(1), Syntax::Plain),
            _ if word.starts_with(|it: char| it.is_ascii_digit()) => Syntax::Number,
            _ if self.has_keyword(word) => Syntax::Keyword,
            _ if after.starts_with('(') || after.starts_with("!(") => Syntax::Function,
            _ => Syntax::Plain,
        };
        (length, syntax)
    }

    fn has_keyword(&self, word: &str) -> bool {
        let is_listed =
            |word: &str| is_among(word, self.keywords) || is_among(word, COMMON_KEYWORDS);
        // SQL and pseudocode are often written in capitals.
        is_listed(word) || (!word.contains(char::is_lowercase) && is_listed(&word.to_lowercase()))
    }

    /// A quote that its line does not close starts no string.
    fn string_length(&self, text: &str) -> Option<usize> {
        /// In Rust, a quote that is not closed within one letter starts a lifetime.
        const LONGEST_CHARACTER: usize = 4;
        let quote = self.strings.iter().find(|quote| text.starts_with(**quote))?;
        let is_character = *quote == "'" && is_among("rust", self.names);
        let mut letters = text.char_indices().skip(quote.len());
        while let Some((at, letter)) = letters.next() {
            match letter {
                _ if text[at..].starts_with(quote) => return Some(at + quote.len()),
                '\\' => _ = letters.next(),
                '\n' if quote.len() == 1 => break,
                _ if is_character && (at > LONGEST_CHARACTER || (at > 1 && letter.is_ascii())) => {
                    break;
                }
                _ => {}
            }
        }
        None
    }
}
