//! What stands between one heading or rule and the next, and which of that is a page.

use std::rc::Rc;

use super::illustration::Illustration;
use super::prose::{self, Block, Prose, Rank, Span};
use super::{MOST_PAGES, Mistake, Page, Question, Setup};
use crate::error::excerpt;
use crate::scene::Listing;

/// What a section starts with.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Opener {
    #[default]
    Nothing,
    /// `#`
    Title,
    /// `##`
    Heading,
    Rule,
}

#[derive(Default)]
pub struct Section {
    opener: Opener,
    /// What the next section starts with.
    closer: Opener,
    line: usize,
    pub heading: Vec<Span>,
    pub words: Vec<Block>,
    pub question: Option<Question>,
    /// The words below the question.
    pub after: Vec<Block>,
    /// Each command block's first line, and its text.
    pub commands: Vec<(usize, String)>,
    pub pictures: Vec<Rc<Illustration>>,
}

/// There is always one, and none but the last is empty.
pub struct Sections(Vec<Section>);

pub struct Contents {
    pub title: Option<String>,
    pub summary: Prose,
    pub pages: Vec<Page>,
}

impl Default for Sections {
    fn default() -> Self {
        Self(vec![Section { line: 1, ..Section::default() }])
    }
}

impl Sections {
    pub fn present_index(&self) -> usize {
        self.0.len() - 1
    }

    pub fn present(&mut self) -> &mut Section {
        self.at(self.present_index())
    }

    pub fn at(&mut self, index: usize) -> &mut Section {
        &mut self.0[index]
    }

    /// A rule and the heading below it start one page between them.
    pub fn begin(&mut self, opener: Opener, line: usize) -> Result<(), Mistake> {
        if self.present().is_empty() {
            self.0.pop();
        } else {
            self.present().closer = opener;
        }
        // The opening may be no page, and a rule at the end starts none.
        if self.0.len() > MOST_PAGES + 1 {
            return Err(too_many_pages(self.0[MOST_PAGES + 1].line));
        }
        self.0.push(Section { opener, line, ..Section::default() });
        Ok(())
    }

    /// `given_title` is that of the front matter.
    pub fn into_contents(
        self,
        given_title: Option<String>,
        scenes: &[Listing],
    ) -> Result<Contents, Mistake> {
        let mut sections = self.0;
        sections.pop_if(|last| last.is_empty());
        // Badges or a logo may stand above the title.
        if let [above, titled, ..] = &mut sections[..]
            && (above.opener, titled.opener, above.closer)
                == (Opener::Nothing, Opener::Title, Opener::Title)
            && above.commands.is_empty()
            && above.question.is_none()
        {
            titled.words.splice(..0, above.words.drain(..));
            titled.pictures.append(&mut above.pictures);
            sections.remove(0);
        }
        let Some(first) = sections.first() else {
            return Err(Mistake::at(1, "there is no page; start one with '## A title'"));
        };
        let own_title = (first.opener == Opener::Title).then(|| prose::plain_spans(&first.heading));
        let mut summary = Vec::new();
        if first.is_summary() && sections.len() > 1 {
            let mut opening = sections.remove(0);
            sections[0].pictures.append(&mut opening.pictures);
            summary = opening.words;
            if given_title.is_some() && own_title.is_some() && given_title != own_title {
                summary.insert(0, Block::Heading(Rank::Minor, opening.heading));
            }
        }
        if let Some(section) = sections.get(MOST_PAGES) {
            return Err(too_many_pages(section.line));
        }
        let title = given_title.or(own_title).filter(|title| !title.is_empty());
        let pages = sections.into_iter().map(|section| section.into_page(scenes));
        Ok(Contents {
            title,
            summary: Prose::new(summary),
            pages: pages.collect::<Result<_, _>>()?,
        })
    }
}

fn too_many_pages(line: usize) -> Mistake {
    Mistake::at(line, format!("a lesson can have at most {MOST_PAGES} pages"))
}

impl Section {
    pub fn add_last(&mut self, block: Block) {
        if self.question.is_some() { &mut self.after } else { &mut self.words }.push(block);
    }

    fn is_empty(&self) -> bool {
        self.heading.is_empty() && self.words.is_empty() && !self.has_something_to_do()
    }

    fn has_something_to_do(&self) -> bool {
        !self.commands.is_empty() || self.question.is_some()
    }

    /// Whether the first section only introduces the lesson. In a deck of slides it is one of them.
    fn is_summary(&self) -> bool {
        matches!(self.opener, Opener::Nothing | Opener::Title)
            && !self.has_something_to_do()
            && (self.words.is_empty() || self.closer == Opener::Heading)
    }

    fn into_page(mut self, scenes: &[Listing]) -> Result<Page, Mistake> {
        // A slide may be headed by `###`.
        if self.heading.is_empty()
            && let Some(Block::Heading(_, spans)) = self.words.first_mut()
        {
            self.heading = std::mem::take(spans);
            self.words.remove(0);
        }
        let title = self.title();
        let (setup, line) = match &self.commands[..] {
            [] => (None, self.line),
            [(line, command)] => {
                let setup = Setup::parse(command, scenes).map_err(|it| Mistake::at(*line, it))?;
                (Some(setup), *line)
            }
            [_, (line, _), ..] => {
                let cause = format!("the page '{}' has a second command block", excerpt(&title));
                return Err(Mistake::at(*line, cause));
            }
        };
        let heading =
            (!self.heading.is_empty()).then_some(Block::Heading(Rank::Page, self.heading));
        Ok(Page {
            title,
            heading: Prose::new(heading.into_iter().collect()),
            words: Prose::new(self.words),
            setup,
            question: self.question.map(|it| Question { after: Prose::new(self.after), ..it }),
            line,
            pictures: self.pictures,
        })
    }

    /// A page with no heading goes by its first words.
    fn title(&self) -> String {
        const FIRST_WORDS: usize = 6;
        if !self.heading.is_empty() {
            return prose::plain_spans(&self.heading).trim().to_owned();
        }
        let text = prose::plain(&self.words);
        let words: Vec<_> = text.split(' ').take(FIRST_WORDS + 1).collect();
        match words.len() {
            _ if text.is_empty() => "Untitled".to_owned(),
            ..=FIRST_WORDS => excerpt(&text),
            _ => excerpt(&format!("{}…", words[..FIRST_WORDS].join(" "))),
        }
    }
}
