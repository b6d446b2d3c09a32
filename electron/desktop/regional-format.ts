// How the user's system writes dates, numbers and lists, which need not follow its language.
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { CsvStyle } from '../database/csv.ts';

const FALLBACK_LOCALE = 'en-US';
/** They write a decimal point, and still separate lists with a semicolon. */
const SEMICOLON_REGIONS = ['CH', 'LI'];
const WINDOWS_SETTINGS = String.raw`HKCU\Control Panel\International`;

/** Makes a tag that `Intl` takes of what systems give: `de-DE`, `en-US@posix`, `en-US@rg=dezzzz`, `c`. */
export function localeTag(systemLocale: string): string {
  const [name = '', keywords = ''] = systemLocale.split('@');
  // macOS names the region in this way when it is not the language's own.
  const region = /\brg=([a-z]{2})/i.exec(keywords)?.[1];
  try {
    return new Intl.Locale(name.replaceAll('_', '-'), { region }).baseName;
  } catch {
    return FALLBACK_LOCALE;
  }
}

/** Windows lets the user choose both marks. Elsewhere, and if it will not say, they are the locale's. */
export async function csvStyleOf(locale: string): Promise<CsvStyle> {
  const chosen = process.platform === 'win32' ? await windowsSettings().catch(() => '') : '';
  const setting = (name: string): string | undefined =>
    new RegExp(String.raw`^\s+${name}\s+REG_SZ\s+([,.;|])\s*$`, 'm').exec(chosen)?.[1];

  const usualMark = (0.5).toLocaleString(locale).includes(',') ? ',' : '.';
  const { region = '' } = new Intl.Locale(locale);
  const decimalMark = setting('sDecimal') ?? usualMark;
  const separator = setting('sList') ?? (SEMICOLON_REGIONS.includes(region) ? ';' : ',');
  // Excel takes a semicolon when the comma is needed for numbers.
  return { separator: separator === decimalMark ? ';' : separator, decimalMark };
}

async function windowsSettings(): Promise<string> {
  const reg = join(process.env.SystemRoot ?? String.raw`C:\Windows`, 'System32', 'reg.exe');
  const options = { windowsHide: true, timeout: 10_000 };
  return (await promisify(execFile)(reg, ['query', WINDOWS_SETTINGS], options)).stdout;
}
