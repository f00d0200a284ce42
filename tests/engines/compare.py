"""Measures how far an engine's pictures and numbers lie from the editor's."""

import math
from dataclasses import dataclass
from functools import reduce
from pathlib import Path
from typing import Any

from PIL import Image, ImageChops


def difference_counts(first: Image.Image, second: Image.Image) -> list[int]:
    """How many pixels have each largest difference in a channel, from 0 to 255."""
    if first.size != second.size:
        raise ValueError(f"a picture of {first.size} is compared with one of {second.size}")
    difference = ImageChops.difference(first.convert("RGB"), second.convert("RGB"))
    return reduce(ImageChops.lighter, difference.split()).histogram()


def pixels_changed(first: Image.Image, second: Image.Image) -> int:
    return sum(difference_counts(first, second)[1:])


def magnified(picture: Image.Image, zoom: int) -> Image.Image:
    """The middle of a picture, in pixels `zoom` times as large."""
    x, y = (side * (zoom - 1) / zoom / 2 for side in picture.size)
    return picture.resize(picture.size, Image.Resampling.NEAREST, (x, y, picture.width - x, picture.height - y))


def snapped(picture: Image.Image, strip: Image.Image) -> Image.Image:
    """A picture through a palette's look-up table, read at the nearest entry."""
    side, entries = strip.height, list(strip.convert("RGB").getdata())
    steps = picture.point(lambda level: round(level * (side - 1) / 255))
    result = Image.new("RGB", picture.size)
    result.putdata([entries[(green * side + blue) * side + red] for red, green, blue in steps.getdata()])
    return result


@dataclass(frozen=True)
class PictureDifference:
    largest: int
    outliers: float


def picture_difference(got: Path, wanted: Path, most: int, background: str) -> PictureDifference:
    expected = Image.open(wanted)
    drawn = pixels_changed(expected, Image.new("RGB", expected.size, background))
    if drawn == 0:
        raise ValueError(f"{wanted} is empty, so the comparison would prove nothing")
    counts = difference_counts(Image.open(got), expected)
    return PictureDifference(max(level for level, count in enumerate(counts) if count), sum(counts[most + 1:]) / drawn)


def state_difference(got: Any, wanted: Any) -> float:
    """The largest difference between two numbers in the same place; infinite if the shapes differ."""
    if isinstance(wanted, dict):
        return max(state_difference(got[key], value) for key, value in wanted.items())
    if isinstance(wanted, list):
        return max(map(state_difference, got, wanted), default=0) if len(got) == len(wanted) else math.inf
    if isinstance(wanted, str):
        return 0 if got == wanted else math.inf
    return float(abs(got - wanted))


def shots_difference(got: list[Any], wanted: list[Any]) -> float:
    """The furthest that a bullet of either list is from the nearest of the other."""
    if len(got) != len(wanted):
        return math.inf
    ours, theirs = ([complex(*shot["position"]) for shot in shots] for shots in (got, wanted))
    gaps = (min(abs(a - b) for b in others) for each, others in ((ours, theirs), (theirs, ours)) for a in each)
    return max(gaps, default=0)
