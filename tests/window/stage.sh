# shellcheck shell=bash
# What the window tests share. Each is given the path of the game, and follows it by the lines
# of --narrate, so a slow machine makes a test slower and never makes it fail.
set -euo pipefail

game=$1
# shellcheck disable=SC2034 # the tests use it
campaign=$(cd "$(dirname "${BASH_SOURCE[0]}")/../app/campaign" && pwd)
scratch=$(mktemp -d)
patience=120 # seconds to wait for one line
started=()

unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER
export SDL_AUDIODRIVER=dummy XDG_RUNTIME_DIR=$scratch XDG_DATA_HOME=$scratch/data
# The graphics driver keeps memory to the end. The tests in ../app look for the game's own leaks.
export ASAN_OPTIONS=detect_leaks=0

clean_up() {
    for ((i = ${#started[@]} - 1; i >= 0; i--)); do
        kill "${started[i]}" 2>/dev/null || true
        wait "${started[i]}" 2>/dev/null || true
    done
    rm -rf "$scratch"
}
trap clean_up EXIT

fail() {
    echo "FAILED: $*" >&2
    [[ ! -f $scratch/errors ]] || cat "$scratch/errors" >&2
    exit 1
}

# A small screen is quick to draw with no graphics card. Xvfb names its display when it is ready.
start_display() {
    mkfifo "$scratch/display"
    Xvfb -displayfd 3 -screen 0 "$1x24" -nolisten tcp -noreset 3>"$scratch/display" &
    started+=($!)
    read -r -t "$patience" number <"$scratch/display" || fail "Xvfb did not start"
    export DISPLAY=:$number
}

start_window_manager() {
    mkfifo "$scratch/managed"
    HOME=$scratch openbox --sm-disable --startup "sh -c 'echo >$scratch/managed'" &
    started+=($!)
    read -r <"$scratch/managed"
}

start_game() {
    rm -f "$scratch/lines"
    mkfifo "$scratch/lines"
    "$game" "$@" --narrate >"$scratch/lines" 2>"$scratch/errors" &
    game_pid=$!
    started+=("$game_pid")
    exec 4<"$scratch/lines"
}

# Reads on to the next line that matches the pattern, and leaves it in $line.
await() {
    local deadline=$((SECONDS + patience))
    while ((SECONDS < deadline)) && IFS= read -r -t "$patience" -u 4 line; do
        echo "  $line"
        # shellcheck disable=SC2053 # it is a pattern
        [[ $line != $1 ]] || return 0
    done
    fail "the game never said: $1"
}

await_exit() {
    cat <&4
    wait "$game_pid" || fail "the game exited with $?"
}

window_id() {
    xdotool search --onlyvisible --name "Pecking Order"
}

# She gathers the hens and stands at the wall for as long as it takes the jump to come.
win_short_walk() {
    xdotool keydown Right
    await "input right"
    await "tick * x 15.6? y 6.00 hens 4 grounded"
    xdotool keydown z
    await "input right jump"
    await "status won"
    xdotool keyup z keyup Right
}
