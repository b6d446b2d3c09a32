import type { CameraDevice, CaptureTrouble } from '../../../electron/api/camera-views.ts';

const VIDEO = { width: { ideal: 1280 }, height: { ideal: 720 }, frameRate: { ideal: 30 } };

/** By the names of `getUserMedia`'s errors. */
const TROUBLES: Partial<Record<string, CaptureTrouble>> = {
  NotFoundError: 'unplugged',
  OverconstrainedError: 'unplugged',
  NotAllowedError: 'forbidden',
  SecurityError: 'forbidden',
  NotReadableError: 'busy',
  AbortError: 'stalled',
};

export async function listCameras(): Promise<CameraDevice[]> {
  const devices = await navigator.mediaDevices.enumerateDevices();
  return devices
    .filter(({ kind }) => kind === 'videoinput')
    .map(({ deviceId, label }) => ({ id: deviceId, label }));
}

/** In another socket a camera has another id. It is known by its label, unless that is ambiguous. */
export function findCamera(
  { id, label }: CameraDevice,
  present: readonly CameraDevice[],
  othersIds: readonly string[],
): CameraDevice | undefined {
  const alike = present.filter((one) => one.label === label && !othersIds.includes(one.id));
  return present.find((one) => one.id === id) ?? (alike.length === 1 ? alike[0] : undefined);
}

export async function openCamera(
  device: CameraDevice,
  othersIds: readonly string[],
): Promise<MediaStream | CaptureTrouble> {
  try {
    // If it is not listed it is asked for all the same, since the refusal says why.
    const { id } = findCamera(device, await listCameras(), othersIds) ?? device;
    return await navigator.mediaDevices.getUserMedia({
      video: { ...VIDEO, ...(id && { deviceId: { exact: id } }) },
    });
  } catch (error) {
    const trouble = TROUBLES[(error as Error).name];
    if (!trouble) throw error;
    return trouble;
  }
}
