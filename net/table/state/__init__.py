"""What the other parts read and change: the phase, the members, the settings and the matches."""
