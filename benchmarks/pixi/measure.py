"""Usage: measure.py SHOTGLASS [BULLETS]. Times the module beside a hand-written loop, in PixiJS, and prints JSON.

It needs what `./dev engines pixi` installs."""

import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import Any

HERE = Path(__file__).resolve().parent
PIXI = HERE.parents[1] / "build/web-packages/node_modules/pixi.js/dist/pixi.min.js"
CHROMIUM = ["chromium-headless-shell", "--no-sandbox", "--disable-dev-shm-usage", "--use-angle=swiftshader",
            "--enable-unsafe-swiftshader", "--disable-background-networking", "--no-proxy-server",
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
# Several times the longest lifetime, so that most frames see the load as it settles.
FRAMES = 1500


def run_page(folder: Path, bullets: int) -> dict[str, Any]:
    posted: SimpleQueue[bytes] = SimpleQueue()

    class Handler(SimpleHTTPRequestHandler):
        def do_POST(self) -> None:
            posted.put(self.rfile.read(int(self.headers["Content-Length"])))

        def end_headers(self) -> None:
            # Only a page that is isolated has a clock finer than 0.1 ms.
            self.send_header("Cross-Origin-Opener-Policy", "same-origin")
            self.send_header("Cross-Origin-Embedder-Policy", "require-corp")
            super().end_headers()

        def log_message(self, format: str, *args: Any) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=str(folder))) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/?bullets={bullets}&frames={FRAMES}"
        with subprocess.Popen([*CHROMIUM, f"--user-data-dir={folder / 'profile'}", url], stdout=subprocess.DEVNULL,
                              stderr=subprocess.DEVNULL, start_new_session=True) as chromium:
            try:
                result: dict[str, Any] = json.loads(posted.get(timeout=300))
            finally:
                os.killpg(chromium.pid, signal.SIGKILL)
                server.shutdown()
    if "error" in result:
        raise RuntimeError(result["error"])
    return result


def measure(shotglass: str, bullets: int) -> dict[str, Any]:
    orb = HERE.parent / "orb"
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        subprocess.run([shotglass, "export", orb / "orb.bullet.json", "--to", "js", "-o", name], check=True,
                       stdout=subprocess.DEVNULL)
        for file in (HERE / "index.html", HERE / "bench.mjs", orb / "orb.png", PIXI):
            shutil.copy(file, name)
        return {"bullets": bullets, **run_page(Path(name), bullets)}


if __name__ == "__main__":
    print(json.dumps(measure(sys.argv[1], int(sys.argv[2]) if len(sys.argv) > 2 else 100_000)))
