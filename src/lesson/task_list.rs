//! A task list with a tick in it, which is a question with choices.

use super::prose::{Block, Item, Marker, Prose, Span};

#[derive(Clone, Debug)]
pub struct Question {
    /// At least one is right.
    pub choices: Vec<Choice>,
    /// The page's words below the list.
    pub after: Prose,
}

#[derive(Clone, Debug)]
pub struct Choice {
    pub words: Prose,
    pub is_right: bool,
    /// What is indented under it, to be shown once it is picked.
    pub reply: Prose,
}

impl Question {
    /// Takes the tasks out of `items`, if one is ticked. With no tick they are only a checklist.
    pub(super) fn take_from(items: &mut Vec<Item>) -> Option<Self> {
        if !items.iter().any(|item| item.marker == Marker::Task { is_ticked: true }) {
            return None;
        }
        let tasks = items.extract_if(.., |item| matches!(item.marker, Marker::Task { .. }));
        Some(Self { choices: tasks.map(Choice::of).collect(), after: Prose::default() })
    }
}

/// Whether a choice has a box that Markdown does not take for one, such as `[]` or `[ x]`. Its list
/// would otherwise be shown as it is, with the answer.
pub(super) fn has_mistyped_box(items: &[Item]) -> bool {
    // The fourth and the fifth are Cyrillic.
    const TICKS: [&str; 9] = ["", "x", "X", "х", "Х", "×", "*", "v", "✓"];
    let is_task = |item: &Item| matches!(item.marker, Marker::Task { .. });
    let has_box = |item: &Item| {
        let words = Prose::new(item.blocks.iter().take(1).cloned().collect()).plain();
        let boxed = words.strip_prefix('[').and_then(|rest| rest.split_once(']'));
        boxed.is_some_and(|(tick, _)| TICKS.contains(&tick.trim()))
    };
    // A list with no proper box may well be about lists, as in "[] is empty".
    items.iter().any(is_task) && items.iter().any(|it| !is_task(it) && has_box(it))
}

impl Choice {
    /// The item's first line is the choice.
    fn of(item: Item) -> Self {
        let mut words = item.blocks;
        let mut reply = words.split_off(words.len().min(1));
        if let Some(Block::Paragraph(spans)) = words.first_mut()
            && let Some(end) = spans.iter().position(|it| matches!(it, Span::Wrap | Span::Break))
        {
            reply.insert(0, Block::Paragraph(spans.drain(end..).skip(1).collect()));
        }
        let is_right = item.marker == Marker::Task { is_ticked: true };
        Self { words: Prose::new(words), is_right, reply: Prose::new(reply) }
    }
}
