"""Rewrites the marked blocks of a Markdown page from the rows."""

import re
from collections.abc import Sequence
from pathlib import Path

from firmware.errors import UserError
from sim.output import check_writable, replacing
from sim.tools.bench.rows import Row
from sim.tools.bench.tables import table

_BLOCK = re.compile(
    rb"(<!-- bench: ([a-z-]+) -->(\r?\n))(?:(?!<!-- bench:).)*?(<!-- end -->)", re.S
)
_LARGEST_FILE = 1 << 20


def check_page(path: Path) -> None:
    """Fails now, before any long work, if refresh_page() would."""
    _read(path)
    check_writable(path)


def refresh_page(path: Path, rows: Sequence[Row]) -> None:
    """The block of a section that has no rows is left as it is."""

    def refreshed(block: re.Match[bytes]) -> bytes:
        start, name, newline, end = block.groups()
        section = name.decode()
        found = table(section, rows)
        if not found:
            return block[0]
        case = next(row.case for row in rows if row.case.section == section)
        options = f"--only {section} --seed {case.run_seed}" + " --quick" * case.quick
        text = f"{found.title} (`quadromino bench {options}`):\n\n{found.as_markdown()}\n"
        return start + text.encode().replace(b"\n", newline) + end

    page = _BLOCK.sub(refreshed, _read(path))
    with replacing(path) as file:
        file.write(page)


def _read(path: Path) -> bytes:
    with path.open("rb") as file:
        page = file.read(_LARGEST_FILE + 1)
    if len(page) > _LARGEST_FILE:
        raise UserError(f"{path} is over {_LARGEST_FILE >> 20} MB, too large for a page")
    if not _BLOCK.search(page):
        raise UserError(f"{path} has no block from <!-- bench: SECTION --> to <!-- end -->")
    return page
