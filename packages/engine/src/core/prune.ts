/** Drops all that a proof can do without: in large pieces and then small, the last first. */
export function prune<Fact>(
  proof: readonly Fact[],
  proves: (facts: readonly Fact[]) => boolean,
): readonly Fact[] {
  let kept = proof;
  for (let piece = 1 << (32 - Math.clz32(proof.length - 1)); piece >= 1; piece >>= 1) {
    for (let end = kept.length; end > 0; end -= piece) {
      const fewer = [...kept.slice(0, Math.max(end - piece, 0)), ...kept.slice(end)];
      if (proves(fewer)) kept = fewer;
    }
  }
  return kept;
}
