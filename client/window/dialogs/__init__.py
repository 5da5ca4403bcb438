"""Dialogs, which open over a scene and take all input until they are closed."""
