"""How to play Sackson."""

from core.ui.table.lesson import page

PAGES = (
    page(
        "THE AIM",
        "COVER YOUR BOARD./PIECES ARE LAID BY/HAND AND ROWS NEVER/"
        "CLEAR. THE FEWEST/SPACES LEFT WINS.",
        "- ........ ........ ......4. 2.....44 2.0000.4 22.11333 4411..03 44...000",
    ),
    page(
        "THE OFFER",
        "SEVEN PIECES ARE/TURNED UP. TAKE ONE/EACH TURN. A NEW SET/"
        "COMES ONLY WHEN ALL/SEVEN ARE GONE.",
        "* ..0..11. 000..11. ........ .2...33. 222.33.. ........ ..4444..",
    ),
    page(
        "SUPPORT",
        "A PIECE MUST REST ON/THE FLOOR OR ON TOP/OF ANOTHER. TOUCHING/AT THE SIDE IS NOT/ENOUGH.",
        "$ ...... .eeee. 00.... 00....",
        "& ...... ...... 00eeee 00....",
    ),
    page(
        "COLOUR",
        "EACH PATTERN IS A/COLOUR. A PIECE MAY/NOT TOUCH ITS OWN/COLOUR, EVEN AT/A CORNER.",
        "$ ...cc. ...cc. 22.00. 22.00.",
        "& ..cc.. ..cc.. 22.00. 22.00.",
    ),
    page(
        "FINISHING",
        "STICK A PIECE OUT OF/THE TOP TO FINISH./ITS CELLS ON THE BOARD/"
        "STILL COUNT. A TIE GOES/TO MOST FULL ROWS.",
        "^ ....e... 00.eee11 00222211 33.44000 .3344.10 2222.111",
    ),
    page(
        "OUT",
        "YOU CANNOT PASS. IF NO/PIECE ON OFFER FITS,/YOU ARE OUT, AND RANK/"
        "LAST. SO KEEP ROOM FOR/EVERY COLOUR.",
        "& ..bb.. ..bb.. .1..1. 110011 100001",
    ),
    page(
        "BUTTONS",
        "<>^_ MOVE THE PIECE/# TURNS IT/A PLACES IT/PUSH > AT THE WALL/TO PUT IT BACK",
        "> ...... ....e. ...eee ...... 11.... 110000",
    ),
    page(
        "HELP",
        "BELOW THE OFFER, PICK/A PLAYER TO SEE THEIR/BOARD. HINT SHOWS A/"
        "GOOD MOVE. AT THE/OFFER, # UNDOES.",
        "- ........ ........ ...cc... 0...cc.. 0.3333.1 00444411",
    ),
)
