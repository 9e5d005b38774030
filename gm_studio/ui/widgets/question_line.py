"""A question in a list: always with its right answer in sight."""

from gm_studio.content.direction import isolated
from gm_studio.content.formulas import with_formulas
from gm_studio.content.kinds import kind_of
from gm_studio.content.language import Voice, tr
from gm_studio.content.question import Question, flaw_of
from gm_studio.ui.runtime.translations import window_language
from gm_studio.ui.widgets.line_table import Line


def question_line(question: Question, lead: str = "", side: str = "") -> Line:
    title = with_formulas(question.text) or tr("(no text)")
    side = " · ".join(filter(None, (tr("picture") if question.picture else "", side)))
    if flaw := flaw_of(question):
        return Line(
            title, lead, tr("Unfinished: {message}", message=flaw.message), "wrong", side=side
        )
    kind = kind_of(question)
    right = with_formulas(kind.spell_key(question, kind.key(question), Voice(window_language())))
    others = (option for option in question.options if option != question.answer)
    wrong = "  ·  ".join(isolated(with_formulas(option)) for option in others)
    return Line(title, lead, f"✓ {isolated(right)}", rest=wrong, side=side)
