import msgspec
import pytest

from core.errors import CardnightError
from core.messages import Catalogue, Message, Part, english, msg, msg_n, verbatim

CARDS = ("{count} card", "{count} cards")


def test_arguments_fill_their_places_and_are_not_read_as_templates():
    assert english(msg("{name} played {card}", name="{card}", card="7♥")) == "{card} played 7♥"
    assert english(verbatim("{text} {0}")) == "{text} {0}"


def test_a_screen_can_give_an_argument_later():
    sentence = msg("{name} passed")
    assert english(sentence.given(name="Ann")) == "Ann passed"
    assert english(sentence) == " passed"


@pytest.mark.parametrize(
    ("value", "text"),
    [(3, "3"), (2.0, "2"), (0.25, "0.25"), (("Ann", "Bo", "Cy"), "Ann, Bo and Cy"), (msg("Off"), "Off")],
)
def test_each_kind_of_argument(value, text):
    assert english(msg("<{value}>", value=value)) == f"<{text}>"


def test_english_has_two_plural_forms():
    assert [english(msg_n(*CARDS, count)) for count in range(3)] == ["0 cards", "1 card", "2 cards"]


def test_a_catalogue_may_reorder_a_sentence_and_leaves_unknown_ones_english():
    catalogue = Catalogue("de", {"{name} has {what}": ["{what} hat {name}"], "a jack": ["Einen Buben"]})
    assert catalogue.say(msg("{name} has {what}", name="Bo", what=msg("a jack"))) == "Einen Buben hat Bo"
    assert catalogue.say(msg("Hello, {names}", names=("Ann", "Bo"))) == "Hello, Ann und Bo"


def test_parts_tell_arguments_from_the_sentences_own_words():
    parts = Catalogue().parts(msg("{name} played {card}", name="Ann", card="7♥"))
    assert parts == [Part("Ann", "name"), Part(" played ", None), Part("7♥", "card")]


def test_a_message_crosses_the_wire_whole():
    sent = msg_n("{who} has {count}", "{who} have {count}", 2, who=("A", "B"), inner=msg("On"), share=0.5)
    received = msgspec.msgpack.decode(msgspec.msgpack.encode(sent), type=Message)
    assert (received, hash(received)) == (sent, hash(sent))


def test_equal_messages_hash_alike_whatever_the_order_of_their_arguments():
    assert len({msg("{a}{b}", a=1, b=2), msg("{a}{b}", b=2, a=1)}) == 1


def test_a_message_from_elsewhere_cannot_grow_without_bound():
    nested = verbatim("x" * 5000)
    assert len(english(nested)) == 1000
    for _ in range(3):
        nested = msg("{x}" * 100, x=nested)
    assert len(english(nested)) == 100 * 1000
    assert english(msg("<{x}>", x=nested)) == "<>"
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert({"id": "x" * 501}, Message)


def test_an_error_is_english_and_keeps_its_message():
    sentence = msg("You do not hold {card}.", card="7♥")
    assert (str(CardnightError(sentence)), CardnightError(sentence).message) == (
        "You do not hold 7♥.",
        sentence,
    )
    assert english(CardnightError("No {such} thing.").message) == "No {such} thing."
