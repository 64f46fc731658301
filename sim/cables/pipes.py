"""Cables between the handhelds of one process."""

from sim.cables.cable import DesktopCable


class Pipe(DesktopCable):
    following: "Pipe"

    def close(self) -> None:
        """Nothing is ever on the way."""

    def gather(self) -> None:
        """The pipe before this one delivers as it sends."""

    def _send(self, data: bytes) -> None:
        self.following.deliver(data)


def ring_of_pipes(size: int) -> list[Pipe]:
    pipes = [Pipe() for _ in range(size)]
    for place, pipe in enumerate(pipes):
        pipes[place - 1].following = pipe
    return pipes
