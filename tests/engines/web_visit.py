"""The steps that the checks of a web pack share."""

import json

from packs import own_size, shotglass

UP, DOWN, LEFT, RIGHT, FIRE, LENS, RESTART, FOCUS, BOMB = 1, 2, 4, 8, 16, 32, 64, 512, 1024


class Visit:
    """A tab, and a server for the pack in `folder`/pack."""

    def __init__(self, tab, server, folder):
        self.tab, self.server, self.folder = tab, server, folder

    def export(self, arena, *options):
        shotglass("export", arena, "--to", "web", "-o", self.folder / "pack", *options)

    def export_own(self, **fields):
        (self.folder / "own.json").write_text(json.dumps({"shotglass": 2, "kind": "arena", **fields}))
        self.export(self.folder / "own.json")

    def open(self, query=""):
        self.tab.go(self.server.url + query)
        self.wait_for_loading()

    def reload(self):
        self.tab.reload()
        self.wait_for_loading()

    def wait_for_loading(self):
        self.tab.wait_until(lambda: "Loading" not in self.tab.text())

    def tick(self):
        assert "cannot go on" not in self.tab.text(), self.tab.text()
        return int(self.tab.of("screen", "dataset.tick"))

    def play_for(self, ticks):
        end = self.tick() + ticks
        self.tab.wait_until(lambda: self.tick() >= end)

    def hold(self, codes, ticks):
        for code in codes:
            self.tab.key(code, True)
        self.play_for(ticks)
        for code in codes:
            self.tab.key(code, False)

    def require_waiting(self, card="menu"):
        self.tab.wait_until(lambda: not self.tab.of(card, "hidden"))
        before = self.tick()
        for _ in range(3):
            self.tab.wait_for_frames()
        assert self.tick() == before

    def show_at_own_size(self):
        size = list(own_size(self.folder))
        self.tab.resize(*size)
        self.tab.wait_until(lambda: [self.tab.of("screen", side) for side in ("width", "height")] == size)

    def take_download(self):
        """The one file that the page has saved."""
        name = f"report-{self.tab.of('screen', 'dataset.tick')}.replay.json"
        saved = self.tab.downloads / name
        self.tab.wait_until(lambda: saved.exists() and saved.read_bytes().endswith(b"\n}\n"))
        assert list(self.tab.downloads.iterdir()) == [saved]
        return saved.replace(self.folder / name)

    def report(self, note=""):
        self.tab.press("F8")
        if note:
            self.tab.type(note)
        self.tab.press("Enter")
        file = self.take_download()
        assert read(file)["report"]["note"] == note
        return file


def read(report):
    return json.loads(report.read_bytes())


def inputs_of(report):
    """The buttons and the aim of each tick."""
    return [(buttons, (x, y)) for ticks, buttons, x, y in read(report)["inputs"] for _ in range(ticks)]


def buttons_of(report):
    """All that were ever pressed."""
    return sum({bit for buttons, _ in inputs_of(report) for bit in (1 << i for i in range(11)) if buttons & bit})
