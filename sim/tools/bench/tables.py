"""Lays rows out as the tables of the report. A figure that misses its target is marked."""

from collections.abc import Sequence
from dataclasses import dataclass

from firmware.runtimes import CIRCUITPYTHON, RUNTIMES
from sim.tools.bench.case import LINK, Case
from sim.tools.bench.desktop import JOBS
from sim.tools.bench.rows import Row
from sim.tools.bench.targets import stem_of, unit_of

MARK = "!"

# For each section: its title, and the heading of each figure that is shown.
SECTIONS = {
    "headline": ("Classic; a pair is median / worst", {
        "move": "A shift, piece and ghost, ms", "turn": "A turn, ms", "drop": "A hard drop, ms",
        "short taps lost": "5 ms taps lost, of 20",
        "bouncing taps wrong": "Bouncing taps lost or doubled, of 20",
        "bus bytes a second": "Bus bytes a second", "frames lost": "Frames lost",
        "title": "Power-on to title, ms", "ready": "Until it answers a press, ms",
        "enter": "Entering the mode, ms",
        "rest": "Core at rest, %",
    }),
    "matrix": ("On MicroPython unless stated; times in ms, median / worst", {
        "move": "Move", "turn": "Turn", "drop": "Drop", "frames lost": "Lost",
        "frames lost before the end": "Before the end",
        "enter": "Enter", "rest": "Rest %", "heap free": "Free KB",
    }),
    LINK: ("Picos joined by their UARTs; a press in ms, median / worst", {
        "alone": "Alone", "linked": "Linked", "added by the link": "Added",
        "frames a second": "Frames/s", "frames lost": "Lost",
    }),
    "commands": ("On the desktop", {"seconds": "Seconds"}),
    "board": ("By the board's own clock; times in ms, median / worst", {
        "press to sent": "Press to sent", "frames lost": "Lost", "longest frame": "Longest frame",
        "enter": "Enter", "heap free": "Free KB",
    }),
}  # fmt: skip


@dataclass(frozen=True)
class Table:
    title: str
    lines: list[list[str]]  # the headings first

    def as_text(self) -> str:
        widths = [max(map(len, column)) for column in zip(*self.lines, strict=True)]
        lines = [
            "  ".join(cell.ljust(width) for cell, width in zip(line, widths, strict=True)).rstrip()
            for line in self.lines
        ]
        return "\n".join([self.title, *("  " + line for line in lines)])

    def as_markdown(self) -> str:
        headings, *body = self.lines
        return "\n".join(
            f"| {' | '.join(line)} |" for line in [headings, ["---"] * len(headings), *body]
        )


def table(section: str, rows: Sequence[Row]) -> Table | None:
    """Of those of the rows that are in the section, if any are."""
    cases = dict.fromkeys(row.case for row in rows if row.case.section == section)
    if not cases or section not in SECTIONS:
        return None
    title, headings = SECTIONS[section]
    lines = [["", *headings.values()]]
    for case in cases:
        own = [row for row in rows if row.case == case]
        cells = [[row for row in own if stem_of(row.figure) == name] for name in headings]
        numbers = [" / ".join(_number(row) + MARK * row.missed for row in cell) for cell in cells]
        lines.append([_label(case), *numbers])
    if section == "headline":  # its two cases go across
        lines = [list(column) for column in zip(*lines, strict=True)]
    return Table(title, lines)


def misses(rows: Sequence[Row]) -> Table | None:
    """Every figure that missed its target, even one that its section's table leaves out."""
    lines = [
        [",".join(row.case.words[:4]), row.figure, _number(row), f"{row.target.limit:g}"]
        for row in rows
        if row.target and row.missed
    ]
    return Table("Missed", [["", "", "Measured", "Target"], *lines]) if lines else None


def _label(case: Case) -> str:
    if case.section == "headline":
        return RUNTIMES[case.runtime].title
    if case.scenario in JOBS:
        return JOBS[case.scenario].label
    words = [case.mode] + [case.scenario] * (case.scenario not in ("play", "linked"))
    words += ["SPI"] * (case.bus == "spi") + ["upright"] * case.upright
    return ", ".join(words + ["CircuitPython"] * (case.runtime == CIRCUITPYTHON))


def _number(row: Row) -> str:
    if isinstance(row.value, int) or row.value >= 100 or unit_of(row.figure) in ("%", "KB"):
        return f"{row.value:,.0f}"
    return f"{row.value:.1f}"
