"""Matches against bots that are not kept: from a position of a replay, or with a coach."""
