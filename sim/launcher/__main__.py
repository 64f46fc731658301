"""The `quadromino` command, and `python -m quadromino`.

The source imports `core`, `firmware` and `sim` by those names, as a board does. They are put on
the path for this process alone, and ahead of any other project's packages of the same names.
"""

import sys
from pathlib import Path


def main() -> int:
    sys.path.insert(0, str(_source_root()))
    from sim import cli

    return cli.main()


def _source_root() -> Path:
    here = Path(__file__).resolve().parent
    if (here / "sim").is_dir():
        return here
    # An editable install. Another checkout on PYTHONPATH comes first, as it would for any package.
    folders = (*map(Path, sys.path), here.parent.parent)
    return next(folder.resolve() for folder in folders if (folder / "sim/launcher").is_dir())


if __name__ == "__main__":
    sys.exit(main())
