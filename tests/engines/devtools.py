"""Drives Chromium over its debugging pipe."""

import base64
import json
import os
import signal
import subprocess

from browser import CHROMIUM
from tab import Tab

KEY_NUMBERS = {"Enter": 13, "Escape": 27, "ArrowUp": 38, "ArrowDown": 40, "KeyR": 82, "KeyX": 88, "KeyZ": 90}


class ChromiumTab(Tab):
    def __init__(self, folder, options=()):
        self.downloads = folder / "downloads"
        self.events = []
        self._count, self._unread, self._session = 0, b"", {}
        self._fingers, self._touching = [], {}
        # Chromium reads commands from descriptor 3, and answers on 4.
        command = [*CHROMIUM, *options, "--remote-debugging-pipe", f"--user-data-dir={folder / 'profile'}"]
        self._chromium = subprocess.Popen(
            ["sh", "-c", 'exec "$@" 3<&0 4>&1 >/dev/null 2>&1', "sh", *command],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0, start_new_session=True,
        )
        self.call("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(self.downloads))
        target = self.call("Target.createTarget", url="about:blank")
        self._session = self.call("Target.attachToTarget", **target, flatten=True)
        for domain in ("Network", "Log", "Page", "Runtime"):
            self.call(f"{domain}.enable")
        self.resize(640, 360)

    def close(self):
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

    def _load(self, method, **parameters):
        loads = len(self.heard("Page.loadEventFired"))
        self.call(method, **parameters)
        self.wait_until(lambda: self.call("Page.enable") or len(self.heard("Page.loadEventFired")) > loads)

    def go(self, url):
        self._load("Page.navigate", url=url)

    def reload(self):
        self._load("Page.reload")

    def before_each_page(self, script):
        self.call("Page.addScriptToEvaluateOnNewDocument", source=script)

    def value(self, expression):
        answer = self.call("Runtime.evaluate", expression=expression, returnByValue=True, awaitPromise=True)
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def resize(self, width, height, density=1):
        self.call("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=density,
                  mobile=False)

    def key(self, code, down):
        self.call("Input.dispatchKeyEvent", type="keyDown" if down else "keyUp", code=code, key=code,
                  windowsVirtualKeyCode=KEY_NUMBERS.get(code, 0), text="\r" if code == "Enter" and down else "")

    def type(self, text):
        self.call("Input.insertText", text=text)

    def click(self, element):
        x, y = self.middle(element)
        self.call("Input.dispatchMouseEvent", type="mouseMoved", x=x, y=y)
        for kind in ("mousePressed", "mouseReleased"):
            self.call("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)

    def touch(self, finger, at):
        """Puts a named finger down, moves it, or with no place lifts it."""
        if finger not in self._fingers:
            self._fingers.append(finger)
        if at is None:
            self.call("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[self._touching.pop(finger)])
            return
        kind = "touchMove" if finger in self._touching else "touchStart"
        self._touching[finger] = {"id": self._fingers.index(finger), "x": at[0], "y": at[1]}
        self.call("Input.dispatchTouchEvent", type=kind, touchPoints=list(self._touching.values()))

    def screenshot(self, path):
        path.write_bytes(base64.b64decode(self.call("Page.captureScreenshot")["data"]))
