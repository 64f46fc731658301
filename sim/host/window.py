"""The window: a handheld on a desk."""

import math
import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

import pygame

from sim.export.picture import DARK_COLOUR, LIT_COLOUR, to_image
from sim.host import keys
from sim.host.case import DESK, Case, case_size
from sim.host.front import Front
from sim.host.gamepads import Gamepads
from sim.host.keys import Action
from sim.host.machine import Machine
from sim.host.speaker import Speaker

_DESKTOP_DRIVERS = ("x11", "wayland", "cocoa", "windows")
_USUAL_SCALE = 5
_DESKTOP_SHARE = 0.9  # the most that the window takes unasked
_FAINTEST = 0.3  # an OLED at its lowest contrast is dim, not dark
_STDERR = 2


def has_display() -> bool:
    """Without one SDL falls back to a window that nobody sees, which counts only if asked for."""
    try:
        with _hushed():
            pygame.display.init()
    except pygame.error:
        return False
    if pygame.display.get_driver() in _DESKTOP_DRIVERS or os.environ.get("SDL_VIDEODRIVER"):
        return True
    pygame.display.quit()
    return False


class Window(Front):
    def __init__(self) -> None:
        super().__init__()
        pygame.display.init()
        if pygame.display.get_driver() == "x11":
            # Shared memory takes under a millisecond; OpenGL with no graphics card takes ten.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        pygame.font.init()
        with _hushed():
            self._speaker = Speaker()
        self._gamepads = Gamepads(self.latch)
        self._scale_wanted = _USUAL_SCALE
        self._size_asked = self._size_for(0)
        self.window = pygame.Window("Quadromino", self._size_asked, resizable=True)
        self.window.minimum_size = case_size(0)[0], case_size(1)[1]
        self._case = lru_cache(maxsize=2)(Case)  # the latest both ways up
        self.window.set_icon(self._case(1, 1).raised)
        pygame.key.stop_text_input()  # or a held letter may open a menu of accents
        self._shown: object = None

    def listen(self, seconds: float) -> None:
        if seconds > 0:
            self._handle(pygame.event.wait(math.ceil(seconds * 1000)))
        for event in pygame.event.get():
            self._handle(event)

    def show(self, machine: Machine) -> None:
        if machine.turn != self.turn:
            self._turn_to(machine.turn)
        footer = self.notice or self._legend(machine)
        picture = bytes(machine.pixels), machine.light, self.latch.held, footer
        if picture != self._shown:
            self._draw(*picture)
            self._shown = picture
        self._speaker.play(0 if self.muted else machine.tone)

    def close(self) -> None:
        self.window.destroy()
        pygame.quit()

    def layout(self) -> tuple[Case, pygame.Rect]:
        """The largest case that fits at a whole scale, and its place in the window."""
        room = self.window.get_surface().get_rect()
        case = self._case(_scale_within(room.size, self.turn), self.turn)
        return case, case.raised.get_rect(center=room.center)

    def _handle(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.KEYDOWN:
                self._press_key(event)
            case pygame.KEYUP:
                self.latch.hold(event.scancode, 0)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self.latch.hold("mouse", self._button_at(event.pos))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self.latch.hold("mouse", 0)
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED | pygame.CONTROLLERDEVICEREMOVED:
                self.latch.release_all()
                self.actions.append(Action.PAUSE)
            case pygame.WINDOWSIZECHANGED | pygame.WINDOWEXPOSED:
                self._shown = None
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.actions.append(Action.QUIT)
        self._gamepads.handle(event)

    def _press_key(self, event: pygame.Event) -> None:
        name = pygame.key.name(event.key)
        if name in keys.ACTIONS:
            self.actions.append(keys.ACTIONS[name])
        elif name in keys.BUTTONS and not event.mod & (pygame.KMOD_ALT | pygame.KMOD_GUI):
            self.latch.hold(event.scancode, keys.BUTTONS[name])

    def _button_at(self, point: tuple[int, int]) -> int:
        case, place = self.layout()
        for button, area in case.buttons.items():
            if area.move(place.topleft).collidepoint(point):
                return button
        return 0

    def _legend(self, machine: Machine) -> str:
        sound = "M unmute" if self.muted else "M mute"
        hints = machine.hint, "S screenshot", sound if self._speaker.present else "", "Esc quit"
        return "      ".join(hint for hint in hints if hint)

    def _size_for(self, turn: int) -> tuple[int, int]:
        room = pygame.Vector2(pygame.display.get_desktop_sizes()[0]) * _DESKTOP_SHARE
        scale = min(self._scale_wanted, _scale_within((int(room.x), int(room.y)), turn))
        width, height = case_size(turn)
        return width * scale, height * scale

    def _turn_to(self, turn: int) -> None:
        """Reshapes the window about its centre, at the scale that the person last chose."""
        if self.window.size != self._size_asked:
            self._scale_wanted = _scale_within(self.window.size, self.turn)
        before = pygame.Rect(self.window.position, self.window.size)
        after = pygame.Rect((0, 0), self._size_for(turn)).move_to(center=before.center)
        desktop = pygame.Rect((0, 0), pygame.display.get_desktop_sizes()[0])
        if desktop.collidepoint(before.center):
            after.clamp_ip(desktop.scale_by(_DESKTOP_SHARE))
        self.window.size = self._size_asked = after.size
        self.window.position = after.topleft
        self.turn = turn
        self._shown = None

    def _draw(self, pixels: bytes, light: int, held: int, footer: str) -> None:
        surface = self.window.get_surface()
        case, place = self.layout()
        if self._shown is None:
            surface.fill(DESK)
            surface.blit(case.raised, place)
        for button, area in sorted(case.buttons.items(), key=lambda item: held & item[0]):
            source = case.pressed if held & button else case.raised
            surface.blit(source, area.move(place.topleft), area)
        surface.blit(_panel(pixels, light, case.scale, self.turn), case.panel.move(place.topleft))
        strip = case.footer.move(place.topleft)
        lettering = case.lettering(footer)
        surface.fill(DESK, strip)
        surface.blit(lettering, lettering.get_rect(center=strip.center))
        self.window.flip()


def _scale_within(room: tuple[int, int], turn: int) -> int:
    width, height = case_size(turn)
    return max(1, min(room[0] // width, room[1] // height))


def _panel(pixels: bytes, light: int, scale: int, turn: int) -> pygame.Surface:
    image = to_image(pixels, 1, turn)
    glow = _FAINTEST + (1 - _FAINTEST) * (light / 255) ** 0.5 if light else 0
    panel = pygame.image.frombytes(image.tobytes(), image.size, "P")
    panel.set_palette([DARK_COLOUR, pygame.Color(DARK_COLOUR).lerp(LIT_COLOUR, glow)])
    return pygame.transform.scale_by(panel, scale)


@contextmanager
def _hushed() -> Iterator[None]:
    """Hides what C libraries print while SDL tries each display and sound system in turn."""
    stderr = os.dup(_STDERR)
    try:
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), _STDERR)
        yield
    finally:
        os.dup2(stderr, _STDERR)
        os.close(stderr)
