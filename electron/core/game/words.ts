import { listTiles, type Tiles } from './tiles.ts';

/** "2, 5 and 7". Intl.ListFormat would add its start-up time to the first verdict. */
export function joinWords(items: readonly (string | number)[], last: 'and' | 'or' = 'and'): string {
  return items.length < 2
    ? items.join('')
    : `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1) ?? ''}`;
}

/** "the 4", or "2, 5 and 7". */
export function nameTiles(tiles: Tiles): string {
  const list = listTiles(tiles);
  return list.length === 1 ? `the ${list.join('')}` : joinWords(list);
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
