"""The runtime releases that are tested besides the pinned ones. Their images are not downloaded."""

import pytest

from firmware.install import images

IMAGES = {
    ("micropython", (1, 24, 1)): "RPI_PICO-20241129-v1.24.1.uf2",
    ("micropython", (1, 28, 0)): "SEEED_XIAO_RP2040-20260406-v1.28.0.uf2",  # serves as a Pico
    ("circuitpython", (10, 0, 0)): "adafruit-circuitpython-raspberry_pi_pico-en_US-10.0.0.uf2",
}


def image_of(runtime, version):
    path = images.cache_path(runtime).with_name(IMAGES[runtime, version])
    if not path.exists():
        pytest.skip(f"no runtime image at {path}")
    return path
