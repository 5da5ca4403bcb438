"""The regions of the lobby and of the waiting room: who plays is above, and what they play is below."""

from pygame import Rect

JOIN = Rect(96, 54, 460, 712)
GAME_TILES = Rect(96, 782, 460, 244)
HEADING = Rect(572, 54, 1252, 58)
PEOPLE = Rect(572, 122, 1252, 426)
SETTINGS = Rect(572, 558, 1252, 372)
FOOT = Rect(572, 940, 1252, 86)
TOOLS = Rect(572, 953, 620, 60)
START = Rect(1224, 940, 600, 86)
