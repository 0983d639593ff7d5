export type Domain = readonly [number, number];

/** From data units to pixels. */
export interface Scale {
  (value: number): number;
  invert(pixel: number): number;
  domain(): Domain;
  range(): Domain;
}

const same = (value: number): number => value;

/** Linear or logarithmic. d3-scale would bring colour interpolation into every point's way. */
export function makeScale(domain: Domain, range: Domain, log = false): Scale {
  const [forward, back] = log ? [Math.log, Math.exp] : [same, same];
  const from = forward(domain[0]);
  const span = forward(domain[1]) - from || 1;
  const length = range[1] - range[0];
  return Object.assign((value: number) => range[0] + ((forward(value) - from) / span) * length, {
    invert: (pixel: number) => back(from + ((pixel - range[0]) / length) * span),
    domain: () => domain,
    range: () => range,
  });
}
