"""Note what the bundled files have held, so that a library's unedited copies can be told.

Run it after committing a change to sample_content: python packaging/bundled_editions.py
"""

import json
import subprocess
import tarfile
from contextlib import suppress
from io import BytesIO
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

from gm_studio.content.language import ROOM_LANGUAGES
from gm_studio.content.problems import InputError
from gm_studio.formats.bundled import (
    EDITIONS,
    bundled_files,
    editions,
    joined,
    marks_of,
    read_bundle,
    translated_packs,
)
from gm_studio.places import SAMPLE_CONTENT


def git(*arguments: str) -> bytes:
    return subprocess.check_output(["git", *arguments], cwd=SAMPLE_CONTENT)


def main() -> None:
    marks = set(editions())
    for commit in git("log", "--format=%H", "--", ".").decode().split():
        with TemporaryDirectory() as folder:
            with tarfile.open(fileobj=BytesIO(git("archive", commit))) as archive:
                archive.extractall(folder, filter="data")
            with suppress(InputError):  # a draft from before the first release
                root = Path(folder)
                translated = (translated_packs(code, root) for code in ROOM_LANGUAGES)
                names = [*bundled_files(root), *chain(*translated)]
                marks |= marks_of(joined(read_bundle(root, names).values()))
    EDITIONS.write_text(json.dumps(sorted(marks), indent=0) + "\n")


if __name__ == "__main__":
    main()
