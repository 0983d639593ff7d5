import cars from "./cars.csv?raw";
import type { BuiltinName } from "./catalog.ts";
import diabetes from "./diabetes.csv?raw";
import iris from "./iris.csv?raw";
import penguins from "./penguins.csv?raw";
import wine from "./wine.csv?raw";

/** Each set as CSV, with its target in the last column. */
export const BUILTIN_TEXTS: Record<BuiltinName, string> = {
  cars,
  diabetes,
  iris,
  penguins,
  wine,
};
