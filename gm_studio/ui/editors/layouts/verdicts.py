"""What a playtest or a search for a fair layout has found, in words."""

from collections.abc import Iterator

from gm_studio.content.language import tr
from gm_studio.content.layout import Layout, colour_name, grid_of
from gm_studio.engines.escape.fairness import MOST_STALLED, Outcome, is_fair
from gm_studio.engines.escape.playtest import Playtest


def about_playtest(found: Playtest) -> str:
    """A lead counts only beyond both margins of error."""
    last, *_, first = sorted(found.wins, key=found.wins.__getitem__)
    verdict = tr("No colour is clearly ahead.")
    if found.gap > found.margins[first] + found.margins[last]:
        verdict = tr(
            "{first} has the advantage over {last}.",
            first=colour_name(first),
            last=colour_name(last),
        )
    length = tr(
        "Wins in {games} games. A game takes about {usual:g} turns each; "
        "1 in 20 takes over {long}.",
        games=found.games,
        usual=found.turns_median,
        long=found.turns_p95,
    )
    return f"{verdict} {length}"


def about_search(layout: Layout, outcome: Outcome) -> str:
    """`layout` is the one that the search began with."""
    after = outcome.after
    gap = tr.n(round(after.gap * 100), "{n} point", "{n} points")
    if is_fair(outcome.before):
        return tr(
            "It is fair already, and unchanged: the shares in {games} games lie within {gap}.",
            games=after.games,
            gap=gap,
        )
    if is_fair(after):
        return tr(
            "Made fair: {changes}. The shares in {games} fresh games lie within {gap}.",
            changes=tr.listed(_changes(layout, outcome.layout)),
            games=after.games,
            gap=gap,
        )
    if after.stalled > MOST_STALLED:
        closest = tr("The closest stalled in {share} of its games.", share=f"{after.stalled:.0%}")
    else:
        closest = tr("The closest had shares {gap} apart.", gap=gap)
    if outcome.before.stalled > MOST_STALLED:
        advice = tr("Try a wider grid, or fewer obstacles.")
    else:
        advice = tr("Search again, or try a longer way to the finish.")
    nothing = tr.n(
        outcome.tried,
        "Nothing fair was found in {n} other layout, so yours is unchanged.",
        "Nothing fair was found in {n} other layouts, so yours is unchanged.",
    )
    return f"{nothing} {closest} {advice}"


def _changes(old: Layout, new: Layout) -> Iterator[str]:
    was, now = grid_of(old.grid), grid_of(new.grid)
    for colour, at in now.starts.items():
        if at != was.starts[colour]:
            yield tr("{colour} starts on {cell}", colour=colour_name(colour), cell=now.name(at))
    if built := len(now.walls - was.walls):
        yield tr.n(built, "{n} wall is added", "{n} walls are added")
    if removed := len(was.walls - now.walls):
        yield tr.n(removed, "{n} wall is removed", "{n} walls are removed")
