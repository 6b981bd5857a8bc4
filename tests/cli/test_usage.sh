#!/usr/bin/env bash
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/harness.sh"

refused() {
    local message=$1
    shift
    run 2 "$@"
    holds err "$message"
    holds err "--help"
    same "$(<out)" ""
}

test_help_lists_every_command() {
    run 0 --help
    for command in "[play]" check sim shot bench; do
        holds out "pecking-order $command"
    done
    same "$(<err)" ""
}

test_help_works_after_any_command_and_beside_any_mistake() {
    for command in play check sim shot bench; do
        run 0 "$command" --nonsense missing.json --help
        holds out "pecking-order $command:"
    done
    run 0 sim -h
    holds out "--every N"
}

test_the_version_is_one_line() {
    run 0 --version
    [[ $(<out) =~ ^pecking-order\ [0-9]+\.[0-9]+\.[0-9]+$ ]] || fail "$(<out)"
}

test_a_misspelt_command_or_option_gets_the_nearest_one() {
    refused 'unknown command "chekc"; did you mean "check"?' chekc yard.json
    refused 'unknown option "--tick"; did you mean "--ticks"?' sim yard.json --tick 5
    refused 'unknown option "--strict"' sim yard.json --strict
    refused 'unknown option "--fast"' --fast
}

test_each_command_takes_its_number_of_levels() {
    refused "check needs a LEVEL" check --strict
    refused "edit needs a LEVEL" edit
    refused "sim needs a LEVEL" sim
    refused 'sim takes one LEVEL, but was also given "pit.json"' sim yard.json pit.json
    refused 'play takes one LEVEL' yard.json pit.json
    refused "bench takes no LEVEL" bench yard.json
    refused "--replay and --record need a LEVEL" --record run.json
}

test_a_forgotten_value_does_not_swallow_the_next_option() {
    refused "--ticks needs a value" sim yard.json --ticks
    refused "--record needs a value" yard.json --record --narrate
    refused "--members takes no value" sim yard.json --members=3
    refused "shot needs -o F.png" shot yard.json
}

test_a_number_is_plain_digits_within_its_limits() {
    for ticks in -1 1.5 1e3 10x " 5" 5184001 99999999999999999999999; do
        refused "--ticks takes a whole number within the limits of 0 to 5,184,000" \
            sim yard.json --ticks "$ticks"
    done
    refused "0 to 4,294,967,295" sim yard.json --seed 4294967296
    refused "--every takes" sim yard.json --every 0
    refused "--threads takes" sim yard.json --threads 0
    refused "1 to 1,000,000" bench --members 1000001
}

test_a_size_is_two_numbers_within_their_limits() {
    for size in 640 640x x480 0x0 640x480x2 640,480 99999x480; do
        refused "--size takes a size such as 1280x720" shot yard.json --size "$size" -o a.png
    done
}

test_options_go_anywhere_and_may_use_an_equals_sign() {
    run 0 sim --ticks=5 yard.json --seed 4294967295
    reports .tick 5
}

test_a_level_may_be_named_like_an_option_after_two_dashes() {
    cp yard.json ./--help
    run 0 check -- --help
    same "$(<out)" "--help: ok"
}

test_output_that_cannot_be_written_is_an_error() {
    ln -s /dev/full out
    for words in --help "check yard.json" "sim yard.json" "sim yard.json --every 1"; do
        read -ra arguments <<<"$words"
        run 1 "${arguments[@]}"
        holds err "cannot write to standard output: No space left on device"
    done
}

run_tests
