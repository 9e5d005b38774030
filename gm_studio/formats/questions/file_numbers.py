"""Reads a file's numbers, deciding from all of them whether 1.250 is small or large."""

import re
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from decimal import Decimal

from gm_studio.content.language import tr
from gm_studio.content.numbers import (
    MAX_DIGITS,
    NumberError,
    ambiguous_mark,
    decimal_mark,
    plain,
    plain_number,
    typed_number,
)
from gm_studio.content.quantities import filed_quantity
from gm_studio.formats.questions.languages import likely_language
from gm_studio.formats.questions.reading import Doubt, Settings

# Only these make a number with a unit: "50 Cent" and "12 Angry Men" are words.
_SYMBOLS = (
    "% ‰ ° °C °F ºC ℃ K € $ £ ¥ Ft zł Kč EUR USD mm cm dm m km mi ft mg g kg t lb lbs oz ml cl dl l"
    " L ha m² m2 km² km2 cm² m³ m3 cm³ s ms sec min h km/h m/s km/s m/s² mph Hz kHz MHz GHz V W kW"
    " MW kWh J kJ kcal Pa hPa dB kB KB MB GB TB м км см кг"
    " N kN Nm A mA mV kV Ω \u2126 kΩ C mol kPa MPa bar atm eV nm µm μm mL rad kg/m³ g/cm³"
)
_WORDS = (
    "metres meters meter kilometres kilometers kilometer miles feet inches grams kilograms tonnes"
    " tons litres liters liter seconds minutes hours days weeks months years degrees percent"
    " Meter Kilometer Kilogramm Tonnen Liter Sekunden Minuten Stunden Tage Jahre Grad Prozent"
    " mètres kilomètres jours ans metros kilómetros días años dias anos metri anni méter év lat"
)
UNITS = frozenset(f"{_SYMBOLS} {_WORDS}".split())

_NUMBER = re.compile(
    r"(?:[~≈] ?|(?i:ca|approx|aprox|env|kb)\.? |(?i:about|circa|etwa|environ|около) )?"
    r"(?P<money>[$€£¥]?) ?(?P<number>[-+−–]? ?[.,]?\d(?:[\d.,'’\s]*\d)?(?:[eE][-+]?\d{1,3})?)"
    r"\.?(?P<gap>\s*)(?P<unit>\S{0,10})"
)
_LIST = re.compile(r"\n|\d[.,]\s+\d")  # “3, 4”
_CALCULATION = re.compile(
    r"[\d)a-z] ?[+×÷·*^=] ?[\d(]|\d [-−–x:/] \d|\d[-−/]\d{1,3}\b|[√∫∑]|\\\(|[\d)x][⁻⁰¹²³⁴-⁹]|\d ?% "
    r"|(?i:\b(?:calcul|comput[ea]\b|solve|simplif|evaluate|find the|work out|convert|berechne"
    r"|löse|számít|számold|resuelve|oblicz|вычисл|(?:sum|product|root|square) of \d))"
)
_ESTIMATE = re.compile(r"(?i)\b(?:estim|guess|roughly|approx|about how|schätz|ungefähr|becsül)")
_SPEAKER = {".": "en", ",": "de"}  # a language for each decimal mark
_OTHER = {".": ",", ",": "."}
_GROUP_WITH_POINTS = ("de", "es", "pt", "it", "nl", "da", "is", "hr", "ro", "tr", "sr", "el")


class FileNumbers:
    def __init__(
        self, answers: Iterable[str], settings: Settings, language_sample: str = ""
    ) -> None:
        self.doubt: Doubt | None = None
        self._mark = {"point": ".", "comma": ",", "": ""}[settings.decimal]
        if self._mark:
            return
        numbers = [parts[0] for parts in map(_number_and_unit, answers) if parts]
        if unclear := [number for number in numbers if _open_mark(number)]:
            self._mark = _decimal_mark(numbers, unclear, language_sample)
            self.doubt = None if self._mark else _doubt_about(unclear[0])

    def read(self, text: str) -> tuple[str, str] | None:
        """A plain decimal and its unit. None if it is no number, or hangs on the doubt."""
        parts = _number_and_unit(text)
        if not parts or (not self._mark and _open_mark(parts[0])):
            return None
        number = _value(parts[0], self._mark or ".")
        return (number, parts[1]) if number else None

    def is_doubtful(self, text: str) -> bool:
        parts = None if self._mark else _number_and_unit(text)
        return bool(parts and _open_mark(parts[0]))


def read_shown(text: str, value: float) -> tuple[str, str]:
    """A number cell's plain decimal and unit. Its value tells which mark is the decimal one."""
    parts = _number_and_unit(text)
    value *= 100 if "%" in text else 1
    readings = [number for mark in ".," if parts and (number := _value(parts[0], mark))]
    if not parts or not readings:
        return plain(Decimal(f"{value:.15g}")), "%" * ("%" in text)
    return min(readings, key=lambda number: abs(float(number) - value)), parts[1]


def asks_to_calculate(text: str) -> bool:
    """Then only the exact number is right. Of a fact, the nearest guess wins."""
    given = re.findall(r"(?<![\w.,])\d{1,3}(?:[.,]\d+)?(?!\d|st|nd|rd|th)", text)
    return len(given) > 1 or bool(_CALCULATION.search(text))


def are_calculations(texts: Iterable[str]) -> bool:
    """Whether these questions, whose answers are numbers, make a worksheet."""
    found = [asks_to_calculate(text) for text in texts]
    return 2 * sum(found) > len(found)


def is_worked_out(text: str, answer: str, is_worksheet: bool) -> bool:
    """Whether only the exact number is right. Otherwise the nearest guess wins."""
    is_estimate = _ESTIMATE.search(text) or answer[:1].isalpha() or answer.startswith(("~", "≈"))
    return not is_estimate and (is_worksheet or asks_to_calculate(text))


def fraction_or_power(text: str, is_worked_out: bool) -> str:
    """Its stored form, or "". Outside a calculation, 9/11 and 24/7 are names."""
    with suppress(NumberError):
        if not (text.isdigit() or _LIST.search(text)) and (is_worked_out or "/" not in text):
            return filed_quantity(text, "en")
    return ""


def _number_and_unit(text: str) -> tuple[str, str] | None:
    match = _NUMBER.fullmatch(text.strip()) if len(text) <= 3 * MAX_DIGITS else None
    if not match or _LIST.search(match["number"]):
        return None
    unit = match["unit"]
    if unit and (unit not in UNITS or match["money"] or (unit in "sKACN" and not match["gap"])):
        return None  # the 1960s, 4K, 3A
    return match["number"], unit or match["money"]


def _value(number: str, mark: str) -> str:
    if number.isascii() and number.isdigit() and len(number) <= MAX_DIGITS:
        return number.lstrip("0") or "0"
    with suppress(NumberError):
        if "e" in number.lower():
            return plain(plain_number(number.replace(",", ".")))
        return plain(typed_number(number, _SPEAKER[mark]))
    return ""


def _open_mark(number: str) -> str | None:
    return ambiguous_mark(number.lstrip("-+−– "))


def _decimal_mark(numbers: list[str], unclear: list[str], language_sample: str) -> str:
    """By the other numbers, then by round thousands, then by the language; "" if none tells."""
    shown = Counter(filter(None, map(_mark_shown_by, numbers)))
    if shown:
        mark, count = shown.most_common(1)[0]
        return mark if count >= 4 * shown[_OTHER[mark]] else ""
    marks = {number[-4] for number in unclear}
    round_ = {number[-4] for number in unclear if number.endswith("000")}
    if len(round_) == 1 and (len(marks) == 2 or all(n.endswith("0") for n in unclear)):
        return _OTHER[round_.pop()]
    language = likely_language(language_sample)
    if not language:
        return ""
    mark = decimal_mark(language)
    if mark == "," and marks == {"."}:
        # Such a point may be a programmer's decimal, above all where 25000 goes ungrouped.
        ungrouped = any(number.isdigit() and len(number) > 4 for number in numbers)
        return mark if language in _GROUP_WITH_POINTS and not ungrouped else ""
    return mark


def _mark_shown_by(number: str) -> str:
    last = max(number.rfind("."), number.rfind(","))
    if last < 0 or _open_mark(number) or not _value(number, "."):
        return ""
    mark = number[last]
    return mark if number.count(mark) == 1 else _OTHER[mark]


def _doubt_about(number: str) -> Doubt:
    cause = tr(
        "The file does not show whether the mark in {number} stands before decimals or thousands.",
        number=number,
    )
    by_point, by_comma = _value(number, "."), _value(number, ",")
    point = tr("Decimals follow a point: {number} is {value}", number=number, value=by_point)
    comma = tr("Decimals follow a comma: {number} is {value}", number=number, value=by_comma)
    return Doubt("decimal", cause, (("point", point), ("comma", comma)))
