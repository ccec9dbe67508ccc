"""What Aztec teaches the bots."""
