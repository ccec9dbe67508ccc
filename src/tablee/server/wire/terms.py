"""The words and sizes that requests, replies and the table share."""

from typing import Literal, get_args

Status = Literal["open", "playing", "over"]
Fault = Literal["unreadable", "newer_rules", "engine"]
Colour = Literal["red", "blue", "green", "white", "purple", "orange", "teal", "pink"]
Ending = Literal["played", "resigned", "time"]
ReviewStatus = Literal["none", "running", "done", "failed"]
Service = Literal["push", "ntfy", "discord", "slack", "telegram", "mail"]
ChannelState = Literal["ready", "unconfirmed", "failing"]

COLOURS: tuple[Colour, ...] = get_args(Colour)
# It moves for a bot of the owner's that fails, is late, or is no longer offered.
FALLBACK_LEVEL = "easy"
LONGEST_NAME = 40
LONGEST_TITLE = 80
SHORTEST_CLOCK = 5
LONGEST_CLOCK = 30 * 24 * 3600
