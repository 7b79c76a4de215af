// Mends what a browser would otherwise do wrong anywhere on the page. It is imported before all else.

// uPlot hands the browser's language to Intl as it loads, and some systems give one, such as "C", that Intl refuses.
try {
  Intl.getCanonicalLocales(navigator.language);
} catch {
  Object.defineProperty(navigator, "language", { value: "en" });
}

// A file that is dropped where nothing takes it would replace the page.
for (const type of ["dragover", "drop"] as const) {
  addEventListener(type, (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
}

// The first click of a double click may put another control under the pointer, or turn Start into Cancel. The
// second click was not meant for that.
let firstClicked: string | undefined;
addEventListener(
  "click",
  (event) => {
    const control = (event.target as Element).closest("button, label");
    const name = control?.ariaLabel ?? control?.textContent;
    if (event.detail <= 1) firstClicked = name;
    else if (control && name !== firstClicked) {
      event.preventDefault();
      event.stopPropagation();
    }
  },
  { capture: true },
);
