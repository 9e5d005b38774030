"""The launcher's four commands. What only a first run needs is imported late."""

import os
import sys
from pathlib import Path

from environment import WINDOWS, Environment, SetupError, say

from gm_studio.linux import qt_platforms

COMMANDS_WITHOUT_QT = {
    "replay",
    "history",
    "questions",
    "map",
    "check",
    "playtest",
    "backup",
    "restore",
}
FLAGS_WITHOUT_QT = {"-h", "--help", "--version"}


def main(checkout: Path, args: list[str]) -> int:
    env = Environment(checkout)
    try:
        match args:
            case ["--test", *pytest_args]:
                return run_tests(env, pytest_args)
            case ["--lint"]:
                return run_linters(env)
            case ["--lint", *_]:
                say("--lint takes no arguments.")
                return 2
            case ["--build", *build_args]:
                return run_build(env, build_args)
            case _:
                return run_app(env, args)
    except SetupError as error:
        say(str(error))
        return 1
    except OSError as error:
        say(f"GM Studio could not be set up in {checkout}: {error}")
        return 1
    except KeyboardInterrupt:
        say("\nStopped. Run the same command to try again.")
        return 130


def run_app(env: Environment, args: list[str]) -> int:
    prepare_python(env, set())
    if needs_qt(args) and args[:1] == ["print"]:
        if not prepare_qt(env, wanted=set(), required=set()):
            raise SetupError("GM Studio cannot write a PDF until they are installed.")
    elif needs_qt(args):
        platforms = qt_platforms()
        # With no display the app has something better to say: what works without one.
        if not prepare_qt(env, platforms, platforms) and platforms:
            raise SetupError("GM Studio cannot open its window until they are installed.")
    # -P: a stray yaml.py in the caller's folder must not shadow the real one.
    return hand_over([str(env.python), "-P", "-m", "gm_studio", *args])


def run_tests(env: Environment, args: list[str]) -> int:
    prepare_python(env, {"test"})
    if not prepare_qt(env, wanted={"xcb"}, required=set()):
        raise SetupError("The tests cannot run until they are installed.")
    os.chdir(env.checkout)
    os.environ["PATH"] = os.pathsep.join([str(env.scripts), *os.get_exec_path()])
    args = args or ["-n", "auto", "--maxprocesses", "4", "--dist", "worksteal"]
    return hand_over([str(env.python), "-m", "pytest", *args])


def run_linters(env: Environment) -> int:
    import subprocess

    prepare_python(env, {"lint"})
    failed = []
    for tool, *args in (
        ["ruff", "check", "."],
        ["ruff", "format", "--check", "."],
        ["mypy", "--strict", "gm_studio", "packaging/launch.py"],
        ["lint-imports"],
    ):
        shown = " ".join([tool, *args])
        say(f"$ {shown}")
        if subprocess.call([str(env.scripts / tool), *args], cwd=env.checkout):
            failed.append(shown)
    for shown in failed:
        say(f"Failed: {shown}")
    return 1 if failed else 0


def run_build(env: Environment, args: list[str]) -> int:
    prepare_python(env, {"build"})
    # The app can only bring along the libraries that this computer has.
    parts = {"xcb", "wayland", "sound"}
    if not prepare_qt(env, parts, parts):
        raise SetupError("The app cannot be built until they are installed.")
    os.environ.pop("PYTHONSAFEPATH", None)  # the script imports its neighbours
    script = env.checkout / "packaging" / "standalone" / "build.py"
    return hand_over([str(env.python), str(script), *args])


def needs_qt(args: list[str]) -> bool:
    return not args or (args[0] not in COMMANDS_WITHOUT_QT and FLAGS_WITHOUT_QT.isdisjoint(args))


def prepare_python(env: Environment, extras: set[str]) -> None:
    if not env.is_ready(extras):
        import installer

        installer.install(env, extras)


def prepare_qt(env: Environment, wanted: set[str], required: set[str]) -> bool:
    """Offer the libraries of the wanted platforms; true if the required ones can load."""
    if sys.platform != "linux" or env.has("qt", wanted | {"core"}):
        return True
    import qt_libraries

    lacking = qt_libraries.provide(env.site_packages() / "PySide6" / "Qt", wanted | {"core"})
    if not lacking:
        env.remember("qt", wanted | {"core"})
    return lacking.isdisjoint(required | {"core"})


def hand_over(command: list[str]) -> int:
    if not WINDOWS:
        os.execv(command[0], command)
    # On Windows exec returns to the shell at once and loses the exit status.
    import signal
    import subprocess

    signal.signal(signal.SIGINT, lambda *_: None)  # the child gets Ctrl+C too, and decides
    return subprocess.call(command)
