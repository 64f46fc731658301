"""Two proportional fonts of capitals, covering ASCII from the space to the underscore.

Some signs are pictures: < > ^ _ are the pad's arrows, $ is a tick, & a cross and @ a heart.
"""

from binascii import unhexlify

FIRST_CODE = 32


class Font:
    """A glyph is a byte a column, bit 0 on top. A dark column follows each one."""

    def __init__(self, height: int, glyphs: str) -> None:
        self.height = height
        self.glyphs = [unhexlify(glyph) for glyph in glyphs.split()]

    def width(self, text: str) -> int:
        return self.width_of(text.encode())

    def width_of(self, codes: bytes) -> int:
        glyphs = self.glyphs
        width = -1
        for code in codes:
            width += len(glyphs[code - FIRST_CODE]) + 1
        return width


SMALL = Font(
    5,
    "0000 17 030003 0a1f0a1f0a 0408040201 190413 110a040a11 "  # space ! " # $ % &
    "03 0e11 110e 0a040a 040e04 1008 040404 "  # ' ( ) * + , -
    "10 180403 1f111f 121f10 1d1517 11151f 07041f "  # . / 0 1 2 3 4
    "17151d 1f151d 011907 1f151f 17151f 0a 100a "  # 5 6 7 8 9 : ;
    "040e1f 0a0a0a 1f0e04 011502 060f1e0f06 1e051e 1f150a "  # < = > ? @ A B
    "0e1111 1f110e 1f1511 1f0501 0e11151d 1f041f 111f11 "  # C D E F G H I
    "08100f 1f040a11 1f1010 1f0204021f 1f02041f 0e11110e 1f0502 "  # J K L M N O P
    "0e110916 1f051a 121509 011f01 0f10100f 0f100f 1f0804081f "  # Q R S T U V W
    "1b041b 031c03 191513 1f11 030418 111f 080c0e0c08 "  # X Y Z [ \ ] ^
    "02060e0602 ",  # _
)

LARGE = Font(
    7,
    "000000 5f 030003 143e143e14 1830180c06 6313086463 2214081422 "  # space ! " # $ % &
    "03 3e41 413e 140814 08083e0808 4020 080808 "  # ' ( ) * + , -
    "40 601c03 3e7f417f3e 00427f7f40 7179494f46 4149497f36 0f0f087f7f "  # . / 0 1 2 3 4
    "4747457d39 3e7f457d38 0161791f07 367f497f36 0e5f517f3e 24 4024 "  # 5 6 7 8 9 : ;
    "081c3e 14141414 3e1c08 01590906 0c1e3e7c3e1e0c 7e09097e 7f494936 "  # < = > ? @ A B
    "3e414141 7f41413e 7f494941 7f090901 3e414979 7f08087f 417f41 "  # C D E F G H I
    "2040403f 7f081463 7f404040 7f020c027f 7f06187f 3e41413e 7f090906 "  # J K L M N O P
    "3e41215e 7f091966 46494931 01017f0101 3f40403f 0f3040300f 7f2018207f "  # Q R S T U V W
    "6314081463 0304780403 61594d43 7f41 031c60 417f 10181c1810 "  # X Y Z [ \ ] ^
    "040c1c0c04 ",  # _
)
