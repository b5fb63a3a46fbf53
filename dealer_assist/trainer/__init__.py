"""Drills, deal-alongs and auditions for a student dealer. Every key comes from the rules engine."""
