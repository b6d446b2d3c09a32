// What is hidden or struck through in a workbook. The library that reads the values leaves it out.
import { strFromU8, type Unzipped } from 'fflate';
import { Parser } from 'saxen';
import type { Looks } from '../../core/tournament/roster/types.ts';

type Attribute = (name: string) => string;

/** By the name of the sheet. */
export function looksOf(parts: Unzipped): Map<string, Looks> {
  const paths = new Map<string, string>();
  eachTag(parts['xl/_rels/workbook.xml.rels'], (_, attribute) => {
    const target = attribute('Target');
    paths.set(attribute('Id'), target.startsWith('/') ? target.slice(1) : `xl/${target}`);
  });
  const styles = struckStyles(parts['xl/styles.xml']);
  const looks = new Map<string, Looks>();
  eachTag(parts['xl/workbook.xml'], (tag, attribute) => {
    if (tag !== 'sheet') return;
    looks.set(attribute('name'), {
      isHidden: ['hidden', 'veryHidden'].includes(attribute('state')),
      ...rowLooks(parts[paths.get(attribute('r:id')) ?? ''], styles),
    });
  });
  return looks;
}

/** The column of a cell such as "AB7", from 1. */
export function columnOf(place: string): number {
  const letters = Buffer.from(place.replace(/\d+$/, ''));
  return letters.reduce((sum, letter) => sum * 26 + letter - 64, 0);
}

/** For each style that a cell can have, whether its font is struck through. */
function struckStyles(xml: Uint8Array | undefined): boolean[] {
  const fonts: boolean[] = [];
  const styles: boolean[] = [];
  let section = '';
  eachTag(xml, (tag, attribute) => {
    if (['fonts', 'cellStyleXfs', 'cellXfs', 'dxfs'].includes(tag)) section = tag;
    if (section === 'fonts' && tag === 'font') fonts.push(false);
    if (section === 'fonts' && tag === 'strike') {
      fonts[fonts.length - 1] = isTrue(attribute('val') || 'true');
    }
    if (section === 'cellXfs' && tag === 'xf') {
      styles.push(fonts[Number(attribute('fontId'))] ?? false);
    }
  });
  return styles;
}

function rowLooks(xml: Uint8Array | undefined, styles: boolean[]): Omit<Looks, 'isHidden'> {
  const hiddenRows = new Set<number>();
  const struck = new Map<number, number[]>();
  const hasStruck = styles.includes(true);
  // A row or a cell that does not give its place follows the one before.
  let [row, column] = [0, 0];
  eachTag(xml, (tag, attribute) => {
    if (tag === 'row') {
      [row, column] = [Number(attribute('r')) || row + 1, 0];
      if (isTrue(attribute('hidden'))) hiddenRows.add(row);
    } else if (tag === 'c' && hasStruck) {
      column = columnOf(attribute('r')) || column + 1;
      if (!styles[Number(attribute('s'))]) return;
      if (!struck.has(row)) struck.set(row, []);
      struck.get(row)?.push(column - 1);
    }
  });
  return { hiddenRows, struck };
}

function isTrue(value: string): boolean {
  return value === '1' || value === 'true';
}

/** Tags come without their prefix, and an attribute that is missing is empty. */
function eachTag(
  xml: Uint8Array | undefined,
  visit: (tag: string, attribute: Attribute) => void,
): void {
  if (!xml) return;
  const parser = new Parser();
  parser.on('openTag', (name, attributes, decode) => {
    visit(name.slice(name.indexOf(':') + 1), (key) => decode(attributes()[key] ?? ''));
  });
  parser.parse(strFromU8(xml));
}
