"""Install Linux packages, or tell the user how to."""

import os
import shutil
import subprocess
import sys

from environment import say

from gm_studio.linux import packages as system


def offer(manager: str, packages: list[str]) -> None:
    """Install if root or if the user agrees. The caller checks whether that helped."""
    if not system.is_root():
        say(system.how_to_install(manager, packages))
        if not shutil.which("sudo") or not agrees("Run that now?"):
            return
    say("Installing system packages...")
    # A failed update is no reason to stop: one broken source is enough to cause it.
    statuses = [run(step) for step in system.commands(manager, packages)]
    if statuses[-1]:
        say("That did not work.")
        say(system.how_to_install(manager, packages))


def agrees(question: str) -> bool:
    # Piped input is the app's, and nobody is there to answer.
    if not (sys.stdin and sys.stdin.isatty() and sys.stderr.isatty()):
        return False
    print(f"{question} [Y/n] ", end="", file=sys.stderr, flush=True)
    answer = sys.stdin.readline()
    return bool(answer) and answer.strip().lower() in ("", "y", "yes")


def run(command: list[str]) -> int:
    return subprocess.call(
        command,
        stdin=subprocess.DEVNULL if system.is_root() else None,
        stdout=sys.stderr,
        env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"},
    )
