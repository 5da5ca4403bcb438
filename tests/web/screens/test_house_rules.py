"""Choosing house rules, and the moves that they add, in front of a scripted table."""

import pytest
from msgspec.structs import replace

from core.cards import card_label
from core.match import TableMatch
from core.messages import english
from core.registry import GAMES
from net.protocol.orders import ChooseGame, Order
from net.protocol.requests import Play
from tests.web import leading
from tests.web.browser import expect
from tests.web.house_rules import EVERY_SEQUENCE_RULE, position
from tests.web.scripted import sent
from tests.web.states import NAMES, in_match, played

pytestmark = pytest.mark.slow


def test_a_tradition_is_chosen_by_name_and_a_double_tap_gives_no_other_order(phone, table, seated):
    seated(*leading.lobby(game="sevens"))
    phone.tap_twice("Rules")
    for tradition in GAMES["sevens"].traditions:
        expect(phone.button(f"{english(tradition.title)} {english(tradition.note)}")).to_be_visible()
    phone.tap_twice("Pai Qi")
    options = sent(phone, table, ChooseGame).options
    assert GAMES["sevens"].house_rules(options) == {"opening": "7S", "stuck": "cover"}
    phone.show(table, *leading.lobby(game="sevens", options=options))
    expect(phone.page.locator(".rule-lines li")).to_have_count(2)
    expect(phone.page.locator("#announcer")).to_contain_text("Rules: Pai Qi. 7♠ opens the round.")
    expect(phone.page.get_by_role("dialog")).to_be_hidden()
    assert len(table.got(Order)) == 1


@pytest.mark.parametrize(
    ("options", "taps", "reason", "instead"),
    [
        ({"stuck": "cover"}, ["Rules", "Single options", "Scoring"], "does not go with a pot", "Cards Each"),
        ({"score": "pot", "rounds": 3, "target": 20}, ["Rounds"], "needs a number of rounds", "7"),
    ],
)
def test_a_mix_that_makes_no_game_says_why_and_is_not_sent(
    phone, table, seated, options, taps, reason, instead
):
    room, you = leading.lobby(game="sevens", options=options)
    seated(room, you)
    phone.tap(taps[0])
    for tap in taps[1:]:
        phone.choose(tap)
    expect(phone.button(reason)).to_be_disabled()
    phone.button(reason).evaluate("button => button.onclick()")
    expect(phone.page.locator("#toast")).to_contain_text(reason)
    phone.choose(instead)
    GAMES["sevens"].checked_options(sent(phone, table, ChooseGame).options)
    assert len(table.got(Order)) == 1


def test_five_at_sequence_are_offered_uneven_teams_beside_a_bot(phone, table, seated):
    room, you = leading.lobby(NAMES[:5])
    seated(room, you)
    label = english(you.allowed("fitplayers").label)
    expect(phone.page.locator(".bottom-bar button")).to_have_text(["Add 1 bot", label, "Start"])
    phone.tap(label)
    assert sent(phone, table, ChooseGame).options["uneven"]


def test_everyone_finds_the_rules_in_force_and_is_taught_those(phone, table, seated):
    room, you = leading.lobby(game="sevens", leader="Cleo", options={"stuck": "cover", "opening": "7S"})
    seated(room, you)
    rules = phone.page.locator(".house-rules :is(h3, li)")
    expect(rules).to_have_text(["Pai Qi", *map(english, room.rules.lines)])
    for name in ["again", "uneven"]:
        room, you = in_match(position(name))
        phone.show(table, room, you)
        for sheet in [leading.MENU, "How to play"]:
            phone.tap(sheet)
            expect(rules).to_have_text(["House rules", *map(english, room.rules.lines)])
            taught = phone.page.locator(".lesson h3").all_inner_texts()
            phone.choose("Close")
        titles = [english(GAMES[room.settings.game].lessons[key].title) for key in room.rules.lessons]
        assert taught[: len(titles)] == titles


@pytest.mark.parametrize("kind", ["give", "cover"])
def test_a_card_to_part_with_is_picked_afresh_and_then_confirmed(phone, table, seated, kind):
    match = position(kind)
    seated(*in_match(TableMatch.from_record(match.record(), upto=len(match.moves) - 1)))
    phone.page.locator(".card").first.tap()
    room, you = in_match(match)
    phone.show(table, room, you)
    expect(phone.page.locator(".parting h1")).to_have_text(english(you.captions.task))
    expect(phone.page.locator("#announcer")).to_contain_text(english(you.captions.task))
    assert phone.page.locator(".move").count() == phone.button("playable").count() == 0
    phone.page.locator(".card").last.tap()
    (card,) = phone.cards(".card[aria-pressed=true]")
    assert not table.got(Play)
    phone.tap(card_label(card))
    assert sent(phone, table, Play).text == f"{kind} {card}"


def test_a_seat_sees_its_own_secret_cards_and_everyones_once_the_round_is_over(phone, table, seated):
    room, you = in_match(position("received"))
    seated(room, you)
    phone.sees(english(you.captions.secret))
    assert phone.cards("[aria-label*='just given to you']") == [you.hand.secrets[-1].card]
    for seat in [0, 1, None]:
        room, you = in_match(position("cover"), seat)
        phone.show(table, room, you)
        own = {secret.card for secret in you.hand.secrets} if you.hand else set()
        assert set(phone.cards(".slot.hidden")) == own
    match = position("covered-shown")
    phone.show(table, *in_match(match))
    covered = [text.split()[1] for _, text in match.moves if text.startswith("cover")]
    assert covered and sorted(phone.cards(".left-card")) == sorted(covered)


def test_a_pass_by_choice_is_asked_about_and_stop_is_not(phone, table, seated):
    seated(*in_match(position("sevens-laid")))
    phone.sees("3 passes left")
    phone.tap_twice("Pass…")
    phone.choose("Cancel")
    phone.tap("Pass…")
    assert not table.got(Play)
    phone.choose("Pass")
    passed = sent(phone, table, Play)
    assert passed.text == "pass"
    phone.show(table, *in_match(position("again"), made=passed.id))
    phone.tap("Stop")
    phone.until(lambda: table.got(Play)[-1].text == "stop")


def test_the_rows_have_high_aces_laid_sevens_and_stranded_cards(phone, table, seated):
    room, you = in_match(position("sevens-laid"))
    seated(room, you)
    hand = phone.until(lambda: phone.cards(".card"))
    ranks = "23456789TJQKA"
    assert any(card[0] == "A" for card in hand)
    assert hand == sorted(hand, key=lambda card: ("SHCD".index(card[1]), ranks.index(card[0])))
    assert phone.cards(".slot") == [rank + suit for suit in "SHDC" for rank in ranks]
    assert {"7S", "7H", "7D", "7C"} <= set(phone.cards(".slot.down"))
    room, you = in_match(position("put-out"))
    phone.show(table, room, you)
    phone.sees("Your fourth pass put you out")
    stranded = room.match.public.stranded
    assert set(phone.cards(".slot.stranded:not(.down)")) == set(stranded)
    expect(phone.page.get_by_role("img", name="apart from the row")).to_have_count(
        len({c[1] for c in stranded})
    )


def test_under_a_pot_scores_are_chips_won_and_lost(phone, table, seated):
    match = position("pot-taken")
    lost = max(match.scores)
    seated(*in_match(match))
    expect(phone.page.locator(".scores td")).to_have_text([f"+{lost}"] * 2 + [f"−{lost}"] * 2)
    phone.sees("takes the pot")
    phone.sees("Most chips wins")
    match = played("sevens", 2, lambda match: match.public().round == 2, rules="fan-tan")
    phone.show(table, *in_match(match))
    phone.sees("Pot: 2 chips")
    for name, text in [(f"{lost} chips won", f"+{lost}"), (f"{lost} chips lost", f"−{lost}")]:
        expect(phone.page.get_by_role("img", name=name)).to_have_text(text)


def test_sequence_shows_each_matchs_own_board_its_locks_and_who_is_next(phone, table, seated):
    room, you = in_match(position("uneven"))
    seated(room, you)
    phone.sees("Next: Bo")
    expect(phone.page.locator(".seat.next .name")).to_have_text("Bo")
    expect(phone.page.locator(".tally").first).to_contain_text("/3")
    boards = [phone.cards(".space:not(.corner)")]
    # A locked chip need not be in any of the fives that count.
    other = played("sequence", 7, lambda match: len(match.moves) == 1, **EVERY_SEQUENCE_RULE)
    again, you = in_match(other)
    public = replace(again.match.public, locked=(other.last_event.space,))
    phone.show(table, replace(again, match=replace(again.match, id="second", public=public)), you)
    expect(phone.page.get_by_role("img", name="locked")).to_have_count(1)
    boards.append(phone.cards(".space:not(.corner)"))
    assert boards == [[card for card in each.layout if card != "**"] for each in (room.match.public, public)]
