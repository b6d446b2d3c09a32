import runtime from 'onnxruntime-web/ort-wasm-simd-threaded.wasm?url';
import { openDiceReader, type DiceReaderFile } from '../../../vision/dice/dice-reader.ts';
import finder from '../../../vision/dice/finder.onnx?url';
import type { ReadDice } from '../../../vision/dice/found-die.ts';
import reader from '../../../vision/dice/reader.onnx?url';

/** They are among the app's own files. */
const ADDRESSES: Record<DiceReaderFile, string> = {
  'ort-wasm-simd-threaded.wasm': runtime,
  'finder.onnx': finder,
  'reader.onnx': reader,
};

export function openReader(): Promise<ReadDice> {
  return openDiceReader(async (file) => (await fetch(ADDRESSES[file])).bytes());
}
