"""The server as a program: its start and stop, its network and its logs."""
