import type { rulesCalls } from '../../api/rules-calls.ts';
import { howToPlay } from '../../core/game/how-to-play.ts';
import { ruleQuestions } from '../../core/game/rule-questions.ts';
import { presetOrUnnamed, rulesTitle } from '../../core/game/rules-title.ts';
import { saveAs } from '../../database/save-as.ts';
import { writeWholeText } from '../../database/whole-file.ts';
import type { Handlers } from '../common/handlers.ts';
import type { Shell } from '../common/shell.ts';
import type { SavedRules } from './saved-rules.ts';

export function rulesHandlers(saved: SavedRules, shell: Shell): Handlers<typeof rulesCalls> {
  return {
    'rules.list': () => [...saved.all],

    'rules.explain': (rules) => ({
      title: rulesTitle(presetOrUnnamed(rules)),
      howToPlay: howToPlay(rules),
      questions: ruleQuestions(rules),
    }),

    'rules.save': ({ id, title, rules }) => saved.save(id, title, rules),
    'rules.delete': ({ id }) => saved.delete(id),

    async 'rules.export'(rules) {
      const kind = { name: 'Rules file', extensions: ['json'] };
      const path = await shell.chooseFileToSave('house-rules.json', kind);
      const text = `${JSON.stringify(rules, null, 2)}\n`;
      if (path) await saveAs(path, () => writeWholeText(path, [text]));
      return path;
    },
  };
}
