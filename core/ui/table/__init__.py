"""The table games on the buttons and the screen."""

# MicroPython's stack has room for only a few nested imports, so the deepest go first.
import core.pieces
import core.table.board  # noqa: F401
