"""Everything on a table but the cards: cloth, lettering, chips, hands, glasses and phones."""

import math
from random import Random

import cv2
import numpy as np

from dealer_assist.vision.deck import SUITS
from models.training.art import Art
from models.training.backs import weave
from models.training.paint import (
    Colour,
    Pixels,
    any_colour,
    blend,
    clouds,
    filled,
    fit,
    hsv,
    shade,
    spread,
    stamp,
    word,
)

WORDS = "POKER POKER CASINO ROYAL STUD TEXAS 7 10 25 $100 ANTE BET DEALER KING JACKPOT QUEEN 2024 A K Q 8 5"
Sprite = tuple[Pixels, Pixels]  # a picture and its mask


def patch(dice: Random, picture: Pixels, size: int) -> Pixels:
    height, width = picture.shape[:2]
    side = round(min(height, width) * dice.uniform(0.35, 1))
    x, y = dice.randint(0, width - side), dice.randint(0, height - side)
    piece = cv2.resize(picture[y : y + side, x : x + side], (size, size))
    return np.ascontiguousarray(np.rot90(piece, dice.randrange(4)))


def cloth(art: Art, dice: Random, size: int, card_length: float, *, clutter: float) -> Pixels:
    """A table's top. `clutter` is the chance that it is any photograph at all."""
    image = patch(dice, dice.choice(art.pictures), size) if dice.random() < clutter else _covering(art, dice, size)
    if dice.random() < 0.18:  # the rail, or the table's edge
        edge = np.zeros((size, size), np.uint8)
        radius, angle = size * spread(dice, 1, 8), dice.uniform(0, math.tau)
        away = radius + size * dice.uniform(0.05, 0.45)
        middle = round(size / 2 + away * math.cos(angle)), round(size / 2 + away * math.sin(angle))
        cv2.circle(edge, middle, round(radius), 255, -1, cv2.LINE_AA)
        rail = filled(size, size, hsv(0.06, dice.uniform(0, 0.7), dice.uniform(0.05, 0.4)))
        blend(image, rail if dice.random() < 0.5 else _covering(art, dice, size), edge)
    ink = dice.choice([hsv(0.13, dice.uniform(0, 0.7), dice.uniform(0.65, 1))] * 2 + [any_colour(dice)])
    for _ in range(dice.choice([0, 0, 1, 1, 2])):
        thickness = max(1, round(card_length * spread(dice, 0.015, 0.07)))
        x, y = dice.uniform(0, size), dice.uniform(0, size)
        if dice.random() < 0.25:  # a box printed for cards to lie in
            box = cv2.boxPoints(((x, y), (card_length * 0.8, card_length * 1.1), dice.uniform(0, 180)))
            cv2.polylines(image, [box.astype(np.int32)], True, ink, thickness, cv2.LINE_AA)
        else:
            radius, angle = card_length * spread(dice, 0.5, 10), dice.uniform(0, math.tau)
            middle = round(x + radius * math.cos(angle)), round(y + radius * math.sin(angle))
            cv2.circle(image, middle, round(radius), ink, thickness, cv2.LINE_AA)
    for _ in range(dice.choice([0, 0, 1, 2, 3])):
        _letter(image, art, dice, min(card_length * spread(dice, 0.08, 0.55), 60), ink)
    return image


def _covering(art: Art, dice: Random, size: int) -> Pixels:
    way, between = dice.random(), dice.uniform
    if way < 0.2 and art.tabletops:
        return patch(dice, dice.choice(art.tabletops), size)
    if way < 0.32:
        wood = filled(size, size, hsv(between(0.04, 0.11), between(0.25, 0.8), between(0.25, 0.9)))
        grain = clouds(dice, size, size, dice.randint(2, 6), dice.randint(15, 90)) * between(0.03, 0.16)
        return shade(wood, 1 + (grain if dice.random() < 0.5 else grain.T.copy()))
    hue = dice.choice(
        [between(0.3, 0.45), between(0.3, 0.45), between(0.55, 0.66), between(-0.05, 0.02), dice.random()]
    )
    colour = hsv(hue, between(0.45, 1), between(0.15, 0.75))
    if dice.random() < 0.25:
        colour = hsv(dice.random(), between(0, 0.2), between(0.04, 0.92))
    image = filled(size, size, colour)
    if way > 0.82:  # a tablecloth, or speed cloth with its faint pattern
        pattern = weave(dice, size, size, spread(dice, 5, 70)) * dice.choice([between(0.05, 0.25), between(0.1, 0.9)])
        blend(image, filled(size, size, dice.choice([any_colour(dice), (230, 230, 230)])), pattern)
    return shade(image, 1 + clouds(dice, size, size, round(spread(dice, 8, size))) * spread(dice, 0.005, 0.07))


def _letter(image: Pixels, art: Art, dice: Random, height: float, ink: Colour) -> None:
    font = dice.choice(art.fonts)
    glyphs = [font[letter] for letter in dice.choice(WORDS.split())]
    if dice.random() < 0.2:
        glyphs = [fit(pip, 60, 66) for pip in dice.choice(art.deck_pips).values()][: dice.randint(1, 4)]
    mask = word(glyphs, dice.randint(5, 25))
    mask = fit(mask, mask.shape[1] * height / len(mask), height)
    size = len(image)
    place = cv2.getRotationMatrix2D((mask.shape[1] / 2, len(mask) / 2), dice.uniform(0, 360), 1)
    place[:, 2] += (dice.uniform(0, size) - mask.shape[1] / 2, dice.uniform(0, size))
    blend(image, filled(size, size, ink), cv2.warpAffine(mask, place, (size, size)))


def chip(art: Art, dice: Random) -> Sprite:
    colour = dice.choice([(235, 235, 235), (35, 35, 200), (160, 60, 25), (50, 130, 30), (25, 25, 25), any_colour(dice)])
    spots = any_colour(dice) if min(colour) > 200 or dice.random() < 0.2 else (240, 240, 240)
    image, mask = filled(80, 80, colour), np.zeros((80, 80), np.uint8)
    cv2.circle(mask, (40, 40), 38, 255, -1, cv2.LINE_AA)
    count, arc = dice.choice([0, 3, 4, 6, 6, 8, 8]), dice.uniform(10, 28)
    for spot in range(count):
        cv2.ellipse(image, (40, 40), (40, 40), spot * 360 / count, 0, arc, spots, -1)
    cv2.circle(image, (40, 40), dice.randint(26, 31), colour, -1)
    if dice.random() < 0.6:
        inlay, ink = dice.choice([((240, 240, 240), (30, 30, 30)), ((240, 240, 240), colour), (colour, spots)])
        cv2.circle(image, (40, 40), dice.randint(18, 25), inlay, -1)
        font = dice.choice(art.fonts)
        value = word([font[c] for c in dice.choice(["1", "5", "10", "25", "50", "100", "$5", "2", "DEALER"])], 6)
        if dice.random() < 0.2:
            value = dice.choice(art.deck_pips)[dice.choice(SUITS)]
        stamp(image, fit(value, min(36, value.shape[1] * 0.3), dice.uniform(14, 22)), 40, 40, ink)
    cv2.circle(image, (40, 40), 38, np.multiply(colour, dice.uniform(0.5, 1)).tolist(), 2)
    return image, mask


def arm(dice: Random) -> Sprite:
    """An arm from above, fingers at the top. A card would be 60 of its pixels long."""
    between, width, length = dice.uniform, 130, 380
    tone = dice.random()
    skin = hsv(between(0.02, 0.09), 0.2 + 0.35 * tone + between(0, 0.15), 0.97 - 0.72 * tone)
    mask = np.zeros((length, width), np.uint8)
    cv2.line(mask, (65, 125), (65, length), 255, dice.randint(36, 56), cv2.LINE_AA)
    cv2.ellipse(mask, (65, 92), (dice.randint(26, 36), dice.randint(32, 46)), 0, 0, 360, 255, -1, cv2.LINE_AA)
    if dice.random() < 0.8:
        splay, reach = between(0, 12), between(25, 62)
        for finger in (-1.5, -0.5, 0.5, 1.5):
            tip = round(65 + finger * (13 + splay)), round(72 - reach + abs(finger) * between(3, 12))
            cv2.line(mask, (round(65 + finger * 13), 78), tip, 255, dice.randint(10, 14), cv2.LINE_AA)
        cv2.line(mask, (65, 118), (65 + dice.choice([-1, 1]) * dice.randint(35, 55), dice.randint(60, 90)), 255, 15)
    image = filled(width, length, skin)
    if dice.random() < 0.7:
        cuff, sleeve = dice.randint(120, 200), np.zeros_like(mask)
        half, flare = dice.randint(24, 38), dice.randint(0, 22)
        sides = [
            (65 - half, cuff),
            (65 + half, cuff),
            (65 + half + flare, length),
            (65 - half - flare, length),
        ]
        cv2.fillConvexPoly(sleeve, np.array(sides), 255, cv2.LINE_AA)
        fabric = filled(width, length, any_colour(dice))
        if dice.random() < 0.25:
            blend(
                fabric,
                filled(width, length, any_colour(dice)),
                weave(dice, width, length, spread(dice, 6, 40)),
            )
        blend(image, shade(fabric, 1 + clouds(dice, width, length, 6, 25) * max(0, between(-0.06, 0.14))), sleeve)
        mask = np.maximum(mask, sleeve)
    if dice.random() < 0.6:
        roundness = cv2.blur(mask, (dice.randint(7, 25),) * 2).astype(np.float32) / 255
        image = shade(image, 1 + (roundness - 1) * between(0.2, 0.9) + clouds(dice, width, length, 9, 20) * 0.03)
    return image, mask


def glass(dice: Random) -> Sprite:
    drink = dice.choice(
        [hsv(between, 0.8, dice.uniform(0.15, 0.9)) for between in (0.02, 0.08, 0.12)] + [any_colour(dice)]
    )
    image, mask = filled(80, 80, drink), np.zeros((80, 80), np.uint8)
    cv2.circle(mask, (40, 40), 37, dice.choice([255, dice.randint(70, 230)]), -1, cv2.LINE_AA)
    rim, thickness = hsv(dice.random(), dice.uniform(0, 0.2), dice.uniform(0.6, 1)), dice.randint(2, 8)
    cv2.circle(image, (40, 40), 35, rim, thickness, cv2.LINE_AA)
    cv2.circle(mask, (40, 40), 35, 240, thickness, cv2.LINE_AA)
    cv2.ellipse(image, (40, 40), (dice.randint(10, 28),) * 2, dice.uniform(0, 360), 0, dice.uniform(5, 200), rim, 2)
    return image, mask


def phone(art: Art, dice: Random) -> Sprite:
    image, mask = (
        filled(64, 128, dice.choice([(20, 20, 20), any_colour(dice)])),
        np.zeros((128, 64), np.uint8),
    )
    cv2.rectangle(mask, (8, 8), (55, 119), 255, -1)
    cv2.rectangle(mask, (8, 8), (55, 119), 255, 14, cv2.LINE_AA)
    if dice.random() < 0.3:
        image[6:-6, 4:-4] = fit(patch(dice, dice.choice(art.pictures), 128), 56, 116)
    elif dice.random() < 0.7:
        image[5:-5, 4:-4] = dice.randint(5, 45)
    return image, mask
