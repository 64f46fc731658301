"""Each figure's unit, and what it has to reach."""

from dataclasses import dataclass

from core.games.falling.classic.game import CLASSIC
from core.games.falling.modern.game import MODERN
from firmware.runtimes import CIRCUITPYTHON
from sim.tools.bench.case import HALF_CLOCK, PIT, Case, game_of, is_falling
from sim.tools.bench.desktop import JOBS

_ACTIONS = ("move", "turn", "drop")
_UNITS = {
    "ms": (*_ACTIONS, "screen", "title", "ready", "enter", "longest frame", "press to sent",
           "alone", "linked", "added by the link"),
    "s": ("hard move", "seconds"),
    "%": ("rest",),
    "KB": ("heap free",),
}  # fmt: skip


@dataclass(frozen=True)
class Target:
    limit: float
    at_least: bool = False

    def is_met(self, value: float) -> bool:
        return value >= self.limit if self.at_least else value <= self.limit


def stem_of(name: str) -> str:
    """A figure's name without its statistic."""
    return name.removesuffix(" median").removesuffix(" worst")


def unit_of(name: str) -> str:
    return next((unit for unit, stems in _UNITS.items() if stem_of(name) in stems), "")


def target_for(case: Case, name: str) -> Target | None:
    if case.section == "commands":
        return Target(JOBS[case.scenario].limit) if case.scenario in JOBS else None
    targets = {
        "frames a second": Target(59.5, at_least=True),
        "frames lost": Target(0),
        "collections under control": Target(0),
    }
    if case.scenario == HALF_CLOCK:
        return targets.get(name)
    targets |= {
        "short taps lost": Target(0),
        "bouncing taps wrong": Target(0),
        "bus bytes a second": Target(1000),
        "added by the link": Target(0.5),
    }
    if case.mode not in ("versus", "race") and case.scenario not in ("level-20", "chain"):
        targets["rest"] = Target(75, at_least=True)
    on_runtime = _on_circuitpython if case.runtime == CIRCUITPYTHON else _on_micropython
    return (targets | on_runtime(case)).get(name)


def _on_micropython(case: Case) -> dict[str, Target]:
    if case.mode == PIT:
        limits = {"move": (10, 10), "turn": (10, 10)}
    elif is_falling(case.mode):
        move = (3, 6) if game_of(case.mode) in (CLASSIC, MODERN) else (4, 10)
        limits = {"move": move, "turn": (5, 10), "drop": (5, 10)}
    else:
        limits = {"move": (8, 8), "hard move": (1, 2)}
    targets = {"title": Target(350), "enter": Target(500)}
    for action, (median, worst) in limits.items():
        targets |= {f"{action} median": Target(median), f"{action} worst": Target(worst)}
    return targets


def _on_circuitpython(case: Case) -> dict[str, Target]:
    targets = {f"{action} median": Target(8) for action in _ACTIONS}
    if game_of(case.mode) in (CLASSIC, MODERN):
        targets["move median"] = Target(5)
    return targets | {"title": Target(3500), "heap free": Target(30, at_least=True)}
