"""Pegs, a toy: each card puts a peg in one of its two holes and scores its rank. The highest total wins."""
