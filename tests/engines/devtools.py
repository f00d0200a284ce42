"""Drives Chromium over its debugging pipe, whose key, mouse and touch events reach a page as a user's do."""

import base64
import json
import os
import signal
import subprocess
import time

from browser import CHROMIUM, PATIENCE_SECONDS


class Tab:
    def __init__(self, folder, flags=()):
        self.downloads = folder / "downloads"
        self.events = []
        self._count, self._unread, self._session = 0, b"", {}
        # Chromium reads commands from descriptor 3, and answers on 4.
        command = [*CHROMIUM, *flags, "--remote-debugging-pipe", f"--user-data-dir={folder / 'profile'}"]
        self._chromium = subprocess.Popen(
            ["sh", "-c", 'exec "$@" 3<&0 4>&1 >/dev/null 2>&1', "sh", *command],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0, start_new_session=True,
        )
        self.call("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(self.downloads))
        target = self.call("Target.createTarget", url="about:blank")
        self._session = self.call("Target.attachToTarget", **target, flatten=True)
        for domain in ("Network", "Log", "Runtime"):
            self.call(f"{domain}.enable")
        self.resize(640, 360)

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        os.killpg(self._chromium.pid, signal.SIGKILL)
        self._chromium.wait()

    def call(self, method, **parameters):
        self._count += 1
        request = {"id": self._count, "method": method, "params": parameters, **self._session}
        self._chromium.stdin.write(json.dumps(request).encode() + b"\0")
        while (message := self._receive()).get("id") != self._count:
            self.events.append(message)
        assert "error" not in message, message
        return message["result"]

    def _receive(self):
        while b"\0" not in self._unread:
            more = self._chromium.stdout.read(1 << 20)
            assert more, "Chromium has quit"
            self._unread += more
        message, self._unread = self._unread.split(b"\0", 1)
        return json.loads(message)

    def heard(self, method):
        return [event["params"] for event in self.events if event.get("method") == method]

    def value(self, expression):
        return self.call("Runtime.evaluate", expression=expression, returnByValue=True)["result"].get("value")

    def wait_until(self, is_done):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not is_done():
            assert time.monotonic() < deadline, f"still waiting; the page says: {self.text()}"
            time.sleep(0.05)

    def text(self):
        return self.value("document.body?.innerText") or ""

    def resize(self, width, height):
        self.call("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=1, mobile=False)

    def key(self, code, down):
        text = {"text": "\r", "windowsVirtualKeyCode": 13} if code == "Enter" and down else {}
        self.call("Input.dispatchKeyEvent", type="keyDown" if down else "keyUp", code=code, key=code, **text)

    def tap(self, code):
        self.key(code, True)
        self.key(code, False)

    def touch(self, kind, *points):
        self.call("Input.dispatchTouchEvent", type=kind, touchPoints=[{"x": x, "y": y} for x, y in points])

    def screenshot(self, path):
        path.write_bytes(base64.b64decode(self.call("Page.captureScreenshot")["data"]))
