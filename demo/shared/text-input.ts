import { byId, create, formatCount, notify, showReport } from "./dom.js";
import { MAX_TEXT_BYTES } from "./limits.js";
import type { Problem } from "./problem.js";

/** Laying out more than this in a text area would freeze the page. */
const MAX_SHOWN_LENGTH = 200_000;

/** A text area that holds long text without showing it. */
export class TextBox {
  readonly area: HTMLTextAreaElement;
  readonly #placeholder: string;
  #unshown: string | undefined;

  constructor(id: string) {
    this.area = byId(id, HTMLTextAreaElement);
    this.#placeholder = this.area.placeholder;
    this.area.addEventListener("input", () => this.#hold(undefined));
  }

  get text(): string {
    return this.#unshown ?? this.area.value;
  }

  set text(text: string) {
    this.#hold(text.length > MAX_SHOWN_LENGTH ? text : undefined);
    this.area.value = this.#unshown === undefined ? text : "";
  }

  #hold(text: string | undefined): void {
    this.#unshown = text;
    this.area.placeholder =
      text === undefined ? this.#placeholder : `${formatCount(text.length)} characters: too long to show here.`;
  }
}

/** A text box for a grid: it takes dropped files, and points at errors. */
export class TextInput extends TextBox {
  readonly #error: HTMLElement;
  readonly #onChange: () => void;

  constructor(id: string, errorId: string, dropZoneId: string, onChange: () => void) {
    super(id);
    this.#error = byId(errorId, HTMLElement);
    this.#onChange = onChange;
    this.area.addEventListener("input", onChange);
    takeDrops(byId(dropZoneId, HTMLElement), (text) => this.#replace(text));
  }

  open(file: File): Promise<void> {
    return readFile(file, (text) => this.#replace(text));
  }

  showProblem(problem: Problem | undefined): void {
    this.area.setAttribute("aria-invalid", String(problem !== undefined));
    this.#error.hidden = problem === undefined;
    if (!problem) return;
    const message = create("pre");
    showReport(message, problem.message);
    this.#error.replaceChildren(message);
    const { place } = problem;
    if (!place || this.area.value === "") return;
    const textContent = `Go to line ${place.line}, column ${place.column}`;
    this.#error.append(create("button", { textContent, onclick: () => this.#select(place.line, place.column) }));
  }

  #replace(text: string): void {
    this.text = text;
    this.#onChange();
  }

  #select(line: number, column: number): void {
    const { area } = this;
    const lines = area.value.split("\n");
    const above = lines.slice(0, line - 1).reduce((length, text) => length + text.length + 1, 0);
    const characters = [...(lines[line - 1] ?? "")];
    const start = above + characters.slice(0, column - 1).join("").length;
    area.focus();
    area.setSelectionRange(start, start + (characters[column - 1]?.length ?? 0));
    const longest = lines.reduce((most, text) => Math.max(most, text.length), 1);
    area.scrollTop = (area.scrollHeight * line) / lines.length - area.clientHeight / 2;
    area.scrollLeft = (area.scrollWidth * column) / longest - area.clientWidth / 2;
  }
}

export function takeDrops(zone: HTMLElement, take: (text: string) => void): void {
  zone.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  zone.addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    readFile(file, take);
  });
}

async function readFile(file: File, take: (text: string) => void): Promise<void> {
  if (file.size > MAX_TEXT_BYTES)
    return notify(`${file.name} is past this page's limit of 16 MiB. Use the command line.`);
  return file.text().then(take, () => notify(`${file.name} cannot be read.`));
}
