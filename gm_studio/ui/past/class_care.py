"""Changing a class's pupils or its name, and forgetting one of them or the whole class."""

from collections.abc import Callable
from datetime import date
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from gm_studio.content.class_list import MAX_NAME
from gm_studio.content.games.quiz import MAX_TEAMS
from gm_studio.content.language import tr
from gm_studio.content.problems import InputError, Refusal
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
from gm_studio.ui.widgets.parts import field, label

_USUAL_TEAMS = 4


class ClassCare(QObject):
    changed = Signal(str)  # its name now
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
        form.accepted.connect(lambda: self.changed.emit(self._name))

    def ask_for_name(self) -> None:
        why = tr("Its pupils, sessions and results stay with it.")
        form = Form(self._page, tr("Rename {name}", name=self._name), tr("Rename"), why)
        name = field(tr("Class"), "", self._name)
        name.setMaxLength(MAX_NAME)
        name.selectAll()
        form.add(tr("Class"), name)
        form.ask(lambda: self._rename(" ".join(name.text().split())), name)

    def _rename(self, new: str) -> None:
        library, id_ = self._library, class_id(new)
        if not id_:
            raise Refusal(tr("Give the class a name."))
        if id_ != class_id(self._name) and (
            library.classes.get(id_) or library.games.of_class(new)
        ):
            raise Refusal(tr("There is a class {name} already. Rename that one first.", name=new))
        self._erase(
            forgetting.of_class_name(self._name, new),
            tr("Renaming the class…"),
            tr("The old name is replaced"),
            lambda: self.changed.emit(new if library.classes.get(id_) else self._name),
        )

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
        name = self._name
        erasure = forgetting.of_pupil(name, pupil) if pupil else forgetting.of_class(name)
        done = tr("The pupil is forgotten") if pupil else tr("The class is forgotten")
        then = partial(self.changed.emit, name) if pupil else self.forgotten.emit
        self._erase(erasure, tr("Erasing the names…"), done, then)

    def _erase(
        self, erasure: forgetting.Erasure, doing: str, done: str, then: Callable[[], object]
    ) -> None:
        window, page = self._window, self._page

        def work(_progress: Progress) -> str:
            try:
                erase(self._library.database, erasure, done)
            except InputError as error:
                return str(error)
            return ""

        def finish(trouble: str) -> None:
            if window.page is page:
                then()
            window.banner.say(trouble)

        self._navigator.collect_series_results()
        window.background.run(doing, work, finish, writes=True)
