"""Pins by their numbers, on CircuitPython."""

import microcontroller

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from digitalio import DigitalInOut


def gpio(number: "int | None") -> "microcontroller.Pin":
    pins = microcontroller.pin  # type: ignore[attr-defined]  # the stubs lack it
    pin: microcontroller.Pin = getattr(pins, f"GPIO{number}")
    return pin


def setter(pin: "DigitalInOut") -> "Callable[[bool], None]":
    return lambda high: setattr(pin, "value", high)
