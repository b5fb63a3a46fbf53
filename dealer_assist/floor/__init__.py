"""The ruling guide, floor calls and the tournament table."""
