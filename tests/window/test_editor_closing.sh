#!/usr/bin/env bash
# Under a window manager: a level begun from the title is asked about when the window is closed.
# shellcheck source=SCRIPTDIR/editing.sh
source "$(dirname "$0")/editing.sh"

start_display 640x400
start_window_manager

start_game --campaign "$campaign/campaign.json"
follow "focus gained"
xdotool key Right Right Right Return
follow "select New level"
xdotool key Return
follow "document * clean"
xdotool key n
follow "tool place leader"
point_at 12 9
xdotool click 1
follow "document * entities 3 * unsaved"

xdotool key alt+F4
follow "screen unsaved"
xdotool key Return
await_exit
[[ $(grep -c leader "$XDG_DATA_HOME/pecking-order/levels/my-level.json") == 2 ]] ||
    fail "the second leader was not saved"
