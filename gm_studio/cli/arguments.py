"""The commands and their flags."""

from argparse import ArgumentParser, ArgumentTypeError, BooleanOptionalAction, Namespace
from collections.abc import Callable, Sequence
from pathlib import Path

from gm_studio import __version__

WITHOUT_DISPLAY = {
    "history": "list the games in the library, or write one's record",
    "replay": "referee records, and print the state that each ends in",
    "check": "list the problems of question files, maps and sessions",
    "questions": "read a question file, or write it in another format",
    "map": "read a map, a drawing or a picture, and find its borders",
    "atlas": "list the countries and continents that `map atlas:CODE` reads",
    "playtest": "play a session or a layout many times, between computer players",
    "print": "write a session's paper kit as a PDF",
    "backup": "write the library and the settings to one file",
    "restore": "list the automatic backups, or bring back a backup",
}
# The values of reading.Key, which is too slow to import for every command.
KEYS = ("text", "letter", "index", "index0", "first", "last")
# Those of printing.kit, which needs Qt.
KIT_PARTS = ("board", "tokens", "letters", "slips", "rules", "pictures", "questions", "scores")
MOST_SHEETS, MOST_TABLES = 36, 20
MOST_GAMES = 1_000_000
MOST_LANDS = 5000  # that of content.map
_COMMANDS = {
    "play": "open the console and the board on a new game",
    "open": "open the app and a file, and show any fault of it there",
    **WITHOUT_DISPLAY,
}


def parse(argv: Sequence[str]) -> Namespace:
    if not argv:  # the usual start, which need not wait for every command's flags
        return Namespace(module="window", file=None, session=None)
    parser = ArgumentParser(
        prog="gm-studio",
        usage="gm-studio [FILE]\n       gm-studio COMMAND ...",
        description="Opens the app, and the questions, map or session in FILE; or runs a command.",
        epilog="GM_STUDIO_HOME names the folder for the library, the settings and the log.",
    )
    parser.add_argument("--version", action="version", version=f"GM Studio {__version__}")
    parser.set_defaults(module="window", file=None, session=None)
    if argv and argv[0] not in _COMMANDS and not argv[0].startswith("-"):
        file = Path(argv[0])
        if len(argv) == 1 and (file.exists() or file.suffix or file.name != argv[0]):
            return Namespace(module="window", file=file, session=None)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", prog="gm-studio")

    def command(name: str, module: str, *, json: bool = False) -> ArgumentParser:
        added = commands.add_parser(name, help=_COMMANDS[name], description=_COMMANDS[name])
        added.set_defaults(module=module, usage_error=added.error)
        if json:
            added.add_argument("--json", action="store_true", help="print JSON, an object a line")
        return added

    command("open", "window").add_argument("dropped", metavar="FILE", nargs="?", type=Path)
    play = command("play", "window")
    play.add_argument("session", metavar="SESSION", help="a file, or a session in the library")
    phones = "turn phones on, listening on ADDRESS alone if given, and print the join link"
    play.add_argument(
        "--phones", metavar="ADDRESS[:PORT]", nargs="?", const="", type=_address, help=phones
    )
    history = command("history", "history", json=True)
    history.add_argument("id", metavar="ID", nargs="?", type=int, help="a game, for its record")
    history.add_argument("-o", dest="out", metavar="FILE", type=Path, help="where to write it")
    replay = command("replay", "replay", json=True)
    replay.add_argument("records", metavar="RECORD", nargs="+", type=Path)
    command("check", "check").add_argument("files", metavar="FILE", nargs="+", type=Path)
    _add_question_flags(command("questions", "questions", json=True))
    _add_map_flags(command("map", "map", json=True))
    command("atlas", "atlas", json=True)
    _add_playtest_flags(command("playtest", "playtest", json=True))
    _add_print_flags(command("print", "printing"))
    command("backup", "backup").add_argument("file", metavar="FILE", type=Path, help="a .gmbackup")
    _add_restore_flags(command("restore", "restore"))
    return parser.parse_args(argv)


def _address(text: str) -> str:
    from ipaddress import IPv4Address

    host, colon, port = text.partition(":")
    host = "127.0.0.1" if host == "localhost" else host
    try:
        IPv4Address(host or "0.0.0.0")
    except ValueError:
        raise ArgumentTypeError(f"“{text}” is no address such as 192.168.1.20:8080") from None
    if colon and not (port.isdecimal() and int(port) <= 65535):
        raise ArgumentTypeError(f"a port is a number up to 65535, not “{port}”")
    return host + colon + port


def _add_restore_flags(command: ArgumentParser) -> None:
    flag = command.add_mutually_exclusive_group().add_argument
    flag("file", metavar="FILE", nargs="?", type=Path, help="a .gmbackup, or an automatic backup")
    flag("--last-good", action="store_true", help="the newest automatic backup that is whole")
    flag("--afresh", action="store_true", help="start a new library, with the bundled content")


def _add_print_flags(command: ArgumentParser) -> None:
    flag = command.add_argument
    flag("session", metavar="SESSION", help="a file, or a session in the library")
    flag("-o", dest="out", metavar="FILE", type=Path, required=True, help="the PDF to write")
    flag("--paper", type=str.lower, choices=("a4", "letter"), help="by default your country's")
    poster = "tile the board over at most N sheets"
    flag("--poster", metavar="N", type=_count_to(MOST_SHEETS), default=1, help=poster)
    tables = "a set for each of N tables that play a board game"
    flag("--tables", metavar="N", type=_count_to(MOST_TABLES), default=1, help=tables)
    parts = f"with commas between; by default {','.join(KIT_PARTS)}"
    flag("--parts", metavar="PARTS", type=_kit_parts, default=KIT_PARTS, help=parts)
    flag("--seed", metavar="N", type=int, help="the same seed deals the same questions")


def _kit_parts(text: str) -> list[str]:
    parts = [part.strip() for part in text.lower().split(",")]
    for part in parts:
        if part not in KIT_PARTS:
            raise ArgumentTypeError(f"“{part}” is none of {', '.join(KIT_PARTS)}")
    return parts


def _add_playtest_flags(command: ArgumentParser) -> None:
    flag = command.add_argument
    flag("session", metavar="SESSION", help="a session or layout file, or a session in the library")
    flag(
        "--games",
        metavar="N",
        type=_count_to(MOST_GAMES),
        help="how many; by default 1000 of Conquest, or 200 of Escape",
    )
    flag("--my-pace", action="store_true", help="Conquest: take the pace from the library's games")
    flag("--seed", metavar="N", type=int, default=1, help="the same seed gives the same output")
    levels = ("easy", "medium", "hard")
    flag("--level", choices=levels, default="medium", help="of every player; medium by default")
    flag("--players", type=int, choices=(2, 3), help="by default the session's, or two")


def _count_to(most: int, least: int = 1) -> Callable[[str], int]:
    def count(text: str) -> int:
        if not (text.isdecimal() and least <= int(text) <= most):
            raise ArgumentTypeError(f"give a whole number from {least} to {most}, not “{text}”")
        return int(text)

    return count


def _add_map_flags(command: ArgumentParser) -> None:
    command.add_argument("file", metavar="FILE", type=Path, help="or a country, such as atlas:HU")
    command.add_argument("-o", dest="out", metavar="OUT", type=Path, help="write a .yaml map")
    merge = "merge neighbours down to N lands of like size"
    command.add_argument("--lands", metavar="N", type=_count_to(MOST_LANDS, least=2), help=merge)
    join = "merge the lands that share a value"
    command.add_argument("--join", metavar="FIELD", default="", help=join)

    flag = command.add_argument_group("for a country of the atlas").add_argument
    flag("--language", metavar="CODE", default="", help="of the names, such as hu, or own")
    flag("--level", metavar="NAME", default="", help="such as regions; by default the finest")

    flag = command.add_argument_group("for a file of another program").add_argument
    flag("--names", metavar="FIELD", default="", help="the field that names the lands")
    flag("--layer", metavar="NAME", default="", help="the layer that holds the lands")
    flag("--far", choices=("keep", "drop", "inset"), help="what becomes of far-off parts")
    only = "such as continent=Africa, once for each value; the rest becomes scenery"
    flag("--only", metavar="FIELD=VALUE", action="append", default=[], help=only)


def _add_question_flags(command: ArgumentParser) -> None:
    command.add_argument("file", metavar="FILE", type=Path)
    formats = ".gmpack, .yaml, .xlsx, .csv or .gift"
    command.add_argument("-o", dest="out", metavar="OUT", type=Path, help=f"write a {formats}")

    flag = command.add_argument_group("where the file cannot settle it").add_argument
    flag("--key", choices=KEYS, help="how the right option is named; index counts from 1")
    flag("--decimal", choices=("point", "comma"), help="the decimal mark")
    flag("--encoding", metavar="NAME", default="", help="such as utf-8 or cp1250")
    roles = "what each column holds, such as skip,question,option,option,answer"
    flag("--columns", metavar="ROLES", default="", help=roles)
    flag("--sheet", metavar="NAME", default="", help="read only this sheet")
    flag("--header", action=BooleanOptionalAction, help="whether a row names the columns")

    flag = command.add_argument_group("changing the kind of question").add_argument
    flag("--all-kinds", action="store_true", help="read exact numbers and worded answers as such")
    flag("--make-choices", action="store_true", help="give question-and-answer pairs wrong options")
    flag("--make-guesses", action="store_true", help="make guesses of choices between numbers")

    flag = command.add_argument_group("about the pack that -o writes").add_argument
    flag("--title")
    flag("--author", dest="authors", metavar="NAME", action="append", help="once for each")
    flag("--licence", "--license", help="such as CC-BY-4.0")
    flag("--language", metavar="CODE", help="such as en, de or pt-BR")
    flag("--pack-version", metavar="VERSION")
