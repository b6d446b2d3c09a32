"""Renders dice on a table, and says where each is."""

import itertools

import cv2
import numpy as np

from backdrops import backdrop, fingers, wall
from die_tracer import trace_die
from looks import any_light, any_look
from paints import noise

SIZE = 208
OVERSAMPLING = 2
CLOSE_UP_EVERY = 14
CORNERS = np.array(list(itertools.product([-0.5, 0.5], repeat=3)))
# The columns of a scene's labels. The size is an edge's, in pixels; `seen` is the share of the top face that shows.
X, Y, EDGE, FACE, LEAN_X, LEAN_Y, SEEN = range(7)


def rotation(axis, angle):
    return cv2.Rodrigues(np.array(axis, float) * angle)[0]


class Camera:
    def __init__(self, rng, size, edge):
        tilt = np.radians(rng.choice([rng.uniform(0, 15), rng.uniform(0, 38), rng.uniform(25, 52)]))
        # Its rows are across the picture, down it, and away from the lens.
        self.axes = np.diag([1, -1, -1]) @ rotation([1, 0, 0], -tilt)
        distance = rng.uniform(11, 50)
        self.eye = -self.axes[2] * distance
        self.focal = edge * distance
        self.lens = np.array([[self.focal, 0, size / 2], [0, self.focal, size / 2], [0, 0, 1]]) @ self.axes

    def project(self, points):
        seen = (points - self.eye) @ self.lens.T
        return seen[..., :2] / seen[..., 2:]


def throw(rng, reach):
    """The middle and the turn of each die. Many touch, and a quarter are cocked."""
    dice = []
    crowding = rng.choice([0, 0.4, 0.9])
    for _ in range(rng.choice([0, 3, 8, 14, 20, 20])):
        angle = rng.uniform(0, 2 * np.pi)
        place = np.append(rng.uniform(-reach, reach, 2), 0.5)
        if dice and rng.random() < crowding:
            beside, _, its_angle = dice[rng.integers(len(dice))]
            is_square = rng.random() < 0.6
            angle = its_angle + rng.normal(0, 0.03) if is_square else angle
            step = [1.02, rng.choice([0, rng.uniform(-0.6, 0.6)]), 0] if is_square else [1.2, 0, 0]
            place = (
                beside * [1, 1, 0] + [0, 0, 0.5] + rotation([0, 0, 1], its_angle + rng.integers(4) * np.pi / 2) @ step
            )
        if any(overlap(place, angle, other, its_angle) for other, _, its_angle in dice):
            continue
        turn = rotation([0, 0, 1], angle)
        if rng.random() < 0.25:
            turn = turn @ rotation([1, 0, 0], np.radians(rng.uniform(10, 43)))
            place[2] = -(CORNERS @ turn.T)[:, 2].min()
        dice.append((place, turn, angle))
    return dice


def overlap(place, angle, other, its_angle):
    apart = (place - other)[:2]
    reach = 0.5 + 0.45 * (abs(np.cos(angle - its_angle)) + abs(np.sin(angle - its_angle)))
    sides = np.array([angle, angle + np.pi / 2, its_angle, its_angle + np.pi / 2])
    return np.abs(np.cos(sides) * apart[0] + np.sin(sides) * apart[1]).max() < reach


def cast_shadows(rng, picture, camera, dice, light, edge):
    cast, contact = np.zeros((2, *picture.shape[:2]), np.float32)
    for place, turn, _ in dice:
        corners = place + CORNERS @ turn.T * 0.95
        for layer, towards in [(cast, light.direction), (contact, np.array([0, 0, 1]))]:
            outline = camera.project(corners - towards * corners[:, 2:] / towards[2])
            cv2.fillConvexPoly(layer, cv2.convexHull(outline.astype(np.int32)), 1)
    softness = int(edge * rng.uniform(0.15, 0.8) ** 2) + 1
    cast = cv2.blur(cv2.blur(cast, (softness, softness)), (softness, softness))
    contact = cv2.blur(contact, (int(edge * 0.4),) * 2)
    picture *= np.sqrt((1 - cast * (1 - light.ambient)) * (1 - contact * rng.uniform(0.2, 0.9)))[..., None]


def any_faces(rng):
    """By axis and side. Opposite faces make seven."""
    pairs = rng.permutation([[1, 6], [2, 5], [3, 4]])
    return np.array([pair[:: rng.choice([1, -1])] for pair in pairs])


def render_scene(seed):
    rng = np.random.default_rng(seed)
    size = SIZE * OVERSAMPLING
    # In close-ups, a pip is as large as a die is elsewhere.
    edge = (rng.uniform(50, 150) if seed % CLOSE_UP_EVERY == 0 else rng.uniform(23, 33)) * OVERSAMPLING
    camera = Camera(rng, size, edge)
    picture = backdrop(rng, size, edge)
    light = any_light(rng, np.array(cv2.mean(picture)[:3]))
    dice = throw(rng, size / edge / 2)
    cast_shadows(rng, picture, camera, dice, light, edge)

    depths = np.full((size, size), 1e9, np.float32)
    tops = np.zeros((size, size), np.uint8)
    look, variety = any_look(rng), rng.choice([0.15, 1])
    labels, areas = [], []
    for place, turn, _ in dice:
        look = any_look(rng) if rng.random() < variety else look._replace(phases=rng.uniform(0, 7, 4))
        # A blank block teaches that a cube alone is not a die.
        faces = any_faces(rng) * (rng.random() > 0.03)
        outline = camera.project(place + CORNERS @ turn.T)
        bounds = np.clip([*outline.min(0), *outline.max(0) + 2], 0, size).astype(int)
        own_light = light._replace(direction=light.direction @ turn, strip_axis=light.strip_axis @ turn)
        rays = turn.T @ np.linalg.inv(camera.lens)
        areas.append(
            trace_die(
                picture, depths, tops, len(areas) + 1, bounds, (camera.eye - place) @ turn, rays, faces, look, own_light
            )
        )

        top = place + turn[:, 2] / 2
        to_eye = (camera.eye - top) / np.linalg.norm(camera.eye - top)
        middle = camera.project(top)
        pointing = camera.project(top + turn[:, 2] * 0.01) - middle
        lean = pointing / (np.linalg.norm(pointing) + 1e-9) * np.linalg.norm(np.cross(to_eye, turn[:, 2]))
        its_edge = camera.focal / ((top - camera.eye) @ camera.axes[2])
        labels.append([*(middle + 0.5) / OVERSAMPLING, its_edge / OVERSAMPLING, faces[2, 1], *lean, 0])

    if rng.random() < 0.3:
        tops[wall(rng, picture, edge)] = 0
    if rng.random() < 0.15:
        tops[fingers(rng, picture, rng.integers(size, size=2), edge)] = 0
    labels = np.array(labels, np.float32).reshape(-1, 7)
    labels[:, SEEN] = np.bincount(tops.ravel(), minlength=len(areas) + 1)[1:] / np.maximum(areas, 1)

    picture = cv2.resize(picture, (SIZE, SIZE), interpolation=cv2.INTER_AREA)
    picture *= 1 + noise(rng, SIZE, 3)[..., None] * np.float32(rng.uniform(0, 0.15))
    if rng.random() < 0.25:
        shade = np.clip(noise(rng, SIZE, rng.uniform(2, 6)) * rng.choice([2, 6, 25]), 0, 1)
        picture *= 1 - shade[..., None] * np.float32(rng.uniform(0.2, 0.6))
    return np.clip(picture * 255, 0, 255).astype(np.uint8), labels[labels[:, FACE] > 0]
