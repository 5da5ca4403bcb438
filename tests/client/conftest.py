import pytest


@pytest.fixture
def app():
    from tests.client.window.staging import unseen_app  # so that tests with no window do not load one

    with unseen_app() as app:
        yield app


@pytest.fixture
def heard(app, monkeypatch):
    """The sounds that the window plays."""
    sounds = []
    monkeypatch.setattr(app.sounds, "play", sounds.append)
    return sounds
