"""The stock runtime images: downloaded once, checked against their pinned hashes, and cached."""

from hashlib import sha256
from http.client import HTTPException
from pathlib import Path
from urllib.request import Request, urlopen

from platformdirs import user_cache_path
from tqdm import tqdm

from firmware.errors import UserError
from firmware.install import uf2
from firmware.install.files import write_whole
from firmware.runtimes import RUNTIMES

MAX_IMAGE_SIZE = 32 * 1024 * 1024  # fills the largest flash that these chips address
_TIMEOUT_SECONDS = 20


def runtime_image(runtime: str, image: str | Path | None = None) -> Path:
    """The user's own image if one is named, which may be any release; or else the pinned one."""
    if image is not None:
        chips(Path(image))
        return Path(image)
    return cached(runtime) or _download(runtime)


def cached(runtime: str) -> Path | None:
    path = cache_path(runtime)
    if not path.exists():
        return None
    if not _is_pinned(runtime, _read(path)):
        raise UserError(f"{path} has the wrong SHA-256; delete it, and it is downloaded afresh")
    return path


def cache_path(runtime: str) -> Path:
    return user_cache_path("quadromino", appauthor=False) / RUNTIMES[runtime].url.split("/")[-1]


def chips(image: Path) -> set[str]:
    try:
        return uf2.chips(_read(image))
    except ValueError as fault:
        raise UserError(f"{image} {fault}") from None


def require_chip(image: Path, chip: str) -> None:
    found = chips(image)
    if chip not in found:
        raise UserError(f"{image} is for {min(found, default='another chip')}, not for {chip}")


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_IMAGE_SIZE + 1)
    except OSError as error:
        raise UserError(f"cannot read {path}: {error.strerror}") from None
    if len(data) > MAX_IMAGE_SIZE:
        raise UserError(f"{path} is over {MAX_IMAGE_SIZE >> 20} MB, too large for a runtime image")
    return data


def _is_pinned(runtime: str, data: bytes) -> bool:
    return sha256(data).hexdigest() == RUNTIMES[runtime].sha256


def _download(runtime: str) -> Path:
    url, path = RUNTIMES[runtime].url, cache_path(runtime)
    try:
        data = _fetch(url, f"Downloading {RUNTIMES[runtime].title}")
    except (OSError, HTTPException) as error:
        reason = getattr(error, "reason", error)
        raise UserError(f"cannot download {url} ({reason}); save it as {path}") from None
    if not _is_pinned(runtime, data):
        raise UserError(f"what came from {url} has the wrong SHA-256, and was thrown away")
    write_whole(path, data)
    return path


def _fetch(url: str, label: str) -> bytes:
    data = bytearray()
    request = Request(url, headers={"User-Agent": "quadromino"})
    with (
        urlopen(request, timeout=_TIMEOUT_SECONDS) as response,
        tqdm(desc=label, total=response.length, unit="B", unit_scale=True, disable=None) as bar,
    ):
        while len(data) <= MAX_IMAGE_SIZE and (chunk := response.read(1 << 16)):
            data += chunk
            bar.update(len(chunk))
    return bytes(data)
