"""What the dealer says, as data."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Call:
    kind: str
    text: str
    brief: str  # empty where a brief dealer would say nothing
    fields: Mapping[str, Any]

    @property
    def seat(self) -> int | None:
        return self.fields.get("seat")

    def to_data(self) -> dict[str, Any]:
        return {"call": self.kind, "text": self.text, **self.fields}
