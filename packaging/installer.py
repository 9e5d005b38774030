"""Make or update the checkout's .venv with pip."""

import importlib.metadata
import importlib.util
import os
import re
import shlex
import shutil
import subprocess
import sys
import time
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import system_packages
from environment import WINDOWS, Environment, SetupError, Stamp, say

from gm_studio.linux.packages import find_manager

UNPACKING = "Installing collected packages"
DOWNLOAD = re.compile(r"Downloading (?:\S*/)?(\w+)-\S+\.whl \(([\d.]+ MB)\)")
NO_NETWORK = re.compile(
    r"connection broken|Connection(Reset)?Error|ProxyError|SSLError|TimeoutError|timed out"
    r"|connection-(failed|timeout)|incomplete-download|Could not fetch URL"
)


class PipError(SetupError):
    def __init__(self, log: str) -> None:
        self.offline = bool(NO_NETWORK.search(log))
        self.changed_files = UNPACKING in log
        advice = (
            "GM Studio could not download its parts. It needs the internet once, to set up.\n"
            "Check the connection (behind a proxy, set HTTPS_PROXY) and run this again."
            if self.offline
            else "GM Studio could not install its parts. The lines above give pip's reason."
        )
        lines = log.strip().splitlines()
        # Offline, pip's last words blame a version conflict.
        reason = [line for line in lines if NO_NETWORK.search(line)][-1:] or lines[-15:]
        super().__init__("\n".join([*(f"  pip: {line}" for line in reason), advice]))


def install(env: Environment, extras: set[str]) -> None:
    if env.folder.is_symlink() and not env.lock_file.exists():
        env.folder.unlink()  # what it points to is not ours to empty
    env.folder.mkdir(exist_ok=True)
    with locked(env.lock_file):
        if not env.is_ready(extras):  # the launch that we waited for may have done it
            update(env, extras)


def update(env: Environment, extras: set[str]) -> None:
    started = time.monotonic()
    identity, old = env.identity(), env.read_stamp()
    old_extras = set(old.get("extras", "").split())
    all_extras = extras | old_extras
    names = requirements(env, all_extras)
    if not can_keep(old, identity):
        say("Setting up GM Studio. This happens once, and usually takes less than a minute.")
        old = {}
        empty(env)
    if old.get("place") != identity["place"]:
        create(env)
    if old.get("pins") != identity["pins"] or not extras <= old_extras:
        if old:
            say("Bringing GM Studio's parts up to date.")
        pip = find_pip(env)
        # Without a stamp, an install that is cut short is thrown away by the next launch.
        env.stamp_file.unlink(missing_ok=True)
        try:
            install_packages(env, pip, names)
        except PipError as error:
            if not old or error.changed_files:
                raise
            env.write_stamp(old | {"place": identity["place"]})
            if extras or not error.offline:
                raise
            say("No connection, so GM Studio starts with the parts that it already has.")
            return
    env.write_stamp(identity | {"extras": " ".join(sorted(all_extras))})
    say(f"Ready after {time.monotonic() - started:.0f} s.")


def can_keep(old: Stamp, identity: Stamp) -> bool:
    # The app survives a move, even offline. The extras' scripts hold the old path.
    stale_scripts = old.get("place") != identity["place"] and old.get("extras")
    return old.get("python") == identity["python"] and not stale_scripts


def requirements(env: Environment, extras: set[str]) -> list[str]:
    try:
        project = tomllib.loads(env.pyproject.read_text("utf-8"))["project"]
        groups = [project["optional-dependencies"][extra] for extra in sorted(extras)]
        return [name for group in (project["dependencies"], *groups) for name in group]
    except KeyError as error:
        raise SetupError(f"{env.pyproject}: {error} is missing.") from error
    except ValueError as error:
        raise SetupError(f"{env.pyproject}: {error}") from error


def empty(env: Environment) -> None:
    env.stamp_file.unlink(missing_ok=True)
    for path in env.folder.iterdir():
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        elif path != env.lock_file:
            path.unlink()


def create(env: Environment) -> None:
    """Make the bare environment, with the checkout on its path and a gm-studio command."""
    require_module("venv")
    import venv

    try:
        venv.create(env.folder, symlinks=not WINDOWS)
    except ValueError as error:  # a path with the PATH separator in it
        raise SetupError(f"{error} Move GM Studio to another folder.") from error
    # This does an editable install's job without fetching and running a build backend.
    # The path is relative because .pth files are read in the locale's encoding.
    site = env.site_packages()
    (site / "gm_studio.pth").write_text(os.path.relpath(env.checkout, site) + "\n", "ascii")
    if WINDOWS:
        (env.scripts / "gm-studio.cmd").write_text('@"%~dp0python.exe" -P -m gm_studio %*\n')
    else:
        script = f'#!/bin/sh\nexec {shlex.quote(str(env.python))} -P -m gm_studio "$@"\n'
        (env.scripts / "gm-studio").write_bytes(os.fsencode(script))
        (env.scripts / "gm-studio").chmod(0o755)


def require_module(name: str) -> None:
    """Debian and Ubuntu ship parts of the standard library in a package of their own."""
    if importlib.util.find_spec(name):
        return
    say(f"This Python lacks its {name} module.")
    if find_manager() == "apt":
        system_packages.offer("apt", [f"python3.{sys.version_info.minor}-venv"])
        importlib.invalidate_caches()
    if not importlib.util.find_spec(name):
        raise SetupError(f"GM Studio cannot be set up until Python's {name} module is installed.")


def find_pip(env: Environment) -> list[str]:
    own = [str(env.python), "-P", "-m", "pip"]
    if (env.site_packages() / "pip").is_dir():
        return own
    if can_lend_pip():  # seconds quicker than installing a pip of our own
        return [sys.executable, "-P", "-m", "pip", "--python", str(env.python)]
    require_module("ensurepip")
    result = subprocess.run(
        [env.python, "-I", "-m", "ensurepip", "--default-pip"],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        errors="replace",
    )
    if result.returncode:
        raise PipError(result.stdout + result.stderr)
    return own


def can_lend_pip() -> bool:
    try:
        major = importlib.metadata.version("pip").split(".")[0]
    except importlib.metadata.PackageNotFoundError:
        return False
    return int(major) >= 23 and Path(sys.executable).exists()  # --python came late in 22


def install_packages(env: Environment, pip: list[str], names: list[str]) -> None:
    command = [*pip, "install", "--no-input", "--no-user", "--disable-pip-version-check"]
    command += ["--progress-bar=off", "--retries=2"]
    if not sys.dont_write_bytecode:
        command.append("--no-compile")  # Python compiles the few modules that it imports
    try:
        run_pip([*command, "--only-binary=:all:", "-c", str(env.constraints), *names])
    except PipError as error:
        if error.offline or error.changed_files or "No space left" in str(error):
            raise
        say("The tested versions do not fit this Python or system. Trying other versions.")
        run_pip([*command, "--prefer-binary", *names])


def run_pip(command: list[str]) -> None:
    # pip would count packages on PYTHONPATH as installed.
    variables = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
    log = []
    with subprocess.Popen(
        command,
        env=variables | {"PYTHONIOENCODING": "utf-8", "PIP_QUIET": "0"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        close_fds=WINDOWS,  # pip shares the lock, in case it outlives a killed launcher
    ) as pip:
        for line in pip.stdout or ():
            log.append(line)
            if download := DOWNLOAD.search(line):
                say(f"  Downloading {download[1]} ({download[2]})...")
            elif line.startswith(UNPACKING):
                say("  Unpacking...")
    if pip.returncode:
        raise PipError("".join(log))


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """One set-up at a time. The system frees the lock if its holder dies."""
    with path.open("ab") as file:
        os.set_inheritable(file.fileno(), True)
        if not try_lock(file.fileno()):
            say("Waiting for another launch of GM Studio to finish setting up...")
            while not try_lock(file.fileno()):
                time.sleep(0.1)
        yield


def try_lock(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True
