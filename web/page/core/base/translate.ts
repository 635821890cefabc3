/** A string in double quotes, or a comment. Whichever starts first takes in the other. */
const TEXT = /"((?:[^"\\\n]|\\.)*)"|-- (.*)/g;

/** Replaces each string and comment of a script whose whole text has a translation. */
export function translate(source: string, translations: Record<string, string>): string {
  const known = new Map(Object.entries(translations));
  return source.replace(TEXT, (_, string?: string, comment = "") =>
    string === undefined
      ? `-- ${known.get(comment) ?? comment}`
      : `"${known.get(string) ?? string}"`,
  );
}
