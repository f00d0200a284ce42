"""Runs the live games of docs/web.md, and the examples, as their readers would."""

import json
import re
import shutil
import subprocess

from PIL import Image

from compare import pixels_changed
from devtools import ChromiumTab
from js_live import PAGE, complaints
from probing import ROOT
from web_games import PACKAGES, WEB_ENGINES
from web_server import Server

MANUAL = (ROOT / "docs" / "web.md").read_text(encoding="utf-8")
# Frames come only when the test asks, and chance is seeded, so two visits differ only by what the player does.
CLOCK = """{
  let now = 0, seed = 1, requests = [];
  performance.now = () => now;
  Math.random = () => (seed = seed * 16807 % 2147483647) / 2147483647;
  window.requestAnimationFrame = (callback) => requests.push(callback);
  window.playFrames = (count, milliseconds) => {
    for (let i = 0; i < count; i++) {
      now += milliseconds;
      for (const callback of requests.splice(0)) callback(now);
    }
  };
  const draw = WebGL2RenderingContext.prototype.drawArraysInstanced;
  WebGL2RenderingContext.prototype.drawArraysInstanced = function (...values) {
    window.hasDrawnEffect = true;
    draw.apply(this, values);
  };
}"""


def export_manual(shotglass, folder):
    command = re.findall(r"^shotglass (export .*) -o shotglass$", MANUAL, re.MULTILINE)[0]
    shotglass(*command.split(), "-o", folder / "shotglass")


def code_under(heading):
    return re.findall("```js\n(.*?)```", MANUAL.split(f"\n## {heading}\n")[1], re.DOTALL)[0]


def check_node_manual(shotglass, replay, folder):
    export_manual(shotglass, folder)
    shutil.copy(replay, folder / "run.replay.json")
    (folder / "check.mjs").write_text(code_under("Node"), encoding="utf-8")
    printed = subprocess.run(["node", "check.mjs"], cwd=folder, check=True, stdout=subprocess.PIPE, text=True).stdout
    state = json.loads(shotglass("simulate", "stock:raid", "--replay", replay))
    return [] if printed == f"{state['hash']} {state['score']}\n" else [f"the manual's check printed {printed}"]


def install_engine(name, folder):
    """As `npm install` would."""
    (folder / "node_modules").mkdir()
    package = WEB_ENGINES[name].script.relative_to(PACKAGES).parts[0]
    (folder / "node_modules" / package.removesuffix("3")).symlink_to(PACKAGES / package)


def visit(tab, url, picture, act):
    tab.go(url)
    # Until the engine has started and drawn, next to no time passes.
    tab.wait_until(lambda: tab.value("playFrames(1, 1e-6), window.hasDrawnEffect"))
    act(tab)
    tab.value("playFrames(5, 100)")
    tab.screenshot(picture)
    return Image.open(picture)


def steer(tab):
    tab.call("Input.dispatchMouseEvent", type="mouseMoved", x=100, y=100)
    for code in ("ArrowUp", "KeyZ"):
        tab.key(code, True)


def check_games(name, shotglass, work):
    example = ROOT / "examples" / name.rstrip("34")
    manual, copied = work / "live-manual", work / "example"
    shutil.copytree(example, copied, ignore=shutil.ignore_patterns("node_modules", "shotglass"))
    command = re.findall(r"shotglass (export .*) -o examples/\w+/shotglass", (example / "game.js").read_text())[0]
    shotglass(*command.split(), "-o", copied / "shotglass")
    export_manual(shotglass, manual)
    (manual / "game.js").write_text(code_under(WEB_ENGINES[name].heading), encoding="utf-8")
    scripts = re.findall("<script.*</script>", (example / "index.html").read_text())
    (manual / "index.html").write_text(PAGE.format("".join(scripts)))

    failures = []
    with Server(work) as server, ChromiumTab(manual) as tab:
        tab.resize(660, 660)
        tab.before_each_page(CLOCK)
        for folder in (manual, copied):
            install_engine(name, folder)
            idle, steered = (visit(tab, f"{server.url}{folder.name}/", folder / f"{label}.png", act)
                             for label, act in (("idle", lambda _: None), ("steered", steer)))
            if pixels_changed(idle, steered) < 500:
                failures.append(f"the game in {folder} does not answer the player")
        # The example bombs, and starts again.
        for code in ("KeyX", "KeyR"):
            tab.press(code)
            tab.value("playFrames(2, 100)")
        failures += complaints(tab)
    print(f"{name}: the manual's live game and the example answer the player")
    return failures
