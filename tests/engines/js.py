"""All checks of JavaScript games: live effects in Node and in Chromium, and sheets."""

from concurrent.futures import ThreadPoolExecutor

from js_games import check_games, check_node_manual
from js_live import check_calls_in_node, check_drawing, check_pictures, check_states_in_node
from web_atlases import check_web_atlases
from web_games import WEB_ENGINES, check_web_games

JS_ENGINES = ["node", "canvas", *WEB_ENGINES]


def check_one(name, probing):
    shotglass, work = probing.shotglass, probing.work / name
    if name == "node":
        replay = next(case.replay for case in probing.cases.values() if case.replay and case.name == "raid")
        failures = check_states_in_node(probing) + check_calls_in_node(shotglass, work)
        failures += check_node_manual(shotglass, replay, work / "manual")
    else:
        failures = check_pictures(name, probing)
    if name in WEB_ENGINES:
        failures += check_drawing(name, shotglass, work) + check_games(name, shotglass, work)
    return [f"{name}: {failure}" for failure in failures]


def check_js(names, probing):
    with ThreadPoolExecutor(2) as pool:
        failures = [line for lines in pool.map(lambda name: check_one(name, probing), names) for line in lines]
    with_sheets = [name for name in names if name in WEB_ENGINES]
    if with_sheets:
        failures += check_web_games(with_sheets, probing.shotglass, probing.work)
        failures += check_web_atlases(with_sheets, probing.shotglass, probing.work)
    return failures
