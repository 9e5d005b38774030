"""The card before each round, worded for this game's house rules."""

from gm_studio.content.house_rules import HouseRules
from gm_studio.content.language import Voice
from gm_studio.play.view import HowTo


def expansion(rules: HouseRules, say: Voice) -> HowTo:
    claim = say("In turn, each team claims a free land that borders its own.")
    if rules.boxed_in == "anywhere":
        claim += " " + say("Boxed in? Claim any free land.")
    answer = say("One question for all. Agree on a letter, and show it when time is up.")
    move = say("Right: the land is yours. Wrong: your circle comes back.")
    if rules.bystanders == "answer":
        move += " " + say("No claim? A right answer earns a mark, and three marks score a point.")
    return HowTo(
        say.n(rules.expansion_turns, "Round 1 · up to {n} turn", "Round 1 · up to {n} turns"),
        say("Expansion"),
        (
            (say("Claim"), claim),
            (say("Answer"), answer),
            (say("Move in"), move),
        ),
    )


def division(rules: HouseRules, say: Voice) -> HowTo:
    steps = _by_guesses(rules, say) if rules.guesses == "ask" else _by_questions(say)
    may_end_early = rules.question_limit and rules.guesses == "none"
    kicker = say("Round 2") if may_end_early else say("Round 2 · until no land is free")
    return HowTo(kicker, say("Division"), steps)


def _by_questions(say: Voice) -> tuple[tuple[str, str], ...]:
    answer = say("One question for all. Agree on a letter, and show it when time is up.")
    take = say("In turn, take a free land, next to your own if there is one.")
    return (
        (say("Answer"), answer),
        (say("Be right"), say("Each team that is right wins a land, while any is free.")),
        (say("Take"), take),
    )


def _by_guesses(rules: HouseRules, say: Voice) -> tuple[tuple[str, str], ...]:
    guess = say("The answer is a number. Now write yours on paper.")
    if rules.guess_seconds:
        guess = say.n(
            rules.guess_seconds,
            "The answer is a number. You have {n} second to write yours on paper.",
            "The answer is a number. You have {n} seconds to write yours on paper.",
        )
    closest = say("The closest guess wins, over or under alike.")
    tie = say("A tie wins for all.")
    if rules.guess_tie == "ask_again":
        tie = say("Teams that tie guess again.")
    prize = say("The winner takes a free land, next to their own if there is one.")
    if rules.division_picks == "2+1":
        prize = say(
            "The winner takes two free lands and the runner-up one, "
            "next to their own if there is one."
        )
    return (say("Guess"), guess), (say("Get close"), f"{closest} {tie}"), (say("Take"), prize)


def war(rules: HouseRules, say: Voice) -> HowTo:
    attack = say("In turn, each team may attack an enemy land that borders its own.")
    fight = say("Attacker and defender get the same question.")
    if rules.war == "together":
        fight = say("One question settles all attacks.")
    castles = {
        "siege": say.n(
            rules.castle_circles,
            "A castle falls after {n} won attack.",
            "A castle falls after {n} won attacks.",
        ),
        "safe": say("Castles cannot be attacked."),
        "takes_all": say.n(
            rules.castle_circles,
            "A castle falls after {n} won attack, and all its team's lands with it.",
            "A castle falls after {n} won attacks, and all its team's lands with it.",
        ),
    }
    both = say("If both are right, the closer guess wins.")
    if rules.guesses == "none":
        both = say("If both are right, the defender holds.")
    if rules.bystanders == "answer":
        both += " " + say("All other teams answer for a mark.")
    prize = say("A winning attacker takes the land.")
    return HowTo(
        say.n(rules.war_turns, "Round 3 · {n} turn", "Round 3 · {n} turns"),
        say("War"),
        (
            (say("Attack"), attack),
            (say("Duel"), f"{fight} {both}"),
            (say("Conquer"), f"{prize} {castles[rules.castles]}"),
        ),
    )
