#!/usr/bin/env bash
# Records the samples again, with the kineograph that is given: record.sh target/debug/kineograph
set -euo pipefail
kineograph=$(realpath "$1")
cd "$(dirname "$0")"

numbers='&mut [7, 2, 11, 4, 9, 1, 12, 6, 3, 10, 5, 8]'
for program in *.rs; do
    options=()
    if [[ $program == sorting_race.rs ]]; then
        options=(--call "insertion_sort($numbers)" --call "selection_sort($numbers)")
    fi
    "$kineograph" watch "$program" "${options[@]}" --record "${program%.rs}.kineo"
done
