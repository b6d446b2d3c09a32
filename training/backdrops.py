"""What the dice lie on: cloth, wood and paper, with things on it that are not dice."""

import cv2
import numpy as np

from paints import any_colour, black, noise, pick, skin, tint, turned, vivid, white, wood


def backdrop(rng, size, edge):
    """`edge` is a die's, in pixels."""
    picture = surface(rng, size)
    if rng.random() < 0.35:
        emboss(rng, picture, edge)
    if rng.random() < 0.3:
        pattern(rng, picture, edge)
    if rng.random() < 0.3:
        beyond = turned(rng, (np.arange(size) < rng.uniform(0.1, 0.5) * size) * np.ones((size, 1), np.float32))
        picture += (surface(rng, size) - picture) * beyond[..., None]
    for _ in range(rng.choice([0, 0, 1, 2, 4, 9])):
        clutter(rng, picture, edge)
    return picture


def surface(rng, size):
    if rng.random() < 0.25:
        colour = wood(rng)
        grain = noise(rng, size, rng.uniform(20, 160), rng.uniform(2, 10))
        rings = np.sin(noise(rng, size, 4, 2) * rng.uniform(3, 14))
        shade = turned(rng, grain * rng.uniform(0.02, 0.12) + rings * rng.uniform(0, 0.12))
    else:
        colour = pick(rng, (3, any_colour), (2, vivid), (3, white), (1.5, black)) * rng.uniform(0.6, 1)
        shade = noise(rng, size, rng.uniform(40, 250)) * rng.uniform(0, 0.5) ** 2
        shade += noise(rng, size, rng.uniform(4, 30)) * rng.uniform(0, 0.4) ** 2
    return cv2.merge([(1 + shade) * part + shade * 0.1 for part in colour])


def emboss(rng, picture, edge):
    """Leather, weave, cork or rough paper under a low light: glints and pits, which are much like pips."""
    size = picture.shape[0]
    bumps = size / (edge * rng.uniform(0.05, 0.45))
    height = noise(rng, size, bumps, bumps * rng.uniform(0.5, 1)) + noise(
        rng, size, min(size, bumps * 2.3)
    ) * rng.uniform(0, 0.6)
    if rng.random() < 0.4:
        height = np.abs(height)
    slope = np.roll(height, 1, 0) - height if rng.random() < 0.6 else height - height.mean()
    slope = turned(rng, slope / (slope.std() + 1e-6))
    picture *= 1 + slope[..., None] * np.float32(rng.uniform(0, 0.25))
    glints = np.maximum(slope - rng.uniform(0, 1.8), 0) * np.maximum(1 + noise(rng, size, 4) * 0.6, 0)
    picture += glints[..., None] * np.float32(rng.uniform(-0.15, 0.35))
    np.clip(picture, 0.01, 1.2, out=picture)


def pattern(rng, picture, edge):
    size = picture.shape[0]
    layer = np.zeros((size, size), np.float32)
    step = max(6, int(edge * rng.uniform(0.25, 2.2)))
    kind = rng.integers(6)
    width = max(1, int(step * rng.uniform(0.02, 0.5)))
    if kind == 0:
        radius = max(1, int(step * rng.uniform(0.1, 0.35)))
        shift = rng.choice([0, step // 2])
        for row, y in enumerate(range(0, size, step)):
            for x in range(int(shift) * (row % 2), size, step):
                cv2.circle(layer, (x, y), radius, 1, -1)
    elif kind == 1:
        cells = np.arange(size) // step
        layer[:] = (cells[:, None] + cells) % 2
    elif kind == 2:
        lines = np.arange(size) % step < width
        layer[:] = lines * 0.6 + lines[:, None] * rng.choice([0, 0.4])
    elif kind == 3:
        layer[:] = noise(rng, size, size / step * 2) > rng.uniform(0, 1.5)
    elif kind == 4:
        for y in range(0, size, step):
            cv2.putText(layer, words(rng, 30), (0, y), int(rng.integers(8)), step / 35, 1, max(1, step // 14))
    else:
        for _ in range(rng.integers(10, 200)):
            cv2.circle(layer, rng.integers(size, size=2).tolist(), int(rng.uniform(1, edge * 0.13)), 1, -1)
    colour = pick(rng, (2, any_colour), (1, white), (1, black))
    picture += (colour - picture) * (turned(rng, layer) * rng.uniform(0.3, 1))[..., None]


def words(rng, length):
    return "".join(rng.choice(list("abcdeghimnorstuOQBSHX0123456789 .:"), length))


def clutter(rng, picture, edge):
    size = picture.shape[0]
    at = rng.integers(size, size=2)
    colour = tint(pick(rng, (2, any_colour), (1, white), (1, black), (1, wood)))
    other = tint(pick(rng, (1, any_colour), (1, white), (2, black)))
    kind = rng.integers(9)
    if kind == 0:
        ends = [rng.integers(-size, 2 * size, size=2).tolist(), at.tolist()]
        width = int(edge * rng.uniform(0.03, 0.8)) + 1
        cv2.line(picture, *ends, colour, width)
        cv2.line(picture, *ends, other, width // 5 + 1)
    elif kind == 1:
        # A coin, a screw or a rivet, which could pass for a one.
        radius = edge * rng.uniform(0.1, 0.9)
        cv2.circle(picture, at.tolist(), int(radius), colour, -1)
        cv2.circle(picture, at.tolist(), int(radius * rng.uniform(0.1, 0.9)), other, int(rng.choice([-1, 1, 3])))
    elif kind == 2:
        cv2.fillPoly(picture, [(at + rng.normal(0, edge, (rng.integers(3, 7), 2))).astype(np.int32)], colour)
    elif kind == 3:
        cv2.putText(
            picture,
            words(rng, rng.integers(1, 8)),
            at.tolist(),
            int(rng.integers(8)),
            edge / rng.uniform(18, 60),
            colour,
            int(rng.integers(1, 6)),
        )
    elif kind == 4:
        fingers(rng, picture, at, edge)
    elif kind < 7:
        block(rng, picture, at, edge, np.array(colour))
    else:
        tile_row(rng, picture, at, edge, colour, other)


def block(rng, picture, at, edge, colour):
    """The corner of a box, the end of a pen or a hinge: flat sides in different light, with a glint or two."""
    sides = rng.normal(0, edge * rng.uniform(0.4, 1.5), (3, 2))
    for first, second in zip(sides, np.roll(sides, 1, 0)):
        corners = np.array([at, at + first, at + first + second, at + second], np.int32)
        cv2.fillConvexPoly(picture, corners, tint(colour * rng.uniform(0.35, 1.1)))
    for _ in range(rng.integers(3)):
        start = at + rng.normal(0, edge * 0.3, 2)
        end = start + sides[0] * rng.uniform(0.2, 0.8)
        cv2.line(picture, start.astype(int).tolist(), end.astype(int).tolist(), (0.95,) * 3, int(rng.integers(1, 5)))


def tile_row(rng, picture, at, edge, colour, ink):
    size = picture.shape[0]
    faces, digits = np.zeros((2, size, size), np.uint8)
    width, height = int(edge * rng.uniform(0.7, 1.5)), int(edge * rng.uniform(0.8, 2.4))
    first, font = rng.integers(1, 9), int(rng.choice([0, 2, 3, 4]))
    for index in range(rng.integers(1, 6)):
        x, y = int(at[0] + index * width * 1.12), int(at[1] + rng.choice([0, 0, height * 0.6]))
        cv2.rectangle(faces, (x, y), (x + width, y + height), 255, -1)
        place = (x + width // 5, y + height // 2 + width // 4)
        cv2.putText(digits, str(first + index), place, font, width / 36, 255, width // 14 + 1)
    faces, digits = cv2.split(turned(rng, cv2.merge([faces, digits])))
    picture *= 1 - cv2.blur(faces, (9, 9))[..., None] * np.float32(0.6 / 255)
    picture[faces > 127] = colour
    picture[digits > 127] = ink


def fingers(rng, picture, tip, edge):
    """Returns where they are."""
    mask = np.zeros(picture.shape[:2], np.uint8)
    angle, colour = rng.uniform(0, 2 * np.pi), skin(rng)
    along, across = np.array([np.cos(angle), np.sin(angle)]), np.array([-np.sin(angle), np.cos(angle)])
    width = edge * rng.uniform(0.7, 1.1)
    for index in range(rng.integers(1, 4)):
        start = tip + across * index * width * 1.05 + along * index * rng.uniform(0, width)
        ends = start.astype(int).tolist(), (start + along * edge * 6).astype(int).tolist()
        cv2.line(mask, *ends, 1, int(width))
        for part, light in [(1, 0.7), (0.85, 0.85), (0.6, 0.95), (0.3, 1)]:
            cv2.line(picture, *ends, tint(colour * light), max(1, int(width * part)))
        cv2.circle(picture, ends[0], int(width * 0.28), tint(colour * 0.7 + 0.3), -1)
    return mask > 0


def wall(rng, picture, edge):
    """The side of a tray, in front of whatever is drawn already. Returns where it is."""
    size = picture.shape[0]
    across = np.abs(np.arange(size) - rng.uniform(0.2, 0.8) * size)
    mask = turned(rng, (across < edge * rng.uniform(0.3, 0.6)) * np.ones((size, 1), np.float32)) > 0.5
    picture[mask] = np.clip(surface(rng, size), 0, 1)[mask]
    return mask
