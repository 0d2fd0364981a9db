// One export, on a running instance of wasm/export.

import { call, type Handler, type Instance } from './call';
import { attempt, readObject, readSource, type Pairs } from './request';
import type { ParamError, RenderOptions } from './types';

export interface Exporter extends Instance {
  /** Its reply is the name of the file. */
  render: Handler;
  /** Its reply is the link that `file` holds, or ''. */
  linkIn: Handler;
  file?: Uint8Array;
  /** Go calls these while it renders. */
  write?: (piece: Uint8Array) => void;
  progress?: (fraction: number) => void;
  note?: (text: string) => void;
}

export interface ExportJob {
  pairs: Pairs;
  fault?: ParamError;
}

/** Reads the arguments at once, so that changing them later cannot change the export. */
export function readExport(source: unknown, format: unknown, options?: RenderOptions): ExportJob {
  const settings = readSource(source);
  const look = readObject('options', options, 'onProgress', 'onNote');
  const head = ['format', typeof format === 'string' ? format : '', 'options', String(look.pairs.length / 2)];
  return { pairs: [...head, ...look.pairs, ...settings.pairs], fault: settings.fault ?? look.fault };
}

/** Returns the file. It arrives in pieces, so that Go never holds all of a large one. */
export function runExport(go: Exporter, job: ExportJob, { onProgress, onNote }: RenderOptions): Uint8Array<ArrayBuffer> {
  const pieces: Uint8Array[] = [];
  go.write = (piece) => pieces.push(piece);
  let thrown: unknown;
  const tell = (name: string, listener: () => void): void => {
    try {
      attempt(name, listener);
    } catch (error) {
      throw (thrown = error);
    }
  };
  go.progress = (fraction) => tell('onProgress', () => onProgress?.(fraction));
  go.note = (text) => tell('onNote', () => onNote?.(text));
  try {
    call(go, go.render, job.pairs);
  } catch (error) {
    throw thrown ?? error; // Go passes on only the words of a listener's error, as if it were its own
  } finally {
    go.write = go.progress = go.note = undefined;
  }
  if (job.fault) throw job.fault;

  const file = new Uint8Array(pieces.reduce((size, piece) => size + piece.length, 0));
  let at = 0;
  for (const piece of pieces) {
    file.set(piece, at);
    at += piece.length;
  }
  return file;
}
