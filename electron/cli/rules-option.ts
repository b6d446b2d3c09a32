import { Option } from 'commander';
import { readFileSync, statSync } from 'node:fs';
import { Refusal } from '../core/game/refusal.ts';
import { parseRulesFile } from '../core/game/rules-file.ts';
import { PRESET_NAMES, PRESETS, type Rules } from '../core/game/rules.ts';

const MAX_FILE_BYTES = 64 * 1024;

export function rulesOption(): Option {
  const presets = PRESET_NAMES.join(', ');
  return new Option('--rules <preset|file>', `a JSON rules file, or one of ${presets}`).argParser(
    readRules,
  );
}

function readRules(presetOrPath: string): Rules {
  const preset = PRESET_NAMES.find((name) => name === presetOrPath.toLowerCase());
  if (preset) return PRESETS[preset];
  try {
    const file = statSync(presetOrPath, { throwIfNoEntry: false });
    if (!file?.isFile()) {
      throw new Refusal(`It is neither a file nor a preset (${PRESET_NAMES.join(', ')}).`);
    }
    if (file.size > MAX_FILE_BYTES) throw new Refusal('A rules file is at most 64 KB.');
    return parseRulesFile(new TextDecoder().decode(readFileSync(presetOrPath)));
  } catch (error) {
    throw new Refusal(`--rules ${presetOrPath}: ${(error as Error).message}`);
  }
}
