// The user's small choices. Where storage is denied, none is remembered and the defaults hold.

type Preference =
  "theme" | "language" | "project" | "name" | "presenting" | "omitted" | `share.${string}`;

export function recall(name: Preference): string | null {
  try {
    return localStorage.getItem(`moonlens.${name}`);
  } catch {
    return null;
  }
}

export function remember(name: Preference, value: string): void {
  try {
    localStorage.setItem(`moonlens.${name}`, value);
  } catch {
    // As above.
  }
}
