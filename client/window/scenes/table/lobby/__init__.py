"""Before a match: the lobby, and the waiting room of a resumed one."""
