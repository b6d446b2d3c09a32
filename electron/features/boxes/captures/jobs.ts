// For the pool. `runReplay` is the other end.
import { replayFile } from './replay.ts';

export const jobs = {
  replay: async (path: string): Promise<string> => JSON.stringify(await replayFile(path)),
};
export type CaptureJobs = typeof jobs;
