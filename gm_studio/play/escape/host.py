"""Escape's engine, board and words, in the shape that the frame asks for."""

from collections.abc import Sequence
from random import Random
from typing import Any

import msgspec
from msgspec import Struct

from gm_studio.content.games.escape import GateRules
from gm_studio.content.kinds import RIGHT_OR_WRONG
from gm_studio.content.language import Voice, spoken, tr
from gm_studio.content.layout import grid_of
from gm_studio.content.problems import Refusal
from gm_studio.content.progress import Progress
from gm_studio.engines.escape import record, referee
from gm_studio.engines.escape.state import DRAW, PASS, STALLED_TURNS, Expects, State
from gm_studio.engines.escape.state import Action as Move
from gm_studio.play.escape import narration
from gm_studio.play.escape.board import COLOUR_NAMES, choosable, state_view
from gm_studio.play.escape.dice import FACES, Dice
from gm_studio.play.host import (
    NO_PLACE,
    NO_TURN,
    Action,
    Answers,
    Choices,
    Host,
    Names,
    Prompt,
    Terms,
    Thinker,
)
from gm_studio.play.journal import Plan
from gm_studio.play.layout_view import SYMBOLS
from gm_studio.play.view import GridView, HowTo, TeamView

ROUND = spoken("Escape")
_PHASES = spoken("Move"), spoken("Obstacle")
_FAR = 10**6


class Race(Struct, frozen=True):
    dice: Dice
    state: State
    last: tuple[int, int] | None = None  # the cells that the last token left and reached

    @property
    def seats(self) -> dict[str, str]:
        """From colour to player; empty until the dice have settled it."""
        return {} if self.dice.tied else dict(zip(self.state.colours, self.dice.order, strict=True))

    @property
    def player(self) -> str:
        return self.dice.roller or self.seats[self.state.player]


class EscapeHost(Host[Race]):
    def __init__(self, plan: Plan) -> None:
        assert plan.layout
        self._layout, self._session = plan.layout, plan.session
        self.say = Voice(plan.session.language)
        self.terms = Terms(
            place=tr("cell"),
            ending=tr("End the game as a draw"),
            about_ending=tr("Nobody wins. You can undo it."),
        )
        self._grid = grid_of(plan.layout.grid, plan.layout.rules.directions)
        self.places: Sequence[str] = [self._grid.name(cell) for cell in self._grid.cells]
        self._levels = {team.name: team.computer for team in plan.session.teams}
        self._asks_all = plan.session.rules_as(GateRules).bystanders == "answer"
        self.judgings = () if plan.layout.rules.quiz_gate == "off" else (RIGHT_OR_WRONG,)

    def title(self) -> str:
        return self.round_name(ROUND)

    def rounds(self, race: Race) -> tuple[str, ...]:
        return _PHASES

    def renamed(self, old: str, new: str) -> str:
        say = self.say
        return say("{player} is now called {name}.", player=old, name=new)

    def start(self) -> Race:
        players = tuple(self._levels)
        ranks = (players,) if self._session.dice else tuple((player,) for player in players)
        return Race(Dice(ranks), referee.start(self._layout, len(players)))

    def apply(self, race: Race, action: Action, names: Names) -> tuple[Race, list[str]]:
        if action["do"] == "roll":
            return self._roll(race, action["face"], names)
        move = record.read_action(action, self._grid)
        if race.dice.tied and move != DRAW:
            raise Refusal(tr("The dice come first."))
        state = referee.apply(race.state, move)
        left = (
            race.state.characters[race.state.player] if move.do in ("step", "swap") else move.source
        )
        last = (left, move.to) if move.to >= 0 else race.last
        players = {colour: names[player] for colour, player in race.seats.items()}
        said = narration.sentences(race.state, move, state, players, self.say)
        return Race(race.dice, state, last), said

    def prompt(self, race: Race) -> Prompt:
        state = race.state
        if state.expects is None:
            return Prompt("nothing", "")
        if race.dice.tied:
            return Prompt(
                "pick", ROUND, (race.player,), tuple(map(str, FACES)), tr("Roll"), turn=NO_TURN
            )
        if state.expects is Expects.QUIZ and not self._levels[race.player]:
            people = (seat for seat, level in self._levels.items() if self._asks_all and not level)
            return Prompt(RIGHT_OR_WRONG, ROUND, tuple(dict.fromkeys((race.player, *people))))
        may_pass = state.expects is Expects.OBSTACLE or PASS in referee.legal_actions(state)
        verb = tr("Place") if state.expects is Expects.OBSTACLE else tr("Step")
        return Prompt("pick", ROUND, (race.player,), (), verb, may_pass, turn=state.turns)

    def pick_action(self, race: Race, place: str | None) -> Action:
        """A die's face, a cell, or for a shift two cells with a space between."""
        if race.dice.tied:
            return {"do": "roll", "face": int(place) if place and place.isdecimal() else 0}
        if place is None:
            return {"do": "pass"}
        source, _, to = place.rpartition(" ")
        if race.state.expects is Expects.OBSTACLE:
            return (
                {"do": "shift", "from": source, "to": to} if source else {"do": "place", "to": to}
            )
        is_swap = self._grid.cell(to) in race.state.obstacles
        return {"do": "swap" if is_swap else "step", "to": to}

    def choices(self, race: Race) -> Choices:
        state, say = race.state, self.say
        if race.dice.tied:
            return Choices({NO_PLACE: say("Roll the die")})
        sources = referee.shiftable(state) if state.expects is Expects.OBSTACLE else []
        return Choices(
            {at: self.places[at] for at in choosable(state, None) if at not in sources},
            {at: targets for at in sources if (targets := referee.targets(state, at))},
        )

    def chosen(self, race: Race, place: int, source: int | None, chance: Random) -> str:
        if race.dice.tied:
            return str(chance.choice(FACES))
        return " ".join(self.places[at] for at in (source, place) if at is not None)

    def answer_action(self, race: Race, answers: Answers) -> Action:
        is_right = answers.is_void or answers.given.get(race.player) in answers.key
        return {"do": "quiz", "right": is_right}

    def end_action(self) -> Action:
        return record.write_action(DRAW, self._grid)

    def computer(self, race: Race) -> Thinker | None:
        level = self._levels[race.player] if race.state.expects else ""
        return self._thinker(race, level) if level else None

    def adviser(self, race: Race) -> Thinker | None:
        is_a_move = not race.dice.tied and race.state.expects not in (None, Expects.QUIZ)
        return self._thinker(race, "hard") if is_a_move and not self.computer(race) else None

    def advice(self, race: Race) -> str:
        stalled = tr("Nobody has come closer to the finish for {turns} turns.", turns=STALLED_TURNS)
        return stalled if race.state.is_stalled else ""

    def winners(self, race: Race) -> tuple[str, ...]:
        return (race.seats[race.state.winner],) if race.state.winner else ()

    def outcome(self, race: Race, names: Names) -> str:
        say, winners = self.say, self.winners(race)
        return say("Won by {player}", player=names[winners[0]]) if winners else say("A draw")

    def round_over(self, race: Race, names: Names, round_: str) -> str:
        return self.outcome(race, names)

    def teams(self, race: Race, names: Names) -> dict[str, TeamView]:
        state, colours = race.state, {player: colour for colour, player in race.seats.items()}
        paths, say = state.free_paths(), self.say
        rank = {
            p: (c != state.winner, _FAR if paths[c] is None else paths[c])
            for p, c in colours.items()
        }
        views = {}
        for player in race.dice.order if colours else self._levels:
            colour = colours.get(player, "")
            ahead = sum(other < rank[player] for other in rank.values()) if colour else 0
            standing = narration.standing(paths[colour], say) if colour else ""
            roles = (
                colour and say(COLOUR_NAMES[colour]),
                self._levels[player] and say("computer"),
                standing if state.rules.turn_limit else "",  # it decides such a game
            )
            views[player] = TeamView(
                names[player],
                SYMBOLS.get(colour, ""),
                role=" · ".join(filter(None, roles)),
                active=state.expects is not None and player == race.player,
                place=1 if state.expects is None and not state.winner else 1 + ahead,
                supply=(state.supply(colour), state.rules.obstacles),
                die=0 if race.last else race.dice.faces.get(player, 0),
                standing=standing,
            )
        return views

    def headline(self, race: Race, names: Names) -> str:
        state, say = race.state, self.say
        if state.expects is None:
            return self.outcome(race, names)
        if race.dice.tied:
            return say(
                "{player}: roll the die. The highest takes Yellow", player=names[race.player]
            )
        return narration.headline(state, names[race.player], say)

    def phase(self, race: Race, round_: str) -> str:
        state = race.state
        if race.dice.tied or state.expects is None or not round_:
            return ""
        is_gate = state.expects is Expects.QUIZ and state.rules.quiz_gate == "obstacle"
        return _PHASES[is_gate or state.expects is Expects.OBSTACLE]

    def progress(self, race: Race) -> str:
        state, say = race.state, self.say
        if race.dice.tied or state.expects is None:
            return say("colours") if state.expects else ""
        turn = state.turns // len(state.colours) + 1
        if state.rules.turn_limit:
            return say("turn {turn} of {turns}", turn=turn, turns=state.rules.turn_limit)
        return say("turn {turn}", turn=turn)

    def board(self, race: Race, *, picking: bool, held: int | None = None) -> GridView:
        picking = picking and not race.dice.tied
        return state_view(race.state, race.last, self.say.language, picking=picking, held=held)

    def how_to(self, race: Race, round_: str) -> HowTo:
        return narration.how_to(self._layout.rules, self.say, asks_all=self._asks_all)

    def seconds(self, step: str) -> int:
        return self._session.timers.of(step)

    def record(self, race: Race, actions: Sequence[Action], names: Names) -> dict[str, Any]:
        moves = tuple(action for action in actions if action["do"] != "roll")
        layout = record.RecordedLayout(self._layout.grid)
        written = record.Record(2 if len(names) == 2 else 3, layout, self._layout.rules, moves)
        body: dict[str, Any] = msgspec.to_builtins(written)
        return body

    def _roll(self, race: Race, face: object, names: Names) -> tuple[Race, list[str]]:
        if race.state.expects is None:
            raise Refusal(tr("The game is over."))
        after, say = Race(race.dice.rolled(face), race.state), self.say
        said = [say("The die shows {face} for {player}.", face=face, player=names[race.player])]
        if seats := after.seats:
            given = (
                say("{colour} for {player}", colour=say(COLOUR_NAMES[colour]), player=names[player])
                for colour, player in seats.items()
            )
            said.append(f"{say.listed(given)}.")
        elif not after.dice.thrown:
            tied = say.listed(names[player] for player in after.dice.tied)
            said.append(say("A tie: {players} roll again.", players=tied))
        return after, said

    def _thinker(self, race: Race, level: Any) -> Thinker:
        def think(chance: Random, progress: Progress) -> Action:
            from gm_studio.engines.escape.computer import choose

            if race.dice.tied:
                return {"do": "roll", "face": chance.choice(FACES)}
            move: Move = choose(race.state, level, chance, progress=progress)
            return record.write_action(move, self._grid)

        return think
