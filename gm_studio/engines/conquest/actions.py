"""What can happen in a game. Each action is written to a record just as it stands here."""

from gm_studio.engines.scoring import Adjust as Adjust
from gm_studio.engines.scoring import EndRound as EndRound
from gm_studio.engines.scoring import Guess as Guess
from gm_studio.engines.scoring import Playoff as Playoff
from gm_studio.engines.scoring import Points as Points
from gm_studio.engines.scoring import Quiz as Quiz
from gm_studio.engines.scoring import Recorded


class _Choice(Recorded, frozen=True):
    team: str
    territory: str


class Claim(_Choice, frozen=True, tag="claim"):
    pass


class Take(_Choice, frozen=True, tag="take"):
    pass


class Attack(_Choice, frozen=True, tag="attack"):
    pass


class Pass(Recorded, frozen=True, tag="pass"):
    team: str


class Give(Recorded, frozen=True, tag="give"):
    team: str | None
    territory: str


class Withdraw(Recorded, frozen=True, tag="withdraw"):
    team: str


class Rejoin(Recorded, frozen=True, tag="rejoin"):
    team: str


_Correction = Adjust | Give | EndRound | Withdraw | Rejoin
Action = Claim | Take | Attack | Pass | Quiz | Guess | Playoff | _Correction
