"""Each figure's name and unit, and what it has to reach."""

from dataclasses import dataclass

from firmware.runtimes import MICROPYTHON
from sim.tools.bench import bombs, motley
from sim.tools.bench.case import DESKTOP, MENUS, PIT, STOCK_MHZ, Case, is_falling
from sim.tools.bench.desktop import job_for

_FIGURES = {
    "title": ("power-on to title", "ms"),
    "enter": ("entering the mode", "ms"),
    "frames a second": ("frames a second", ""),
    "frames lost": ("frames lost", ""),
    "longest frame": ("longest frame", "ms"),
    "collections under control": ("collections under control", ""),
    "rest": ("core at rest", "%"),
    "bus bytes": ("bus bytes a second", ""),
    "heap in use": ("heap in use", "KB"),
    "heap free": ("heap free", "KB"),
    "short taps lost": ("5 ms taps lost, of 20", ""),
    "bouncing taps wrong": ("bouncing taps lost or doubled, of 20", ""),
    "sprint": ("time for 40 lines", "s"),
    "hard move": ("a hard bot's move", "s"),
    "press to sent": ("press to sent", "ms"),
    "alone": ("a press alone", "ms"),
    "linked": ("a linked press", "ms"),
    "added by the link": ("added by the link", "ms"),
    "seconds": ("time", "s"),
}
_MOMENTS = {
    "first": "first byte",
    "whole": "wholly redrawn",
    "ghost": "with its ghost",
    "all": "with the rest of the screen",
}
_ACTIONS = {"drop": "hard drop", "thinking cursor": "cursor while a bot thinks"}
_STATISTICS = ("median", "worst", "count")


@dataclass(frozen=True)
class Target:
    limit: float
    at_least: bool = False
    aim: float | None = None  # a stricter limit, which is hoped for

    def is_met(self, value: float) -> bool:
        return value >= self.limit if self.at_least else value <= self.limit


def split(name: str) -> tuple[str, str]:
    """A figure's name without its statistic, and that statistic if it has one."""
    stem, _, last = name.rpartition(" ")
    return (stem, last) if last in _STATISTICS else (name, "")


def label_and_unit(name: str) -> tuple[str, str]:
    stem, statistic = split(name)
    action, _, moment = stem.rpartition(" ")
    label, unit = _FIGURES.get(stem, (stem, ""))
    if moment in _MOMENTS:
        label, unit = f"{_ACTIONS.get(action, action)}, {_MOMENTS[moment]}", "ms"
    return label, "" if statistic == "count" else unit


def target_for(case: Case, name: str) -> Target | None:
    if case.section == "commands" and (limit := job_for(case).limit):
        return Target(limit)
    if case.baseline or case.runtime == DESKTOP:
        return None
    pacing = {
        "frames a second": Target(59.5, at_least=True),
        "frames lost": Target(0),
        "collections under control": Target(0),
    }
    if case.megahertz != STOCK_MHZ:
        return pacing.get(name)
    targets = pacing | {
        "short taps lost": Target(0),
        "bouncing taps wrong": Target(0),
        "sprint": Target(30),
        "added by the link": Target(0.5),
    }
    if case.scenario == "ordinary":
        targets |= {"bus bytes": Target(1000), "rest": Target(75, at_least=True)}
    on_runtime = _on_micropython if case.runtime == MICROPYTHON else _on_circuitpython
    return (targets | on_runtime(case)).get(name.replace("first", "whole"))


def _on_micropython(case: Case) -> dict[str, Target]:
    at_table = case.mode not in (MENUS, PIT) and not is_falling(case.mode)
    targets = {
        "title": Target(350),
        "enter": Target(500),
        "heap in use": Target(100 if at_table else 80),
        "hard move median": Target(1),
        "hard move worst": Target(2),
    }
    for action in ("shift", "turn", "drop", "cursor", "thinking cursor"):
        targets[f"{action} whole median"] = Target(8 if at_table else 5)
        targets[f"{action} whole worst"] = Target(8 if at_table else 10)
    if case.mode == PIT:
        targets |= {f"{action} whole median": Target(10) for action in ("shift", "turn")}
    if case.mode in (*bombs.MODES, motley.MODE):
        targets["shift whole median"] = Target(4)
    if case.scenario == "ordinary":
        targets["shift whole median"] = Target(5, aim=3)
    return targets


def _on_circuitpython(case: Case) -> dict[str, Target]:
    actions = ("shift", "turn", "drop", "cursor", "thinking cursor")
    medians = {f"{action} whole median": Target(8) for action in actions}
    return medians | {"title": Target(3500), "heap free": Target(30, at_least=True)}
