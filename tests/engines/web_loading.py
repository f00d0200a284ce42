"""A web pack from hosts that cache, lose, cut or mislabel its files."""

import os

from devtools import ChromiumTab


def check_a_new_export_is_played(visit):
    """Every file keeps its date, as in an export within the same second."""
    tab, pack = visit.tab, visit.folder / "pack"

    def export(name):
        visit.export_own(name=name, size=[200, 200])
        for file in pack.rglob("*"):
            os.utime(file, (1e9, 1e9))

    export("Oldest")
    visit.open()
    for lets_cache, load_again in ((False, visit.reload), (True, visit.reload), (True, visit.open)):
        visit.server.lets_cache = lets_cache
        for name in ("First", "Second"):
            export(name)
            load_again()
            assert tab.value("document.title") == name

    # As after an upgrade of Shotglass.
    scripts = sorted({file.name for file in pack.glob("*.js")} - {"start.js"})
    additions = {name: f"\n;(window.fresh ??= []).push('{name}')" for name in scripts}
    additions |= {"page.html": "<p>Fresh markup", "page.css": "body { z-index: 7 }"}
    for name, addition in additions.items():
        with (pack / name).open("a") as file:
            file.write(addition)
        os.utime(pack / name, (1e9, 1e9))
    visit.open()
    assert sorted(tab.value("fresh")) == scripts and "Fresh markup" in tab.text()
    assert tab.value("getComputedStyle(document.body).zIndex") == "7"
    (pack / "player.wasm").write_bytes(b"")
    os.utime(pack / "player.wasm", (1e9, 1e9))
    visit.open()
    assert "player.wasm is damaged" in tab.text()


def check_messages(visit):
    tab, pack = visit.tab, visit.folder / "pack"
    visit.export_own(size=[200, 200])

    def require_message(*words):
        visit.open()
        assert all(word in tab.text() for word in ("cannot go on", *words)), (words, tab.text())

    # Firefox takes longer over a page, so it gets one file of each sort.
    names = ["page.js", "page.css", "arena.json", "player.wasm"]
    if isinstance(tab, ChromiumTab):
        names += ["page.html", "thumbs.js", "player.js", "files.json"]
    for name in names:
        whole = (pack / name).read_bytes()
        (pack / name).unlink()
        require_message(f"{name} is missing", "upload the whole folder")
        if name != "page.css":
            (pack / name).write_bytes(whole[:len(whole) // 2])
            require_message(name, "is damaged", "upload the whole folder")
        (pack / name).write_bytes(whole)
        if name != "page.css":
            visit.server.faults = {name: "cut"}
            require_message(f"{name} did not arrive whole", "connection")
        visit.server.faults = {}

    visit.server.faults = {file.name: "plain text" for file in pack.glob("*.js")}
    require_message("text/javascript")
    visit.server.faults = {}
    tab.go((pack / "index.html").as_uri())
    tab.wait_until(lambda: "only from a web server" in tab.text())
    (pack / "start.js").rename(visit.folder / "start.js")
    tab.go(visit.server.url)
    visit.reload()
    assert "start.js did not run" in tab.text(), tab.text()
    (visit.folder / "start.js").rename(pack / "start.js")
    tab.before_each_page("HTMLCanvasElement.prototype.getContext = () => null")
    require_message("needs WebGL 2")
