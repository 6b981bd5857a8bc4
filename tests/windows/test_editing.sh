#!/usr/bin/env bash
# The editor saves over a level, and a level that is being played reloads, in an awkward folder.
# shellcheck source-path=SCRIPTDIR
# shellcheck disable=SC2154 # editing.sh takes the variables from stage.sh, beside itself
source "$(dirname "$0")/../window/editing.sh"
source "$(dirname "$0")/wine.sh"

mkdir "$scratch/mes niveaux 鶏"
level="$scratch/mes niveaux 鶏/été ζ.json"
cp "$campaign/short-walk.json" "$level"
start_desktop 640x400

start_game edit "$(windows_path "$level")"
follow "document * clean"
follow "window *"
fill_in name Saved
xdotool key ctrl+s
follow "notice Saved été ζ.json"
screenshot editor
press leave
await_exit
grep -qF '"name": "Saved"' "$level" || fail "the name was not saved"
[[ $(ls "${level%/*}") == "été ζ.json" ]] || fail "the save left another file behind"

start_game "$(windows_path "$level")"
await "level Saved"
# Each name is as long as the last, so the file's size gives nothing away.
sed s/Saved/Moved/ "$level" >"$level.new"
mv "$level.new" "$level"
await "level Moved"
text=$(<"$level")
echo "${text/Moved/Typed}" >"$level"
await "level Typed"
# By another Windows program, which the game must not be in the way of.
"$game" import "$UNPACKED/tiled/starter.tmj" -o "$(windows_path "$level")"
await "reload *"
[[ $line != "reload failed"* ]] || fail "the imported level did not load"
xdotool key alt+F4
await_exit
