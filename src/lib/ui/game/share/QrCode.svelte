<script lang="ts">
  import { encode } from 'uqr';

  const { text }: { text: string } = $props();

  /** Bytes in the largest QR code. An address is ASCII. */
  const CAPACITY = 2953;
  const code = $derived(text.length <= CAPACITY ? encode(text, { ecc: 'L', border: 4 }) : undefined);
  const squares = $derived(
    code?.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  );
</script>

{#if code}
  <svg viewBox="0 0 {code.size} {code.size}" role="img" aria-label="QR code of the link">
    <path d={squares} />
  </svg>
{:else}
  <p>This link is too long for a QR code. Use a seed in place of typed dice.</p>
{/if}

<style>
  /* Dark on light in both themes: some cameras cannot read the reverse. */
  svg {
    display: block;
    width: 100%;
    border-radius: 0.5rem;
    background: white;
    fill: black;
    shape-rendering: crispEdges;
  }
</style>
