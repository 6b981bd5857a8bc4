#!/usr/bin/env bash
# Each form is made and ended by its key, and the bridge carries the flock home.
# shellcheck source=SCRIPTDIR/stage.sh
source "$(dirname "$0")/stage.sh"

start_display 640x360
start_game "$campaign/five-forms.json"
await "window *"
for pair in 1:tower 3:ball 4:kite 5:giant; do
    xdotool key "${pair%:*}"
    await "form ${pair#*:} built"
    xdotool key "${pair%:*}"
    await "form line"
done

xdotool key 2
await "form bridge built"
xdotool keydown Right
await "event bridge-crossed"
await "result hens 51 *"
