/** A count and its noun, as in "1 elf" and "2 elves". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}
