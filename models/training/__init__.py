"""Rebuilds the three networks from nothing: `python -m models.training`. Not installed with the product."""
