/** The local date, year first, so that files sort by it. */
export function today(): string {
  return new Date().toLocaleDateString('sv');
}
