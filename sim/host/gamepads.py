"""Gamepads, plugged in at any time, through SDL's table of where each model's buttons are."""

from collections.abc import Sequence

import pygame
from pygame._sdl2 import controller

from core.buttons import DOWN, LEFT, RIGHT, SELECT, START, UP, A, B
from sim.host.latch import Latch

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: RIGHT,
    pygame.CONTROLLER_BUTTON_A: A,
    pygame.CONTROLLER_BUTTON_Y: A,
    pygame.CONTROLLER_BUTTON_B: B,
    pygame.CONTROLLER_BUTTON_X: B,
    pygame.CONTROLLER_BUTTON_START: START,
    pygame.CONTROLLER_BUTTON_BACK: SELECT,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: SELECT,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: SELECT,
}
_AXES = {pygame.CONTROLLER_AXIS_LEFTX: (LEFT, RIGHT), pygame.CONTROLLER_AXIS_LEFTY: (UP, DOWN)}

# Of 32,767. The gap keeps a stick at the threshold from chattering, and a lazy diagonal from
# dropping the piece.
_PUSHED = 24_000
_LET_GO = 14_000


class Gamepads:
    """Each takes the last handheld that has none, since the first ones have the keyboard."""

    def __init__(self, latches: Sequence[Latch]) -> None:
        self._latches = latches
        self._owners: dict[int, Latch] = {}
        self._open: dict[int, controller.Controller] = {}
        controller.init()  # SDL reports those already plugged in as new arrivals

    def handle(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                self._connect(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED:
                self._open.pop(event.instance_id, None)
                if latch := self._owners.pop(event.instance_id, None):
                    latch.release_all()
            case pygame.CONTROLLERBUTTONDOWN:
                source = ("button", event.instance_id, event.button)
                self._latch_of(event.instance_id).hold(source, _BUTTONS.get(event.button, 0))
            case pygame.CONTROLLERBUTTONUP:
                source = ("button", event.instance_id, event.button)
                self._latch_of(event.instance_id).hold(source, 0)
            case pygame.CONTROLLERAXISMOTION if event.axis in _AXES:
                self._lean(event.instance_id, event.axis, event.value)

    def count_on(self, latch: Latch) -> int:
        return list(self._owners.values()).count(latch)

    def _latch_of(self, instance: int) -> Latch:
        if instance not in self._owners:
            self._owners[instance] = min(reversed(self._latches), key=self.count_on)
        return self._owners[instance]

    def _connect(self, index: int) -> None:
        try:
            gamepad = controller.Controller(index)
            instance = gamepad.as_joystick().get_instance_id()
            self._open[instance] = gamepad
            self._latch_of(instance)
        except (pygame.error, IndexError):
            pass  # unplugged again already

    def _lean(self, instance: int, axis: int, value: int) -> None:
        latch, source = self._latch_of(instance), ("axis", instance, axis)
        back, forward = _AXES[axis]
        direction = forward if value > 0 else back
        if abs(value) > _PUSHED:
            latch.hold(source, direction)
        elif abs(value) < _LET_GO or not latch.held & direction:
            latch.hold(source, 0)
