// A capture on disk: a heading, and then one JSON object a line.
import * as z from 'zod';
import { dice, seats, tile, typedText } from '../../../api/schemas.ts';
import { Refusal } from '../../../core/game/refusal.ts';
import { rulesSchema } from '../../../core/game/rules-file.ts';
import { fullBox, MAX_TILE } from '../../../core/game/tiles.ts';
import { saveAs } from '../../../database/save-as.ts';
import { writeWholeText } from '../../../database/whole-file.ts';
import { readChosenFile } from '../../common/chosen-file.ts';
import type { CaptureEntry } from './capture-entries.ts';

const FORMAT = 'shutbox-capture';
const VERSION = 1;
const MAX_FILE_MB = 32;
const MAX_LINES = 50_000;
/** The last moment that a `Date` can hold. */
const MAX_TIME = 8.64e15;

const heading = z.object({ format: z.literal(FORMAT), version: z.int() });

const count = z.int().min(0);
const tiles = count.max(fullBox(MAX_TILE));
const event = z.union([
  z.object({
    type: z.literal([
      'undo',
      'redo',
      'forfeit',
      'skip',
      'abandon',
      'settled',
      'hinted',
      'lined-up',
      'left-box',
    ]),
  }),
  z.object({ type: z.literal('roll'), dice }),
  z.object({ type: z.literal(['move', 'foul', 'bound']), tiles }),
  z.object({ type: z.literal('staged'), how: z.enum(['set-up', 'same-dice']) }),
  z.object({ type: z.literal('pause'), paused: z.boolean() }),
  z.object({ type: z.literal('set-tiles'), open: tiles }),
  z.object({ type: z.literal('score'), score: count }),
  z.object({ type: z.literal('join'), name: typedText }),
  z.object({ type: z.literal('leave'), player: count }),
  z.object({ type: z.literal('correct'), step: count, dice }),
  z.object({ type: z.literal('correct'), step: count, score: count }),
  z.object({ type: z.literal('by-hand'), tile, open: z.boolean().nullable() }),
  z.object({
    type: z.literal('seen'),
    box: typedText,
    boot: count,
    roll: count,
    dice: dice.nullable(),
  }),
  z.object({
    type: z.literal('void'),
    dice,
    reason: z.enum(['tiles-wrong', 'move-unfinished', 'dice-count', 'missed-rolls']),
    missed: count.optional(),
  }),
]);

const at = z.number().min(0).max(MAX_TIME);
const events = z.array(event).readonly();
const judged = { at, clock: z.number(), events };
const line = { at, line: z.string(), count: count.optional() };
const setup = z.object({ rules: rulesSchema, seats });
const entry = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('game'),
    at,
    startedAt: at,
    setup,
    firstMeeting: z.boolean(),
    events,
  }),
  z.object({ type: z.literal('reading'), ...line, ...judged, warning: z.string().nullish() }),
  z.object({ type: z.literal(['in', 'bad', 'out']), ...line }),
  z.object({ type: z.literal('scorer'), ...judged, overrulesTray: z.boolean() }),
  z.object({ type: z.literal('lost'), ...judged }),
  z.object({ type: z.literal('note'), at, text: z.string() }),
]);

export type NumberedEntry = CaptureEntry & { readonly lineNumber: number };

/** It takes the reader's own type, so a kind of event that could not be read back won't compile. */
export async function writeCapture(
  path: string,
  entries: readonly z.output<typeof entry>[],
): Promise<void> {
  function* lines(): Generator<string> {
    yield `${JSON.stringify({ format: FORMAT, version: VERSION })}\n`;
    for (const one of entries) yield `${JSON.stringify(one)}\n`;
  }
  await saveAs(path, () => writeWholeText(path, lines()));
}

export async function readCapture(path: string): Promise<NumberedEntry[]> {
  const rows = (await readText(path)).split('\n', MAX_LINES + 1);
  if (rows.length > MAX_LINES) throw new Refusal(`A capture has at most ${MAX_LINES} lines.`);
  const [first, ...rest] = rows
    .map((text, index) => ({ text, lineNumber: index + 1 }))
    .filter(({ text }) => text.trim());

  const version = heading.safeParse(parseJson(first?.text ?? '')).data?.version;
  if (version === undefined) {
    throw new Refusal(
      'It is not a capture as Shutbox saves them: UTF-8, one JSON object a line. Save one under Boxes, Diagnostics.',
    );
  }
  if (version > VERSION) throw new Refusal('A later Shutbox saved it. Update this one.');
  return rest.map(({ text, lineNumber }) => ({ ...parseEntry(text, lineNumber), lineNumber }));
}

async function readText(path: string): Promise<string> {
  const bytes = await readChosenFile(path, MAX_FILE_MB * 1e6);
  if (bytes.length > MAX_FILE_MB * 1e6)
    throw new Refusal(`A capture is at most ${MAX_FILE_MB} MB.`);
  return new TextDecoder().decode(bytes);
}

function parseEntry(text: string, lineNumber: number): CaptureEntry {
  const json = parseJson(text);
  if (json === undefined) throw new Refusal(`Line ${lineNumber} is cut short, or is not JSON.`);
  const parsed = entry.safeParse(json);
  if (parsed.success) return parsed.data;
  const field = parsed.error.issues[0]?.path.join('.') ?? '';
  throw new Refusal(
    `Line ${lineNumber} is damaged${field && `: "${field}" is missing or impossible`}.`,
  );
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
