"""What has come to rest on the cloth and left it again, remembered for the length of a hand."""

import math
from collections import deque
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property
from statistics import median

from dealer_assist.inference import odds
from dealer_assist.inference.layout import Layout, Trail, Where, Zone, bell
from dealer_assist.vision.evidence import Kind, Piece, Place
from dealer_assist.vision.sightings import Sighting


@dataclass(eq=False)
class Arrival:
    """One piece's stay at one place."""

    piece: Piece
    where: Where
    t: float
    source: complex | None  # where it was first seen on its way
    unwatched: bool  # it came while the camera was away, so its time means nothing
    trail: Trail
    among: Collection[int]  # the seats that were in the hand
    names: tuple[tuple[str, float], ...] = ()  # less the cards that lie elsewhere
    before: "Arrival | None" = None  # the same face, or for backs the seat's cards, where they lay last
    left: float = math.inf
    toward: complex | None = None
    heaped: float = 0.0  # how thickly backs land here, going by those that have only just landed
    turned: bool = False  # a face that showed as a back left
    thrown: bool = False  # and was thrown in with it
    only_moved: bool = False  # a face that lay elsewhere a moment ago
    came_again: bool = False
    misread: bool = False  # it now reads as another card
    revision: int = 0

    @property
    def name(self) -> str | None:
        return self.names[0][0] if self.names else None

    @property
    def sure(self) -> float:
        return self.names[0][1] if self.names else 0.0

    @property
    def real(self) -> float:
        """The chance that it is a card at all. A face that is faint and hard to read is often a trick of the light."""
        chance, plain = self.piece.chance, self.sure > odds.SURE_OF_CARD or not self.face
        return chance if plain else chance / (chance + odds.FAINT * (1 - chance))

    @property
    def lies(self) -> bool:
        """Here, or where it was moved to."""
        return self.left == math.inf or self.came_again

    @property
    def face(self) -> bool:
        return self.piece.kind is Kind.FACE

    @property
    def is_a_stake(self) -> bool:
        return self.piece.kind is Kind.CHIPS and self.where.is_in_play

    @property
    def from_the_deck(self) -> float:
        """How much better its trail fits a card that is dealt than one that a player has put there."""
        trail, where = self.trail, self.where
        if not trail.seats or self.only_moved:
            return 1.0
        player = sum(trail.seats.values()) / len(trail.seats) if where.zone is Zone.MIDDLE else trail.seats[where.seat]
        dealt = trail.deck + odds.NOT_FROM_THE_DECK * (trail.nearby - trail.deck)
        return dealt / (player + odds.NOT_FROM_A_SEAT * (1 - player))

    @property
    def sent(self) -> bool:
        return self.from_the_deck > odds.SENT

    def odds_from(self, seat: int) -> float:
        """That it came from this seat, and not from another that was then in the hand or from the dealer."""
        fit = self.trail.seats.get(seat, 1)
        return fit / (self.from_anybody - fit * (seat in self.among))

    @cached_property
    def from_anybody(self) -> float:
        dealer = odds.OTHER_THAN_A_FOLD * (0.3 + self.trail.deck * (not self.is_a_stake))
        return dealer + sum(self.trail.seats.get(seat, 1) for seat in self.among)

    @property
    def kept_by(self) -> int:
        """The seat at which it first lay, or 0. One that was thrown there by a neighbour is nobody's."""
        first = self.first
        return first.where.seat if first.is_at(first.where.seat) and not first.thrown_there else 0

    @cached_property
    def thrown_there(self) -> bool:
        return not self.sent and any(self.odds_from(seat) > 1 for seat in self.among if seat != self.where.seat)

    def bet_by(self, seat: int) -> float:
        """The chance that these are that seat's chips."""
        return float(seat == self.where.seat) if self.is_in_front else 1 - 1 / (1 + self.odds_from(seat))

    @property
    def is_in_front(self) -> bool:
        """Of the seat that it came from. A neighbour's bet, or the pot itself, may lie there too."""
        seat, fits = self.where.seat, self.trail.seats
        return self.is_at(seat) and (not fits or fits[seat] > odds.FROM_THAT_SEAT * max(fits.values()))

    @property
    def stays(self) -> list["Arrival"]:
        """This one, and each place that it was moved from."""
        return [self, *self.before.stays] if self.before else [self]

    @property
    def first(self) -> "Arrival":
        """Where it lay before it was last moved about. A face that was away for a while begins again."""
        return self.before.first if self.before and (self.only_moved or not self.face) else self

    def as_of(self, t: float) -> "Arrival":
        """Where this face lay then, or else first."""
        return self.before.as_of(t) if self.before and self.t > t else self

    def is_askew_to(self, other: "Arrival") -> bool | None:
        if self.piece.angle is None or other.piece.angle is None:
            return None
        return abs(math.sin(self.piece.angle - other.piece.angle)) >= odds.ASKEW

    def is_at(self, seat: int) -> bool:
        return self.where.seat == seat and self.where.zone in (Zone.HOME, Zone.FORWARD)


class Cloth:
    def __init__(self) -> None:
        self.layout = Layout({}, (1, 1))
        self.t = 0.0
        self.faces: list[Arrival] = []
        self.backs: list[Arrival] = []
        self.chips: list[Arrival] = []
        self.latest: dict[str, Arrival] = {}  # of each card that has been read
        self.beat = odds.FIRST_BEAT
        self.playing: Collection[int] = ()  # none between hands
        self.stakes: list[Arrival] = []  # the chips that have been in play
        self.put_in: list[Arrival] = []  # those that were not seen to come from elsewhere in play
        self.bets: list[Arrival] = []  # and did not land as bets were being gathered, so their time is their own
        self._seen_bet: list[Arrival] = []  # and of those, the ones whose way was seen
        self.dealt_backs: list[Arrival] = []  # that were seen to come from the deck
        self.has_a_pot = False  # chips have been seen in play at this table
        self._lying: dict[int, Arrival] = {}
        self._gone: list[Arrival] = []  # lately
        self._pieces: tuple[Piece, ...] = ()
        self._gaps: deque[float] = deque(maxlen=21)
        self._last_dealt: Arrival | None = None
        self.watching_since = math.inf
        self.face_came_at = -math.inf  # or was read again

    @property
    def slow(self) -> float:
        """By how much seconds are stretched at this table."""
        return max(1.0, self.beat / odds.USUAL_BEAT)

    def see(self, sighting: Sighting, places: Mapping[int, Place]) -> list[Arrival] | None:
        """Returns the cards that have come, or None if nothing has changed."""
        t = unseen_since = sighting.t
        if self.watching_since == math.inf:
            self.watching_since, unseen_since = t, self.t
        self.t = t
        if places != self.layout.places or abs(sighting.card[0] / self.layout.card[0] - 1) > 0.1:
            self._lay_out(Layout(places, sighting.card), sighting.pieces)
        if sighting.pieces == self._pieces:
            return None
        self._pieces, was, self._lying, came, revised = sighting.pieces, self._lying, {}, [], False
        for piece in sighting.pieces:
            arrival = was.get(piece.track)
            if arrival and (piece is arrival.piece or self._is_unmoved(arrival, piece)):
                self._lying[piece.track] = was.pop(piece.track)
                if piece is not arrival.piece:
                    revised |= self._revise(arrival, piece)
            else:
                came.append(piece)
        went = {each.track: each for each in sighting.went}
        for track, arrival in was.items():
            how = went.get(track)
            arrival.left, arrival.revision = max(how.t if how else unseen_since, arrival.t), arrival.revision + 1
            arrival.toward = self.layout.point(how.toward) if how and how.toward else None
        self._gone += was.values()
        new = [
            self._arrive(piece, was.get(piece.track))
            for piece in sorted(came, key=lambda piece: (piece.since, piece.at))
        ]
        if was or new:
            self._link()
            self._take_stock()
        for face in self._lying.values() if any(each.face for each in new) else ():
            if face.face and face.sure < odds.SURE_OF_CARD and face.names != self._less_those_in_view(face):
                self._name(face)
                face.revision += 1
        if revised or any(each.face for each in new):
            self.face_came_at = t
        for arrival in new:
            self._time_the_deal(arrival)
        return [each for each in new if each.piece.kind is not Kind.CHIPS] if was or new or revised else None

    def plays(self, *, drawn: bool) -> list[float]:
        """When chips were seen to come from a seat, and if `drawn` when backs were seen to come from the deck."""
        return sorted(each.t for each in (*self._seen_bet, *(self.dealt_backs if drawn else ())))

    def burnt_for(self, t: float) -> bool:
        """Whether a back landed in the middle just before a card that came then."""
        recently = t - odds.BETTING_TAKES * self.beat
        return any(back.where.zone is Zone.MIDDLE and recently < back.t < t + odds.ONE_MORE for back in self.backs[-6:])

    def forget_before(self, t: float, pot_left: float) -> None:
        """A new hand began then. Its antes came after the last pot left."""
        self.faces = [each for each in self.faces if each.left > t]
        self.backs = [each for each in self.backs if each.t >= t]
        self.chips = [each for each in self.chips if each.left > t and each.t > min(pot_left, t - odds.LIFT_TAKES)]
        self.latest = {name: each for name, each in self.latest.items() if each.left > t}
        self._take_stock()

    def _take_stock(self) -> None:
        self.stakes = [each for each in self.chips if each.is_a_stake]
        self.has_a_pot |= not all(each.unwatched for each in self.stakes)
        new = self.put_in = [each for each in self.stakes if not (each.before and each.before.is_a_stake)]
        gathered = [each.left for each in new if each.left < math.inf and each.is_in_front]
        reach = odds.MOVE_TAKES * self.slow
        self.bets = [each for each in new if each.is_in_front or all(abs(each.t - t) > reach for t in gathered)]
        self._seen_bet = [each for each in self.bets if each.source and any(each.odds_from(n) > 1 for n in each.among)]
        self.dealt_backs = [
            each for each in self.backs if each.is_at(each.where.seat) and not each.before and each.sent
        ]

    def _lay_out(self, layout: Layout, pieces: tuple[Piece, ...]) -> None:
        self.layout, now = layout, {piece.track: piece for piece in pieces}
        for arrival in (*self.faces, *self.backs, *self.chips, *self._lying.values()):
            piece = now.get(arrival.piece.track) if arrival.left == math.inf else None
            arrival.where, arrival.revision = (
                layout.where(layout.point((piece or arrival.piece).at)),
                arrival.revision + 1,
            )

    def _is_unmoved(self, arrival: Arrival, piece: Piece) -> bool:
        """A face that was sure and now reads as another card is a new one."""
        was = arrival.piece
        if was.names and piece.names and was.names[0][1] > odds.SURE_OF_CARD and was.names[0][0] != piece.names[0][0]:
            arrival.misread = piece.since == was.since
            return False
        nudged = abs(self.layout.point(piece.at) - arrival.where.at) < odds.IN_A_ROW
        return piece.kind is was.kind and (piece.since == was.since or nudged)

    def _revise(self, arrival: Arrival, piece: Piece) -> bool:
        was, arrival.piece = arrival.piece, piece
        if revised := arrival.face and (piece.names, piece.held, piece.chance) != (was.names, was.held, was.chance):
            arrival.revision += 1
            self._name(arrival)
        return revised

    def _arrive(self, piece: Piece, was: Arrival | None) -> Arrival:
        layout = self.layout
        source = layout.point(piece.came_from) if piece.came_from else None
        where, since = layout.where(layout.point(piece.at)), max(piece.since, self.t - odds.MOVE_TAKES)
        since = was.t if was and was.misread else since
        unwatched = piece.since < self.watching_since + odds.FIRST_LOOK
        arrival = self._lying[piece.track] = Arrival(
            piece, where, since, source, unwatched, layout.trail(where, source), self.playing or layout.homes
        )
        if piece.kind is Kind.BACK and not unwatched:
            just_landed = (back.where.at for back in self.backs[-3:] if since - back.t < odds.ONE_MORE)
            arrival.heaped = max((bell(abs(where.at - at), odds.IN_A_ROW) for at in just_landed), default=0)
        {Kind.FACE: self.faces, Kind.BACK: self.backs, Kind.CHIPS: self.chips}[piece.kind].append(arrival)
        arrival.turned = bool(was and was.misread)
        if arrival.face:
            self._name(arrival, was if was and was.face and not was.misread and _may_be(was, piece) else None)
        return arrival

    def _name(self, face: Arrival, was: Arrival | None = None) -> None:
        """Joins it to the same card where that lay last, and lets the better reading serve for both."""
        face.names = self._less_those_in_view(face)
        face.before = face.before or was or self._lay_before(face)
        if before := face.before:
            away = face.t - before.left
            face.only_moved = away < odds.MOVE_TAKES * self.slow
            before.came_again |= away < odds.LIFT_TAKES * self.slow
            best = max(face, before, key=lambda each: each.sure * each.real) if face.only_moved else face
            for each in face.stays[: face.stays.index(face.first) + 1]:
                each.names, each.revision = best.names, each.revision + 1
        if face.name and face.sure > odds.SURE_OF_CARD and self.latest.setdefault(face.name, face).t < face.t:
            self.latest[face.name] = face

    def _less_those_in_view(self, face: Arrival) -> tuple[tuple[str, float], ...]:
        names = face.piece.names
        if not names or names[0][1] > odds.SURE_OF_NAME[0]:
            return names
        others = [self.latest.get(name) for name, _ in names]
        ruled_out = {each.name for each in others if each and each.sure > odds.SURE_OF_CARD and _apart(each, face)}
        total = max(1 - sum(chance for name, chance in names if name in ruled_out), 0.05)
        return tuple((name, chance / total) for name, chance in names if name not in ruled_out)

    def _lay_before(self, face: Arrival) -> Arrival | None:
        """Under its own name, or just now and nearby under one that it may have."""
        if face.real < 0.5:
            return None
        known = self.latest.get(face.name or "")
        if known and known.t < face.t and min(known.sure, face.sure) > odds.SURE_OF_CARD:
            return known
        names, recently = {name for name, _ in face.names}, face.t - odds.MOVE_TAKES * self.slow
        for other in reversed(self.faces):
            gone = recently < other.left < math.inf or not (other.piece.in_view or other.left < math.inf)
            near = abs(other.where.at - face.where.at) < odds.SEAT_REACH + odds.SEAT_FRONT
            alike = other.name in names or face.name in dict(other.names)
            if gone and near and alike and other.t < face.t and other.real > 0.5 and not other.came_again:
                return other if min(other.sure, face.sure) < odds.SURE_OF_CARD else None
        return None

    def _link(self) -> None:
        """Backs and chips have no names. One that lands just as another goes, and by the same way, is that one."""
        reach = odds.MOVE_TAKES * self.slow
        self._gone = [gone for gone in self._gone if gone.left > self.t - 2 * reach]
        for came in self._lying.values() if self._gone else ():
            if came.t > self.t - reach and not (came.face and came.before):
                fits = [
                    (_detour(gone, came), gone)
                    for gone in self._gone
                    if came.t - reach < gone.left < came.t + odds.ONE_MORE
                ]
                detour, gone = min(fits, key=lambda fit: fit[0] + abs(fit[1].left - came.t), default=(math.inf, None))
                if detour < odds.DETOUR and came.face:
                    came.turned, came.revision = True, came.revision + (not came.turned)
                    came.thrown = any(_is_thrown(back, came) for _, back in fits if not back.face)
                elif detour < odds.DETOUR:
                    came.before = gone

    def _time_the_deal(self, arrival: Arrival) -> None:
        """The beat is the usual gap between new cards at two neighbours."""
        if arrival.before or arrival.where.zone is Zone.MIDDLE or arrival.piece.kind is Kind.CHIPS or arrival.unwatched:
            return
        self.layout.learn_deck(arrival.trail, arrival.where.seat)
        last, self._last_dealt, seats = self._last_dealt, arrival, sorted(self.layout.homes)
        if last and last.where.seat == seats[seats.index(arrival.where.seat) - 1] and arrival.t > last.t:
            self._gaps.append(arrival.t - last.t)
            self.beat = max(median([*self._gaps, odds.FIRST_BEAT]), 0.2)


def _detour(gone: Arrival, came: Arrival) -> float:
    """How far off the straight way from one to the other they were seen. A face can have been only a back nearby."""
    start, end = gone.where.at, came.where.at
    chips = {gone.piece.kind, came.piece.kind} >= {Kind.CHIPS}
    if (
        gone is came
        or (not chips and gone.toward is not None and abs(gone.toward - end) > odds.SEAT_FRONT + abs(end - start) / 2)
        or (not chips and came.where.zone is not Zone.MIDDLE and abs(end - start) > odds.SEAT_REACH + odds.SEAT_FRONT)
        or gone.came_again
        or (chips and gone.piece.kind is not came.piece.kind)
        or (came.face and gone.face)
    ):
        return math.inf
    way, seen = abs(end - start), []
    for glimpse, near in ((gone.toward, start), (came.source, end)):
        if glimpse is not None:  # it must have been seen well on its way
            hardly = max(odds.WELL_ON * way - abs(glimpse - near), 0) / odds.WELL_ON
            seen.append(abs(glimpse - start) + abs(glimpse - end) - way + hardly)
    plausible = gone.is_at(came.where.seat) or (not came.face and (chips or came.where.zone is Zone.MIDDLE))
    unseen = gone.toward is None and not chips and came.where.zone is not Zone.MIDDLE
    return max(seen, default=odds.DETOUR - 0.5) + (not plausible) + unseen * way


def _is_thrown(back: Arrival, face: Arrival) -> bool:
    """Whether a live seat's back was seen to go just where this face then landed."""
    there = back.toward is not None and abs(back.toward - face.where.at) < odds.THROWN_APART
    at_once = face.t - back.left < 2 * odds.ONE_MORE
    return there and at_once and back.kept_by in face.among and face.where.zone is not Zone.HOME


def _apart(one: Arrival, other: Arrival) -> bool:
    """Whether the first lies in plain view, too far from the second to be the same card."""
    return one.left == math.inf and one.piece.in_view and abs(one.where.at - other.where.at) > 1


def _may_be(was: Arrival, piece: Piece) -> bool:
    return was.sure < odds.SURE_OF_CARD or not piece.names or was.name in dict(piece.names)
