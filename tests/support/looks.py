"""Looks for staged tables, at which every fourth seat is a bot's."""

from core.looks import BOTS, CHARACTERS, COLOURS, Look


def look_at(seat):
    character = list(BOTS)[seat // 4] if seat % 4 == 3 else list(CHARACTERS)[seat]
    return Look(character, list(COLOURS)[seat])
