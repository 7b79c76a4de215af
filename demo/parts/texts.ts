// The two kinds of text in a document: its input, and what a person's program printed for that.

import type { Editor, Start } from "../state/editor.js";
import type { Input, Kind, Values } from "../state/kinds.js";

export type Undoable = Pick<Editor<Values[Kind]>, "undo" | "redo" | "canUndo" | "canRedo" | "opened" | "doc">;

export interface EditedText {
  steps: Undoable;
  /** Writing it counts as typing. */
  typed: { value: string };
  /** Whether the page filled it in. */
  isSample(): boolean;
  edit(text: string): void;
  /** Puts a whole new text in its place. */
  replace(text: string, file?: string): void;
}

/** A whole new input is a new document. */
export function inputOf<Value extends Values[Kind] & Input>(editor: Editor<Value>): EditedText {
  return {
    steps: editor,
    typed: editor.part("text"),
    isSample: () => editor.present.sample !== null,
    edit: (text) => editor.edit({ text } as Partial<Value>),
    replace: (text, file = "") => editor[text === "" ? "show" : "start"]({ text, file } as Start<Value>),
  };
}

export function outputOf<Name extends string, Value extends Values[Kind] & Record<Name, string>>(
  editor: Editor<Value>,
  name: Name,
): EditedText {
  const edit = (text: string) => editor.edit({ [name]: text } as Partial<Value>);
  return { steps: editor, typed: editor.part(name), isSample: () => false, edit, replace: edit };
}
