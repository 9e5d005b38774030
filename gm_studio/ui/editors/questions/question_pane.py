"""The question at hand: its slide above its form, with each key saved as it is typed."""

from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QImage, QPixmap, QResizeEvent
from PySide6.QtWidgets import QFrame, QLabel, QSizePolicy, QWidget

from gm_studio.content.ids import new_id
from gm_studio.content.language import tr
from gm_studio.play.question_preview import question_preview
from gm_studio.play.view import MapView
from gm_studio.storage.edits import Edit, Placed
from gm_studio.storage.packs import Stored
from gm_studio.ui.editors.questions.form import QuestionForm
from gm_studio.ui.editors.questions.media import Media
from gm_studio.ui.editors.questions.pack_edits import PackEdits
from gm_studio.ui.editors.questions.thumbnails import Thumbnails
from gm_studio.ui.projector.board import Board
from gm_studio.ui.runtime.translations import writing_language
from gm_studio.ui.widgets.parts import column, row, set_look

_MARGIN = 12


class QuestionPane(QFrame):
    saved = Signal(object)  # the Stored question

    def __init__(
        self, pack_edits: PackEdits, board: MapView | None, now: Callable[[], float]
    ) -> None:
        super().__init__()
        self._edits, self._board = pack_edits, board
        self._pack_id, self._position, self._language = "", 0, ""
        self._pictures: dict[str, bytes] = {}  # of the question at hand
        self.is_saving = False
        self.is_new = False
        self.slide, self.form = Board(now), QuestionForm(pack_edits.packs.picture)
        self.media = Media(self.form, pack_edits.background, lambda: self.identity)
        self._thumbnails = Thumbnails(self._picture_named)
        self.video = QLabel(self.slide, alignment=Qt.AlignmentFlag.AlignCenter)
        self.video.setStyleSheet("background: black")
        self.video.hide()
        self.slide.setMinimumSize(160, 90)
        self.slide.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        layout = column(row(self.slide), self.form, spacing=10, margin=_MARGIN)
        layout.setStretch(0, 1)
        layout.addStretch(0)
        self.setLayout(layout)
        self.setMinimumWidth(420)
        set_look(self, "panel")
        # The typed letter is painted first, and a burst of keys draws one slide.
        self._redraw = QTimer(self, singleShot=True, interval=0)
        self._redraw.timeout.connect(self._show_slide)
        self.form.edited.connect(self._save)
        self.form.focus_moved.connect(self._redraw.start)
        self.form.clip.player.framed.connect(self._show_video)
        self.form.clip.player.changed.connect(self._show_video)

    @property
    def identity(self) -> tuple[str, str]:
        return self._pack_id, self.form.question.id

    def show_stored(self, stored: Stored) -> None:
        if (stored.identity, stored.question) != (self.identity, self.form.question):
            self._open(stored.pack_id)
            self.form.show_question(stored.question, self._language)
        self._position, self.is_new = stored.position, False
        self.form.setEnabled(True)

    def show_new(self, pack_id: str) -> None:
        """It is stored with the first letter. With no pack, there is nothing to type in."""
        self._open(pack_id)
        self._position, self.is_new = self._edits.packs.next_position(pack_id), True
        self.form.show_question(replace(self.form.blank(), id=new_id()), self._language)
        self.form.setEnabled(bool(pack_id))

    def add_picture(self, source: Path | QImage, onto: QWidget | None = None) -> None:
        self.media.add_picture(source, onto)

    def resizeEvent(self, event: QResizeEvent) -> None:
        spare = self.height() - self.form.sizeHint().height() - 2 * _MARGIN - 10
        height = max(90, min(spare, (self.width() - 2 * _MARGIN) * 9 // 16))
        self.slide.setMaximumSize(QSize(height * 16 // 9, height))

    def _open(self, pack_id: str) -> None:
        header = self._edits.packs.header(pack_id)
        self._pack_id, self._pictures = pack_id, {}
        self._language = (header and header.pack.language) or writing_language()
        self._redraw.start()

    def _save(self, part: str) -> None:
        question = self.form.question
        self._redraw.start()
        if self.is_new and question == replace(self.form.blank(), id=question.id):
            return
        edit = Edit({self.identity: Placed(self._position, question)}, pictures=self.media.fresh)
        label = tr("New question") if self.is_new else tr("Edit a question")
        self.is_saving = True
        try:
            self._edits.undo.do(label, edit, run=(self.identity, part), then=self._announce)
        finally:
            self.is_saving = False

    def _announce(self) -> None:
        self.is_new = False
        self.saved.emit(self._edits.packs.find(self.identity))

    def _show_slide(self) -> None:
        question = self.form.answers.previewed(self.form.question)
        self._thumbnails.show(
            {**self.form.answers.pictures, self.form.note: question.reveal_picture}
        )
        revealed = self.form.note.hasFocus()
        self.slide.show_view(
            question_preview(
                question, self._picture_named, self._language, self._board, revealed=revealed
            )
        )

    def _picture_named(self, name: str) -> bytes:
        if not self._pictures.get(name):
            self._pictures[name] = self._edits.packs.picture(name)
        return self._pictures[name]

    def _show_video(self) -> None:
        """Over the slide, while it is played here."""
        player = self.form.clip.player
        is_shown = player.is_playing and not player.frame.isNull()
        player.set_frame_size(self.slide.size())
        self.video.setGeometry(self.slide.rect())
        self.video.setPixmap(QPixmap.fromImage(player.frame) if is_shown else QPixmap())
        self.video.setVisible(is_shown)
