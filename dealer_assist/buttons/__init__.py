"""The host's side of the seat buttons."""
