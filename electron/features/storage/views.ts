import type { StorageView } from '../../api/app-calls.ts';
import type { Storage } from '../../database/storage.ts';
import type { Topics } from '../common/topics.ts';

/** Keeps the topics `storage` and `records` up to date. */
export function publishStorage(storage: Storage, topics: Topics): void {
  let revision = 0;
  topics.publish('storage', storageView(storage));
  topics.publish('records', { revision });
  storage.on('change', () => topics.publish('storage', storageView(storage)));
  storage.on('records', () => topics.publish('records', { revision: ++revision }));
}

function storageView({
  folder,
  trouble,
  replaceable,
  repair,
  repairing,
  backupFailure,
  progress,
}: Storage): StorageView {
  return {
    folder,
    trouble: trouble && {
      message: trouble.message,
      replaceable,
      backupTakenAt: trouble.backup?.takenAt ?? null,
      repairing: repairing !== null,
    },
    repair,
    backupFailure,
    progress,
  };
}
