use clap::ValueEnum;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};

use super::{PUZZLE, SOLUTION, layouts, only, puzzles, read, samples};
use crate::sudoku::format::Format;
use crate::sudoku::{Candidates, Cell, Digit, Grid, Progress, Puzzle};

fn config(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(81),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..Config::default()
    }
}

/// Any digits anywhere, clashes included, from empty to full.
fn any_grid() -> impl Strategy<Value = Grid> {
    (0..=100u8, prop::collection::vec((0..100u8, 0..9usize), 81)).prop_map(|(share, cells)| {
        Grid::from_fn(|cell| {
            Some(cells[cell.index()])
                .filter(|cell| cell.0 < share)
                .map(|cell| Digit::from_index(cell.1))
        })
    })
}

/// Part of a relabelled solution, often with whole rows and columns empty.
fn sound_line() -> impl Strategy<Value = String> {
    let digits = Just(b"123456789".to_vec()).prop_shuffle();
    (digits, 25..60u8, prop::collection::vec(0..100u8, 81), 0..18usize, 0..18usize).prop_map(
        |(digits, share, lots, row, column)| {
            let is_kept = |cell: Cell| {
                lots[cell.index()] < share && cell.row() != row && cell.column() != column
            };
            let digit =
                |cell: Cell| digits[usize::from(SOLUTION.as_bytes()[cell.index()] - b'1')].into();
            Cell::all().map(|cell| if is_kept(cell) { digit(cell) } else { '.' }).collect()
        },
    )
}

fn any_text() -> impl Strategy<Value = Vec<u8>> {
    let written =
        [layouts::explicit(PUZZLE), layouts::delimited(PUZZLE), layouts::doubtful(PUZZLE)].concat();
    let written = written.into_iter().map(|(_, text)| text.into_bytes());
    let texts: Vec<_> = samples().into_iter().map(|(_, bytes, _)| bytes).chain(written).collect();
    any::<Index>().prop_map(move |index| index.get(&texts).clone())
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn every_format_reads_back(first in any_grid(), second in any_grid()) {
        for &format in Format::value_variants() {
            let write = |grid: Grid| format.write(&grid.into());
            prop_assert_eq!(read(write(first)), [first.to_string()], "{}", write(first));
            let both = [write(first), write(second)].join(format.gap());
            prop_assert_eq!(read(&both), [first.to_string(), second.to_string()], "{}", both);
        }
    }

    #[test]
    fn the_candidate_format_keeps_the_position(grid in any_grid(), placed in any_grid(), deleted in any_grid()) {
        let givens = Grid::from_fn(|cell| grid[cell].filter(|_| placed[cell].is_none()));
        let mut candidates = Candidates::unpruned(&grid);
        deleted.digits().filter(|&(cell, _)| grid[cell].is_none()).for_each(|(cell, digit)| candidates[cell].remove(digit));
        let puzzle = Puzzle { givens, progress: Some(Box::new(Progress { grid, candidates })) };
        let back = only(Format::Candidates.write(&puzzle));
        prop_assert_eq!((back.givens, back.grid(), back.candidates()), (givens, grid, puzzle.candidates()));
    }

    #[test]
    fn no_layout_is_misread(line in sound_line()) {
        for (name, text) in [layouts::explicit(&line), layouts::delimited(&line)].concat() {
            prop_assert_eq!(read(&text), [line.as_str()], "{}:\n{}", name, text);
        }
        for (name, text) in layouts::doubtful(&line) {
            let is_right = |puzzle: Puzzle| puzzle.givens.to_string() == line;
            prop_assert!(puzzles(text.as_bytes()).flatten().all(is_right), "{}:\n{}", name, text);
        }
    }

    #[test]
    fn a_lost_symbol_or_line_never_makes_another_puzzle(line in sound_line(), place: Index) {
        for (name, text) in layouts::explicit(&line) {
            let (mut symbols, mut lines): (Vec<_>, Vec<_>) = (text.chars().collect(), text.lines().collect());
            let lost = symbols.remove(place.index(symbols.len()));
            lines.remove(place.index(lines.len()));
            // Without its digit, a field of a sheet or a quoted cell is an open cell.
            let may_be_open = lost.is_ascii_digit() && (text.contains([',', ';', '|', '\'']) || name == "NumPy floats");
            let without_symbol = (!may_be_open && lost != '-').then(|| symbols.into_iter().collect());
            for damaged in [lines.join("\n")].into_iter().chain(without_symbol) {
                let is_right = |puzzle: Puzzle| puzzle.givens.to_string() == line;
                prop_assert!(puzzles(damaged.as_bytes()).flatten().all(is_right), "{}:\n{}", name, damaged);
            }
        }
    }
}

proptest! {
    #![proptest_config(config(3000))]

    #[test]
    fn any_bytes_get_an_answer(bytes in prop::collection::vec(any::<u8>(), 0..300), symbols in "[0-9.,;|\t\n\n \"'+:#x()\\[\\]é-]{0,400}") {
        prop_assert!(!read(bytes).is_empty());
        prop_assert!(!read(symbols).is_empty());
    }

    #[test]
    fn any_mangled_layout_gets_an_answer(
        mut text in any_text(),
        other in any_text(),
        edits in prop::collection::vec((any::<Index>(), any::<Index>(), 0..12usize, 0..40usize, "[ -~\t\né│９]{0,2}"), 1..6),
    ) {
        for (place, source, cut, pasted, typed) in edits {
            let start = place.index(text.len() + 1);
            let patch = other[source.index(other.len())..].iter().copied().take(pasted.saturating_sub(20));
            text.splice(start..text.len().min(start + cut), patch.chain(typed.bytes()));
        }
        prop_assert!(!read(text).is_empty());
    }
}
