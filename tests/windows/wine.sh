# shellcheck shell=bash
# What the Windows tests share. scripts/test-windows gives them UNPACKED, LINUX_GAME and SCREENSHOTS.

# Wine's own processes keep the display and the pipes of whoever starts them, and take seconds to
# start. So a test starts them first, once it has any display, and they stay.
start_wine() {
    wineserver -k || true
    wineserver -w
    wineserver -p
    wine cmd /c exit >/dev/null 2>&1
}

# Wine's drive Z is the whole file system.
windows_path() {
    local path
    path=$(realpath -m "$1")
    echo "Z:${path//\//\\}"
}

screenshot() {
    import -window root "$SCREENSHOTS/$1.png"
}

start_desktop() {
    start_display "$1"
    start_window_manager
    start_wine
    preferences=$WINEPREFIX/drive_c/users/$USER/AppData/Roaming/pecking-order
    rm -rf "$preferences"
}
