//! The flood fill's commands, and their arguments.

use kineograph::{Color, Pair};

use super::presets::Preset;
use super::settings::{Connect, Methods, Tolerance};

kineograph::commands! {
    pub enum Order {
        /// finish the present fill, and fill from there
        "fill" => Fill(start: Pair<i64> = word("X,Y"), color: Option<Color> = optional("COLOR")),
        /// choose the paint of the next fill
        "color" => Color(color: Color = word("COLOR")),
        /// draw a wall through these points, and run the fill again
        "wall" => Wall(corners: Vec<Pair<i64>> = words("X,Y")),
        /// run the fill again, in that order
        "method" => Method(methods: Methods = word("queue|stack|scanline|all")),
        /// run the fill again, with that many neighbours
        "connect" => Connect(connect: Connect = word("4|8")),
        /// run the fill again, through colours that differ by up to N
        "tolerance" => Tolerance(tolerance: Tolerance = word("N")),
        /// load a built-in picture
        "preset" => Preset(preset: Preset = word("ring|maze|spiral|diagonal|blank")),
        /// load a PNG, JPEG, GIF, BMP or WebP
        "image" => Image(path: String = rest("FILE")),
        /// save the picture at its own size, with the present fill complete and no walls
        "picture" => Picture,
        /// go to step 0, keeping the settings
        "restart" => Restart,
        /// show the paint, or when each pixel was painted
        "view" => View(coloring: Coloring = word("paint|order")),
        /// choose what the mouse does
        "tool" => Tool(tool: Tool = word("fill|wall")),
        /// magnify the picture
        "zoom" => Zoom(zoom: f32 = word("X")),
    }
}

kineograph::choices! {
    #[derive(Default)]
    pub enum Coloring {
        #[default]
        Paint = "paint",
        /// By when each pixel was painted.
        Order = "order",
    }
}

kineograph::choices! {
    /// What the mouse does.
    #[derive(Default)]
    pub enum Tool {
        #[default]
        Fill = "fill",
        Wall = "wall",
    }
}
