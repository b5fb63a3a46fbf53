"""Drills, deal-along and auditions for a student dealer."""
