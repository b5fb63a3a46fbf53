"""Every number that tunes the follower.

They are judgements of how people play, checked against simulated tables. Lengths are card lengths. A beat is the
dealer's usual time for one card, and seconds are stretched at a table whose beat is slow.
"""

# How sure it must be, by what a mistake would cost.
SURE_OF_CARD = 0.97
SURE_OF_RULING = (0.98, 0.9)  # the second once the card has been left lying
# The second of each is for when the pot has gone, and only a question is left.
SURE_OF_HAND = (0.85, 0.4)  # that these are just the cards which a seat has tabled
SURE_OF_NAME = (0.985, 0.85)
SURE_OF_ABSENCE, SURELY_DEALT = 0.95, 0.02  # the second is the chance of absence under which a seat comes back
SURE_OF_PLAY = 0.85  # that a card is not turned up only for fun
SURE_OF_DEAL = (0.95, 0.99)  # the second while a hand seems to be in play
PLAYED_ON = 0.4  # and once somebody bets on it
SURE_OF_FOLD = (0.997, 0.985)  # the second with up-cards, since those bear on the next call
SEEN_TO_FOLD = 2.0  # the odds for one to be called as the hand ends
MAY_HAVE_WON = 3e-4  # over which a hand that is thrown in is not called a fold until play goes on
TOO_DOUBTFUL_TO_OPEN, SURE_OF_CALL = 0.075, 0.9  # for a seat to be told to act: odds of a fold, and chance of a call
PLAINLY_FOLDED = 1000.0  # odds under which a fold is first given time to be taken back
SURE_OF_WINNER = (0.997, 0.96)  # the second once the pot has had its say
READINGS, MOST_READINGS = 3, 81  # that are tried, of a card in doubt and of several together
WORTH_ASKING = 0.8

# The search.
MOST_ACCOUNTS, LEAST_SHARE = 24, 1e-7
MOST_AT_A_LOOK = 60  # entries, so that two proposals which undo each other cannot hold up the table
MOST_PENDING = 24  # arrivals that are kept unsettled

# The chance that the next thing to land is each of these.
STEP_AT_PACE, STEP_AFTER_BETTING = 0.75, 0.3
STEP_LATE, STEP_WRAPPED = 0.05, 0.4  # at a seat that was passed; the second once the round has reached its end
EXPOSED, ASKED_FOR_UP, ONE_TOO_MANY = 0.03, 0.3, 0.015  # shares of a step
MISNAMED = 0.1  # a card that was entered, and never seen under that name
TABLED, TABLED_EARLY, TABLED_TOO = 0.5, 0.01, 0.2  # the last is early too, but after another
MOVED_FACE, KNOWN_FACE = 0.5, 2.0  # the second is over 1, since a new card could have had any name
SHOWN_OFF = 0.2  # that a stray face is left lying at a seat
STRAY_BACK = 0.7
ON_THE_LAST_BACK = 0.3  # that one lands on the one just before it, as when cards are gathered or squared
DRAWN = 2.0  # what that is multiplied by while cards may be drawn
MISDEALT = 0.03  # the least that a stray face is multiplied by, however it came
STRAY_AT_PACE = 0.15  # what it is multiplied by in mid-deal
SEEN_AND_DEALT = 0.1  # that a face is dealt now, though it has shown before in this hand
TURNED_AND_DEALT = 0.05  # that a face was dealt, though it showed just as a back left its seat
STRAY_FACE, STRAY_FACE_AFTER, STRAY_FACE_CLEARED, STRAY_IN_COMPANY, STRAY_UNREAD = 0.01, 0.1, 0.004, 0.4, 0.1
AS_A_HAND_IS_THROWN = 0.1  # that a card is dealt just then, and just there
PEEK = 0.05
THROWN_TO_SHOW = 0.6  # that the first hand to be thrown in face up is tabled
THROWN_APART = 1.0  # lengths, at most, between the cards of a hand that is thrown in
TWO_AT_ONCE = 0.1  # that two seats turn cards up at one moment, side by side
JUST_SO_MANY = 10.0  # multiplies the odds that faces are a seat's, when they are as many as it holds
FOLDED_AND_SHOWN = 0.3  # multiplies the odds that a face is a seat's, once that seat has folded
FAINT = 6.0  # divides vision's odds that a face is real, if it is also hard to read
SCRAP = 0.2  # that part of a card is taken for another
UNREAD_HAND = 0.7  # that a face which cannot be read is tabled, at a seat whose backs have gone
NEXT_DEAL, DEAL_AGAIN = 0.35, 0.01
OVER_UNNOTICED = 1e-4  # the least chance that a hand is over
NEXT_DEAL_UNCLEARED = (0.004, 1e-4)  # while the last hand's cards lie there; the second if it begins with a face
DEALT_OVER = 0.3  # multiplies the last for each card of the first try that still lies there
CLEARED_IN_A_PAUSE = 0.01  # that all the cards dealt so far are picked up before the deal goes on
OTHER_DEALER = 0.01  # that the deal begins at a seat other than the record's
UNPRESSED = 0.25  # that a seat has acted without a press, in a round in which others have pressed
OUT_OF_TURN = 0.02  # that a seat presses so
PRESSED_AFTER_CARDS, BET_AFTER_CARDS = 100.0, 5.0  # the odds that a street was all out, when a seat bets on it
RABBIT = 0.1  # that more cards are turned up after a hand is won
RABBIT_RUN_OUT, RUN_OUT_TAKES = 10.0, 4.0  # the odds, if they come within so many beats and no hand is tabled

# What the camera gets wrong.
BACKS_SEEN, BACKS_MISSED, MOST_TRUST = 3.5, 1.0, 16  # as if counted before the first hand; and the most that count
BACK_FOR_A_FACE = 0.1  # that one which cannot be read is a back
NO_BACK_SEEN = 0.01  # the least chance, at a seat that was dealt in
AT_AN_EMPTY_SEAT = 0.05  # that a stray back lies there
LOST_COUNT = 0.01  # that any number of down cards have been dealt uncounted
BURN_UNSEEN = 0.4
FACE_UNSEEN, FACE_NEVER_SEEN = 0.03, 0.003
HELD_WRONGLY = 0.07

# Movements. Only part of one is seen: each of these has the chance of each share of the way.
SEEN_BEHIND = {0.15: 0.15, 0.28: 0.2, 0.45: 0.22, 0.68: 0.23, 0.95: 0.2}  # a thing that has landed
SEEN_AHEAD = {0.4: 0.01, 0.7: 0.03, 1.0: 0.96}  # one that has gone
TRAIL_OFF, GLIMPSE_OFF, PLACE_OFF = 0.18, 0.15, 0.62  # a share of its length; and lengths, the second of its true end
USUAL_TRAIL = 2.5
TRAIL_AT_HOME = 0.5  # the power of its fit, for a tabled card that lies squarely at a seat
TRAIL_ASTRAY, ANOTHERS_TRAIL = 0.05, 0.06  # that it leads anywhere at all; and that it is a passing arm's
NOT_FROM_THE_DECK, NOT_FROM_A_SEAT = 0.2, 0.2  # of dealt cards, seen only on a second move; and of all others
SENT = 2.0  # how much better a trail must fit the deck than the player, for a card to have been seen dealt
PITCHED_SHORT, DECK_REACH = 1.3, 2.3
DECK_MOVES, STACKS_DIFFER = 0.05, 0.15

# Time. No silence is less likely than a pause to talk.
FIRST_BEAT, USUAL_BEAT = 0.6, 0.5  # seconds
PAUSE, PAUSE_AFTER = 0.03, 2.5  # its chance; and the beats after which half of all cards have come
NO_BETTING, BETTING_TAKES = 0.003, 5.0  # its chance; and beats, among six
BURN_COMES, DEAL_STOPS = 1.5, 3.0  # beats: before a street's first card; and with no card, after which a deal is over
SETTLED_AS_NOTHING = 0.1  # the chance under which a face that has gone is thought of no more
MOVE_TAKES, PEEK_TAKES, LIFT_TAKES = 1.6, 3.0, 4.0  # seconds
LONG_PEEK, TAKEN_AT_ONCE = 0.03, 0.03  # the chances of a peek that outlasts that, and of a dealt card that does not
ROLL_TAKES, DITHERS = 1.5, 0.005  # seconds; and the chance of taking far longer
HELD_ALONE, HELD_IN_COMPANY = 0.3, 1.7  # what a second under fingers counts for; and more, once another hand is up
POT_COMES = 6.0  # seconds for which a winner who has shown nothing is left for the pot to confirm
STALE = 10.0  # seconds in doubt, after which a card is not called if the pot has gone
PATIENCE = 3.5  # seconds before a question
FIRST_LOOK = 0.8  # seconds for everything on the cloth to be read after a gap
ONE_MORE = 0.5  # seconds for which a flop waits for a fourth card
UNHURRIED = 0.5  # seconds between looks, while only backs and chips move
LOOKS_AGAIN = (0.5, 0.15)  # of the time for which nothing has moved; the second while a face is in doubt

# Where things land: (share, spread, how far in front of the seat).
AT_A_SEAT = ((0.6, 0.65, 0.0), (0.37, 1.2, 0.7), (0.03, 2.6, 1.0))
SEAT_WIDTH, SEAT_FRONT, SEAT_REACH = 1.6, 0.8, 2.0  # beyond its front a card is pushed forward, and then in the middle
CLUTTER_AT_SEATS = 0.45
ROW_STEP = 1.1  # from one row of shared cards to the next
BOARD_SPREAD, BOARD_STEP, IN_A_ROW, ASKEW = 1.8, 0.8, 0.3, 0.25  # the last is in radians
BOARD_AT_A_SEAT = 0.05  # multiplies how thickly shared cards land there
HEAP = 0.5
LINED_UP, TABLED_FAR_OUT = 4.0, 0.5
DETOUR, WELL_ON = 2.2, 0.2  # by which a movement may seem to stray; and the least share of it that is seen
BETTING_LINE = 1.0
FROM_THAT_SEAT = 0.33  # how well a bet's trail must fit the seat that it lies before, beside the best
STACKS = (0.3 - 1.4j, 0.3, 0.3 + 1.4j)  # where winnings are drawn to: in front of a seat, and to its side
ROOMY = 4.4  # from seat to seat. Those who sit closer keep their chips closer.
NUDGED, THROWN = 0.38, 1.1  # how much further forward cards lie than they did
LEARNING = 0.15

# The odds that a seat has given up, by where its cards are. Each has three: for a seat followed by its backs, by its
# up-cards, and by its up-cards once hands may be tabled.
LYING = (0.07, 0.03, 0.03)
COVERED = (0.07, 0.05, 0.05)
GONE, LONG_GONE = (0.12, 1.5, 0.3), (0.12, 8.0, 0.5)
LONGEST_GONE = 1.3  # lifts, after which more time says no more
# And what multiplies them.
PUSHED_OUT = (60.0, 2.0, 0.5)
THROWN_IN = (100.0, 80.0, 1.5)
TURNED_DOWN = (1.0, 30.0, 10.0)
TOWARD_THE_MIDDLE, NOT_FAR = 20.0, 0.4  # for each card that leaves
WENT_TO_THE_MIDDLE, WENT_NOWHERE = (300.0, 200.0, 200.0), (0.4, 1.0, 1.0)  # the most and the least for them all
NONE_LANDED = (0.7, 1.0, 1.0)
MUCK_FROM_ITS_SIDE, MUCK_AS_IT_LEFT, MOST_FROM_SIGNS = 8.0, 50.0, 20000.0  # the first times the odds that it is so
OTHER_THAN_A_FOLD = 0.7  # burns, and the rest of what lands in the middle, for each seat's fold
GONE_DURING_A_DEAL = 30.0
IN_THE_AIR = (10.0, 10.0, 30.0)  # the most, until they have had time to land
IN_THE_OPENING_DEAL = 0.03  # before every seat has its cards
NOT_BET_AT = 0.03  # if the last bet was its own
BET_SINCE = 0.03
BET_UNSEEN, MOST_FROM_BETS = 0.2, 20.0  # the chance, for a seat that called; and the most that all rounds can say
STUB = 0.65  # the share of a sign's weight that a dealer's loses
DISCARDED = 8.0  # the most that the muck can say in a hand with a draw
NOTHING_TO_FOLD_TO = 1e-4  # in place of all these, once a seat can face no bet
PLAYS_UNLISTED = 0.05  # that a card goes to a seat which the record has out of the game, as after an unentered rebuy
SITS_OUT, SAT_OUT_BEFORE = 0.02, 0.6

# The end of a hand.
POT_LEFT, SWEPT = 200.0, 2000.0  # odds that it is over
MOST_OF_THE_POT, A_SHARE_OF_THE_POT = 2.0, 0.3  # times the chips that stay; and times the largest share
SEEN_TO_LAND = 4  # how many glimpses of moving chips that is worth
POT_ASTRAY = 0.05  # that a chip seems to go anywhere at all
POT_AGREES = 0.2  # the least fit of the pot's way to a winner, beside the best seat's
POT_DISAGREES = 0.5  # and beside a rival's, for a winner who has shown nothing
POT_ELSEWHERE = 0.02  # and the fit under which a seat did not get it
POT_MISSEEN = 0.01  # the least fit to the tabled hands, since a passing arm can mislead about every chip at once
LEAST_ODDS_OUT = 0.01  # once the pot has gone. Before that, only the seat that bet last is under them.
WRONGLY_OUT = 0.01  # that the pot goes to a seat which the record has out of the hand
WINNER_MUCKS_FIRST = 0.25
LEAST_OVER = 0.05  # the least odds that it is over, before those are counted
TABLED_AND_LOST = 0.002  # to a hand that was never seen to be tabled
OTHER_GAME = 300.0  # how much better it must explain the cloth

# Seconds, for the buttons.
WAIT_FOR_CARDS = 2.0
BEFORE_THE_CARD = 0.4  # a player can read the last card of a street as it lands
REPEAT = 1.2  # within which a seat's second press is its first again
LATE_PRESS = 0.45  # for a press that was made just before the cards came
PRESSES_OVERDUE = 4.0


def still_to_come(beats: float) -> float:
    """The chance that the dealer's next card takes longer than this."""
    return PAUSE + (1 - PAUSE) / (1 + min(max(beats, 0) / PAUSE_AFTER, 100) ** 4)


def yet_to_roll(seconds: float) -> float:
    """The chance that a player turns up their card this long after the last one who did."""
    return DITHERS + (1 - DITHERS) / (1 + (max(seconds, 0) / ROLL_TAKES) ** 4)


def seems(chance: float) -> float:
    """Vision's chance that a card is held, or is not, allowing for its mistakes."""
    return HELD_WRONGLY + chance * (1 - 2 * HELD_WRONGLY)


def outlasts(seconds: float) -> float:
    """The chance that a peek lasts longer than this."""
    return LONG_PEEK + (1 - LONG_PEEK) / (1 + (max(seconds, 0) / PEEK_TAKES) ** 3)
