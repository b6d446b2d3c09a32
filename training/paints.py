"""Colours and flat textures. Colours are red, green and blue from 0 to 1, as a camera shows them."""

import colorsys

import cv2
import numpy as np


def hsv(hue, saturation, value):
    return np.array(colorsys.hsv_to_rgb(hue % 1, saturation, value), np.float32)


def any_colour(rng):
    return hsv(rng.random(), rng.random() ** 0.7, rng.uniform(0.08, 1))


def white(rng):
    return hsv(rng.uniform(0.08, 0.16), rng.uniform(0, 0.3) * rng.random(), rng.uniform(0.82, 1))


def black(rng):
    return hsv(rng.random(), rng.uniform(0, 0.35), rng.uniform(0.03, 0.22))


def vivid(rng):
    hue = rng.choice([0, 0, 0.14, 0.38, 0.62, rng.random()]) + rng.normal(0, 0.02)
    return hsv(hue, rng.uniform(0.6, 1), rng.uniform(0.4, 1))


def wood(rng):
    return hsv(rng.uniform(0.04, 0.12), rng.uniform(0.25, 0.75), rng.uniform(0.3, 0.95))


def skin(rng):
    return hsv(rng.uniform(0.02, 0.08), rng.uniform(0.25, 0.6), rng.uniform(0.3, 0.95))


def pick(rng, *weighted):
    """Each argument is a weight and a function of the random source."""
    weights = np.array([weight for weight, _ in weighted], float)
    return weighted[rng.choice(len(weighted), p=weights / weights.sum())][1](rng)


def noise(rng, size, across, down=None):
    """Smooth noise, with about `across` by `down` bumps."""
    cells = rng.standard_normal((max(2, int(down or across)), max(2, int(across))), np.float32)
    return cv2.resize(cells, (size, size), interpolation=cv2.INTER_CUBIC)


def turned(rng, layer):
    size = layer.shape[0]
    angle = rng.uniform(0, 360) if rng.random() < 0.7 else rng.choice([0, 90]) + rng.normal(0, 3)
    turn = cv2.getRotationMatrix2D((size / 2, size / 2), float(angle), 1)
    return cv2.warpAffine(layer, turn, (size, size), borderMode=cv2.BORDER_REFLECT)


def tint(colour):
    return tuple(float(part) for part in colour)
