# Fetches packages from this system's own Debian mirror into a folder. Nothing is installed.

# private_apt FOLDER deb|deb-src RELEASE: sets `apt_get` to an apt-get that knows only that list.
private_apt() {
    local mirror
    mkdir -p "$1"/{lists/partial,cache/archives/partial,none}
    mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' | grep -m1 '/debian/$')
    echo "$2 [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $3 main" >"$1/sources.list"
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

# unpack_upstream FOLDER PACKAGE: after unpack_sources, adds a source as its makers gave it.
unpack_upstream() {
    local address name size hash
    read -r address name size hash < <("${apt_get[@]}" source --print-uris "$2" | grep -m1 '\.orig\.tar')
    /usr/lib/apt/apt-helper -qq -o APT::Sandbox::User="$(id -un)" download-file "${address//\'/}" "$1/$name" "$hash" >&2
    tar -xf "$1/$name" -C "$1"
}
