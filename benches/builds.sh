#!/usr/bin/env bash
# Times the first build of the checkout and of a crate from `kineograph new`, each into an empty
# target folder, beside that of a released commit. Then times an edit, to its picture.
# Usage: benches/builds.sh [COMMIT]
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
release=${1:-2cfca1c}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
unset CARGO_TARGET_DIR RUSTC_WRAPPER

mkdir "$work/released" "$work/present"
git -C "$root" archive "$release" | tar -x -C "$work/released"
git -C "$root" ls-files -z | tar -c -C "$root" --null -T - | tar -x -C "$work/present"

# Prints the seconds that a command takes, and its CPU-seconds. Its errors still reach the terminal.
timed() {
    local TIMEFORMAT='%R %U %S'
    { time "$@" >/dev/null 2>&3; } 3>&2 2>&1 | awk '{ print $1, $2 + $3 }'
}

# Builds the crate in this folder. The first build that is timed is the yardstick for the others.
first_build() {
    local name=$1 times seconds cpu
    shift
    cargo fetch --quiet
    times=$(timed cargo build --quiet "$@")
    read -r seconds cpu <<<"$times"
    yardstick=${yardstick:-$cpu}
    printf '%-48s %5.1f s, %5.1f CPU-seconds, %.2f of the first\n' \
        "$name" "$seconds" "$cpu" "$(awk "BEGIN { print $cpu / $yardstick }")"
}

# Adds a line to a file five times, and prints the median time to a new picture.
edit() {
    local name=$1 file=$2 times seconds cpu
    shift 2
    times=$(for number in 1 2 3 4 5; do
        sed -i "1i // Edit $number" "$file"
        timed cargo run --quiet "$@" -- --step 9 --export "$work/frame.png"
    done | sort -n | sed -n 3p)
    read -r seconds cpu <<<"$times"
    printf '%-48s %5.1f s, %5.1f CPU-seconds\n' "$name" "$seconds" "$cpu"
}

cd "$work/released"
first_build "$release: cargo build --example bouncing_ball" --example bouncing_ball
cd "$work/present"
first_build "now: cargo build --example bouncing_ball" --example bouncing_ball
cargo run --quiet -- new "$work/sketch" >/dev/null
cd "$work/sketch"
first_build "now: cargo build, in a new crate"

cd "$work/released"
edit "$release: an edit to bouncing_ball" examples/bouncing_ball.rs --example bouncing_ball
cd "$work/present"
edit "now: an edit to bouncing_ball" examples/bouncing_ball.rs --example bouncing_ball
cd "$work/sketch"
edit "now: an edit in the new crate" src/main.rs
