"""The window: a handheld on a desk."""

import math
import os
from collections.abc import Iterator
from contextlib import contextmanager

import pygame

from sim.host.case import case_size
from sim.host.front import Front
from sim.host.gamepads import Gamepads
from sim.host.keyboard import Keyboard
from sim.host.keys import Action, Keymap, hints
from sim.host.machine import Machine
from sim.host.speaker import Speaker
from sim.host.views import CaseView, PanelView, Picture, View, scale_within

_DESKTOP_DRIVERS = ("x11", "wayland", "cocoa", "windows")
_USUAL_SCALE = 5
_DESKTOP_SHARE = 0.9  # the most that the window takes unasked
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
    def __init__(self, keymap: Keymap, full_screen: bool = False, panel_only: bool = False) -> None:
        super().__init__()
        pygame.display.init()
        if pygame.display.get_driver() == "x11":
            # Shared memory takes under a millisecond; OpenGL with no graphics card takes ten.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        pygame.font.init()
        with _hushed():
            self._speaker = Speaker()
        self._gamepads = Gamepads(self.latch)
        self._keyboard = Keyboard(keymap, self.latch)
        self._captions = self._keyboard.captions()
        self.case_view = CaseView(self._captions)
        self._panel_view = PanelView()
        self._panel_only = panel_only
        self._full_screen = False
        self._width_wanted = _USUAL_SCALE * case_size(0)[0]  # when it is not turned
        self._size_asked = self._size_wanted()
        self.window = pygame.Window("Quadromino", self._size_asked, resizable=True)
        self.window.minimum_size = case_size(0)[0], case_size(1)[1]
        self.window.set_icon(self.case_view.case(1, 1).raised)
        pygame.key.stop_text_input()  # or a held letter may open a menu of accents
        self._shown: Picture | None = None
        if full_screen:
            self._toggle_full_screen()

    def listen(self, seconds: float) -> None:
        if seconds > 0:
            self._handle(pygame.event.wait(math.ceil(seconds * 1000)))
        for event in pygame.event.get():
            self._handle(event)

    def show(self, machine: Machine) -> None:
        if machine.orientation != self.orientation:
            self._reshape(machine.orientation, self._panel_only)
        picture = Picture(
            bytes(machine.pixels),
            machine.light,
            self.orientation,
            self.latch.held,
            self.notice,
            self._legend(machine),
        )
        if picture != self._shown:
            self._view.draw(self.window.get_surface(), picture, afresh=self._shown is None)
            self.window.flip()
            self._shown = picture
        self._speaker.play(0 if self.muted else machine.tone)

    def close(self) -> None:
        self.window.destroy()
        pygame.quit()

    @property
    def _view(self) -> View:
        return self._panel_view if self._panel_only else self.case_view

    def _handle(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                button = self._view.button_at(
                    self.window.get_surface(), self.orientation, event.pos
                )
                self.latch.hold("mouse", button)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self.latch.hold("mouse", 0)
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED | pygame.CONTROLLERDEVICEREMOVED:
                self.latch.release_all()
                self.actions.append(Action.PAUSE)
            case pygame.WINDOWSIZECHANGED | pygame.WINDOWEXPOSED:
                self._shown = None
            case pygame.KEYMAPCHANGED if self._keyboard.captions() != self._captions:
                self._captions = self._keyboard.captions()
                self.case_view = CaseView(self._captions)
                self._shown = None
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.actions.append(Action.QUIT)
        self._gamepads.handle(event)
        if action := self._keyboard.handle(event):
            self._act(action)

    def _act(self, action: Action) -> None:
        match action:
            case Action.FULL_SCREEN:
                self._toggle_full_screen()
            case Action.PANEL_ONLY:
                self._reshape(self.orientation, not self._panel_only)
            case _:
                self.actions.append(action)

    def _legend(self, machine: Machine) -> str:
        verbs = {
            Action.PANEL_ONLY: "panel only",
            Action.FULL_SCREEN: "full screen",
            Action.SCREENSHOT: "screenshot",
        }
        if self._speaker.present:
            verbs[Action.MUTE] = "unmute" if self.muted else "mute"
        verbs[Action.PAUSE_OR_QUIT] = "pause, quit"
        return "      ".join(filter(None, (machine.hint, *hints(self._captions, verbs))))

    def _toggle_full_screen(self) -> None:
        if self._full_screen:
            self.window.set_windowed()
            self._full_screen = False
            if self._size_asked != self._size_wanted():  # the view changed meanwhile
                self._resize()
        else:
            self._note_scale()
            self.window.set_fullscreen(desktop=True)
            self._full_screen = True
        self._redraw()

    def _reshape(self, orientation: int, panel_only: bool) -> None:
        self._note_scale()
        self.orientation, self._panel_only = orientation, panel_only
        if not self._full_screen:
            self._resize()
        self._redraw()

    def _redraw(self) -> None:
        pygame.mouse.set_visible(not (self._full_screen and self._panel_only))
        self._shown = None

    def _note_scale(self) -> None:
        """Remembers the scale that the person chose, if they have resized the window."""
        if not self._full_screen and self.window.size != self._size_asked:
            self._size_asked = self.window.size
            scale = scale_within(self._size_asked, self._view.size(self.orientation))
            self._width_wanted = scale * self._view.size(0)[0]

    def _size_wanted(self) -> tuple[int, int]:
        room = pygame.Vector2(pygame.display.get_desktop_sizes()[0]) * _DESKTOP_SHARE
        width, height = size = self._view.size(self.orientation)
        wanted = max(1, round(self._width_wanted / self._view.size(0)[0]))
        scale = min(wanted, scale_within((int(room.x), int(room.y)), size))
        return width * scale, height * scale

    def _resize(self) -> None:
        """Gives the window the shape of its view, about its centre."""
        before = pygame.Rect(self.window.position, self.window.size)
        after = pygame.Rect((0, 0), self._size_wanted()).move_to(center=before.center)
        desktop = pygame.Rect((0, 0), pygame.display.get_desktop_sizes()[0])
        if desktop.collidepoint(before.center):
            after.clamp_ip(desktop.scale_by(_DESKTOP_SHARE))
        self.window.size = after.size
        self.window.position = after.topleft
        self._size_asked = self.window.size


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
