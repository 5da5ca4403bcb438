"""Sevens under house rules. The printed game has rules of its own, which none of these slow down."""
