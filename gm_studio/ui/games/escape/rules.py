"""Escape's house rules and timers, in a teacher's words."""

from gm_studio.content.language import tr
from gm_studio.ui.setup.rules import SECONDS, Number, Sections

ESCAPE_RULES: Sections = {
    tr("House rules"): {
        "obstacles": (tr("Obstacles each"), Number(0, 99)),
        "row_limit": (tr("Most in a row"), Number(0, 99)),
        "directions": (tr("Steps"), {8: tr("Diagonal too"), 4: tr("Straight only")}),
        "shift": (tr("A player shifts"), {"own": tr("Own obstacles"), "any": tr("Any obstacle")}),
        "obstacles_on_finish": (
            tr("The finish"),
            {True: tr("Can be blocked"), False: tr("Stays free")},
        ),
        "turn_limit": (tr("Turns each"), Number(0, 1000, zero=tr("No limit"))),
        "quiz_gate": (
            tr("An answer earns"),
            {
                "off": tr("No questions"),
                "obstacle": tr("The obstacle"),
                "turn": tr("The whole turn"),
            },
        ),
    },
}
# A session's, which the layout editor does not offer.
SESSION_RULES: Sections = {
    tr("House rules"): {
        **ESCAPE_RULES[tr("House rules")],
        "bystanders": (
            tr("A question is for"),
            {"watch": tr("The player at it"), "answer": tr("All, for the report")},
        ),
    },
    tr("Clocks"): {
        "choosing_seconds": (tr("Each turn"), SECONDS),
        "choice_seconds": (tr("A question"), SECONDS),
    },
}
