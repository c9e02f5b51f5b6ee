#!/usr/bin/env bash
# Measures `solve` (which checks uniqueness) and `generate` on one thread, beside the `sudoku`
# crate and, if it is installed, qqwing. Each figure is the CPU time of a whole process, from text
# in to text out, at the best of several interleaved runs.
#
# The crate is AGPL, so its driver is built in a temporary folder and is no part of kineograph.
#
# Usage: benches/peers.sh [FOLDER OF CORPORA]
set -euo pipefail
export LC_ALL=C

root=$(cd "$(dirname "$0")/.." && pwd)
corpora=${1:-$root/../shared/corpora}
runs=${RUNS:-5}
[[ -d $corpora ]] || { echo "error: no folder of corpora at $corpora" >&2; exit 1; }
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

mkdir "$work/src"
cat >"$work/Cargo.toml" <<'END'
[package]
name = "peer"
version = "0.0.0"
edition = "2021"

[dependencies]
sudoku = "0.8"

# As in kineograph.
[profile.release]
lto = "thin"
codegen-units = 4
END
# The crate gives a count or a solution. It is asked only for the count, and prints no grid.
cat >"$work/src/main.rs" <<'END'
use std::io::{self, BufWriter, Write};
use sudoku::{Sudoku, Symmetry};

fn main() -> io::Result<()> {
    let mut output = BufWriter::new(io::stdout().lock());
    if let [_, count, symmetry] = &std::env::args().collect::<Vec<_>>()[..] {
        for _ in 0..count.parse().unwrap() {
            let puzzle = match symmetry.as_str() {
                "none" => Sudoku::generate_with_symmetry(Symmetry::None),
                _ => Sudoku::generate(), // Symmetric under half a turn.
            };
            writeln!(output, "{}", puzzle.to_str_line())?;
        }
    } else {
        for line in io::read_to_string(io::stdin())?.lines() {
            assert_eq!(Sudoku::from_str_line(line).unwrap().solutions_count_up_to(2), 1);
        }
    }
    output.flush()
}
END
cargo build --quiet --release --manifest-path "$work/Cargo.toml" --target-dir "$work/target"
cargo build --quiet --release --manifest-path "$root/Cargo.toml" --bin kineograph
ours=${CARGO_TARGET_DIR:-$root/target}/release/kineograph
peer=$work/target/release/peer

# measure NAME PUZZLES INPUT COMMAND...: notes one run's microseconds a puzzle.
measure() {
    local name=$1 puzzles=$2 input=$3 TIMEFORMAT='%3U %3S'
    shift 3
    { time "$@" <"$input" >/dev/null 2>&3; } 3>&2 2>"$work/time"
    awk -v puzzles="$puzzles" '{ print ($1 + $2) * 1e6 / puzzles }' "$work/time" >>"$work/$name.us"
}

best() { if [[ -f $work/$1.us ]]; then sort -g "$work/$1.us" | sed -n 1p; else echo -; fi; }

report() {
    awk -v task="$1" -v ours="$(best ours)" -v crate="$(best crate)" -v qqwing="$(best qqwing)" \
        'BEGIN { printf "%-28s %10.2f %10.2f %10.2f %10s\n", task, ours, crate, ours / crate,
                 qqwing == "-" ? qqwing : sprintf("%.0f", qqwing) }'
    rm "$work"/*.us
}

has_qqwing() { command -v qqwing >/dev/null; }

printf '%-28s %10s %10s %10s %10s\n' 'microseconds a puzzle' kineograph crate ratio qqwing

# Each set is repeated until start-up no longer counts. qqwing gets an even sample.
for set in 17-clue:20:10 top1465:30:5 hardest:4:25; do
    IFS=: read -r name repeats stride <<<"$set"
    for _ in $(seq "$repeats"); do cat "$corpora/$name.txt"; done >"$work/all"
    awk -v stride="$stride" 'NR % stride == 0' "$corpora/$name.txt" >"$work/sample"
    all=$(wc -l <"$work/all") sample=$(wc -l <"$work/sample")
    for _ in $(seq "$runs"); do
        measure ours "$all" "$work/all" "$ours" solve - --threads 1
        measure crate "$all" "$work/all" "$peer"
        if has_qqwing; then
            measure qqwing "$sample" "$work/sample" qqwing --solve --count-solutions --one-line
        fi
    done
    report "solve $name"
done

for symmetry in none rotate180; do
    for _ in $(seq "$runs"); do
        measure ours 5000 /dev/null \
            "$ours" generate --seed 1 --count 5000 --symmetry "$symmetry" --threads 1
        measure crate 5000 /dev/null "$peer" 5000 "$symmetry"
        if has_qqwing; then
            measure qqwing 50 /dev/null qqwing --generate 50 --symmetry "$symmetry" --one-line
        fi
    done
    report "dig, symmetry $symmetry"
done
