"""The command line. Each command's module is imported only when it runs."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from gm_studio.cli.arguments import parse
from gm_studio.content.problems import InputError


def main(argv: Sequence[str] | None = None) -> int:
    if getattr(sys, "frozen", False):
        from multiprocessing import freeze_support

        freeze_support()  # a frozen app starts itself again for each worker of a playtest
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            # Windows would write to a file or a pipe in a code page that lacks most letters.
            is_narrow = sys.platform == "win32" and "PYTHONIOENCODING" not in os.environ
            stream.reconfigure(encoding="utf-8" if is_narrow else None, errors="backslashreplace")
    arguments = parse(sys.argv[1:] if argv is None else argv)
    try:
        status: int = import_module(f"gm_studio.cli.{arguments.module}").run(arguments)
        sys.stdout.flush()
    except InputError as error:
        print(error, file=sys.stderr)
        return 1
    except BrokenPipeError:
        # The reader has all that it wants; keep Python's last flush from complaining.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        from gm_studio.logbook import log_unexpected

        print(f"gm-studio: {log_unexpected(error)}", file=sys.stderr)
        return 1
    return status
