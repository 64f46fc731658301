"""Playing by cable."""

from core.buttons import START, A, B
from sim.tools.party import Party
from sim.tools.steps import Walk, until
from sim.tools.wires import Ring


def _versus() -> Walk:
    party = Party(Ring(2), {"modern.mode": "versus"}, {"upright": "RIGHT"})
    host, guest = party.handsets
    yield "link-setup", host.tap(A).pick("MODERN").point_at("PLAY BY CABLE")
    party.tap(0, A).run(30)
    yield "link-open", host
    yield "link-invitation", guest
    party.tap(1, A).run(30)
    yield "link-joined", guest
    party.tap(0, A).run(80)
    yield "link-count", host
    party.autoplay(1500)
    yield "link-versus", host
    yield "link-versus-upright", guest
    party.tap(0, START).run(10)
    yield "link-own-pause", host
    yield "link-pause", guest
    party.tap(0, A)
    party.ring.wires[0].is_pulled = party.ring.wires[1].is_pulled = True
    party.run(60)
    yield "link-cable-out", host
    party.ring.wires[0].is_pulled = party.ring.wires[1].is_pulled = False
    yield "link-resuming", party.wait_for("LinkedPlay", "LinkedPlay").run(10)[0]
    until(lambda: host.game.clock == -60, lambda: party.autoplay(1))
    yield "link-round-over", host
    party.autoplay(20_000)
    yield "link-results", host.settle()
    party.run(40).tap(0, A).run(60)
    yield "link-rematch", host
    party.tap(1, B).run(10)
    yield "link-left", host


def _classic() -> Walk:
    party = Party(Ring(2), {"classic.height": 2}, {"classic.height": 5, "upright": "LEFT"})
    yield "link-classic-table", party.gather("classic")[0]
    party.tap(0, A).run(80)
    yield "link-classic-count", party[0]
    yield "link-classic-upright", party.autoplay(400)[1]


def _tables() -> Walk:
    party = Party(Ring(3), {"race.seat4": "MEDIUM"}).start("race").autoplay(1500)
    yield "link-race", party[1]
    party = Party(Ring(2), {"sackson.seat3": "EASY"}).start("sackson").autoplay(700)
    yield "link-sackson", party[1]


def _fault() -> Walk:
    party = Party(Ring(1))
    party[0].app.open("race-link")
    yield "link-looped", party.run(20)[0]
    party = Party(Ring(2))
    party.ring.wires[0].is_pulled = True
    party[0].app.open("classic-link")
    yield "link-no-answer", party.run(260)[0]


WALKS = (_versus, _classic, _tables, _fault)
