"""The names of the cards, in the order of every probability vector."""

RANKS = "23456789TJQKA"
SUITS = "cdhs"
JOKER = "Xx"
CARDS = (*(rank + suit for rank in RANKS for suit in SUITS), JOKER)
