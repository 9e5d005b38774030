"""Set up GM Studio in this checkout and run it.

python packaging/launch.py [ARGS]           run gm-studio
python packaging/launch.py --test [ARGS]    run pytest
python packaging/launch.py --lint           run ruff, mypy and import-linter
python packaging/launch.py --build [DIR]    build the stand-alone app
"""

# Any Python must be able to parse this file, or it could not say that it is too old.
import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        "GM Studio needs Python 3.11 or later, and this is Python "
        + sys.version.split()[0]
        + ".\nGet a newer one from python.org or your package manager, and run this with it."
    )

if __name__ == "__main__":
    from pathlib import Path

    here = Path(__file__).resolve().parent
    sys.path[:0] = [str(here), str(here.parent)]  # PYTHONSAFEPATH leaves out even the first
    from launcher import main

    sys.exit(main(here.parent, sys.argv[1:]))
