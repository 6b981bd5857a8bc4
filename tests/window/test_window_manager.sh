#!/usr/bin/env bash
# Under a window manager: resizing, the mouse, full screen, and losing the focus.
# shellcheck source=SCRIPTDIR/stage.sh
source "$(dirname "$0")/stage.sh"

start_display 800x600
start_window_manager

start_game "$campaign/short-walk.json"
await "focus gained"
window=$(window_id)

xdotool keydown Right
await "input right"
xdotool windowminimize "$window"
await "screen pause"
xdotool keyup Right
xdotool windowactivate "$window"
await "focus gained"
xdotool key Escape
await "screen play"
await "input *"
[[ $line == "input none" ]] || fail "a key released out of focus is still down"

xdotool key Escape
await "screen pause"
xdotool windowsize "$window" 720 180
await "window 720x180 windowed"
# The menu keeps to the middle of a wide window, at half a pixel to the unit.
xdotool mousemove --window "$window" 310 99 click 1
await "select Settings"
await "screen settings"
xdotool key Down Down Down Down Return
await "select Full screen"
await "window 800x600 full-screen"
xdotool key F11
await "window 720x180 windowed"
xdotool key alt+Return
await "window 800x600 full-screen"

xdotool key alt+F4
await_exit
