"""Conquest's rules in full, worded for a set of house rules."""

from gm_studio.content.house_rules import HouseRules
from gm_studio.content.language import Voice
from gm_studio.ui.printing.rule_sheet import Sections


def conquest_rules(say: Voice, rules: HouseRules, choice_seconds: int) -> Sections:
    order = {
        "rotate": say("The first team starts each round. Each later turn starts one team on."),
        "fixed": say("Every turn goes in the order that is shown on the board."),
        "trailing_first": say("In each turn, the team with the lowest score goes first."),
    }
    return {
        say("Before you start"): [
            say.n(
                rules.castle_circles,
                "Each team puts {n} circle on its castle. Its other lands carry one each.",
                "Each team puts {n} circles on its castle. Its other lands carry one each.",
            ),
            order[rules.order],
            say.n(
                choice_seconds,
                "Teams have {n} second to choose a letter.",
                "Teams have {n} seconds to choose a letter.",
            )
            if choice_seconds
            else "",
            say("A team that gives no answer is wrong. No question is asked twice."),
            say(
                "Questions in all, guesses apart: {limit}. A round ends early to leave the war "
                "its turns, and the war goes on while questions are left.",
                limit=rules.question_limit,
            )
            if rules.question_limit
            else "",
            say(
                "Every team answers every question but a guess. With nothing at stake, a right "
                "answer earns a mark, and every third mark scores a point."
            )
            if rules.bystanders == "answer"
            else "",
            say(
                "A team that the game master withdraws is skipped and cannot win, until it "
                "rejoins. Its lands stay, undefended."
            ),
        ],
        say("Round 1: Expansion"): _expansion(say, rules),
        say("Round 2: Division"): _division(say, rules),
        say("Round 3: War"): _war(say, rules),
        say("Score"): [
            say(
                "A land counts 1, unless the map gives it a value. "
                "Each circle beyond the first on a castle counts 1."
            ),
            say("The highest score wins. Equal scores share the win, or play it off with a guess."),
        ],
    }


def _expansion(say: Voice, rules: HouseRules) -> list[str]:
    if not rules.expansion_turns:
        return [say("This round is left out.")]
    boxed_in = {
        "skip": say("A team with nothing to claim is skipped."),
        "anywhere": say("A team with no free land beside it may claim any free land."),
    }
    return [
        say(
            "In order, each team claims a free land next to its own, by putting a circle on the "
            "border, or passes. No two teams claim the same land."
        ),
        boxed_in[rules.boxed_in],
        say("All get one question. Right: move your circle in. Wrong: take it back."),
        say.n(
            rules.expansion_turns,
            "The round ends after {n} turn, or when no team can claim.",
            "The round ends after {n} turns, or when no team can claim.",
        ),
    ]


def _division(say: Voice, rules: HouseRules) -> list[str]:
    take = say("Take a land next to your own if there is one. The round ends when no land is free.")
    if rules.guesses == "none":
        return [say("All get one question. In order, each team that is right takes a land."), take]
    picks = {
        "1": say("The closest team, over or under, takes a free land."),
        "2+1": say("The closest team, over or under, takes two free lands, and the runner-up one."),
    }
    ties = {
        "ask_again": say("Teams that tie get another guess, they alone."),
        "all_take": say("Teams that tie for closest take one land each, and no other team does."),
    }
    return [
        say.n(
            rules.guess_seconds,
            "The answer is a number. Teams have {n} second to write down a guess.",
            "The answer is a number. Teams have {n} seconds to write down a guess.",
        )
        if rules.guess_seconds
        else say("The answer is a number. Each team writes down a guess."),
        picks[rules.division_picks],
        ties[rules.guess_tie],
        take,
    ]


def _war(say: Voice, rules: HouseRules) -> list[str]:
    if not rules.war_turns:
        return [say("This round is left out.")]
    fights = {
        "duels": say("Each attack is settled at once, by one question to both teams."),
        "together": say(
            "All attacks are declared first, on different lands. One question and at most one "
            "guess settle them in order. An attack lapses if its land has changed hands."
        )
        if rules.guesses == "ask"
        else say(
            "All attacks are declared first, on different lands. One question settles them in "
            "order. An attack lapses if its land has changed hands."
        ),
    }
    castles = {
        "siege": say("A won attack knocks one circle off a castle. With the last, it is taken."),
        "safe": say("Castles cannot be attacked."),
        "takes_all": say(
            "A won attack knocks one circle off a castle. With the last, the attacker takes all "
            "of that team's lands, and the team is out."
        ),
    }
    return [
        say(
            "In order, each team may attack an enemy land next to its own, by putting a circle on "
            "the border. A team that borders no enemy may attack anywhere."
        ),
        fights[rules.war],
        *_who_wins(say, rules),
        castles[rules.castles],
        say.n(
            rules.war_turns,
            "The war lasts {n} turn, or until only one team holds land.",
            "The war lasts {n} turns, or until only one team holds land.",
        ),
    ]


def _who_wins(say: Voice, rules: HouseRules) -> list[str]:
    if rules.guesses == "none":
        return [
            say(
                "Only the attacker right: its circle replaces the defender's. "
                "Otherwise the defender holds."
            )
        ]
    return [
        say(
            "Attacker wrong: the defender holds. Only the attacker right: its circle replaces the "
            "defender's. Both right: the closer guess wins."
        ),
        say("If the guesses tie, the defender holds.")
        if rules.war == "together" or rules.guess_tie == "all_take"
        else say("If the guesses tie, they guess again. If neither answers, the defender holds."),
    ]
