"""The three ways to come to a table: join one, open one, or open a saved one again."""

import dataclasses
import secrets
from collections.abc import Callable

from msgspec.structs import replace

from core.errors import CardnightError
from core.messages import msg
from core.text import clean_name
from net.guest.handle import Guest
from net.guest.hosting import check_ports, open_table
from net.guest.profile import Profile
from net.host.supervisor import Supervisor
from net.protocol.codes import normal_code
from net.protocol.fields import Endpoint
from net.protocol.room import Settings
from net.storage import keys, saves
from net.table import new_table
from net.transport.addresses import parse_address


def join(address: str, profile: Profile) -> Guest:
    where, profile = parse_address(address), _tidy(profile)
    check_ports(profile)
    return Guest(where, profile, keys.take_key(profile.name, _kind(profile), where))


def host(settings: Settings, profile: Profile, *, seed: int | None = None, bots: int = 0) -> Guest:
    profile = _tidy(profile)
    key = keys.take_key(profile.name, _kind(profile))

    def start() -> Supervisor:
        leader = _leader(profile, key)
        table = new_table(
            settings, key.file.id, profile.name, secrets.token_bytes, leader=leader, bots=bots, seed=seed
        )
        return open_table(table, profile)

    return _join_own_table(start, profile, key)


def resume(
    profile: Profile, save: saves.SaveSummary | None = None, *, name: str = "", **settings: object
) -> Guest:
    """Opens that save, or the last, as a waiting room. A `name` and `settings` replace the saved ones."""
    found = save or saves.last_unfinished()
    if found is None:
        raise CardnightError(msg("There is no unfinished match to resume on this computer."))
    header, data = found.save.header, found.save.table.data
    former = next((m for m in data.members if (m.id, m.frontend) == (data.host, profile.frontend)), None)
    profile = dataclasses.replace(
        profile,
        name=name or (former.name if former else profile.name or data.host_name),
        # A bot's computer resumes with no seat, and the bot comes back by itself.
        role=former.role if former and profile.frontend == "window" else profile.role,
        code=header.code,  # the one that the waiting guests have
        bind=profile.bind or header.bind,
        page=profile.page if header.web_port or profile.web_port else None,
        announce=profile.announce and header.announce,
    )
    key = keys.take_key(profile.name, _kind(profile), member_id=data.host)
    if found.running:
        return Guest((header.host, header.port), profile, key)
    changed = replace(data.settings, one_match=profile.frontend == "program", **settings)
    data = replace(data, host=key.file.id, leader=_leader(profile, key), settings=changed, gathering=True)
    table, path = replace(found.save.table, data=data), found.save.path
    usual = Endpoint(header.host, header.port, header.web_port)
    return _join_own_table(lambda: open_table(table, profile, path=path, usual=usual), profile, key)


def _join_own_table(start: Callable[[], Supervisor], profile: Profile, key: keys.Key) -> Guest:
    try:
        supervisor = start()
    except BaseException:
        key.release()
        raise
    return Guest(supervisor.endpoint.address, profile, key, supervisor)


def _leader(profile: Profile, key: keys.Key) -> str | None:
    """The host's window leads. A table with no window has no leader."""
    return key.file.id if profile.frontend == "window" else None


def _kind(profile: Profile) -> keys.Kind:
    return keys.kind_of(profile.role, profile.frontend)


def _tidy(profile: Profile) -> Profile:
    return dataclasses.replace(profile, name=clean_name(profile.name), code=normal_code(profile.code))
