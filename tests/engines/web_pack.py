"""Plays web packs in Chromium and Firefox, and compares what a tester would send back with `simulate` and `render`.

Usage: web_pack.py SHOTGLASS OUTPUT_FOLDER [PART OF "BROWSER/CHECK"]
"""

import json
import shutil
import sys
import time
from contextlib import closing
from functools import partial
from pathlib import Path

import web_cards
import web_loading
import web_touch
from devtools import ChromiumTab
from firefox import Firefox, FirefoxTab
from packs import picture_of, require_same_picture, state_after
from PIL import Image
from web_server import Server
from web_visit import Visit, read

OUTPUT = Path(sys.argv[2]).resolve()


def check_stock_arena(name, query, visit):
    tab, folder = visit.tab, visit.folder
    visit.export(f"stock:{name}")
    zipped = Path(shutil.make_archive(folder / "itch", "zip", folder / "pack")).stat().st_size
    print(f"  {zipped / 1e6:.2f} MB zipped")
    assert zipped < 3e6
    visit.open(query)
    assert tab.value("document.title") == name
    tab.screenshot(folder / "menu.png")
    tab.press("Enter", "KeyI")
    visit.hold(["KeyZ", "ArrowLeft"], 40)
    tab.press("Space")
    visit.hold(["KeyZ", "KeyD", "ShiftLeft"], 260)
    visit.show_at_own_size()
    report = visit.report("Ça m'a touché: WASD")
    if isinstance(tab, ChromiumTab):
        assert all("GPU stall" in each["entry"]["text"] for each in tab.heard("Log.entryAdded")), tab.events
        asked = [each["request"]["url"] for each in tab.heard("Network.requestWillBeSent")]
        assert asked and all(url.startswith((visit.server.url, "data:", "blob:")) for url in asked), asked
    recorded = read(report)
    assert state_after(folder, report)["hash"] == recorded["hash"]
    if query:
        assert (recorded["phase"], recorded["rank"]) == (2, 0.8)
    require_same_picture(folder, report)


def check_own_files_and_name(visit):
    tab, folder = visit.tab, visit.folder
    name = '<img src="x" onerror="document.title=1"> Größe'
    Image.new("RGB", (16, 16), "#e04080").save(folder / "船 #1?.gif")
    (folder / "ship.json").write_text(json.dumps({"shotglass": 2, "kind": "sprite", "image": "船 #1?.gif"}))
    visit.export_own(name=name, player={"sprite": "ship.json"})
    visit.open()
    assert name in tab.text() and tab.value("document.title") == name and tab.value("document.images.length") == 0
    tab.press("Enter")
    visit.play_for(90)
    visit.show_at_own_size()
    require_same_picture(folder, visit.report())


def check_a_phones_gpu(visit):
    """It takes no texture past 2048 pixels, and offers to take flat values from the first vertex."""
    tab = visit.tab
    tab.before_each_page("""
        const gl = WebGL2RenderingContext.prototype;
        const {getExtension, getParameter, texImage2D} = gl;
        const provoking = {FIRST_VERTEX_CONVENTION_WEBGL: 0x8e4d, provokingVertexWEBGL: (to) => window.provoked = to};
        gl.getExtension = function (name) {
            return name === 'WEBGL_provoking_vertex' ? provoking : getExtension.call(this, name);
        };
        gl.getParameter = function (name) {
            return name === this.MAX_TEXTURE_SIZE ? 2048 : getParameter.call(this, name);
        };
        gl.texImage2D = function (...values) {
            if (Math.max(values[3], values[4]) <= 2048) texImage2D.apply(this, values);
        };
    """)
    colors = ["#101830", "#30406a", "#8fa3ff", "#ffffff"]
    visit.export_own(size=[200, 200], look={"palette": {"colors": colors, "table_size": 90}})
    tab.resize(1100, 200, 2)
    visit.open()
    tab.press("Enter")
    visit.play_for(3)
    picture = picture_of(visit.report())
    assert picture.width == 2048 and tab.value("window.provoked") == 0x8E4D
    shown = {"#%02x%02x%02x" % color for color in picture.convert("RGB").getdata()}
    assert shown == set(colors), shown


CHECKS = {
    "raid": partial(check_stock_arena, "raid", "?phase=2&rank=0.8"),
    "teahouse": partial(check_stock_arena, "teahouse", ""),
    "demo": partial(check_stock_arena, "demo", ""),
    "own-files": check_own_files_and_name,
    "phone-gpu": check_a_phones_gpu,
    "fingers": web_touch.check_each_finger_keeps_its_job,
    "thumb-down": web_touch.check_pause_and_report_under_a_thumb,
    "layout": web_touch.check_layout,
    "loss": web_touch.check_a_loss_offers_restart,
    "pause": web_cards.check_one_pause,
    "note": web_cards.check_the_note_stays,
    "comfort": web_cards.check_comfort,
    "menu": web_cards.check_the_menu_does_what_it_shows,
    "mouse": web_cards.check_the_mouse_aims,
    "gamepad": web_cards.check_a_gamepad_alone,
    "strict-frame": web_cards.check_a_strict_frame,
    "new-export": web_loading.check_a_new_export_is_played,
    "messages": web_loading.check_messages,
}
# These take long, and try nothing of the browser that the others do not.
ONLY_IN_CHROMIUM = {"demo", "own-files"}


def chosen(browser):
    return [title for title in CHECKS if "".join(sys.argv[3:]) in f"{browser}/{title}"
            and (browser == "chromium" or title not in ONLY_IN_CHROMIUM)]


def run_checks(browser, open_tab):
    for title in chosen(browser):
        folder = OUTPUT / browser / title
        folder.mkdir(parents=True)
        print(f"{browser}/{title}", flush=True)
        began = time.monotonic()
        with Server(folder / "pack") as server, open_tab(folder) as tab:
            CHECKS[title](Visit(tab, server, folder))
        print(f"  {time.monotonic() - began:.1f} s", flush=True)


shutil.rmtree(OUTPUT, ignore_errors=True)
assert chosen("chromium") or chosen("firefox"), "no check has such a name"
run_checks("chromium", ChromiumTab)
if chosen("firefox"):
    with closing(Firefox(OUTPUT / "firefox-profile")) as firefox:
        run_checks("firefox", lambda folder: FirefoxTab(firefox))
