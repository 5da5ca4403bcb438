"""Each worked case gives the result that it states, in the core and in the model."""

import json

import pytest

from core.match import TableMatch
from core.record import read_record
from tests.core.games import CASES, HOUSE_CASES
from tests.core.model.stacked import dealt_as

every_case = pytest.mark.parametrize("path", CASES + HOUSE_CASES, ids=lambda path: path.stem)


def check(path, game, make):
    document = json.loads(path.read_bytes())
    trace = []
    for written in document["rounds"]:
        for move in written["moves"]:
            trace.append(sorted(map(list, game.legal())))
            make(*move)
    expect = document["expect"]
    assert (game.finished, list(game.winners)) == (expect["finished"], expect["winners"])
    assert sorted(map(list, game.legal())) == sorted(expect["legal"])
    if document["game"] == "sevens":
        assert list(game.scores) == expect["scores"]
    if "trace" in expect:
        assert trace == list(map(sorted, expect["trace"]))


@every_case
def test_the_core(path):
    match = TableMatch.from_record(read_record(path), upto=0)

    def make(seat, text):
        match.play(seat, text)
        if match.between_rounds:
            match.deal()

    check(path, match, make)


@every_case
def test_the_model(path):
    game = dealt_as(json.loads(path.read_bytes()))

    def make(seat, text):
        assert (seat, text) in game.legal() or (text == "talk" and seat in game.may_be_called())
        game.play(seat, text)

    check(path, game, make)
