import type { BoardLine, WalkUpView } from '../../api/walk-up-view.ts';
import { GUEST, type NameOf, type PlayerId, type PlayerName } from '../../core/game/players.ts';
import type { Rules } from '../../core/game/rules.ts';
import { bestOf, onOffer } from '../../core/walk-up/board.ts';
import { lineUp, type News, type Night } from '../../core/walk-up/night.ts';

const MOVES: Record<Rules['move'], string> = {
  any: 'Shut tiles that add up to the throw.',
  'two-tiles': 'Shut one or two tiles that add up to the throw.',
  jackpot: 'Shut one tile: either die, or their sum.',
};

/** `seated` are those of the night's game, while it is being played. */
export function nightView(
  night: Night,
  seated: readonly PlayerId[] | null,
  nameOf: NameOf,
  link: string | null,
  now: number,
): WalkUpView {
  const { style, rules, holder } = night;
  const playing = night.game?.isGuest ? [] : (seated ?? []);
  const named = (id: PlayerId): PlayerName => ({ id, name: nameOf(id) });
  const offer = onOffer(night, now);
  return {
    style,
    howToPlay: [
      'Raise every tile, and throw the dice.',
      MOVES[rules.move],
      `When you are stuck, the ${rules.winner} score wins.`,
    ],
    playing,
    called: seated ? [] : lineUp(night),
    queue: night.queue.flatMap(({ player }) => (playing.includes(player) ? [] : named(player))),
    holder: holder && { ...named(holder.player), wins: holder.wins },
    best: boardLines(night, nameOf),
    claim: offer ? { game: offer.game, score: offer.score } : null,
    news: newsWords(night, nameOf),
    link,
  };
}

function boardLines(night: Night, nameOf: NameOf): BoardLine[] {
  return bestOf(night).map(({ player: id, score }, _, all) => ({
    id,
    name: id === null ? GUEST : nameOf(id),
    place: all.findIndex((other) => other.score === score) + 1,
    score,
  }));
}

function resultWords(
  { scores, winners }: Extract<News, { kind: 'result' }>,
  nameOf: NameOf,
): string {
  const lines = scores.map(({ seat, player, score }) => ({
    name: player === null ? 'a guest' : nameOf(player),
    score,
    won: winners.includes(seat),
  }));
  const [first, second, third] = lines.toSorted((a, b) => Number(b.won) - Number(a.won));
  if (!first) return '';
  if (!second) return `${first.name} scored ${first.score}`;
  if (second.won) return `a tie on ${first.score}`;
  if (third) return `${first.name} won with ${first.score}`;
  return first.score === second.score
    ? `${first.name} beat ${second.name} after a tie on ${first.score}`
    : `${first.name} beat ${second.name}, ${first.score} to ${second.score}`;
}

function newsWords({ news }: Night, nameOf: NameOf): string {
  if (!news) return '';
  if (news.kind === 'result') {
    const words = resultWords(news, nameOf);
    return words && `Last game: ${words}.`;
  }
  if (news.player === null) return 'The last go was left unfinished, and has been set aside.';
  const name = nameOf(news.player);
  if (news.kind === 'walked-away') return `${name} did not finish, and is out of the queue.`;
  const now = news.kind === 'sent-back' ? 'at the back of' : 'out of';
  return `${name} did not come, and is ${now} the queue.`;
}
