#!/usr/bin/env bash
# With a real mouse and keys: draw a level, save it, play it and win. The way home needs the
# planks over the ditch, the gathered hens, and the link from the plate to the door.
# shellcheck source=SCRIPTDIR/editing.sh
source "$(dirname "$0")/editing.sh"

level=$scratch/ditch.json
start_display 640x360
start_game edit "$level"
follow "document * 40x20 entities 2 errors 0 warnings 0 clean"
follow "window *"
fill_in name "The Ditch"
fill_in goal.hens 4
follow "document * warnings 1 unsaved"

press box
drag 3 8 16 13 18
press water
press fill
click_cell 10 17
xdotool key b 2
drag 1 8 16 13 16
xdotool key 3
click_cell 15 15
xdotool key ctrl+z

press hen
click_cell 6 15
follow "select hen 6 15"
fill_in count 3
press plate
click_cell 17 16
follow "select plate 17 15"
press latch
press door
click_cell 20 15
follow "document * entities 5 errors 0 warnings 2 unsaved"
press link
drag 1 17 15 20 14
press select
drag 1 36 13 25 13
follow "select coop 25 15"
follow "document * errors 0 warnings 0 unsaved"

[[ ! -e $level ]] || fail "the file was made before it was saved"
xdotool key ctrl+s
follow "notice Saved ditch.json"
grep -qF '"########======#########' "$level" || fail "the planks were not saved"
grep -qF '"########~~~~~~#########' "$level" || fail "the water was not saved"
"$game" check --strict "$level"

# First from the cursor and back to the editor, then the saved file from its start.
press flock-more
point_at 15 15
xdotool key p
follow "level The Ditch"
xdotool keydown Right
follow "event door-opened"
follow "result hens 12 *"
xdotool keyup Right
xdotool key Escape
follow "document * clean"
press leave
await_exit

start_game "$level"
follow "window *"
xdotool keydown Right
follow "result hens 4 *"
xdotool keyup Right
