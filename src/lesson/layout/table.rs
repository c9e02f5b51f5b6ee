//! Sets a table: as wide as its words need, and never wider than the column.

use pulldown_cmark::Alignment;

use super::{Mark, Setting, Sketch, lines, rows_of};
use crate::canvas::{Rect, theme};
use crate::lesson::prose::{Block, Cell, Table};

/// The size of the letters, as a share of the words'. They shrink before a word is cut.
const SHARES: [f32; 4] = [0.94, 0.85, 0.76, 0.68];
/// In ems, on each side of a cell's words.
const PADDING: f32 = 0.5;

/// The widths that a column needs: for its longest word, and to break no line.
#[derive(Clone, Copy, Default)]
struct Need {
    least: f32,
    most: f32,
}

pub fn set(table: &Table, usual: Setting) -> Vec<Sketch> {
    let (mut setting, mut needs) = (usual, Vec::new());
    for share in SHARES {
        setting = usual.scaled(share);
        needs = needs_of(table, setting);
        if needs.iter().map(|need| need.least).sum::<f32>() <= setting.width {
            break;
        }
    }
    let widths = share_out(&needs, setting.width);
    let mut rows = Vec::new();
    for (index, cells) in table.rows.iter().enumerate() {
        let is_header = index == 0;
        if !is_header || cells.iter().any(|cell| !cell.is_empty()) {
            rows.extend(set_row(cells, table, &widths, Setting { is_bold: is_header, ..setting }));
        }
    }
    // The header is not left behind at the foot of a slide.
    let top = Sketch::stack(rows.drain(..rows.len().min(2)).collect::<Vec<_>>());
    rows.insert(0, top);
    rows
}

fn needs_of(table: &Table, setting: Setting) -> Vec<Need> {
    let mut needs = vec![Need::default(); table.alignments.len()];
    let padding = 2.0 * setting.ems(PADDING) + 1.0;
    for (index, cells) in table.rows.iter().enumerate() {
        let setting = Setting { is_bold: index == 0, ..setting };
        for (need, cell) in needs.iter_mut().zip(cells) {
            let most = rows_of(cell, setting).iter().map(|row| row.width).fold(0.0, f32::max);
            let least = match &cell[..] {
                [Block::Paragraph(spans)] => lines::longest_word(spans, setting),
                _ => most.min(setting.ems(5.0)),
            };
            need.least = need.least.max(least + padding);
            need.most = need.most.max(most + padding).max(need.least);
        }
    }
    needs
}

/// Each column gets its least, and an equal part of what is left, as far as it can use that. So
/// short cells stay on one line, and the long ones are broken.
fn share_out(needs: &[Need], room: f32) -> Vec<f32> {
    const ROUNDS: usize = 16;
    let mut widths: Vec<_> = needs.iter().map(|need| need.least).collect();
    let least: f32 = widths.iter().sum();
    if least > room {
        return widths.into_iter().map(|width| width * room / least).collect();
    }
    let mut spare = room - least;
    // What one round leaves over, because some columns had enough, goes to the others in the next.
    for _ in 0..ROUNDS {
        let wanting = needs.iter().zip(&widths).filter(|(need, width)| need.most > **width).count();
        let part = spare / wanting.max(1) as f32;
        for (need, width) in needs.iter().zip(&mut widths) {
            let wider = need.most.min(*width + part);
            spare -= wider - *width;
            *width = wider;
        }
    }
    widths
}

/// One sketch, unless the cells are so long that they have to be parted line by line.
fn set_row(cells: &[Cell], table: &Table, widths: &[f32], setting: Setting) -> Vec<Sketch> {
    let (mut lines, mut left) = (vec![lines::empty(setting)], 0.0);
    for ((cell, width), alignment) in cells.iter().zip(widths).zip(&table.alignments) {
        let padding = setting.ems(PADDING).min(width / 4.0);
        let inner = setting.with_width(width - 2.0 * padding);
        for (index, line) in rows_of(cell, inner).into_iter().enumerate() {
            let spare = (inner.width - line.width).max(0.0);
            let indent = match alignment {
                Alignment::None | Alignment::Left => 0.0,
                Alignment::Center => spare / 2.0,
                Alignment::Right => spare,
            };
            if index == lines.len() {
                lines.push(Sketch::default());
            }
            lines[index].put(line, left + padding + indent, 0.0);
        }
        left += width;
    }
    let (last, padding) = (lines.len() - 1, setting.ems(0.28));
    lines[0].above += padding;
    lines[last].below += padding + 1.0;
    let rule = Rect::new(0.0, lines[last].below - 1.0, left, 1.0);
    lines[last].mark(Mark::fill(rule, theme::LINE));
    for line in lines.iter_mut().filter(|_| setting.is_bold) {
        line.mark_behind(Mark::fill(
            Rect::new(0.0, -line.above, left, line.height()),
            theme::SURFACE,
        ));
    }
    let is_short = lines.iter().map(Sketch::height).sum::<f32>() < setting.ems(8.0);
    if is_short { vec![Sketch::stack(lines)] } else { lines }
}
