// The editor's look. Every colour is one of the page's variables, so it follows the page's theme.
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const tint = (/** @type {string} */ colour, /** @type {number} */ percent) =>
  `color-mix(in srgb, var(--${colour}) ${percent}%, transparent)`;
const wavy = (/** @type {string} */ colour) => ({
  backgroundImage: "none",
  backgroundColor: tint(colour, 10),
  textDecoration: `underline wavy var(--${colour})`,
  textDecorationSkipInk: "none",
  textUnderlineOffset: "3px",
});
const RAISED = { background: "var(--surface-raised)", color: "var(--text)", font: "var(--text-sm) / 1.4 var(--font-body)" };
const CONTROL = { ...RAISED, border: "1px solid var(--line-strong)", borderRadius: "4px" };

const frame = EditorView.theme({
  "&": { height: "100%", color: "var(--text)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { font: "0.8125rem / 21px var(--font-mono)", scrollbarWidth: "thin" },
  ".cm-content": { padding: "var(--space-3) 0 var(--space-6)", caretColor: "var(--text)" },
  ".cm-content ::selection": { background: tint("accent", 30) },
  ".cm-gutters": { background: "var(--surface)", color: "var(--text-dim)", border: "0" },
  ".cm-activeLine, .cm-activeLineGutter": { background: "none" },
  "&.cm-focused :is(.cm-activeLine, .cm-activeLineGutter)": { background: tint("accent", 7) },
  "&.cm-focused .cm-activeLineGutter": { boxShadow: "inset 2px 0 var(--accent)", color: "var(--text)" },
  "&.cm-focused .cm-matchingBracket, .cm-searchMatch": { backgroundColor: tint("accent", 20) },
  ".cm-searchMatch-selected": { outline: "1px solid var(--accent)" },
  ".cm-specialChar": { color: "var(--bad)" },

  ".cm-lintRange-error": wavy("bad"),
  ".cm-lintRange-warning": wavy("warn"),
  ".cm-lintPoint:after": { borderBottomColor: "var(--bad)" },
  ".cm-diagnostic-error": { borderLeftColor: "var(--bad)" },
  ".cm-diagnostic-warning": { borderLeftColor: "var(--warn)" },

  ".cm-tooltip": { ...CONTROL, maxWidth: "min(26rem, 90vw)", boxShadow: "var(--shadow)" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": { minWidth: "0", minHeight: "0", maxHeight: "13rem", font: "0.8125rem var(--font-mono)" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li": {
    display: "flex",
    justifyContent: "space-between",
    alignItems: "center",
    minHeight: "28px",
    padding: "0 var(--space-2)",
  },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li[aria-selected]": { background: "var(--accent)", color: "var(--on-accent)" },
  ".cm-completionMatchedText": { fontWeight: "700", textDecoration: "none" },
  ".cm-completionDetail": { marginLeft: "var(--space-4)", font: "var(--text-xs) var(--font-body)" },
  ".cm-tooltip.cm-tooltip-autocomplete": { display: "flex", flexDirection: "column", width: "min(20rem, 80vw)" },
  ".cm-tooltip.cm-completionInfo": {
    position: "static",
    width: "auto",
    maxHeight: "50%",
    padding: "var(--space-2)",
    overflow: "auto",
    borderWidth: "1px 0 0",
    borderRadius: "0",
    boxShadow: "none",
    whiteSpace: "normal",
  },
  "@media (pointer: coarse)": { ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { minHeight: "var(--target)" } },
  "@media (max-height: 480px)": { ".cm-tooltip.cm-completionInfo": { display: "none" } },
  code: { font: "0.9em var(--font-mono)" },

  ".cm-panels": { ...RAISED, borderColor: "var(--line)" },
  ".cm-textfield, .cm-button, .cm-button:active": CONTROL,
  ".cm-panel.cm-search [name=close]": { color: "var(--text)", padding: "var(--space-1) var(--space-2)" },
});

const colours = HighlightStyle.define([
  { tag: tags.propertyName, color: "var(--hero)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--accent)" },
  { tag: [tags.labelName, tags.typeName], color: "var(--correction)" },
  { tag: [tags.punctuation, tags.meta], color: "var(--text-dim)" },
  { tag: tags.comment, color: "var(--good)" },
]);

export const theme = [frame, syntaxHighlighting(colours)];
