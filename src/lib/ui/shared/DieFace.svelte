<script lang="ts">
  /** Without a face, the die has not been rolled. */
  const { face }: { face?: number } = $props();

  /** Cells of a three-by-three grid, for each face from 0. */
  const PIPS = [
    [],
    [4],
    [2, 6],
    [2, 4, 6],
    [0, 2, 6, 8],
    [0, 2, 4, 6, 8],
    [0, 2, 3, 5, 6, 8],
    [0, 2, 3, 4, 5, 6, 8],
  ];
  const pip = (cell: number): string =>
    `M${18 + (cell % 3) * 23} ${27 + Math.floor(cell / 3) * 23}a9 9 0 0 0 18 0a9 9 0 0 0-18 0`;
  /** One path for all the pips, so that a new face makes no new elements. */
  const pips = $derived(face === undefined ? '' : (PIPS[face] ?? []).map(pip).join(''));
</script>

<svg
  viewBox="0 0 100 100"
  role="img"
  aria-label={face === undefined ? 'Die not rolled' : `Die showing ${face}`}
  class={{ blank: face === undefined, bad: face !== undefined && (face < 1 || face > 6) }}
>
  <rect x="3" y="3" width="94" height="94" rx="19" />
  <path d={pips} />
  {#if face !== undefined && !pips}<text x="50" y="68">{face}</text>{/if}
</svg>

<style>
  svg {
    fill: currentColor;
    color: var(--ink);
  }
  rect {
    fill: var(--panel);
    stroke: currentColor;
    stroke-width: 5;
  }
  text {
    font-size: 52px;
    font-weight: 800;
    text-anchor: middle;
  }
  .blank rect {
    stroke: var(--outline);
    stroke-dasharray: 10 8;
    stroke-width: 3;
  }
  .bad {
    color: var(--thrown);
  }
  .bad rect {
    fill: var(--thrown-wash);
  }
</style>
