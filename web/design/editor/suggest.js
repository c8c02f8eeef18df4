// Finds where the cursor is in a file's structure, and what the schema allows there.
import { yamlLanguage } from "@codemirror/lang-yaml";
import { keysAt, valuesAt } from "./schema.js";

/** @import { SyntaxNode } from "@lezer/common" */
/** @import { Schema, Siblings, Step, Suggestion } from "./schema.js" */

/**
 * The keys and values that could replace the word from `from` to `to`, which may be empty.
 * @param {Schema} schema
 * @param {string} text
 * @param {number} from
 * @param {number} to
 * @returns {{ keys: Suggestion[], values: Suggestion[] }}
 */
export function suggest(schema, text, from, to) {
  const [before, after] = [text.slice(0, from), text.slice(to)];
  const lead = before.slice(before.lastIndexOf("\n") + 1);
  // A key has no colon while it is typed, so a finished one is parsed in its place.
  const isBare = /^ *(- +)*$/.test(lead) && !after.startsWith(":");
  const probe = before + (isBare ? "x: x" : "x") + after;
  const word = yamlLanguage.parser.parse(probe).resolveInner(from, 1);
  if (word.name !== "Literal" || word.from !== from) return { keys: [], values: [] };

  const pair = word.parent?.name === "Key" ? word.parent.parent : null;
  if (!pair) return { keys: [], values: valuesAt(schema, stepsTo(word, probe)) };
  const steps = stepsTo(pair, probe);
  const mayBeItem = isBare && lead.includes("-");
  return { keys: keysAt(schema, steps, siblingsOf(pair, probe)), values: mayBeItem ? valuesAt(schema, steps) : [] };
}

/**
 * @param {SyntaxNode} node
 * @param {string} text
 * @returns {Step[]}
 */
function stepsTo({ parent }, text) {
  if (!parent) return [];
  const steps = stepsTo(parent, text);
  if (parent.name === "Pair") return [...steps, { key: keyOf(parent, text), siblings: siblingsOf(parent, text) }];
  if (parent.name !== "Item") return steps;
  const items = parent.parent?.getChildren("Item") ?? [];
  return [...steps, { index: items.findIndex((item) => item.from === parent.from) }];
}

/**
 * @param {SyntaxNode} pair
 * @param {string} text
 * @returns {Siblings}
 */
function siblingsOf(pair, text) {
  const others = pair.parent?.getChildren("Pair").filter((other) => other.from !== pair.from) ?? [];
  const valueOf = (/** @type {SyntaxNode} */ other) => other.getChild("Literal") ?? other.getChild("QuotedLiteral");
  return new Map(others.map((other) => [keyOf(other, text), unquoted(valueOf(other), text)]));
}

/**
 * @param {SyntaxNode} pair
 * @param {string} text
 */
function keyOf(pair, text) {
  return unquoted(pair.getChild("Key"), text);
}

/**
 * @param {SyntaxNode | null} node
 * @param {string} text
 */
function unquoted(node, text) {
  return node ? text.slice(node.from, node.to).replace(/^["']|["']$/g, "") : "";
}
