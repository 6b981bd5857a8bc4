#!/usr/bin/env bash
# The level is saved in each of the ways that editors save, and then won as it has become.
# shellcheck source=SCRIPTDIR/stage.sh
source "$(dirname "$0")/stage.sh"

level=$scratch/yard.json

# With this name, and this row for the flock to walk along.
yard() {
    cat <<END
{ "name": "$1", "tiles": ["$2", "$2", "$2", "################"],
  "entities": [{ "type": "leader", "x": 1, "y": 2 }, { "type": "hen", "x": 4, "y": 2, "count": 3 },
               { "type": "coop", "x": 14, "y": 2 }] }
END
}

await_reload() {
    await "reload *"
    [[ $line == "reload $1" ]] || fail "expected: reload $1"
}

yard One ".........#" >"$level"
start_display 640x360
start_game "$level"
await "window *"
xdotool keydown Right
await "tick * x 8.6? y 3.00 hens 4 grounded"
xdotool keyup Right
await "input none"

yard Renamed ".........#" >"$level.new"
mv "$level.new" "$level"
await_reload in-place
await "level Renamed"
await "tick * x 8.50 y 3.00 hens 4 grounded"

# The file stays empty while a fifth of a second is played.
: >"$level"
for _ in 1 2; do
    await "[tr][ie][cl]* *"
    [[ $line == tick* ]] || fail "it acted on an empty file"
done
yard Truncated ".........#" >>"$level"
await_reload in-place
await "level Truncated"

yard Broken "....X" >"$level"
await 'reload failed tiles?0??4?: unknown tile "X"* (and 2 more)'
await "tick * x 8.50 y 3.00 hens 4 grounded"

yard Open "" >"$level"
await_reload in-place
xdotool keydown Right
await "result hens 4 *"
