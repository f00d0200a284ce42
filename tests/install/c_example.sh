#!/usr/bin/env bash
# Usage: c_example.sh SHOTGLASS. Needs a display.
# Builds and starts the game in plain C with the commands at its top, and flies its ship to the left.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp "$(dirname "$0")"/../../examples/c/* "$scratch"
PATH=$(dirname "$1"):$PATH
cd "$scratch"

mapfile -t commands < <(sed -n 's/^ \*   //p' raid.c | sed "s/x86_64/$(uname -m | sed s/aarch64/arm64/)/")
eval "${commands[0]}"
eval "${commands[1]} -pedantic -Wall -Wextra -Werror"
(eval "${commands[2]}") &
game=$!
window=$(timeout 60 xdotool search --sync --onlyvisible --name '^Raid$')

# The ship is the only bright thing in the lowest part of the picture.
is_bright_at() {
    import -window "$window" -crop "40x40+$1+540" part.png
    (($(convert part.png -colorspace Gray -threshold 80% -format '%[fx:round(mean*w*h)]' info:) > 20))
}
wait_until_bright_at() {
    for _ in {1..200}; do
        is_bright_at "$1" && return
        sleep 0.1
    done
    echo "The ship is not at $1." >&2
    return 1
}
wait_until_bright_at 220
if is_bright_at 0; then
    echo "The picture is bright where the ship is yet to go." >&2
    exit 1
fi
xdotool windowfocus --sync "$window" keydown Left
wait_until_bright_at 0
xdotool keyup Left keydown Escape
wait $game
