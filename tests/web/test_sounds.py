"""The page's sounds, against the window's."""

import io
import wave
from array import array

import pytest

from client.window.art import sounds
from tests.web.states import in_lobby

pytestmark = pytest.mark.slow

PEAK_AND_LENGTH = """async (name) => {
    const { schedule } = await import("/ui/sounds.js");
    const context = new OfflineAudioContext(1, 2 * 22050, 22050);
    schedule(context, name);
    const samples = (await context.startRendering()).getChannelData(0).map(Math.abs);
    return [samples.reduce((a, b) => Math.max(a, b)), samples.findLastIndex((x) => x > 0.01) / 22050];
}"""


def test_each_sound_is_as_loud_and_as_long_as_the_windows_after_the_host_has_gone(phone, table, seated):
    seated(*in_lobby())
    phone.until(lambda: phone.page.evaluate(PEAK_AND_LENGTH, "turn")[0])
    phone.context.set_offline(True)
    for name, notes in sounds.SOUNDS.items():
        with wave.open(io.BytesIO(sounds.wav(notes))) as file:
            samples = [abs(sample) / 32767 for sample in array("h", file.readframes(file.getnframes()))]
        peak, length = phone.page.evaluate(PEAK_AND_LENGTH, name)
        heard_for = max(at for at, sample in enumerate(samples) if sample > 0.01) / sounds.RATE
        assert 0.5 < peak / max(samples) < 2, name
        assert length == pytest.approx(heard_for, abs=0.05), name


def test_a_turn_buzzes_and_a_call_out_does_not(phone, seated):
    buzzes = phone.count_buzzes()
    seated(*in_lobby())
    for name in ("jack", "reaction", "flip", "count", "turn"):
        phone.page.evaluate("async (name) => (await import('/ui/alerts.js')).chime(name)", name)
        assert buzzes() == (name == "turn")
