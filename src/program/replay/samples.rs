//! The recordings that are built in. `assets/samples/record.sh` makes them from the programs there.

use kineograph::internals::Sample as Card;

pub struct Sample {
    /// What `replay` calls it.
    pub file: &'static str,
    pub title: &'static str,
    pub words: &'static str,
    pub recording: &'static [u8],
}

macro_rules! samples {
    ($($name:literal at $step:literal: $title:literal, $words:literal;)+) => {
        pub const ALL: &[Sample] = &[$(Sample {
            file: concat!("samples/", $name, ".kineo"),
            title: $title,
            words: $words,
            recording: include_bytes!(concat!("../../../assets/samples/", $name, ".kineo")),
        }),+];

        /// Their cards in the gallery.
        pub const CARDS: &[Card] = &[$(Card {
            title: $title,
            words: $words,
            options: concat!("--file samples/", $name, ".kineo --step ", $step),
        }),+];
    };
}

samples! {
    "merge_sort" at 60: "Merge sort", "Sort each half, and then merge the two.";
    "binary_search" at 8: "Binary search", "Each look at the middle rules out half of what is left.";
    "heap" at 70: "A heap", "The least value is always at the root.";
    "avl_tree" at 150: "An AVL tree", "Rotations keep a search tree from leaning.";
    "dijkstra" at 40: "Dijkstra's shortest paths", "The nearest town not yet settled comes next.";
    "edit_distance" at 120: "Edit distance", "Each cell of the table comes from three neighbours.";
    "linked_list" at 20: "Reversing a linked list", "The nodes pass from one list to the other.";
    "brackets" at 20: "Matching brackets", "A stack remembers which brackets are still open.";
    "sorting_race" at 60: "A race of two sorts", "They advance line for line. Which takes fewer?";
    "broken_sort" at 20: "A sort with a bug", "One value ends up in the wrong place. Find out why.";
}

pub fn named(file: &str) -> Option<&'static Sample> {
    ALL.iter().find(|sample| sample.file == file)
}
