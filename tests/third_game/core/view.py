from core.view import Public


class PegsPublic(Public, frozen=True, kw_only=True, tag="pegs"):
    pegs: tuple[int, ...]  # the holes that were filled in this round
    round_scores: tuple[tuple[int, ...], ...]
