"""The two sources of labelled pictures: rendered scenes, and Nell Byler's photographs."""

import json
import pickle

import cv2
import numpy as np

from scenes import render_scene

# Her boxes are loose. This is the usual length of a die's edge, as a share of its box.
EDGE_PER_BOX = 0.62
# The last of every five photographs, by name, is kept for measuring. test/bench/dice.bench.ts takes the same ones.
HELD_OUT_EVERY = 5


def rendered(count, seed, work):
    path = work / f"scenes-{seed}-{count}.pickle"
    if not path.exists():
        path.write_bytes(pickle.dumps([render_scene(seed * 1_000_000 + index) for index in range(count)]))
    return pickle.loads(path.read_bytes())


def photographed(folder):
    """A die's lean is not known, and its place and size are rough."""
    labels = json.loads((folder / "labels.json").read_text())
    names = [name for index, name in enumerate(sorted(labels), 1) if index % HELD_OUT_EVERY]
    return [photograph(folder / name, labels[name]) for name in names]


def photograph(path, dice):
    picture = cv2.imread(str(path), cv2.IMREAD_COLOR_RGB)
    height, width = picture.shape[:2]
    rows = []
    for die in dice:
        left, top, right, bottom = np.array(die["box"]) * [width, height, width, height]
        edge = (right - left + bottom - top) / 2 * EDGE_PER_BOX
        rows.append([(left + right) / 2, (top + bottom) / 2, edge, die["face"], np.nan, np.nan, 1])
    return picture, np.array(rows, np.float32).reshape(-1, 7)
