"""A front with a clock of its own, on which things happen at set times."""

from functools import partial
from itertools import pairwise

from sim.host import launch
from sim.host.front import Front
from sim.host.keys import Action
from sim.host.loop import Loop


class ScriptedFront(Front):
    """The script is pairs of a time and a function of the front. After `seconds` it quits."""

    def __init__(self, script, seconds):
        super().__init__()
        self.now = 0.0
        self.shown = []
        self._script = [*script, (seconds, lambda front: front.actions.append(Action.QUIT))]

    def clock(self):
        return self.now

    def listen(self, seconds):
        if self._script[0][0] > self.now + seconds:
            self.now += seconds + 1e-9
            return
        time, happen = self._script.pop(0)
        self.now = max(self.now, time)
        happen(self)

    def show(self, machine):
        self.orientation = machine.orientation
        self.shown.append((self.now, bytes(machine.pixels)))

    def close(self):
        pass

    def times_of_change(self):
        return [time for (_, old), (time, new) in pairwise(self.shown) if new != old]


def tap(time, button):
    """Down and up again in no time at all."""

    def press(front):
        front.latch.hold("thumb", button)
        front.latch.hold("thumb", 0)

    return [(time, press)]


def taps(*buttons, start=0.5):
    return [
        event for index, button in enumerate(buttons) for event in tap(start + index / 2, button)
    ]


def use_front(monkeypatch, script, seconds):
    """Has the commands run behind a scripted front."""
    front = ScriptedFront(script, seconds)
    monkeypatch.setattr(launch, "_open_front", lambda *_: front)
    monkeypatch.setattr(launch, "Loop", partial(Loop, clock=front.clock))
    return front
