"""What other programs do to a library that is open."""

import shutil
import subprocess
import sys

from gm_studio.storage import library_file

LIBRARY = library_file.LIBRARY_NAME


def in_another_process(code, *arguments):
    """Closing a file in this one would drop SQLite's locks on it."""
    command = [sys.executable, "-I", "-S", "-c", f"import sys\n{code}", *map(str, arguments)]
    subprocess.run(command, check=True, timeout=30)


def write_from_outside(path, statement):
    code = "import sqlite3; sqlite3.connect(sys.argv[1]).executescript(sys.argv[2])"
    in_another_process(code, path, statement)


def delete_home(home, _other):
    shutil.rmtree(home.rename(home.with_name("bin")))


def delete_file(home, _other):
    (home / LIBRARY).unlink()


def rename_over(home, other):
    shutil.copyfile(other, home / "incoming").replace(home / LIBRARY)


def overwrite(home, other):
    in_another_process("import shutil; shutil.copyfile(*sys.argv[1:])", other, home / LIBRARY)


LOSSES, SWAPS = (delete_home, delete_file), (rename_over, overwrite)


def others_in(home):
    return sorted(home.glob("other-library-*.sqlite"))
