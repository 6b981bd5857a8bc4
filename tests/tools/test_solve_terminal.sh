#!/usr/bin/env bash
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/../cli/harness.sh"
samples=$(realpath "$(dirname "$0")/puzzles")

if [[ ! -e /dev/pts/ptmx ]]; then
    echo "There are no pseudo-terminals here, as in a chroot with no /dev/pts."
    exit 77
fi

test_progress_is_shown_on_a_terminal() {
    script -qec "'$program' solve kite.json --without kite --seconds 1 -o run.json" shown >out || true
    holds shown "of 1 s: "
    holds shown "it came to the limit of --seconds"
}

run_tests
