"""The bots for Sevens under house rules."""
