"""Rewrites the marked blocks of a Markdown page from the rows."""

import re
from collections.abc import Sequence
from pathlib import Path

from firmware.errors import UserError
from sim.output import check_writable, replacing
from sim.tools.bench.rows import FAILED, Row, read_whole
from sim.tools.bench.tables import SECTIONS, table

_BLOCK = re.compile(
    rb"(<!-- bench: ([a-z-]+) -->(\r?\n))(?:(?!<!-- bench:).)*?(<!-- end -->)", re.S
)


def check_page(path: Path) -> None:
    """Fails now, before any long work, if refresh_page() would."""
    if not _BLOCK.search(read_whole(path)):
        raise UserError(f"{path} has no block from <!-- bench: SECTION --> to <!-- end -->")
    check_writable(path)


def refresh_page(path: Path, rows: Sequence[Row]) -> None:
    """The block of a section in which nothing was measured is left as it is."""

    def refreshed(block: re.Match[bytes]) -> bytes:
        start, name, newline, end = block.groups()
        section = name.decode()
        cases = [row.case for row in rows if row.case.section == section and row.figure != FAILED]
        if not cases or section not in SECTIONS:
            return block[0]
        options = f"--only {section} --seed {cases[0].run_seed}" + " --quick" * cases[0].quick
        headings, *body = table(section, rows)
        lines = [f"{SECTIONS[section][0]} (`quadromino bench {options}`):", ""]
        lines += [f"| {' | '.join(line)} |" for line in [headings, ["---"] * len(headings), *body]]
        return start + b"".join(line.encode() + newline for line in lines) + end

    page = _BLOCK.sub(refreshed, read_whole(path))
    with replacing(path) as file:
        file.write(page)
