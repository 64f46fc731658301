"""Gives a runtime to a board in BOOTSEL mode, and waits for it to come back."""

import os
from contextlib import suppress
from pathlib import Path
from time import sleep

from firmware.errors import UserError
from firmware.install import discovery, images, uf2
from firmware.install.discovery import Attached
from firmware.runtimes import RUNTIMES

_WAIT_SECONDS = 60
_SETTLE_SECONDS = 3  # for the desktop to mount its drive and to grant the use of its port


def install_runtime(drive: Path, chip: str, runtime: str, image: Path | None) -> Attached:
    if image is None and chip != uf2.RP2040:
        raise UserError(
            f"this is an {chip}: download its {RUNTIMES[runtime].title} and pass --image FILE"
        )
    image = images.runtime_image(runtime, image)
    images.require_chip(image, chip)
    bystanders = discovery.attached()
    print(f"Copying {image.name} to {drive}")
    _copy(image.read_bytes(), drive / "runtime.uf2")
    print("Waiting for the board to restart")
    for _ in range(_WAIT_SECONDS):
        sleep(1)
        if _newcomers(bystanders):
            sleep(_SETTLE_SECONDS)
            if len(newcomers := _newcomers(bystanders)) == 1:
                return newcomers[0]
    raise UserError("the board did not come back: plug it in with BOOTSEL held, and flash again")


def _copy(image: bytes, path: Path) -> None:
    file = path.open("wb")
    # The board restarts as the last block arrives, which some desktops report as a failure.
    with suppress(OSError), file:
        file.write(image)
        file.flush()
        os.fsync(file.fileno())


def _newcomers(bystanders: list[Attached]) -> list[Attached]:
    found = discovery.attached()
    return [board for board in found if board not in bystanders and not board.bootsel_chip]
