"""Makes one replay of each stock arena, which must end in the same state wherever it is played."""

import json
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

STOCK = Path(__file__).resolve().parents[2] / "resources/stock"
ARENAS = sorted(path.name.removesuffix(".arena.json") for path in STOCK.glob("*.arena.json"))

UP, DOWN, LEFT, RIGHT, FIRE, LENS, TILING, FOCUS, BOMB = 1, 2, 4, 8, 16, 32, 128, 512, 1024
# What the autopilot never does, as runs of ticks and buttons.
ENDING = [(20, FIRE | FOCUS | LEFT), (1, BOMB), (20, FIRE | RIGHT | UP), (1, LENS | TILING), (48, FIRE | DOWN)]
STRIDE = 300
LONGEST = 3600


@dataclass(frozen=True)
class Replay:
    arena: str
    path: Path
    ticks: int
    hash: str
    # All that `simulate` prints at its end.
    state: dict[str, Any]


def simulate(shotglass: Path | str, arena: str, *options: Path | str) -> dict[str, Any]:
    printed = subprocess.run([shotglass, "simulate", f"stock:{arena}", *options], check=True, stdout=subprocess.PIPE)
    state: dict[str, Any] = json.loads(printed.stdout)
    return state


def record(shotglass: Path | str, arena: str, folder: Path) -> Replay:
    """Writes FOLDER/ARENA.replay.json. The autopilot plays for a minute, or until shortly before the game would end,
    since little of a finished game is left to differ. Then come the remaining buttons."""
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{arena}.replay.json"

    def outcome_after(ticks: int) -> str:
        return str(simulate(shotglass, arena, "--ticks", str(ticks), "--autopilot", path, "--force")["outcome"])

    flown = STRIDE
    while flown < LONGEST and outcome_after(flown + STRIDE) == "playing":
        flown += STRIDE
    outcome_after(flown)

    replay = json.loads(path.read_text(encoding="utf-8"))
    aim = replay["inputs"][-1][2:]
    replay["inputs"] += [[ticks, buttons, *aim] for ticks, buttons in ENDING]
    replay["ticks"] += sum(ticks for ticks, _ in ENDING)
    path.write_text(json.dumps(replay), encoding="utf-8")
    replay["hash"] = simulate(shotglass, arena, "--replay", path, "--anyway")["hash"]
    path.write_text(json.dumps(replay), encoding="utf-8")

    state = simulate(shotglass, arena, "--replay", path)
    return Replay(arena, path, state["tick"], state["hash"], state)


def record_all(shotglass: Path | str, folder: Path) -> list[Replay]:
    return [record(shotglass, arena, folder) for arena in ARENAS]
