const capital = (word: string) => word[0].toUpperCase() + word.slice(1);

/** The package's advice on a sheet of 0 and 1. */
export const BINARY_ADVICE = /For a board of 0 and 1, give .*?--empty 0\./;

/** The package's messages name its options and the command's flags. The page has boxes and buttons for those. */
export function inPageWords(message: string): string {
  return message
    .replace(BINARY_ADVICE, "For a board of 0 and 1, put 1 in the Mine box and 0 in the Empty box.")
    .replace("The mine and empty options choose", "The Mine and Empty boxes choose")
    .replace("give the option hidden, zero or flag", "fill in the Hidden, Zero or Flag box")
    .replace(/give --(mine|empty|zero)\b/, (_, name) => `fill in the ${capital(name)} box`)
    .replace(
      /^(mine|empty|zero|hidden|flag) must (not )?be/,
      (_, name, not = "") => `The ${capital(name)} box must ${not}hold`,
    )
    .replace(/^(\w+) (?:and (\w+) must differ|must differ from (\w+)),/, (_, one, a, b) => {
      return `The ${capital(one)} and ${capital(a ?? b)} boxes must differ,`;
    })
    .replace(/whose level is "(\w+)"/, "of the grade “$1”")
    .replace("Try another level", "Try another grade")
    .replace(" Lower the scale, or skip more rounds.", " Try a smaller input.");
}
