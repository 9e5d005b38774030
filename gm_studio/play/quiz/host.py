"""Quiz's engine and words, in the shape that the frame asks for."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from gm_studio.content.games.quiz import QuizRules
from gm_studio.content.kinds import DISTANCE, JUDGINGS
from gm_studio.content.language import Voice, tr
from gm_studio.engines import scoring
from gm_studio.engines.quiz import record, referee
from gm_studio.engines.quiz.referee import Round, State
from gm_studio.play.deck import Card
from gm_studio.play.host import Action, Answers, Host, Names, Prompt, Terms
from gm_studio.play.journal import Plan
from gm_studio.play.quiz import narration
from gm_studio.play.view import HowTo, TeamView


class Rounds(Struct, frozen=True):
    state: State
    packs: tuple[str, ...]  # of each round
    # By round, the length that swaps have left it. It is only shown: the frame ends the round.
    most: dict[int, int] = {}
    banked: dict[str, int] = {}  # the scores when the last round ended
    gained: dict[str, int] = {}  # in that round


def _length(quiz: Rounds) -> int:
    planned = quiz.state.rounds[quiz.state.round].questions
    return min(planned, quiz.most.get(quiz.state.round, planned))


class QuizHost(Host[Rounds]):
    """A round's id is its number."""

    judgings = JUDGINGS
    ends_with_its_questions = True
    adjusts_at_the_end = True

    def __init__(self, plan: Plan) -> None:
        self._plan, self._rules = plan, plan.session.rules_as(QuizRules)
        self.say = Voice(plan.session.language)
        self.terms = Terms("", tr("End this round"), tr("Its other questions are left out."))
        self._symbols = {team.name: team.symbol for team in plan.session.teams}

    def title(self) -> str:
        say = self.say
        return say("Quiz")

    def rounds(self, quiz: Rounds) -> tuple[str, ...]:
        return tuple(str(at + 1) for at in range(len(quiz.packs)))

    def round_name(self, round_: str) -> str:
        say = self.say
        return say("Round {number}", number=round_) if round_ else ""

    def renamed(self, old: str, new: str) -> str:
        say = self.say
        if self._rules.single_players:
            return say("{player} is now called {name}.", player=old, name=new)
        return super().renamed(old, new)

    def start(self) -> Rounds:
        counts, titles = Counter(card.pack_id for card in self._plan.cards), self._plan.pack_titles
        packs = tuple(id_ for id_ in titles if counts[id_])
        rounds = [Round(self._rules.round_size(counts[id_]), titles[id_]) for id_ in packs]
        return Rounds(referee.start(tuple(self._symbols), rounds), packs)

    def with_cards(self, quiz: Rounds, title: str, cards: Sequence[Card]) -> Rounds:
        """After the last round, they serve only for a play-off."""
        state = referee.with_round(quiz.state, Round(self._rules.round_size(len(cards)), title))
        if state is quiz.state:
            return quiz
        return replace(quiz, state=state, packs=(*quiz.packs, cards[0].pack_id))

    def after_swap(self, quiz: Rounds, left: int) -> Rounds:
        return replace(quiz, most={**quiz.most, quiz.state.round: quiz.state.asked + 1 + left})

    def apply(self, quiz: Rounds, action: Action, names: Names) -> tuple[Rounds, list[str]]:
        read = record.read_action(action)
        state, best = referee.apply(quiz.state, read)
        said = narration.sentence(
            read, [names[team] for team in best], names, self._rules, self.say
        )
        if state.round != quiz.state.round:
            gained = {team: now - quiz.banked.get(team, 0) for team, now in state.scores.items()}
            quiz = replace(quiz, banked=dict(state.scores), gained=gained)
        return replace(quiz, state=state), [said]

    def prompt(self, quiz: Rounds) -> Prompt:
        state = quiz.state
        if state.is_over:
            return Prompt("nothing", "")
        return Prompt(
            "any_question", str(state.round + 1), state.teams, pack=quiz.packs[state.round]
        )

    def answer_action(self, quiz: Rounds, answers: Answers) -> Action:
        key, given = answers.key, dict(answers.given)
        if answers.judging != DISTANCE:
            return record.write_action(scoring.Quiz(key[0] if len(key) == 1 else key, given))
        kind = scoring.Playoff if quiz.state.is_over else scoring.Guess
        return record.write_action(kind(key[0], given))

    def adjust_action(self, team: str, points: int) -> Action:
        return record.write_action(scoring.Adjust(team, points))

    def end_action(self) -> Action:
        return record.write_action(scoring.EndRound())

    def seconds(self, step: str) -> int:
        return self._rules.guess_seconds if step == DISTANCE else self._plan.session.timers.of(step)

    def winners(self, quiz: Rounds) -> tuple[str, ...]:
        return quiz.state.winners

    def outcome(self, quiz: Rounds, names: Names) -> str:
        return narration.outcome([names[t] for t in quiz.state.winners], self._rules, self.say)

    def teams(self, quiz: Rounds, names: Names) -> dict[str, TeamView]:
        scores, winners = quiz.state.scores, quiz.state.winners
        rank = {team: (score, team in winners) for team, score in scores.items()}
        best_first = sorted(rank.values(), reverse=True)
        return {
            team: TeamView(
                names[team],
                symbol,
                scores[team],
                place=1 + best_first.index(rank[team]),
                gained=quiz.gained.get(team, 0),
            )
            for team, symbol in self._symbols.items()
        }

    def headline(self, quiz: Rounds, names: Names) -> str:
        state, say = quiz.state, self.say
        if state.is_over:
            return say("Play-off")
        # Teams with an answer sheet need the number while the question is up.
        return f"{state.asked + 1}/{_length(quiz)}  ·  {state.rounds[state.round].title}"

    def progress(self, quiz: Rounds) -> str:
        state, say = quiz.state, self.say
        if state.is_over:
            return ""
        return say("question {number} of {count}", number=state.asked + 1, count=_length(quiz))

    def how_to(self, quiz: Rounds, round_: str) -> HowTo:
        return narration.how_to(quiz.state.rounds, int(round_), self.say)

    def record(self, quiz: Rounds, actions: Sequence[Action], names: Names) -> dict[str, Any]:
        teams = tuple(record.RecordedTeam(names[team]) for team in self._symbols)
        done = tuple(scoring.under_names(action, names) for action in actions)
        body: dict[str, Any] = msgspec.to_builtins(record.Record(teams, quiz.state.rounds, done))
        return body
