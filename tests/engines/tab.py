"""What a tab does alike in Chromium and Firefox. Its keys, clicks and touches reach a page as a user's do."""

import json
import time

from browser import PATIENCE_SECONDS


class Tab:
    def __enter__(self):
        return self

    def __exit__(self, *failure):
        self.close()

    def wait_until(self, is_done):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not is_done():
            assert time.monotonic() < deadline, f"still waiting; the page says: {self.text()}"
            time.sleep(0.02)

    def wait_for_frames(self):
        self.value("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => done())))")

    def text(self):
        return self.value("document.body?.innerText") or ""

    def of(self, element, expression):
        return self.value(f"document.getElementById({json.dumps(element)}).{expression}")

    def box(self, element):
        return self.of(element, "getBoundingClientRect().toJSON()")

    def middle(self, element):
        box = self.box(element)
        assert box["width"] > 0, f"{element} is not shown"
        return round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2)

    def press(self, *codes):
        for code in codes:
            self.key(code, True)
            self.key(code, False)

    def tap(self, element):
        """With a finger of its own, while the others stay down."""
        self.touch("tapping", self.middle(element))
        self.touch("tapping", None)
        self.wait_for_frames()
