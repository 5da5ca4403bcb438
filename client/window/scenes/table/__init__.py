"""The scene at a table, which is `scene.py`, and its parts."""
