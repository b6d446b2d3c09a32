import { env, InferenceSession, Tensor } from 'onnxruntime-web/wasm';
import type { Picture } from '../picture.ts';
import { writePlanes, type View } from './planes.ts';

/** Runs on views of one size, and returns the figures of each in turn. */
export type Network = (picture: Picture, views: readonly View[]) => Promise<Float32Array>;

export function useRuntime(webAssembly: Uint8Array): void {
  env.wasm.wasmBinary = webAssembly;
  // More threads would need shared memory, which only a cross-origin isolated page has.
  env.wasm.numThreads = 1;
}

export async function openNetwork(weights: Uint8Array): Promise<Network> {
  const session = await InferenceSession.create(weights);
  return async (picture, views) => {
    const [first] = views;
    if (!first) return new Float32Array();
    const size = 3 * first.height * first.width;
    const planes = new Float32Array(views.length * size);
    views.forEach((view, index) => writePlanes(picture, view, planes.subarray(index * size)));
    const pixels = new Tensor(planes, [views.length, 3, first.height, first.width]);
    const { answers } = await session.run({ pixels });
    return answers?.data as Float32Array;
  };
}
