// What scripts/site provides when it bundles.

/** The binaries' addresses, relative to the built scripts. Each name carries a hash. */
declare const MAIN_BINARY: string;
declare const LIBRARY_BINARY: string;
declare const EXPORT_BINARY: string;
declare const MAIN_BINARY_BYTES: number;

/** What the playground may open on, for a light screen and a dark one: see scripts/site/openings.go. */
declare const OPENINGS: Record<'light' | 'dark', { link: string; picture: string; ground: string }[]>;
/** A pattern for the names that other sites add to a link. */
declare const TRACKER: string;

/** A file of web/src, bundled, as text: CSS for a shadow root, or a classic script for a worker. */
declare module 'inline:*' {
  const text: string;
  export default text;
}

declare module '*.html' {
  const text: string;
  export default text;
}

/** The toolchain's wasm_exec.js. It defines `Go`, `fs`, `process` and `path` on the given object. */
declare module 'go:wasm_exec' {
  export default function install(global: object, fs: object): void;
}

/** A map's fields, in the order of core/field, with what reads each from a packet. */
declare module 'go:fields' {
  type Reader = import('./reader').Reader;
  export const fields: { name: string; eager: boolean; outermost: boolean; analysis: boolean; read(packet: Reader): unknown }[];
  export function readEager(packet: Reader, map: object): void;
}
