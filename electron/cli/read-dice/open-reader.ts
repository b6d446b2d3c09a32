import runtime from 'onnxruntime-web/ort-wasm-simd-threaded.wasm?asset';
import { readFile } from 'node:fs/promises';
import { openDiceReader, type DiceReaderFile } from '../../../vision/dice/dice-reader.ts';
import finder from '../../../vision/dice/finder.onnx?asset';
import type { ReadDice } from '../../../vision/dice/found-die.ts';
import reader from '../../../vision/dice/reader.onnx?asset';

const PATHS: Record<DiceReaderFile, string> = {
  'ort-wasm-simd-threaded.wasm': runtime,
  'finder.onnx': finder,
  'reader.onnx': reader,
};

export function openReader(): Promise<ReadDice> {
  return openDiceReader((file) => readFile(PATHS[file]));
}
