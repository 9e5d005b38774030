"""Rounds that are to end early. The engine's rules stay, so a record has `end_round` there."""

from collections.abc import Iterator

from msgspec.structs import asdict, replace

from gm_studio.content.house_rules import HouseRules
from gm_studio.content.language import Voice
from gm_studio.engines.conquest.state import Expects, Round, State
from gm_studio.play.journal import Shorten


class _Shortened(State, frozen=True):
    """The engine carries the cut from state to state, and never looks at it."""

    cut: Shorten | None = None


def shortened(state: State, cut: Shorten) -> State:
    return replace(_Shortened(**asdict(state)), cut=cut)


def cut_of(state: State) -> Shorten:
    cut = state.cut if isinstance(state, _Shortened) else None
    return cut or Shorten(state.rules.expansion_turns, 0, state.rules.war_turns)


def rules_under(cut: Shorten, rules: HouseRules) -> HouseRules:
    return replace(rules, expansion_turns=cut.expansion_turns, war_turns=cut.war_turns)


def is_past_the_cut(state: State) -> bool:
    cut = cut_of(state)
    if state.round is Round.DIVISION:
        is_for_all = len(state.teams) == len(state.in_game)
        is_between_questions = state.expects is not Expects.TAKE and is_for_all
        return is_between_questions and len(state.free_lands()) <= cut.free_lands
    last = cut.war_turns if state.round is Round.WAR else cut.expansion_turns
    return state.round is not Round.OVER and state.turn > last


def cuts(state: State) -> Iterator[Shorten]:
    """Ever deeper. War gives way first, but its first turn goes last. No turn is broken off."""
    cut, free = cut_of(state), len(state.free_lands())
    is_untouched = not state.stakes and state.waiting == state.order
    begun = state.turn - is_untouched
    is_war = state.round is Round.WAR
    for turns in reversed(range(max(1, begun if is_war else 0), cut.war_turns)):
        yield (cut := replace(cut, war_turns=turns))
    if not is_war:
        for lands in range(cut.free_lands + 1, free + 1):
            yield (cut := replace(cut, free_lands=lands))
    if state.round is Round.EXPANSION:
        for turns in reversed(range(max(1, begun), cut.expansion_turns)):
            yield (cut := replace(cut, expansion_turns=turns))
    if cut.war_turns and not (is_war and begun):
        yield replace(cut, war_turns=0)


def sentences(state: State, cut: Shorten, say: Voice) -> list[str]:
    """What the cut changes."""
    before, said = cut_of(state), []
    if cut.expansion_turns != before.expansion_turns:
        said.append(say("Expansion ends after turn {turn}.", turn=cut.expansion_turns))
    if cut.free_lands != before.free_lands:
        if cut.free_lands < len(state.free_lands()):
            said.append(
                say.n(
                    cut.free_lands,
                    "Division ends with {n} land still free.",
                    "Division ends with {n} lands still free.",
                )
            )
        else:
            said.append(say("Division gets no more questions."))
    if cut.war_turns != before.war_turns:
        ends = say("War ends after turn {turn}.", turn=cut.war_turns)
        said.append(ends if cut.war_turns else say("War is left out."))
    return said
