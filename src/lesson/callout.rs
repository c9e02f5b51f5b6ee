//! A quote that says what it is for.

use super::prose::{self, Block, Rank, Span};

/// GitHub and Obsidian give a quote a heading with `[!TIP]` or `[!tip] Its title`.
pub fn with_callout_title(mut blocks: Vec<Block>) -> Vec<Block> {
    let Some(Block::Paragraph(spans)) = blocks.first_mut() else { return blocks };
    let Some(Span::Text(text, _)) = spans.first_mut() else { return blocks };
    let Some((kind, title)) = text.strip_prefix("[!").and_then(|it| it.split_once(']')) else {
        return blocks;
    };
    let (initial, rest) = kind.split_at(kind.ceil_char_boundary(1));
    let kind = initial.to_uppercase() + &rest.to_lowercase();
    *text = title.trim_start_matches(['+', '-', ' ']).to_owned();

    let end = spans.iter().position(|span| matches!(span, Span::Wrap | Span::Break));
    let body: Vec<_> = spans.drain(end.unwrap_or(spans.len())..).skip(1).collect();
    let has_title = !prose::plain_spans(spans).is_empty();
    let title = if has_title { std::mem::take(spans) } else { vec![Span::plain(&kind)] };
    let mut start = vec![Block::Heading(Rank::Minor, title)];
    start.extend((!body.is_empty()).then_some(Block::Paragraph(body)));
    blocks.splice(..1, start);
    blocks
}
