import io
import itertools
import subprocess
import wave
from array import array

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from client.window.art import cache, cards, chips, clear_caches, fit_caches, icons, panels, sounds
from client.window.art.palette import CREAM, GOLD, PANEL, TEAM_COLOURS, suit_colour
from client.window.games.sequence.spaces import space_picture
from core.cards import CARDS, SUITS
from tests.support import needs

ICONS = ["bot", "phone", "computer", "offline", "crown", "lock", "check"]
ICONS += ["cross", "pause", "eye", "clock", "arrow", "star"]


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def coloured(surface, colour, tolerance=30):
    return pygame.mask.from_threshold(surface, colour, (tolerance, tolerance, tolerance, 255))


@pytest.mark.parametrize(("height", "shown"), [(40, 1), (72, 0.28), (140, 0.28)])
def test_every_card_is_known_by_the_part_that_shows(height, shown):
    faces = [cards.face(card, height) for card in CARDS]
    assert {face.size for face in faces} == {(round(height * cards.ASPECT), height)}
    assert len({pixels(face.subsurface(0, 0, face.width * shown, height)) for face in faces}) == 52


@pytest.mark.parametrize(("rank", "count"), list(zip("A23456789T", range(1, 11), strict=True)))
@pytest.mark.parametrize("suit", SUITS)
def test_a_card_has_as_many_separate_pips_as_its_rank(rank, count, suit):
    face = cards.face(rank + suit, 560)
    blots = coloured(face, suit_colour(suit)).get_bounding_rects()
    assert sum(0.27 < blot.centerx / face.width < 0.73 for blot in blots) == count


@pytest.mark.parametrize("suit", SUITS)
def test_the_four_colour_deck_gives_each_suit_an_ink_of_its_own(suit):
    for picture in (cards.face("9" + suit, 200, True), space_picture("9" + suit, (116, 97), True)):
        assert [ink for ink in SUITS if coloured(picture, suit_colour(ink, True), 8).count() > 200] == [suit]


@pytest.mark.parametrize("size", [(58, 48), (116, 97), (232, 194)])
def test_spaces_differ_and_keep_their_ink_off_the_edge(size):
    spaces = {card: space_picture(card, size) for card in CARDS}
    assert len({pixels(space) for space in [*spaces.values(), space_picture("**", size)]}) == 53
    inside = pygame.Rect((0, 0), size).inflate(-size[0] // 8, -size[1] // 8)
    for card, space in spaces.items():
        blots = coloured(space, suit_colour(card[1])).get_bounding_rects()
        assert blots
        assert all(inside.contains(blot) for blot in blots)


def test_chips_differ_in_shape_and_not_only_in_colour():
    emblems = [
        coloured(chips.chip(team, 100, locked), "white", 12).connected_component()
        for team in range(3)
        for locked in (False, True)
    ]
    for one, other in itertools.combinations(emblems, 2):
        assert one.count() + other.count() - 2 * one.overlap_area(other, (0, 0)) > 150
    for team, colour in enumerate(TEAM_COLOURS):
        assert coloured(chips.chip(team, 100), colour, 45).count() > 2500


def test_each_icon_is_its_own():
    assert len({pixels(icons.icon(name, 32, CREAM)) for name in ICONS}) == len(ICONS)


def test_edges_are_smooth():
    for picture in (cards.face("2S", 200), cards.back(200), panels.panel((90, 60), 20, PANEL)):
        assert picture.get_at((0, 0)).a == 0
        assert len(set(pixels(picture)[3::4])) > 8


@given(st.integers(0, 90), st.integers(0, 90), st.integers(0, 60), st.integers(0, 12))
def test_anything_can_be_drawn_at_any_size(width, height, radius, spread):
    size = (max(1, width), max(1, height))
    assert panels.felt((width, height)).size == size
    assert panels.panel((width, height), radius, PANEL, GOLD, spread).size == size
    assert space_picture("QH", (width, height)).size == size
    assert panels.glow(size, radius, GOLD, spread).size == (size[0] + 2 * spread, size[1] + 2 * spread)
    assert panels.shadow(size, radius, spread).size == (size[0] + 2 * spread, size[1] + 2 * spread)
    square = (chips.chip(1, height, True), icons.icon("bot", height, GOLD), icons.qr("x", height))
    for picture in (*square, cards.face("KD", height), cards.back(height), icons.logo(height)):
        assert picture.height == size[1]


def test_a_panel_has_its_border_inside_it_and_keeps_a_translucent_fill():
    panel = panels.panel((300, 200), 20, (10, 20, 30, 255), GOLD, 4)
    assert [panel.get_at((150, y))[:3] for y in (0, 3, 4, 199)] == [GOLD, GOLD, (10, 20, 30), GOLD]
    assert panels.panel((300, 200), 20, (0, 0, 0, 128)).get_at((150, 100)).a == pytest.approx(128, abs=2)


def test_a_glow_leaves_what_it_surrounds_clear():
    glow = panels.glow((100, 60), 8, GOLD, 10)
    alphas = [glow.get_at((60, y)).a for y in range(11)]
    assert alphas == sorted(set(alphas))
    assert glow.get_at((60, 40)).a == 0


def test_the_felt_is_opaque_and_darker_at_its_corners():
    felt = panels.felt((640, 360))
    assert not felt.get_flags() & pygame.SRCALPHA
    assert felt.get_at((320, 180)).g > felt.get_at((0, 359)).g + 20


@pytest.mark.parametrize("size", [150, 400])
def test_a_scanner_reads_the_qr_code_off_a_dark_table(size, tmp_path):
    address = "http://192.168.100.200:47312/#ABCDEF"
    scene = panels.felt((500, 500)).copy()
    scene.blit(icons.qr(address, size), (50, 50))
    pygame.image.save(scene, tmp_path / "code.png")
    command = [needs.program("zbarimg"), "--quiet", "--raw", tmp_path / "code.png"]
    assert subprocess.run(command, capture_output=True, text=True).stdout.strip() == address


def test_the_cache_keeps_what_is_in_use_and_drops_the_rest():
    fit_caches((800, 450))
    clear_caches()
    unused, used = cards.back(100), cards.back(101)
    for shade in range(cache.BUDGET // (400 * 400 * 4) + 1):
        panels.panel((400, 400), 4, (shade, 0, 0))
        assert cards.back(101) is used
    assert cards.back(100) is not unused
    clear_caches()
    assert cards.back(101) is not used


def test_a_whole_deck_stays_cached_on_a_4k_screen():
    fit_caches((3840, 2160))
    panels.felt((3840, 2160))
    deck = [cards.face(card, 480) for card in CARDS]
    assert all(cards.face(card, 480) is face for card, face in zip(CARDS, deck, strict=True))
    fit_caches((800, 450))


def test_a_picture_too_large_to_keep_is_still_drawn():
    fit_caches((800, 450))
    assert panels.panel((3000, 3000), 4, PANEL).size == (3000, 3000)


def test_backdrops_do_not_push_out_the_cards():
    card = cards.back(100)
    for shade in range(8):
        panels.panel((1920, 1080), 4, (shade, 0, 0))
    assert cards.back(100) is card


@pytest.mark.parametrize("name", sounds.SOUNDS)
def test_a_sound_is_short_and_audible_with_no_clipping_or_click(name):
    with wave.open(io.BytesIO(sounds.wav(sounds.SOUNDS[name]))) as file:
        samples = array("h", file.readframes(file.getnframes()))
    assert len(samples) < 2 * sounds.RATE
    assert 2000 < max(map(abs, samples)) < 28000
    assert abs(samples[0]) + abs(samples[-1]) < 50


@pytest.mark.parametrize(
    ("driver", "muted", "heard"), [("dummy", False, True), ("dummy", True, False), ("absent", False, False)]
)
def test_sounds_play_unless_muted_or_there_is_no_device(driver, muted, heard, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", driver)
    pygame.mixer.quit()
    player = sounds.Sounds()
    player.muted = muted
    player.play("win")
    assert bool(pygame.mixer.get_init() and pygame.mixer.get_busy()) == heard
    pygame.mixer.quit()
