#!/usr/bin/env bash
# The shipped schema is the program's own, and a real validator agrees with the loader.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/harness.sh"

root=$(realpath "$(dirname "$0")/../..")
schema=$root/schema/level.schema.json

# Prints the name of each file that the schema accepts.
accepted() {
    local file options=()
    for file in "$@"; do
        options+=(--instance "$file")
    done
    jsonschema --output pretty "${options[@]}" "$schema" 2>complaints |
        sed -n 's/^===\[SUCCESS\]===(\(.*\))===$/\1/p'
}

# Writes NAME-1.json, NAME-2.json and so on: a small level, changed by each jq filter that it reads.
variants() {
    local level number=0
    jq -nc 'def brawl: .mode = "brawl" | .entities = [{type: "team", x: 0, y: 1, team: (0, 1)}];
            def put(entity): if entity.type == "team" then brawl else . end
                             | .entities += [{x: 2, y: 1} + entity];
            {tiles: ["", "", "#" * 70],
             entities: [{type: "leader", x: 0, y: 1}, {type: "coop", x: 4, y: 1}]}
            | '"$(sed 's/.*/(&)/' | paste -sd ,)" >variants
    while read -r level; do
        number=$((number + 1))
        echo "$level" >"$1-$number.json"
    done <variants
}

test_the_shipped_schema_is_what_the_program_prints() {
    run 0 schema
    cmp -s out "$schema" || fail "out of date; run: pecking-order schema >schema/level.schema.json"
}

test_every_shipped_level_is_valid() {
    local levels
    mapfile -t levels < <(jq -r --arg folder "$root/levels/" '$folder + .worlds[].levels[]' \
        "$root/levels/campaign.json")
    levels+=("$samples/arena.json")
    ((${#levels[@]} > 0)) || fail "no levels"
    same "$(accepted "${levels[@]}")" "$(printf '%s\n' "${levels[@]}")"
}

test_schema_and_loader_draw_each_limit_of_an_entity_at_the_same_number() {
    # A level for each bound in the schema, and another just beyond it.
    jq -c '.properties.entities.items.allOf[] | .if.properties.type.const as $type
           | .then.properties | to_entries[] | select(.value | objects | .maximum)
           | .key as $key | .value | [.minimum, .minimum - 1], [.maximum, .maximum + 1]
           | map({type: $type, x: 2, y: 1, ($key): .})' "$schema" >bounds
    (($(wc -l <bounds) >= 16)) || fail "too few bounds: $(<bounds)"
    # The most hens in one entity, with the others, are past the limit on all hens.
    jq -r '.[0] | select((.followers // .count // 0) < 20000) | "put(\(.))"' bounds |
        variants inside
    jq -r '.[1] | "put(\(.))"' bounds | variants outside
    same "$(accepted inside-*.json outside-*.json)" "$(ls inside-*.json)"
    run 0 check inside-*.json
    run 1 check outside-*.json
    same "$(grep -c ' error' out)" "$(wc -l <bounds)"
}

test_what_the_loader_refuses_or_does_not_know_is_invalid() {
    variants bad <<'END'
del(.tiles)
.format = 2
.tiles[0] = "..X"
.tiles = []
.entities |= .[1:]
.weather = "snow"
.forms = ["towr"]
.goal = 3
.goal.hens = 0
.leash = -1
.nmae = "Yard"
put({type: "henn"})
put({type: "hen", x: 1.5})
put({type: "hen", cuont: 2})
put({type: "coop", count: 2})
put({type: "sign", text: 7})
put({type: "plate", latch: "true"})
put({type: "door", id: ["a"]})
put({type: "platform", to: [1]})
del(.entities[1].y)
.mode = "brawl"
brawl | del(.mode)
brawl | del(.entities[0])
brawl | del(.entities[1].team)
brawl | put({type: "hen"})
brawl | .seconds = 0
brawl | .difficulty = "brutal"
END
    same "$(accepted bad-*.json)" ""
    same "$(grep -o '(bad-[0-9]*.json)' complaints | sort -u | wc -l)" 27
    run 1 check --strict bad-*.json
    same "$(grep -c ': ok$' out || true)" 0
}

test_the_designers_own_keys_are_valid_anywhere() {
    variants own <<'END'
.["$schema"] = "level.schema.json" | ._notes = [1] | .goal._why = 1 | .entities[0]._name = "Ada"
END
    same "$(accepted own-1.json)" own-1.json
    run 0 check --strict own-1.json
}

run_tests
