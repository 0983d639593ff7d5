import { signal } from "@preact/signals";
import { isHosted, ownAddress, readAddress } from "./address.ts";

const STORAGE_KEY = "hyperplane-hosted-copy";

/** A sandboxed frame has no storage. The address then lasts as long as the page. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

const local = !isHosted(ownAddress());
const typed = signal((local && withStorage((storage) => storage.getItem(STORAGE_KEY))) || "");

/** The address that shared links start with. */
export const publicAddress = (): string => readAddress(typed.value) ?? ownAddress();

/** For a page on the user's own computer: asks where others can find a copy. */
export function HostedCopy() {
  if (!local) return null;
  const invalid = typed.value.trim() !== "" && !readAddress(typed.value);
  function onInput(text: string): void {
    typed.value = text;
    withStorage((storage) => storage.setItem(STORAGE_KEY, text));
  }
  return (
    <label class="share-note control">
      <span>
        This page is on your own computer, so others need a hosted copy. Give that copy’s address:
      </span>
      <input
        type="url"
        value={typed.value}
        placeholder="https://example.edu/hyperplane/index.html"
        aria-invalid={invalid}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
      {invalid && <span class="control-note caution">An address starts with https://.</span>}
    </label>
  );
}
