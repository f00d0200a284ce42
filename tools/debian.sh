# Fetches packages from this system's own Debian mirror into a folder. Nothing is installed.

# CMake's options for an SDL with only a window, OpenGL, keys, the mouse and gamepads.
lean_sdl=(-DSDL_{AUDIO,RENDER,POWER,SENSOR,LOCALE,MISC,FILESYSTEM,VULKAN,OPENGLES,OFFSCREEN,DUMMYVIDEO,TEST}=OFF
    -DSDL_{ASSEMBLY,LIBSAMPLERATE,HIDAPI_LIBUSB}=OFF -DSDL2_DISABLE_SDL2MAIN=ON
    "-DCMAKE_C_FLAGS_RELEASE=-O1 -DNDEBUG -DSDL_LEAN_AND_MEAN=1")

# private_apt FOLDER deb|deb-src RELEASE: sets `apt_get` to an apt-get that knows only that list.
private_apt() {
    local mirror system=debian parts=main
    if grep -qsx ID=ubuntu /etc/os-release; then
        system=ubuntu parts='main universe'
    fi
    mkdir -p "$1"/{lists/partial,cache/archives/partial,none}
    mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' | grep -m1 -E "/$system(-ports)?/$")
    echo "$2 [signed-by=/usr/share/keyrings/$system-archive-keyring.gpg] $mirror $3 $parts" >"$1/sources.list"
    : >"$1/status"
    apt_get=(apt-get -qq -o Dir::Etc::SourceList="$1/sources.list" -o Dir::Etc::SourceParts="$1/none"
        -o Dir::State::Lists="$1/lists" -o Dir::State::status="$1/status" -o Dir::Cache="$1/cache"
        -o APT::Sandbox::User="$(id -un)")
    "${apt_get[@]}" update >&2
}

# unpack_sources FOLDER PACKAGE...: empties the folder, and fills it with this release's sources, as Debian patches them.
unpack_sources() {
    rm -rf "$1"
    private_apt "$1/apt" deb-src "$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)"
    (cd "$1" && "${apt_get[@]}" source "${@:2}" >/dev/null)
}

# name_sources PACKAGE...: after unpack_sources, says exactly which sources those are, and where Debian keeps them.
name_sources() {
    local package files version
    for package; do
        files=$("${apt_get[@]}" source --print-uris "$package")
        version=$(apt-cache "${apt_get[@]:1}" showsrc --only-source "$package" | sed -n 's/^Version: //p' | sort -V | tail -1)
        name_source "$package" "$version"
        awk '{ print "    " $2, $4 }' <<<"$files"
    done
}

# name_installed_sources PACKAGE...: the same for the sources that installed packages were built from.
name_installed_sources() {
    local package version
    dpkg-query -W -f '${source:Package} ${source:Version},${Built-Using}\n' "$@" | tr , '\n' | tr -d '(=)' | awk NF |
        while read -r package version; do name_source "$package" "$version"; done
}

# The archive at this address keeps every version for good, unlike a mirror.
name_source() {
    local escaped=${2//+/%2B}
    echo "$1 $2: https://snapshot.debian.org/package/$1/${escaped//:/%3A}/"
}

# unpack_upstream FOLDER PACKAGE: after unpack_sources, adds a source as its makers gave it.
unpack_upstream() {
    local address name size hash
    read -r address name size hash < <("${apt_get[@]}" source --print-uris "$2" | grep -m1 '\.orig\.tar')
    /usr/lib/apt/apt-helper -qq -o APT::Sandbox::User="$(id -un)" download-file "${address//\'/}" "$1/$name" "$hash" >&2
    tar -xf "$1/$name" -C "$1"
}
