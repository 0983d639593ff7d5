// The teacher's choices: title, caption, theme and what to hide.
import type { Lab } from "../labs/lab.ts";
import { MAX_CAPTION, MAX_TITLE, type page } from "../state/page.ts";
import { partsOf } from "../state/parts.ts";
import { Segmented } from "../ui/controls.tsx";

export function Appearance({ lab, draft }: { lab: Lab; draft: typeof page }) {
  const { title, caption, hide } = draft.values;
  const flip = (id: string) =>
    draft.set({ hide: hide.includes(id) ? hide.filter((other) => other !== id) : [...hide, id] });
  return (
    <div class="appearance">
      <label class="control">
        <span class="control-label">Title</span>
        <input
          type="text"
          value={title}
          placeholder={lab.title}
          maxLength={MAX_TITLE}
          onInput={(event) => draft.set({ title: event.currentTarget.value })}
        />
      </label>
      <label class="control">
        <span class="control-label">Caption</span>
        <textarea
          rows={2}
          value={caption}
          placeholder="What should your students look at?"
          maxLength={MAX_CAPTION}
          onInput={(event) => draft.set({ caption: event.currentTarget.value })}
        />
      </label>
      <Segmented of={draft.bind("theme")} />
      {partsOf(lab).map((group) => (
        <fieldset key={group.title} class="control">
          <legend class="control-label">Hide {group.title}</legend>
          <div class="ticks">
            {Object.entries(group.parts).map(([id, label]) => (
              <label key={id} class="toggle">
                <input
                  type="checkbox"
                  value={id}
                  checked={hide.includes(id)}
                  onChange={() => flip(id)}
                />
                {label}
              </label>
            ))}
          </div>
        </fieldset>
      ))}
    </div>
  );
}
