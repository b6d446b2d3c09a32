import type { LocationQuery } from 'vue-router';
import type { SettingsInput } from '../../../electron/api/tournament-calls.ts';
import { nightAt } from '../../../electron/api/tournament-view.ts';
import { inCurrency, localCurrency } from './currency.ts';

/** What a new tournament's form starts with: `?board`, `?league=NAME` or a season's `?name=NAME`. */
export function firstSettings({ board, league, name }: LocationQuery): SettingsInput {
  const [rulesId, night] = ['standard', nightAt(Date.now())];
  if (board !== undefined) {
    const price = inCurrency({ amount: 1, decimals: 0 }, localCurrency());
    return { name: 'Charity night', format: { kind: 'best-score', price }, rulesId };
  }
  if (typeof league === 'string')
    return { name: league, format: { kind: 'league' }, rulesId, night };
  const format = { kind: 'single-elimination' } as const;
  if (typeof name === 'string') return { name, format, rulesId, night };
  const weekday = new Date().toLocaleDateString('en', { weekday: 'long' });
  return { name: `${weekday} tournament`, format, rulesId };
}
