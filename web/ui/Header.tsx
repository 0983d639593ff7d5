import { OpenButton } from "../data/ui/OpenButton.tsx";
import { LABS } from "../labs/index.ts";
import type { Lab } from "../labs/lab.ts";
import { isDark } from "../plot/theme.ts";
import { HeaderLinks } from "../share/HeaderLinks.tsx";
import { printLink } from "../state/link.ts";
import { currentLab, navigate } from "../state/location.ts";
import { page, presenting } from "../state/page.ts";
import { Button } from "./Button.tsx";

const GROUPS = [...new Set(LABS.map((lab) => lab.group))];
const labsOf = (group: string) => LABS.filter((lab) => lab.group === group);

/** A teacher's title, caption and hidden parts belong to the demo that is being left. */
function openLab(lab: Lab): void {
  navigate(() => {
    currentLab.value = lab;
    page.reset({ theme: page.values.theme });
  });
}

function Tab({ lab }: { lab: Lab }) {
  function onClick(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    openLab(lab);
  }
  return (
    <a
      href={printLink(lab.id)}
      title={lab.title}
      aria-current={lab === currentLab.value ? "page" : undefined}
      onClick={onClick}
    >
      {lab.name}
    </a>
  );
}

function LabMenu() {
  return (
    <select
      aria-label="Lab"
      value={currentLab.value.id}
      onChange={(event) => openLab(GROUPS.flatMap(labsOf)[event.currentTarget.selectedIndex])}
    >
      {GROUPS.map((group) => (
        <optgroup key={group} label={group}>
          {labsOf(group).map((lab) => (
            <option key={lab.id} value={lab.id}>
              {lab.name}
            </option>
          ))}
        </optgroup>
      ))}
    </select>
  );
}

function togglePresenting(): void {
  presenting.value = !presenting.value;
  // A frame or a phone may refuse full screen; the large type is useful without it.
  if (presenting.value) document.documentElement.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen();
}

document.addEventListener("fullscreenchange", () => {
  if (!document.fullscreenElement) presenting.value = false;
});

export function Header() {
  return (
    <header class="header">
      <span class="brand">
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M3 21L21 3" stroke="var(--ink)" stroke-width="2.4" stroke-linecap="round" />
          <circle cx="6.5" cy="6.5" r="4" fill="var(--blue)" />
          <path d="M17.5 12.5l5 8.5h-10z" fill="var(--orange)" />
        </svg>
        <span>Hyperplane</span>
      </span>
      <nav aria-label="Labs">
        {GROUPS.map((group) => (
          <div key={group} class="tabs">
            <span>{group}</span>
            {labsOf(group).map((lab) => (
              <Tab key={lab.id} lab={lab} />
            ))}
          </div>
        ))}
        <LabMenu />
      </nav>
      <div class="header-actions">
        <OpenButton />
        <Button
          class="quiet"
          icon={isDark.value ? "sun" : "moon"}
          label={isDark.value ? "Light theme" : "Dark theme"}
          onClick={() => page.set({ theme: isDark.value ? "light" : "dark" })}
        />
        <Button
          class="quiet present"
          icon="present"
          label="Present"
          pressed={presenting.value}
          onClick={togglePresenting}
        />
        <HeaderLinks />
      </div>
    </header>
  );
}
