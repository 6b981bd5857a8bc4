#!/usr/bin/env bash
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/harness.sh"

test_a_brawl_reports_its_teams_and_players_and_no_mvp_before_the_end() {
    run 0 sim arena.json --ticks 0
    same "$(<err)" ""
    reports '[.status, .teams, .players, has("mvp")]' '["playing",[8,8],[{"team":0,"hen":0}],false]'
}

test_every_member_has_her_standing() {
    run 0 sim arena.json --members --every 1
    same "$(jq -s length out)" "$(jq -s '.[-1].tick' out)"
    jq -se 'all(.[]; .teams as $teams | .members
        | all(.[]; .score == .corn + .best_streak + .captures and .hits < 3
                   and (.loyalty | type) == "number"
                   and (.favourite == null) == (.behaviour == "leader"))
          and (. as $hens | all(0, 1; . as $team | [$hens[] | select(.team == $team)]
               | length == $teams[$team]
                 and ([.[].rank | values] | sort | . == [range(1; length + 1)]))))' out >verdict ||
        fail "a member's fields do not agree"
}

test_it_runs_600_ticks_unless_told_and_stops_at_the_bell() {
    jq '.tiles |= map(.[:20] + "#" + .[21:]) | .tiles = ["#" * 40] + .tiles | .entities[].y += 1' \
        arena.json >apart.json
    run 0 sim apart.json
    reports '[.tick, .status]' '[600,"playing"]'
    run 0 sim apart.json --ticks 5000 --members
    reports '[.tick, .status != "playing", [.mvp[].team]]' '[900,true,[0,1]]'
    reports '[.mvp[] | .votes > 0]' '[true,true]'
    reports '[.members[.mvp[].id].team]' '[0,1]'
}

test_a_replay_sets_the_round_up_and_steers_four_hens() {
    run 0 sim arena.json --replay arena.replay.json
    same "$(<err)" ""
    reports '[.tick, .teams, [.players[].team]]' '[40,[6,6],[0,1,0,1]]'
    jq -r .hash out >hashes
    for player in 0 1 2; do
        jq ".players[$player] = [[40, \"\"]]" arena.replay.json >idle.json
        run 0 sim arena.json --replay idle.json
        jq -r .hash out >>hashes
    done
    same "$(sort -u hashes | wc -l)" 4
}

test_a_recording_of_four_plays_back_to_its_hashes() {
    jq '.inputs += [[600, "right peck"]]' arena.replay.json >long.json
    local rules
    run 0 solve yard.json -o won.json
    rules=$(jq .rules_version won.json)
    run 0 sim arena.json --replay long.json --every 300
    jq --slurpfile reports out ".rules_version = $rules | .hashes = [\$reports[] | [.tick, .hash]]" \
        long.json >recorded.json
    run 0 sim arena.json --replay recorded.json --threads 2
    same "$(<err)" ""
    jq '.players[2] = [[200, "left"]]' recorded.json >changed.json
    run 0 sim arena.json --replay changed.json
    holds err "the state's hash differs"
}

test_one_two_and_eight_threads_give_one_hash_for_two_thousand_hens() {
    jq '.tiles |= map(. * 10) | .entities = [range(20) | {type: "team", team: (. % 2), count: 100, x: (10 + 20 * .), y: 5}]' \
        arena.json >crowd.json
    for threads in 1 2 8; do
        run 0 sim crowd.json --ticks 240 --every 60 --threads "$threads"
        mv out "$threads.out"
    done
    same "$(jq -s '.[-1].members_count' 1.out)" 2000
    cmp 1.out 2.out
    cmp 1.out 8.out
}

test_a_brawls_replay_is_refused_on_a_rescue() {
    run 1 sim yard.json --replay arena.replay.json
    same "$(<err)" "arena.replay.json: brawl: this is a replay of a brawl, and the level is a rescue"
}

test_solve_says_that_a_brawl_has_no_win_to_search_for() {
    run 1 solve arena.json -o won.json
    holds err "arena.json: a brawl has no way to win to search for"
    [[ ! -e won.json ]] || fail "it wrote a replay"
}

run_tests
