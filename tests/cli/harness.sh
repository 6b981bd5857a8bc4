# shellcheck shell=bash
# Sourced by each test script, whose argument is the executable. The script defines a function
# for each rule, named test_..., and ends with run_tests.

program=$(realpath "$1")
samples=$(realpath "$(dirname "${BASH_SOURCE[0]}")/samples")
# Each test runs in a folder of its own, and keeps out of the player's.
export XDG_DATA_HOME=./data

# Runs the program, keeping its output in the files out and err, and checks its exit status.
run() {
    local expected=$1 status=0
    shift
    "$program" "$@" >out 2>err || status=$?
    [[ $status == "$expected" ]] || fail "pecking-order $*: exit $status, not $expected: $(<err)"
}

fail() {
    echo "    $1"
    exit 1
}

same() {
    [[ $1 == "$2" ]] || fail "got '$1', expected '$2'"
}

holds() {
    grep -qF -- "$2" "$1" || fail "'$2' is not in: $(<"$1")"
}

# The last run's reports, put through a jq filter, give this: one result a line, joined by spaces.
reports() {
    same "$(jq -c "$1" out | paste -sd ' ')" "$2"
}

# Each test has a fresh folder that holds the samples.
run_tests() {
    local failures=0 test
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
    for test in $(compgen -A function test_); do
        echo "$test"
        cp -r "$samples" "$scratch/$test"
        (
            set -e
            cd "$scratch/$test"
            "$test"
        )
        failures=$((failures + ($? != 0)))
    done
    echo "$failures failed"
    ((failures == 0))
}
