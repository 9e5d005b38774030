"""One question as the room would see it, outside any game."""

from msgspec.structs import replace

from gm_studio.content.house_rules import HouseRules
from gm_studio.content.kinds import DISTANCE
from gm_studio.content.language import Voice, tr
from gm_studio.content.question import Question, flaw_of
from gm_studio.content.session import SYMBOLS, Timers
from gm_studio.play.audience import PictureNamed, question_view, reveal_of
from gm_studio.play.clock import Clock
from gm_studio.play.deck import Card
from gm_studio.play.host import Prompt
from gm_studio.play.table import Asking
from gm_studio.play.view import AudienceView, MapView, Scene, TeamView


def question_preview(
    question: Question,
    picture_named: PictureNamed,
    language: str,
    board: MapView | None,
    *,
    revealed: bool,
) -> AudienceView:
    card, say = Card(question, "preview"), Voice(language)
    names = say("Foxes"), say("Whales"), say("Owls"), say("Frogs")
    teams = {name: TeamView(name, symbol) for name, symbol in zip(names, SYMBOLS, strict=False)}
    asking = Asking(Prompt("nothing", "", tuple(teams)), card)
    shown = replace(question_view(asking, teams, picture_named, say), text=question.text)
    view = AudienceView(
        Scene.QUESTION, tr("The room sees"), board=board, question=shown, language=language
    )
    if not revealed or flaw_of(question):
        is_guess = card.kind.judging == DISTANCE
        usual = HouseRules().guess_seconds if is_guess else Timers().choice_seconds
        return replace(view, clock=Clock(question.seconds or usual, question.seconds or usual))
    asking = replace(asking, key=card.key, entries={names[0]: card.key[0]})
    reveal = reveal_of(asking, teams, picture_named, say)
    return replace(view, scene=Scene.REVEAL, headline=tr("After the reveal"), reveal=reveal)
