"""Times and results as text."""

from core.games.game import TIME, Mode


def clock_text(frames: int) -> str:
    """Minutes, seconds and hundredths."""
    return f"{frames // 3600}:{frames // 60 % 60:02d}.{frames % 60 * 100 // 60:02d}"


def result_text(mode: Mode, value: int) -> str:
    return clock_text(value) if mode.ranks_by == TIME else str(value)
