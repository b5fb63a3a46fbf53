"""A drawn table that stands in for the camera and the buttons."""
