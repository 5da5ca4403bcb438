"""What is kept on disk: saves, keys, finished matches and the log."""
