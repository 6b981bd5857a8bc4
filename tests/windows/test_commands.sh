#!/usr/bin/env bash
# What the commands print, where it goes and how they exit.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/../cli/harness.sh"
source "$(dirname "$0")/wine.sh"

# The status, and every byte of both streams.
as_on_linux() {
    local status=0
    "$LINUX_GAME" "$@" >linux.out 2>linux.err || status=$?
    run "$status" "$@"
    diff linux.out out || fail "the output differs: $*"
    diff linux.err err || fail "the messages differ: $*"
}

subsystem_of() {
    x86_64-w64-mingw32-objdump -p "$UNPACKED/$1" | sed -n 's/^Subsystem.*(\(.*\))$/\1/p'
}

test_results_are_as_on_linux() {
    as_on_linux --help
    as_on_linux --version
    as_on_linux schema
    as_on_linux check --strict yard.json mill.json
    as_on_linux sim mill.json --replay mill.replay.json --members --every 100
    as_on_linux sim yard.json --seed 4294967295
}

test_mistakes_are_told_as_on_linux() {
    sed 's/"hen"/"hén"/' yard.json >a.json
    mkdir folder
    as_on_linux check a.json missing.json folder
    as_on_linux chekc yard.json
    as_on_linux sim yard.json --seed 4294967296
    as_on_linux solve yard.json -o missing/run.json
    as_on_linux import "$UNPACKED/tiled/starter.tmj" -o folder
}

test_a_file_from_notepad_reads_the_same() {
    run 0 sim yard.json
    mv out expected
    { printf '\xEF\xBB\xBF' && sed 's/$/\r/' yard.json; } >a.json
    run 0 sim a.json
    cmp out expected
}

test_the_command_prompt_can_redirect_and_test_the_status() {
    printf '%s\r\n' '@echo off' '%1 check missing.json >result.txt 2>messages.txt' \
        'echo %errorlevel%' '%1 chekc 2>NUL' 'echo %errorlevel%' >a.bat
    same "$(wine cmd /c a.bat "$(windows_path "$UNPACKED/pecking-order.exe")" | tr -d '\r')" $'1\n2'
    holds result.txt "missing.json: 1 error"
    holds messages.txt "missing.json: cannot read"
}

test_a_pipe_gets_the_report() {
    same "$("$program" sim yard.json --ticks 5 | jq .tick)" 5
}

test_a_console_shows_accents() {
    cp yard.json été.json
    script -qc "'$program' check été.json où.json" shown </dev/null >/dev/null
    holds shown "été.json:"
    same "$(grep -c "où.json:" shown)" 2 # the message, and the result
}

test_a_wildcard_is_expanded() {
    run 0 check '?ard.json' 'pi*.json'
    same "$(<out)" $'yard.json: ok\npit.json: ok'
}

test_output_that_cannot_be_written_is_an_error() {
    ln -s /dev/full out
    run 1 sim yard.json
    holds err "cannot write to standard output"
}

test_solve_finds_the_replay_that_linux_does() {
    run 0 solve yard.json -o windows.json --threads 2
    "$LINUX_GAME" solve yard.json -o linux.json >/dev/null
    cmp windows.json linux.json
}

test_a_shot_looks_as_on_linux() {
    local level=$UNPACKED/levels/farm/first-light
    local moment=("$level.json" --replay "$level.replay.json" --ticks 1500 --size 640x360)
    run 0 shot "${moment[@]}" -o windows.png
    "$LINUX_GAME" shot "${moment[@]}" -o linux.png
    cp windows.png "$SCREENSHOTS/shot.png"
    # The two C libraries round a sine differently, which can move an edge.
    differing=$(compare -metric AE -fuzz 2% windows.png linux.png null: 2>&1) || true
    ((differing < 640 * 360 / 1000)) || fail "$differing pixels differ"
}

test_bench_gives_its_figures() {
    run 0 bench --members 100 --json
    reports '[.members, .peak_mb > 0]' '[100,true]'
}

test_only_the_program_for_commands_has_a_console() {
    same "$(subsystem_of pecking-order.exe)" "Windows CUI"
    same "$(subsystem_of "Pecking Order.exe")" "Windows GUI"
}

test_both_programs_have_an_icon_and_a_version() {
    for exe in pecking-order.exe "Pecking Order.exe"; do
        wrestool --list "$UNPACKED/$exe" >resources
        holds resources type=group_icon
        holds resources type=version
    done
}

start_wine
run_tests
