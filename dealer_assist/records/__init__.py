"""Hand histories and exports."""
