// Arithmetic on runs of f64, two at a time. A run is an address and a length.

export const F64_BYTES = 8;
const V128_BYTES = 16;
/** 2^-500. The product of two such numbers is still a normal f64. */
const TINY: f64 = 3.054936363499605e-151;

/** to[i] += from[i] × factor */
export function addScaled(to: usize, from: usize, length: i32, factor: f64): void {
  const factors = f64x2.splat(factor);
  const pairsEnd = (length >> 1) * V128_BYTES;
  for (let at = 0; at < pairsEnd; at += V128_BYTES) {
    v128.store(to + at, f64x2.add(v128.load(to + at), f64x2.mul(v128.load(from + at), factors)));
  }
  if (length & 1) store<f64>(to + pairsEnd, load<f64>(to + pairsEnd) + load<f64>(from + pairsEnd) * factor);
}

/** The sum of a[i] × b[i]. One lane adds up the even places, and the other the odd ones. */
export function dot(a: usize, b: usize, length: i32): f64 {
  let sums = f64x2.splat(0);
  const pairsEnd = (length >> 1) * V128_BYTES;
  for (let at = 0; at < pairsEnd; at += V128_BYTES) {
    sums = f64x2.add(sums, f64x2.mul(v128.load(a + at), v128.load(b + at)));
  }
  const sum = f64x2.extract_lane(sums, 0) + f64x2.extract_lane(sums, 1);
  return length & 1 ? sum + load<f64>(a + pairsEnd) * load<f64>(b + pairsEnd) : sum;
}

/**
 * Divides a run by the power of two that brings its largest number between 1 and 2, and returns the
 * exponent. So counts never overflow, and no digit is lost. A number that would be smaller than TINY
 * becomes TINY, because only what is impossible may ever be 0.
 */
export function rescale(run: usize, length: i32): i32 {
  const end = run + length * F64_BYTES;
  let largest: f64 = 0;
  for (let at = run; at < end; at += F64_BYTES) if (load<f64>(at) > largest) largest = load<f64>(at);

  // An f64 is a sign bit, 11 bits that hold its exponent plus 1023, and 52 bits of fraction.
  const exponent = <i32>(reinterpret<i64>(largest) >> 52) - 1023;
  const factor = reinterpret<f64>((<i64>(1023 - exponent)) << 52);
  for (let at = run; at < end; at += F64_BYTES) {
    const scaled = load<f64>(at) * factor;
    store<f64>(at, scaled > 0 && scaled < TINY ? TINY : scaled);
  }
  return exponent;
}
