//! The table of techniques, easiest first, and the levels that they fall into.

use std::fmt;

use super::Study;
use super::techniques::{
    Found, Search, aic, als, avoidable, backtrack, bug, colouring, death_blossom, finned_fish,
    fish, forcing_chain, guess, intersections, nets, rectangles, remote_pair, short_chains,
    singles, subsets, sue_de_coq, template, turbots, w_wing, wings, x_chain, xy_chain,
};

kineograph::choices! {
    /// How hard a puzzle is, by the hardest technique that it needs.
    #[derive(PartialOrd, Ord, Hash)]
    pub enum Level {
        Easy = "easy",
        Medium = "medium",
        Hard = "hard",
        Expert = "expert",
        Extreme = "extreme",
    }
}

impl Level {
    /// What a puzzle of this level needs.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn description(self) -> &'static str {
        match self {
            Self::Easy => "Singles",
            Self::Medium => "Pointing and claiming",
            Self::Hard => "Pairs, triples and quads",
            Self::Expert => "Fish, wings and chains",
            Self::Extreme => "More than the twenty classic techniques",
        }
    }
}

/// Which techniques may be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repertoire {
    All,
    /// The twenty that define the levels. They are quick even where they find nothing.
    Classic,
}

impl Repertoire {
    /// Its techniques, easiest first.
    pub fn techniques(self) -> impl Iterator<Item = Technique> + Clone {
        Technique::logical().filter(move |it| self == Self::All || it.is_classic())
    }
}

struct Entry {
    name: &'static str,
    title: &'static str,
    level: Level,
    find: fn(&Study, Found) -> Search,
    description: &'static str,
}

/// Makes the enum and its table from one list, so that they cannot disagree.
macro_rules! techniques {
    ($($variant:ident $name:literal $title:literal $level:ident $find:path, $about:literal;)*) => {
        /// A way to make progress. An easier one compares as less.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Technique {
            $($variant),*
        }

        impl Technique {
            pub const ALL: &[Self] = &[$(Self::$variant),*];
        }

        static TABLE: &[Entry] = &[$(Entry {
            name: $name,
            title: $title,
            level: Level::$level,
            find: |study, found| $find(study, found),
            description: $about,
        }),*];
    };
}

// This is the order in which they are tried. A named pattern stands before the more general
// techniques that would find the same, or it would never be used.
//
// A seed with `--level` gives the same puzzle for ever. So a new technique is `Extreme`, which
// changes no puzzle's level: see "Adding a technique" in docs/techniques.md.
techniques! {
    NakedSingle "naked-single" "Naked single" Easy singles::naked,
        "A cell has only one candidate left.";
    HiddenSingle "hidden-single" "Hidden single" Easy singles::hidden,
        "A digit has only one place left in a row, column or box.";
    Pointing "pointing" "Pointing" Medium intersections::pointing,
        "A box's places for a digit lie in one line, so the rest of that line loses it.";
    Claiming "claiming" "Claiming" Medium intersections::claiming,
        "A line's places for a digit lie in one box, so the rest of that box loses it.";
    NakedPair "naked-pair" "Naked pair" Hard subsets::naked::<2>,
        "Two cells of a row, column or box have only two digits between them.";
    HiddenPair "hidden-pair" "Hidden pair" Hard subsets::hidden::<2>,
        "Two digits fit in only two cells of a row, column or box.";
    NakedTriple "naked-triple" "Naked triple" Hard subsets::naked::<3>,
        "Three cells of a row, column or box have only three digits between them.";
    HiddenTriple "hidden-triple" "Hidden triple" Hard subsets::hidden::<3>,
        "Three digits fit in only three cells of a row, column or box.";
    NakedQuad "naked-quad" "Naked quad" Hard subsets::naked::<4>,
        "Four cells of a row, column or box have only four digits between them.";
    HiddenQuad "hidden-quad" "Hidden quad" Hard subsets::hidden::<4>,
        "Four digits fit in only four cells of a row, column or box.";
    XWing "x-wing" "X-wing" Expert fish::find::<2>,
        "Two rows keep a digit within two columns, or two columns within two rows.";
    Swordfish "swordfish" "Swordfish" Expert fish::find::<3>,
        "Three rows keep a digit within three columns, or the other way round.";
    RemotePair "remote-pair" "Remote pair" Extreme remote_pair::find,
        "Cells with the same two candidates take them by turns, so far-apart ones hold both.";
    Skyscraper "skyscraper" "Skyscraper" Expert turbots::skyscraper,
        "Two parallel lines have two places each for a digit, and one end of each lines up.";
    TwoStringKite "two-string-kite" "Two-string kite" Expert turbots::kite,
        "A row and a column have two places each for a digit, and one end of each shares a box.";
    XyWing "xy-wing" "XY-wing" Expert wings::xy,
        "Either candidate of one cell forces the same digit into one of two others.";
    XyzWing "xyz-wing" "XYZ-wing" Expert wings::xyz,
        "A cell either holds a digit itself or forces it into one of two others.";
    WWing "w-wing" "W-wing" Expert w_wing::find,
        "Two cells have the same two candidates, and cannot both take one of them.";
    Jellyfish "jellyfish" "Jellyfish" Expert fish::find::<4>,
        "Four rows keep a digit within four columns, or the other way round.";
    Bug "bug" "BUG + 1" Extreme bug::find,
        "Without one candidate, all would come in twos, and so would the solutions.";
    TurbotFish "turbot-fish" "Turbot fish" Extreme short_chains::turbot_fish,
        "Two houses have two places each for a digit, and one place of each sees the other.";
    SimpleColoring "simple-coloring" "Simple coloring" Extreme colouring::simple,
        "A digit's places fall into two colours, of which exactly one is true.";
    MultiColoring "multi-coloring" "Multi-coloring" Extreme colouring::multi,
        "A digit has two pairs of colours, and a colour of one pair sees a colour of the other.";
    XChain "x-chain" "X-chain" Expert x_chain::find,
        "A chain through one digit's places shows that one of its two ends holds the digit.";
    XyChain "xy-chain" "XY-chain" Expert xy_chain::find,
        "A chain of two-candidate cells shows that one of its two ends holds a digit.";
    UniqueRectangle "unique-rectangle" "Unique rectangle" Extreme rectangles::unique,
        "Four cells in two boxes cannot all keep to two digits, which could then be swapped.";
    HiddenRectangle "hidden-rectangle" "Hidden rectangle" Extreme rectangles::hidden,
        "One candidate would force four cells into two digits that could be swapped.";
    AvoidableRectangle "avoidable-rectangle" "Avoidable rectangle" Extreme avoidable::find,
        "Digits that you placed must not end up in a rectangle in which they could be swapped.";
    EmptyRectangle "empty-rectangle" "Empty rectangle" Extreme short_chains::empty_rectangle,
        "A box keeps a digit to one row and one column, and a line with two places meets one.";
    FinnedFish "finned-fish" "Finned fish" Extreme finned_fish::finned,
        "An X-wing or a larger fish, but for extra places, the fins. A fin is true, or the fish.";
    SueDeCoq "sue-de-coq" "Sue de Coq" Extreme sue_de_coq::find,
        "Some cells of a line and a box have only as many digits as cells, and use them all.";
    Aic "aic" "Alternating chain" Extreme aic::plain,
        "A chain through cells and houses shows that one of its two ends is true.";
    ContinuousLoop "continuous-loop" "Continuous loop" Extreme aic::continuous_loop,
        "A chain closes into a ring, which can be filled in only two ways.";
    AlsXz "als-xz" "ALS-XZ" Extreme als::xz,
        "Two sets of cells can each spare one digit, and cannot both hold a digit that they share.";
    FrankenFish "franken-fish" "Franken fish" Extreme finned_fish::franken,
        "A fish in which boxes stand in for some of the rows or columns.";
    AlsXyWing "als-xy-wing" "ALS-XY-wing" Extreme als::xy_wing,
        "An XY-wing of three sets of cells, each with one digit more than it has cells.";
    AlsChain "als-chain" "ALS chain" Extreme als::chain,
        "A chain of sets of cells, where each loses a digit to the one before and needs the rest.";
    DeathBlossom "death-blossom" "Death blossom" Extreme death_blossom::find,
        "Each candidate of one cell forces the same digit into a set of cells.";
    GroupedAic "grouped-aic" "Grouped chain" Extreme aic::grouped,
        "An alternating chain or loop that also passes through groups and sets of cells.";
    MutantFish "mutant-fish" "Mutant fish" Extreme finned_fish::mutant,
        "A fish of any mixture of rows, columns and boxes.";
    Template "template" "Template" Extreme template::find,
        "Of all the ways to place one digit nine times, none uses a cell, or all do.";
    ForcingChain "forcing-chain" "Forcing chain" Extreme forcing_chain::find,
        "Every option of a cell or a house starts a chain, and all the chains agree.";
    ForcingNet "forcing-net" "Forcing net" Extreme nets::forcing,
        "Supposing a candidate forces digits, which together leave a cell or a house no option.";
    NestedNet "nested-net" "Nested net" Extreme nets::nested,
        "A forcing net in which some steps need a smaller net of their own.";
    Guess "guess" "Guess" Extreme guess::find,
        "No technique applies, so one candidate is tried.";
    Backtrack "backtrack" "Backtrack" Extreme backtrack::find,
        "A dead end shows that the latest guess was wrong.";
}

impl Technique {
    /// All but `Guess` and `Backtrack`, easiest first.
    pub fn logical() -> impl Iterator<Item = Self> + Clone {
        Self::ALL.iter().copied().filter(|&technique| technique < Self::Guess)
    }

    /// The one of `logical` that has this name.
    pub fn named(name: &str) -> kineograph::Result<Self> {
        let unknown =
            || kineograph::Error::unknown("technique", name, Self::logical().map(Self::name));
        Self::logical().find(|technique| technique.name() == name).ok_or_else(unknown)
    }

    /// Whether it is one of the twenty by which the levels are defined.
    pub fn is_classic(self) -> bool {
        self.level() < Level::Extreme
    }

    /// Whether it holds only because the puzzle has one solution.
    pub fn rests_on_uniqueness(self) -> bool {
        use Technique::{AvoidableRectangle, Bug, HiddenRectangle, UniqueRectangle};
        matches!(self, Bug | UniqueRectangle | HiddenRectangle | AvoidableRectangle)
    }

    /// As scripts know it: `x-wing`.
    pub fn name(self) -> &'static str {
        self.entry().name
    }

    /// As a heading: `X-wing`.
    pub fn title(self) -> &'static str {
        self.entry().title
    }

    /// The idea, in one line.
    pub fn description(self) -> &'static str {
        self.entry().description
    }

    /// The level of a puzzle that cannot be solved without it.
    pub fn level(self) -> Level {
        self.entry().level
    }

    /// The lowest level of a puzzle whose explanation may get as far down the table as this.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn first_used_at(self) -> Level {
        let from_here = Self::logical().filter(|&later| later >= self);
        from_here.map(Self::level).min().unwrap_or(Level::Extreme)
    }

    pub(super) fn find(self, study: &Study, found: Found) -> Search {
        (self.entry().find)(study, found)
    }

    fn entry(self) -> &'static Entry {
        &TABLE[self as usize]
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
