"""Cuts views out of pictures, and does to them what lenses, lights and sensors do."""

import cv2
import numpy as np

from scenes import X, Y


def cut(picture, middle, scale, turn, size):
    """Returns the view, and the matrix that takes a step in the picture to a step in it."""
    steps = turn * scale
    shrink = 1
    if scale < 0.7:
        # The app averages the pixels that it shrinks, where warpAffine alone would skip some.
        shrink = 2 if scale > 0.3 else 4
    shift = size * shrink / 2 - 0.5 - steps * shrink @ (np.asarray(middle) - 0.5)
    matrix = np.column_stack([steps * shrink, shift])
    view = cv2.warpAffine(picture, matrix, (size * shrink,) * 2, borderValue=(128, 128, 128))
    return (view if shrink == 1 else cv2.resize(view, (size, size), interpolation=cv2.INTER_AREA)), steps


def places_in(view_size, steps, middle, labels):
    return (labels[:, [X, Y]] - middle) @ steps.T + view_size / 2


def any_turn(rng, lean):
    """
    From a low angle a side shows as much as the top, and only which way is up tells them apart.
    So a die that leans far is always turned to lean upwards.
    """
    angle = rng.uniform(0, 2 * np.pi)
    if np.hypot(*lean) > (0.52 if rng.random() < 0.6 else 0.64):
        angle = -np.pi / 2 - np.arctan2(lean[1], lean[0]) + rng.normal(0, 0.3)
    cos, sin = np.cos(angle), np.sin(angle)
    mirror = 1 if rng.random() < 0.5 else -1
    return np.array([[cos * mirror, -sin * mirror], [sin, cos]])


def spoil(rng, view, edge):
    """`edge` is a die's, in the view's pixels. The pips must stay readable."""
    size = view.shape[0]
    chance = rng.random(8)
    if chance[0] < 0.3 and edge > 15:
        small = int(size * rng.uniform(14 / edge, 1))
        view = cv2.resize(view, (small, small), interpolation=cv2.INTER_AREA)
    if chance[1] < 0.3:
        view = cv2.imdecode(cv2.imencode(".jpg", view, [cv2.IMWRITE_JPEG_QUALITY, int(rng.uniform(45, 95))])[1], 1)
    view = cv2.resize(view, (size, size)).astype(np.float32)
    if chance[2] < 0.25:
        view = cv2.GaussianBlur(view, (0, 0), edge * rng.uniform(0.015, 0.05), sigmaY=edge * rng.uniform(0.015, 0.05))
    elif chance[2] < 0.5:
        strength = rng.uniform(0.3, 1.3)
        view = cv2.addWeighted(view, 1 + strength, cv2.GaussianBlur(view, (0, 0), rng.uniform(0.7, 1.5)), -strength, 0)

    saturation = rng.uniform(0.55, 1.25)
    mix = (np.eye(3) * saturation + (1 - saturation) / 3) * np.exp(rng.normal(0, 0.08, (3, 1)))
    mix = mix[rng.permutation(3)] if chance[3] < 0.25 else mix
    gain = rng.uniform(0.25, 0.7) if chance[4] < 0.15 else rng.uniform(0.7, 1.4)
    view = cv2.transform(view, np.column_stack([mix * gain, np.full(3, gain * rng.uniform(-18, 25))]))
    view += rng.standard_normal(view.shape, np.float32) * np.float32(chance[5] ** 2 * 8)
    return np.clip(view, 0, 255, out=view)
