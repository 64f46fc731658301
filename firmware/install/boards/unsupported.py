"""Recognises hardware that we do not drive, so that it is not reported as a typo."""

import re
from typing import NoReturn

from firmware.errors import UserError
from firmware.toml_file import Entry, normalised

_NEEDED = "the game needs a 128x64 SSD1306 or SH1106"
_COLOUR = re.compile(r"st77\d\d|ili9\d{3}|ssd13[35]1|gc9\w+|hx83\d\d|tft")
_OTHER = re.compile(
    r"sh110[78]|sh112\d|ssd13(0[357]|1[267]|2\d|6[23])|ssd16\d\d|st7\d{3}|pcd8544|uc1\d{3}|hd44780"
)
_BACKLIGHT = re.compile(r"bl|blk|backlight")
_AXIS = re.compile(r"vr[xy]|(joy|joystick|stick|analog|axis|adc)[xy]|[xy](axis|adc)|analog(ue)?")
_STICK = re.compile(r"joystick|stick|analog|thumb")
_ANALOG_PIN = re.compile(r"(board|machine)?(a|adc\(?)\d+\)?")
# A size may also be in inches, as panels of 128x64 are sold.
_SIZES = {"width": ["128"], "height": ["64"], "size": ["128x64", "0.96", "1.3", "1.54", "2.42"]}


def check_key(entry: Entry) -> None:
    """Refuses the keys that only an analog stick or a backlit panel has."""
    key, table, value = normalised(entry.key), normalised(entry.table), normalised(entry.value)
    is_axis = _AXIS.fullmatch(key) or key in ("x", "y") and _STICK.search(table)
    if is_axis or key in ("up", "down", "left", "right") and _ANALOG_PIN.fullmatch(value):
        raise UserError(
            f"{entry}: an analog stick is not supported; "
            "up, down, left and right each need a button, or a five-way switch"
        )
    if _BACKLIGHT.fullmatch(key):
        _refuse(entry, "a colour panel or other LCD")


def check_controller(entry: Entry) -> None:
    name = normalised(entry.value)
    if _COLOUR.search(name):
        _refuse(entry, "a colour panel")
    if other := _OTHER.search(name):
        _refuse(entry, f"the {other[0].upper()}")
    size = re.search(r"(?<!\d)(\d{2,3}) ?[x×*] ?(\d{2,3})", str(entry.value).lower())
    if "0.91" in str(entry.value) or size and size.groups() != ("128", "64"):
        _refuse(entry, "a panel of that size")


def check_size(key: str, entry: Entry) -> None:
    numbers = "x".join(re.findall(r"\d+(?:\.\d+)?", str(entry.value)))
    if numbers not in _SIZES[key]:
        _refuse(entry, "a panel of that size")


def _refuse(entry: Entry, what: str) -> NoReturn:
    raise UserError(f"{entry}: {what} is not supported; {_NEEDED}")
