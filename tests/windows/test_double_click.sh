#!/usr/bin/env bash
# The program with no console, started as Explorer starts it: with nowhere to print.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/../window/stage.sh"
source "$(dirname "$0")/wine.sh"

double_click() {
    wine start /wait "$(windows_path "$1/Pecking Order.exe")" "${@:2}" <&- >&- 2>&- &
    game_pid=$!
    started+=("$game_pid")
}

# With nowhere to print, the game can only be followed by its windows' names.
await_window() {
    local deadline=$((SECONDS + patience))
    until [[ $(xdotool getactivewindow getwindowname 2>/dev/null) == "$1" ]]; do
        ((SECONDS < deadline)) || fail "no window is named: $1"
        sleep 0.2
    done
}

# The first frames are plain, and the picture opens out of them.
await_picture() {
    local deadline=$((SECONDS + patience))
    until screenshot "$1" && (($(identify -format %k "$SCREENSHOTS/$1.png") > 10000)); do
        ((SECONDS < deadline)) || fail "the window stays blank"
    done
}

start_desktop 960x560

# As when a level is dropped on the program.
double_click "$UNPACKED" "$(windows_path "$UNPACKED/levels/farm/first-light.json")"
await_window "First Light - Pecking Order"
xdotool key alt+F4
wait "$game_pid" || fail "the game exited with $?"

# As when it is run from inside the zip, of which Explorer unpacks only the program.
cp "$UNPACKED/Pecking Order.exe" "$scratch"
double_click "$scratch"
await_window "Pecking Order cannot go on"
screenshot message
xdotool key Return
status=0
wait "$game_pid" || status=$?
((status == 1)) || fail "the game exited with $status, not 1"

# Given somewhere to print, it prints. The title screen reads the shipped campaign and the sounds.
PROGRAM="Pecking Order.exe" start_game play
await "screen title"
await "window *"
await_picture title
xdotool key alt+F4
await_exit
[[ ! -s $scratch/errors ]] || fail "it complained"
