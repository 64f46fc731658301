"""Lays rows out as the tables of the report. A figure that misses its target is marked."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from firmware.runtimes import RUNTIMES
from sim.tools.bench import desktop
from sim.tools.bench.case import MENUS, PIT_SETUPS, STOCK_MHZ, Case
from sim.tools.bench.rows import Row
from sim.tools.bench.targets import label_and_unit, split

MARK = "!"

_PRESSES = [
    f"{action} {moment}"
    for action in ("shift", "turn", "drop", "cursor", "thinking cursor")
    for moment in ("first", "whole", "ghost", "all")
]
_PACING = ["frames a second", "frames lost", "longest frame", "collections under control"]
_HEAP = ["heap in use", "heap free"]
# For each scenario: how its lines start, and its figures.
_LISTED = {
    "ordinary": ("", [*_PRESSES, "bus bytes", "title", "enter", *_PACING, "rest", *_HEAP]),
    "taps": ("", ["short taps lost", "bouncing taps wrong"]),
    "level-20": ("level 20: ", [*_PACING, *_PRESSES]),
    "hard-moves": ("Sackson: ", ["hard move", *_PRESSES, "enter", *_PACING, *_HEAP]),
    "play": ("Race: ", [*_PRESSES, "enter", *_PACING, *_HEAP]),
    "bot-sprint": ("{runtime}: ", ["sprint", *_PACING]),
} | {setup: (f"{setup}: ", [*_PRESSES, "enter", *_PACING, *_HEAP]) for setup in PIT_SETUPS}
# A heading, and the figures that share its column.
_PRESS_COLUMNS = {
    "shift first": ["shift first"], "whole": ["shift whole"], "ghost": ["shift ghost"],
    "turn first": ["turn first"], "whole ": ["turn whole"],
    "drop first": ["drop first"], "whole  ": ["drop whole"],
}  # fmt: skip
_CURSOR_COLUMNS = {
    "cursor first": ["cursor first"], "whole": ["cursor whole"],
    "while a bot thinks, first": ["thinking cursor first"], "whole ": ["thinking cursor whole"],
}  # fmt: skip
_FRAME_COLUMNS = {
    "frames/s": ["frames a second"], "lost": ["frames lost"], "longest ms": ["longest frame"],
    "collections": ["collections under control"], "enter ms": ["enter"],
    "used KB": ["heap in use"], "free KB": ["heap free"], "rest %": ["rest"],
}  # fmt: skip
_SUMMARY_COLUMNS = {
    "first byte": [name for name in _PRESSES if name.endswith("first")],
    "wholly redrawn": [name for name in _PRESSES if name.endswith("whole")],
} | {heading: names for heading, names in _FRAME_COLUMNS.items() if heading != "frames/s"}
_HALF_CLOCK_COLUMNS = dict(list(_FRAME_COLUMNS.items())[:4]) | {"rest %": ["rest"]}
_LOW_IS_BAD = ("frames a second", "heap free", "rest")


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
        lines = [[cell.strip() for cell in headings], ["---"] * len(headings), *body]
        return "\n".join([self.title + ".", "", *(f"| {' | '.join(line)} |" for line in lines)])


def tables(section: str, rows: Sequence[Row], brief: bool = False) -> list[Table]:
    """With `brief`, the long tables give only each mode's worst."""
    rows = [row for row in rows if row.case.section == section]
    found = _SECTIONS[section](rows, brief) if rows else []
    return [table for table in found if len(table.lines) > 1]


def _listing(title: str) -> Callable[[Sequence[Row], bool], list[Table]]:
    def layout(rows: Sequence[Row], brief: bool) -> list[Table]:
        lines = [["", "Measured", "Whole frames", "Target", ""]]
        for case in dict.fromkeys(replace(row.case, baseline=False) for row in rows):
            prefix, names = _LISTED[case.scenario]
            for name in names:
                own = _named(rows, name, case)
                baseline = _named(rows, name, replace(case, baseline=True))
                if own or baseline:
                    label, unit = label_and_unit(name)
                    start = prefix.format(runtime=RUNTIMES[case.runtime].title)
                    cells = [_with_unit(_numbers(found), unit) for found in (own, baseline)]
                    lines.append([start + label, *cells, _target(own, unit), _verdict(own)])
        return [Table(title, _without_empty_columns(lines))]

    return layout


def _matrix(rows: Sequence[Row], brief: bool) -> list[Table]:
    settings = zip(*(row.case.setting for row in rows), strict=False)
    varied = ", ".join(" and ".join(dict.fromkeys(words)) for words in settings)
    title = f"Each mode's worst over {varied}; presses in ms, median / worst"
    summary = _grid(title, rows, _SUMMARY_COLUMNS, _mode)
    if brief:
        return [summary]
    return [
        _grid("Press to pixel in ms, median / worst", rows, _PRESS_COLUMNS, _conditions),
        _grid("Cursor moves in ms, median / worst", rows, _CURSOR_COLUMNS, _conditions),
        _grid("Frames and memory", rows, _FRAME_COLUMNS, _conditions),
        summary,
    ]


def _half_clock(rows: Sequence[Row], brief: bool) -> list[Table]:
    title = (
        f"At {rows[0].case.megahertz:g} MHz, half the clock, nearly full, with a four-line clear"
    )
    return [_grid(title, rows, _HALF_CLOCK_COLUMNS, _mode if brief else _conditions)]


def _chains(rows: Sequence[Row], brief: bool) -> list[Table]:
    columns = {"blasts": ["blasts"]} | dict(list(_FRAME_COLUMNS.items())[:3])
    return [_grid("A long chain in Bombs, in a nearly full well", rows, columns, _conditions)]


def _link(rows: Sequence[Row], brief: bool) -> list[Table]:
    columns = {"alone": ["alone"], "linked": ["linked"], "added": ["added by the link"]}
    columns |= dict(list(_FRAME_COLUMNS.items())[:2])
    title = "Emulated Picos joined by their UARTs; press to pixel in ms, median / worst"
    return [_grid(title, rows, columns, lambda case: f"{_mode(case)}, {case.scenario}")]


def _strengths(rows: Sequence[Row], brief: bool) -> list[Table]:
    columns = {name: [name] for name in ("pieces a second", "rows sent a minute")}
    title = "The bot's strengths in Versus, unopposed"
    return [_grid(title, rows, columns, lambda case: case.scenario.upper())]


def _commands(rows: Sequence[Row], brief: bool) -> list[Table]:
    lines = [["", "Small", "s", "Large", "s "]]
    for name in dict.fromkeys(row.case.scenario for row in rows):
        lines.append([name])
        for size, job in zip(desktop.SIZES, desktop.COMMANDS[name], strict=True):
            own = [row for row in rows if (row.case.scenario, row.case.mode) == (name, size)]
            target = f" (target {job.limit:g} s)" if job.limit else ""
            lines[-1] += [job.input + target, _numbers(own, MARK)]
    return [Table("Desktop commands, in seconds on the computer that ran this", lines)]


def _real_board(rows: Sequence[Row], brief: bool) -> list[Table]:
    columns = {"press to sent": ["press to sent"]} | _FRAME_COLUMNS
    return [_grid("By the board's own clock; presses in ms, median / worst", rows, columns, _mode)]


def _grid(
    title: str, rows: Sequence[Row], columns: dict[str, list[str]], label: Callable[[Case], str]
) -> Table:
    """Cases with the same label share a line, which shows the worst of them."""
    by_label = defaultdict(list)
    for row in rows:
        by_label[label(row.case)].append(row)
    lines = [["", *columns]]
    for text, own in by_label.items():
        found = [[row for name in names for row in _named(own, name)] for names in columns.values()]
        if any(found):
            lines.append([text, *(_numbers(_worst(cell), MARK) for cell in found)])
    return Table(title, _without_empty_columns(lines))


def _mode(case: Case) -> str:
    level = " level 20" if case.scenario == "level-20" else ""
    return f"{RUNTIMES[case.runtime].title} {case.mode}{level}"


def _conditions(case: Case) -> str:
    words = [_mode(case)] + [case.bus] * (case.megahertz == STOCK_MHZ) + ["upright"] * case.upright
    return " ".join(words + [case.well] * (case.mode != MENUS and case.megahertz == STOCK_MHZ))


def _named(rows: Sequence[Row], name: str, case: Case | None = None) -> list[Row]:
    """The figure's one row; or its median and its worst."""
    names = (name, f"{name} median", f"{name} worst")
    return [row for row in rows if row.figure in names and case in (None, row.case)]


def _worst(rows: Sequence[Row]) -> list[Row]:
    """For each statistic."""
    by_statistic = defaultdict(list)
    for row in rows:
        by_statistic[split(row.figure)[1]].append(row)
    return [
        max(same, key=lambda row: -row.value if row.figure in _LOW_IS_BAD else row.value)
        for same in by_statistic.values()
    ]


def _numbers(rows: Sequence[Row], mark: str = "") -> str:
    return " / ".join(_number(row) + mark * row.missed for row in rows)


def _number(row: Row) -> str:
    unit = label_and_unit(row.figure)[1]
    is_large = row.value >= (200 if unit == "KB" else 100)
    if isinstance(row.value, int) or is_large or unit == "%":
        return f"{row.value:,.0f}"
    in_seconds = unit == "s" or row.figure == "pieces a second"
    return f"{row.value:.{2 if in_seconds and row.value < 10 else 1}f}"


def _target(rows: Sequence[Row], unit: str) -> str:
    targets = [row.target for row in rows if row.target]
    if not targets:
        return ""
    sign = ">= " if targets[0].at_least else "<= " if targets[0].limit else ""
    limits = sign + _with_unit(" / ".join(f"{target.limit:,g}" for target in targets), unit)
    which = " (median)" if len(targets) < len(rows) else ""
    return limits + which + (f", aim {targets[0].aim:g}" if targets[0].aim else "")


def _verdict(rows: Sequence[Row]) -> str:
    if any(row.missed for row in rows):
        return "MISSED"
    if any(row.target and row.target.aim and row.value > row.target.aim for row in rows):
        return "met, but not the aim"
    return "met" if any(row.target for row in rows) else ""


def _with_unit(numbers: str, unit: str) -> str:
    return f"{numbers} {unit}".strip() if numbers else ""


def _without_empty_columns(lines: list[list[str]]) -> list[list[str]]:
    columns = [column for column in zip(*lines, strict=True) if any(column[1:])]
    return [list(line) for line in zip(*columns, strict=True)]


_PAIRS = "a pair is median / worst"
_SECTIONS = {
    "headline": _listing(f"Classic on MicroPython, emulated at 125 MHz, I2C at 400 kHz; {_PAIRS}"),
    "table": _listing(f"The table games on MicroPython, against three hard bots; {_PAIRS}"),
    "pit": _listing(f"Pit's three set-ups on MicroPython; {_PAIRS}"),
    "second-runtime": _listing(f"Classic on CircuitPython; {_PAIRS}"),
    "bot": _listing("The bot's Sprint, as the title's demo"),
    "chains": _chains,
    "link": _link,
    "strengths": _strengths,
    "matrix": _matrix,
    "half-clock": _half_clock,
    "commands": _commands,
    "board": _real_board,
}
SECTIONS = tuple(_SECTIONS)
