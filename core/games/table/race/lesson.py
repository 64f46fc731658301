"""How to play Race."""

from core.games.table.view.lesson import page

PAGES = (
    page(
        "THE AIM",
        "ALL PLAY AT ONCE. GRAB A PIECE, LAY IT ON YOUR BOARD, AND GRAB AGAIN. COVER THE MOST!",
        "- ...e.... ..eee... ........ ........ 0......0 0.000000 00000.00 00000000",
    ),
    page(
        "PLACING",
        "A PIECE MUST REST ON THE FLOOR OR SHARE AN EDGE WITH ANOTHER. A CORNER IS NOT ENOUGH.",
        "$ ...... ...... 00eeee 00....",
        "& ...... ..eeee 00.... 00....",
    ),
    page(
        "UNLOADING",
        "BAD PIECE? PUSH > AT THE WALL AND PICK AN OPPONENT. THEY MUST PLACE IT BEFORE THEY "
        "GRAB AGAIN.",
        "> ....ee ...ee. ...... ...... 000000 000000",
    ),
    page(
        "THE END",
        "IT ENDS WHEN ANYONE REACHES THE TOP ROW. FEWEST SPACES LEFT WINS./IF YOU LEAD, RUSH UP!",
        "^ ........ ..e..... ..e..... ..ee.... ..00.... .00..... .0000... 00000000",
    ),
    page(
        "BUTTONS",
        "A GRABS A PIECE/<>^_ MOVE IT/HOLD _ TO LOWER IT/# TURNS IT/A PLACES IT",
        "- ..ee.... ..ee.... ........ ........ ........ 0....... 00...000 00000000",
    ),
)
