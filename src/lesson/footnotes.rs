//! Puts each footnote on the pages that cite it, wherever in the file it is written.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::prose::Block;
use super::sections::Sections;

#[derive(Default)]
pub struct Footnotes {
    /// They are numbered in the order in which they first come up.
    notes: Vec<Footnote>,
    indices: BTreeMap<String, usize>,
}

#[derive(Default)]
struct Footnote {
    blocks: Vec<Block>,
    /// Indices of sections.
    cited_in: Vec<usize>,
    written_in: usize,
}

impl Footnotes {
    /// Gives the number to show.
    pub fn cite(&mut self, label: &str, section: usize) -> usize {
        let index = self.index_of(label);
        self.notes[index].cited_in.push(section);
        index + 1
    }

    pub fn define(&mut self, label: &str, blocks: Vec<Block>, section: usize) {
        let index = self.index_of(label);
        self.notes[index].blocks.extend(blocks);
        self.notes[index].written_in = section;
    }

    fn index_of(&mut self, label: &str) -> usize {
        *self.indices.entry(label.to_lowercase()).or_insert_with(|| {
            self.notes.push(Footnote::default());
            self.notes.len() - 1
        })
    }

    /// One that nothing cites stays where it was written.
    pub fn add_to(self, sections: &mut Sections) {
        for (number, mut note) in (1..).zip(self.notes) {
            if note.cited_in.is_empty() {
                note.cited_in.push(note.written_in);
            }
            note.cited_in.dedup();
            let blocks: Rc<[Block]> = note.blocks.into();
            for index in note.cited_in {
                sections.at(index).add_last(Block::Footnote { number, blocks: Rc::clone(&blocks) });
            }
        }
    }
}
