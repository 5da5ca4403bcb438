"""Whole evenings, in which people come, go, stop and resume while everything goes wrong."""

import collections

import pytest

from tests.net.evening import Evening

BATCHES, EVENINGS_IN_A_BATCH = 4, 64


@pytest.mark.slow
@pytest.mark.parametrize("batch", range(BATCHES))
def test_no_move_is_lost_no_hand_strays_no_bot_plays_alone_and_play_goes_on(batch):
    seeds = range(batch * EVENINGS_IN_A_BATCH, (batch + 1) * EVENINGS_IN_A_BATCH)
    happened = sum((Evening(seed).play() for seed in seeds), collections.Counter())
    assert {"resumed elsewhere", "claim allowed", "full disk", "stop", "leave"} <= set(happened)
    assert min(happened["take-backs"], happened["changes of leader"]) > 20


@pytest.mark.parametrize("seed", [363, 1144, 1278, 1606, 2114])
def test_a_few_evenings_for_a_quick_run(seed):
    assert Evening(seed).play()["matches"] >= 1
