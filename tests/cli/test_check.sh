#!/usr/bin/env bash
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/harness.sh"

test_a_good_level_passes_strictly_without_a_message() {
    run 0 check --strict yard.json pit.json
    same "$(<out)" $'yard.json: ok\npit.json: ok'
    same "$(<err)" ""
}

test_a_mistake_of_syntax_has_its_line_and_column() {
    sed 's/"farm",/"farm"/' yard.json >a.json
    run 1 check a.json
    same "$(<err)" "a.json:4:18: expected a comma"
}

test_a_mistake_of_meaning_has_its_path() {
    sed 's/"hen"/"henn"/' yard.json >a.json
    run 1 check a.json
    same "$(<err)" 'a.json: entities[1].type: unknown "henn"; did you mean "hen"?'
}

test_a_warning_fails_only_a_strict_check() {
    jq '.goal.hens = 5' yard.json >a.json
    run 0 check a.json
    holds err "a.json: warning: goal.hens: the goal of 5 hens is out of reach"
    run 1 check --strict a.json
    same "$(<out)" "a.json: 1 warning"
}

test_a_bad_level_does_not_stop_the_next_from_being_checked() {
    jq '.nmae = 1 | .entities[0].y = 3 | .entities[1].x = 20' yard.json >a.json
    run 1 check missing.json a.json yard.json
    holds err "missing.json: cannot read: No such file or directory"
    same "$(<out)" $'missing.json: 1 error\na.json: 2 errors, 1 warning\nyard.json: ok'
}

test_a_path_is_shown_as_it_was_given() {
    mkdir "mes poules"
    cp yard.json "mes poules/été 100%s.json"
    run 0 check "mes poules/été 100%s.json"
    same "$(<out)" "mes poules/été 100%s.json: ok"
}

test_a_level_may_come_through_a_pipe() {
    run 0 check <(cat yard.json)
}

test_a_file_past_the_limit_is_refused_by_name() {
    truncate -s $((64 * 1024 * 1024 + 1)) a.json
    run 1 check a.json
    same "$(<err)" "a.json: cannot read: larger than the limit of 64 MiB"
}

test_the_largest_map_is_checked_and_one_cell_more_is_refused() {
    jq '("#" * 8192) as $row | .tiles[3:] = [range(1021) | $row]' yard.json >a.json
    run 0 check --strict a.json
    jq '.tiles[1023] += "."' a.json >b.json
    run 1 check b.json
    holds err "wider than the limit of 8,192"
}

run_tests
