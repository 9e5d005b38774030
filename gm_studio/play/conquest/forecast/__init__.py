"""How a session of Conquest will go: its length, its questions and each castle's chances."""

from gm_studio.play.conquest.forecast.fair import fair_castles
from gm_studio.play.conquest.forecast.figures import Forecast, Proposal, Spread, forecasts
from gm_studio.play.conquest.forecast.fit import fitted
from gm_studio.play.conquest.forecast.fit_questions import fitted_to_questions
from gm_studio.play.conquest.forecast.pace import Pace, assumptions
from gm_studio.play.conquest.forecast.past import library_pace

__all__ = [
    "Forecast",
    "Pace",
    "Proposal",
    "Spread",
    "assumptions",
    "fair_castles",
    "fitted",
    "fitted_to_questions",
    "forecasts",
    "library_pace",
]
