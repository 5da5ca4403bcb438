"""Outliving a host: the heir and its promises, a rival table, and closing."""
