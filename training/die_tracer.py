"""Ray-traces one die into a picture. A die is a unit cube about its own origin, with rounded edges."""

from collections import namedtuple

import numpy as np
from numba import njit

Look = namedtuple(
    "Look",
    "body vein vein_stretch vein_strength pips pip_radii spread six_spread ring dent "
    "rounding ball gloss sharpness waviness see_through phases",
)
Light = namedtuple("Light", "direction strength ambient ground strip_axis strip_offset strip_width strip_strength")

# By face: the pips, in units of the spread.
PIPS = np.zeros((7, 6, 2))
for _face, _places in enumerate([[], [(0, 0)], [(-1, -1), (1, 1)], [(-1, -1), (0, 0), (1, 1)]]):
    PIPS[_face, :_face] = np.reshape(_places, (-1, 2))
PIPS[4:, :4] = [(-1, -1), (1, 1), (-1, 1), (1, -1)]
PIPS[6, 4:] = [(-1, 0), (1, 0)]


@njit(fastmath=True, inline="always")
def dot(a, b):
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


@njit(fastmath=True, inline="always")
def along(a, b, far):
    return (a[0] + b[0] * far, a[1] + b[1] * far, a[2] + b[2] * far)


@njit(fastmath=True, inline="always")
def unit(a):
    length = np.sqrt(dot(a, a)) + 1e-9
    return (a[0] / length, a[1] / length, a[2] / length)


@njit(fastmath=True, inline="always")
def nearest_surface(p, rounding, ball):
    """The distance to it, and its normal."""
    flat = 0.5 - rounding
    out = (p[0] - min(max(p[0], -flat), flat), p[1] - min(max(p[1], -flat), flat), p[2] - min(max(p[2], -flat), flat))
    to_cube, to_ball = np.sqrt(dot(out, out)) - rounding, np.sqrt(dot(p, p)) - ball
    return (to_cube, out) if to_cube > to_ball else (to_ball, p)


@njit(fastmath=True, inline="always")
def nearest_pip(face, u, v, look):
    best, best_u, best_v = 9.0, 0.0, 0.0
    for pip in range(face):
        du = u - PIPS[face, pip, 0] * (look.six_spread if face == 6 else look.spread)
        dv = v - PIPS[face, pip, 1] * look.spread
        if du * du + dv * dv < best:
            best, best_u, best_v = du * du + dv * dv, du, dv
    radius = look.pip_radii[face]
    return np.sqrt(best) / radius, best_u / radius, best_v / radius


@njit(fastmath=True, inline="always")
def waves(p, stretch, phases):
    x, y, z = p[0] * stretch[0], p[1] * stretch[1], p[2] * stretch[2]
    warp = np.sin(1.3 * y + 0.9 * z + phases[0]) + np.sin(1.7 * x - 1.1 * z + phases[1])
    return np.sin(x + 0.7 * y + 0.5 * z + 1.5 * warp + phases[2]) * np.sin(1.2 * y - z + warp + phases[3])


@njit(fastmath=True, cache=True)
def trace_die(picture, depths, tops, number, bounds, eye, rays, faces, look, light):
    """
    All directions are in the die's own axes. The ray of pixel x, y is rays @ (x, y, 1).
    Marks the pixels of the top face with `number` in `tops`, and returns how many it would have if nothing hid it.
    """
    top_pixels = 0
    start = (eye[0], eye[1], eye[2])
    sun = (light.direction[0], light.direction[1], light.direction[2])
    for y in range(bounds[1], bounds[3]):
        for x in range(bounds[0], bounds[2]):
            ray = unit(
                (
                    rays[0, 0] * x + rays[0, 1] * y + rays[0, 2],
                    rays[1, 0] * x + rays[1, 1] * y + rays[1, 2],
                    rays[2, 0] * x + rays[2, 1] * y + rays[2, 2],
                )
            )
            far, leaves = 0.0, 1e9
            for axis in range(3):
                a, b = (-0.5 - start[axis]) / (ray[axis] + 1e-12), (0.5 - start[axis]) / (ray[axis] + 1e-12)
                far, leaves = max(far, min(a, b)), min(leaves, max(a, b))
            gap, normal, p = 1.0, start, start
            for _ in range(24):
                if far > leaves or gap < 0.003:
                    break
                p = along(start, ray, far)
                gap, normal = nearest_surface(p, look.rounding, look.ball)
                far += gap
            if gap >= 0.003:
                continue

            axis = 0 if abs(p[0]) > max(abs(p[1]), abs(p[2])) else (1 if abs(p[1]) > abs(p[2]) else 2)
            side = 1 if p[axis] > 0 else 0
            is_top = axis == 2 and side == 1
            top_pixels += is_top
            if far > depths[y, x]:
                continue
            depths[y, x] = far
            tops[y, x] = number if is_top else 0

            face, u, v = faces[axis, side], p[(axis + 1) % 3], p[(axis + 2) % 3]
            off, du, dv = nearest_pip(face, u, v, look)
            in_pip = off < 1 and not look.ring[0] < off < look.ring[1]
            # Moulded faces sink towards their pips, which bends the highlights on them.
            slope = look.dent if off < 1 else look.waviness / (off * off)
            bend = (-du * slope, -dv * slope, 0.0)
            normal = unit(along(unit(normal), (bend[(2 - axis) % 3], bend[(3 - axis) % 3], bend[(4 - axis) % 3]), 1.0))

            vein = (
                min(1.0, max(0.0, 0.5 + waves(p, look.vein_stretch, look.phases) * look.vein_strength))
                if look.vein_strength > 0
                else 0.0
            )
            ghost = 0.0
            if look.see_through > 0:
                behind = along(p, ray, 0.55)
                behind_off = nearest_pip(faces[axis, 1 - side], behind[(axis + 1) % 3], behind[(axis + 2) % 3], look)[0]
                ghost = look.see_through * min(1.0, max(0.0, 1.6 - behind_off))
            mirrored = along(ray, normal, -2 * dot(ray, normal))
            shine = look.gloss * light.strength * np.exp((dot(mirrored, sun) - 1) * look.sharpness)
            if abs(dot(mirrored, light.strip_axis) - light.strip_offset) < light.strip_width and mirrored[2] > 0.3:
                shine += look.gloss * light.strip_strength
            shine += look.gloss * 0.12 * (1 + dot(ray, normal)) ** 3
            direct = light.strength * max(0.0, dot(normal, sun))
            sky = (0.5 + 0.5 * normal[2]) * min(1.0, 1.1 + p[2])
            for part in range(3):
                body = look.body[part] + (look.vein[part] - look.body[part]) * vein
                paint = look.pips[face, part] if in_pip else body + (look.pips[6, part] - body) * ghost
                lit = direct + light.ambient * (sky + (1 - sky) * light.ground[part])
                picture[y, x, part] = np.sqrt(paint * paint * lit + shine)
    return top_pixels
