"""Writes the samples of the current format version: `python -m tests.samples.write`.

Run it once for each new version. Samples of a version that has been released never change.
"""

import json
from pathlib import Path

from core.buttons import START
from core.games import catalog as modes
from core.storage import record
from core.storage.save import Save
from core.storage.scores import add_best, add_duel, sign_best
from core.storage.store import GAME, PROFILE, REPLAY, Store
from sim.tools.handset import Handset
from tests.core.playing import finish, play

SAMPLES = Path(__file__).parent
SETTINGS = {"sound": 0, "light": 1, "upright": -1, "m.mode": 2, "m.delay": 8, "s.seat2": 4}
BESTS = {"classic": [52310, "ADA", 900, "AAA"], "sprint": [5400, "ADA"]}
DUELS = {"sackson hard": [1, 2]}


def profile():
    store = Store()
    save = Save(store)
    save.settings.update(SETTINGS)
    save.keep_settings()
    add_best(save, "classic", 900, lower_wins=False)
    add_best(save, "classic", 52310, lower_wins=False)
    sign_best(save, "classic", 52310, "ADA")
    add_best(save, "sprint", 5400, lower_wins=True)
    for won in (False, True, False):
        add_duel(save, "sackson hard", won)
    save.flush()
    return store.read(PROFILE)[0]


def write_mode(folder, name):
    """One game, stored part of the way through and recorded to its end. Returns both results."""
    handset = play(Handset().start(name, seed=2027), 600)
    game = handset.game
    handset.tap(START).run(3)
    (folder / f"{name}.game").write_bytes(handset.store.read(GAME)[0])
    stored = game.result()
    finish(play(handset.pick("RESUME"), 300)).run(5)
    (folder / f"{name}.replay").write_bytes(handset.store.read(REPLAY)[0])
    return {"stored": stored, "final": game.result()}


def main():
    folder = SAMPLES / f"v{record.VERSION}"
    folder.mkdir(exist_ok=True)
    (folder / "player.profile").write_bytes(profile())
    results = {mode.name: write_mode(folder, mode.name) for mode in modes.MODES}
    lines = [f"  {json.dumps(name)}: {json.dumps(result)}" for name, result in results.items()]
    (folder / "results.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")
    print(f"Wrote {folder}")


if __name__ == "__main__":
    main()
