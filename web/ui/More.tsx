import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Icon } from "./Icon.tsx";

/** Opens the fold, with the focus on its first drop-down list. */
export function openMore(): void {
  document.querySelector(".more")?.setAttribute("open", "");
  document.querySelector<HTMLElement>(".more select")?.focus();
}

/** The fold that holds rarely used controls. Escape, or going elsewhere, closes it. */
export function More({ children }: { children: ComponentChildren }) {
  const fold = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    const details = fold.current as HTMLDetailsElement;
    const listening = new AbortController();
    const { signal } = listening;
    function closeIfOutside({ target }: Event): void {
      if (!details.contains(target as Node)) details.open = false;
    }
    function closeOnEscape({ key }: KeyboardEvent): void {
      if (key !== "Escape") return;
      details.open = false;
      details.querySelector("summary")?.focus();
    }
    addEventListener("pointerdown", closeIfOutside, { signal });
    addEventListener("focusin", closeIfOutside, { signal });
    details.addEventListener("keydown", closeOnEscape, { signal });
    return () => listening.abort();
  }, []);
  return (
    <details class="more" ref={fold}>
      <summary class="button">
        <Icon name="settings" />
        More
      </summary>
      <div class="more-body">{children}</div>
    </details>
  );
}
