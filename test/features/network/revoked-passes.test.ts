// What is revoked stays revoked, whatever happens to the data, and no token leaves in an export.
import { readFileSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { backUpAndRotate, listBackups } from '../../../electron/database/backups.ts';
import { dataFolder } from '../../../electron/database/data-folder.ts';
import { StoreError } from '../../../electron/database/store-error.ts';
import { scribbleOn } from '../../support/damage.ts';
import { Party } from '../invitations/party.ts';
import { failWrites, saved } from '../tournaments/open-tournaments.ts';

/** There is a backup from before `revoke` removes Bob and replaces the link. */
async function backedUp() {
  const party = await Party.atHome();
  const { shutbox } = party;
  const [ann, bob] = await party.join('Ann', 'Bob');
  const folder = dataFolder(shutbox.dataDir);
  await backUpAndRotate(folder, Date.now());
  const path = await saved(shutbox, 'backup');
  const revoke = () =>
    Promise.allSettled([
      party.host('invitation.remove', { member: bob.member }),
      party.host('invitation.newLink'),
    ]);
  const good = () =>
    [ann.token, bob.token, party.link].map((token) => Boolean(shutbox.app.passes.find(token)));
  return { party, shutbox, folder, path, revoke, good };
}

test('a restore keeps the passes that are still good, and no others', async () => {
  const { shutbox, path, revoke, good } = await backedUp();
  await revoke();
  await shutbox.call('records.restore', { path });
  expect(good()).toEqual([true, false, false]);
  await shutbox.open();
  expect(good()).toEqual([true, false, false]);
});

test('a repair takes no pass from the backup', async () => {
  const { shutbox, folder, revoke, good } = await backedUp();
  await revoke();
  const { passes } = shutbox.app;
  // Enough for several pages, so that some are lost and others are not.
  await Promise.all(
    Array.from({ length: 200 }, (_, at) => passes.issue('entrant', 'cup', `${at}`)),
  );
  await shutbox.close();
  // Closing has made a backup of its own.
  for (const { path } of listBackups(folder).slice(0, -1)) rmSync(path);
  scribbleOn(folder.database, 'documents');
  await shutbox.open();
  expect(shutbox.view('storage').repair).not.toBeNull();
  expect(good().slice(1)).toEqual([false, false]);
});

test('a revoking that met a full disk is written later', async () => {
  const { shutbox, revoke, good } = await backedUp();
  const mend = failWrites((name) => name.startsWith('deleteDocument'));
  await revoke();
  mend();
  await shutbox.app.passes.load();
  expect(good()).toEqual([true, false, false]);
  await shutbox.open();
  expect(good()).toEqual([true, false, false]);
});

test('an export holds no token, and a phone is not told where the data is', async () => {
  const { party, shutbox } = await backedUp();
  const exported = readFileSync(await saved(shutbox, 'json'), 'utf8');
  expect(shutbox.app.passes.tokens.filter((token) => exported.includes(token))).toEqual([]);

  await shutbox.app.storage.giveUp(new StoreError('damaged', `${shutbox.dataDir} is damaged.`));
  await expect(party.join('Cy')).rejects.toThrow('Something went wrong on the host’s computer');
  await expect(party.host('invitation.setClock', { seconds: 9 })).rejects.toThrow(shutbox.dataDir);
});
