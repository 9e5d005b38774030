"""Conquest's house rules and timers, in a teacher's words."""

from functools import partial

from msgspec.structs import replace

from gm_studio.content.house_rules import ORIGINAL, WHOLE_CLASS, HouseRules
from gm_studio.content.language import tr
from gm_studio.content.session import Timers
from gm_studio.ui.setup.rules import SECONDS, Number, RulesForm, Sections
from gm_studio.ui.widgets.parts import column, label, row, tool_button

_TURNS = Number(0, 1000)
_LENGTHS = "expansion_turns", "war_turns", "guess_seconds", "question_limit"
_OF_GUESSES = "guess_seconds", "guess_tie", "division_picks"
CONQUEST_RULES: Sections = {
    tr("Clocks"): {
        "choice_seconds": (tr("Question"), SECONDS),
        "guess_seconds": (tr("Guess"), SECONDS),
        "choosing_seconds": (tr("Choosing a land"), SECONDS),
    },
    tr("House rules"): {
        "bystanders": (
            tr("With nothing at stake"),
            {"watch": tr("A team watches"), "answer": tr("Answers for a mark")},
        ),
        "guesses": (tr("Guesses"), {"ask": tr("Are asked"), "none": tr("None are asked")}),
        "order": (
            tr("Who starts a turn"),
            {
                "rotate": tr("The next team"),
                "fixed": tr("The same team"),
                "trailing_first": tr("Lowest score"),
            },
        ),
        "expansion_turns": (tr("Expansion turns"), _TURNS),
        "boxed_in": (
            tr("A boxed-in team"),
            {"skip": tr("Is skipped"), "anywhere": tr("Claims anywhere")},
        ),
        "guess_tie": (
            tr("Tied guesses"),
            {"ask_again": tr("Guess again"), "all_take": tr("All take a land")},
        ),
        "division_picks": (
            tr("A guess wins"),
            {"1": tr("One land"), "2+1": tr("Two; second gets one")},
        ),
        "war_turns": (tr("War turns"), _TURNS),
        "question_limit": (tr("Questions in all"), _TURNS._replace(zero=tr("No limit"))),
        "war": (
            tr("Attacks"),
            {"duels": tr("One duel at a time"), "together": tr("All on one question")},
        ),
        "castles": (
            tr("Castles"),
            {
                "siege": tr("Can be besieged"),
                "safe": tr("Are safe"),
                "takes_all": tr("Fall with all lands"),
            },
        ),
        "castle_circles": (tr("Circles on a castle"), Number(1, 99)),
    },
}


class ConquestRulesForm(RulesForm):
    """With the presets on top. One stays chosen while only the game's length differs from it."""

    def __init__(self, rules: HouseRules, timers: Timers) -> None:
        super().__init__(CONQUEST_RULES, rules, timers)
        self.presets = {
            ORIGINAL: tool_button(tr("Original rules")),
            WHOLE_CLASS: tool_button(tr("Whole class")),
        }
        self._about = label("", "dim", wraps=True)
        for preset, control in self.presets.items():
            control.clicked.connect(partial(self._choose, preset))
        choices = row(*self.presets.values(), spacing=4)
        self._layout.insertRow(0, column(label(tr("Presets"), "heading"), choices, self._about))
        self.changed.connect(self._follow)
        self._follow()

    def _choose(self, preset: HouseRules, _checked: bool = False) -> None:
        self.show_values(preset)
        self.changed.emit()

    def _follow(self) -> None:
        rules = self.read(HouseRules)
        kind = replace(rules, **{key: getattr(ORIGINAL, key) for key in _LENGTHS})
        for preset, control in self.presets.items():
            control.setChecked(kind == preset)
        about = {
            ORIGINAL: tr("Guesses and duels. Best for up to four teams."),
            WHOLE_CLASS: tr("Every team answers every question."),
        }
        self._about.setText(about.get(kind, tr("Your own mix of rules.")))
        for key in _OF_GUESSES:
            self.show_field(key, is_shown=rules.guesses == "ask")
