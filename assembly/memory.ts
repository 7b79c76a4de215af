// asconfig.json adds this file to every module.

/** The first free address, aligned to a cache line. No kernel allocates: the caller owns the rest. */
export function freeMemory(): usize {
  return (__heap_base + 63) & ~63;
}
