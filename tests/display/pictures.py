"""Screenshots small enough to keep in the docs."""

from PIL import Image


def save_small(window, path):
    window.screenshot(path)
    with Image.open(path) as full:
        small = full.convert("RGB").quantize(256, method=Image.Quantize.MAXCOVERAGE, kmeans=1, dither=Image.Dither.NONE)
    small.save(path, optimize=True)
