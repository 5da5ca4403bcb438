"""The three ways to come to a table: join one, open one, or open a saved one again."""

import dataclasses
import secrets
from collections.abc import Callable

from msgspec.structs import replace

from core.errors import CardnightError
from core.text import clean_name
from net.guest.handle import Guest
from net.guest.hosting import check_ports, open_table
from net.guest.profile import Profile
from net.host.supervisor import Supervisor
from net.protocol.codes import normal_code
from net.protocol.room import Endpoint, Settings
from net.storage import keys, saves
from net.table import new_table
from net.transport.addresses import parse_address


def join(address: str, profile: Profile) -> Guest:
    where, profile = parse_address(address), _tidy(profile)
    check_ports(profile)
    return Guest(where, profile, keys.take_key(profile.name, profile.kind, where))


def host(settings: Settings, profile: Profile, *, seed: int | None = None, bots: int = 0) -> Guest:
    profile = _tidy(profile)
    key = keys.take_key(profile.name, profile.kind)

    def start() -> Supervisor:
        return open_table(
            new_table(settings, key.file.id, profile.name, secrets.token_bytes, bots=bots, seed=seed), profile
        )

    return _sit_down(start, profile, key)


def resume(profile: Profile, **settings: object) -> Guest:
    """`settings` replace the saved ones of the same names."""
    found = saves.last_unfinished()
    if found is None:
        raise CardnightError("There is no unfinished match to resume on this computer.")
    save, charter = found.save, found.save.table.charter
    profile = dataclasses.replace(
        profile,
        name=profile.name or charter.host_name,
        code=save.code,  # the one that the waiting guests have
        bind=profile.bind or save.bind,
        page=profile.page if save.web_port or profile.web_port else None,
        announce=profile.announce and save.announce,
    )
    key = keys.take_key_of(charter.owner, profile.kind) or keys.take_key(profile.name, profile.kind)
    if key.file.bookmark:  # a host sits down at its own table, whatever later epoch it has heard of
        key.update(bookmark=replace(key.file.bookmark, epoch=0))
    if found.running:
        return Guest((save.host, save.port), profile, key)
    charter.owner = key.file.id
    charter.settings = replace(charter.settings, one_match=profile.kind == "console", **settings)
    usual = Endpoint(save.host, save.port, save.web_port)
    return _sit_down(lambda: open_table(save.table, profile, path=found.path, usual=usual), profile, key)


def _sit_down(start: Callable[[], Supervisor], profile: Profile, key: keys.Key) -> Guest:
    try:
        keeper = start()
    except BaseException:
        key.release()
        raise
    return Guest(keeper.endpoint.address, profile, key, keeper)


def _tidy(profile: Profile) -> Profile:
    return dataclasses.replace(profile, name=clean_name(profile.name), code=normal_code(profile.code))
