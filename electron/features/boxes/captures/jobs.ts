// Replays a capture away from the thread that reads the boxes. `runReplay` is its other end.
import { serve } from '../../../workers/serve.ts';
import { replayFile } from './replay.ts';

const api = {
  replay: async (path: string) => JSON.stringify(await replayFile(path)),
};

export type CaptureApi = typeof api;
serve(api);
