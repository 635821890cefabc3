import AxeBuilder from "@axe-core/playwright";
import { expect, type Page, test } from "@playwright/test";

/** axe takes many seconds on a busy machine, so each audit brings its own time. */
const MAX_AUDIT_MS = 60_000;

/** Checks what the page shows with axe: every rule in the light theme, and colours in the dark. */
export async function audit(page: Page, screen: string) {
  test.setTimeout(test.info().timeout + MAX_AUDIT_MS);
  for (const colorScheme of ["light", "dark"] as const) {
    // A card that is fading in has too little contrast.
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
    if (colorScheme === "dark") axe.withRules(["color-contrast", "link-in-text-block"]);
    const { violations } = await axe.analyze();
    const serious = violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
      );
    expect.soft(serious, `${screen}, ${colorScheme}`).toEqual([]);
  }
}
