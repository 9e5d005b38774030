"""Conquest: teams win the lands of a map."""

from gm_studio.content.games import GameType
from gm_studio.content.language import tr

GAME = GameType(
    lambda: tr("Conquest"),
    "map",
    later_words=dict.fromkeys(("bystanders", "guesses", "question_limit", "withdraw", "rejoin"), 3),
)
