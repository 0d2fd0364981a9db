// Reads the JSON files that are dropped on the playground, for wasm/page has no JSON parser.

import { readSource, type Pairs } from '../request';

/** A settings file has only params. A map that was exported as JSON has all three. */
interface JsonFile {
  link?: string;
  params: Pairs;
  plan?: string;
}

/** Reads a file's text, if it is a JSON object. */
export function readJsonFile(text: string): JsonFile | undefined {
  if (!/^\s*\{/.test(text)) return undefined;
  const content = parse(text);
  const { link, params, plan } = content;
  if (typeof link === 'string') return { link, params: readSource(params).pairs, plan: typeof plan === 'string' ? plan : '' };
  const { pairs, fault } = readSource(content);
  if (fault) throw fault;
  return { params: pairs };
}

function parse(text: string): Record<string, unknown> {
  try {
    return JSON.parse(text) as Record<string, unknown>;
  } catch (cause) {
    if (/[“”]/.test(text)) throw new Error('it has curly quotes (“ ”) where JSON needs straight ones (")', { cause });
    throw new Error(`it is not whole, valid JSON (${(cause as Error).message})`, { cause });
  }
}
