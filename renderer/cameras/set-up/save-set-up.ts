import type { CallInput } from '../../../electron/api/contract.ts';
import { HOME_TABLE } from '../../../electron/api/table-view.ts';
import { call } from '../../app/bridge.ts';
import { showError, showNotice } from '../../app/notices.ts';
import { onwardFromHere, router } from '../../app/router.ts';
import { views } from '../../app/views.ts';

export function freeName(): string {
  const taken = views.cameras.known.map(({ name }) => name.toLowerCase());
  let number = 1;
  while (taken.includes(`camera ${number}`)) number++;
  return `Camera ${number}`;
}

/** With `table`, the camera goes to that table, and the user back to it. */
export async function saveSetUp(made: CallInput<'cameras.save'>, table?: string): Promise<void> {
  const goOn = onwardFromHere();
  const camera = await call('cameras.save', made);
  showNotice(`${made.name.trim()} is set up, and remembered.`);
  if (table && made.beside === null) {
    await call('table.connect', { table, box: { kind: 'camera', camera } }).catch(showError);
  }
  await goOn(homeOf(table));
}

export async function goBack(table?: string): Promise<void> {
  await router.push(homeOf(table));
}

function homeOf(id?: string): string {
  const table = views.tables.all.find((one) => one.id === id);
  if (table?.tournament) return `/tournaments/${table.tournament}`;
  return table?.game ? `/table/${HOME_TABLE}` : '/';
}
