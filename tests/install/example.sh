#!/usr/bin/env bash
# Installs a build, makes the example from the installed copy alone, and checks what it draws.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

cmake --install "$1" --prefix "$scratch/installed"
# A prefix must work wherever it is put.
prefix="$scratch/moved prefix"
mv "$scratch/installed" "$prefix"

for header in "$prefix"/include/shotglass/*.h; do
    "$CXX" -std=c++17 -Wall -Wextra -Werror -I "$prefix/include" -M -x c++ "$header" >>"$scratch/included"
done
cmake -G Ninja -S "$prefix/share/doc/shotglass/examples" -B "$scratch/game" -DCMAKE_PREFIX_PATH="$prefix" \
    -DCMAKE_CXX_STANDARD=17 -DCMAKE_CXX_FLAGS="-Wall -Wextra -Werror" -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON \
    -DCMAKE_DISABLE_FIND_PACKAGE_glm=ON -DCMAKE_DISABLE_FIND_PACKAGE_nlohmann_json=ON
cmake --build "$scratch/game"
ldd "$scratch/game/duel" >"$scratch/linked"
if grep -E '/(glm|nlohmann|epoxy)/|libQt' "$scratch/included" "$scratch/linked"; then
    echo "The public headers or the game depend on the above." >&2
    exit 1
fi

xvfb-run -a -s '-screen 0 1024x768x24' "$scratch/game/duel" "$scratch/duel.ppm"
python3 "$(dirname "$0")/check_picture.py" "$scratch/duel.ppm"

xvfb-run -a -s '-screen 0 1024x768x24' "$scratch/game/raid" "$scratch/raid.ppm"
(($(identify -format %k "$scratch/raid.ppm") > 500))

"$prefix/bin/shotglass" export stock:demo --to pack -o "$scratch/pack"
"$scratch/pack/play" --help
