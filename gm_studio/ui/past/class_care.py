"""Changing a class's pupils, and forgetting one of them or the whole class."""

from datetime import date

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from gm_studio.content.games.quiz import MAX_TEAMS
from gm_studio.content.language import tr
from gm_studio.content.problems import InputError
from gm_studio.content.progress import Progress
from gm_studio.content.school_class import Register, SchoolClass, class_id, register_of
from gm_studio.content.session import MIN_TEAMS, Team
from gm_studio.content.words import fold
from gm_studio.storage import forgetting
from gm_studio.storage.erasing import erase
from gm_studio.ui.navigation.page_window import PageWindow
from gm_studio.ui.navigation.ways import Ways
from gm_studio.ui.setup.class_list import ClassListForm
from gm_studio.ui.setup.class_picker import keep_register
from gm_studio.ui.widgets.forms import Form, choice_of
from gm_studio.ui.widgets.parts import label

_USUAL_TEAMS = 4


class ClassCare(QObject):
    changed = Signal()
    forgotten = Signal()

    def __init__(self, page: QWidget, window: PageWindow, navigator: Ways, name: str) -> None:
        super().__init__(page)
        self._page, self._window, self._navigator = page, window, navigator
        self._library, self._name = navigator.library, name

    def edit_pupils(self) -> None:
        library, chance = self._library, self._window.chance
        kept = library.classes.get(class_id(self._name)) or SchoolClass(self._name)
        day = date.fromtimestamp(library.clock()).isoformat()
        split = kept.teams if len(kept.teams) >= MIN_TEAMS else [()] * _USUAL_TEAMS
        teams = [Team(tr("Team {number}", number=at + 1)) for at in range(MAX_TEAMS)]

        def take(register: Register) -> None:
            keep_register(library, register, kept.id, day)

        form = ClassListForm(self._page, teams, register_of(kept, split, day, chance), chance, take)
        form.name.setEnabled(False)
        form.accepted.connect(self.changed)

    def ask_to_forget(self) -> None:
        with self._library.database.reading() as connection:
            pupils = forgetting.pupils_on_record(connection.exec_driver_sql, self._name)
        choices = [(pupil, pupil) for pupil in sorted(pupils, key=fold)]
        whom = choice_of([*choices, (tr("The whole class"), "")])
        why = tr("From the library and its automatic backups. This cannot be undone.")
        title = tr("Forget a pupil of {name}, or the class", name=self._name)
        form, effect = Form(self._page, title, tr("Forget"), why), label("", "warning", wraps=True)
        effect.setMinimumHeight(64)
        whom.currentIndexChanged.connect(lambda: effect.setText(self._effect(whom.currentData())))
        effect.setText(self._effect(whom.currentData()))
        form.add(tr("Whom"), whom)
        form.add("", effect)
        form.confirm.setAutoDefault(False)
        form.cancel.setDefault(True)
        form.ask(lambda: self._forget(whom.currentData()), whom)

    def _effect(self, pupil: str) -> str:
        if not pupil:
            return tr.n(
                len(self._library.games.of_class(self._name)),
                "The class, its pupils and its {n} game are deleted. Its sessions stay.",
                "The class, its pupils and its {n} games are deleted. Its sessions stay.",
            )
        with self._library.database.reading() as connection:
            named = len(forgetting.games_named_after(connection.exec_driver_sql, self._name, pupil))
        deleted = tr.n(
            named,
            "{n} game has a player or a team of that name, and is deleted.",
            "{n} games have a player or a team of that name, and are deleted.",
        )
        goes = tr("The name leaves the class, its sessions and its games.")
        return f"{goes} {deleted if named else tr('The results stay.')}"

    def _forget(self, pupil: str) -> None:
        name, window, page = self._name, self._window, self._page
        erasure = forgetting.of_pupil(name, pupil) if pupil else forgetting.of_class(name)
        done = tr("The pupil is forgotten") if pupil else tr("The class is forgotten")

        def work(_progress: Progress) -> str:
            try:
                erase(self._library.database, erasure, done)
            except InputError as error:
                return str(error)
            return ""

        def finish(trouble: str) -> None:
            if window.page is page:
                (self.changed if pupil else self.forgotten).emit()
            window.banner.say(trouble)

        self._navigator.collect_series_results()
        window.background.run(tr("Erasing the names…"), work, finish, writes=True)
