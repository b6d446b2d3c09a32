import { playerAt, type Game } from '../../../core/game/game.ts';
import { labelsAmong, type NameOf, type PlayerName } from '../../../core/game/players.ts';

export function nameAt(game: Game, player: number, nameOf: NameOf): string {
  return nameOf(playerAt(game, player).id);
}

/** Of whoever is to play. Empty once the game is over. */
export function nameUp(game: Game, nameOf: NameOf): string {
  return game.phase.kind === 'over' ? '' : nameAt(game, game.phase.player, nameOf);
}

/** The players of one game, told apart. */
export function namesOf(players: readonly PlayerName[]): string[] {
  const nameOf = labelsAmong(players);
  return players.map(({ id }) => nameOf(id));
}

/** A team is named after its alphabetically first player, so that a rematch's new order keeps the name. */
export function teamName(members: readonly string[]): string {
  return `${members.toSorted()[0] ?? ''}’s team`;
}
