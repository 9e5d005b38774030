"""gm-studio print"""

import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from gm_studio.cli.sessions import names_a_file, session_id
from gm_studio.content.kinds import DISTANCE, RIGHT_OR_WRONG
from gm_studio.content.problems import InputError
from gm_studio.content.session import Session
from gm_studio.formats.content import Content
from gm_studio.formats.files import write_whole
from gm_studio.formats.own_file import read_own_file
from gm_studio.linux.libraries import advice
from gm_studio.places import home
from gm_studio.storage.library import Library

_KINDS = {RIGHT_OR_WRONG: "right-or-wrong questions", DISTANCE: "guesses"}


def run(arguments: Namespace) -> int:
    try:
        from gm_studio.ui.drawing.pages import Paper, default_paper
        from gm_studio.ui.printing.headless import start_qt
        from gm_studio.ui.printing.kit import Order, kit_pdf
        from gm_studio.ui.printing.kit_contents import gather
    except ImportError as error:
        cause = f"Qt, which writes the PDF, cannot be loaded: {error}"
        raise InputError(advice("core") or cause) from None
    with _opened(arguments.session) as (library, session):
        contents = gather(library, session, Random(arguments.seed))
    start_qt()
    paper = Paper(arguments.paper) if arguments.paper else default_paper()
    order = Order(paper, arguments.parts, arguments.poster, arguments.tables)
    write_whole(arguments.out, kit_pdf(contents, order))
    for kind, needed in contents.needed.items():
        if "questions" in arguments.parts and (held := len(contents.cards[kind])) < needed:
            lack = f"a long game needs {needed} {_KINDS[kind]}, and the session has {held}"
            print(f"{arguments.session}: warning: {lack}", file=sys.stderr)
    return 0


@contextmanager
def _opened(name: str) -> Iterator[tuple[Library, Session]]:
    with Library(home()) as library:
        if not names_a_file(name):
            session = library.sessions.get(session_id(name))
            assert session is not None
            yield library, session
            return
        content = read_own_file(Path(name), library.known)
        if not content.sessions:
            raise InputError(f"{name}: this is no session")
        session = content.sessions[0]
        if not (content.packs or content.maps or content.layouts):
            yield library, session
            return
        # Printing a file must not add what it brings to the user's library.
        with TemporaryDirectory() as folder, Library(Path(folder)) as scratch:
            scratch.add(_named_by(session, library))
            scratch.add(content)
            yield scratch, session


def _named_by(session: Session, library: Library) -> Content:
    packs = list(filter(None, map(library.packs.get, session.all_packs)))
    pictures = {name for pack in packs for question in pack.questions for name in question.pictures}
    return Content(
        packs=packs,
        maps=list(filter(None, [library.maps.get(session.map)])),
        layouts=list(filter(None, [library.layouts.get(session.layout)])),
        pictures=library.packs.pictures(pictures),
    )
