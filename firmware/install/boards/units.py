"""Finds which of the chip's two units of a bus has a pair of pins, or says how to rewire them."""

from firmware.errors import UserError
from firmware.install.boards import pico
from firmware.install.boards.settings import Settings
from firmware.toml_file import as_toml


def unit_for(kind: str, signals: tuple[str, str], settings: Settings, pins: dict[str, int]) -> int:
    """`pins` are in the order of the bus's two signals, by their keys in the settings."""
    first, second = pins.values()
    first_entry, second_entry = (settings[key] for key in pins)

    def unit_of(*gpios: int | None) -> int | None:
        return pico.unit_carrying(dict(zip(signals, gpios, strict=False)))

    def lines(*gpios: int | None) -> str:
        return f"{as_toml(first_entry.key, gpios[0])} and {as_toml(second_entry.key, gpios[1])}"

    unit = unit_of(first, second)
    if unit is not None:
        return unit
    fixes = []
    if unit_of(second, first) is not None:
        fixes.append(f"if they are swapped, wire and write: {lines(second, first)}")
    by_position = pico.gpio_at(first), pico.gpio_at(second)
    if unit_of(*by_position) is not None:
        fixes.append(
            "if they are positions on the header, give every pin as its GPIO number: "
            + lines(*by_position)
        )
    if not fixes:
        stays = unit_of(first)
        entry, signal = (first_entry, signals[0]) if stays is None else (second_entry, signals[1])
        units = pico.CARRIERS[signal]
        gpios = sorted(units[0] + units[1] if stays is None else units[stays])
        fixes.append(f"move {entry.key} to one of {', '.join(f'GP{pin}' for pin in gpios)}")
    raise UserError(f"a Pico has no {kind.upper()} on {lines(first, second)}; {'; '.join(fixes)}")
