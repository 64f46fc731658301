"""How results are filed and worded."""

from core.mode import TIME, Mode
from core.ui.widgets import clock_text


def table_name(mode: Mode, options: dict[str, int]) -> str:
    return mode.name + "-strict" if options.get("strict") else mode.name


def opponent_name(mode: Mode, bot: str) -> str:
    return mode.name + " " + bot.lower()


def result_text(mode: Mode, value: int) -> str:
    return clock_text(value) if mode.ranks_by == TIME else str(value)
