"""A game's phones: it seats them, hands on what they say, and sends each its view."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from gm_studio.content.language import tr
from gm_studio.content.problems import Refusal
from gm_studio.phones import limits, views
from gm_studio.phones.commands import Controls, carry_out
from gm_studio.phones.files import File, Shown
from gm_studio.phones.gate import is_same_secret
from gm_studio.phones.receipts import Receipts
from gm_studio.phones.seats import Seat, new_token, stored_seating
from gm_studio.phones.server import Heard, Message, Said, as_text
from gm_studio.phones.service import Phone, Service, Status
from gm_studio.play.phone_rules import answered_question, why_late
from gm_studio.play.runner import Event, Runner
from gm_studio.storage.database import StorageError
from gm_studio.storage.library import Library
from gm_studio.storage.tables import as_json

__all__ = ["Hub", "Phone", "Status", "was_on"]

_REMOTE_SEAT = 0
_REFUSALS_KEPT = 2000
_MOST_PUT_OFF = 6  # pumps, which take an answer from every seat

# A team, and whether the phone is late; or else the remote (True) or the lobby.
_Audience = tuple[str, bool] | bool


@dataclass
class _Line:
    token: str = ""  # a seat's or the remote's; none in the lobby
    shown: object = None  # tells whether its view has changed


def was_on(library: Library, game_id: int | None) -> bool:
    return stored_seating(library, game_id).is_on


class Hub(Service):
    def __init__(
        self, runner: Runner, library: Library, wake: Callable[[], object], controls: Controls
    ) -> None:
        game = runner.game
        super().__init__(wake, stored_seating(library, game.saver.id), game.plan.session.language)
        self._runner, self._game, self._library, self._controls = runner, game, library, controls
        self._receipts = Receipts(game, library)
        self._lines: dict[int, _Line] = {}
        self._newest: dict[str, int] = {}  # the line on which each token last spoke
        self._unsaved_acks: set[tuple[int, str]] = set()
        self._refused: dict[tuple[str, str], str] = {}  # why, by token and id
        self._stored = ""
        self._board: dict[str, File] = {}
        self._notice = ""
        self._has_changed = False
        self._put_off = 0
        runner.subscribe(self._on_event)

    def start(self, address: str = "", port: int = 0) -> None:
        """With neither, a game whose phones were left on is served where it was."""
        seating, last_port = self._seating, self._seating.port
        super().start(address or (seating.address if seating.is_on and not port else ""), port)
        has_moved = seating.seats and seating.port != last_port
        self._notice = tr("The address has changed: phones must join again.") if has_moved else ""
        seating.is_on = True
        self._refresh()

    def stop(self) -> None:
        """The phones keep trying, and are back when the game is resumed."""
        super().stop()
        self._runner.phone_teams = frozenset()
        self._lines.clear()
        self._newest.clear()
        self._unsaved_acks.clear()

    def turn_off(self) -> None:
        """Stops, and stays off when the game is resumed."""
        self._seating.is_on = False
        self._store()
        self.stop()

    def status(self) -> Status:
        status, seating = super().status(), self._seating
        present = {line.token for line in self._lines.values()}
        return status._replace(
            trouble=status.trouble or self._notice,
            has_remote=seating.remote in present,
            phones=[Phone(s.id, s.team, token in present) for token, s in seating.seats.items()],
        )

    def remote_link(self, host: str) -> str:
        return f"http://{self.short_address(host)}/#remote={self._seating.remote}"

    def remove(self, phone_id: int) -> None:
        for token in [t for t, seat in self._seating.seats.items() if seat.id == phone_id]:
            self._unseat(token)
        self._refresh()

    def set_door(self, is_open: bool) -> None:
        self._seating.is_door_open = is_open
        if not is_open:
            for line in self._lines_of(""):
                self._turn_away(line, "closed")
        self._refresh()

    def renew_remote(self) -> None:
        self._revoke(self._seating.remote)
        self._seating.remote = new_token()
        self._refresh()

    def note_change(self) -> None:
        """The views are made anew at the next pump."""
        if self._server and not self._has_changed:
            self._has_changed = True
            self._wake()

    def _on_event(self, event: Event) -> None:
        if event is Event.CHANGED:
            self.note_change()

    def _refresh(self) -> None:
        self._has_changed = True
        self._store()
        self.pump()

    def _handle(self, heard: list[Heard]) -> None:
        self._has_changed |= bool(heard)  # so that what they change asks for no further pump
        try:
            # A press goes through the window, which must see each step as it is taken.
            for line, message in self._hear_teams(heard) if heard else ():
                self._hear(line, message)
            self._acknowledge()
        finally:
            # In a burst, those who have not spoken get one view at its end.
            is_burst = bool(heard and self._server and self._server.has_backlog)
            self._put_off = self._put_off + 1 if is_burst and self._put_off < _MOST_PUT_OFF else 0
            if not self._put_off:
                self._show()

    def _hear_teams(self, heard: list[Heard]) -> list[Heard]:
        """In one commit, and they are answered before the window draws. Returns the remote's."""
        server, of_remote = self._server, []
        assert server
        with self._runner.batch():
            with self._game.saving_once():
                for each in heard:
                    if each.message and self._token(each.line) == self._seating.remote:
                        of_remote.append(each)
                    else:
                        self._hear(*each)
            self._acknowledge()
            server.stand_aside()
            # A phone says "received" once its view has the answer too.
            self._send_views({each.line for each in heard} & self._lines.keys())
            server.stand_aside()
        return of_remote

    def _hear(self, line: int, message: Message | None) -> None:
        if message is None:
            self._lines.pop(line, None)
        elif "id" not in message or message.get("do") == "hello":
            if line not in self._lines:
                self._greet(line, message)
        elif line in self._lines:
            try:
                self._obey(line, message)
            except Refusal as refusal:
                self._refuse(line, message, str(refusal))
            except Exception as error:  # one phone's message must not cost the others theirs
                if self._server:
                    self._server.note_error(error)
                self._refuse(line, message, self._game.host.say("Tell the game master."))

    def _greet(self, line: int, hello: Message) -> None:
        seating, token = self._seating, str(hello.get("remote") or hello.get("seat"))
        self._say(line, self._words)
        if token in seating.seats or is_same_secret(token, seating.remote):
            for old in self._lines_of(token)[: 1 - limits.CONNECTIONS_OF_A_SEAT]:
                self._hang_up(old)
            self._lines[line] = _Line(token)
        elif token in seating.removed:
            self._turn_away(line, "removed")
        elif not hello.get("code"):
            self._turn_away(line, "wrong_code" if "code" in hello else "over")
        elif not seating.is_door_open:
            self._turn_away(line, "closed")
        elif len(self._lines_of("")) >= limits.PHONES:
            self._turn_away(line, "full")
        else:
            self._lines[line] = _Line()

    def _obey(self, line: int, message: Message) -> None:
        token, id_ = self._lines[line].token, message["id"]
        seat = self._seating.seats.get(token)
        if token and self._newest.get(token, line) > line:
            # It was held up on a connection that its phone has since given up.
            self._hang_up(line)
            return
        self._newest[token] = line
        if (token, id_) in self._refused:
            raise Refusal(self._refused[token, id_])
        if token == self._seating.remote:
            self._obey_remote(line, message)
        elif seat and self._receipts.has(seat.id, id_):
            pass
        elif message.get("do") == "join":
            self._join(line, message)
        elif seat and message.get("do") == "leave":
            self._unseat(token)
            return
        elif seat:
            seen, number = message.get("seen"), self._game.history.length
            is_answer = message.get("do") == "answer" and isinstance(seen, int)
            is_current = is_answer and message.get("question") == self._runner.question
            if is_current and self._receipts.is_overtaken(seat.id, seat.team, message["seen"]):
                raise Refusal(self._game.host.say("Your team has a newer answer."))
            if message.get("do") == "answer" and self._is_late(seat):
                raise Refusal(why_late(self._game))
            carry_out(self._runner, self._controls, seat.team, message)
            if self._game.history.length > number:
                seat.late_for = None  # the earlier entry was taken back, and this is its own
            self._receipts.give(
                seat.id, id_, number if self._game.history.length > number else None
            )
        else:
            raise Refusal(self._game.host.say("Join a team first."))
        self._unsaved_acks.add((line, id_))

    def _is_late(self, seat: Seat) -> bool:
        """Or a pupil could join another team, to read its answer or to spoil it."""
        late_for = seat.late_for
        return late_for is not None and late_for == answered_question(self._game, seat.team)

    def _obey_remote(self, line: int, message: Message) -> None:
        if message.get("do") == "peek":
            self._say(line, views.secret_of(self._game))
        elif not self._receipts.has(_REMOTE_SEAT, message["id"]):
            with self._receipts.given_ahead(_REMOTE_SEAT, message["id"]):
                carry_out(self._runner, self._controls, None, message)

    def _join(self, line: int, message: Message) -> None:
        seating, teams, at = self._seating, self._game.plan.session.teams, message.get("team")
        if type(at) is not int or not 0 <= at < len(teams) or teams[at].computer:
            raise Refusal(self._game.host.say("Join a team first."))
        token, team = self._lines[line].token, teams[at].name
        if token:
            # Or a pupil could look at each team's answer in turn.
            if seating.seats[token].team != team:
                raise Refusal(self._game.host.say("Ask the game master to change your team."))
        elif len(seating.seats) >= limits.PHONES and not self._free_a_seat():
            self._turn_away(line, "full")
            return
        else:
            token = self._lines[line].token = seating.add(team, answered_question(self._game, team))
            self._has_changed = True
        self._say(line, {"type": "seat", "token": token})

    def _free_a_seat(self) -> bool:
        """The oldest that is empty and unused, so that joining over and over bars nobody."""
        present = {line.token for line in self._lines.values()}
        for token, seat in self._seating.seats.items():
            if token not in present and not self._receipts.has_played(seat.id):
                del self._seating.seats[token]
                return True
        return False

    def _refuse(self, line: int, message: Message, why: str) -> None:
        if token := self._token(line):
            self._refused[token, message["id"]] = why
        if len(self._refused) > _REFUSALS_KEPT:
            del self._refused[next(iter(self._refused))]
        self._say(line, {"type": "ack", "id": message["id"], "ok": False, "why": why})

    def _acknowledge(self) -> None:
        """While the library cannot be written, the phones go on saying that they are sending."""
        saver = self._game.saver
        if saver.receipts and not saver.trouble:
            self._game.save()
        self._store()
        if not (saver.rows or saver.receipts):
            self._said += [
                Said(line, as_text({"type": "ack", "id": id_, "ok": True}))
                for line, id_ in self._unsaved_acks
            ]
            self._unsaved_acks.clear()
        self._flush()

    def _show(self) -> None:
        has_changed, self._has_changed = self._has_changed, False
        if has_changed:
            self._runner.phone_teams = {seat.team for seat in self._seating.seats.values()}
            self._send_views(self._lines)

    def _send_views(self, numbers: Iterable[int]) -> None:
        """To those of these lines that have another."""
        self._publish_files()
        built: dict[_Audience, tuple[object, Message]] = {}
        for number in numbers:
            line = self._lines[number]
            seat = self._seating.seats.get(line.token)
            audience = (seat.team, self._is_late(seat)) if seat else bool(line.token)
            if audience not in built:
                built[audience] = self._stamped(self._view(audience))
            shown, view = built[audience]
            if shown != line.shown:
                line.shown = shown
                self._say(number, {**view, "seen": self._game.history.length})
        self._flush()

    def _view(self, audience: _Audience) -> Message:
        if isinstance(audience, tuple):
            team, is_late = audience
            view = views.team_view(self._game, team, is_late=is_late)
            if view["screen"] in ("verdict", "final"):
                view["wait"] = round(self._controls.suspense(), 2)
            return view
        joined = Counter(seat.team for seat in self._seating.seats.values())
        if audience:
            return views.remote_view(self._game, self._controls.big_button_words(), joined)
        return views.lobby_view(self._game, joined, self._seating.is_door_open)

    def _stamped(self, view: Message) -> tuple[object, Message]:
        """A running clock or wait is no change: the phone counts down by itself."""
        clock: Any = view.get("clock") and self._game.clock
        return {**view, "clock": clock, "wait": bool(view.get("wait"))}, view

    def _publish_files(self) -> None:
        if not self._board:
            shape = as_json(views.board_shape(self._game)).encode()
            self._board = {"/board": File.of_text(shape, "application/json")}
        files = {path: File(*file) for path, file in views.shown_files(self._game).items()}
        tokens = frozenset((*self._seating.seats, self._seating.remote))
        if self._server:
            self._server.shown = Shown(tokens, files | self._board)

    def _store(self) -> None:
        game_id, document = self._game.saver.id, as_json(self._seating)
        if game_id is None or document == self._stored:
            return
        try:
            self._library.seatings.put(game_id, document)
        except StorageError:
            return  # the console tells of a library that cannot be written; the next pump retries
        self._stored = document

    def _token(self, line: int) -> str:
        return self._lines[line].token if line in self._lines else ""

    def _lines_of(self, token: str) -> list[int]:
        return [number for number, line in self._lines.items() if line.token == token]

    def _unseat(self, token: str) -> None:
        del self._seating.seats[token]
        self._revoke(token)
        self._has_changed = True

    def _revoke(self, token: str) -> None:
        self._seating.removed = [*self._seating.removed[-limits.PHONES :], token]
        for line in self._lines_of(token):
            self._turn_away(line, "removed")

    def _hang_up(self, line: int) -> None:
        del self._lines[line]
        self._said.append(Said(line, None))

    def _turn_away(self, line: int, why: str) -> None:
        self._lines.pop(line, None)
        super()._turn_away(line, why)
