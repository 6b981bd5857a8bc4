#!/usr/bin/env bash
# `cmake --install`, to a scratch prefix. The arguments are the built game and cmake.
# shellcheck source=SCRIPTDIR/../cli/harness.sh
source "$(dirname "$0")/../cli/harness.sh"

cmake=$2
build=$(dirname "$program")
level=share/pecking-order/levels/farm/first-light

install_to() {
    "$cmake" --install "$build" --prefix "$1" >installed
    program=$1/bin/pecking-order
}

test_a_staged_game_finds_its_data_once_moved_and_through_a_link() {
    DESTDIR=$PWD/stage install_to /opt/hens
    mv stage/opt/hens "jeux d'été"
    ln -s "jeux d'été/bin/pecking-order" link
    program=./link
    run 0 shot "jeux d'été/$level.json" --size 64x36 -o shot.png
    holds shot.png PNG
}

test_a_game_without_its_data_says_where_it_looked() {
    install_to "$PWD/usr"
    rm -r usr/share/pecking-order/assets
    run 1 shot "usr/$level.json" -o shot.png
    holds err "the game's data is missing"
    holds err "usr/bin/../share/pecking-order/"
    run 1 play
    holds err "the game's data is missing"
}

test_all_that_the_game_reads_is_installed() {
    install_to "$PWD/usr"
    for folder in assets levels; do
        diff -r --exclude source --exclude '*.route' --exclude '*.trials' \
            "$build/$folder/" "usr/share/pecking-order/$folder"
    done
    run 0 schema
    cmp out usr/share/pecking-order/schema/level.schema.json
}

test_the_desktop_finds_the_program_its_icon_and_its_version() {
    install_to "$PWD/usr"
    local entry icon
    entry=usr/share/applications/$(sed -n 's/.*"desktop-id">\(.*\)<.*/\1/p' usr/share/metainfo/*)
    test -x "usr/bin/$(sed -n 's/^Exec=//p' "$entry")"
    icon=$(sed -n 's/^Icon=//p' "$entry")
    ls usr/share/icons/hicolor/{scalable/apps/"$icon".svg,48x48/apps/"$icon".png}
    run 0 --version
    holds usr/share/metainfo/*.xml "<release version=\"$(cut -d ' ' -f 2 out)\""
}

test_the_manual_has_every_command_and_option() {
    install_to "$PWD/usr"
    zcat usr/share/man/man6/pecking-order.6.gz | sed 's/\\-/-/g; s/\\f[BIR]//g' >manual
    run 0 --help
    grep '^  pecking-order \[\?[a-z]' out | cut -d ' ' -f 4- >usages
    test -s usages
    while read -r usage; do
        holds manual "$usage"
        holds manual ".SS $(tr -d '[]' <<<"${usage%% *}")"
    done <usages
    while read -r option; do
        grep -qe "^$option\( \|$\)" manual || fail "the manual does not explain $option"
    done < <(grep -oe '[[ ]-[-a-z]*' usages | cut -c 2-)
}

run_tests
