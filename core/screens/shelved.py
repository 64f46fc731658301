"""Stands in for a view whose code has been unloaded to make room."""

from core.draw.view import View


class Shelved(View):
    """It keeps what the results will ask of a game that is over, or else what Pause will."""

    def __init__(self, view: View, is_over: bool) -> None:
        self.has_upright = view.has_upright
        self.orientation = view.orientation
        self._report = view.report() if is_over else ("", view.controls())

    def report(self) -> tuple[str, list[tuple[str, str]]]:
        return self._report

    def controls(self) -> list[tuple[str, str]]:
        return self._report[1]
