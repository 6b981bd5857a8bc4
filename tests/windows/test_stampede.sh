#!/usr/bin/env bash
# Real keys wake a Stampede's first heap, and the run is kept as the best.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/../window/stage.sh"
source "$(dirname "$0")/wine.sh"

start_desktop 640x400
start_game stampede --seed 7
await "stampede ready stage 1 flock 5 target 50"
xdotool keydown Right
await "stampede running stage 1 flock [1-4]? target 50"
screenshot stampede
xdotool keyup Right key Escape
await "screen pause"
xdotool key Up Up
await "select End the run"
xdotool key Return
await "result score * new-best"
xdotool key alt+F4
await_exit
grep -qF '"seed": 7}' "$preferences/stampede.json" || fail "the best score was not saved"
