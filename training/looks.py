"""The dice that are made, and the lights that they lie under."""

import numpy as np

from die_tracer import Light, Look
from paints import any_colour, black, hsv, pick, vivid, white, wood

# Below this difference between a pip and its die, a person could not read it either.
LEAST_CONTRAST = 0.27


def any_look(rng):
    body = pick(rng, (3.5, white), (1.5, black), (3.5, vivid), (1.5, wood), (1.5, any_colour))
    vein, stretch, strength = body, np.ones(3), 0.0
    kind = rng.random()
    if kind < 0.2:
        vein, strength = body * rng.uniform(0.55, 0.9), rng.uniform(0.3, 1)
        stretch = rng.permutation([rng.uniform(10, 40), 2, 3])
    elif kind < 0.4:
        vein = pick(rng, (1, vivid), (1, black), (2, lambda rng: body * 0.6 + rng.uniform(0, 0.3)))
        stretch, strength = np.full(3, rng.choice([1.5, 3, 5, 9, 35])), rng.uniform(0.3, 1.6)

    pips = np.tile(pip_colour(rng, body, vein), (7, 1))
    spread = rng.uniform(0.19, 0.31)
    radii = np.full(7, min(rng.uniform(0.065, 0.135), spread * 0.5))
    if rng.random() < 0.15:
        radii[1] = rng.uniform(0.12, 0.23)
    if rng.random() < 0.25 and body.min() > 0.6:
        pips[[1, 4] if rng.random() < 0.7 else [1]] = hsv(0, 0.85, rng.uniform(0.6, 0.9))
    elif rng.random() < 0.03:
        pips = np.array([pip_colour(rng, body, vein) for _ in range(7)])
    return Look(
        body=body.astype(float),
        vein=vein.astype(float),
        vein_stretch=stretch.astype(float),
        vein_strength=float(strength),
        pips=pips.astype(float),
        pip_radii=radii,
        spread=spread,
        six_spread=spread * rng.choice([1, rng.uniform(0.72, 1)]),
        ring=(0.35, 0.65) if rng.random() < 0.04 else (0.0, 0.0),
        dent=float(rng.choice([0, rng.uniform(0.2, 1.6), rng.uniform(0.2, 1.6)])),
        rounding=rng.uniform(0.02, 0.15),
        ball=float(rng.choice([1, max(rng.uniform(0.68, 0.8), np.hypot(0.5, spread * 1.42 + radii[6]))])),
        gloss=rng.random() ** 1.5 * 1.5,
        sharpness=np.exp(rng.uniform(np.log(15), np.log(400))),
        waviness=float(rng.choice([0, rng.uniform(0, 0.15)])),
        see_through=rng.uniform(0.05, 0.3) if rng.random() < 0.12 else 0.0,
        phases=rng.uniform(0, 7, 4),
    )


def pip_colour(rng, body, vein):
    while True:
        colour = pick(rng, (4, black), (4, white), (2, vivid), (0.5, wood))
        if min(np.linalg.norm(colour - body), np.linalg.norm(colour - vein)) > LEAST_CONTRAST:
            return colour


def any_light(rng, ground):
    height, bearing = np.radians(rng.uniform(22, 88)), rng.uniform(0, 2 * np.pi)
    direction = np.array([np.cos(height) * np.cos(bearing), np.cos(height) * np.sin(bearing), np.sin(height)])
    ambient = rng.uniform(0.12, 0.9)
    strip = rng.normal(size=3) * [1, 1, 0.2]
    return Light(
        direction=direction,
        strength=(1 - ambient) / max(direction[2], 0.55),
        ambient=ambient,
        ground=ground.astype(float) ** 2,
        strip_axis=strip / np.linalg.norm(strip),
        strip_offset=rng.normal(0, 0.3),
        strip_width=rng.uniform(0.005, 0.05),
        strip_strength=float(rng.choice([0, rng.uniform(0.1, 0.6)])),
    )
