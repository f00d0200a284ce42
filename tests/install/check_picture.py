"""Checks that the example's picture shows each effect where the game puts it."""
import sys

with open(sys.argv[1], "rb") as file:
    header = [file.readline().split() for _ in range(3)]
    data = file.read()
assert header == [[b"P6"], [b"800", b"600"], [b"255"]] and len(data) == 800 * 600 * 3, header


def share(box, wanted):
    left, top, right, bottom = box
    starts = [3 * (800 * y + x) for y in range(top, bottom) for x in range(left, right)]
    return sum(wanted(*data[start:start + 3]) for start in starts) / len(starts)


def backdrop(r, g, b):
    return abs(r - 10) <= 1 and abs(g - 13) <= 1 and abs(b - 26) <= 1


def white(r, g, b):
    return min(r, g, b) > 230


def red(r, g, b):
    return r > 150 and r > 2 * b


def blue(r, g, b):
    return b > 70 and b > 1.3 * r


# What, in which box and colour, and the least and most of the box that it covers.
expected = [
    ("the game's own background", (0, 520, 800, 600), backdrop, 1, 1),
    ("the score", (16, 12, 152, 30), white, 0.25, 0.6),
    ("the pattern", (480, 0, 800, 420), red, 0.01, 0.1),
    ("the player's bullets", (350, 295, 380, 390), blue, 0.05, 0.4),
    ("the lens", (370, 274, 430, 286), blue, 0.3, 1),
    ("the ship", (378, 438, 389, 458), white, 0.3, 1),
    ("the shield's lit side", (405, 435, 417, 465), blue, 0.6, 1),
    ("the trail", (338, 447, 346, 457), blue, 0.6, 1),
]
wrong = False
for what, box, colour, least, most in expected:
    found = share(box, colour)
    print(f"{what}: {found:.3f}, expected {least} to {most}")
    wrong |= not least <= found <= most
sys.exit(wrong)
