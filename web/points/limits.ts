export const MAX_POINTS = 1000;

/** One for each marker shape. */
export const MAX_CLASSES = 8;

/** Points are placed at least this share of a plot from its edges, so that they show whole. */
export const EDGE = 0.025;
