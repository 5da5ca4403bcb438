"""The pages of How to play for Sevens, and which of them teach which rules."""

from core.captions import Lesson
from core.cards import card_label
from core.messages import msg
from core.options import Options
from core.sevens.options import PRINTED

_OPENING_TITLES = {
    "7H": msg("The seven of hearts starts"),
    "7D": msg("The seven of diamonds starts"),
    "7C": msg("The seven of clubs starts"),
    "7S": msg("The seven of spades starts"),
}

LESSONS = {
    "aim": Lesson(
        msg("Empty your hand"),
        msg("All the cards are dealt. Take turns to lay one,\nbuilding each suit out from its seven."),
    ),
    **{
        f"opening:{card}": Lesson(
            title, msg("Whoever holds {card} plays it. Then play goes to the left.", card=card_label(card))
        )
        for card, title in _OPENING_TITLES.items()
    },
    "opening:any": Lesson(
        msg("Any seven starts"),
        msg("The player on the dealer’s left goes first.\nUntil a seven is down, play one or else pass."),
    ),
    "opening:all": Lesson(
        msg("The sevens start on the table"),
        msg("All four go down at the deal.\nWhoever was dealt 7♦ plays first."),
    ),
    "ace:low": Lesson(
        msg("Build up or down"),
        msg("Play a seven, or the next card at either end of a row.\nRows stop at the ace and the king."),
    ),
    "ace:high": Lesson(
        msg("Build up or down"),
        msg(
            "Play a seven, or the next card at either end of a row.\n"
            "Aces are high: rows stop at the two and the ace."
        ),
    ),
    "order:six_first": Lesson(
        msg("The six, then the eight"),
        msg("After a seven comes its six, and then its eight.\nOnly then can the row grow further."),
    ),
    "again": Lesson(
        msg("End a row, play again"),
        msg("After the last card at either end of a row,\nyou may play another card, or stop."),
    ),
    "stuck:pass": Lesson(
        msg("Stuck? Pass"),
        msg("You may pass only when none of your cards fits.\nIf one fits, you must play."),
    ),
    "stuck:take": Lesson(
        msg("Stuck? Take a card"),
        msg(
            "If none of your cards fits, pass. The player on your right\n"
            "gives you a card in secret, but never their last."
        ),
    ),
    "stuck:cover": Lesson(
        msg("Stuck? Cover a card"),
        msg("If none of your cards fits, put any one face down.\nIts row can never grow past it."),
    ),
    "stuck:limit": Lesson(
        msg("You have three passes"),
        msg("You may pass three times a round, even with a card to play.\nStuck after that, you are out."),
    ),
    "stranded": Lesson(
        msg("Out? Your cards go face up"),
        msg("They lie in their places, and open nothing\nuntil their row reaches them."),
    ),
    "covered": Lesson(
        msg("Covered cards count against you"),
        msg("The round ends when every hand is empty.\nOnly the cards that you put face down count."),
    ),
    "score:pips": Lesson(
        msg("Cards left count against you"),
        msg(
            "The round ends when someone's hand is empty.\n"
            "Everyone else adds up the cards that they still hold."
        ),
    ),
    "score:pips:high": Lesson(
        msg("Cards left count against you"),
        msg("The round ends when someone's hand is empty.\nEveryone else adds up their cards. An ace is 14."),
    ),
    "score:cards": Lesson(
        msg("Each card left scores 1"),
        msg(
            "The round ends when someone's hand is empty.\n"
            "Everyone else counts the cards that they still hold."
        ),
    ),
    "covered:pips": Lesson(
        msg("Add up their values"),
        msg("An ace is 1, a jack 11, a queen 12 and a king 13.\nCover low cards if you can."),
    ),
    "covered:pips:high": Lesson(
        msg("Add up their values"),
        msg("A jack is 11, a queen 12, a king 13 and an ace 14.\nCover low cards if you can."),
    ),
    "covered:cards": Lesson(
        msg("Each scores 1"),
        msg("A king costs no more than a two.\nCover cards that block none of your own."),
    ),
    "score:pot": Lesson(
        msg("The first out takes the pot"),
        msg("Everyone pays a chip to play, one for each pass,\nand one for each card left at the end."),
    ),
    "score:places": Lesson(
        msg("Play on for the places"),
        msg(
            "The first out of cards scores 0, the next 1, and so on.\nPlay goes on until one player is left."
        ),
    ),
    "winning": Lesson(
        msg("The lowest score wins"),
        msg("The match ends at the last round, or at the target score.\nShed your high cards early."),
    ),
    "winning:plain": Lesson(
        msg("The lowest score wins"), msg("The match ends at the last round, or at the target score.")
    ),
    "winning:chips": Lesson(
        msg("The most chips win"), msg("When the match ends, whoever has won\nthe most chips is the winner.")
    ),
}


def lesson_keys(options: Options) -> tuple[str, ...]:
    rules = PRINTED | options
    stuck, score = rules["stuck"], rules["score"]
    scoring = f"{score}:high" if (score, rules["ace"]) == ("pips", "high") else score
    keys = [
        "aim",
        f"opening:{rules['opening']}",
        f"ace:{rules['ace']}",
        rules["order"] == "six_first" and "order:six_first",
        rules["again"] and "again",
        f"stuck:{stuck}",
        stuck == "limit" and "stranded",
        *(["covered", f"covered:{scoring}"] if stuck == "cover" else [f"score:{scoring}"]),
        {"pips": "winning", "pot": "winning:chips"}.get(str(score), "winning:plain"),
    ]
    return tuple(key for key in keys if isinstance(key, str))
