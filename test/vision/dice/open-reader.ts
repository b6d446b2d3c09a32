import { readFile } from 'node:fs/promises';
import { openDiceReader } from '../../../vision/dice/dice-reader.ts';

const folderOf = (file: string) =>
  file.endsWith('.wasm') ? 'node_modules/onnxruntime-web/dist' : 'vision/dice';

/** The real reader, from the files of the checkout. */
export const openReader = () =>
  openDiceReader((file) =>
    readFile(new URL(`../../../${folderOf(file)}/${file}`, import.meta.url)),
  );
