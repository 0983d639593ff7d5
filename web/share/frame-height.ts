// Tells a course page how tall an embed would like to be.
import { busy } from "../plot/schedule.ts";
import { page } from "../state/page.ts";
import { stacked } from "../ui/screen.ts";

export const USUAL_HEIGHT = 520;

/** Under this a frame was given no height, or one too small for a lab. */
const LEAST_HEIGHT = 320;

/**
 * A stacked lab is as tall as its content. Any other fills its frame, so it asks for the height
 * that the frame first had. Neither follows the frame's present height, so a host that adds a
 * margin cannot make it grow without end.
 */
export function postHeight(): void {
  if (window.parent === window) return;
  let given: number | undefined;
  let posted: number | undefined;
  function post(): void {
    if (!page.values.embed || innerWidth === 0 || busy.value) return;
    given ??= stacked.value || innerHeight < LEAST_HEIGHT ? USUAL_HEIGHT : innerHeight;
    const height = stacked.value ? Math.ceil(document.body.getBoundingClientRect().height) : given;
    if (height !== posted) window.parent.postMessage({ subject: "lti.frameResize", height }, "*");
    posted = height;
  }
  new ResizeObserver(post).observe(document.body);
  // A frame that is out of sight gets no word from its observers.
  busy.subscribe(() => queueMicrotask(post));
}
