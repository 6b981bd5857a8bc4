#!/usr/bin/env bash
# A level is lost, rewound and won, and the recording wins under sim with no trace of the loss.
# shellcheck source=SCRIPTDIR/stage.sh
source "$(dirname "$0")/stage.sh"

start_display 640x360
start_game "$campaign/thorns.json" --record "$scratch/run.json"
await "window *"
xdotool keydown Right
await "status lost"
xdotool keyup Right keydown f
await "rewind on"
await "status out-of-reach"
await "status playing"
await "tick * x [12]?.?? y 5.00 hens 2 grounded"
xdotool keydown Left keyup f
await "rewind off"
await "result hens 2 *"
played=${line##* }

report=$("$game" sim "$campaign/thorns.json" --replay "$scratch/run.json" 2>"$scratch/errors")
[[ ! -s $scratch/errors ]] || fail "the recording does not play back as it was recorded"
[[ $(jq -r '"\(.status) \(.freed) \(.hash)"' <<<"$report") == "won 0 $played" ]] ||
    fail "the run was won on $played, and its replay gave $report"
