"""The scenes, each of which fills the window. `table/` is all that happens at a table."""
