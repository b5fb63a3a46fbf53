"""Dealer Assist: a live dealer's assistant for stud poker."""
