# shellcheck shell=bash
# A private screen on which a script can drive the real app.

# shellcheck disable=SC2034 # for the scripts that source this
display_packages=(xvfb xdotool openbox imagemagick x11-xkb-utils)

# wait_until WHAT COMMAND...
wait_until() {
    local deadline=$((SECONDS + 60))
    until "${@:2}"; do
        ((SECONDS < deadline)) || fail "Gave up waiting for $1."
        sleep 0.2
    done
}

# start_display WIDTHxHEIGHT: sets DISPLAY. Whatever the script has started ends with it.
start_display() {
    local number
    trap 'kill $(jobs -p) 2>/dev/null || true' EXIT
    number=$(mktemp)
    Xvfb -displayfd 3 -noreset -screen 0 "$1x24" 3>"$number" 2>/dev/null &
    wait_until "the X server" test -s "$number"
    DISPLAY=:$(cat "$number")
    export DISPLAY
    rm "$number"
    openbox >/dev/null 2>&1 &
}

# start_wayland RUNTIME_FOLDER SOCKET: a compositor that fills the X screen, where xdotool reaches it.
start_wayland() {
    XDG_RUNTIME_DIR=$1 weston --no-config --backend=x11-backend.so --use-pixman --fullscreen \
        --width=1000 --height=720 --shell=kiosk-shell.so --socket="$2" >/dev/null 2>&1 &
    compositor=$!
    wait_until "the Wayland compositor" test -S "$1/$2"
}

stop_wayland() {
    kill "$compositor"
    wait "$compositor" || true
}

screen_shows() {
    [[ $(import -window root ppm:- | convert - -sample 5% -depth 8 txt:-) == *"$1"* ]]
}

screen_shows_no() {
    ! screen_shows "$1"
}

click_at() {
    xdotool mousemove "$1" "$2" sleep 0.2 click 1 sleep 0.2
}
