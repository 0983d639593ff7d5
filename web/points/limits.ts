export const MAX_POINTS = 1000;

/** One for each marker shape. */
export const MAX_CLASSES = 8;
