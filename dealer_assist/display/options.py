"""The games and rulebooks, as Choice.qml offers them."""

from dealer_assist.rules import BOOKS, GAMES

SHORT_GAME_NAMES = {"stud": "Stud", "razz": "Razz", "stud8": "Hi-lo", "five-card": "Five-card"}
_SHORT_BOOK_NAMES = {"home": "House", "roberts": "Robert's", "wsop-live": "WSOP live", "tda": "TDA"}

GAME_OPTIONS = [{"value": key, "label": game.title} for key, game in GAMES.items()]
BOOK_OPTIONS = [{"value": key, "label": book.title} for key, book in BOOKS.items()]
SHORT_GAME_OPTIONS = [{"value": key, "label": SHORT_GAME_NAMES[key]} for key in GAMES]
SHORT_BOOK_OPTIONS = [{"value": key, "label": _SHORT_BOOK_NAMES[key]} for key in BOOKS]
