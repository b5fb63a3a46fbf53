"""Who sits where, and what they are called."""

from dealer_assist.table.view import SeatView, View

# Letters that still fit on a name plate, in type that can be read from across a room.
LONGEST_NAME = 14


def from_the_dealers_left(view: View) -> list[SeatView]:
    return sorted(view.seats, key=lambda seat: (seat.number <= (view.dealer or 0), seat.number))


def seat_name(seat: SeatView) -> str:
    return seat.name or f"Seat {seat.number}"


def short_names(view: View) -> dict[int, str]:
    """By seat. A long name becomes `Christopher F.`, unless that could be somebody else."""

    def shortened(name: str) -> str:
        first, *rest = name.split()
        return f"{first} {rest[-1][0]}." if rest and len(name) > LONGEST_NAME and rest[-1][0].isalpha() else name

    names = {seat.number: seat_name(seat) for seat in view.seats}
    short = [shortened(name) for name in names.values()]
    return {
        seat: brief if short.count(brief) == 1 else name
        for (seat, name), brief in zip(names.items(), short, strict=True)
    }


def players_in(view: View) -> int:
    """How many would be dealt in."""
    return sum(seat.status not in ("sitting_out", "busted") for seat in view.seats)
