"""The network that finds dice, whose edges must be 12 to 24 pixels long."""

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from layers import convolution
from scenes import EDGE, LEAN_X, LEAN_Y, SEEN, X, Y
from spoil import any_turn, cut, places_in, spoil

VIEW = 96
CELL = 4
USUAL_EDGE = 17
FOUND_EDGES = (10.5, 27)
# Dice a little outside that range may be found or not. Those far outside must not be.
TOLERATED_EDGES = (7, 40)
CELLS = np.stack(np.meshgrid(*[np.arange(VIEW // CELL) + 0.5] * 2)).astype(np.float32) * CELL


class Finder(nn.Module):
    """For each cell: the log-odds of a top face's middle, the way to it in cells, and log(edge / USUAL_EDGE)."""

    def __init__(self):
        super().__init__()
        self.fine = nn.Sequential(convolution(3, 16, halve=True), convolution(16, 32, halve=True), convolution(32, 32))
        self.coarse = nn.Sequential(
            convolution(32, 48, halve=True), convolution(48, 48), convolution(48, 48), nn.Conv2d(48, 32, 1)
        )
        self.head = nn.Sequential(convolution(32, 32), nn.Conv2d(32, 4, 1))
        self.head[1].bias.data = torch.tensor([-4.0, 0, 0, 0])

    def forward(self, pixels):
        fine = self.fine(pixels / 64 - 2)
        return self.head(fine + functional.interpolate(self.coarse(fine), scale_factor=2.0))


def finder_example(rng, picture, labels):
    size = picture.shape[0]
    edge = labels[0, EDGE] if len(labels) else 28
    is_rough = np.isnan(labels[:, LEAN_X]).any()
    wanted = np.exp(rng.uniform(*np.log((12, 24) if is_rough else (5, 70) if rng.random() < 0.1 else FOUND_EDGES)))
    scale = rng.uniform(0.5, 1.2) if edge > 48 and rng.random() < 0.7 else wanted / edge
    middle = size / 2 + rng.uniform(-1, 1, 2) * max(8, size / 2 - VIEW / scale / 2.5)
    if is_rough and rng.random() < 0.7:
        middle = labels[rng.integers(len(labels)), [X, Y]] + rng.normal(0, 20, 2)
    lean = np.median(labels[:, [LEAN_X, LEAN_Y]], 0) if len(labels) else (0, 0)
    view, steps = cut(picture, middle, scale, any_turn(rng, lean), VIEW)

    # Nearness to a die, whether a cell counts, the three figures, and their weight.
    target = np.zeros((6, *CELLS.shape[1:]), np.float32)
    target[1] = 1
    for place, label in zip(places_in(VIEW, steps, middle, labels), labels):
        its_edge = label[EDGE] * scale
        if (
            not TOLERATED_EDGES[0] < its_edge < TOLERATED_EDGES[1]
            or np.abs(place - VIEW / 2).max() > VIEW / 2 + its_edge
        ):
            continue
        way = place[:, None, None] - CELLS
        distance = np.hypot(*way)
        margin = min(*place, *(VIEW - place), *label[[X, Y]] * scale, *(size - label[[X, Y]]) * scale)
        if not FOUND_EDGES[0] <= its_edge <= FOUND_EDGES[1] or label[SEEN] < 0.5 or margin < its_edge * 0.25:
            target[1][distance < its_edge * 0.6] = 0
            continue
        target[0] = np.maximum(target[0], np.exp(-0.5 * (distance / (its_edge * (0.28 if is_rough else 0.2))) ** 2))
        target[0].flat[distance.argmin()] = 1
        near = distance < max(CELL, its_edge * 0.35)
        target[2:4, near], target[4, near] = way[:, near] / CELL, np.log(its_edge / USUAL_EDGE)
        target[5, near] = 0.1 if is_rough else 1
    return spoil(rng, view, min(edge * scale, 24)), target


def finder_loss(output, target):
    nearness, counts, figures, weight = target[:, 0], target[:, 1], target[:, 2:5], target[:, 5]
    is_middle, odds = nearness == 1, output[:, 0]
    chance = odds.sigmoid()
    found = -functional.logsigmoid(odds) * (1 - chance) ** 2 * is_middle
    empty = -functional.logsigmoid(-odds) * chance**2 * (1 - nearness) ** 4 * counts
    errors = (output[:, 1:] - figures).abs() * torch.tensor([1, 1, 3])[:, None, None]
    return (found + empty).sum() / is_middle.sum().clamp(min=1) + 0.5 * (
        errors.sum(1) * weight
    ).sum() / weight.sum().clamp(min=1)


def false_finds(finder, scenes, rng):
    """Places that it takes for dice, wrongly. The reader learns to turn them down."""
    found = []
    for picture, labels in scenes:
        scale = rng.uniform(0.4, 0.9)
        size = int(picture.shape[0] * scale) // 8 * 8
        scale = size / picture.shape[0]
        view, _ = cut(picture, np.full(2, picture.shape[0] / 2), scale, np.eye(2), size)
        with torch.no_grad():
            output = finder(torch.from_numpy(view).permute(2, 0, 1)[None].float())[0]
        peaks = (output[0] == functional.max_pool2d(output[:1], 3, 1, 1)[0]) & (output[0] > -2.4)
        for row, column in peaks.nonzero().tolist():
            _, across, down, growth = output[:, row, column].tolist()
            place = np.array([column + 0.5 + across, row + 0.5 + down]) * CELL / scale
            found.append((picture, labels, place, USUAL_EDGE * np.exp(growth) / scale))
    return found
