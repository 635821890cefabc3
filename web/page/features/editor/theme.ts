import { EditorView } from "@codemirror/view";

const tint = (colour: string, percent: number) =>
  `color-mix(in srgb, var(${colour}) ${percent}%, transparent)`;

const underline = (colour: string) => ({
  backgroundImage: "none",
  textDecoration: `underline wavy var(${colour})`,
  textDecorationSkipInk: "none",
  textUnderlineOffset: "0.25em",
});

export const theme = EditorView.theme({
  "&": { height: "100%", fontSize: "var(--text-typed)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--font-code)", lineHeight: "1.6" },
  ".cm-content": { padding: "var(--space-2) 0", caretColor: "var(--ink)" },
  // The rest of a wrapped line hangs two levels in.
  ".cm-line": { paddingLeft: "calc(8ch + 6px)", textIndent: "-8ch" },
  ".cm-gutters": { border: "none", background: "var(--surface)", color: "var(--code-comment)" },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "3ch", padding: "0 var(--space-2) 0 0" },
  ".cm-activeLine": { background: "none" },
  "&.cm-focused .cm-activeLine": { background: tint("--ink", 4) },
  "&.cm-focused .cm-matchingBracket": { background: tint("--ink", 14) },
  ".cm-specialChar": { color: "var(--error)" },
  ".cm-line.cm-position-line": {
    background: tint("--accent", 8),
    boxShadow: "inset 2px 0 var(--accent)",
  },
  ".cm-position": {
    borderRadius: "3px",
    background: tint("--accent", 12),
    boxShadow: `0 0 0 1px ${tint("--accent", 55)}`,
  },
  ".cm-lintRange-error": underline("--error"),
  ".cm-lintRange-warning": underline("--warning"),
  ".cm-lintRange-hint": underline("--accent"),
  ".cm-tooltip": {
    maxWidth: "36rem",
    border: "1px solid var(--line-strong)",
    borderRadius: "var(--radius-s)",
    background: "var(--raised)",
  },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": { fontFamily: "var(--font-code)", maxHeight: "16em" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li": {
    display: "flex",
    padding: "2px var(--space-2)",
    whiteSpace: "pre",
  },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li[aria-selected]": {
    background: tint("--accent", 16),
    color: "var(--ink)",
  },
  ".cm-completionMatchedText": {
    color: "var(--accent)",
    fontWeight: "bold",
    textDecoration: "none",
  },
  ".cm-completionDetail": {
    marginLeft: "auto",
    paddingLeft: "var(--space-4)",
    color: "var(--ink-soft)",
    fontStyle: "normal",
  },
  ".cm-tooltip.cm-completionInfo": { padding: "0" },
  ".cm-remark": { padding: "var(--space-1) var(--space-2)", fontSize: "var(--text-m)" },
  ".cm-selectionMatch": { background: tint("--ink", 10) },
  ".cm-searchMatch": { background: tint("--warning", 22) },
  ".cm-searchMatch-selected": { background: tint("--warning", 45) },
  ".cm-panels": { borderColor: "var(--line)", background: "var(--sunken)", color: "var(--ink)" },
  ".cm-panel.cm-search": { padding: "var(--space-2) var(--space-6) var(--space-2) var(--space-3)" },
  ".cm-panel.cm-search label": { fontSize: "var(--text-s)" },
  ".cm-panel.cm-search [name=close]": { padding: "var(--space-2)", color: "inherit" },
  ".cm-textfield, .cm-button": {
    minHeight: "1.625rem",
    padding: "0 var(--space-2)",
    border: "1px solid var(--line-strong)",
    borderRadius: "var(--radius-s)",
    background: "var(--surface)",
    color: "inherit",
    fontSize: "var(--text-s)",
  },
  ".cm-diagnostic": { padding: "var(--space-2) var(--space-3)" },
  ".cm-diagnostic-error": { borderLeft: "3px solid var(--error)" },
  ".cm-diagnostic-warning": { borderLeft: "3px solid var(--warning)" },
  ".cm-diagnostic-hint": { borderLeft: "3px solid var(--accent)" },
  ".cm-diagnosticAction": {
    display: "block",
    margin: "var(--space-2) 0 0",
    padding: "var(--space-1) var(--space-2)",
    background: "var(--accent)",
    color: "var(--on-accent)",
  },
});
