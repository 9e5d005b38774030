"""A real hub on loopback with no window, and phones that speak its protocol."""

import http.client
import json
import time
from contextlib import ExitStack, closing
from itertools import count
from random import Random
from threading import Event

from msgspec.structs import replace
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from gm_studio.content.question import Pack, Question
from gm_studio.content.session import Session, Team
from gm_studio.formats.content import Content
from gm_studio.phones.hub import Hub
from gm_studio.play import journal as j
from gm_studio.play.clock import Time
from gm_studio.play.opening import resume_game, start_game
from gm_studio.play.runner import Runner
from gm_studio.storage.library import Library
from tests.libraries import new_library

TEAMS = "Foxes", "Whales", "Owls"
HOST = "127.0.0.1"
_ids = count()


class Venue:
    """A quiz of guesses. The test's thread is the game's, and pumps while a phone waits."""

    def __init__(self, home, question=None, pictures=None):
        self.home, self.now, self.exits = home, 0.0, ExitStack()
        self.time = Time(lambda: self.now, lambda: 1_800_000_000 + self.now)
        self.library = new_library(home)
        question = question or Question("How long is the Danube?", "2850")
        questions = (replace(question, id=str(n), text=f"{question.text} {n}") for n in range(9))
        pack = Pack(tuple(questions), "mine", "Mine")
        self.library.add(Content(packs=[pack], pictures=pictures or {}))
        quiz = Session(packs=("mine",), teams=tuple(map(Team, TEAMS)), game="quiz")
        self._serve(start_game(self.library, quiz, self.time, Random(1)))
        self.hub.start(HOST)

    def _serve(self, game):
        self.game, self.runner, self.woken = game, Runner(game), Event()
        self.hub = Hub(self.runner, self.library, self.woken.set, self)

    def kill_and_resume(self):
        """Nothing is written on the way out, and whatever waited is lost."""
        self.hub._said.clear()
        self.hub.stop()
        self.library.close()
        self.library = Library(self.home)
        self._serve(resume_game(self.library, self.game.saver.id, self.time))
        self.hub.start()

    def close(self):
        self.hub.stop()
        self.exits.close()
        self.library.close()

    def press(self):
        self.runner.advance()

    def undo(self):
        self.runner.do(j.Undo())

    def big_button_words(self):
        return self.runner.next_step()[1]

    def suspense(self):
        return 0

    port = property(lambda self: self.hub.status().port)
    code = property(lambda self: self.hub.status().code)
    entries = property(lambda self: dict(self.game.table.asking.entries))

    def until(self, stage):
        for _ in range(20):
            if self.game.table.stage is stage:
                return self.pump()
            self.press()
        raise AssertionError(f"never reached {stage}")

    def pump(self):
        if self.woken.is_set():
            self.woken.clear()
            self.hub.pump()

    def wait(self, condition):
        deadline = time.monotonic() + 20
        while not (found := condition()):
            assert time.monotonic() < deadline, "waited in vain"
            self.woken.wait(0.001)
            self.pump()
        return found

    def phone(self, **hello):
        phone = Phone(self)
        phone.write({"do": "hello", **hello})
        return phone

    def seated(self, team):
        phone = self.phone(code=self.code)
        assert phone.ask(do="join", team=team)["ok"]
        phone.token = phone.last("seat")["token"]
        return phone

    def remote(self):
        return self.phone(remote=self.hub.remote_link(HOST).partition("#remote=")[2])

    def fetch(self, path, **headers):
        with closing(http.client.HTTPConnection(HOST, self.port, timeout=10)) as client:
            client.request("GET", path, headers=headers)
            response = client.getresponse()
            response.body = response.read()
            return response

    def stored_answers(self):
        _, rows = self.library.games.load(self.game.saver.id)
        entries = (json.loads(row.entry) for row in rows)
        return [(e["team"], e["answer"]) for e in entries if e.get("source") == "phone"]


class Phone:
    def __init__(self, venue, **options):
        self.venue, self.received, self.is_closed = venue, [], False
        place = f"{HOST}:{venue.port}"
        options = {"origin": f"http://{place}", "max_queue": None, "proxy": None} | options
        self.socket = venue.exits.enter_context(connect(f"ws://{place}/ws", **options))

    def write(self, message):
        try:
            self.socket.send(message if isinstance(message, str | bytes) else json.dumps(message))
        except ConnectionClosed:
            self.read()

    def read(self):
        try:
            while True:
                self.received.append(json.loads(self.socket.recv(0)))
        except TimeoutError:
            pass
        except ConnectionClosed:
            self.is_closed = True
        return self.received

    def all(self, type_, **fields):
        wanted = ({"type": type_} | fields).items()
        return [m for m in self.read() if all(m.get(key) == value for key, value in wanted)]

    def last(self, type_, **fields):
        return self.venue.wait(lambda: self.all(type_, **fields))[-1]

    def ask(self, **message):
        message = {"id": str(next(_ids))} | message
        before = len(self.all("ack", id=message["id"]))
        self.write(message)
        return self.venue.wait(lambda: self.all("ack", id=message["id"])[before:])[0]

    def answer(self, value, **more):
        return self.ask(
            **{"do": "answer", "question": self.venue.runner.question} | more, value=value
        )

    def view(self):
        """The present one: the pong comes after all that was sent before it."""
        self.last("view")
        self.venue.pump()
        pongs = len(self.all("pong"))
        self.write({"do": "ping"})
        self.venue.wait(lambda: self.all("pong")[pongs:])
        return self.last("view")

    def wait_closed(self):
        self.venue.wait(lambda: self.read() is not None and self.is_closed)
