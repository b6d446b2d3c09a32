/** A part of the app whose code is loaded only when it is first wanted. */
export interface Lazy<Part> {
  readonly open: () => Promise<Part>;
  /** Undefined if it has not been opened. */
  readonly opened: () => Promise<Part> | undefined;
}

export function lazy<Part>(make: () => Promise<Part>): Lazy<Part> {
  let opening: Promise<Part> | undefined;
  return { open: () => (opening ??= make()), opened: () => opening };
}
