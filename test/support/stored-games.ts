/** From a JSON export, oldest first: "Ann 34, Bob 43", with "?" for a game that has no result. */
export function storedGames(exported: string): string[] {
  return JSON.parse(exported).games.map(({ players, result }) =>
    players.map(({ name }, seat) => `${name} ${result?.players[seat].total ?? '?'}`).join(', '),
  );
}
