#!/usr/bin/env bash
# Real keys play a seed from the command line up to its first heap, and end the run as a best.
# shellcheck source=SCRIPTDIR/stage.sh
source "$(dirname "$0")/stage.sh"

start_display 640x360
start_game stampede --seed 7
await "seed 7"
await "stampede ready stage 1 flock 5 target 50"
xdotool keydown Right
await "stampede running stage 1 flock [1-4]? target 50"
xdotool keyup Right key Escape
await "screen pause"
xdotool key Up Up
await "select End the run"
xdotool key Return
await "screen stampede-results"
await "result score * bonus 0 * new-best"
read -r _ _ score _ <<<"$line"
grep -q "\"score\": $score,.*\"seed\": 7}" "$XDG_DATA_HOME/pecking-order/stampede.json" ||
    fail "the best score was not saved"

xdotool key Escape
await "screen title"
xdotool key Left
await "select Quit"
xdotool key Return
await_exit
