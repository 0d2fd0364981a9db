// The JavaScript half of a crossing into Go. wasm/bridge/call.go is the other half.

import { LINK, paramError, type Pairs } from './request';

/** What every instance has once it runs. */
export interface Instance {
  memory: WebAssembly.Memory;
  /** Each returns the address of a packet, or else 0 with the answer in `reply`. */
  exports: {
    call(handler: Handler, length: number): number;
    read(field: number, owner: number, place: number, whole: boolean): number;
  };
  reply: { value?: unknown; message?: string; param?: string; line?: number };
  /** Where, in Go's memory, each call's text goes. */
  inboxAt: number;
  inboxSize: number;
  inbox?: Uint8Array;
}

/** The number that Go gave to one of its functions. */
export type Handler = number;

const LIMIT = 1 << 20; // bytes, far past the longest plan
const END = 0xff; // UTF-8 never holds this byte
const SHORT_TEXT = 32;
const encoder = new TextEncoder();

/** Calls Go with some names and values. Returns the address of its packet, if it made one, or throws its error. */
export function call(go: Instance, handler: Handler, pairs: Pairs, limit = LIMIT): number {
  // Memory that has grown leaves its old views empty.
  if (!go.inbox?.length) go.inbox = new Uint8Array(go.memory.buffer, go.inboxAt, go.inboxSize);
  const { inbox } = go;
  let length = 0;
  for (let i = 0; i < pairs.length; i++) {
    length = write(pairs[i] ?? '', inbox, length);
    if (length >= limit) throw tooLong(pairs[i - (i % 2)] ?? '');
    inbox[length++] = END;
  }
  return checked(go, go.exports.call(handler, length));
}

/** Returns where the text ends, which is past the inbox if it does not fit. */
function write(text: string, inbox: Uint8Array, start: number): number {
  // The encoder is dear to call, and most texts are a word of ASCII.
  let i = 0;
  for (; i < Math.min(text.length, SHORT_TEXT) && text.charCodeAt(i) < 0x80; i++) inbox[start + i] = text.charCodeAt(i);
  if (i === text.length) return start + i;
  const { read, written } = encoder.encodeInto(text, inbox.subarray(start));
  return read < text.length ? inbox.length : start + written;
}

/** Passes on what an export returned, or throws the error that it left. */
export function checked(go: Instance, packet: number): number {
  if (packet !== 0 || go.reply.message === undefined) return packet >>> 0;
  const { message, ...details } = go.reply;
  throw Object.assign(new Error(message), details);
}

function tooLong(name: string): Error {
  const param = name === LINK ? 'link' : name.slice(0, 40);
  return paramError(param, `${param} is too long: one call takes at most ${LIMIT / 1024} KB of text`);
}
