"""What each of this board's buttons does in the game that is paused."""

from core.buttons import START
from core.draw.view import View
from core.draw.widgets import button_name
from core.menus.pages import Sheet
from core.screens.shell import Shell


def show_buttons(shell: Shell, view: View) -> None:
    canvas = shell.canvas
    rows = [(button_name(canvas, name), use) for name, use in view.controls()]
    gesture = "KEEP A DOWN" if shell.controls.one_button else "A+B"
    rows.append(("START" if canvas.buttons & START else gesture, "PAUSE"))
    shell.push(Sheet(shell, [("BUTTONS", rows)], canvas.orientation))
