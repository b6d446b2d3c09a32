import type { Money } from '../../../electron/api/tournament-view.ts';
import { LOCALE } from '../../components/format.ts';

const EURO = 'AD AT BE BG CY DE EE ES FI FR GR HR IE IT LT LU LV MC ME MT NL PT SI SK SM VA';

export const CURRENCIES = Intl.supportedValuesOf('currency');

/** Intl does not say which currency a country uses. */
const IN_USE =
  'GBP USD CAD AUD NZD CHF SEK NOK DKK ISK PLN CZK HUF RON JPY INR ZAR BRL MXN SGD HKD';

/** Only a first guess, which the organiser can change. A code starts with its country's. */
export function localCurrency(): string {
  const { locale } = new Intl.NumberFormat(LOCALE).resolvedOptions();
  const { region = 'GB' } = new Intl.Locale(LOCALE ?? locale).maximize();
  if (EURO.includes(region)) return 'EUR';
  return IN_USE.split(' ').find((code) => code.startsWith(region)) ?? 'GBP';
}

/** The same figure in that currency's own minor unit. */
export function inCurrency(
  { amount, decimals: was }: Omit<Money, 'currency'>,
  currency: string,
): Money {
  const format = new Intl.NumberFormat('en', { style: 'currency', currency });
  const { maximumFractionDigits: decimals = 2 } = format.resolvedOptions();
  return { amount: Math.round(amount * 10 ** (decimals - was)), currency, decimals };
}
