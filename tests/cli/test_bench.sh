#!/usr/bin/env bash
# The benchmark's report and its options. No test here judges a speed.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/harness.sh"
filters=$(realpath "$(dirname "$0")/../../scripts/performance")

refused() {
    local message=$1
    shift
    run 2 bench "$@"
    holds err "$message"
    same "$(<out)" ""
}

test_the_report_has_each_figure_in_its_order() {
    run 0 bench --members 300 --json
    reports '[.scene, .members, .ticks, .threads, .clock, .frame_ms]' '["line",300,1200,1,"wall",null]'
    reports '0 < .tick_ms and .tick_ms <= .tick_p99_ms and .tick_p99_ms <= .tick_max_ms' true
    reports '0 < .tick_mean_ms and .tick_mean_ms <= .tick_max_ms and .load_ms > 0 and .peak_mb > 1' true
    run 0 bench --members 1 --cpu
    for words in "1 hen in one line, 1200 ticks, 1 thread, in processor time" median mean slowest MB; do
        holds out "$words"
    done
}

test_the_help_names_every_scene_and_each_runs_alike_on_any_threads() {
    run 2 bench --scene zzz
    local scenes scene hash
    scenes=$(sed -n 's/.*expected //; T; s/,//g; s/ or / /p' err)
    same "$scenes" "line flocks wake forms brawl heap merge loss stray"
    for scene in $scenes; do
        run 0 bench --help
        holds out "$scene"
        run 0 bench --scene "$scene" --members 300 --json
        hash=$(jq .hash out)
        run 0 bench --scene "$scene" --members 300 --threads 2 --json
        reports '[.scene, .threads, .hash]' "[\"$scene\",2,$hash]"
    done
}

test_a_level_is_played_as_sim_plays_it() {
    echo '{"inputs": [[20, "right"], [5, "jump"]]}' >run.json
    run 0 sim yard.json --replay run.json
    local hash
    hash=$(jq .hash out)
    run 0 bench --level yard.json --replay run.json --json
    reports '[.scene, .ticks, .hash]' "[\"level\",25,$hash]"
}

test_a_level_is_drawn_on_every_tick_or_on_every_nth_and_the_last() {
    echo '{"inputs": [[5, "right"]]}' >run.json
    run 0 bench --level yard.json --replay run.json --draw --detail low --json
    reports '[.frames, .detail, .frame_ms > 0, .first_frame_ms > 0]' '[5,"low",true,true]'
    run 0 bench --level yard.json --replay run.json --draw --every 3 --json
    reports '[.frames, .detail]' '[2,"high"]'
}

test_a_scene_refuses_a_crowd_that_it_cannot_use() {
    refused '"forms" takes from 51 to 1000000' --scene forms --members 50
    refused '"merge" takes from 2 to' --scene merge --members 1
    refused '"brawl" takes from 20 to 20000' --scene brawl --members 20001
}

test_options_that_would_be_ignored_are_refused() {
    refused "neither --scene nor --members" --level yard.json --members 5
    refused "neither --scene nor --members" --level yard.json --scene line
    refused "--replay needs --level" --replay run.json
    refused "need --draw" --detail low
    refused "need --draw" --every 2
    refused 'did you mean "flocks"?' --scene flock
    refused "low or high" --draw --detail medium
}

test_a_file_that_gives_nothing_to_time_is_named() {
    run 1 bench --level missing.json
    holds err missing.json
    echo '{"inputs": []}' >empty.json
    run 1 bench --level yard.json --replay empty.json
    holds err "empty.json: the replay is empty"
}

test_the_table_sets_a_run_beside_its_peers_and_the_smaller_crowd() {
    jq -n '{part: "tick", name: "line", scene: "line", tick_p99_ms: 1, tick_max_ms: 1234.5, peak_mb: 9.6}
        | . + {members: 1000, tick_ms: 0.05, tick_mean_ms: 0.05},
          . + {members: 10000, tick_ms: 0.6, tick_mean_ms: 0.8},
          {part: "peer", peer: "loop", members: 10000, tick_mean_ms: 0.4},
          {part: "peer", peer: "chipmunk", members: 10000, tick_mean_ms: 100}' |
        jq -rs -L "$filters" -f "$filters/table.jq" >out
    holds out "| line | 1,000 | 0.050 | 0.050 | 1.0 | 1,235 | 10 |  |  |  |"
    holds out "| line | 10,000 | 0.60 | 0.80 | 1.0 | 1,235 | 10 | ×12.0 | 0.40 (×0.50) | 100 (×125) |"
}

run_tests
