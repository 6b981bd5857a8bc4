#!/usr/bin/env bash
# The Windows game and the Linux one report the same of every replay, its final hash included.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/../cli/harness.sh"
source "$(dirname "$0")/wine.sh"
shopt -s globstar
brawl_replay=$(realpath "$(dirname "$0")/../levels/brawl.replay.json")

agree() {
    run 0 sim "$@"
    same "$(<err)" ""
    same "$(<out)" "$("$LINUX_GAME" sim "$@")"
    echo "    $(jq -r '"\(.hash) \(.status) at \(.tick)"' out) ${3##*/} ${*:4}"
}

test_every_shipped_replay_ends_as_on_linux() {
    for replay in "$UNPACKED"/levels/**/*.{replay,perfect}.json "$UNPACKED"/assets/**/*.replay.json; do
        agree "${replay%.*.json}.json" --replay "$replay"
    done
}

test_every_arena_ends_as_on_linux_with_one_thread_and_with_two() {
    for arena in "$UNPACKED"/levels/brawl/*.json; do
        agree "$arena" --replay "$brawl_replay"
        agree "$arena" --replay "$brawl_replay" --threads 2
    done
}

test_a_brawl_large_enough_to_share_among_threads_ends_as_on_linux() {
    jq '(.entities[] | select(.type == "team").count) = 166' "$UNPACKED/levels/brawl/mill-pond.json" \
        >large.json
    agree large.json --replay "$brawl_replay" --threads 2 --ticks 600
    reports '.teams | add' 996
}

start_wine
run_tests
