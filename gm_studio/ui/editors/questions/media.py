"""Adding a question's pictures and its clip, from a drop, the clipboard or the Media menu."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QMenu, QWidget
from shiboken6 import isValid

from gm_studio.content import clips
from gm_studio.content.language import tr
from gm_studio.content.pictures import PictureError
from gm_studio.content.problems import InputError
from gm_studio.content.progress import Progress
from gm_studio.content.question import LETTERS
from gm_studio.formats.files import cause_of, read_bytes
from gm_studio.ui.drawing import photos
from gm_studio.ui.editors.questions.form import QuestionForm
from gm_studio.ui.runtime.background import Background
from gm_studio.ui.runtime.clips import check_clip
from gm_studio.ui.widgets.file_dialogs import ask_for_file, ask_for_picture

_PLAYED = (*clips.SOUND_SUFFIXES, *clips.VIDEO_SUFFIXES, "opus", "oga", "m4v", "mov")
# These are taken too, so that the refusal says which kinds will do.
_NOT_PLAYED = "aac", "aiff", "avi", "flac", "mkv", "mpg", "wma", "wmv"


def is_clip_file(path: Path) -> bool:
    return path.suffix[1:].lower() in (*_PLAYED, *_NOT_PLAYED)


class Media:
    def __init__(
        self, form: QuestionForm, background: Background, identity: Callable[[], object]
    ) -> None:
        self._form, self._background, self._identity = form, background, identity
        self.fresh: dict[str, bytes] = {}  # to be stored with the edit that first names it
        self._menu = QMenu(form.media_button)
        self._menu.aboutToShow.connect(self._fill_menu)
        form.media_button.setMenu(self._menu)

    def add_picture(self, source: Path | QImage, onto: QWidget | None = None) -> None:
        """Onto an option it is that option's, and onto the note the reveal's."""

        def read(_progress: Progress) -> tuple[str, bytes]:
            return photos.for_storing(read_bytes(source) if isinstance(source, Path) else source)

        name = source.name if isinstance(source, Path) else tr("The clipboard")
        self._add(name, read, lambda picture: self._form.set_picture(picture, onto))

    def add_clip(self, path: Path) -> None:
        lengths = self._form.clip.lengths

        def read(progress: Progress) -> tuple[str, bytes]:
            try:
                with path.open("rb") as file:
                    data = file.read(clips.MAX_BYTES + 1)
            except OSError as error:
                raise clips.ClipError(cause_of(error)) from None
            name = clips.clip_name(data)
            lengths[name] = check_clip(data, progress)
            return name, data

        self._add(path.name, read, self._set_clip)

    def _add(
        self,
        source: str,
        read: Callable[[Progress], tuple[str, bytes]],
        attach: Callable[[str], None],
    ) -> None:
        identity, fail = self._identity(), self._background.failed.emit

        def work(progress: Progress) -> tuple[str, bytes]:
            try:
                return read(progress)
            except PictureError as error:
                raise InputError(f"{source}: {error}") from None

        def finish(named: tuple[str, bytes]) -> None:
            if not isValid(self._form) or identity != self._identity():
                fail(tr("{name} was not added: you had left its question.", name=source))
                return
            self.fresh = dict([named])
            attach(named[0])
            self.fresh = {}

        if self._form.isEnabled():
            self._background.run(tr("Reading {name}…", name=source), work, finish)
        else:
            fail(tr("Choose the question that {name} is for first.", name=source))

    def _set_clip(self, name: str) -> None:
        sound, video = ("", name) if clips.is_video(name) else (name, "")
        question = replace(self._form.question, sound=sound, video=video, clip_start=0, clip_end=0)
        self._form.set_clip(question)

    def _fill_menu(self) -> None:
        form, menu, question = self._form, self._menu, self._form.question

        def offer(menu: QMenu, add: str, remove: str, name: str, onto: QWidget | None) -> None:
            act = partial(form.set_picture, "", onto) if name else partial(self._ask_picture, onto)
            menu.addAction(remove if name else add).triggered.connect(lambda: act())

        menu.clear()
        offer(menu, tr("A picture…"), tr("Remove the picture"), question.picture, None)
        if question.clip:
            menu.addAction(tr("Remove the clip")).triggered.connect(lambda: self._set_clip(""))
        else:
            menu.addAction(tr("A sound or video…")).triggered.connect(lambda: self._ask_clip())
        add, remove = tr("A picture for the reveal…"), tr("Remove the reveal's picture")
        offer(menu, add, remove, question.reveal_picture, form.note)
        menu.addSeparator()
        for letter, (line, name) in zip(LETTERS, form.answers.pictures.items(), strict=False):
            add = tr("A picture for option {letter}…", letter=letter)
            offer(menu, add, tr("Remove option {letter}'s picture", letter=letter), name, line)

    def _ask_picture(self, onto: QWidget | None) -> None:
        if path := ask_for_picture(self._form, tr("Add a picture")):
            self.add_picture(path, onto)

    def _ask_clip(self) -> None:
        kinds = tr("Sound and video ({patterns})", patterns=" ".join(f"*.{s}" for s in _PLAYED))
        if path := ask_for_file(self._form, tr("Add a sound or video"), kinds):
            self.add_clip(path)
