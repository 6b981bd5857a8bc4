#!/usr/bin/env bash
# Real key presses win a level, and the next launch finds the win, even in a damaged save.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/../window/stage.sh"
source "$(dirname "$0")/wine.sh"

go_to_map() {
    start_game --campaign "$(windows_path "$campaign/campaign.json")"
    await "screen title"
    await "window *"
    xdotool key Return
    await "screen slots"
    await "select *"
    xdotool key Return
}

close_window() {
    xdotool key alt+F4
    await_exit
}

start_desktop 640x400
go_to_map
await "screen opening"
xdotool key Return
await "screen level-select"
await "select Short Walk"
xdotool key space
await "status playing"
win_short_walk
await "result hens 4 owlets 1 *"
await "screen results"
await "select Next level"
screenshot results
close_window
[[ ! -s $scratch/errors ]] || fail "it complained"
grep -qF short-walk.json "$preferences/slot-1.json" || fail "the save does not have the level"
"$LINUX_GAME" sim "$campaign/short-walk.json" --replay "$preferences"/slot-1-ghosts/short-walk-* |
    grep -qF '"won"' || fail "the ghost does not win on Linux"

# Only an empty slot begins with the opening.
go_to_map
await "screen *"
[[ $line == "screen level-select" ]] || fail "the slot was forgotten"
close_window

echo '{ "lev' >"$preferences/slot-1.json"
go_to_map
await "screen *"
[[ $line == "screen level-select" ]] || fail "the save's copy was not used"
close_window
[[ -f $preferences/slot-1.json.damaged-1 ]] || fail "the damaged save was not set aside"
