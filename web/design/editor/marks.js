// Turns the page's problems, which have a line and a column, into underlined stretches of text.

/** @import { Diagnostic } from "@codemirror/lint" */
/** @import { Text } from "@codemirror/state" */
/**
 * Both `line` and `column` count from 1, and a column is a whole character.
 * @typedef {{ line: number, column: number, severity: "error" | "warning", message: string }} Problem
 */

/**
 * Underlines the word at the problem's place, or else the one character there.
 * @param {Text} doc
 * @param {Problem} problem
 * @returns {Diagnostic}
 */
export function mark(doc, { line, column, severity, message }) {
  const { from: start, text } = doc.line(Math.min(line, doc.lines));
  const before = [...text].slice(0, column - 1).join("");
  const [word] = /^[#-]?[\p{L}\p{N}][\p{L}\p{N}.+-]*|^./u.exec(text.slice(before.length)) ?? [""];
  const from = start + before.length;
  return { from, to: from + word.length, severity, message };
}
