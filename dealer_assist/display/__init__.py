"""The Qt window and the voice."""
