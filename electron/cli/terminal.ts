/** Whether a person is at the other end. On Windows the launcher stands between, and says so. */
export function isTerminal(stream: 'stdin' | 'stdout'): boolean {
  return process[stream].isTTY || (process.env.SHUTBOX_CONSOLE ?? '').split(',').includes(stream);
}
