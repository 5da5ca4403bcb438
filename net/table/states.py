"""Builds each guest's State from what that guest may see."""

from msgspec.structs import replace

from net.protocol.replies import Estate, State, Tail
from net.protocol.room import Endpoint, Room, SeatInfo, WatcherInfo, You
from net.protocol.table_data import Member
from net.table.affairs import Affairs
from net.table.links import Link


def send_states(affairs: Affairs, only: str | None = None) -> None:
    room, referee = _room(affairs), affairs.referee()
    for member, link in affairs.guests():
        if only in (None, member.id):
            state = State(
                link.id,
                affairs.run,
                affairs.revision,
                room,
                _you(affairs, member, referee=member is referee),
                _tail(affairs, member, link),
                affairs.succession.share_of(member.id),
                _estate(affairs, member),
            )
            affairs.tell(member.id, state)


def _room(affairs: Affairs) -> Room:
    charter, site, plan = affairs.charter, affairs.site, affairs.succession.plan
    match = affairs.bout.info() if affairs.bout else None
    objection, bots_wanted = ("", 0) if match else affairs.lobby.objection()
    teams = match.public.teams if match else affairs.lobby.teams()
    shown = affairs.shown_host if affairs.shown_host in site.hosts else site.hosts[0]
    heir = affairs.lobby.find(plan.heir) if plan else None
    turn_left, away_left = _times(affairs)
    return Room(
        table=charter.table,
        epoch=charter.epoch,
        host_name=charter.host_name,
        phase=charter.phase,
        settings=charter.settings,
        seats=tuple(
            _seat(affairs, member, teams[seat] if teams else None)
            for seat, member in enumerate(affairs.lobby.seated())
        ),
        watchers=tuple(
            WatcherInfo(member.name, member.kind)
            for member, _ in affairs.guests()
            if member.id not in charter.seats and member.kind != "console"
        ),
        match=match,
        objection=objection,
        bots_wanted=bots_wanted,
        seeded=charter.seeded,
        hints=affairs.hints(),
        paused=charter.paused,
        stranded=affairs.stranded,
        talk_call=affairs.talk_call,
        turn_left=turn_left,
        away_left=away_left,
        warning=affairs.warning,
        code=site.code,
        address=Endpoint(shown, site.port, site.web_port),
        addresses=site.hosts,
        heir=heir.offer if heir else None,
        fallbacks=(*(member.offer for member in charter.members if member.offer), *charter.former_hosts),
    )


def _seat(affairs: Affairs, member: Member, team: int | None) -> SeatInfo:
    return SeatInfo(
        member.name,
        member.kind,
        team,
        member.level,
        affairs.present(member),
        member.id in affairs.stand_ins,
        member.id in affairs.ready,
        affairs.leads(member),
        member.wins,
    )


def _times(affairs: Affairs) -> tuple[float | None, float | None]:
    settings, clock, bout = affairs.charter.settings, affairs.clock, affairs.live
    if bout is None or not bout.match.blocking:
        return None, None
    turn_left = max(0.0, settings.turn_time - clock.waited) if settings.turn_time else None
    away_left = max(0.0, settings.away - max(clock.away.values())) if clock.away else None
    return turn_left, away_left


def _you(affairs: Affairs, member: Member, *, referee: bool) -> You:
    seat, bout = affairs.lobby.seat_of(member.id), affairs.bout
    hand = prompt = None
    if bout and seat is not None:
        hand, prompt = bout.match.hand(seat), bout.prompt(seat)
        if bout.deal.ended_early:
            hand = replace(hand, choices=())
    return You(member.name, seat, hand, prompt, member.made, affairs.leads(member), referee)


def _tail(affairs: Affairs, member: Member, link: Link) -> Tail | None:
    if affairs.bout is None or member.kind == "phone":
        return None
    moves = affairs.bout.match.moves
    first, link.have = min(link.have, len(moves)), len(moves)
    return Tail(first, tuple(moves[first:]))


def _estate(affairs: Affairs, member: Member) -> Estate | None:
    plan, bout = affairs.succession.standing, affairs.bout
    if plan is None or plan.heir != member.id:
        return None
    sealed = affairs.succession.seal(bout.seed, bout.deal.id) if bout else ""
    return Estate(affairs.charter, sealed, bequeathed=plan.witness is None)
