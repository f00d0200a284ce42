"""Runs `--to js` in Node, on a bare canvas, in PixiJS and in Phaser, and compares it with the editor."""

import base64
import copy
import json
import re
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from PIL import Image

from behaviour import RUNAWAY, presets
from browser import PATIENCE_SECONDS
from devtools import ChromiumTab
from probing import has_picture, probe_of
from web_games import WEB_ENGINES
from web_server import Server

SCRIPTS = Path(__file__).parent / "web"
# A bullet's numbers have 32 bits.
LENS_PRECISION = 1e-3
# The driver that `render` has. Chromium's own rounds corners to a sixteenth of a pixel, which moves edges.
ON_MESA = ["--use-angle=gles-egl", "--ignore-gpu-blocklist", "--enable-gpu"]
PAGE = '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><body style="margin: 0">{}'
OPENING = """(async () => {
  const names = ["shotglass", "stages", "probes", "drawing"];
  Object.assign(window, ...await Promise.all(names.map((name) => import(`./${name}.mjs`))));
  [window.shotglass, window.stage] = [await load(), await openStage()];
})()"""
PROBING = """(() => {
  const entry = %s, { layers, state } = probe(shotglass, entry);
  stage.show({ size: entry.size, layers, camera: { zoom: entry.zoom } });
  for (const { effect } of layers) effect?.destroy();
  return [state, stage.canvas.toDataURL().split(",")[1]];
})()"""
CHECKING = """new Promise((resolve) => {
  resolve(Promise.race([
    checks[%s](stage, shotglass),
    new Promise((_, fail) => addEventListener("error", fail)),
    new Promise((_, fail) => setTimeout(fail, %d, new Error("it never ended"))),
  ]));
}).catch((error) => error.message)"""
# What the browser and the engines say of a context that is lost on purpose, and of reading a canvas back.
HARMLESS = re.compile("CONTEXT_LOST_WEBGL|WebGL Context (lost|restored)|GPU stall due to ReadPixels|"
                      "delete: object does not belong to this context.*/engine.js")


def complaints(tab):
    logged = [entry["entry"] for entry in tab.heard("Log.entryAdded")]
    said = [entry["text"] + entry.get("url", "") for entry in logged if entry["level"] in ("warning", "error")]
    calls = tab.heard("Runtime.consoleAPICalled")
    said += [str(call["args"]) for call in calls if call["type"] in ("warning", "error")]
    thrown = [event["exceptionDetails"] for event in tab.heard("Runtime.exceptionThrown")]
    said += [details.get("exception", {}).get("description", details["text"]) for details in thrown]
    return [words for words in said if not HARMLESS.search(words)]


def add_scripts(folder):
    for script in SCRIPTS.glob("*.mjs"):
        shutil.copy(script, folder)


@contextmanager
def staged(name, folder):
    """A tab whose page has the engine, the export and the scripts as globals. Nothing may complain there."""
    add_scripts(folder)
    for colour, levels in {"red": (255, 0, 0), "green": (0, 255, 0), "colours": (0, 0, 0)}.items():
        if not (folder / f"{colour}.png").exists():
            Image.new("RGB", (20, 20), levels).save(folder / f"{colour}.png")
    if name in WEB_ENGINES:
        shutil.copy(WEB_ENGINES[name].script, folder / "engine.js")
    (folder / "index.html").write_text(PAGE.format('<script src="engine.js"></script>' * (name in WEB_ENGINES)))
    with Server(folder) as server, ChromiumTab(folder, ON_MESA) as tab:
        tab.resize(640, 480)
        tab.go(server.url)
        tab.value(OPENING)
        yield tab
        assert not complaints(tab), complaints(tab)


def narrowed(probing, is_wanted):
    fewer = copy.copy(probing)
    fewer.cases = {number: case for number, case in probing.cases.items() if is_wanted(number, case)}
    return fewer


def check_states_in_node(probing):
    """The lenses fire the bullet "own-size"."""
    probing = narrowed(probing, lambda number, case: probing.states[number] or case.kind == "bullet")
    folder, output = probing.work / "node" / "probe", probing.work / "node" / "probed"
    output.mkdir(parents=True)
    probing.lay_out("js", folder)
    add_scripts(folder)
    subprocess.run(["node", "probe_node.mjs", output], cwd=folder, check=True)
    return probing.check_states("node", output, LENS_PRECISION, ())


def check_pictures(name, probing):
    """All share one runner of draw commands, so each takes its own quarter of the effects, and every arena."""
    def is_wanted(number, case):
        share = name in case.browsers if case.browsers else number % 4 == ["canvas", *WEB_ENGINES].index(name)
        if case.kind == "palette":
            return name != "canvas"
        return has_picture(case) and (share or probe_of(case) == "game")

    def run(folder, output):
        with staged(name, folder) as tab:
            for entry in json.loads((folder / "cases.json").read_text(encoding="utf-8")):
                state, picture = tab.value(PROBING % json.dumps(entry))
                (output / f"{entry['number']}.json").write_text(json.dumps(state), encoding="utf-8")
                (output / f"{entry['number']}.png").write_bytes(base64.b64decode(picture))

    return narrowed(probing, is_wanted).check(name, "js", run)


def export_behaviour(shotglass, work):
    """Gives the export's folder, which also has green.shotglass to reload, and the hashes of an idle game."""
    project, folder = work / "behaviour-presets", work / "behaviour"
    project.mkdir(parents=True)
    Image.new("RGB", (8, 8), "white").save(project / "white.png")
    (project / "runaway.xml").write_text(RUNAWAY)
    more = {"two.palette": {"colors": ["#000000", "#c80000"]}}
    for output, wanted in ((work / "green", presets("#00ff80", 33)), (folder, presets("#ff0080", 30))):
        for name, fields in {**wanted, **more}.items():
            (project / f"{name}.json").write_text(json.dumps({"shotglass": 2, "kind": name.split(".")[1], **fields}))
        shotglass("export", project, "stock:hull", "stock:impact", "--to", "js", "-o", output)
    shutil.copy(work / "green" / "presets.shotglass", folder / "green.shotglass")
    idle = {ticks: json.loads(shotglass("simulate", project / "duel.arena.json", "--ticks", ticks))["hash"]
            for ticks in (0, 90)}
    (folder / "idle.json").write_text(json.dumps(idle))
    return folder


def check_calls_in_node(shotglass, work):
    folder = export_behaviour(shotglass, work)
    add_scripts(folder)
    done = subprocess.run(["node", "--expose-gc", "behaviour.mjs"], cwd=folder, capture_output=True, encoding="utf-8")
    print("node:", *re.findall(r"^# (pass \d+)", done.stdout, re.MULTILINE), "of the calls' tests")
    return [done.stdout + done.stderr] if done.returncode != 0 else []


def check_controls(tab):
    """Real keys and a real mouse, as the game's recording has them. The gamepad is a stand-in."""
    up, left, right, fire, focus, bomb = 1, 4, 8, 16, 512, 1024

    def next_input():
        return tab.value("game.step(), JSON.parse(game.recording()).inputs.at(-1).slice(1)")

    tab.value("void (window.game = listeningGame(stage, shotglass))")
    for code in ("ArrowLeft", "KeyW", "ShiftLeft"):
        tab.key(code, True)
    tab.key("KeyW", False)
    assert [next_input()[0], next_input()[0]] == [up | left | focus, left | focus]
    tab.value('dispatchEvent(new Event("blur"))')
    tab.value('document.body.appendChild(document.createElement("input")).focus({ preventScroll: true })')
    tab.key("KeyD", True)
    assert next_input()[0] == 0, "the game took what was typed into the page"

    # The middle of the game's area is the middle of the arena.
    box = tab.value("stage.canvas.getBoundingClientRect().toJSON()")
    tab.call("Input.dispatchMouseEvent", type="mousePressed", x=box["x"] + 190, y=box["y"] + 170, button="left",
             buttons=1)
    buttons, x, y = next_input()
    assert buttons == fire and max(abs(x), abs(y)) <= 1, (buttons, x, y)
    tab.call("Input.dispatchMouseEvent", type="mouseReleased", x=600, y=450, button="left")
    assert next_input()[0] == 0

    tab.value("navigator.getGamepads = () => [null, { axes: [1, 0], buttons: [{}, { pressed: true }] }]")
    assert next_input()[0] == right | bomb
    tab.value("navigator.getGamepads = () => []")
    assert next_input()[0] == 0


def check_drawing(name, shotglass, work):
    failures = []
    with staged(name, export_behaviour(shotglass, work)) as tab:
        check_controls(tab)
        names = tab.value("Object.keys(checks)")
        for check in names:
            if message := tab.value(CHECKING % (json.dumps(check), 1000 * PATIENCE_SECONDS)):
                failures.append(f"{check}: {message}")
    print(f"{name}: the controls, and {len(names)} checks of drawing among its sprites")
    return failures
