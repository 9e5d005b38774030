"""How long a game of Conquest would take on a map, worked out on another thread."""

from PySide6.QtWidgets import QWidget

from gm_studio.content.language import tr
from gm_studio.content.map import Map
from gm_studio.content.session import MAX_TEAMS, MIN_TEAMS, TEAM_NAMES, Session, Team
from gm_studio.play.conquest.forecast.figures import rough_minutes
from gm_studio.play.conquest.forecast.pace import Pace
from gm_studio.ui.drawing.theme import MEDIUM
from gm_studio.ui.runtime.background import Background
from gm_studio.ui.widgets.forms import number_from
from gm_studio.ui.widgets.parts import FitLabel, column, framed, label, row

_USUAL_TEAMS = 4


class GameLength(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._map: Map | None = None

        self.background = Background(self)
        self.minutes, self.detail = label("…", "title"), FitLabel(13, 38, MEDIUM)
        self.teams = number_from(MIN_TEAMS, MAX_TEAMS, _USUAL_TEAMS, tr(" teams"))
        self.teams.setAccessibleName(tr("Teams"))
        figure = row(self.minutes, None, self.teams)
        tile = column(
            label(tr("A GAME TAKES ABOUT"), "kicker"), figure, self.detail, spacing=2, margin=10
        )
        self.setLayout(column(framed(tile, "row")))
        self.teams.valueChanged.connect(lambda: self.follow(self._map))
        self.background.failed.connect(self._give_up)

    def follow(self, map_: Map | None) -> None:
        self._map, count = map_, self.teams.value()
        self.background.cancel()
        self.minutes.setText("…")
        self.detail.set_text(tr("With the original rules. Set-up can fit it to a lesson."), "dim")
        if map_ is None:
            return
        session = Session(teams=tuple(map(Team, TEAM_NAMES[:count])))
        if count > len(map_.lands):
            self._give_up(tr("There are too few lands for {count} castles.", count=count))
        else:
            self.background.run(
                tr("Simulating…"), lambda _: rough_minutes(session, map_, Pace()), self._show
            )

    def _show(self, minutes: float) -> None:
        self.minutes.setText(tr("{minutes} min", minutes=round(minutes)))

    def _give_up(self, why: str) -> None:
        self.minutes.setText("–")
        self.detail.set_text(why, "warning")
