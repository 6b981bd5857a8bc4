#!/usr/bin/env bash
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/harness.sh"

ever() {
    same "$(jq -s "any($1)" out)" true
}

test_a_level_with_every_device_and_foe_passes_a_strict_check() {
    run 0 check --strict mill.json
}

test_devices_and_foes_are_listed_where_the_level_puts_them() {
    run 0 sim mill.json --ticks 0
    reports '.devices | map([.entity, .type])' \
        '[[1,"plate"],[2,"door"],[3,"platform"],[4,"perch"],[5,"bell"],[7,"splitter"],[8,"spring"],[9,"fan"]]'
    reports '.devices[1:3] | map([.x, .y])' '[[16.5,8],[1,2]]'
    reports '.foes | map([.id, .type, .mood, .carried])' \
        '[[52,"fox","patrolling",null],[53,"hawk","patrolling",null]]'
    reports '.foes[0] | [.x, .y]' '[37.5,8]'
}

test_each_form_is_reported_by_its_name() {
    jq '.entities[0].followers = 51' mill.json >a.json
    run 0 sim a.json --replay mill.replay.json --every 1
    same "$(jq -r '.leaders[0].form' out | grep -v line | uniq | paste -sd ' ')" "bridge ball kite giant"
}

test_a_hen_dropped_on_a_plate_is_counted_and_opens_its_door() {
    run 0 sim mill.json --replay mill.replay.json --ticks 30
    reports '[.on_plates, .devices[0].active, .devices[1].active]' '[1,true,true]'
}

test_a_fox_in_reach_is_the_target_and_the_hen_that_he_takes_is_marked() {
    jq '.entities += [{type: "fox", x: 8, y: 2}] | .entities[0].followers = 2' yard.json >a.json
    run 0 sim a.json --every 1 --members
    ever '.target == .foes[0].id'
    ever '.foes[0].carried == 2 and .foes[0].mood == "carrying" and .members[2].carried'
    same "$(jq -s 'all((.foes[0].carried != null) == any(.members[]; .carried))' out)" true
}

test_a_follower_behind_a_shut_door_is_marked_as_waiting() {
    jq '.entities = [{type: "leader", x: 1, y: 2, followers: 9}, {type: "coop", x: 0, y: 2},
        {type: "plate", x: 6, y: 2, target: 1}, {type: "door", x: 11, y: 2, id: 1}]' yard.json >a.json
    echo '{"inputs": [[110, "right"], [90, ""]]}' >run.json
    run 0 sim a.json --replay run.json --every 1 --members
    ever '.members[9].waiting and (.devices[1].active | not)'
}

run_tests
