"""Pure drawing: cards, chips, felt, text and sounds, sharp at any size.

Sizes are in real pixels. Results are cached and shared, so copy a surface before drawing on it.
"""

from client.window.art.cache import clear_caches, fit_caches

__all__ = ["clear_caches", "fit_caches"]
