// The package replaces this file with one generated from the schema, which names every parameter.

export type Params = Record<string, unknown>;
export type Format = string;
export type Theme = string;
export type StyleName = string;
export interface FileOptions {
  theme?: Theme;
}
