"""Whole handsets over TCP, with each byte held for a number of frames on the way."""

import pytest

from core.buttons import LEFT, RIGHT
from sim.tools.party import Party
from tests.sim.cables.sockets import Network

ONE_WAY = 5  # frames, so a round trip is 167 ms


@pytest.mark.parametrize(("mode", "players"), [("versus", 2), ("race", 4)])
def test_nobody_waits_for_a_frame_at_a_round_trip_of_150_ms(mode, players):
    with Network(players - 1, ONE_WAY) as network:
        network.plugs = network.cables
        party = Party(network).start(mode).run(300)
        links = [handset.app.shell.line.link for handset in party.handsets]
        before = [link.own.count for link in links]
        for button in (LEFT, RIGHT) * 30:
            party.run(1, dict.fromkeys(range(players), button)).run(9)
        assert [link.own.count - 600 for link in links] == before
