"""What every command prints with."""

import sys
from collections.abc import Mapping

from dealer_assist.exact_json import dumps


def print_json(fields: Mapping[str, object]) -> None:
    print(dumps(fields), flush=True)


def complain(message: str) -> None:
    print(f"dealer-assist: {message}", file=sys.stderr, flush=True)
