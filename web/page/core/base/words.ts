/** A test of whether a text has every word of a search, in any order and any letter case. */
export function matcherOf(query: string): (text: string) => boolean {
  const words = wordsOf(query);
  return (text) => {
    const lowered = text.toLowerCase();
    return words.every((word) => lowered.includes(word));
  };
}

/** A Chinese keyboard's full-width letters and marks count as the usual ones. */
export function wordsOf(query: string): string[] {
  return query.normalize("NFKC").toLowerCase().split(/\s+/).filter(Boolean);
}
