#!/usr/bin/env bash
# With no display, no sound or a file missing, the game says so plainly.
# shellcheck source=SCRIPTDIR/stage.sh
source "$(dirname "$0")/stage.sh"

refuses() {
    local expected=$1 code=0
    shift
    timeout "$patience" "$@" 2>"$scratch/errors" || code=$?
    ((code == 1)) || fail "exit code $code, not 1, from: $*"
    grep -qF -- "$expected" "$scratch/errors" || fail "no message with: $expected"
}

refuses "no display" "$game" "$campaign/short-walk.json"
refuses "no display" env SDL_VIDEODRIVER= "$game" --campaign "$campaign/campaign.json"
refuses "no display" env SDL_VIDEODRIVER=x11 "$game" "$campaign/short-walk.json"

export SDL_VIDEODRIVER=dummy
refuses "$scratch/none/run.json: cannot be written" \
    "$game" "$campaign/short-walk.json" --record "$scratch/none/run.json"

# A copy of the game finds its data beside itself.
copy=$scratch/copy
mkdir "$copy"
cp "$game" "$copy/game"
cp -r "$campaign" "$copy/levels"
cp -rL "$(dirname "$game")/assets" "$copy/assets"
for asset in icon.svg font/letters.txt sprites/hen/body.svg title/farm.json; do
    mv "$copy/assets/$asset" "$scratch/aside"
    refuses "assets/$asset" "$copy/game"
    mv "$scratch/aside" "$copy/assets/$asset"
done
echo '{ "tiles": [' >"$copy/levels/thorns.json"
rm "$copy/levels/short-walk.json"
refuses "levels/thorns.json:" "$copy/game"

unset SDL_VIDEODRIVER
start_display 640x360
SDL_AUDIODRIVER=none start_game "$campaign/short-walk.json" --replay "$campaign/short-walk.replay.json"
await "status won"
await "screen results"
await "select Again"
xdotool key Return
await "screen play"
kill "$game_pid"
await_exit
[[ $(grep -c "pecking-order: " "$scratch/errors") == 1 ]] || fail "there is not just one warning"
grep -q "without sound" "$scratch/errors" || fail "the warning is not about sound"
