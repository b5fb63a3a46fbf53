"""Says what the camera sees. Knows no poker."""
