"""Samples in which the person and the bots affect each other, so that every decision counts."""

import json
from random import Random

from core.buttons import DOWN, LEFT, RIGHT, START, UP, A, B
from core.games.falling.bot.pilot import Pilot
from core.games.table.board import LEGAL
from core.games.table.race import session as race_session
from core.games.table.sackson import session as sackson_session
from core.storage.store import GAME, REPLAY
from sim.tools.handset import Handset
from tests.core.playing import finish
from tests.samples.write import SAMPLES

GAMES = (
    {
        f"versus-{name}": ("versus", {"strength": strength})
        for strength, name in enumerate(("novice", "casual", "steady", "sharp", "fierce"))
    }
    | {
        f"sackson-{name}": ("sackson", {"seat2": level})
        for level, name in enumerate(("person", "greedy", "easy", "medium", "hard"))
    }
    | {"sackson-four": ("sackson", {"seat2": 4, "seat3": 3, "seat4": 2, "house": 1})}
    | {
        f"race-{name}": ("race", {"seat2": level})
        for level, name in enumerate(("easy", "medium", "hard"), 2)
    }
    | {"race-four": ("race", {"seat2": 2, "seat3": 3, "seat4": 4})}
)


def versus(handset, chance):
    """Attacks only while it is not ahead, so that the bot's garbage comes through too."""
    game = handset.game
    pilot = Pilot(game, 4, chance.randrange(1000))
    ahead = game.sent > game.rival.sent
    for _ in range(300):
        if not game.over:
            slow = ahead and chance.random() < 0.9
            handset.run(1, 0 if slow else pilot.buttons())
            pilot.think()


def sackson(handset, chance):
    game = handset.game
    if game.phase == sackson_session.CHOOSING and chance.random() < 0.5:
        while game.focus != sackson_session.HINT_SLOT:
            handset.tap(RIGHT)
        handset.tap(A).run(chance.choice((5, 150, 150)))
    elif game.phase == sackson_session.PLACING and game.verdict != LEGAL:
        handset.tap(chance.choice((RIGHT, RIGHT, B, DOWN)))
    else:
        handset.tap(chance.choice((A,) * 20 + (LEFT, RIGHT, RIGHT, UP, B))).run(
            chance.randrange(30)
        )


def race(handset, chance):
    if handset.game.phase == race_session.PLACING:
        handset.tap(
            *[chance.choice((LEFT, RIGHT))] * chance.randrange(7), *[B] * chance.randrange(2)
        )
        if handset.game.phase == race_session.PLACING:
            handset.run(45, DOWN)
    handset.tap(A).run(chance.randrange(20))


def is_contested(game, share):
    """Whether that much of the game has been played: 1 where it is stored, 2 where it may end."""
    if hasattr(game, "rival"):
        return game.sent and game.rival.sent and game.frames > 900 * share
    return len(game.game.boards[0].laid) >= (4 if share == 1 else 99)


def attempt(mode, options, seed):
    handset = Handset().start(mode, seed, **options)
    game, chance = handset.game, Random(seed)
    act = {"versus": versus, "sackson": sackson, "race": race}[mode]

    def play_until(share):
        while handset.screen == "Play" and not (
            game.over or is_contested(game, share) or game.frames > 12000
        ):
            act(handset, chance)

    play_until(1)
    if game.over or not is_contested(game, 1):
        return None
    handset.tap(START).run(3)
    stored_game, stored = handset.store.read(GAME)[0], game.result()
    handset.pick("RESUME").run(1, B).run(1, A | B).run(3)  # the chord that pauses
    if handset.screen != "Pause":
        return None
    handset.pick("RESUME")
    play_until(2)
    if not game.over:
        finish(handset)
    handset.run(5)
    results = {"stored": stored, "final": game.result()}
    return stored_game, handset.store.read(REPLAY)[0], results


def main():
    folder = SAMPLES / "v1-contested"
    folder.mkdir()
    lines = []
    for name, (mode, options) in GAMES.items():
        game, replay, results = next(
            filter(None, (attempt(mode, options, n) for n in range(2027, 2099)))
        )
        (folder / f"{name}.game").write_bytes(game)
        (folder / f"{name}.replay").write_bytes(replay)
        lines.append(f"  {json.dumps(name)}: {json.dumps(results)}")
    (folder / "results.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main()
