"""The table's menus, and its questions about a name, a character, the rules and leaving."""
