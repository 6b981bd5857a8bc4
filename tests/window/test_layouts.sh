#!/usr/bin/env bash
# In French and in Russian, the keys in the same places steer, and are named as they are printed.
# shellcheck source=SCRIPTDIR/stage.sh
source "$(dirname "$0")/stage.sh"

# X's numbers for the keys that are A, D and W on a US keyboard.
a=38 d=40 w=25

play_in() {
    setxkbmap "$1" || fail "setxkbmap cannot choose the layout $1"
    XDG_DATA_HOME=$scratch/$1 start_game "$campaign/thorns.json"
    await "tick 6 *"
    xdotool keydown $a
    await "input left"
    xdotool keyup $a keydown $d
    await "input right"
    xdotool keyup $d key Escape
    await "screen pause"
    xdotool key Down Down Down Return
    await "screen settings"
    xdotool key Right Right Down Return
    await "notice listening"
    xdotool key $w
    await "notice Left is now $2. That was Up, which is now ←."
    kill "$game_pid"
    await_exit
}

start_display 320x180
play_in fr Z
play_in ru Ц
