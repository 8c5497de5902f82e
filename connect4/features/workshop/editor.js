// <code-editor>: CodeMirror as a field, with a `value` and an "input" event. The build bundles it.
import { indentWithTab } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorState } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { basicSetup } from "codemirror";
import styles from "./editor.css";

/**
 * Replaces the selection with typed text, and returns whether it did. Left to do that itself,
 * Chromium adds a style that the content policy refuses.
 */
function typeOverSelection({ inputType, data }, view) {
  if (inputType !== "insertText" || view.state.selection.main.empty) return false;
  view.dispatch(view.state.replaceSelection(data), { userEvent: "input.type" });
  return true;
}

/** `data-label` is its accessible name, and `data-run` the id of the button for Ctrl+Enter. */
class CodeEditor extends HTMLElement {
  #view;
  #owner = null; // the id of the bot whose text and undo history are in the view
  #states = new Map(); // by owner, so that a bot still has its Undo after a look at another

  constructor() {
    super();
    // In a shadow root CodeMirror needs no <style>, which the content policy would refuse.
    const root = this.attachShadow({ mode: "open" });
    this.#view = new EditorView({ parent: root, root });
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  }

  get value() {
    return this.#view.state.doc.toString();
  }

  /** Shows a bot's text. It has its undo history back, unless the text was changed elsewhere. */
  showBot(owner, doc) {
    if (owner === this.#owner && doc === this.value) return;
    this.#states.set(this.#owner, this.#view.state);
    this.#owner = owner;
    const kept = this.#states.get(owner);
    const fresh = () => EditorState.create({ doc, extensions: this.#extensions() });
    this.#view.setState(kept?.doc.toString() === doc ? kept : fresh());
  }

  /** Gives the text and its undo history to a new bot, which is being made from an example. */
  handOver(owner) {
    this.#states.delete(this.#owner);
    this.#owner = owner;
  }

  /** Puts the cursor at the end of a line, counted from 1, and scrolls to it. */
  showLine(number) {
    const { doc } = this.#view.state;
    const anchor = doc.line(Math.min(number, doc.lines)).to;
    this.#view.dispatch({ selection: { anchor }, scrollIntoView: true });
    this.#view.focus();
  }

  #extensions() {
    return [
      keymap.of([{ key: "Mod-Enter", run: () => this.#pressRun() }, indentWithTab]),
      basicSetup,
      python(),
      EditorView.lineWrapping,
      indentUnit.of("    "),
      syntaxHighlighting(classHighlighter),
      EditorView.contentAttributes.of({ "aria-label": this.dataset.label, tabindex: 0 }),
      EditorView.domEventHandlers({ beforeinput: typeOverSelection }),
      EditorView.updateListener.of((update) => this.#announce(update)),
    ];
  }

  /** Presses Run, and returns true to tell CodeMirror that the key has been dealt with. */
  #pressRun() {
    document.getElementById(this.dataset.run).click();
    return true;
  }

  #announce({ docChanged }) {
    if (docChanged) this.dispatchEvent(new Event("input", { bubbles: true }));
  }
}

customElements.define("code-editor", CodeEditor);
