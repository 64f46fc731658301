"""Reads a board's TOML file into a Profile, and catches wiring that cannot work."""

import re
import tomllib
from difflib import get_close_matches
from pathlib import Path
from typing import TYPE_CHECKING, Any

from core.buttons import NAMES
from firmware.errors import UserError

if TYPE_CHECKING:
    from firmware.device.profile import Profile

FOLDER = Path(__file__).parent.parent / "boards"
DEFAULT = "pico"
MAX_FILE_SIZE = 64 * 1024
GPIOS = range(30)

_CONTROLLERS = ("ssd1306", "sh1106")
_BUS_PINS = {"i2c": ("sda", "scl"), "spi": ("sck", "mosi", "dc", "cs")}
_FREQUENCIES = {"i2c": range(50_000, 1_000_001), "spi": range(100_000, 20_000_001)}
_DEFAULT_FREQUENCY = {"i2c": 400_000, "spi": 4_000_000}
_PIN_KEYS = {
    "display": (*_BUS_PINS["i2c"], *_BUS_PINS["spi"], "reset"),
    "buttons": NAMES,
    "extras": ("buzzer", "buzzer_enable", "led"),
}
_TABLE_OF = {key: table for table, keys in _PIN_KEYS.items() for key in keys}
_TABLE_OF |= dict.fromkeys(("controller", "bus", "frequency", "upside_down"), "display")

# The GPIOs that can carry each signal, on the chip's first unit of that bus and on its second.
_CARRIERS = {
    "sda": ((0, 4, 8, 12, 16, 20, 24, 28), (2, 6, 10, 14, 18, 22, 26)),
    "scl": ((1, 5, 9, 13, 17, 21, 25, 29), (3, 7, 11, 15, 19, 23, 27)),
    "sck": ((2, 6, 18, 22), (10, 14, 26)),
    "mosi": ((3, 7, 19, 23), (11, 15, 27)),
}


def names() -> list[str]:
    return sorted((path.stem for path in FOLDER.glob("*.toml")), key=lambda n: (n != DEFAULT, n))


def description(name: str) -> str:
    return str(_read(_locate(name)).get("description", ""))


def load(name_or_file: str | Path) -> "Profile":
    path = _locate(str(name_or_file))
    try:
        return _profile(path.stem, _settings(_read(path)))
    except UserError as mistake:
        raise UserError(f"{name_or_file}: {mistake}") from None


def pins(profile: "Profile") -> dict[str, int]:
    """The GPIO of everything that is wired, by its key in the file."""
    values: dict[str, Any] = {**profile, **dict(zip(NAMES, profile["buttons"], strict=True))}
    keys = (key for table in _PIN_KEYS.values() for key in table)
    return {key: values[key] for key in keys if values[key] is not None}


def _locate(name_or_file: str) -> Path:
    if name_or_file.lower() in names():
        return FOLDER / f"{name_or_file.lower()}.toml"
    path = Path(name_or_file).expanduser()
    if not path.exists():
        raise UserError(f"{name_or_file} is neither a file nor one of: {', '.join(names())}")
    return path


def _read(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_SIZE + 1)
        if len(data) > MAX_FILE_SIZE:
            raise UserError(f"a board file is at most {MAX_FILE_SIZE // 1024} KB")
        return tomllib.loads(data.decode("utf-8-sig", errors="replace"))
    except OSError as error:
        raise UserError(error.strerror) from None
    except (ValueError, RecursionError) as error:
        raise UserError(f"not TOML in UTF-8: {error}") from None


def _settings(document: dict[str, Any]) -> dict[str, Any]:
    """The keys of all tables together, in lower case, each having been found in its own table."""
    settings: dict[str, Any] = {}
    for table, entries in document.items():
        table = table.lower()
        if table == "description":
            continue
        if table not in _PIN_KEYS:
            raise _unknown(table, table)
        if not isinstance(entries, dict):
            raise UserError(f"{table} must be a table, headed [{table}]")
        for key, value in entries.items():
            key = key.lower()
            if _TABLE_OF.get(key) != table:
                raise _unknown(f"{table}.{key}", key)
            if key in settings:
                raise UserError(f"{_full(key)} is given twice")
            settings[key] = value
    return settings


def _unknown(written: str, key: str) -> UserError:
    if key in _TABLE_OF:
        return UserError(f"{written} belongs under [{_TABLE_OF[key]}]")
    close = get_close_matches(key, [*_TABLE_OF, *_PIN_KEYS], n=1)
    return UserError(f"unknown key {written!r}" + (f"; did you mean {close[0]}?" if close else ""))


def _profile(name: str, settings: dict[str, Any]) -> "Profile":
    wired = _wired(settings)
    bus = _bus(settings)
    _require(wired, "up", "down", "left", "right", "a")
    if "start" in wired or "select" in wired:
        _require(wired, "b")
    if "buzzer_enable" in wired:
        _require(wired, "buzzer")
    return {
        "name": name,
        "controller": _choice(settings, "controller", _CONTROLLERS),
        "bus": bus,
        "unit": _unit(bus, wired),
        "frequency": _frequency(settings, bus),
        "sda": wired.get("sda"),
        "scl": wired.get("scl"),
        "sck": wired.get("sck"),
        "mosi": wired.get("mosi"),
        "dc": wired.get("dc"),
        "cs": wired.get("cs"),
        "reset": wired.get("reset"),
        "upside_down": _flag(settings, "upside_down"),
        "buttons": tuple(wired.get(button) for button in NAMES),
        "pressed_high": False,
        "buzzer": wired.get("buzzer"),
        "buzzer_enable": wired.get("buzzer_enable"),
        "led": wired.get("led"),
    }


def _wired(settings: dict[str, Any]) -> dict[str, int]:
    users: dict[int, str] = {}
    for key, value in settings.items():
        if key in _PIN_KEYS[_TABLE_OF[key]]:
            pin = _pin(key, value)
            if pin in users:
                raise UserError(f"{_full(key)} is on GP{pin}, and so is {_full(users[pin])}")
            users[pin] = key
    return {key: pin for pin, key in users.items()}


def _pin(key: str, value: object) -> int:
    """Takes 14, or the "GP14" that is printed on the board."""
    written = re.fullmatch(r"(?:GP|GPIO)?([0-9]{1,2})", str(value).strip().upper())
    if not written or int(written[1]) not in GPIOS:
        raise UserError(f"{_full(key)} must be a GPIO number from 0 to {GPIOS[-1]}, not {value!r}")
    return int(written[1])


def _bus(settings: dict[str, Any]) -> str:
    implied = "spi" if "sck" in settings or "mosi" in settings else "i2c"
    bus = _choice({"bus": implied} | settings, "bus", tuple(_BUS_PINS))
    for key in _BUS_PINS["spi" if bus == "i2c" else "i2c"]:
        if key in settings:
            wanted = ", ".join(_BUS_PINS[bus])
            raise UserError(f"{_full(key)} is no pin of an {bus.upper()} display ({wanted})")
    _require(settings, *_BUS_PINS[bus])
    return bus


def _unit(bus: str, wired: dict[str, int]) -> int:
    first, second = _BUS_PINS[bus][:2]
    unit, other = _unit_carrying(first, wired[first]), _unit_carrying(second, wired[second])
    if unit != other:
        raise UserError(
            f"{_full(first)} is on {bus.upper()}{unit} but {_full(second)} is on "
            f"{bus.upper()}{other}; move {second} to one of {_listed(_CARRIERS[second][unit])}"
        )
    return unit


def _unit_carrying(signal: str, pin: int) -> int:
    first, second = _CARRIERS[signal]
    if pin not in first + second:
        raise UserError(f"{_full(signal)} cannot be GP{pin}; use one of {_listed(first + second)}")
    return int(pin in second)


def _frequency(settings: dict[str, Any], bus: str) -> int:
    value, allowed = settings.get("frequency", _DEFAULT_FREQUENCY[bus]), _FREQUENCIES[bus]
    if not isinstance(value, int | float) or not allowed[0] <= value <= allowed[-1]:
        raise UserError(
            f"{_full('frequency')} must be from {allowed[0]} to {allowed[-1]} Hz, not {value!r}"
        )
    return int(value)


def _choice(settings: dict[str, Any], key: str, choices: tuple[str, ...]) -> str:
    _require(settings, key)
    choice = str(settings[key]).strip().lower()
    if choice not in choices:
        raise UserError(f"{_full(key)} must be {' or '.join(choices)}, not {settings[key]!r}")
    return choice


def _flag(settings: dict[str, Any], key: str) -> bool:
    value = settings.get(key, False)
    if not isinstance(value, bool):
        raise UserError(f"{_full(key)} must be true or false, not {value!r}")
    return value


def _require(settings: dict[str, Any], *keys: str) -> None:
    for key in keys:
        if key not in settings:
            raise UserError(f"{_full(key)} is missing")


def _full(key: str) -> str:
    return f"{_TABLE_OF[key]}.{key}"


def _listed(gpios: tuple[int, ...]) -> str:
    return ", ".join(f"GP{pin}" for pin in sorted(gpios))
