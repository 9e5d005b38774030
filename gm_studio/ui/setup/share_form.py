"""Asks which names may go into a shared session."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from gm_studio.content.class_list import listed
from gm_studio.content.language import tr
from gm_studio.content.session import Session, without_pupils
from gm_studio.ui.setup.team_names import spare_names, typed_names
from gm_studio.ui.widgets.forms import Form
from gm_studio.ui.widgets.parts import check_box, label

_NAMES_SHOWN = 4


def ask_about_names(page: QWidget, session: Session, share: Callable[[Session], object]) -> None:
    """Calls `share` with what may go: at once, if no name was typed. It may raise a Refusal."""
    names = [team.name for team in session.teams]
    typed, spare = typed_names(names), spare_names(names, session.language, len(names))
    safe = without_pupils(session, typed, spare)
    # Any of these could be a pupil's name too, and only the game master knows.
    unsure = [team.name for team in safe.teams if team.name in typed]
    if safe == session and not unsure:
        share(session)
        return
    why = tr(
        "The file holds the title “{title}”, the rules, the board and the questions, with their "
        "credits. It never holds past games or results.",
        title=session.title,
    )
    form = Form(page, tr("Share this session"), tr("Save as…"), why)
    pupils = check_box(tr("Include the class and the pupils' names"))
    teams = check_box(tr("Include the teams' names"), checked=True)
    outcome = label(wraps=True)
    for part, is_shown in (pupils, safe != session), (teams, bool(unsure)), (outcome, True):
        form.add("", part)
        part.setHidden(not is_shown)

    def chosen() -> Session:
        if pupils.isChecked():
            return session
        return without_pupils(session, typed, spare, keep_teams=teams.isChecked())

    def follow() -> None:
        teams.setEnabled(not pupils.isChecked())
        if pupils.isChecked():
            teams.setChecked(True)
        going = _names_in(chosen(), typed)
        staying = [name for name in _names_in(session, typed) if name not in going]
        lines = (
            tr("Stays on this computer: {names}.", names=tr.listed(staying)) * bool(staying),
            tr("Goes into the file: {names}.", names=tr.listed(going)) * bool(going),
        )
        outcome.setText("\n".join(filter(None, lines)))

    outcome.setMinimumHeight(4 * outcome.fontMetrics().lineSpacing())
    pupils.toggled.connect(follow)
    teams.toggled.connect(follow)
    follow()
    form.ask(lambda: share(chosen()))


def _names_in(session: Session, typed: list[str]) -> list[str]:
    group = [tr("the class {name}", name=session.group)] if session.group else []
    members = [member for team in session.teams for member in team.members]
    counted = tr.n(
        len(members),
        "{n} pupil's name ({names})",
        "{n} pupils' names ({names})",
        names=listed(members[:_NAMES_SHOWN]) + "…" * (len(members) > _NAMES_SHOWN),
    )
    teams = [tr("“{name}”", name=team.name) for team in session.teams if team.name in typed]
    return [*group, *[counted] * bool(members), *teams]
