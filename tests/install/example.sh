#!/usr/bin/env bash
# Installs a build, makes the example from the installed copy alone, and checks what it draws.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

cmake --install "$1" --prefix "$scratch/installed"
# A prefix must work wherever it is put.
prefix="$scratch/moved prefix"
mv "$scratch/installed" "$prefix"

# The examples stand for the games that were written against the last release.
(cd "$prefix/share/doc/shotglass/examples" && sha256sum --quiet --check) <"$(dirname "$0")/released-examples.sha256"

# find_version VERSION
find_version() {
    mkdir "$scratch/$1"
    printf 'cmake_minimum_required(VERSION 3.22)\nproject(Game CXX)\nfind_package(Shotglass %s REQUIRED)\n' "$1" \
        >"$scratch/$1/CMakeLists.txt"
    cmake -G Ninja -S "$scratch/$1" -B "$scratch/$1/build" -DCMAKE_PREFIX_PATH="$prefix" 2>&1
}
find_version 0.1
find_version 0.2
for newer in 0.3 1.0; do
    [[ $(find_version $newer) == *"considered but not accepted"* ]]
done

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
