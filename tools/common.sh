# Shared by ./dev and the scripts beside this one, which run in the repository's root.

build_packages=(g++ cmake ninja-build pkg-config ccache qt6-base-dev qt6-svg-dev libqt6opengl6-dev qt6-qpa-plugins
    qt6-image-formats-plugins libglm-dev nlohmann-json3-dev libepoxy-dev libgif-dev zlib1g-dev libgl1-mesa-dri libegl1
    libegl-mesa0 libglx-mesa0 fonts-dejavu-core libsdl2-dev libpng-dev libjpeg-dev libminizip-dev
    libpugixml-dev libfast-float-dev libutfcpp-dev libstb-dev libwebsocketpp-dev dpkg-dev libglfw3-dev)
bulletml_games=(noiz2sa-data rrootage-data parsec47-data tumiki-fighters-data torus-trooper-data)
test_packages=(xvfb xauth xdotool x11-xserver-utils x11-xkb-utils xkb-data python3-jsonschema locales git
    imagemagick python3-pil libbulletml-dev "${bulletml_games[@]}")
packaging_packages=(dpkg-dev appstream desktop-file-utils xvfb xauth)

# One a line, with the names that they provide: what is a package in one release may be part of another in the next.
installed_packages() {
    dpkg-query -W -f '${db:Status-Status} ${Package}, ${Provides}\n' | sed -n 's/^installed //p' | tr ',' '\n' |
        awk '{ print $1 }'
}

# Before apt or CMake fails with a message that hides the cause.
refuse_old_qt() {
    local offered
    offered=$(LC_ALL=C apt-cache policy qt6-base-dev | awk '$1 == "Candidate:" && $2 != "(none)" { print $2 }')
    if dpkg --compare-versions "$offered" lt 6.4; then
        echo "Shotglass needs Qt 6.4 or later, and this system offers ${offered:-no Qt 6}." \
            "Debian 12 and Ubuntu 24.04 are new enough; docs/contributing.md tells how to use another Qt." >&2
        return 1
    fi
}

need() {
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian or Ubuntu. Make sure that you have the equivalents of: $*" >&2
        return
    fi
    local installed missing=() package as_root=()
    installed=$(installed_packages)
    for package; do
        grep -qxF -- "$package" <<<"$installed" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing: ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    if [[ ${missing[*]} == *qt6* ]]; then
        refuse_old_qt || return
    fi
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# need_from_conda NAME PROGRAM VERSION: unless the program is on the PATH, installs the package into build/NAME.
need_from_conda() {
    PATH=$PATH:$PWD/build/$1/bin
    command -v "$2" >/dev/null && return
    if ! command -v micromamba >/dev/null; then
        echo "This needs $1 $3 on the PATH, or micromamba to install it with." >&2
        return 1
    fi
    micromamba create -q -y -p "$PWD/build/$1" -c conda-forge "$1=$3" >&2
}

# Debian 12's Emscripten has too old a C++ library, and it has no zig.
need_emscripten() { need_from_conda emscripten em-config 4.0.9; }
need_zig() { need_from_conda zig zig 0.15.2; }

# build PRESET [TARGET]
build() {
    need "${build_packages[@]}"
    tools/pack-sdl || echo "Packs will carry this system's SDL, so testers need the libraries that it links." >&2
    tools/library-sources || echo "The library for games will link this system's zlib, libpng and pugixml." >&2
    [[ -f build/$1/build.ninja ]] || cmake --preset "$1" -DSHOTGLASS_WERROR="${SHOTGLASS_WERROR:-OFF}" >&2
    cmake --build --preset "$1" --target "${2:-all}" >&2
}
