#!/usr/bin/env bash
# Two players on one keyboard go from the title through the set-up, a round and its ceremony.
# shellcheck source=SCRIPTDIR/stage.sh
source "$(dirname "$0")/stage.sh"

start_display 640x360
start_game --campaign "$campaign/campaign.json" --arenas "$campaign/../arenas"
await "window *"
xdotool key Right Return
await "screen set-up"
xdotool key Up Right
await "choices The Pen, 5 against 5, 0:03, Clear, Hard"
xdotool key e e
await "party 2 arrows:Suns wasd:Moons"
xdotool key Down Return
await "status countdown 3"

xdotool keydown Right keydown a
await "player 1 * input right"
await "player 2 * input left"
await "event round-over"
await "result teams * hash *"
xdotool keyup Right keyup a

await "screen ceremony"
xdotool key Escape
await "select Again"
xdotool key Right Return
await "screen set-up"
await "party 2 arrows:Suns wasd:Moons"
xdotool key Escape Left
await "select Quit"
xdotool key Return
await_exit
