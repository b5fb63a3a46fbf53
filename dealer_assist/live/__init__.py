"""Runs a table against its camera, buttons and keyboard."""
