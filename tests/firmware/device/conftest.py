import pytest

from firmware.device import heap

_unload = heap.unload


@pytest.fixture(autouse=True)
def keep_the_core_loaded(monkeypatch):
    """The loop unloads a board's modules, but here other tests are using them."""

    def unload_others(prefixes, finished=False):
        _unload(tuple(prefix for prefix in prefixes if not prefix.startswith("core")), finished)

    monkeypatch.setattr(heap, "unload", unload_others)
