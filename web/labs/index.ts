import type { Lab } from "./lab.ts";
import { paths } from "./paths/index.tsx";

/** In the order of the tabs. The first is the home page. */
export const LABS: readonly Lab[] = [paths];
