"""Drives Firefox over WebDriver BiDi. It is slow to start, so one serves all tabs, each with storage of its own."""

import base64
import json
import os
import shutil
import signal
import subprocess
import time

import websocket
from browser import PATIENCE_SECONDS
from tab import Tab

# WebDriver's characters for the keys that bear none.
KEYS = {"Enter": "\ue006", "Escape": "\ue00c", "ShiftLeft": "\ue008", "Space": " ", "Period": ".", "F8": "\ue038",
        "ArrowLeft": "\ue012", "ArrowUp": "\ue013", "ArrowDown": "\ue015"}


class Firefox:
    def __init__(self, folder):
        self.downloads = folder / "downloads"
        self._count = 0
        preferences = {
            # It has no business with any host but the test's server.
            "network.dns.disabled": True,
            "network.proxy.type": 0,
            "webgl.force-enabled": True,
            "dom.w3c_touch_events.enabled": 1,
            "browser.download.folderList": 2,
            "browser.download.dir": str(self.downloads),
            "browser.download.alwaysOpenPanel": False,
        }
        self.downloads.mkdir(parents=True)
        (folder / "user.js").write_text("".join(f"user_pref({json.dumps(name)}, {json.dumps(value)});\n"
                                                for name, value in preferences.items()))
        with (folder / "firefox.log").open("w") as log:
            self._firefox = subprocess.Popen(
                ["firefox-esr", "--no-remote", "--profile", folder, "--remote-debugging-port", "0", "about:blank"],
                stdout=log, stderr=log, start_new_session=True, env={**os.environ, "HOME": str(folder)})
        try:
            self._connect(folder / "WebDriverBiDiServer.json")
        except BaseException:
            self.close()
            raise

    def _connect(self, announcement):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (announcement.exists() and announcement.stat().st_size):
            assert self._firefox.poll() is None and time.monotonic() < deadline, "Firefox did not start"
            time.sleep(0.05)
        port = json.loads(announcement.read_text())["ws_port"]
        self._socket = websocket.create_connection(f"ws://127.0.0.1:{port}/session", PATIENCE_SECONDS,
                                                   suppress_origin=True, http_no_proxy=["127.0.0.1"])
        self.call("session.new", capabilities={})

    def close(self):
        os.killpg(self._firefox.pid, signal.SIGKILL)
        self._firefox.wait()

    def call(self, method, **parameters):
        self._count += 1
        self._socket.send(json.dumps({"id": self._count, "method": method, "params": parameters}))
        while (message := json.loads(self._socket.recv())).get("id") != self._count:
            pass
        assert message["type"] == "success", message
        return message["result"]


class FirefoxTab(Tab):
    def __init__(self, firefox):
        self.downloads = firefox.downloads
        shutil.rmtree(self.downloads)
        self.downloads.mkdir()
        self._call = firefox.call
        self._user = self._call("browser.createUserContext")
        self._context = self._call("browsingContext.create", type="tab", **self._user)["context"]
        self._touching = set()
        self.resize(640, 360)

    def close(self):
        self._call("browser.removeUserContext", **self._user)

    def go(self, url):
        self._call("browsingContext.navigate", context=self._context, url=url, wait="complete")

    def reload(self):
        self._call("browsingContext.reload", context=self._context, wait="complete")

    def before_each_page(self, script):
        self._call("script.addPreloadScript", functionDeclaration=f"() => {{ {script} }}", contexts=[self._context])

    def value(self, expression):
        answer = self._call("script.evaluate", expression=f"(async () => JSON.stringify(await ({expression})))()",
                            target={"context": self._context}, awaitPromise=True)
        assert answer["type"] == "success", answer
        return json.loads(answer["result"].get("value", "null"))

    def resize(self, width, height, density=1):
        self._call("browsingContext.setViewport", context=self._context, viewport={"width": width, "height": height},
                   devicePixelRatio=density)

    def _perform(self, source, *actions):
        self._call("input.performActions", context=self._context, actions=[{**source, "actions": actions}])

    def key(self, code, down):
        value = KEYS.get(code) or code.removeprefix("Key").lower()
        self._perform({"type": "key", "id": "keys"}, {"type": "keyDown" if down else "keyUp", "value": value})

    def type(self, text):
        strokes = ({"type": kind, "value": letter} for letter in text for kind in ("keyDown", "keyUp"))
        self._perform({"type": "key", "id": "keys"}, *strokes)

    def click(self, element):
        x, y = self.middle(element)
        self._perform({"type": "pointer", "id": "mouse"}, {"type": "pointerMove", "x": x, "y": y},
                      {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0})

    def touch(self, finger, at):
        """Puts a named finger down, moves it, or with no place lifts it."""
        source = {"type": "pointer", "id": finger, "parameters": {"pointerType": "touch"}}
        if at is None:
            self._touching.remove(finger)
            self._perform(source, {"type": "pointerUp", "button": 0})
            return
        lands = [] if finger in self._touching else [{"type": "pointerDown", "button": 0}]
        self._touching.add(finger)
        self._perform(source, {"type": "pointerMove", "x": at[0], "y": at[1]}, *lands)

    def screenshot(self, path):
        shot = self._call("browsingContext.captureScreenshot", context=self._context)
        path.write_bytes(base64.b64decode(shot["data"]))
