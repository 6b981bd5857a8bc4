#!/usr/bin/env bash
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/../cli/harness.sh"

moved() {
    run 0 "$@"
    tail -n 1 out | jq .moved_px
}

test_both_peers_carry_the_chain_about_as_far() {
    local loop chipmunk
    loop=$(moved loop 100)
    chipmunk=$(moved chipmunk 100)
    same "$(jq -n "$loop > 900 and ($chipmunk / $loop - 1 | fabs) < 0.1")" true
}

test_a_bad_peer_or_count_gets_the_usage() {
    for words in "" loop "rope 5" "loop 0" "loop 5x" "loop 1000001"; do
        read -ra arguments <<<"$words"
        run 2 "${arguments[@]}"
        holds err "Usage: peers"
    done
}

run_tests
