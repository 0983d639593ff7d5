// How much room the page has. Style sheets get these as classes of the root.

import { computed } from "@preact/signals";
import { media } from "../state/media.ts";
import { page } from "../state/page.ts";

const narrow = media("(max-width: 799px)");
const veryNarrow = media("(max-width: 539px)");
const short = media("(max-height: 560px)");

/** Panels stand one under another. An embed shrinks a little first, since its frame cannot grow. */
export const stacked = computed(() => (page.values.embed ? veryNarrow : narrow).value);

/** An embed that is too short for everything. */
export const compact = computed(() => page.values.embed && !stacked.value && short.value);
