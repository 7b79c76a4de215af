/** The largest file or share link that the page takes. */
export const MAX_TEXT_BYTES = 16 * 2 ** 20;
