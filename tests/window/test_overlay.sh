#!/usr/bin/env bash
# F3 shows the times in play and over a menu. Xvfb has no GPU, so detail is low by default.
# shellcheck source=SCRIPTDIR/stage.sh
source "$(dirname "$0")/stage.sh"

start_display 640x360
start_game "$campaign/gatehouse.json"
await "window *"
xdotool key F3
await "overlay tick * frame * fps [1-9]* hens 4 software on the CPU, low detail"
xdotool key Escape
await "screen pause"
xdotool key F3
await "overlay off"
xdotool key F3
await "overlay tick * hens 4 *"
