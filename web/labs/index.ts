import { classify } from "./classify/index.tsx";
import { descent } from "./descent/index.tsx";
import { fit } from "./fit/index.tsx";
import { geometry } from "./geometry/index.tsx";
import type { Lab } from "./lab.ts";
import { lift } from "./lift/index.tsx";
import { multiclass } from "./multiclass/index.tsx";
import { paths } from "./paths/index.tsx";
import { perceptron } from "./perceptron/index.tsx";

/** In the order of the tabs. The first is the home page. */
export const LABS: readonly Lab[] = [
  paths,
  fit,
  geometry,
  descent,
  classify,
  perceptron,
  multiclass,
  lift,
];
