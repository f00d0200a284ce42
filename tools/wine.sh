# For the scripts that try Windows programs. It needs tools/common.sh.

export WINEPREFIX=$PWD/build/wine WINEDEBUG=-all LC_ALL=C.UTF-8
# Wine's Recycle Bin is the desktop's trash.
export XDG_DATA_HOME=$WINEPREFIX/data
# Qt Test would write to a debugger. Wine passes on a QT_ variable only under this name.
export WINEQT_FORCE_STDERR_LOGGING=1
# Wine would offer to download Mono and Gecko, and would add to the desktop's menus.
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='

# Runs a command on a display of its own, with a fresh Windows.
under_wine() {
    need wine wine64 fonts-wine xvfb xdotool python3-pil
    rm -rf "$WINEPREFIX"
    mkdir -p "$XDG_DATA_HOME" "$WINEPREFIX/drive_c/windows/Fonts"
    # Without the font that Windows' programs ask for, Qt takes any other.
    cp /usr/share/wine/fonts/tahoma*.ttf "$WINEPREFIX/drive_c/windows/Fonts"
    tools/with-display bash -c 'trap "wineserver -k" EXIT; wineserver -p &&
        wineboot -i >/dev/null 2>&1 && wine winecfg -v win10 && "$@"' wine "$@"
}
