"""Labels and marks that no list holds are learnt from the file's own habit."""

import pytest

from tests.formats.questions.test_readings import CLEAN, LETTERED, read, said, typed


@pytest.mark.parametrize(
    "pattern",
    [
        "{n}> {q}\na> {a}\nb> {b}\nc> {c}\nAns: {L}\n",
        "{n}-) {q}\nA-) {a}\nB-) {b}\nC-) {c}\nCevap: {L}\n",
        "{n}, {q}\nA = {a}\nB = {b}\nC = {c}\nAns = {L}\n",
        "{n}\n{q}\nA\n{a}\nB\n{b}\nC\n{c}\nAnswer: {L}\n",
        "{n}. {q}\nAnswer A: {a}\nAnswer B: {b}\nAnswer C: {c}\nCorrect: {L}\n",
        "{n}. {q}\n{n}.1 {a}\n{n}.2 {b}\n{n}.3 {c}\nAnswer: {text}\n",
        "{n}. {q}\na) {a}, b) {b}, c) {c}\nAns: {L}\n",
        "{n}. {q}\nA - {a}   B - {b}   C - {c}\nAns: {L}\n",
        LETTERED + "R// {text}\n",
        LETTERED + "👉 {L}\n",
        LETTERED + "{text} is the correct answer\n",
        LETTERED + "{L} is correct. Look it up.\n",
    ],
)
def test_what_counts_up_is_a_label_and_what_recurs_leads_the_answer(pattern):
    assert said(read(typed(pattern))) == CLEAN


@pytest.mark.parametrize(
    ("right", "wrong"),
    [("{} // correct", "{}"), ("{} ANS", "{}"), ("{} 👈", "{}"), ("( X ) {}", "( ) {}")],
)
def test_a_mark_that_the_file_keeps_to_is_the_key(right, wrong):
    assert said(read(typed(LETTERED, right, wrong))) == CLEAN


@pytest.mark.parametrize("last", ["All are correct", "None of these answers"])
def test_an_option_that_speaks_of_answers_is_not_marked(last):
    text = typed("{n}. {q}\na) {a}\nb) {b}\nc) {c}\n", right=last)
    assert not read(text).questions


@pytest.mark.parametrize(
    "key", ["Lösung: BACB", "Key\n1 2 3 4\nB A C B", "Answers\n1/b 2/a 3/c 4/b"]
)
def test_a_key_may_be_packed_tight(key):
    assert said(read(f"{typed(LETTERED)}\n{key}")) == CLEAN


def test_values_in_a_question_are_not_its_options():
    reading = read(typed("{n}. {q}\nA = 1\nB = 2\na) {a}\nb) {b}\nc) {c}\nAns: {L}\n"))
    assert said(reading) == [(f"{text}\nA = 1\nB = 2", *rest) for text, *rest in CLEAN]
