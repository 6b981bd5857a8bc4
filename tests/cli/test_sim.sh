#!/usr/bin/env bash
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/harness.sh"

replay_of() {
    echo "{\"inputs\": [$1]}" >run.json
}

hash_after() {
    run 0 sim "$@"
    jq -r .hash out
}

test_the_report_is_one_line_with_every_field() {
    run 0 sim yard.json
    same "$(wc -l <out) $(<err)" "1 "
    reports 'del(.hash, .player, .leaders)' \
        '{"tick":600,"status":"playing","members_count":1,"inactive":3,"freed":0,"owlets":0,"corn":0,"target":null,"on_plates":0}'
    reports '.hash | test("^[0-9a-f]{16}$")' true
    reports '.player | [.x, .y > 0 and .y < 3]' '[1.5,true]'
    holds out '"leaders":[{"id":0,"x":1.5,"y":3.0,"followers":0,"form":"line","hijacked":false,"focus":true}]'
}

test_it_stops_when_the_level_is_won() {
    run 0 sim yard.json --replay yard.replay.json --ticks 5000
    reports '[.status, .tick < 490, .members_count, .inactive, .owlets, .corn]' '["won",true,4,0,1,1]'
}

test_it_stops_when_the_level_is_lost_and_that_is_no_failure() {
    replay_of '[500, "right"]'
    run 0 sim pit.json --replay run.json --every 1
    same "$(grep -c '"lost"' out)" 1
    reports 'select(.status == "lost") | [.tick < 500, .freed, .leaders]' '[true,1,[]]'
}

test_a_lost_level_runs_on_to_a_retry() {
    replay_of '[200, "right"], [1, "retry"], [20, ""]'
    run 0 sim pit.json --replay run.json --every 200
    reports '[.tick, .status]' '[200,"lost"] [221,"playing"]'
}

test_a_retry_already_spent_keeps_nothing_running() {
    replay_of '[1, "retry"], [500, "right"]'
    run 0 sim pit.json --replay run.json
    reports '[.status, .tick < 500]' '["lost",true]'
}

test_it_runs_for_the_replays_length_unless_told_otherwise() {
    replay_of '[12, "right"], [5, ""]'
    run 0 sim yard.json --replay run.json
    reports .tick 17
    run 0 sim yard.json --replay run.json --ticks 0
    reports .tick 0
}

test_nothing_is_held_once_the_replay_ends() {
    replay_of '[12, "right"], [88, ""]'
    spelt_out=$(hash_after yard.json --replay run.json)
    replay_of '[12, "right"]'
    same "$(hash_after yard.json --replay run.json --ticks 100)" "$spelt_out"
}

test_every_prints_each_nth_tick_and_the_last_once() {
    run 0 sim yard.json --ticks 25 --every 10
    reports .tick "10 20 25"
    run 0 sim yard.json --ticks 20 --every 10
    reports .tick "10 20"
}

test_members_lists_each_hen_and_her_place_in_line() {
    run 0 sim yard.json --ticks 0 --members
    reports '.members[1], .owlet_tail' '{"id":1,"behaviour":"inactive","x":4.5,"y":3} []'
    run 0 sim yard.json --replay yard.replay.json --members
    reports '.members[] | [.id, .behaviour, .leader, .index]' \
        '[0,"leader",null,null] [1,"follower",0,0] [2,"follower",0,1] [3,"follower",0,2]'
    reports '.owlet_tail | map(keys)' '[["x","y"]]'
}

test_a_freed_hen_is_not_a_member() {
    jq '.entities[0].followers = 2' pit.json >a.json
    replay_of '[60, "right"], [100, ""]'
    run 0 sim a.json --replay run.json --members
    reports '[.freed, (.members[] | [.id, .behaviour])]' '[1,[1,"follower"],[2,"leader"]]'
}

test_leaders_are_listed_by_id_after_a_promotion() {
    jq '.entities[0].followers = 1 | .tiles[1] = "###.......####################"
        | .entities += [{type: "leader", x: 14, y: 0}, {type: "leader", x: 18, y: 0}]' pit.json >a.json
    replay_of '[60, "right"], [100, ""]'
    run 0 sim a.json --replay run.json
    reports '.leaders | map(.id)' '[1,2,3]'
}

test_a_hundred_thousand_members_are_all_listed() {
    jq '.entities[0].followers = 99996' yard.json >a.json
    run 0 sim a.json --ticks 2 --members
    reports '.members | [length, .[99996].index]' '[100000,99995]'
}

test_the_seed_is_the_options_or_else_the_replays() {
    jq '.seed = 8' yard.replay.json >eight.json
    seven=$(hash_after yard.json --replay yard.replay.json)
    same "$(hash_after yard.json --replay eight.json --seed 7)" "$seven"
    [[ $(hash_after yard.json --replay eight.json) != "$seven" ]] || fail "the seed is ignored"
}

test_any_number_of_threads_gives_the_same_result() {
    one=$(hash_after yard.json --replay yard.replay.json)
    same "$(hash_after yard.json --replay yard.replay.json --threads 16)" "$one"
}

test_files_as_people_save_them_give_the_same_result() {
    for file in yard.json yard.replay.json; do
        { printf '\xef\xbb\xbf' && tr '[:lower:]' '[:upper:]' <"$file" | sed 's/$/\r/'; } >"Été $file"
    done
    clean=$(hash_after yard.json --replay yard.replay.json)
    same "$(hash_after "Été yard.json" --replay "Été yard.replay.json")" "$clean"
    same "$(<err)" ""
}

test_a_differing_hash_warns_with_its_tick_and_the_run_goes_on() {
    true_hash=$(hash_after yard.json --ticks 300)
    rules=$(sed -n 's/.*RULES_VERSION = \([0-9]*\).*/\1/p' "$samples/../../../include/pecking/sim/world.h")
    echo "{\"rules_version\": $rules, \"inputs\": [[700, \"\"]],
           \"hashes\": [[300, \"$true_hash\"], [600, \"$true_hash\"]]}" >run.json
    run 0 sim yard.json --replay run.json
    same "$(<err)" "run.json: warning: at tick 600 the state's hash differs from the recording's"
    reports .tick 700
}

test_a_warning_goes_to_standard_error_and_the_level_runs() {
    jq 'del(.entities[-1])' yard.json >a.json
    run 0 sim a.json
    holds err "a.json: warning: entities: there is no coop"
    reports .tick 600
}

test_a_bad_level_and_a_bad_replay_are_both_explained() {
    head -c 100 yard.json >a.json
    replay_of '[1, "kyte"]'
    run 1 sim a.json --replay run.json
    holds err "cut short"
    holds err 'run.json: inputs[0][1]: unknown "kyte"; did you mean "kite"?'
    same "$(<out)" ""
}

test_a_recording_from_the_first_rules_plays_with_no_warning() {
    run 0 sim yard.json --replay yard.rules-1.json
    same "$(<err)" ""
    reports '[.status, .tick]' '["won",100]'
}

run_tests
