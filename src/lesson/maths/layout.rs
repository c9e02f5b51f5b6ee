//! Sets a formula. Lengths that are not named otherwise are in ems.

use super::{Accent, Class, Columns, Face, Formula, Node, fences};
use crate::canvas::{Point, Rect, TextStyle};
use crate::lesson::layout::{Mark, Sketch};

/// The height of a minus sign and of a fraction's bar.
const AXIS: f32 = 0.31;
const STROKE: f32 = 0.065;
/// Scripts within scripts get no smaller than this, in units.
const LEAST_SIZE: f32 = 8.0;

#[derive(Clone, Copy)]
struct Pen {
    style: TextStyle,
    place: Place,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Display,
    Line,
    Script,
}

impl Formula {
    /// Its parts, between which a line may be broken. None is wider than `room`, if that can be helped.
    pub fn set_inline(&self, style: TextStyle, room: f32) -> Vec<Sketch> {
        Pen { style, place: Place::Line }.parts(&self.0, room)
    }

    /// As [`set_inline`](Self::set_inline), with the height that a line of its own allows.
    pub fn set_displayed(&self, style: TextStyle, room: f32) -> Vec<Sketch> {
        Pen { style, place: Place::Display }.parts(&self.0, room)
    }
}

/// The space after each of `nodes`.
pub fn spaces_between(nodes: &[Node]) -> Vec<f32> {
    use Class::*;
    let mut classes: Vec<_> = nodes.iter().map(Node::class).collect();
    for index in 0..classes.len() {
        // With nothing to work on at its left, a minus is a sign.
        let has_operand = index > 0 && matches!(classes[index - 1], Ordinary | Close);
        if classes[index] == Binary && !has_operand {
            classes[index] = Ordinary;
        }
    }
    let space = |index: usize| match (classes[index], classes.get(index + 1)) {
        (_, None) | (Relation, Some(Relation)) | (Open, _) | (_, Some(Close | Punctuation)) => 0.0,
        (Relation, _) | (_, Some(Relation)) => 0.28,
        (Binary, _) | (_, Some(Binary)) => 0.22,
        (Function | Limit, Some(Open)) => 0.0,
        (Function | Limit | Large | Punctuation, _) | (_, Some(Function | Limit | Large)) => 0.2,
        _ => 0.0,
    };
    (0..nodes.len()).map(space).collect()
}

impl Pen {
    fn ems(self, count: f32) -> f32 {
        self.style.size() * count
    }

    fn scaled(self, share: f32, place: Place) -> Self {
        let size = self.ems(share).max(LEAST_SIZE.min(self.ems(1.0)));
        Self { style: self.style.sized(size), place }
    }

    fn for_scripts(self) -> Self {
        self.scaled(0.72, Place::Script)
    }

    /// A line may be broken after a relation or an operator, and anywhere if it must.
    fn parts(self, nodes: &[Node], room: f32) -> Vec<Sketch> {
        let (mut parts, mut part) = (Vec::new(), Sketch::default());
        for (node, space) in nodes.iter().zip(spaces_between(nodes)) {
            let mut sketch = self.set(node);
            if sketch.width > room {
                let style = self.style.sized(self.ems(0.98 * room / sketch.width));
                sketch = Self { style, ..self }.set(node);
            }
            if part.width + sketch.width > room {
                parts.push(std::mem::take(&mut part));
            }
            part.append(sketch);
            part.width += self.ems(space);
            if space > 0.0 && matches!(node.class(), Class::Relation | Class::Binary) {
                parts.push(std::mem::take(&mut part));
            }
        }
        parts.push(part);
        parts
    }

    fn row(self, nodes: &[Node]) -> Sketch {
        let tightness = if self.place == Place::Script { 0.3 } else { 1.0 };
        let mut row = Sketch::default();
        for (node, space) in nodes.iter().zip(spaces_between(nodes)) {
            row.append(self.set(node));
            row.width += self.ems(space * tightness);
        }
        row
    }

    fn set(self, node: &Node) -> Sketch {
        match node {
            Node::Symbol(sign, _, Class::Large) => {
                let size = self.ems(if self.place == Place::Display { 1.55 } else { 1.1 });
                self.on_axis(Sketch::text(sign, self.style.regular().sized(size)))
            }
            Node::Symbol(text, face, _) => self.symbol(text, *face),
            Node::Space(width) => Sketch::room(self.ems(*width), 0.0),
            Node::Group(nodes) => self.row(nodes),
            Node::Scripts { base, lower, upper } => {
                self.scripts(base, lower.as_deref(), upper.as_deref())
            }
            Node::Fraction { top, bottom, has_bar } => self.fraction(top, bottom, *has_bar),
            Node::Root { index, body } => self.root(index.as_deref(), body),
            Node::Fenced { open, body, close } => {
                let body = self.row(body);
                let (mut whole, close) = (self.fence(open, &body), self.fence(close, &body));
                whole.append(body);
                whole.append(close);
                whole
            }
            Node::Labelled(label, base) => {
                let label = self.for_scripts().set(label);
                centered(vec![(-self.ems(0.62) - label.below, label), (0.0, self.set(base))])
            }
            Node::Accented(accent, body) => self.accented(*accent, body),
            Node::Grid(columns, rows) => self.grid(*columns, rows),
        }
    }

    fn symbol(self, text: &str, face: Face) -> Sketch {
        let style = match face {
            Face::Upright => self.style.regular(),
            Face::Italic => self.style.italic(),
            Face::Bold => self.style.bold(),
            Face::Mono => self.style.mono(),
        };
        let mut sketch = Sketch::text(text, style);
        // A slanted letter leans into what follows it.
        sketch.width += if face == Face::Italic { self.ems(0.04) } else { 0.0 };
        sketch
    }

    fn on_axis(self, sketch: Sketch) -> Sketch {
        let y = (sketch.above - sketch.below) / 2.0 - self.ems(AXIS);
        sketch.moved(0.0, y)
    }

    fn path(self, points: impl IntoIterator<Item = (f32, f32)>) -> Mark {
        let points = points.into_iter().map(|(x, y)| Point::new(x, y)).collect();
        Mark::Path { points, width: self.ems(STROKE), color: self.style.color() }
    }

    fn scripts(self, base: &Node, lower: Option<&Node>, upper: Option<&Node>) -> Sketch {
        let [lower, upper] = [lower, upper].map(|node| node.map(|it| self.for_scripts().set(it)));
        let is_limit =
            matches!(base.class(), Class::Large | Class::Limit) && self.place == Place::Display;
        let is_stacked = is_limit || matches!(base, Node::Accented(Accent::Underline, _));
        let base = self.set(base);
        if is_stacked {
            let over = upper.map(|it| (-base.above - it.below, it));
            let under = lower.map(|it| (base.below + it.above + self.ems(0.08), it));
            return centered([(0.0, base)].into_iter().chain(over).chain(under).collect());
        }
        let has_both = lower.is_some() && upper.is_some();
        let (x, rise) = (base.width, (base.above - self.ems(0.36)).max(self.ems(0.4)));
        let drop = (base.below - self.ems(0.05)).max(self.ems(if has_both { 0.3 } else { 0.2 }));
        let mut whole = base;
        if let Some(lower) = lower {
            whole.put(lower, x, drop);
        }
        if let Some(upper) = upper {
            let rise = rise.max(upper.below + self.ems(0.2));
            whole.put(upper, x, -rise);
        }
        whole.width += self.ems(0.04);
        whole
    }

    fn fraction(self, top: &Node, bottom: &Node, has_bar: bool) -> Sketch {
        let inner = match self.place {
            Place::Display => self.scaled(1.0, Place::Line),
            _ => self.scaled(0.78, Place::Script),
        };
        let (top, bottom) = (inner.set(top), inner.set(bottom));
        let (bar, gap) = (-self.ems(AXIS), inner.ems(0.14));
        let parts =
            vec![(bar - gap / 2.0 - top.below, top), (bar + 1.5 * gap + bottom.above, bottom)];
        let margin = self.ems(0.16);
        let mut whole = centered(parts).moved(margin, 0.0);
        if has_bar {
            let line = Rect::new(margin / 2.0, bar, whole.width, self.ems(STROKE));
            whole.mark(Mark::fill(line, self.style.color()));
        }
        whole.width += margin;
        whole
    }

    fn root(self, index: Option<&Node>, body: &Node) -> Sketch {
        let (body, em) = (self.set(body), self.ems(1.0));
        let (top, bottom) = (-body.above - 0.1 * em, body.below - 0.1 * em);
        let (hook, end) = (bottom - 0.48 * em, 0.72 * em + body.width);
        let mut root = body.moved(0.66 * em, 0.0);
        let corners = [(0.04 * em, hook + 0.08 * em), (0.16 * em, hook), (0.34 * em, bottom)];
        root.mark(self.path(corners.into_iter().chain([(0.6 * em, top), (end, top)])));
        (root.above, root.width) = (0.08 * em - top, end + 0.06 * em);
        let Some(index) = index else { return root };
        let mut whole = self.scaled(0.55, Place::Script).set(index).moved(0.0, hook - 0.14 * em);
        whole.put(root, (whole.width - 0.36 * em).max(0.0), 0.0);
        whole
    }

    /// A bracket as high as `body`. The font's own serves for one line.
    fn fence(self, bracket: &str, body: &Sketch) -> Sketch {
        let outline = fences::outline(bracket).filter(|_| body.height() > self.ems(1.3));
        let Some(outline) = outline else { return self.symbol(bracket, Face::Upright) };
        let (width, margin) = (self.ems(0.3), self.ems(0.12));
        let mut fence = Sketch::room(width + 2.0 * margin, body.below);
        fence.above = body.above;
        let place = |point: Point| (margin + point.x * width, point.y * body.height() - body.above);
        fence.mark(self.path(outline.into_iter().map(place)));
        fence
    }

    fn accented(self, accent: Accent, body: &Node) -> Sketch {
        let is_low = body.plain().chars().all(|it| "acegmnopqrsuvwxyzαεημπρστω".contains(it));
        let (mut whole, em) = (self.set(body), self.ems(1.0));
        let y = match accent {
            Accent::Underline => whole.below,
            _ if is_low => -0.68 * em,
            _ => -whole.above - 0.1 * em,
        };
        // Across the body, and up in ems.
        let shape: &[(f32, f32)] = match accent {
            Accent::Bar | Accent::Underline => &[(0.0, 0.0), (1.0, 0.0)],
            Accent::Hat => &[(0.1, 0.0), (0.5, 0.16), (0.9, 0.0)],
            Accent::Tilde => &[(0.05, 0.0), (0.3, 0.1), (0.7, 0.0), (0.95, 0.1)],
            Accent::Arrow => &[(0.0, 0.04), (1.0, 0.04), (0.7, 0.16)],
            Accent::Dot => &[(0.42, 0.04), (0.58, 0.04)],
        };
        let (left, width) = (0.1 * em, whole.width - 0.1 * em);
        whole.mark(
            self.path(shape.iter().map(|&(across, up)| (left + across * width, y - up * em))),
        );
        whole.above = whole.above.max(0.2 * em - y);
        whole
    }

    fn grid(self, columns: Columns, rows: &[Vec<Node>]) -> Sketch {
        let inner = if columns == Columns::Meeting { self } else { self.scaled(1.0, Place::Line) };
        let rows: Vec<Vec<_>> =
            rows.iter().map(|it| it.iter().map(|it| inner.set(it)).collect()).collect();
        let mut widths = vec![0.0_f32; rows.iter().map(Vec::len).max().unwrap_or(0)];
        for (column, cell) in rows.iter().flat_map(|cells| cells.iter().enumerate()) {
            widths[column] = widths[column].max(cell.width);
        }
        let set_row = |cells: Vec<Sketch>| {
            let (mut row, mut left) = (Sketch::default(), 0.0);
            for (column, (cell, width)) in cells.into_iter().zip(&widths).enumerate() {
                let (share, gap) = match columns {
                    Columns::Centered => (0.5, 0.9),
                    Columns::Meeting if column % 2 == 0 => (1.0, 0.28),
                    Columns::Meeting | Columns::Left => (0.0, 1.0),
                };
                let x = left + (width - cell.width) * share;
                row.put(cell, x, 0.0);
                left += width + self.ems(gap);
            }
            (row.above, row.below) = (row.above + self.ems(0.2), row.below + self.ems(0.14));
            row
        };
        let stack = Sketch::stack(rows.into_iter().map(set_row));
        let half = stack.height() / 2.0;
        let mut grid = self.on_axis(stack);
        (grid.above, grid.below) = (half + self.ems(AXIS), half - self.ems(AXIS));
        grid
    }
}

/// Each part at its height, with all their middles in line.
fn centered(parts: Vec<(f32, Sketch)>) -> Sketch {
    let width = parts.iter().map(|(_, part)| part.width).fold(0.0, f32::max);
    let mut whole = Sketch::default();
    for (y, part) in parts {
        let x = (width - part.width) / 2.0;
        whole.put(part, x, y);
    }
    whole
}
