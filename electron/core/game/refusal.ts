/** Something that cannot be done. Its message tells the person who asked why, and what to do. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
}
