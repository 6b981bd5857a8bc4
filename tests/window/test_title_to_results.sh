#!/usr/bin/env bash
# Real key presses take the game from its title to a won level, its results and the way out.
# shellcheck source=SCRIPTDIR/stage.sh
source "$(dirname "$0")/stage.sh"

start_display 640x360
start_game --campaign "$campaign/campaign.json"
await "screen title"
await "window *"
xdotool key Return
await "screen slots"
xdotool key Return
await "screen opening"
xdotool key Return
await "screen level-select"
xdotool key Right
await "select Crème de la Thorn"
xdotool key a
await "select Short Walk"
xdotool key space
await "screen play"
await "status playing"
[[ $(xdotool getwindowname "$(window_id)") == "Short Walk - Pecking Order" ]] ||
    fail "the window is not named after the level"

win_short_walk
await "result hens 4 owlets 1 *"

await "screen results"
await "select Next level"
xdotool key Return
await "level Crème de la Thorn"
xdotool key Escape
await "screen pause"
xdotool key Up
await "select Quit"
xdotool key Return
await_exit
