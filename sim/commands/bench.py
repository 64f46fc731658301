"""Measures speed and memory on the emulated Pico, or on a real board."""

import secrets
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Sequence
from importlib.util import find_spec
from pathlib import Path

from tqdm import tqdm

from core.chance import MAX_SEED
from firmware.errors import UserError
from firmware.install import images
from firmware.runtimes import MICROPYTHON
from sim import arguments
from sim.tools.bench import page, runner
from sim.tools.bench.case import DESKTOP, Case, Figures, every_case, plan
from sim.tools.bench.rows import FAILED, Row, read_rows, rows_of
from sim.tools.bench.tables import SECTIONS, as_text, misses, table

_EXTRA_MODULES = ("rp2040py", "fatfs")


def add_arguments(parser: ArgumentParser) -> None:
    words = dict.fromkeys(word for case in every_case() for word in case.words)
    parser.add_argument(
        "--only",
        type=lambda text: text.lower().replace(",", " ").split(),
        action="extend",
        default=[],
        metavar="WORD,...",
        help=f"just the cases that have all of these words: {', '.join(words)}",
    )
    parser.add_argument(
        "--quick",
        action="store_true",
        help="fewer presses; and without --only, just one MicroPython board on I2C in landscape",
    )
    parser.add_argument(
        "--seed", type=arguments.seed, metavar="N", help="repeat an earlier run (default: random)"
    )
    parser.add_argument("--json", action="store_true", help="print each figure as a line of JSON")
    parser.add_argument(
        "--markdown", type=Path, metavar="FILE", help="rewrite the marked tables of this page"
    )
    source = parser.add_mutually_exclusive_group()
    source.add_argument(
        "--rows", type=Path, metavar="FILE", help="measure nothing: report what --json once printed"
    )
    source.add_argument(
        "--port", help="time the game on the real board at this serial port; its saves are not used"
    )


def run(args: Namespace) -> None:
    if args.markdown:
        page.check_page(args.markdown)
    seed = secrets.randbelow(MAX_SEED + 1) if args.seed is None else args.seed
    failures: list[str] = []
    if args.rows:
        rows = [row for row in read_rows(args.rows) if set(args.only) <= set(row.case.words)]
        if not rows:
            raise _nothing_chosen(args.only)
        _show(rows, args.json)
    elif args.port:
        from sim.tools.bench import real_board

        rows = real_board.measure(args.port, seed, args.quick, args.only)
        _show(rows, args.json)
    else:
        rows = _measure(plan(seed, args.quick, args.only), args, failures)
    if not args.json:
        if any(row.missed for row in rows):
            print(as_text("Missed", misses(rows)))
        print(_tally(rows))
    if args.markdown:
        page.refresh_page(args.markdown, rows)
        print(f"Wrote {args.markdown}", file=sys.stderr)
    if failures:
        raise UserError(f"{len(failures)} of the cases could not be measured, first {failures[0]}")


def _measure(cases: Sequence[Case], args: Namespace, failures: list[str]) -> list[Row]:
    """Shows each section as soon as it is complete."""
    if not cases:
        raise _nothing_chosen(args.only)
    _require_emulator(cases)
    print(f"Seed {cases[0].run_seed}\n", file=sys.stderr if args.json else sys.stdout, flush=True)
    last_of_section = {case.section: case for case in cases}
    rows: list[Row] = []
    results: Iterable[tuple[Case, Figures | str]] = runner.results(cases)
    for case, result in tqdm(results, total=len(cases), unit="case", leave=False, disable=None):
        if isinstance(result, str):
            failures.append(f"{','.join(case.words)}: {result}")
            tqdm.write(f"Not measured: {failures[-1]}", file=sys.stderr)
            result = {FAILED: 1}
        rows += rows_of(case, result)
        if case == last_of_section[case.section]:
            with tqdm.external_write_mode():
                _show([row for row in rows if row.case.section == case.section], args.json)
    return rows


def _show(rows: Sequence[Row], as_json: bool) -> None:
    if as_json:
        for row in rows:
            print(row.to_json())
    else:
        for section, (title, _) in SECTIONS.items():
            if any(row.case.section == section for row in rows):
                print(as_text(title, table(section, rows)))
    sys.stdout.flush()


def _tally(rows: Sequence[Row]) -> str:
    aimed, missed = sum(row.target is not None for row in rows), sum(row.missed for row in rows)
    return f"Of {aimed:,} figures that have a target, {missed or 'none'} missed it."


def _require_emulator(cases: Sequence[Case]) -> None:
    runtimes = {case.runtime for case in cases} - {DESKTOP}
    runtimes |= {MICROPYTHON for case in cases if case.section == "link"}  # for the guests
    if runtimes and not all(find_spec(module) for module in _EXTRA_MODULES):
        raise UserError("the emulator is not installed: add it with the extra quadromino[emulator]")
    for runtime in sorted(runtimes, reverse=True):
        images.runtime_image(runtime)


def _nothing_chosen(words: Sequence[str]) -> UserError:
    return UserError(f"no case has the words {', '.join(words)}; --help lists them")
