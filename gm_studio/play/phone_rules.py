"""What a team's phone may do now, and if it may not, why, in the room's language."""

from contextlib import suppress

from gm_studio.content.problems import Refusal
from gm_studio.play.game import Game
from gm_studio.play.table import OPEN, Stage


def picking_team(game: Game) -> str | None:
    """None also while the computer is at it."""
    table = game.table
    is_picking = table.stage is Stage.PICKING and not (table.adjourned or game.blank)
    return game.prompt.teams[0] if is_picking and not game.host.computer(table.state) else None


def why_no_pick(game: Game) -> str:
    """At zero the game master decides: more time, a pass, or the team's word."""
    clock, say = game.clock, game.host.say
    return say("The time is up.") if clock and not clock.left(game.time.monotonic()) else ""


def answered_question(game: Game, team: str) -> int | None:
    """The question at hand, if the team has an entry for it."""
    asking = game.table.asking
    return asking.number if asking and asking.entries.get(team) else None


def why_late(game: Game) -> str:
    say = game.host.say
    return say("Your team answered before this phone joined.")


def why_withdrawn(game: Game, team: str) -> str:
    table, say = game.table, game.host.say
    is_withdrawn = game.host.teams(table.state, table.names)[team].is_withdrawn
    return say("Your team is withdrawn. The game master can let it rejoin.") * is_withdrawn


def why_closed(game: Game, team: str) -> str:
    """Empty while the team may give an answer to the question at hand, or change it."""
    table, asking, clock, say = game.table, game.table.asking, game.clock, game.host.say
    now = game.time.monotonic()
    if table.adjourned or game.blank:
        return say("The game is paused.")
    if asking is None or table.stage not in OPEN:
        return say("That question is not open for answers.")
    if team not in asking.teams:
        return why_withdrawn(game, team) or say("It is not your turn.")
    if asking.is_overruled(team):
        return say("The game master has taken your answer.")
    if clock and clock.is_running(now):  # the game master may always give more time
        return ""
    if not asking.missing:
        return say("Everybody has answered.")
    if (clock and not clock.left(now)) or asking.number in game.history.revealed:
        return say("The time is up.")
    return ""


def phone_entry(game: Game, question: int, team: str, typed: str) -> str | None:
    """None if that is the team's answer already, as when it is sent again. Raises Refusal."""
    table, say = game.table, game.host.say
    asking = next((a for a in (table.asking, table.last_asked) if a and a.number == question), None)
    if asking is None or asking.card is None:
        raise Refusal(say("That answer was for another question."))
    card, entry = asking.card, ""
    with suppress(Refusal):
        entry = card.kind.read(card.question, typed.strip(), say.language)
    if entry and team in asking.by_phone and entry == asking.entries.get(team):
        return None
    if asking is not table.asking and table.asking:
        raise Refusal(say("That answer was for another question."))
    if why := why_closed(game, team):
        raise Refusal(why)
    if not entry:
        raise Refusal(card.kind.misread(say))
    return entry
