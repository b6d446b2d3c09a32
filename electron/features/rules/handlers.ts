import type { Handlers } from '../../api/call.ts';
import type { rulesCalls } from '../../api/rules-calls.ts';
import { howToPlay, rulesTitle } from '../../core/game/how-to-play.ts';
import { Refusal } from '../../core/game/refusal.ts';
import { ruleConflict } from '../../core/game/rule-conflicts.ts';
import { ruleQuestions } from '../../core/game/rule-questions.ts';
import { nameKey, tidyName } from '../../core/game/setup.ts';
import { saveAs } from '../../database/save-as.ts';
import { writeWholeText } from '../../database/whole-file.ts';
import { HOUSE_RULES, listRules } from './saved-rules.ts';
import type { Venue } from '../../app/app.ts';

export function rulesHandlers({ storage, shell }: Venue): Handlers<typeof rulesCalls> {
  return {
    'rules.list': () => listRules(storage.store),

    'rules.explain': (rules) => ({
      title: rulesTitle(rules),
      howToPlay: howToPlay(rules),
      questions: ruleQuestions(rules),
    }),

    async 'rules.save'({ title: typed, rules, overwrite }) {
      const conflict = ruleConflict(rules);
      if (conflict) throw new Refusal(conflict);
      const title = tidyName(typed);
      const key = nameKey(title);
      const taken = (await listRules(storage.store)).find((other) => nameKey(other.title) === key);
      if (taken && !(taken.house && overwrite)) {
        throw new Refusal(`There are rules called ${taken.title} already. Choose another name.`);
      }
      await storage.store.putDocument(HOUSE_RULES, key, { title, rules });
    },

    'rules.delete': ({ title }) => storage.store.deleteDocument(HOUSE_RULES, nameKey(title)),

    async 'rules.export'(rules) {
      const kind = { name: 'Rules file', extensions: ['json'] };
      const path = await shell.chooseFileToSave('house-rules.json', kind);
      const text = `${JSON.stringify(rules, null, 2)}\n`;
      if (path) await saveAs(path, () => writeWholeText(path, [text]));
      return path;
    },
  };
}
