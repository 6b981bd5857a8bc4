# shellcheck shell=bash
# For tests of the editor, which find its cells and buttons from what --narrate says.
# shellcheck source=stage.sh source-path=SCRIPTDIR
source "$(dirname "${BASH_SOURCE[0]}")/stage.sh"

declare -A buttons
view=

# An editor with unsaved work answers a polite signal with a question.
trap 'kill -KILL "${game_pid:-}" 2>/dev/null || true; clean_up' EXIT

# As await, and notes where things are on the way.
follow() {
    local deadline=$((SECONDS + patience)) topic name place
    while ((SECONDS < deadline)); do
        await "*"
        read -r topic name place <<<"$line"
        case $topic in
        button) buttons[$name]=$place ;;
        view) view="$name $place" ;;
        esac
        # shellcheck disable=SC2053 # it is a pattern
        [[ $line != $1 ]] || return 0
    done
    fail "the game never said: $1"
}

point_at() {
    local place
    place=$(awk -v x="$1" -v y="$2" '{ print int($1 + (x + 0.5) * $3), int($2 + (y + 0.5) * $3) }' \
        <<<"$view")
    xdotool mousemove --window "$(window_id)" "${place% *}" "${place#* }"
}

click_cell() {
    point_at "$1" "$2"
    xdotool click 1
}

# drag BUTTON X Y X Y
drag() {
    point_at "$2" "$3"
    xdotool mousedown "$1"
    point_at "$4" "$5"
    xdotool mouseup "$1"
}

press() {
    local place=${buttons[$1]}
    xdotool mousemove --window "$(window_id)" "${place% *}" "${place#* }" click 1
}

fill_in() {
    press "$1"
    xdotool type --delay 0 "$2"
    follow "typing on $2"
    xdotool key Return
    follow "typing off"
}
