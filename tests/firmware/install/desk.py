"""A stand-in for the desktop's USB: drives are temporary folders, and ports are only listed."""

import os
import shutil

from serial.tools.list_ports_common import ListPortInfo

from firmware.install import discovery

PICO = "Raspberry Pi Pico with rp2040"
HELLO_WORLD = b'print("Hello World!")\n'


class Desk:
    def __init__(self, media, monkeypatch):
        self.media = media
        self.ports = []
        media.mkdir()
        monkeypatch.setattr(discovery, "MOUNT_POINTS", (str(media / "*"),))
        monkeypatch.setattr(discovery, "comports", lambda: self.ports)
        monkeypatch.setattr(os.path, "ismount", lambda path: path.name != "backup")

    def port(self, device, vid=0x2E8A, pid=0x0005, serial_number=None):
        port = ListPortInfo(device, skip_link_detection=True)
        port.vid, port.pid, port.serial_number = vid, pid, serial_number
        self.ports.append(port)

    def drive(self, name, files):
        (self.media / name).mkdir()
        for path, data in files.items():
            (self.media / name / path).write_bytes(data)
        return self.media / name

    def bootsel(self, board_id="RPI-RP2"):
        text = f"UF2 Bootloader v3.0\nModel: Raspberry Pi RP2\nBoard-ID: {board_id}\n"
        return self.drive(board_id, {"INFO_UF2.TXT": text.encode()})

    def circuitpython(self, name="CIRCUITPY", machine=PICO, version="10.0.3", code=HELLO_WORLD):
        greeting = f"Adafruit CircuitPython {version} on 2025-10-17; {machine}\r\nUID:E661\r\n"
        return self.drive(name, {"boot_out.txt": greeting.encode(), "code.py": code})

    def eject(self, drive):
        shutil.rmtree(drive)
