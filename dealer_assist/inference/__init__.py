"""Follows a hand from what the camera sees and the buttons say.

Theory of operation. Nothing on the cloth proves anything by itself: a face may be a peek, a back may be a fold, and no
pause is too long. So the follower predicts, scores, and says only what is likely whichever way the doubts fall.

1. `cloth` turns sightings into arrivals. Each is one thing coming to rest, and later learns when it left.
2. `explaining` takes the arrivals that the record lacks. It starts from the table's own state and the engine's next
   steps, and tries each arrival as each step, as a slip, as a tabled card, as the next deal, and as nothing. The likely
   `accounts` are kept in the `story`, and an event's chance is the share of them that hold it.
3. `standing` weighs who is still in, and so who has won, from the `signs` that each seat's cards and chips give, the
   hands tabled at the `showdown`, and the way that the `pot` goes. It is kept apart from the accounts, which would
   otherwise multiply with every seat that is in doubt.
4. `follower` proposes the events that are sure enough for what a mistake would cost. If the hand is held up by one that
   is not, it says what all the likely `readings` share, and `doubts` words a question.
5. `watcher` carries the proposals out at the table, and `presses` does the same for the buttons.

The record is certain, whoever entered it. When it changes, what is unexplained is explained afresh from the new state,
so a card may be typed, seen or both, in either order. `layout` learns where this table keeps things, and every number
that tunes any of this is in `odds`.
"""
