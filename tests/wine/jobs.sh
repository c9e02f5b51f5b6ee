#!/usr/bin/env bash
# Does a desktop's jobs with the Windows program PROGRAM.exe, under Wine. .ci/wine builds that, and
# gives this script a display. Name jobs after the program to do only those.
set -euo pipefail
program=$(realpath "$1")
shift
reference=$(cd "$(dirname "$0")/../data/reference" && pwd)
puzzle=9.1..4.........296.8....4.721...6.....6.23..4.5.94.........8.4.....7..3.....316.5
solution=921764358437815296685392417214586973796123584358947162163258749542679831879431625

fail() {
    echo "error: $*" >&2
    exit 1
}

# Tries a command for up to a minute.
eventually() {
    local give_up=$((SECONDS + 60))
    until "$@"; do
        ((SECONDS < give_up)) || fail "gave up waiting for: $*"
        sleep 0.2
    done
}

kineograph() { wine "$program" "$@" </dev/null; }

# refuses WORDS ARGUMENTS…
refuses() {
    if kineograph "${@:2}" >refusal.txt 2>&1; then fail "not refused: ${*:2}"; fi
    grep -qF "$1" refusal.txt || fail "no '$1' in: $(cat refusal.txt)"
}

same_pixels() { compare -metric AE "$1" "$2" null: 2>/dev/null; }

# Opens a window, and waits until it answers.
open_window() {
    wine "$program" "$@" --log log.txt --quiet </dev/null &
    running=$!
    eventually find_window
    xdotool mousemove --window "$window" 2 2
    eventually is_drawn
}

find_window() { window=$(xdotool search --onlyvisible --name '^kineograph: '); }
screenshot() { import -silent -window "$window" PNG24:shot.png; }
is_drawn() { screenshot && (($(identify -format %k shot.png) > 20)); }
placement() { xdotool getwindowgeometry "$window" | tail -n 2 | xargs; }
is_placed() { find_window && [[ $(placement) == $1 ]]; }

# Whether a report, asked for in the console, holds these words.
reports() {
    : >log.txt
    xdotool key --delay 50 grave r e p o r t Return Escape
    eventually test -s log.txt
    grep -qF "$1" log.txt
}

quit() {
    xdotool key ctrl+q
    wait "$running"
    running=
}

job_tools() {
    [[ $(echo $puzzle | wine "$program" solve -) == "$solution" ]] || fail "a wrong solution"
    for scene in gallery $(kineograph list | cut -d' ' -f1); do
        kineograph "$scene" --step 9 --report | grep -qF "\"scene\":\"$scene\"" || fail "$scene"
    done
}

job_exports() {
    mkdir 'für später'
    echo earlier >'für später/fill.png'
    kineograph flood_fill --step end --bare --export 'für später\fill.png'
    same_pixels 'für später/fill.png' "$reference/flood_fill/final.png" || fail "the PNG differs"
    for name in a.gif f%02d.png f%02d.png; do
        kineograph taichi --bare --size 64x64 --seconds 1 --fps 5 --export $name
    done
    [[ $(identify a.gif f0?.png | wc -l) == 10 ]] || fail "not five frames each"
    refuses 'F04.png to F05.png' taichi --seconds 1 --fps 3 --export F%02d.png
    kineograph sheet --puzzle easy --export a.pdf
    pdftotext a.pdf - | grep -q easy || fail "the PDF has no text"
    refuses 'winget install ffmpeg' taichi --size 320 --export a.mp4
}

job_inputs() {
    mkdir class
    cp "$reference/flood_fill/start.png" in.png
    cp in.png class/own.png
    ln in.png linked.png
    for name in IN.PNG 'class\..\in.png' linked.png; do
        refuses 'this run reads' flood_fill --image in.png --export "$name"
    done
    cmp in.png class/own.png
    lesson() { printf '# T\n## P\n```kineograph\nflood_fill --image %s\n```\n' "'$1'" >class/a.md; }
    for name in '..\in.png' "Z:$PWD/in.png" '\in.png' NUL; do
        lesson "$name"
        refuses 'a lesson reads only' lesson 'class\a.md' --report
    done
    lesson own.png
    kineograph lesson 'class\a.md' --report >/dev/null
}

job_keys_and_pointer() {
    open_window bouncing_ball --paused --step 30
    xdotool key Right Right Right Left
    eventually reports '"step":32,'
    kineograph bouncing_ball --step 32 --export expected.png
    eventually looks_like expected.png
    # The drag starts on the scrub bar, and ends outside the window.
    xdotool mousemove --window "$window" 400 772 mousedown 1 sleep 1 mousemove 1399 899 sleep 1 mouseup 1
    eventually reports '"step":194,'
    quit
}

looks_like() {
    screenshot
    (($(compare -metric AE -fuzz 20% shot.png "$1" null: 2>&1 | cut -d' ' -f1) < 1000))
}

job_full_screen() {
    open_window taichi --paused --size 800x500
    xdotool windowmove --sync "$window" 200 150 sleep 1
    local before
    before=$(placement)
    for _ in once twice; do
        xdotool key f
        eventually is_placed '*Geometry: 1400x900'
        xdotool sleep 1 key f
        eventually is_placed "$before"
    done
    quit
}

# Wine has no input method to type with here, so this looks at what the program asks of it.
job_input_method() {
    WINEDEBUG=-all,trace+imm open_window taichi --paused 2>calls.txt
    quit
    grep -Eq 'ImmAssociateContextEx \([0-9A-Fa-f]+, 0+, 0x0\)' calls.txt || fail "the IME stays on"
}

job_clipboard() {
    open_window sudoku --puzzle easy --method logic --paused
    echo $puzzle | xclip -selection clipboard
    eventually pastes
    xdotool key End
    eventually reports '"status":"solved"'
    xdotool key ctrl+c
    eventually is_copied
    quit
}

pastes() { xdotool key ctrl+v && reports "\"givens\":\"$puzzle\""; }
is_copied() { [[ $(xclip -selection clipboard -out) == "$solution"* ]]; }

job_saved_game() {
    open_window sudoku_play --puzzle $puzzle --do 'select r1c2'
    xdotool key 2
    eventually reports '"grid":"921..4'
    quit
    kineograph sudoku_play --report | grep -qF '"grid":"921..4' || fail "the move is lost"
    compgen -G "$WINEPREFIX/drive_c/users/*/AppData/Roaming/kineograph/*" >/dev/null || fail "not in AppData"
}

work=$(mktemp -d)
# Wine would offer to download its .NET and its browser, and add itself to the user's menus.
export WINEPREFIX=$work/windows WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' LC_ALL=C.UTF-8
openbox &>/dev/null &
manager=$!
running=
trap 'kill $running $manager; wineserver --wait; rm -rf "$work"' EXIT
wineboot --init &>/dev/null

jobs=("$@")
(($#)) || jobs=(tools exports inputs keys_and_pointer full_screen input_method clipboard saved_game)
for job in "${jobs[@]}"; do
    mkdir "$work/$job"
    cd "$work/$job"
    "job_$job"
    echo "ok: $job"
done
