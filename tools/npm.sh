# Needs tools/common.sh.

# install_npm_packages SOURCE FOLDER: puts what SOURCE/package-lock.json pins into FOLDER/node_modules.
install_npm_packages() {
    cmp -s "$1/package-lock.json" "$2/installed-lock.json" && return
    command -v npm >/dev/null || need npm
    mkdir -p "$2"
    rm -f "$2/installed-lock.json"
    cp "$1"/package{,-lock}.json "$2"
    npm ci --prefix "$2" --ignore-scripts --prefer-offline --no-audit --no-fund --no-update-notifier >&2
    cp "$2"/{package,installed}-lock.json
}
