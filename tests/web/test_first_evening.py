"""Someone's first match on a phone, at a real table and with everything in motion."""

import pytest

from tests.web.browser import expect
from tests.web.real import finish, room

pytestmark = pytest.mark.slow

# What the page showed as the match ended, in order.
FOLLOW_THE_ENDING = """() => {
    window.shown = [];
    new MutationObserver(() => {
        const held = document.querySelector(".advice")?.textContent === "Tap to go on.";
        const now = held ? "table" : document.querySelector(".results") && "results";
        if (now && shown.at(-1) !== now) shown.push(now);
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
}"""


@pytest.mark.parametrize("game", [("sevens", "--rounds", 1), ("sequence",)], ids=lambda game: game[0])
def test_a_look_a_hint_a_reaction_and_the_ending(real_table, new_phone, game):
    real_table.serve(*game, "--seed", 3, "--pace", 0, "--level", "easy", "--playouts", 50)
    ada, zed = new_phone(), new_phone()
    ada.page.emulate_media(reduced_motion="no-preference")
    real_table.seat(ada, "Ada")
    ada.tap("Change character")
    ada.choose("Octopus")
    ada.choose("Done")
    ada.tap("Add a bot")
    ada.tap("Hints for one player")
    ada.page.get_by_role("switch", name="Ada").tap()
    ada.choose("Close")
    ada.page.get_by_role("button", name="Start", exact=True).tap()
    ada.sees("Your turn")
    assert room(ada)["seats"][0]["look"]["character"] == "octopus"

    zed.open(real_table.web_port)
    zed.join("Zed", "Just watch")
    zed.tap("React")
    ada.page.evaluate("""() => new MutationObserver(() => {
        window.rose ??= document.querySelector(".rising")?.ariaLabel;
    }).observe(document.body, { subtree: true, childList: true })""")
    zed.tap("Well played")
    assert ada.until(lambda: ada.page.evaluate("window.rose")) == "Zed: Well played"

    if ada.button("Hint").count():  # there is none for a forced pass
        ada.tap("Hint")
        hint = ada.until(lambda: next((each for each in ada.heard if each["type"] == "hint"), None))
        expect(ada.page.locator(".suggestion")).to_contain_text(hint["why"]["id"].partition("{")[0])

    ada.page.evaluate(FOLLOW_THE_ENDING)
    finish([ada])
    expect(ada.page.locator(".results")).to_be_visible()
    assert ada.page.evaluate("shown") == ["table", "results"]
    assert "confirm" in ada.stored()["tipsShown"]
