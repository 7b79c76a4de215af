// A row of a strip: 128 cells in one vector, one bit each.
//
//   bit      0  …  3 │  4  …   59 │  60  …   63
//   lane 0   0  …  6 │  8  …  118 │ 120  …  126    even columns
//   lane 1   1  …  7 │  9  …  119 │ 121  …  127    odd columns
//              halo  │    core    │     halo
//
// WebAssembly has no 128-bit shift. With the columns dealt to two lanes none is needed: two cells
// sideways is one lane shift, and one cell sideways is a shift and a lane swap. Nothing carries.
//
// The core belongs to the strip. Each halo repeats the nearest eight columns of the next strip.
// A "pair" is the two columns that share a bit number.

export const ROW_BYTES: i32 = 16;
export const ROW_PAIRS: i32 = 64;
export const HALO_PAIRS: i32 = 4;
export const CORE_PAIRS: i32 = ROW_PAIRS - 2 * HALO_PAIRS;
export const CORE_COLUMNS: i32 = 2 * CORE_PAIRS;
/** Masks of a lane's bits. */
export const WEST_HALO: u64 = (1 << HALO_PAIRS) - 1;
export const EAST_HALO: u64 = WEST_HALO << (ROW_PAIRS - HALO_PAIRS);

export function oneEast(cells: v128): v128 {
  return i64x2.shuffle(twoEast(cells), cells, 1, 2);
}

export function twoEast(cells: v128): v128 {
  // The same as a shift by one, but processors have more adders than shifters.
  return i64x2.add(cells, cells);
}

export function twoWest(cells: v128): v128 {
  return i64x2.shr_u(cells, 1);
}

export function anyOf(a: v128, b: v128, c: v128): v128 {
  return v128.or(v128.or(a, b), c);
}
