#!/usr/bin/env bash
# A hen dropped on a plate holds the door, and counts in the results.
# shellcheck source=SCRIPTDIR/stage.sh
source "$(dirname "$0")/stage.sh"

start_display 640x360
start_game "$campaign/gatehouse.json"
await "window *"
xdotool key --delay 0 v
await "event hen-dropped"
xdotool keydown Right
await "tick * x 1[78].?? y 5.00 hens 3 grounded"
await "result hens 4 *"
