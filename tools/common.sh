# Shared by ./dev and the scripts beside this one, which run in the repository's root.

build_packages=(g++ cmake ninja-build pkg-config ccache qt6-base-dev qt6-svg-dev libqt6opengl6-dev qt6-qpa-plugins
    qt6-image-formats-plugins libglm-dev nlohmann-json3-dev libepoxy-dev libgif-dev zlib1g-dev libgl1-mesa-dri libegl1
    libegl-mesa0 libglx-mesa0 fonts-dejavu-core libglfw3-dev libpng-dev)
test_packages=(xvfb xauth xdotool python3-jsonschema locales git)
packaging_packages=(dpkg-dev appstream desktop-file-utils xvfb xauth)

need() {
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian or Ubuntu. Make sure that you have the equivalents of: $*" >&2
        return
    fi
    local missing=() package as_root=()
    for package; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == *installed ]] &&
            [[ $(dpkg-query -W -f '${db:Status-Status}' "$package") != not-* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing: ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# build PRESET [TARGET]
build() {
    need "${build_packages[@]}"
    [[ -f build/$1/build.ninja ]] || cmake --preset "$1" -DSHOTGLASS_WERROR="${SHOTGLASS_WERROR:-OFF}" >&2
    cmake --build --preset "$1" --target "${2:-all}" >&2
}
