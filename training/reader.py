"""The network that reads one die, from a close view of it."""

import numpy as np
from torch import nn
from torch.nn import functional

from layers import convolution
from scenes import EDGE, FACE, LEAN_X, LEAN_Y, SEEN, X, Y
from spoil import any_turn, cut, spoil

VIEW = 48
EDGE_IN_VIEW = 25
NO_DIE, HIDDEN = 0, 7


class Reader(nn.Module):
    """
    Gives the log-odds of no die, of each face and of a hidden face. Then the lean, the way to the
    middle of the top face in edges, and log(edge / EDGE_IN_VIEW).
    """

    def __init__(self):
        super().__init__()
        self.layers = nn.Sequential(
            convolution(3, 32, halve=True),
            convolution(32, 32),
            convolution(32, 64, halve=True),
            convolution(64, 64),
            convolution(64, 96, halve=True),
            convolution(96, 96),
            convolution(96, 96, halve=True),
            nn.Flatten(),
            nn.Linear(96 * 9, 128, bias=False),
            nn.BatchNorm1d(128),
            nn.ReLU(),
            nn.Linear(128, 13),
        )

    def forward(self, pixels):
        # By the die's own brightness and contrast, so that a dark one on a bright table is as clear as any.
        die = pixels[:, :, 14:34, 14:34]
        level = die.mean((1, 2, 3), keepdim=True)
        contrast = (die - level).abs().mean((1, 2, 3), keepdim=True)
        return self.layers(((pixels - level) / (contrast * 1.5 + 6)).clamp(-4, 4))


def readable_dice(scenes):
    """Leaves out those that are too nearly whole to call hidden, and too hidden to read."""
    dice = []
    for picture, labels in scenes:
        for label in labels:
            margin = min(*label[[X, Y]], *(picture.shape[0] - label[[X, Y]])) / label[EDGE]
            if np.hypot(label[LEAN_X], label[LEAN_Y]) > 0.83:
                continue
            if label[SEEN] > 0.9 and margin > 0.55:
                dice.append((picture, label, int(label[FACE])))
            elif (0.3 < label[SEEN] < 0.76 and margin > 0) or (label[SEEN] > 0.9 and 0.05 < margin < 0.22):
                dice.append((picture, label, HIDDEN))
    return dice


def die_example(rng, picture, label, answer):
    lean, edge = label[[LEAN_X, LEAN_Y]], label[EDGE]
    is_rough = np.isnan(lean[0])
    growth = np.clip(rng.normal(0, 0.08 if is_rough else 0.13), -0.35, 0.35)
    way = np.clip(rng.normal(0, 0.05 if is_rough else 0.1, 2), -0.27, 0.27)
    turn = any_turn(rng, lean)
    stretch = np.eye(2) + rng.normal(0, 0.05 if is_rough else 0.02, (2, 2))
    scale = EDGE_IN_VIEW * np.exp(growth) / edge
    view, _ = cut(picture, label[[X, Y]] - way * edge, scale, stretch @ turn, VIEW)
    figures = [*turn @ lean, *turn @ way * np.exp(growth), growth]
    return spoil(rng, view, EDGE_IN_VIEW), np.array([answer, *np.nan_to_num(figures), not is_rough], np.float32)


def is_no_die(labels, place, edge):
    distances = np.hypot(*(labels[:, [X, Y]] - place).T) / labels[:, EDGE]
    return not ((distances < 0.5) & (np.abs(np.log(labels[:, EDGE] / edge)) < 0.6)).any()


def near_miss(rng, scenes):
    """A side face, a gap between dice, a single pip, a heap of dice, or just the table."""
    while True:
        picture, labels = scenes[rng.integers(len(scenes))]
        place, edge = rng.uniform(0, picture.shape[0], 2), rng.uniform(15, 50)
        if len(labels) and rng.random() < 0.7:
            label = labels[rng.integers(len(labels))]
            place = label[[X, Y]] + rng.normal(0, 0.45, 2) * label[EDGE]
            edge = label[EDGE] * rng.choice([1, 1, 1, 0.35, 2.3]) * np.exp(rng.normal(0, 0.1))
        if is_no_die(labels, place, edge):
            return picture, labels, place, edge


def no_die_example(rng, picture, _labels, place, edge):
    turn = np.diag([rng.choice([1, -1]), 1])
    view, _ = cut(picture, place + rng.normal(0, 0.02, 2) * edge, EDGE_IN_VIEW / edge, turn, VIEW)
    return spoil(rng, view, EDGE_IN_VIEW), np.array([NO_DIE, 0, 0, 0, 0, 0, 0], np.float32)


def reader_loss(output, target):
    # The lean counts for more, since it alone tells a cocked die.
    errors = ((output[:, 8:] - target[:, 1:6]).abs() * output.new_tensor([3, 3, 1, 1, 1])).sum(1)
    return (
        functional.cross_entropy(output[:, :8], target[:, 0].long(), label_smoothing=0.005)
        + (errors * target[:, 6]).mean()
    )
