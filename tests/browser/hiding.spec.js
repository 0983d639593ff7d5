import { drawn, expect, LABS, open, SETTINGS } from "./page.js";
import { openShare, test } from "./sharing.js";

/** Those of `parts` without which the lab, at this fragment, has no fewer visible things. */
function stillShown([fragment, parts]) {
  const main = document.querySelector("main");
  async function visibleAt(link) {
    location.replace(`#${link}`);
    do await new Promise((done) => setTimeout(done));
    while (main.ariaBusy === "true" || main.querySelector("[aria-busy=true]"));
    return main.querySelectorAll(":not(.visually-hidden, .visually-hidden *)").length;
  }
  return (async () => {
    const whole = await visibleAt(fragment);
    const left = [];
    for (const part of parts) {
      if ((await visibleAt(`${fragment}&hide=${part}`)) >= whole) left.push(part);
    }
    if ((await visibleAt(`${fragment}&hide=`)) !== whole) throw new Error("The count is unsteady.");
    return left;
  })();
}

for (const id of LABS) {
  test(`each tick box of ${id} hides something`, async ({ page }) => {
    await open(page, `lab=${id}`);
    const boxes = (await openShare(page)).locator(".ticks input");
    let parts = await boxes.evaluateAll((inputs) => inputs.map((input) => input.value));
    expect(parts.length).toBeGreaterThan(10);
    await page.keyboard.press("Escape");
    await drawn(page);

    const choices = Object.entries(SETTINGS.labs[id].fields).flatMap(([key, { takes }]) =>
      takes
        .filter((text) => /^[a-z]/.test(text) && text !== "file")
        .map((text) => `${key}=${text}`),
    );
    for (const state of ["", ...choices]) {
      if (parts.length > 0) parts = await page.evaluate(stillShown, [`lab=${id}&${state}`, parts]);
    }
    expect(parts).toEqual([]);
  });
}
