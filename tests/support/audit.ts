import AxeBuilder from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

/** Checks what the page shows with axe: every rule in the light theme, and colours in the dark. */
export async function audit(page: Page, screen: string) {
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
