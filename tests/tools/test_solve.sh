#!/usr/bin/env bash
# Every search here is bounded by states, so none depends on the machine's speed.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/../cli/harness.sh"
samples=$(realpath "$(dirname "$0")/puzzles")
routes=$(realpath "$(dirname "$0")/samples")
levels=$(realpath "$(dirname "$0")/../../levels")

# Solves a level with these options, then plays the replay, which must win with no warning.
wins() {
    run 0 solve "$@" --seconds 3600 --states 3000 -o run.json
    same "$(<err)" ""
    cp out said
    run 0 sim "$1" --replay run.json --every 5
    same "$(<err)" ""
    finally .status '"won"'
}

finds_none() {
    run 1 solve "$@" --seconds 3600 -o run.json
    holds err "There may still be a way"
    [[ ! -e run.json ]] || fail "a replay was written"
}

finally() {
    same "$(tail -n 1 out | jq -c "$1")" "$2"
}

ever() {
    same "$(jq -s "any($1)" out)" true
}

is_picture() {
    same "$(head -c 4 "$1" | tail -c 3)" PNG
}

test_each_form_is_chosen_for_its_puzzle() {
    for form in tower bridge ball kite giant; do
        wins "$form.json"
        ever ".leaders[0].form == \"$form\""
        grep -q "forms used:.* $form" said || fail "$(<said)"
    done
}

# Only a glance: scripts/solve-trials looks much longer.
test_a_puzzle_is_not_won_without_its_form_in_states_enough_to_win_with_it() {
    run 0 solve tower.json --states 60 --seconds 3600 -o with.json
    finds_none tower.json --without tower --states 60
}

test_a_chasm_that_is_too_narrow_is_skipped_by_a_leap_from_a_bridge() {
    jq '.tiles[26:] |= map(.[:44] + "#" * 22)' kite.json >a.json
    wins a.json --without kite
    holds said bridge
}

test_hens_are_gathered_and_dropped_on_a_plate() {
    wins plate.json
    finally '[.members_count, .on_plates]' '[5,3]'
}

test_platforms_are_driven_from_a_perch_on_the_bank_and_from_one_aboard() {
    wins perch.json
    ever '.leaders[0].hijacked and .leaders[0].x < 9'
    ever '.leaders[0].hijacked and .leaders[0].x > 40'
}

test_a_farm_level_is_won_with_no_waypoints() {
    wins "$levels/farm/first-light.json"
}

test_the_replay_is_the_same_on_any_number_of_threads() {
    wins plate.json --threads 1
    mv run.json alone.json
    wins plate.json --threads 5
    cmp alone.json run.json
}

test_forms_that_are_left_out_do_not_change_the_level_that_the_replay_is_for() {
    wins tower.json --without Ball,kite --without "giant, bridge"
    holds said "forms used: tower"
    echo 'hold giant 1' >a.route
    wins tower.json --without giant --route a.route
    same "$(grep -c giant run.json)" 0
}

test_a_route_is_followed_and_the_rest_is_found() {
    echo 'to 2 25' >a.route
    wins tower.json --route a.route
    ever '.leaders[0].x < 3'
    wins "$routes/doors.json" --route "$routes/doors.route"
}

test_a_leg_may_need_a_form_that_the_route_does_not_name() {
    echo 'to 33 25' >a.route
    run 0 solve bridge.json --route a.route --states 400 --seconds 3600 -o run.json
    holds out bridge
}

test_a_perfect_win_has_every_hen_and_owlet() {
    jq '.entities += [{type: "owlet", x: 2, y: 14}, {type: "hen", x: 1, y: 25}]' tower.json >a.json
    wins a.json --perfect
    finally '[.members_count, .owlets]' '[61,1]'
    rm run.json
    finds_none a.json --perfect --without tower,giant,ball,kite,bridge --states 60
    holds err "no perfect win was found"
    holds err "with 0 of its 1 owlets"
}

test_a_step_that_spoils_a_perfect_win_is_named() {
    echo 'hold right 150' >a.route
    run 1 solve giant.json --perfect --route a.route -o run.json
    same "$(<err)" "a.route:1: this step loses a hen, and --perfect needs them all"
}

test_a_failure_says_how_near_it_came_and_draws_it() {
    jq '.goal.hens = 6' plate.json >a.json
    finds_none a.json --states 200
    holds err "it came to the limit of --states"
    holds err "nearest: cell 37 7, 7 tiles from the coop, with 8 hens"
    holds err "most hens: 8 of the level's 8; the goal is 6"
    is_picture run.reached.png
    same "$(<out)$(grep -c $'\r' err)" 0
}

test_a_leg_that_fails_is_named_with_its_line() {
    printf 'to 3 25\nto 25 13\n' >a.route
    finds_none tower.json --route a.route --without tower --states 100 --picture leg.png
    holds err "a.route:2: found no way"
    holds err "from the waypoint"
    is_picture leg.png
}

test_a_level_with_no_coop_is_still_explored() {
    jq 'del(.entities[-1])' plate.json >a.json
    finds_none a.json --states 20
    holds err "the level has no coop"
}

test_mistakes_are_refused_before_any_search() {
    run 2 solve tower.json --without towr -o run.json
    holds err '"towr" is none; did you mean "tower"?'
    run 2 solve tower.json --picture tower.json -o run.json
    holds err "must end in .png"
    run 1 solve tower.json -o tower.json
    holds err "is not a replay"
    run 1 solve tower.json -o missing/run.json
    holds err "cannot be written"
    printf 'to 25 13\ndorp\n' >a.route
    run 1 solve tower.json --without tower --route a.route -o run.json
    same "$(<err)" 'a.route:2: did not expect "dorp" here; did you mean "drop"?'
    cmp tower.json "$samples/tower.json"
}

run_tests
