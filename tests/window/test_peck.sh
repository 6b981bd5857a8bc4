#!/usr/bin/env bash
# Two foxes are stuck on planks, number 1 to the leader's left and number 2 to her right.
# The mouse, and then the keys, pick one and peck him.
# shellcheck source=SCRIPTDIR/stage.sh
source "$(dirname "$0")/stage.sh"

start_display 640x360
start_game "$campaign/two-foxes.json"
await "window *"
window=$(window_id)
await "tick 6 *"

xdotool mousemove --window "$window" 20 250
await "look -127 *"
await "target 1"
xdotool mousemove --window "$window" 620 250
await "look 127 *"
await "target 2"
xdotool mousemove --window "$window" 20 250
await "target 1"
xdotool mousedown 1
await "peck charged"
xdotool mouseup 1
await "event foe-routed"
await "target 2"

# Back on the keys, a turn aims again.
xdotool key --delay 0 Right
await "look 63 0"
xdotool keydown c
await "peck charged"
xdotool keyup c
await "event foe-routed"
await "target none"
