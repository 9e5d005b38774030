"""What a game's hub and the trial of a phone share: the port, the links and the status."""

from collections.abc import Callable
from typing import NamedTuple

from gm_studio.phones.seats import Seating
from gm_studio.phones.server import USUAL_PORTS, Heard, Message, Said, Server, as_text, listen
from gm_studio.phones.words import page_words


class Phone(NamedTuple):
    id: int
    team: str  # by its first name
    is_connected: bool


class Status(NamedTuple):
    port: int  # 0 while nothing is served
    code: str
    trouble: str
    is_door_open: bool
    has_remote: bool
    ever_reached: bool
    phones: list[Phone]


class Service:
    """Lives on the game's thread. `wake` is called on any thread, and asks for a `pump` soon."""

    def __init__(self, wake: Callable[[], object], seating: Seating, language: str) -> None:
        self.on_status: Callable[[], object] = lambda: None
        self._wake, self._seating = wake, seating
        self._words = {"type": "words", "language": language, "words": page_words(language)}
        self._server: Server | None = None
        self._said: list[Said] = []
        self._told: Status | None = None

    def start(self, address: str = "", port: int = 0) -> None:
        """No address is all of them. Raises InputError."""
        self.stop()
        last = [self._seating.port] if self._seating.port else []
        usual = () if address.startswith("127.") else USUAL_PORTS
        listener = listen(address, [port] if port else [*last, *usual, 0])
        self._server = Server(listener, self._seating.code, self._words, self._wake)
        self._seating.address, self._seating.port = address, self._server.port

    def stop(self) -> None:
        self._flush()
        server, self._server = self._server, None
        if server:
            server.stop()

    def pump(self) -> None:
        """An error here is told through `status`, and never reaches the game."""
        if server := self._server:
            try:
                self._handle(server.take())
            except Exception as error:
                server.note_error(error)
            self._flush()
        self._tell_status()

    def status(self) -> Status:
        server = self._server
        return Status(
            port=server.port if server else 0,
            code=self._seating.code,
            trouble=server.trouble if server else "",
            is_door_open=self._seating.is_door_open,
            has_remote=False,
            ever_reached=bool(server and server.ever_reached),
            phones=[],
        )

    def short_address(self, host: str) -> str:
        return f"[{host}]:{self._seating.port}" if ":" in host else f"{host}:{self._seating.port}"

    def link(self, host: str) -> str:
        return f"http://{self.short_address(host)}/#{self._seating.code}"

    def _handle(self, heard: list[Heard]) -> None:
        raise NotImplementedError

    def _say(self, line: int, message: Message) -> None:
        self._said.append(Said(line, as_text(message)))

    def _turn_away(self, line: int, why: str) -> None:
        self._say(line, {"type": "away", "why": why})
        self._said.append(Said(line, None))

    def _flush(self) -> None:
        said, self._said = self._said, []
        if self._server:
            self._server.send(said)

    def _tell_status(self) -> None:
        if (status := self.status()) != self._told:
            self._told = status
            self.on_status()
