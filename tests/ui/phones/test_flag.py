"""`play --phones`, and a game without it."""

import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from gm_studio.cli.arguments import parse

OFFSCREEN = {"QT_QPA_PLATFORM": "offscreen"}
WITHOUT_PHONES = """
import sys
from pathlib import Path
from random import Random
from PySide6.QtWidgets import QApplication
from gm_studio.play.clock import Time
from gm_studio.ui.shell.window import MainWindow

sys.addaudithook(lambda event, _: event == "socket.bind" and print(event))
application = QApplication([])
window = MainWindow(Path(sys.argv[1]), Time(), Random(1))
window.show()
while window.navigator is None:
    application.processEvents()
window.navigator.set_up(session := window.navigator.library.sessions.get("isle"))
window.navigator.resume(window.navigator.start(session))
window.navigator.console.commands.phones.trigger()
application.processEvents()
of_phones = "gm_studio.phones", "websockets", "segno", "ifaddr"
print([name for name in sys.modules.copy() if name.startswith(of_phones)])  # a thread imports too
window.close()
"""


def test_with_phones_off_nothing_of_them_is_loaded_or_bound(home):
    command = [sys.executable, "-c", WITHOUT_PHONES, str(home)]
    done = subprocess.run(command, env=os.environ | OFFSCREEN, capture_output=True, timeout=90)
    assert done.stdout.split() == [b"[]"], done.stderr


def test_the_link_is_printed_by_the_first_start_and_by_a_second(room, home, qtbot):
    from gm_studio.ui.shell.single_instance import SingleInstance

    command = [sys.executable, "-m", "gm_studio", "play", "isle", "--phones", "127.0.0.1"]

    def first_line(folder):
        env = os.environ | OFFSCREEN | {"GM_STUDIO_HOME": str(folder)}
        with (
            ThreadPoolExecutor() as pool,
            subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as app,
        ):
            line = pool.submit(app.stdout.readline)
            try:
                qtbot.waitUntil(line.done, timeout=60_000)
            finally:
                app.kill()
        return line.result()

    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/#\d{6}\n", first_line(home.with_name("other")))
    running = SingleInstance(home)
    assert running.claim({})
    running.requested.connect(room.window.take_request)
    assert first_line(home) == f"{room.console.phones.link}\n"
    running.release()


@pytest.mark.parametrize("address", ["europe", "127.0.0.1:x", "127.0.0.1:70000", "1.2.3"])
def test_a_wrong_address_is_wrong_usage(address, capsys):
    with pytest.raises(SystemExit, match="2"):
        parse(["play", "isle", "--phones", address])
    assert address.split(":")[-1] in capsys.readouterr().err
