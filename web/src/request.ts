// Turns whatever a caller passes into plain text, so that Go never touches the caller's objects.
// Go checks the values; this file knows no parameter.

import type { ParamError } from './types';

/** Names and values in turn. */
export type Pairs = string[];

export interface Request {
  pairs: Pairs;
  /** Set if a value had no text form. Go's own complaint comes first, as it says what is allowed. */
  fault?: ParamError;
}

/** Stands in the place of a name, before the text of a link. Go's bridge has the same constant. */
export const LINK = '?';

export function paramError(param: string, message: string, options?: ErrorOptions): ParamError {
  return Object.assign(new Error(message, options), { param });
}

/** Reads parameters by name, or a link. */
export function readSource(source: unknown): Request {
  if (typeof source === 'string') return { pairs: [LINK, source] };
  const kind = attempt('params', () => kindOf(source));
  if (kind === 'URL' || kind === 'URLSearchParams') return { pairs: [LINK, attempt('params', () => String(source))] };
  if (kind === 'Object' && attempt('params', () => 'cells' in (source as object))) throw paramError('params', 'this is a map; pass its link or its params');
  return readObject('params', source);
}

/** Reads an object's own properties. Those that are null or undefined count as left out. */
export function readObject(what: string, object: unknown, ...skipped: string[]): Request {
  const request: Request = { pairs: [] };
  if (object === undefined || object === null) return request;
  const kind = attempt(what, () => kindOf(object));
  if (kind !== 'Object' && kind !== 'Module') throw paramError(what, `${what} must be an object of names and values, not [${kind}]`);
  for (const name of attempt(what, () => Object.keys(object))) {
    if (name === LINK) throw paramError(name, `unknown name "${name}" in ${what}`);
    if (!skipped.includes(name)) attempt(name, () => add(request, name, (object as Record<string, unknown>)[name]));
  }
  return request;
}

function add(request: Request, name: string, value: unknown): void {
  if (value === undefined || value === null) return;
  let text = Array.isArray(value) ? pairText(value) : scalarText(value);
  if (text === undefined) {
    text = typeof value === 'number' ? String(value) : `[${kindOf(value)}]`;
    request.fault ??= paramError(name, `${name} must be text, a number, true or false, or a pair of numbers, not ${text}`);
  }
  request.pairs.push(name, text);
}

function scalarText(value: unknown): string | undefined {
  switch (typeof value) {
    case 'number':
      if (!Number.isFinite(value)) return undefined;
      return String(Math.abs(value) < 1e21 ? value : BigInt(value)); // digits, never an exponent
    case 'string':
    case 'boolean':
    case 'bigint':
      return String(value);
    default:
      return undefined;
  }
}

/** Takes only numbers: two lines of a plan, or two edits, would be run together. */
function pairText(pair: unknown[]): string | undefined {
  if (pair.length !== 2) return undefined;
  const ends = [scalarText(pair[0]), scalarText(pair[1])];
  return ends.every((end) => Number.isFinite(Number(end))) ? ends.join() : undefined;
}

function kindOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice('[object '.length, -1);
}

/** Runs the caller's code, be it a getter, a proxy or a callback, which may throw anything at all. */
export function attempt<T>(name: string, run: () => T): T {
  try {
    return run();
  } catch (cause) {
    throw paramError(name, `${name} threw an error`, { cause });
  }
}
