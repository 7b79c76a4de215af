// Reads clean text into a plain bitmap, 16 cells at a time.

const ELF: i8 = 35; // #
const GROUND: i8 = 46; // .
const LINE_FEED: u8 = 10;
const CARRIAGE_RETURN: u8 = 13;

/**
 * Reads `height` lines of `width` cells, `lineBytes` apart, into rows of `stride` bytes. Returns the number of elves,
 * or -1 if a byte is out of place. It reads up to 32 bytes past the last line.
 */
export function readText(text: usize, width: i32, height: i32, lineBytes: i32, bitmap: usize, stride: i32): i32 {
  let count = 0;
  for (let row = 0; row < height; row++) {
    const line = text + row * lineBytes;
    for (let x = 0; x < 8 * stride; x += 16) {
      const cells = v128.load(line + x);
      const inLine = (1 << min(max(width - x, 0), 16)) - 1;
      const elves = i8x16.bitmask(i8x16.eq(cells, i8x16.splat(ELF))) & inLine;
      const ground = i8x16.bitmask(i8x16.eq(cells, i8x16.splat(GROUND))) & inLine;
      if ((elves | ground) !== inLine) return -1;
      store<u16>(bitmap + row * stride + (x >> 3), elves);
      count += popcnt(elves);
    }
    if (!endsWell(line + width, lineBytes - width)) return -1;
  }
  return count;
}

function endsWell(end: usize, bytes: i32): bool {
  return load<u8>(end + bytes - 1) === LINE_FEED && (bytes === 1 || load<u8>(end) === CARRIAGE_RETURN);
}
