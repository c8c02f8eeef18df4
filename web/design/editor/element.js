// Defines <yaml-editor>, which shows the page's text in CodeMirror and reports what is typed.
//
// It has no history and finds no problems: the page owns both. Its shadow root lets CodeMirror
// adopt style sheets, where a <style> element would break the content security policy.
import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { bracketMatching, indentService } from "@codemirror/language";
import { forEachDiagnostic, lintGutter, nextDiagnostic, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { Transaction } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  tooltips,
} from "@codemirror/view";
import schemas from "../../../target/designer-schemas.json";
import { completion } from "./completion.js";
import { mark } from "./marks.js";
import { theme } from "./theme.js";

/** @import { Problem } from "./marks.js" */
/** @import { Schema } from "./schema.js" */

const SCHEMAS = /** @type {Record<string, Schema>} */ (/** @type {unknown} */ (schemas));
/** What a browser's own menu asks for, and the event that passes it on. @type {Record<string, string>} */
const HISTORY_EVENTS = { historyUndo: "undo", historyRedo: "redo" };

/** A new line after a key with no value goes one level in. */
const indentUnderKey = indentService.of((context, at) => {
  const [, lead] = /^( *(?:- +)*)[\w-]+: *$/.exec(context.lineAt(at, -1).text) ?? [];
  return context.simulatedBreak === null || lead === undefined ? undefined : lead.length + context.unit;
});

/** Its `schema` attribute names the kind of file. It fires `edit`, `undo` and `redo`. */
class YamlEditor extends HTMLElement {
  #root = this.attachShadow({ mode: "open" });
  #isInvalid = false;
  #view = new EditorView({
    root: this.#root,
    parent: this.#root,
    extensions: [
      yaml(),
      indentUnderKey,
      theme,
      lineNumbers(),
      lintGutter(),
      highlightActiveLine(),
      highlightActiveLineGutter(),
      highlightSpecialChars(),
      bracketMatching(),
      closeBrackets(),
      completion(() => SCHEMAS[this.getAttribute("schema") ?? ""]),
      tooltips({ position: "absolute", tooltipSpace: () => this.getBoundingClientRect() }),
      keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...searchKeymap, { key: "F8", run: nextDiagnostic }]),
      EditorView.contentAttributes.of(() => ({ "aria-label": "YAML", "aria-invalid": String(this.#isInvalid), tabindex: "0" })),
      EditorView.domEventHandlers({
        beforeinput: ({ inputType }) => inputType in HISTORY_EVENTS && this.dispatchEvent(new Event(HISTORY_EVENTS[inputType])),
      }),
      EditorView.updateListener.of(({ transactions }) => {
        const isTyped = transactions.some((one) => one.docChanged && !one.annotation(Transaction.remote));
        if (isTyped) this.dispatchEvent(new Event("edit"));
      }),
    ],
  });

  disconnectedCallback() {
    this.#view.destroy();
  }

  get value() {
    return this.#view.state.doc.toString();
  }

  /**
   * Shows `text`, with the cursor where it differs from what was shown.
   * @param {string} text
   * @param {string} problems A list of {@link Problem}, as JSON.
   */
  show(text, problems) {
    const view = this.#view;
    const [shown, wanted] = [this.value, view.state.toText(text).toString()];
    if (shown !== wanted) {
      const changes = difference(shown, wanted);
      const anchor = changes.from + (changes.insert.includes("\n") ? 0 : changes.insert.length);
      view.dispatch({ changes, selection: { anchor }, scrollIntoView: true, annotations: Transaction.remote.of(true) });
    }
    const marks = /** @type {Problem[]} */ (JSON.parse(problems)).map((problem) => mark(view.state.doc, problem));
    this.#isInvalid = marks.some(({ severity }) => severity === "error");
    view.dispatch(setDiagnostics(view.state, marks));
  }

  /** Puts the cursor on a line, at its problem if it has one. @param {number} number */
  goTo(number) {
    const { state } = this.#view;
    const line = state.doc.line(Math.min(number, state.doc.lines));
    let anchor = line.from;
    forEachDiagnostic(state, (_, from) => {
      if (from >= line.from && from <= line.to) anchor = from;
    });
    this.#view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    this.#view.focus();
  }
}

/**
 * The one stretch to replace in `old` to make it `wanted`.
 * @param {string} old
 * @param {string} wanted
 */
function difference(old, wanted) {
  let [from, to, end] = [0, old.length, wanted.length];
  while (from < Math.min(to, end) && old[from] === wanted[from]) from++;
  while (from < Math.min(to, end) && old[to - 1] === wanted[end - 1]) [to, end] = [to - 1, end - 1];
  return { from, to, insert: wanted.slice(from, end) };
}

customElements.define("yaml-editor", YamlEditor);
