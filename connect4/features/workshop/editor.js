// <code-editor>: CodeMirror as a field, with a `value` and an "input" event. The build bundles it.
import { indentWithTab } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorState } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { basicSetup } from "codemirror";
import styles from "./editor.css";

customElements.define("code-editor", class extends HTMLElement {
  // In a shadow root CodeMirror needs no <style>, which the content policy would refuse.
  #view = new EditorView({ parent: this.attachShadow({ mode: "open" }), root: this.shadowRoot });
  #hasText = false;
  #states = new Map(); // by their text, so that a bot still has its Undo after a look at another

  constructor() {
    super();
    this.shadowRoot.adoptedStyleSheets = [...this.shadowRoot.adoptedStyleSheets, new CSSStyleSheet()];
    this.shadowRoot.adoptedStyleSheets.at(-1).replaceSync(styles);
  }

  get value() {
    return this.#view.state.doc.toString();
  }

  set value(doc) {
    const run = () => (document.getElementById(this.dataset.run).click(), true);
    const extensions = [
      keymap.of([{ key: "Mod-Enter", run }, indentWithTab]),
      basicSetup,
      python(),
      EditorView.lineWrapping,
      indentUnit.of("    "),
      syntaxHighlighting(classHighlighter),
      EditorView.contentAttributes.of({ "aria-label": this.dataset.label, tabindex: 0 }),
      // Left to type over a selection itself, Chromium adds a style that the content policy refuses.
      EditorView.domEventHandlers({
        beforeinput({ inputType, data }, view) {
          if (inputType !== "insertText" || view.state.selection.main.empty) return false;
          view.dispatch(view.state.replaceSelection(data), { userEvent: "input.type" });
          return true;
        },
      }),
      EditorView.updateListener.of(({ docChanged }) => {
        if (docChanged) this.dispatchEvent(new Event("input", { bubbles: true }));
      }),
    ];
    if (this.#hasText) this.#states.set(this.value, this.#view.state);
    this.#hasText = true;
    this.#view.setState(this.#states.get(doc) ?? EditorState.create({ doc, extensions }));
  }

  showLine(number) {
    const { doc } = this.#view.state;
    const anchor = doc.line(Math.min(number, doc.lines)).to;
    this.#view.dispatch({ selection: { anchor }, scrollIntoView: true });
    this.#view.focus();
  }
});
