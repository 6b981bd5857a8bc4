#!/usr/bin/env bash
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/harness.sh"
unset DISPLAY WAYLAND_DISPLAY

# A PNG's width and height are the two big-endian words at byte 16.
size_of() {
    od -An -j16 -N8 -tu4 --endian=big "$1" | awk '{ print $1 "x" $2 }'
}

differ() {
    if cmp -s "$1" "$2"; then
        fail "$1 and $2 are the same picture"
    fi
}

test_it_draws_the_start_at_1280x720_with_no_display() {
    run 0 shot yard.json -o usual.png
    same "$(size_of usual.png) $(<out) $(<err)" "1280x720  "
}

test_the_same_moment_gives_the_same_file_and_another_moment_another() {
    run 0 shot yard.json --replay yard.replay.json --ticks 60 --size 321x181 -o first.png
    run 0 shot yard.json --replay yard.replay.json --ticks 60 --size 321x181 -o again.png
    run 0 shot yard.json --replay yard.replay.json --ticks 61 --size 321x181 -o later.png
    same "$(size_of first.png)" 321x181
    cmp first.png again.png
    differ first.png later.png
}

test_the_moment_is_the_end_of_the_replay_or_else_the_start() {
    echo '{"inputs": [[20, "right"]]}' >run.json
    run 0 shot yard.json --replay run.json --size 160x90 -o end.png
    run 0 shot yard.json --replay run.json --ticks 20 --size 160x90 -o 20.png
    run 0 shot yard.json --size 160x90 -o start.png
    run 0 shot yard.json --ticks 0 --size 160x90 -o 0.png
    cmp end.png 20.png
    cmp start.png 0.png
}

test_a_whole_level_takes_its_own_shape_and_shows_its_far_end() {
    jq -n '{tiles: ["." * 100, "#" * 100],
            entities: [{type: "leader", x: 1, y: 0}, {type: "coop", x: 50, y: 0}]}' >long.json
    jq '.tiles[0] = "." * 99 + "o"' long.json >corn.json
    run 0 shot long.json --whole -o long.png
    run 0 shot corn.json --whole -o corn.png
    same "$(size_of long.png)" 3200x256
    differ long.png corn.png
}

test_a_picture_that_cannot_be_saved_is_named() {
    run 1 shot yard.json --size 160x90 -o no/folder/a.png
    holds err "no/folder/a.png: cannot save the picture"
}

test_a_bad_level_leaves_the_old_picture_alone() {
    echo old >a.png
    run 1 shot missing.json -o a.png
    holds err missing.json
    same "$(<a.png)" old
}

test_a_picture_never_replaces_a_level() {
    cp yard.json mine.json
    run 2 shot mine.json -o mine.json
    holds err "use .png"
    cmp yard.json mine.json
}

test_a_picture_never_replaces_a_map() {
    echo '{"orientation": "orthogonal"}' >mine.tmj
    run 2 shot yard.json -o mine.tmj
    holds err "use .png"
    holds mine.tmj orthogonal
}

run_tests
