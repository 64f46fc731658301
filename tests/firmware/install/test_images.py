import threading
from dataclasses import replace
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from firmware.errors import UserError
from firmware.install import images, uf2
from firmware.runtimes import RUNTIMES

IMAGE = uf2.for_rp2040({uf2.FLASH_START: b"runtime"})


class Site(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests += 1
        if self.server.body is None:
            self.send_error(404)
            return
        self.send_response(200)
        self.send_header("Content-Length", str(len(IMAGE)))
        self.end_headers()
        self.wfile.write(self.server.body)

    def log_message(self, *_):
        pass


@pytest.fixture
def site(tmp_path, monkeypatch):
    with HTTPServer(("127.0.0.1", 0), Site) as server:
        server.body, server.requests = IMAGE, 0
        server.url = f"http://127.0.0.1:{server.server_port}/runtime.uf2"
        pinned = replace(RUNTIMES["micropython"], url=server.url, sha256=sha256(IMAGE).hexdigest())
        monkeypatch.setitem(RUNTIMES, "micropython", pinned)
        monkeypatch.setattr(images, "user_cache_path", lambda *_, **__: tmp_path / "cache")
        monkeypatch.setenv("no_proxy", "*")
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def test_an_image_is_downloaded_once(site):
    assert images.cached("micropython") is None
    path = images.runtime_image("micropython")
    assert path.read_bytes() == IMAGE
    assert images.runtime_image("micropython") == images.cached("micropython") == path
    assert site.requests == 1


@pytest.mark.parametrize(
    ("body", "words"),
    [(IMAGE[::-1], "wrong SHA-256"), (IMAGE[:1000], "cannot download")],
    ids=["altered", "cut"],
)
def test_a_bad_download_is_not_kept(site, tmp_path, body, words):
    site.body = body
    with pytest.raises(UserError, match=words):
        images.runtime_image("micropython")
    assert not list((tmp_path / "cache").iterdir())


def test_a_failed_download_gives_the_address_and_the_place(site, tmp_path):
    site.body = None
    with pytest.raises(UserError) as caught:
        images.runtime_image("micropython")
    assert site.url in str(caught.value)
    assert str(tmp_path / "cache" / "runtime.uf2") in str(caught.value)


def test_a_cached_file_with_the_wrong_hash_is_refused(site):
    images.runtime_image("micropython").write_bytes(b"<html>")
    with pytest.raises(UserError, match="runtime.uf2 has the wrong SHA-256; delete it"):
        images.runtime_image("micropython")


def test_a_named_image_needs_no_download(site, tmp_path):
    (tmp_path / "mine.uf2").write_bytes(uf2.for_rp2040({uf2.FLASH_START: b"another release"}))
    assert images.runtime_image("micropython", tmp_path / "mine.uf2") == tmp_path / "mine.uf2"
    assert site.requests == 0


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (None, "cannot read"),
        (b"", "is not a UF2 file"),
        (b"<html>", "is not a UF2 file"),
        (IMAGE[:700], "is cut short"),
        (IMAGE[:1024], "is cut short"),
        (IMAGE[:-4] + bytes(4), "is damaged"),
        (IMAGE * 2, "too large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_named_image_is_checked(tmp_path, monkeypatch, data, words):
    monkeypatch.setattr(images, "MAX_IMAGE_SIZE", len(IMAGE))
    if data is not None:
        (tmp_path / "mine.uf2").write_bytes(data)
    with pytest.raises(UserError, match=words):
        images.runtime_image("micropython", tmp_path / "mine.uf2")
