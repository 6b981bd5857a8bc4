#!/usr/bin/env bash
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/../cli/harness.sh"
samples=$(realpath "$(dirname "$0")/samples")
find_route=$(realpath "$2")

# The sample's route gives a replay that wins with no warning and no hen lost.
wins() {
    "$find_route" "$1.json" "$1.route" run.json >steps 2>err || fail "$(<err)"
    run 0 sim "$1.json" --replay run.json --every 1
    same "$(<err)" ""
    finally '[.status, .freed]' '["won",0]'
}

finally() {
    same "$(tail -n 1 out | jq -c "$1")" "$2"
}

ever() {
    same "$(jq -s "any($1)" out)" true
}

refused() {
    printf '%s\n' "${@:3}" >a.route
    "$find_route" "$1.json" a.route run.json so-far.json >steps 2>err && fail "${*:3} was taken"
    same "$(<err)" "a.route:$(($# - 2)): $2"
    [[ ! -e run.json ]] || fail "a route that failed wrote the replay"
}

test_each_form_does_its_job() {
    for form in bridge ball kite giant; do
        wins "$form"
        ever ".leaders[0].form == \"$form\""
    done
}

test_hens_are_dropped_on_a_plate_in_the_rain() {
    wins doors
    finally '[.members_count, .on_plates]' '[4,2]'
}

test_it_waits_for_platforms_and_rides_them() {
    wins platforms
}

test_it_drives_from_a_perch() {
    wins perch
    ever '.leaders[0].hijacked and .devices[0].x == 26'
}

test_it_crosses_crumbling_floors_and_takes_a_spring() {
    wins springs
}

test_it_gathers_the_leaders_of_a_bell_and_a_splitter() {
    wins leaders
    ever '.leaders | length == 3'
    finally .members_count 9
}

test_it_routs_a_fox_and_a_hawk_and_gets_past_another_fox() {
    wins foes
    finally '[.foes[0, 1].mood, .inactive]' '["gone","gone",0]'
}

test_it_outruns_the_airship_and_fights_the_great_hawk_and_the_machine() {
    wins bosses
    finally '[.foes[].mood]' '["gone","gone","gone"]'
}

test_a_mistyped_step_is_named_with_its_line() {
    refused doors 'did not expect "dorp" here; did you mean "drop"?' '# a note' 'dorp 2'
    refused doors 'did not expect "bal" here; did you mean "ball"?' 'form bal'
    refused doors 'did not expect "to" here' 'wait 5 to 3 4'
    refused doors 'cell 3 5 is solid' 'to 3 5'
    refused doors 'expected buttons other than retry, then a number of ticks from 0 to 3600' \
        'hold right retry 5'
}

test_a_step_that_cannot_be_taken_says_why() {
    refused doors 'the ball needs 30 followers, and there are 5' 'form ball'
    refused doors 'could drop only 5 of 6 hens' 'drop 6'
    refused doors 'waited 30 seconds for a foe to come within reach' 'peck'
    refused foes 'the tower fell apart before it was whole' 'to 15 10' peck 'to 26 10' 'form tower'
    refused doors 'there is no great hawk or machine left to fight' fight
    refused bosses 'fought for 30 seconds and did no harm' fight
    refused perch 'nobody sits on a perch that drives a platform' 'drive 26 15'
    refused perch 'the platform goes no farther than cell 26 15' 'to 12 14' 'drive 28 15'
}

test_a_margin_refuses_a_step_of_three_until_the_route_lifts_it() {
    local step=$PWD/step
    jq -n '{tiles: ["......", "......", "...###", "...###", "...###", "######"],
            entities: [{type: "leader", x: 0, y: 4}, {type: "coop", x: 5, y: 1}]}' >"$step.json"
    echo 'win 5 1' >"$step.route"
    "$find_route" --fair "$step.json" "$step.route" run.json >steps 2>err && fail "it was taken"
    grep -q ':1: found no way with a margin' err || fail "$(<err)"
    refused doors 'did not expect "timeing" here; did you mean "timing"?' 'margin timeing'
    printf '%s\n' 'margin timing' 'margin none' 'win 5 1' >"$step.route"
    wins "$step"
}

test_a_route_that_fails_leaves_its_run_to_be_watched() {
    refused doors 'the route ends before the level is won' 'hold left jump 7'
    same "$(jq -c .inputs so-far.json)" '[[7,"left jump"]]'
}

run_tests
