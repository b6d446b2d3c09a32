import type { CameraDevice, CaptureTrouble } from '../../../electron/api/camera-views.ts';
import { logFault } from '../../app/log-fault.ts';
import { views } from '../../app/views.ts';
import type { Frames, Report } from '../worker/messages.ts';
import { openCamera } from './devices.ts';

declare const MediaStreamTrackProcessor: new (init: {
  track: MediaStreamTrack;
  maxBufferSize: number;
}) => { readonly readable: Frames };

const RETRY_MS = 1000;
const RETRY_AFTER_FAULT_MS = 5000;

/** One spell of a camera being open. */
export interface Opened {
  readonly stream: MediaStream;
  /** Aborted when the spell ends. */
  readonly signal: AbortSignal;
  frames(): Frames;
  /** Ends the spell if the worker's report is bad news. */
  check(report: Report): void;
}

interface CameraUser {
  onOpen(opened: Opened): void;
  onTrouble(trouble: CaptureTrouble): void;
}

/** Opens the camera, and again after any trouble, until `signal` is aborted. */
export function keepOpen(device: CameraDevice, signal: AbortSignal, user: CameraUser): void {
  const spell = new AbortController();
  const either = AbortSignal.any([signal, spell.signal]);

  function end(trouble: CaptureTrouble): void {
    if (either.aborted) return;
    spell.abort();
    user.onTrouble(trouble);
    const wait = trouble === 'broken' ? RETRY_AFTER_FAULT_MS : RETRY_MS;
    setTimeout(() => signal.aborted || keepOpen(device, signal, user), wait);
  }

  function fail(error: unknown): void {
    logFault(error);
    end('broken');
  }

  function check(report: Report): void {
    if (report.type === 'stalled') end('stalled');
    if (report.type === 'failed') fail(report.error);
  }

  function use(stream: MediaStream, track: MediaStreamTrack): void {
    either.addEventListener('abort', () => track.stop());
    track.addEventListener('ended', () => end('unplugged'));
    const frames = (): Frames => {
      // A track feeds one processor only, and set-up may start a second worker.
      const copy = track.clone();
      either.addEventListener('abort', () => copy.stop());
      return new MediaStreamTrackProcessor({ track: copy, maxBufferSize: 1 }).readable;
    };
    user.onOpen({ stream, signal: either, frames, check });
  }

  const othersIds = views.cameras.known.map((known) => known.device.id);
  openCamera(device, othersIds)
    .then((opened) => {
      if (typeof opened === 'string') {
        end(opened);
        return;
      }
      for (const track of opened.getVideoTracks()) {
        if (either.aborted) track.stop();
        else use(opened, track);
      }
    })
    .catch(fail);
}
