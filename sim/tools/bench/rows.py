"""A measured figure with its conditions and its target, and the same as a line of JSON."""

import json
from dataclasses import asdict, dataclass, fields
from pathlib import Path

from firmware.errors import UserError
from sim.tools.bench.case import Case, Figures
from sim.tools.bench.targets import Target, target_for, unit_of

_LARGEST_FILE = 16 << 20


@dataclass(frozen=True)
class Row:
    case: Case
    figure: str
    value: float

    @property
    def target(self) -> Target | None:
        return target_for(self.case, self.figure)

    @property
    def missed(self) -> bool:
        return self.target is not None and not self.target.is_met(self.value)

    def to_json(self) -> str:
        target = self.target
        figure = {
            "figure": self.figure,
            "value": self.value,
            "unit": unit_of(self.figure),
            "target": target and target.limit,
            "met": target and not self.missed,
        }
        return json.dumps(asdict(self.case) | figure)


def rows_of(case: Case, figures: Figures) -> list[Row]:
    return [Row(case, name, round(value, 3) + 0) for name, value in figures.items()]


def read_rows(path: Path) -> list[Row]:
    """What --json printed. Later rows replace earlier."""
    with path.open("rb") as file:
        data = file.read(_LARGEST_FILE + 1)
    if len(data) > _LARGEST_FILE:
        raise UserError(
            f"{path} is over {_LARGEST_FILE >> 20} MB, too large for a benchmark's rows"
        )
    try:
        lines = data.decode(json.detect_encoding(data)).splitlines()
        rows = [_row_from(line) for line in lines if line.strip()]
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        rows = []
    if not rows:
        raise UserError(f"{path} is not what `quadromino bench --json` prints")
    return list({(row.case, row.figure): row for row in rows}.values())


def _row_from(line: str) -> Row:
    entry = json.loads(line)
    case = Case(**{field.name: entry[field.name] for field in fields(Case)})
    row = Row(case, entry["figure"], entry["value"] + 0)
    row.to_json(), hash(case), " ".join(case.words)  # these fail on a value of the wrong kind
    return row
