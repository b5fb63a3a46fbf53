"""Says what covers each part of the table, and where the face-down cards lie.

The network marks the pixels of each back that are clear of its edges, so that overlapped backs fall into
separate patches, and points from each to the middle of its card, hidden or not.
"""

import math
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

import cv2
import numpy as np

from dealer_assist.vision.index_frames import Floats, Image
from dealer_assist.vision.networks import Network

STRIDE = 4
USUAL_LENGTH = 55.0
POINTER_UNIT = 24.0
_COARSEST_STRIDE = 32
_CORE_LOGIT = 0.7
_LEAST_AREA = 0.012  # of a card's length squared
_SURE_AREA = 0.04
_SAME_MIDDLE = 0.09  # card lengths; two hole cards are seldom closer than 0.14
_SAME_MIDDLE_IF_PARTED = 0.25


class Covering(IntEnum):
    CLOTH = 0
    FACE = 1
    BACK = 2
    OTHER = 3


class Back(NamedTuple):
    """The middle of a face-down card, even if other cards cover it."""

    x: float
    y: float
    confidence: float


@dataclass(frozen=True, eq=False)
class Surface:
    shares: Floats  # by row and column of STRIDE pixels, then by Covering
    backs: list[Back]


class SurfaceReader:
    def __init__(self, threads: int = 2) -> None:
        self._network = Network("surface", threads)

    def look(self, image: Image) -> Surface:
        """Takes a BGR image in which a card is 28 to 110 pixels long."""
        rows, columns = (math.ceil(side / STRIDE) for side in image.shape[:2])
        if not image.size:
            return Surface(np.zeros((rows, columns, len(Covering)), np.float32), [])
        maps = self._network.run_padded(image, _COARSEST_STRIDE)[:, :rows, :columns]
        odds = np.exp(maps[:4] - maps[:4].max(axis=0))
        shares = np.ascontiguousarray(np.moveaxis(odds / odds.sum(axis=0), 0, -1))
        return Surface(shares, _find_backs(maps, shares[..., Covering.BACK]))


@dataclass
class _Patch:
    mask: Image
    x: float
    y: float
    length: float
    area: float
    belief: float

    def is_part_of(self, other: "_Patch") -> bool:
        """A finger or a chip may cut one back in two. Neighbouring backs touch, and those halves do not."""
        apart = math.hypot(self.x - other.x, self.y - other.y) / other.length
        if apart >= _SAME_MIDDLE_IF_PARTED:
            return False
        if apart < _SAME_MIDDLE and self.area < _SURE_AREA:
            return True
        return not (cv2.dilate(self.mask, np.ones((11, 11), np.uint8)) & other.mask).any()


def _find_backs(maps: Floats, back_shares: Floats) -> list[Back]:
    cards: list[_Patch] = []
    for patch in sorted(_patches(maps, back_shares), key=lambda patch: -patch.area):
        if whole := next((card for card in cards if patch.is_part_of(card)), None):
            whole.area += patch.area
        else:
            cards.append(patch)
    return [Back(card.x, card.y, card.belief * min(1, card.area / _SURE_AREA)) for card in cards]


def _patches(maps: Floats, back_shares: Floats) -> list[_Patch]:
    _, rows, columns = maps.shape
    cores = (maps[4:20] > _CORE_LOGIT).view(np.uint8)
    if not cores.any():
        return []
    cores = cores.reshape(STRIDE, STRIDE, rows, columns).transpose(2, 0, 3, 1).reshape(rows * STRIDE, -1)
    _, numbers, boxes, _ = cv2.connectedComponentsWithStats(cores, connectivity=4)
    patches = []
    for number in np.flatnonzero(boxes[1:, cv2.CC_STAT_AREA] >= 10) + 1:
        mask = (numbers == number).view(np.uint8)
        fill = cv2.resize(mask * 16, (columns, rows), interpolation=cv2.INTER_AREA)
        row, column = np.nonzero(fill)
        weights = fill[row, column].astype(np.float32) ** 2
        dx, dy, size = maps[20:, row, column]
        x, y = ((cell + 0.5) * STRIDE - 0.5 + step * POINTER_UNIT for cell, step in ((column, dx), (row, dy)))
        x, y, size, belief = (
            np.stack([x, y, size, back_shares[row, column]]) @ weights / weights.sum()
        ).tolist()
        length = USUAL_LENGTH * math.exp(size)
        if (area := float(boxes[number, cv2.CC_STAT_AREA]) / length**2) >= _LEAST_AREA:
            patches.append(_Patch(mask, x, y, length, area, belief))
    return patches
