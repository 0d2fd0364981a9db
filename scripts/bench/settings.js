// The settings that are timed.

export const SMALL = [80, 50];
export const MEDIUM = [256, 256];
export const LARGE = [1024, 1024];
export const LARGEST = [2048, 2048];

export const area = ([width, height]) => width * height;

/** Returns the parameters of the dressed map that most tables time. */
export const crypt = ([width, height]) => ({ style: 'halls', motif: 'crypt', width, height });

/** The parameters that count things, which must grow with the area to keep a map as full. */
const isCount = ({ name }) => /_count$|_per_wing$/.test(name);

/** Returns a style's parameters at a size, or at its minimum, as full as its default map. */
export function filled(style, [wantedWidth, wantedHeight]) {
  const spec = Object.fromEntries(style.params.map((param) => [param.name, param]));
  const width = Math.max(wantedWidth, spec.width.min);
  const height = Math.max(wantedHeight, spec.height.min);
  const scale = (width * height) / (spec.width.default * spec.height.default);
  const params = { style: style.name, width, height };
  for (const count of style.params.filter(isCount)) {
    params[count.name] = Math.min(count.max, Math.max(count.min, Math.round(count.default * scale)));
  }
  if (style.name === 'rooms') params.base_connecting = 'closest';
  return params;
}
