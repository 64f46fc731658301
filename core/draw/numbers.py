"""Times as text."""


def clock_text(frames: int) -> str:
    """Minutes, seconds and hundredths."""
    return f"{frames // 3600}:{frames // 60 % 60:02d}.{frames % 60 * 100 // 60:02d}"
