// Millimetres from the middle of the box's floor: x along the tiles, y towards them, z up.
export type Vec = readonly [number, number, number];
/** Where a thing's own x, y and z point. */
export type Axes = readonly [Vec, Vec, Vec];

export const UP: Vec = [0, 0, 1];
export const SQUARE: Axes = [[1, 0, 0], [0, 1, 0], UP];

export const radians = (degrees: number) => (degrees * Math.PI) / 180;
export const clamp = (value: number, low = 0, high = 1) => Math.max(low, Math.min(high, value));
export const mix = (a: number, b: number, share: number) => a + (b - a) * share;
export const ease = (share: number) => share * share * (3 - 2 * share);

export const add = (a: Vec, b: Vec, times = 1): Vec => [
  a[0] + b[0] * times,
  a[1] + b[1] * times,
  a[2] + b[2] * times,
];
export const minus = (a: Vec, b: Vec) => add(a, b, -1);
export const scale = (a: Vec, times: number) => add([0, 0, 0], a, times);
export const dot = (a: Vec, b: Vec) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const length = (a: Vec) => Math.sqrt(dot(a, a));
export const unit = (a: Vec) => scale(a, 1 / length(a));
export const between = (a: Vec, b: Vec, share: number) => add(a, minus(b, a), share);
export const atHeight = ([x, y]: Vec, z: number): Vec => [x, y, z];
export const level = (degrees: number): Vec => [
  Math.cos(radians(degrees)),
  Math.sin(radians(degrees)),
  0,
];
export const cross = (a: Vec, b: Vec): Vec => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

export function turn(vec: Vec, axis: Vec, degrees: number): Vec {
  const [cos, sin] = [Math.cos(radians(degrees)), Math.sin(radians(degrees))];
  return add(add(scale(vec, cos), cross(axis, vec), sin), axis, dot(axis, vec) * (1 - cos));
}

export function turnAxes([x, y, z]: Axes, axis: Vec, degrees: number): Axes {
  return [turn(x, axis, degrees), turn(y, axis, degrees), turn(z, axis, degrees)];
}

export const fromOwn = (origin: Vec, axes: Axes, [x, y, z]: Vec) =>
  add(add(add(origin, axes[0], x), axes[1], y), axes[2], z);
export const toOwn = (axes: Axes, vec: Vec): Vec => [
  dot(axes[0], vec),
  dot(axes[1], vec),
  dot(axes[2], vec),
];

export function cornersOf(centre: Vec, axes: Axes, [x, y, z]: Vec): Vec[] {
  return Array.from({ length: 8 }, (_, bits) =>
    fromOwn(centre, axes, [bits & 1 ? x : -x, bits & 2 ? y : -y, bits & 4 ? z : -z]),
  );
}
