import os
import stat
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest
from PySide6.QtCore import QLockFile, Qt
from PySide6.QtNetwork import QLocalServer
from PySide6.QtWidgets import QWidget

from gm_studio.ui.shell import single_instance
from gm_studio.ui.shell.single_instance import LOCK_NAME, SingleInstance, address, bring_to_front

# Claims when told to, and then is too busy to run an event loop.
ANOTHER_START = """
import sys
from pathlib import Path
from PySide6.QtCore import QCoreApplication
from gm_studio.ui.shell.single_instance import SingleInstance
app = QCoreApplication([])
instance = SingleInstance(Path(sys.argv[1]))
print("ready", flush=True)
input()
print(instance.claim({"file": "quiz.yaml"}), flush=True)
input()
"""


@pytest.fixture
def instance(qapp):
    made = []

    def make(home):
        made.append(SingleInstance(home))
        return made[-1]

    yield make
    for each in made:
        each.release()


@pytest.fixture
def start(home):
    """Starts processes that all claim at the same moment, and tells what each was answered."""

    def start(count=1):
        command = [sys.executable, "-c", ANOTHER_START, home]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        processes = []
        for _ in range(count):
            process = subprocess.Popen(command, cwd=Path(__file__).parents[3], **pipes)
            processes.append(stack.enter_context(process))
            stack.callback(process.kill)
        for process in processes:
            process.stdout.readline()
        for process in processes:
            print(file=process.stdin, flush=True)
        return processes, [process.stdout.readline().strip() for process in processes]

    with ExitStack() as stack:
        yield start
    QLocalServer.removeServer(address(home))


def test_a_first_instance_that_was_busy_still_gets_the_file(instance, start, home, qtbot):
    first = instance(home)
    assert first.claim({})
    [second], answers = start()
    assert answers == ["False"]
    second.kill()
    second.wait()
    with qtbot.waitSignal(first.requested) as handed:
        pass
    assert handed.args == [{"file": "quiz.yaml"}]


def test_of_several_starts_at_once_one_runs(start):
    assert sorted(start(3)[1]) == ["False", "False", "True"]


def test_a_killed_instance_is_replaced(instance, start, home, caplog):
    [first], _ = start()
    first.kill()
    first.wait()
    assert instance(home).claim({})
    assert not instance(home).claim({})
    assert not caplog.text


def test_an_old_lock_holds_while_its_owner_runs(instance, start, home):
    start()
    os.utime(home / LOCK_NAME, (1, 1))
    assert not instance(home).claim({})


def test_a_lock_left_empty_by_a_power_cut_is_replaced(instance, home):
    home.mkdir()
    (home / LOCK_NAME).touch()
    os.utime(home / LOCK_NAME, (1, 1))
    assert instance(home).claim({})
    assert not instance(home).claim({})


def test_an_owner_that_never_listens_does_not_keep_the_app_shut(instance, home, monkeypatch):
    monkeypatch.setattr(single_instance, "PATIENCE_MS", 0)
    home.mkdir()
    lock = QLockFile(str(home / LOCK_NAME))
    assert lock.tryLock(0)
    assert instance(home).claim({})
    lock.unlock()


def test_long_and_accented_paths_work(instance, tmp_path, qtbot):
    home = tmp_path / ("Příliš žluťoučký kůň " * 5).strip()
    first, request = instance(home), {"file": str(home / "地図\n.yaml")}
    assert first.claim({})
    with qtbot.waitSignal(first.requested) as handed:
        assert not instance(home).claim(request)
    assert handed.args == [request]


def test_each_home_has_its_own_instance_until_released(instance, tmp_path):
    first = instance(tmp_path / "a")
    assert first.claim({})
    assert instance(tmp_path / "b").claim({})
    first.release()
    assert instance(tmp_path / "a").claim({})


def test_a_home_that_cannot_be_made_just_runs(instance, home):
    home.touch()
    assert instance(home / "below").claim({})


def test_a_read_only_home_just_runs(instance, home):
    home.mkdir(mode=0o500)
    assert instance(home).claim({})


@pytest.mark.skipif(os.name != "posix", reason="the socket is not a file")
def test_the_socket_is_the_users_own(instance, home):
    instance(home).claim({})
    assert stat.S_IMODE(Path(address(home)).stat().st_mode) & 0o077 == 0


@pytest.mark.parametrize("message", [b"", b'{"file": "cut sh', b"\xff", b"[]", b'{"file": 1}'])
def test_a_garbled_request_is_ignored(instance, home, qtbot, caplog, message):
    first = instance(home)
    first.claim({})
    (home / "request-1.json").write_bytes(message)
    with qtbot.waitSignal(first.requested) as handed:
        instance(home).claim({"file": "quiz.yaml"})
    assert (handed.args, "garbled" in caplog.text) == ([{"file": "quiz.yaml"}], True)


def test_requests_come_once_and_in_order_and_none_from_before_a_crash(instance, home, qtbot):
    home.mkdir()
    (home / "request-1.json").write_text('{"file": "old.yaml"}')
    first, handed = instance(home), []
    first.requested.connect(lambda request: handed.extend(request.values()))
    first.claim({})
    for name in "abc":
        assert not instance(home).claim({"file": name})
    qtbot.waitUntil(lambda: len(handed) >= 3)
    assert (handed, list(home.iterdir())) == (["a", "b", "c"], [home / LOCK_NAME])


def test_a_minimised_window_comes_back_maximised(qtbot):
    window = QWidget()
    qtbot.addWidget(window)
    window.setWindowState(Qt.WindowState.WindowMaximized | Qt.WindowState.WindowMinimized)
    bring_to_front(window)
    assert window.isVisible()
    assert window.isMaximized()
    assert not window.isMinimized()
