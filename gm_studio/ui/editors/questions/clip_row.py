"""The form's row for a question's clip: where it starts and ends, and a way to hear it."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QEvent, Signal
from PySide6.QtWidgets import QWidget

from gm_studio.content.clips import MAX_SECONDS, ClipError, seconds_in, time_text
from gm_studio.content.language import tr
from gm_studio.content.problems import capitalised
from gm_studio.content.question import Question
from gm_studio.ui.runtime.clips import ClipPlayer
from gm_studio.ui.widgets.parts import button, field, give_key, label, row, set_look


class ClipRow(QWidget):
    trimmed = Signal(float, float)
    refused = Signal(str)  # empty when all is well again

    def __init__(self, stored: Callable[[str], bytes]) -> None:
        """`stored` is called on another thread."""
        super().__init__()
        self._stored, self._question = stored, Question("", "")
        self.lengths: dict[str, float] = {}  # by name, of the clips that were added or heard
        self.player = ClipPlayer(self)
        self.play_button = button(tr("Play", context="clip"), self._play_or_stop)
        give_key(self.play_button, "Ctrl+L")
        self.start, self.end = (
            field(tr("Start", context="clip"), "0:00"),
            field(tr("End"), tr("its end")),
        )
        self.time = label("", "dim")
        for line in self.start, self.end:
            line.setFixedWidth(76)
            line.textEdited.connect(self._on_typed)
            line.editingFinished.connect(self._show_trim)  # what is stored, not what was refused
        trim = label(tr("from")), self.start, label(tr("to")), self.end
        self.setLayout(row(self.play_button, *trim, self.time, None, spacing=6))
        self.player.changed.connect(self._show_time)
        self.player.moved.connect(self._show_time)
        self.player.failed.connect(self._on_failed)
        self.hide()

    def show_question(self, question: Question) -> None:
        self._question = question
        self._show_trim()
        self.setVisible(bool(question.clip))
        self._stop()

    def _show_trim(self) -> None:
        question = self._question
        self.start.setText(time_text(question.clip_start) if question.clip_start else "")
        self.end.setText(time_text(question.clip_end) if question.clip_end else "")
        for line in self.start, self.end:
            set_look(line, "")

    def hideEvent(self, event: QEvent) -> None:
        self._stop()

    def _play_or_stop(self) -> None:
        if self.player.is_playing:
            self._stop()
        else:
            question = self._question
            self.player.load(partial(self._stored, question.clip), *self._trim)
            self.player.play()

    @property
    def _trim(self) -> tuple[float, float]:
        return self._question.clip_start, self._question.clip_end

    def _stop(self) -> None:
        self.player.close()
        self.player.changed.emit()

    def _on_failed(self, why: str) -> None:
        self._stop()
        self.refused.emit(capitalised(why))

    def _on_typed(self) -> None:
        """A time that will not do is not stored: the last good one stays."""
        why = ""
        try:
            start, end = (seconds_in(line.text().strip() or "0") for line in (self.start, self.end))
            self._check(start, end)
        except ClipError as error:
            why = capitalised(str(error))
        else:
            self._question = replace(self._question, clip_start=start, clip_end=end)
            self._stop()
            self.trimmed.emit(start, end)
        for line in self.start, self.end:
            set_look(line, "wrong" if why and line.hasFocus() else "")
        self.refused.emit(why)

    def _check(self, start: float, end: float) -> None:
        length = self.lengths.get(self._question.clip) or MAX_SECONDS
        if start >= length or end > length + 0.1:
            raise ClipError(tr("the clip is over by {time}", time=time_text(round(length, 1))))
        if 0 < end <= start:
            raise ClipError(tr("the end must come after the start"))

    def _show_time(self) -> None:
        player, question = self.player, self._question
        if player.duration:
            self.lengths[question.clip] = player.duration
        self.play_button.setText(tr("Stop") if player.is_playing else tr("Play", context="clip"))
        seconds = player.position if player.is_playing else self.lengths.get(question.clip)
        sort = tr("Video") if question.video else tr("Sound")
        self.time.setText(sort if seconds is None else f"{sort}  {time_text(round(seconds, 1))}")
