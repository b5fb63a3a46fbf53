"""The running game: its journal, ledger and public view."""
