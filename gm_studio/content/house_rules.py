"""The rules of Conquest that a game master may change."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Turns = Annotated[int, Meta(ge=0, le=1000)]


class HouseRules(Struct, frozen=True, omit_defaults=True):
    order: Literal["rotate", "fixed", "trailing_first"] = "rotate"
    expansion_turns: Turns = 7
    boxed_in: Literal["skip", "anywhere"] = "skip"
    guess_seconds: Annotated[int, Meta(ge=0, le=3600)] = 10
    guess_tie: Literal["ask_again", "all_take"] = "ask_again"
    division_picks: Literal["1", "2+1"] = "1"
    castles: Literal["siege", "safe", "takes_all"] = "siege"
    castle_circles: Annotated[int, Meta(ge=1, le=99)] = 2
    war: Literal["duels", "together"] = "duels"
    war_turns: Turns = 4
    bystanders: Literal["watch", "answer"] = "watch"
    guesses: Literal["ask", "none"] = "ask"
    question_limit: Turns = 0  # of right-or-wrong questions in all; 0 for none


MARKS_FOR_A_POINT = 3
ORIGINAL = HouseRules()
# Every question is for every team, and no team is ever without a choice.
WHOLE_CLASS = HouseRules(boxed_in="anywhere", war="together", bystanders="answer", guesses="none")
