#!/usr/bin/env bash
# Paths as Windows spells them, with spaces, accents and letters of no Western code page.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/../cli/harness.sh"
source "$(dirname "$0")/wine.sh"

folder="mes poules/Куры 鶏 🐔"

# Each is a way to write the folder, ready for a file's name.
spellings() {
    local whole
    whole=$(windows_path "$folder")
    printf '%s\n' "$folder/" "${folder//\//\\}\\" "$whole\\" "${whole//\\//}/" "${whole#Z:}\\" \
        "Z:${folder//\//\\}\\" "\\\\?\\$whole\\"
}

test_a_level_and_its_replay_are_found_by_any_spelling() {
    mkdir -p "$folder"
    cp yard.json "$folder/été 100%s.json"
    cp yard.replay.json "$folder/ζ.json"
    mapfile -t ways < <(spellings)
    for way in "${ways[@]}"; do
        run 0 sim "${way}été 100%s.json" --replay "${way}ζ.json"
        reports .status '"won"'
    done
}

test_a_map_finds_its_tileset_by_any_spelling() {
    mkdir -p "$folder"
    cp "$UNPACKED"/tiled/* "$folder"
    "$LINUX_GAME" import "$folder/starter.tmj" -o expected.json >/dev/null
    mapfile -t ways < <(spellings)
    for way in "${ways[@]}"; do
        echo old >"$folder/niveau é.json"
        run 0 import "${way}starter.tmj" -o "${way}niveau é.json"
        cmp expected.json "$folder/niveau é.json"
    done
    same "$(find . -name '*.being-written')" ""
}

test_a_map_may_name_its_tileset_with_a_drive_letter() {
    mkdir maps
    jq --arg source "$(windows_path "$UNPACKED/tiled/pecking-order.tsx")" \
        '.tilesets[0].source = $source' "$UNPACKED/tiled/starter.tmj" >maps/a.tmj
    run 0 check --strict 'maps\a.tmj'
}

test_a_path_is_shown_as_it_was_given() {
    run 1 check 'C:\où\鶏.json'
    same "$(<err)" 'C:\où\鶏.json: cannot read: No such file or directory'
}

test_a_picture_and_a_replay_are_written_under_their_names() {
    mkdir -p "$folder"
    run 0 shot yard.json --size 64x36 -o "$(windows_path "$folder/é 鶏.png")"
    same "$(identify -format '%wx%h' "$folder/é 鶏.png")" 64x36
    run 0 solve yard.json -o "$(windows_path "$folder/é 鶏.json")"
    holds "$folder/é 鶏.json" '"inputs"'
}

test_a_path_may_be_longer_than_260_bytes() {
    local long
    long=$(printf '鶏%.0s' {1..60})
    mkdir -p "$long/$long"
    run 0 import "$UNPACKED/tiled/starter.tmj" -o "$long\\$long\\a.json"
    run 0 check "$long\\$long\\a.json"
}

test_a_level_is_not_recorded_over() {
    run 1 solve yard.json -o pit.json
    holds err "is not a replay"
    cmp pit.json "$samples/pit.json"
}

test_a_search_that_fails_leaves_no_empty_replay() {
    run 1 solve yard.json --states 1 -o run.json
    [[ ! -e run.json && -s run.reached.png ]] || fail "it left: $(ls)"
}

test_output_may_be_thrown_away() {
    run 0 import "$UNPACKED/tiled/starter.tmj" -o NUL
    same "$(find . -iname 'nul*')" ""
}

start_wine
run_tests
