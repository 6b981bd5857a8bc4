#!/usr/bin/env bash
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/harness.sh"
kit=$(realpath "$(dirname "$0")/../../tiled")

tiled_export() {
    QT_QPA_PLATFORM=offscreen HOME=$PWD XDG_RUNTIME_DIR=$PWD tiled "$@" 2>tiled.log ||
        fail "tiled $*: $(<tiled.log)"
}

imports_as_the_starter() {
    run 0 import "$kit/starter.tmj" -o starter.json
    run 0 import "$1" -o other.json
    same "$(<err)" ""
    same "$(<other.json)" "$(<starter.json)"
}

test_the_starter_map_imports_with_no_warning() {
    run 0 import "$kit/starter.tmj" -o a.json
    same "$(<err)" ""
    holds out 'starter.tmj: layers "Collision" (named like collision)'
    holds out 'a.json: 48 by 14 cells, 10 entities'
    holds a.json '    { "type": "door", "x": 33, "y": 10, "id": "gate", "height": 4 },'
    holds a.json '  "goal": { "hens": 5 },'
    run 0 check --strict a.json
}

test_the_starter_map_can_be_won() {
    run 0 solve "$kit/starter.tmj" -o won.json
    run 0 sim "$kit/starter.tmj" --replay won.json
    reports .status '"won"'
}

test_the_starter_map_is_the_same_once_tiled_has_saved_it() {
    cp "$kit"/* .
    tiled_export --export-map json starter.tmj saved.tmj
    imports_as_the_starter saved.tmj
    tiled_export --export-map --embed-tilesets json starter.tmj whole.json
    imports_as_the_starter whole.json
}

test_the_starter_map_is_the_same_as_tiled_packs_it() {
    cp "$kit"/* .
    tiled_export --export-map tmx starter.tmj plain.tmx
    for method in '' zlib gzip zstd; do
        # Tiled saves every layer in the packing of the last one that it read.
        local data="<data encoding='base64' compression='$method'/>"
        sed "s|</map>|<layer width='48' height='14'>$data</layer>&|" plain.tmx >wanted.tmx
        tiled_export --export-map json wanted.tmx packed.tmj
        same "$(jq -c '.layers[0] | [.compression, (.data | type)]' packed.tmj)" "[\"$method\",\"string\"]"
        imports_as_the_starter packed.tmj
    done
}

test_the_tileset_is_the_same_as_json() {
    cp "$kit"/* .
    tiled_export --export-tileset json pecking-order.tsx pecking-order.tsj
    sed 's/order.tsx/order.tsj/' starter.tmj >map.tmj
    imports_as_the_starter map.tmj
}

test_the_tileset_is_what_the_games_tables_give() {
    "$(dirname "$program")/make-tileset" "$kit/../assets"
    cmp pecking-order.tsx "$kit/pecking-order.tsx" || fail "run scripts/make-tileset"
}

test_other_commands_take_a_map_as_import_converts_it() {
    run 0 import "$kit/starter.tmj" -o a.json
    run 0 sim a.json --members
    mv out expected
    run 0 sim "$kit/starter.tmj" --members
    same "$(<out)" "$(<expected)"
    holds err 'layers "Collision"'
    run 0 check --strict "$kit/starter.tmj"
    holds out 'starter.tmj: ok'
    run 0 shot "$kit/starter.tmj" --size 64x36 -o a.png
}

test_layers_and_aliases_may_be_repeated() {
    run 0 import "$kit/starter.tmj" --layer collision --as spikes=air --as=water=stone -o a.json
    same "$(jq -r '.tiles[12]' a.json)" '#################..########@@#######......######'
}

test_a_wrong_command_line_is_bad_usage() {
    run 2 import -o a.json
    holds err 'import needs a MAP'
    run 2 import "$kit/starter.tmj"
    holds err 'import needs -o LEVEL'
    run 2 import "$kit/starter.tmj" --as ladder -o a.json
    holds err '--as takes NAME=KIND'
}

test_a_refused_map_leaves_the_old_level_as_it_was() {
    run 1 import "$kit/starter.tmj" --layer Sky -o yard.json
    holds err 'no tile layer is named "Sky"; the map has "Collision"'
    cmp yard.json "$samples/yard.json"
}

test_a_map_is_never_written_over() {
    cp "$kit"/* .
    run 1 import starter.tmj -o ./starter.tmj
    run 1 import starter.tmj -o pecking-order.tsx
    holds err 'give -o another name'
    cmp starter.tmj "$kit/starter.tmj"
}

run_tests
