#!/usr/bin/env bash
# Makes every picture of the README and the docs with the program itself. It needs pngquant.
# $KINEOGRAPH may give the whole path of a program that is built.
set -euo pipefail
cd "$(dirname "$0")"
[[ -v KINEOGRAPH ]] || cargo build --quiet --bin kineograph
XDG_DATA_HOME=$(mktemp -d)
export XDG_DATA_HOME
trap 'rm -rf "$XDG_DATA_HOME"' EXIT

picture() {
    local file=$1
    shift
    "${KINEOGRAPH:-${CARGO_TARGET_DIR:-../../target}/debug/kineograph}" "$@" --export "$file" >/dev/null
}
scene() { picture "$1.png" "$@" --layout figure --size 800x500; }

picture quicksort.gif quicksort --count 12 --code --size 960x600 --speed 0.9 --fps 15
picture watch.gif watch ../../assets/samples/dijkstra.rs --code --size 1100x660 --step 6 --until 62 --seconds 38 --fps 10
picture lesson.png lesson backtracking --page 7 --step 96 --theme light --layout figure --size 800x500
scene n_queens --step 310
scene maze --step 800
scene recursive_sudoku --step 47
scene bouncing_ball --velocity 7,4 --trail --step 96
scene star_field --generators randu,std --view cube --step 8000
scene flood_fill --preset maze --view order --step 24000
scene taichi --build --step 215
scene sudoku --do 'technique xy-chain'
scene sudoku_generator --step 36
scene sudoku_play --puzzle sample1 --do 'set r1c1 4' --do 'set r1c3 2' --do notes --do guide --do 'pick 3'
picture balls.png balls --count 40 --step 45 --code --size 960x600

mkdir -p techniques
while read -r technique _; do
    picture "techniques/$technique.png" sudoku --do "technique $technique" --layout figure --size 1000x660
done <../../assets/puzzles/techniques.txt
# There are so many of these that they are kept small, with a palette.
pngquant --force --strip --nofs --ext .png 128 techniques/*.png
pngquant --force --strip --nofs --ext .png 256 ./*.png

bytes=$(cat ./*.gif ./*.png techniques/*.png | wc -c)
echo "The pictures take $bytes bytes"
((bytes < 4000000))
