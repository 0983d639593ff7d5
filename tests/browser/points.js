// Ways for tests to reach the points in a plot.
import { drawn, parseShown } from "./page.js";

export const editor = (scope) => scope.getByRole("application", { name: "Points" }).first();

/** `points=` for a link, from [x, y, class] triples. */
export const linked = (points) => `points=${points.join(";")}`;

/** The rows of a plot's table, with numbers as numbers. */
export async function tableOf(scope) {
  await drawn(scope.page());
  await scope
    .getByRole("button", { name: /^Numbers and picture/ })
    .first()
    .click();
  const dialog = scope.page().getByRole("dialog");
  const more = dialog.getByRole("button", { name: /^Show more/ });
  await dialog.locator("table").waitFor();
  while (await more.isVisible()) await more.click();
  const rows = await dialog
    .locator("tbody tr")
    .evaluateAll((all) => all.map((row) => [...row.cells].map((cell) => cell.textContent)));
  await scope.page().keyboard.press("Escape");
  await dialog.waitFor({ state: "detached" });
  return rows.map((row) => row.map((cell) => (/^[−\d]/.test(cell) ? parseShown(cell) : cell)));
}

/** Where on the screen a point is, found by choosing it from the keyboard. */
export async function placeOf(scope, index) {
  await editor(scope).scrollIntoViewIfNeeded();
  await editor(scope).blur();
  for (let k = 0; k <= index; k++) await editor(scope).press("n");
  const { x, y, width, height } = await scope.locator(".point-ring").first().boundingBox();
  await editor(scope).blur();
  return [x + width / 2, y + height / 2];
}

/** What a screen reader is told of a plot. */
export const summaryOf = (scope) =>
  scope
    .locator("canvas")
    .first()
    .evaluate(
      (canvas) => document.getElementById(canvas.getAttribute("aria-describedby")).textContent,
    );
