//! The tree of calls. It is laid out once for the whole run, so nothing moves as it grows.

use super::call_history::CallHistory;
use super::call_names::{self, Plate};
use super::recording::{CallNumber, ROOT, StepNumber};
use crate::platform::Orderable;
use crate::{Canvas, Color, Point, Rect, TextStyle, grouped, theme};

const PADDING: f32 = 10.0;
const TITLE_HEIGHT: f32 = 24.0;
const TITLE: TextStyle = TextStyle::new(13.0, theme::MUTED);
/// Calls that would be closer together than this are drawn as one line.
const FINEST: f32 = 2.5;
/// Calls are no further apart than this, across and down.
const WIDEST: f32 = 130.0;
const HIGHEST: f32 = 84.0;
const LABEL_SIZES: [f32; 3] = [15.0, 13.0, 11.0];

/// The room that a call and all the calls inside it take.
#[derive(Clone, Copy, Default)]
struct Branch {
    /// A leaf is a call that made no other. They stand side by side, in order.
    first_leaf: u32,
    leaves: u32,
    deepest: u32,
    /// The first call that is not inside it.
    end: CallNumber,
}

pub struct CallTree {
    /// One for each call.
    branches: Vec<Branch>,
    /// The depth that is drawn at the top. The root is left out if it made just one call.
    top: u32,
    /// The function that most calls are of. Where room is short, their names leave it out.
    function: String,
    is_only_function: bool,
}

/// A call that is drawn, with any that are folded into it.
struct Node {
    call: CallNumber,
    point: Point,
    parent: Point,
    /// Where the calls that are folded into it end.
    tail: Option<Point>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    ToCome,
    Returned,
    DeadEnd,
    UnderWay,
}

impl Status {
    fn of(history: &dyn CallHistory, call: CallNumber, step: StepNumber) -> Self {
        let span = history.span(call);
        if step < span.first_step {
            Self::ToCome
        } else if step < span.over_at {
            Self::UnderWay
        } else if history.is_dead_end(call) {
            Self::DeadEnd
        } else {
            Self::Returned
        }
    }

    fn color(self) -> Color {
        match self {
            Self::ToCome => theme::MUTED.mix(theme::SURFACE, 0.42),
            Self::Returned => theme::ACCENT,
            Self::DeadEnd => theme::CONFLICT.mix(theme::SURFACE, 0.12),
            Self::UnderWay => theme::GUESS,
        }
    }
}

impl CallTree {
    pub fn new(history: &dyn CallHistory) -> Self {
        let calls: Vec<_> = (0..history.count()).map(|it| history.span(it as CallNumber)).collect();
        let mut branches = Vec::with_capacity(calls.len());
        let mut first_leaf = 0;
        for (number, call) in calls.iter().enumerate() {
            let is_leaf = calls.get(number + 1).is_none_or(|next| next.depth <= call.depth);
            let (leaves, end) = (u32::from(is_leaf), number as CallNumber + 1);
            branches.push(Branch { first_leaf, leaves, deepest: call.depth, end });
            first_leaf += leaves;
        }
        for (number, call) in calls.iter().enumerate().skip(1).rev() {
            let inner = branches[number];
            let outer = &mut branches[call.parent as usize];
            outer.leaves += inner.leaves;
            outer.deepest = outer.deepest.max(inner.deepest);
            outer.end = outer.end.max(inner.end);
        }
        let has_one_trunk = branches.get(1).is_some_and(|first| first.end as usize == calls.len());
        let (function, is_only_function) = call_names::common_function(history).unwrap_or_default();
        Self {
            branches,
            top: u32::from(has_one_trunk),
            function: function.into(),
            is_only_function,
        }
    }

    fn branch(&self, call: CallNumber) -> Branch {
        self.branches[call as usize]
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        history: &dyn CallHistory,
        step: StepNumber,
    ) {
        canvas.rounded_rect(area, 6.0, theme::SURFACE);
        let (title, plot) = area.inset(PADDING).split_top(TITLE_HEIGHT);
        let summary = self.summary(history, step, title.width);
        canvas.text(&summary, title.at(0.0, 0.3), TITLE.within(title.width));
        if history.count() == 1 || plot.width < 1.0 || plot.height < 1.0 {
            return;
        }
        let layout = Layout::new(self, history, plot);
        let mut nodes = layout.nodes();
        let radius = (layout.across.min(layout.down) * 0.28).min(7.0);
        let plates = layout.plates(&nodes, area.inset(2.0), radius);
        let status = |node: &Node| Status::of(history, node.call, step);
        // What matters most is drawn last, on top.
        nodes.order_by_key(status);
        for node in &nodes {
            // The calls under way get a line of their own, which no folding may hide.
            let color = match status(node) {
                Status::UnderWay => Status::Returned.color(),
                status => status.color(),
            };
            let points = [node.parent, node.point, node.tail.unwrap_or(node.point)];
            canvas.path(&points, 1.0, color);
        }
        let path = layout.path(step);
        canvas.path(&path, 7.0, Status::UnderWay.color().faded(0.3));
        canvas.path(&path, 2.0, Status::UnderWay.color());

        let mut hovered = None;
        for node in nodes.iter().filter(|node| node.call != ROOT) {
            let width = (self.branch(node.call).leaves as f32 * layout.across).max(FINEST);
            let place = Rect::around(node.point, width.min(WIDEST), layout.down.max(FINEST));
            if canvas.hovers(place) {
                canvas.circle(node.point, 9.0, theme::TEXT.faded(0.25));
                hovered = Some(node.call);
            }
            canvas.on_click(place, format!("goto {}", history.span(node.call).first_step));
        }
        for node in nodes.iter().filter(|_| radius >= 1.5) {
            let radius = if status(node) == Status::ToCome { radius.min(3.0) } else { radius };
            canvas.circle(node.point, radius, status(node).color());
        }

        let innermost = history.innermost(step);
        let is_named = |call| plates.iter().any(|plate| plate.call == call);
        if innermost != ROOT {
            canvas.ring(layout.point(innermost), radius.clamp(2.0, 4.0) + 2.5, 1.5, theme::TEXT);
        }
        let is_made = |call| Status::of(history, call, step) != Status::ToCome;
        for plate in plates.iter().filter(|plate| is_made(plate.call)) {
            layout.draw_plate(canvas, plate, step);
        }
        // These two are named even if that covers others.
        let unnamed = Some(innermost).filter(|&call| call != ROOT && !is_named(call));
        for call in unnamed.into_iter().chain(hovered) {
            let name =
                if hovered == Some(call) { layout.label(call) } else { layout.short_label(call) };
            let plate = Plate::around(call, name, call_names::SMALL, layout.point(call));
            layout.draw_plate(canvas, &plate.into_tag(plot), step);
        }
    }

    fn summary(&self, history: &dyn CallHistory, step: StepNumber, room: f32) -> String {
        let made = grouped(history.made_by(step) as u64);
        let depth = history.span(history.innermost(step)).depth;
        let of =
            if self.is_only_function { format!(" of {}", self.function) } else { String::new() };
        let whole = format!("Calls{of}: {made} made, {} under way", grouped(depth.into()));
        if TITLE.width(&whole) <= room { whole } else { format!("Calls: {made}") }
    }
}

/// The tree in one place on the canvas.
struct Layout<'a> {
    tree: &'a CallTree,
    history: &'a dyn CallHistory,
    /// Where the first leaf's room begins, at the top level.
    corner: Point,
    /// The room for one leaf, and for one level.
    across: f32,
    down: f32,
}

impl<'a> Layout<'a> {
    fn new(tree: &'a CallTree, history: &'a dyn CallHistory, plot: Rect) -> Self {
        let whole = tree.branch(ROOT);
        let across = (plot.width / whole.leaves as f32).min(WIDEST);
        let down = (plot.height / (whole.deepest - tree.top + 1) as f32).min(HIGHEST);
        let left = plot.center().x - across * whole.leaves as f32 / 2.0;
        Self { tree, history, corner: Point::new(left, plot.y + down * 0.3), across, down }
    }

    fn point(&self, call: CallNumber) -> Point {
        self.point_at_depth(call, self.history.span(call).depth)
    }

    fn point_at_depth(&self, call: CallNumber, depth: u32) -> Point {
        let branch = self.tree.branch(call);
        let middle = branch.first_leaf as f32 + branch.leaves as f32 / 2.0;
        let level = depth.saturating_sub(self.tree.top) as f32;
        self.corner + Point::new(middle * self.across, level * self.down)
    }

    /// The calls that are far enough apart to be seen, however many there are in all.
    fn nodes(&self) -> Vec<Node> {
        let finest_leaves = (FINEST / self.across) as u32;
        let finest_levels = ((FINEST / self.down) as u32).max(1);
        let mut nodes = Vec::new();
        // The drawn calls that the next one may be inside, outermost first.
        let mut outer: Vec<CallNumber> = Vec::new();
        // Leaves before this one stand too near to a folded branch to be told from it.
        let mut next_leaf = 0;
        let mut call = self.tree.top;
        while let Some(&branch) = self.tree.branches.get(call as usize) {
            let is_folded = branch.leaves <= finest_leaves;
            let depth = self.history.span(call).depth - self.tree.top;
            let is_seen = if is_folded {
                branch.first_leaf >= next_leaf
            } else {
                depth.is_multiple_of(finest_levels) || branch.end == call + 1
            };
            if is_seen {
                while outer.pop_if(|&mut outer| self.tree.branch(outer).end <= call).is_some() {}
                let parent = self.point(outer.last().copied().unwrap_or(call));
                let tail = is_folded.then(|| self.point_at_depth(call, branch.deepest));
                nodes.push(Node { call, point: self.point(call), parent, tail });
                outer.push(call);
            }
            if is_seen && is_folded {
                next_leaf = branch.first_leaf + finest_leaves;
            }
            call = if is_folded { branch.end } else { call + 1 };
        }
        nodes
    }

    /// The calls under way, innermost first.
    fn path(&self, step: StepNumber) -> Vec<Point> {
        let mut path: Vec<Point> = Vec::new();
        for call in self.history.stack(step) {
            let point = self.point(call);
            if path.last().is_none_or(|&last| (point - last).length() >= FINEST) {
                path.push(point);
            }
        }
        if !path.is_empty() {
            path.push(self.point(self.tree.top));
        }
        path
    }

    fn label(&self, call: CallNumber) -> &'a str {
        self.history.label(call)
    }

    fn short_label(&self, call: CallNumber) -> &'a str {
        call_names::without(&self.tree.function, self.label(call))
    }

    /// Every call's whole name if there is room for that, or else the short names that fit. It does
    /// not depend on the step, so no name moves as the tree grows.
    fn plates(&self, nodes: &[Node], area: Rect, radius: f32) -> Vec<Plate<'a>> {
        let calls = || nodes.iter().filter(|node| node.call != ROOT);
        for size in LABEL_SIZES.into_iter().filter(|size| self.down >= size * 3.2) {
            let plate =
                |node: &Node| Plate::around(node.call, self.label(node.call), size, node.point);
            let room = |plate: &Plate| self.tree.branch(plate.call).leaves as f32 * self.across;
            if calls().map(plate).all(|plate| plate.place.width + 3.0 <= room(&plate)) {
                return calls().map(plate).collect();
            }
        }
        // Where the levels are closer than this, a name would seem to belong to several calls.
        if self.down < call_names::SMALL {
            return Vec::new();
        }
        let short = |node: &Node| {
            Plate::around(node.call, self.short_label(node.call), call_names::SMALL, node.point)
        };
        call_names::place(calls().map(short).collect(), area, radius.max(1.0))
    }

    /// A call's name, with its result below once it has one, if there is room.
    fn draw_plate(&self, canvas: &mut Canvas, plate: &Plate, step: StepNumber) {
        let &Plate { call, words, size, place } = plate;
        let (point, color) = (self.point(call), Status::of(self.history, call, step).color());
        let is_innermost = self.history.innermost(step) == call;
        let (ground, ink) = if is_innermost {
            (color, theme::BACKGROUND)
        } else {
            (theme::BACKGROUND, theme::TEXT)
        };
        if !place.contains(point) {
            canvas.line(point, place.nearest(point), 1.0, color);
        }
        canvas.rounded_rect(place, size * 0.4, ground);
        canvas.outline(place, size * 0.4, size / 10.0, color);
        canvas.text(
            words,
            place.center(),
            TextStyle::new(size, ink).centered().within(place.width),
        );

        if let Some(result) = self.history.result(call)
            && step + 1 >= self.history.span(call).over_at
            && self.down >= size * 3.2
        {
            let style = TextStyle::new(size, theme::GOOD).bold().centered().within(place.width);
            let below = place.at(0.5, 1.0) + Point::new(0.0, size * 0.75);
            let width = style.width(result).min(place.width) + 6.0;
            canvas.rect(Rect::around(below, width, size * 1.2), theme::SURFACE);
            canvas.text(result, below, style);
        }
    }
}
