"""Keeps the computer and its display from going to sleep during a match."""

from contextlib import ExitStack


class KeepAwake:
    """Silent where the system offers no way. The request ends with the process, however that ends."""

    def __init__(self) -> None:
        self._request: ExitStack | None = None

    def set(self, on: bool) -> None:
        if on and self._request is None:
            from wakepy import keep  # slow to load, and the home screen does not need it

            self._request = ExitStack()
            self._request.enter_context(keep.presenting(on_fail="pass"))
        elif not on and self._request is not None:
            request, self._request = self._request, None
            request.close()
