"""Each kind of screen that the room sees, drawn from the audience's view alone."""

from collections.abc import Callable

from msgspec.structs import replace

from gm_studio.content.formulas import with_formulas
from gm_studio.play.view import AudienceView, Scene
from gm_studio.ui.projector.scene_canvas import SceneCanvas
from gm_studio.ui.projector.scenes import (
    cards,
    header,
    joining,
    lands,
    podium,
    question,
    series,
    standings,
)


def _between_questions(canvas: SceneCanvas, view: AudienceView) -> None:
    if view.board:
        lands.draw(canvas, view)
    elif any(team.is_hidden for team in view.teams):
        podium.draw_empty(canvas, view)
    else:
        standings.draw_so_far(canvas, view)


_BODIES: dict[Scene, Callable[[SceneCanvas, AudienceView], None]] = {
    Scene.HOW_TO: cards.how_to,
    Scene.BOARD: _between_questions,
    Scene.UP_NEXT: cards.up_next,
    Scene.QUESTION: question.draw,
    Scene.REVEAL: question.draw,
    Scene.SERIES: series.draw,
}


def draw(canvas: SceneCanvas, view: AudienceView, *, time_is_up: bool) -> None:
    if view.scene is Scene.TITLE:
        cards.title(canvas, view)
    elif view.scene is Scene.JOIN:
        joining.draw(canvas, view)
    elif view.scene is Scene.STANDINGS:
        (podium if podium.suits(view) else standings).draw(canvas, view)
    elif question.is_enlarged(view) and not (time_is_up and view.scene is Scene.QUESTION):
        question.draw_enlarged(canvas, view)
    elif view.scene is not Scene.BLANK:
        header.draw(canvas, view, time_is_up=time_is_up)
        _BODIES[view.scene](canvas, _with_formulas(_in_few_words(view)))


def _in_few_words(view: AudienceView) -> AudienceView:
    """The long sentences about the map are for the log. A reveal does not tell them ahead."""
    if not view.results:
        return view
    if view.reveal:
        return replace(view, last=view.results.aside)
    told = view.results.each
    between = "\n" if len(told) <= 4 else " · "
    return replace(view, last=between.join(result.words for result in told))


def _with_formulas(view: AudienceView) -> AudienceView:
    """In the question's own texts. Names, and what the teams wrote, stay as they were typed."""
    asked, reveal, mark = view.question, view.reveal, with_formulas
    if asked:
        options = tuple(map(mark, asked.options))
        asked = replace(asked, text=mark(asked.text), options=options, unit=mark(asked.unit))
    if reveal:
        key = tuple(map(mark, reveal.key))
        reveal = replace(reveal, key=key, answer=mark(reveal.answer), note=mark(reveal.note))
    return replace(view, question=asked, reveal=reveal)
