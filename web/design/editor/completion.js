// The list of suggestions that opens while a key or a value is typed.
import { acceptCompletion, autocompletion } from "@codemirror/autocomplete";
import { keymap } from "@codemirror/view";
import { suggest } from "./suggest.js";

/** @import { Completion, CompletionContext } from "@codemirror/autocomplete" */
/** @import { Schema, Suggestion } from "./schema.js" */

/** @param {() => Schema} schema */
export function completion(schema) {
  return [
    autocompletion({
      override: [(context) => complete(schema(), context)],
      activateOnCompletion: ({ type }) => type === "property",
      icons: false,
      // Beside the list there is seldom room, and over it a description would hide the choices.
      // So the theme sets it under the list.
      positionInfo: () => ({}),
    }),
    // With no list open, Tab leaves the editor as it does any field.
    keymap.of([{ key: "Tab", run: acceptCompletion }]),
  ];
}

/**
 * @param {Schema} schema
 * @param {CompletionContext} context
 */
function complete(schema, context) {
  const typed = context.matchBefore(/[A-Za-z][\w-]*/);
  if (!typed && !context.explicit && !context.matchBefore(/: /)) return null;
  const { state, pos } = context;
  const rest = state.sliceDoc(pos, state.doc.lineAt(pos).to);
  const [from, to] = [typed?.from ?? pos, pos + rest.search(/[^\w-]|$/)];
  const { keys, values } = suggest(schema, state.doc.toString(), from, to);
  // After a finished value, Enter is meant to start a new line.
  if (!context.explicit && values.some(({ word }) => word === typed?.text)) return null;
  const colon = state.sliceDoc(to, to + 1) === ":" ? "" : ": ";
  const options = [
    ...keys.map((key) => ({ ...option(key), type: "property", apply: key.word + colon })),
    ...values.map(option),
  ];
  return { from, to: colon ? pos : to, options };
}

/**
 * @param {Suggestion} suggestion
 * @returns {Completion}
 */
function option({ word, kind, description, required }) {
  return {
    label: word,
    detail: [kind, required && "required"].filter(Boolean).join(", "),
    boost: required ? 1 : 0,
    info: description ? () => paragraph(description) : undefined,
  };
}

/** Sets what is between backticks as code. @param {string} text */
function paragraph(text) {
  const code = (/** @type {string} */ textContent) => Object.assign(document.createElement("code"), { textContent });
  const element = document.createElement("div");
  element.append(...text.split("`").map((part, index) => (index % 2 ? code(part) : part)));
  return element;
}
