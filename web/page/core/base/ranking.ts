// Finds files and functions by a few typed letters.

/** The last part of a name such as `app/Hero.lua` or `Hero:jump`. */
type OwnName = (whole: string) => string;

export const functionName: OwnName = (name) => name.replace(/^.*[.:]/, "");

/**
 * Makes a function that tells how well a name fits, from 0 for best, or gives nothing if it does
 * not. Each typed word must be in the name, or else all the letters must be in its last part, in
 * order. So `scenes main`, `app.Main` and `mnsc` all find `app/scenes/MainScene.lua`.
 */
export function rankerOf(typed: string, ownName: OwnName) {
  const plain = typed
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\.lua$/, "");
  const words = plain.match(/[^\s.:/\\。]+/g) ?? [];
  const [last, letters] = [words.at(-1) ?? "", [...words.join("")]];

  return (name: string): number | undefined => {
    const whole = name.toLowerCase();
    const own = ownName(whole).replace(/\.lua$/, "");
    // Of two names that fit alike, the shorter has less that was not asked for.
    const length = own.length / (own.length + 1);
    if (words.every((word) => whole.includes(word)))
      return length + (own.startsWith(last) ? 0 : own.includes(last) ? 1 : 2);
    return hasInOrder(own, letters) ? length + 3 : undefined;
  };
}

/** The items that fit, the best first. */
export function bestFirst<Item>(items: Item[], rankOf: (item: Item) => number | undefined): Item[] {
  const ranked = items.flatMap((item) => {
    const rank = rankOf(item);
    return rank === undefined ? [] : [{ item, rank }];
  });
  return ranked.sort((one, other) => one.rank - other.rank).map(({ item }) => item);
}

function hasInOrder(name: string, letters: string[]): boolean {
  let after = 0;
  return letters.every((letter) => {
    after = name.indexOf(letter, after) + 1;
    return after > 0;
  });
}
