"""The console's words for each step: what it is, and which keys work now."""

from collections.abc import Sequence

from gm_studio.content.direction import isolated
from gm_studio.content.formulas import with_formulas
from gm_studio.content.kinds import DISTANCE
from gm_studio.content.language import tr
from gm_studio.play.game import Game
from gm_studio.play.host import NO_TURN, Prompt, for_game_master
from gm_studio.play.table import OPEN, Stage
from gm_studio.play.view import TeamView
from gm_studio.ui.kinds.entry_style import entry_style

FEW_QUESTIONS = 5


def whereabouts(game: Game) -> str:
    """The round and the turn, as on the board but in the game master's language."""
    table, host = game.table, for_game_master(game.host)
    is_revealed = table.asking and table.stage is Stage.REVEALED
    state = table.asking.state_before if table.asking and is_revealed else table.state
    is_between = table.adjourned or table.stage in (Stage.TITLE, Stage.ROUND_OVER, Stage.FINAL)
    parts = (
        host.round_name(host.phase(state, table.round)),
        "" if is_between else host.progress(state),
    )
    return ", ".join(filter(None, parts))


def kicker(game: Game) -> str:
    if game.table.adjourned:
        return tr("Paused")
    if game.table.stage is Stage.ROUND_OVER and not game.prompt.round:
        return tr("The game is over")
    if game.table.stage is not Stage.PICKING:
        return _kickers()[game.table.stage]
    return (
        tr("Before play")
        if game.prompt.turn == NO_TURN
        else tr("Choose a {place}", place=game.host.terms.place)
    )


def heading(game: Game, headline: str, *, is_masked: bool) -> str:
    table, card = game.table, game.card
    if table.adjourned:
        return tr("The game is saved at this step. Close it, and continue from Home next time.")
    if table.stage is Stage.HOW_TO:
        return tr(
            "The board explains {round}.", round=for_game_master(game.host).round_name(table.round)
        )
    if table.asking is None or (is_masked and card and table.stage is Stage.READY):
        return headline
    if card is None:
        is_guess = game.prompt.wants == DISTANCE
        return tr("The guesses have run out.") if is_guess else tr("The questions have run out.")
    if card.is_aloud:
        return entry_style(card.question).asking_aloud()
    return with_formulas(card.question.text)


def hint(game: Game) -> str:
    table, card = game.table, game.card
    if table.adjourned:
        return ""
    if table.stage in OPEN and card:
        return entry_style(card.question).hint(card.question)
    if table.stage is Stage.REVEALED:
        return tr(
            "Entered something wrong? Undo brings it back. Ctrl+Shift+K corrects it later too."
        )
    if table.stage is Stage.FINAL and not game.is_trial:
        return tr("The board shows the standings until you close. The report is under Past games.")
    if table.stage is Stage.TITLE:
        return tr("Space or Page Down presses the big button. Page Up undoes. F1 lists the keys.")
    return ""


def welcome(game: Game, *, has_phones: bool) -> str:
    if game.has_members:
        return tr("The board shows who is in which team. Start when everyone has found theirs.")
    if has_phones:
        return tr("Teams join by the code on the board. A team with no phone plays without one.")
    if game.host.judgings:
        return tr(
            "Each team needs paper and a pen, or a phone once Phones are on. "
            "The board explains the rules as you go."
        )
    return tr("The board explains the rules next.")


def standings(teams: Sequence[TeamView]) -> str:
    """To read out, with one's back to the board."""
    return "\n".join(
        f"{t.place}.  {isolated(t.name)}: {t.standing if t.supply else t.score}" for t in teams
    )


def warning(game: Game) -> str:
    is_picking = game.table.stage is Stage.PICKING and not game.table.adjourned
    if is_picking and game.clock and not game.clock.left(game.time.monotonic()):
        return tr("Time is up. The clock decides nothing: ask for their choice, or give more time.")
    return game.host.advice(game.table.state) or shortage(game)


def shortage(game: Game) -> str:
    """A game that ends with its questions is never short of them."""
    is_due = game.table.stage is Stage.READY and not game.card
    if game.table.stage in (*OPEN, Stage.FINAL) or (
        game.host.ends_with_its_questions and not is_due
    ):
        return ""
    left = {
        each: len(game.history.fresh_cards(Prompt(each, ""), most=FEW_QUESTIONS + 1))
        for each in game.host.judgings
    }
    few = [
        tr.n(n, "{n} more guess", "{n} more guesses")
        if judging == DISTANCE
        else tr.n(n, "{n} more question", "{n} more questions")
        for judging, n in left.items()
        if 0 < n <= FEW_QUESTIONS
    ]
    words = [
        tr("No more guesses are left.")
        if judging == DISTANCE
        else tr("No more questions are left.")
        for judging, n in left.items()
        if not n
    ]
    words += [tr("Only {questions}.", questions=tr.listed(few))] if few else []
    return " ".join((*words, tr("Add a pack, or ask aloud."))) if words else ""


def _kickers() -> dict[Stage, str]:
    return {
        Stage.TITLE: tr("Ready to start"),
        Stage.HOW_TO: tr("How to play"),
        Stage.READY: tr("Next question"),
        Stage.SHOWN: tr("Read it out"),
        Stage.TIMED: tr("Enter the answers"),
        Stage.REVEALED: tr("Revealed"),
        Stage.ROUND_OVER: tr("End of the round"),
        Stage.FINAL: tr("The game is over"),
    }
