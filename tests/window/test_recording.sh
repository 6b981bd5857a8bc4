#!/usr/bin/env bash
# A run made with real keys, at whatever pace the machine has, plays back under sim to its hash.
# shellcheck source=SCRIPTDIR/stage.sh
source "$(dirname "$0")/stage.sh"

start_display 640x360
start_game "$campaign/short-walk.json" --record "$scratch/première.json"
await "window *"
win_short_walk
await "result *"
played=${line##* }

replayed=$("$game" sim "$campaign/short-walk.json" --replay "$scratch/première.json" | jq -r .hash)
[[ $played == "$replayed" ]] || fail "the run ended on $played, and its replay on $replayed"
