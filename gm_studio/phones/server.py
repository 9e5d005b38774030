"""The port, on an asyncio thread of its own. It knows no game: it queues what phones say."""

import asyncio
import errno
import logging
import socket
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from http import HTTPStatus
from itertools import count
from typing import Any, NamedTuple

import msgspec
from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode
from websockets.http11 import Request, Response

from gm_studio.content.language import tr
from gm_studio.content.problems import InputError
from gm_studio.phones import files, limits
from gm_studio.phones.gate import CodeGate, Pace, own_host
from gm_studio.phones.small_pictures import is_large_picture, small_picture

Message = dict[str, Any]

# The same from day to day, so that a firewall's rule and a bookmark keep working.
USUAL_PORTS = range(8420, 8425)

_LULL_SECONDS, _GATHER_SECONDS, _WRITE_SECONDS = 0.001, 0.02, 0.01
_TAKEN_AT_ONCE = 40  # a class shares one commit, and a hall leaves the board time for its frames

_log = logging.getLogger(__name__)
# The library logs each broken request as an error, and pupils' phones make many.
_quiet = logging.Logger("websockets", logging.CRITICAL)
_decode = msgspec.json.Decoder(Message).decode


def as_text(message: Message) -> str:
    return msgspec.json.encode(message).decode()


class Heard(NamedTuple):
    line: int  # a connection; a later one has a higher number
    message: Message | None  # None once it has closed. A hello's `code` is True or False by now.


class Said(NamedTuple):
    line: int
    text: str | None  # None hangs up


def listen(address: str, ports: Iterable[int]) -> socket.socket:
    """On the first port that is free. Raises InputError."""
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    for port in ports:
        try:
            return socket.create_server((address, port), family=family, backlog=limits.CONNECTIONS)
        except (OSError, OverflowError, TypeError) as error:
            number, cause = getattr(error, "errno", None), str(error)
            if number == errno.EADDRINUSE:
                cause = tr("another program is using that port")
            elif number == errno.EADDRNOTAVAIL:
                cause = tr("this computer does not have that address")
    place = f"{address}:{port}" if address else tr("port {port}", port=str(port))
    raise InputError(tr("Phones cannot be served at {place}: {cause}.", place=place, cause=cause))


class Server:
    """Its public names are for the game's thread, and none of them waits for a phone."""

    def __init__(
        self, listener: socket.socket, code: str, words: Message, wake: Callable[[], object]
    ) -> None:
        self.port: int = listener.getsockname()[1]
        self.shown = files.Shown()
        self.trouble = ""
        self.ever_reached = False
        self._listener, self._code, self._wake = listener, code, wake
        self._page = files.page_files()
        self._page["/words"] = files.File.of_text(as_text(words).encode(), "application/json")
        self._gate = CodeGate(time.monotonic)
        self._heard = deque[Heard]()
        self._is_awaited = False
        self._numbers = count(1)
        self._lines: dict[int, ServerConnection] = {}
        self._connections: dict[ServerConnection, None] = {}  # oldest first
        self._closing: set[asyncio.Task[None]] = set()
        self._stopping = asyncio.Event()
        self._loop = asyncio.new_event_loop()
        self._loop.set_exception_handler(self._note_loop_error)
        _allow_open_files(limits.CONNECTIONS * 2)
        self._thread = threading.Thread(target=self._run, name="phones", daemon=True)
        self._thread.start()

    @property
    def has_backlog(self) -> bool:
        return bool(self._heard)

    def take(self) -> list[Heard]:
        """The oldest messages. If more are waiting, it wakes the game again."""
        self._is_awaited = False
        taken = [self._heard.popleft() for _ in range(min(len(self._heard), _TAKEN_AT_ONCE))]
        if self._heard:
            self._wake()
        return taken

    def send(self, said: list[Said]) -> None:
        if said:
            self._call(lambda: self._write(said))

    def stand_aside(self) -> None:
        """Until what was sent is written. A busy window would hold Python's lock between writes."""
        written = threading.Event()
        self._call(written.set)
        written.wait(_WRITE_SECONDS)

    def stop(self) -> None:
        self._wake = lambda: None
        self._call(self._stopping.set)
        self._thread.join(5)

    def note_error(self, error: BaseException) -> None:
        _log.error("The phones' server met an error", exc_info=error)
        self.trouble = tr(
            "The phones met an error ({cause}). Play can go on with paper.",
            cause=str(error) or type(error).__name__,
        )

    def _call(self, function: Callable[[], object]) -> None:
        with suppress(RuntimeError):  # the loop has ended, and `trouble` says why
            self._loop.call_soon_threadsafe(function)

    def _run(self) -> None:
        try:
            with self._listener, asyncio.Runner(loop_factory=lambda: self._loop) as runner:
                runner.run(self._serve())
        except Exception as error:
            self._fail(error)

    async def _serve(self) -> None:
        admit, connections = self._admit, self._connections

        class Counted(ServerConnection):
            def connection_made(self, transport: asyncio.BaseTransport) -> None:
                super().connection_made(transport)
                admit(self)

            def connection_lost(self, exc: Exception | None) -> None:
                connections.pop(self, None)
                super().connection_lost(exc)

        async with serve(
            self._talk,
            sock=self._listener,
            backlog=limits.CONNECTIONS,
            process_request=self._respond,
            create_connection=Counted,
            compression=None,
            server_header=None,
            max_size=limits.MESSAGE_BYTES,
            open_timeout=60,  # which also bounds a picture's way over slow Wi-Fi
            close_timeout=30,
            ping_interval=10,
            ping_timeout=15,
            logger=_quiet,
        ) as server:
            await self._stopping.wait()
            server.close(close_connections=False)
            while connections or not server.handlers_waiter.done():
                for connection in list(connections):
                    connection.transport.abort()
                for task in server.handler_tasks:
                    task.cancel()
                await asyncio.sleep(0.001)

    def _admit(self, connection: ServerConnection) -> None:
        """When there are too many, the oldest that is no phone's line makes room."""
        self._connections[connection] = None
        if len(self._connections) > limits.CONNECTIONS:
            lines = set(self._lines.values())
            idle = next(other for other in self._connections if other not in lines)
            del self._connections[idle]
            idle.transport.abort()

    async def _respond(self, _connection: ServerConnection, request: Request) -> Response | None:
        host = own_host(request.headers)
        if host is None:
            return files.refusal(HTTPStatus.FORBIDDEN)
        if not self.ever_reached:
            self.ever_reached = True
            self._wake()
        path, _, query = request.path.partition("?")
        if path == "/ws":
            return None
        file = self._page.get(path) or self.shown.find(path, query)
        if file is None:
            return files.refusal(HTTPStatus.NOT_FOUND)
        if is_large_picture(file):
            file = await asyncio.to_thread(small_picture, file)
        return files.delivery(file, request.headers, host)

    async def _talk(self, connection: ServerConnection) -> None:
        line = next(self._numbers)
        try:
            async with asyncio.timeout(limits.HELLO_SECONDS):
                hello = await _receive(connection)
            if hello.get("do") != "hello":
                raise ValueError
            if "code" in hello:
                address = connection.remote_address[0]
                hello["code"] = await self._gate.check(address, hello["code"], self._code)
                if hello["code"] is None:
                    await connection.close(CloseCode.TRY_AGAIN_LATER)
                    return
            self._lines[line] = connection
            self._queue(line, hello)
            await self._hear(line, connection)
        except ConnectionClosed:
            pass
        except (ValueError, RecursionError, TimeoutError):
            connection.transport.abort()
        except Exception as error:
            self._fail(error)
        finally:
            if self._lines.pop(line, None):
                self._queue(line, None)

    async def _hear(self, line: int, connection: ServerConnection) -> None:
        """Raises ValueError at a message that the page would never send."""
        pace = Pace(time.monotonic)
        while pace.allows():
            message = await _receive(connection)
            id_ = message.get("id")
            if message.get("do") == "ping":
                self._write([Said(line, '{"type":"pong"}')])
            elif isinstance(id_, str) and 0 < len(id_) <= limits.ID_LENGTH:
                self._queue(line, message)
            else:
                break
        raise ValueError

    def _queue(self, line: int, message: Message | None) -> None:
        self._heard.append(Heard(line, message))
        if not self._is_awaited:
            self._is_awaited = True
            self._gather(0, self._loop.time() + _GATHER_SECONDS)

    def _gather(self, had: int, until: float) -> None:
        """Wakes the game when a burst has ended, so that it shares one commit and one redraw."""
        if had < len(self._heard) < _TAKEN_AT_ONCE and self._loop.time() < until:
            self._loop.call_later(_LULL_SECONDS, self._gather, len(self._heard), until)
        else:
            self._wake()

    def _write(self, said: list[Said]) -> None:
        for line, text in said:
            connection = self._lines.get(line)
            if connection is None:
                continue
            if text is None:
                del self._lines[line]
                task = self._loop.create_task(connection.close())
                self._closing.add(task)
                task.add_done_callback(self._closing.discard)
            elif connection.transport.get_write_buffer_size() > limits.UNSENT_BYTES:
                connection.transport.abort()
            elif not connection.transport.is_closing():
                broadcast([connection], text)  # which, unlike `send`, waits for nobody

    def _note_loop_error(self, _loop: object, context: dict[str, Any]) -> None:
        error = context.get("exception")
        if error and not isinstance(error, ConnectionError | TimeoutError):
            self._fail(error)

    def _fail(self, error: BaseException) -> None:
        self.note_error(error)
        self._wake()


async def _receive(connection: ServerConnection) -> Message:
    try:
        return _decode(await connection.recv())
    except msgspec.DecodeError:
        raise ValueError from None


def _allow_open_files(wanted: int) -> None:
    """macOS starts a program with 256, and phones must not use up the library's."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < wanted:
            with suppress(ValueError, OSError):
                most = wanted if hard < 0 else min(wanted, hard)
                resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))
