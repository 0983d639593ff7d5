// The labs' schemas, for tests that run without a browser.
import { vi } from "vitest";

const listener = { addEventListener() {} };
vi.stubGlobal("matchMedia", () => ({ matches: false, ...listener }));
vi.stubGlobal("document", { getElementById: () => null, ...listener });
vi.stubGlobal("devicePixelRatio", 1);
vi.stubGlobal("addEventListener", listener.addEventListener);

export const { LABS } = await import("../../web/labs/index.ts");
export const { page } = await import("../../web/state/page.ts");
const { readLink } = await import("../../web/state/link.ts");

export const read = (fragment) => readLink(fragment, LABS, page.schema);
