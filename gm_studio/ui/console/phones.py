"""A game's phones, as the console sees them. Nothing of them is loaded until they are on."""

from collections import Counter
from contextlib import ExitStack
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from gm_studio.content.class_list import listed
from gm_studio.content.language import tr
from gm_studio.content.problems import InputError
from gm_studio.content.progress import collector_at_rest
from gm_studio.play.table import Stage
from gm_studio.play.view import AudienceView, JoinView, Scene
from gm_studio.storage.library import Library
from gm_studio.ui.console.driver import GameDriver
from gm_studio.ui.phones import network
from gm_studio.ui.runtime.preferences import Preferences

if TYPE_CHECKING:
    from gm_studio.phones.commands import Controls
    from gm_studio.phones.hub import Hub


class Phones(QObject):
    """Starts and stops the hub, and hands it the UI thread when its server has news."""

    changed = Signal()

    def __init__(
        self, driver: GameDriver, library: Library, preferences: Preferences, controls: "Controls"
    ) -> None:
        super().__init__(driver)
        self._driver, self._game = driver, driver.game
        self._library, self._preferences, self._controls = library, preferences, controls
        self.hub: Hub | None = None
        self.network = network.Network(self, self._pump, preferences)
        self.network.changed.connect(self.changed)
        self._refusal = ""
        self._is_called_back = self._is_off_the_title = False
        self._collectors_rest: ExitStack | None = None
        driver.changed.connect(self._follow_game)

    @property
    def link(self) -> str:
        return self.hub.link(self.network.host) if self.hub and self.network.host else ""

    @property
    def trouble(self) -> str:
        return self.hub.status().trouble or self.network.trouble if self.hub else self._refusal

    @property
    def is_unreached(self) -> bool:
        """Nobody has connected, for long enough to wonder why."""
        return bool(self.hub and self.network.has_waited and not self.hub.status().ever_reached)

    @property
    def warning(self) -> str:
        if self.trouble:
            return tr("Phones: {trouble} Play goes on with paper.", trouble=self.trouble)
        if self.is_unreached and self._game.table.stage is not Stage.FINAL:
            return tr(
                "No phone has connected yet. It may be the firewall, isolated school Wi-Fi or "
                "mobile data, and a hotspot may help. Press Phones for more."
            )
        return ""

    @property
    def summary(self) -> str:
        if self.hub is None:
            return tr("Phones")
        return tr("Phones: {n}", n=sum(each.is_connected for each in self.hub.status().phones))

    @property
    def shows_code(self) -> bool:
        if self._game.blank:
            return bool(self.link) and self._is_called_back
        return bool(self.link) and self._is_at_title and not self._is_off_the_title

    @property
    def _is_at_title(self) -> bool:
        return self._game.table.stage is Stage.TITLE and not self._game.table.adjourned

    def resume(self) -> None:
        id_ = self._game.saver.id
        if id_ is None or self._library.seatings.get(id_) is None:
            return
        from gm_studio.phones.hub import was_on

        if was_on(self._library, id_):
            self.turn_on()

    def turn_on(self, address: str = "", port: int = 0) -> None:
        """A resumed game keeps to the address that it was bound to. A failure is in `trouble`."""
        from gm_studio.phones.hub import Hub
        from gm_studio.phones.seats import stored_seating

        if self.hub:
            return
        before = stored_seating(self._library, self._game.saver.id)
        is_new = not (address or before.is_on)
        bound = network.DEFAULT_ADDRESS if is_new else address or before.address
        hub = Hub(self._driver.runner, self._library, self.network.wake, self._controls)
        try:
            hub.start(bound, port)
        except InputError as error:
            self._refusal = str(error)
        else:
            self.hub, self._refusal = hub, ""
            hub.on_status = self.changed.emit
            self._driver.runner.is_self_paced = self._preferences.is_self_paced
            self.network.start(bound)
            self._rest_collector()
        self.changed.emit()

    def turn_off(self) -> None:
        """By the game master's wish, so they do not come back with the game."""
        if self._is_called_back:
            self.toggle_code()
        if self.hub:
            self.hub.turn_off()
        self.stop()
        self._refusal = ""
        self.changed.emit()

    def stop(self) -> None:
        hub, self.hub = self.hub, None
        if hub:
            hub.on_status = lambda: None
            hub.stop()
            self.network.stop()
            self._driver.runner.is_self_paced = False
        self._rest_collector()

    def set_self_paced(self, is_self_paced: bool) -> None:
        self._preferences.set_self_paced(is_self_paced)
        self._driver.runner.is_self_paced = is_self_paced

    def toggle_code(self) -> None:
        """During play the code stands on a blanked board, so the clock and the clips wait."""
        if self._is_at_title and not self._game.blank:
            self._is_off_the_title = not self._is_off_the_title
            self.changed.emit()
        else:
            self._is_called_back = not self._is_called_back
            self._driver.runner.set_blank(self._is_called_back)

    def join_view(self, view: AudienceView) -> AudienceView:
        assert self.hub
        game, status = self._game, self.hub.status()
        teams = game.host.teams(game.table.state, game.table.names)
        members = {team.name: listed(team.members) for team in game.plan.session.teams}
        joined = Counter(phone.team for phone in status.phones)
        address = self.hub.short_address(self.network.host)
        phones = tuple(joined[id_] for id_ in game.table.names)
        return AudienceView(
            Scene.JOIN,
            headline=game.plan.name,
            teams=tuple(replace(teams[id_], members=members[id_]) for id_ in game.table.names),
            join=JoinView(self.link, address, status.code, phones, status.is_door_open),
            language=view.language,
        )

    def follow_board(self) -> None:
        if self.hub:
            self.hub.note_change()

    def _pump(self) -> None:
        if self.hub:
            self.hub.pump()

    def _follow_game(self) -> None:
        self._is_called_back &= self._game.blank
        self._rest_collector()

    def _rest_collector(self) -> None:
        """While the clock runs, since a full pass stops the board and the phones for 0.1 s."""
        is_wanted = self.hub is not None and self._driver.runner.seconds_left is not None
        if is_wanted and not self._collectors_rest:
            self._collectors_rest = ExitStack()
            self._collectors_rest.enter_context(collector_at_rest())
        elif self._collectors_rest and not is_wanted:
            self._collectors_rest.close()
            self._collectors_rest = None
