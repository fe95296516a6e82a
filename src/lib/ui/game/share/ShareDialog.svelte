<script lang="ts">
  import { encode } from 'uqr';
  import Dialog from '../../shared/Dialog.svelte';
  import CopyField from './CopyField.svelte';
  import { downloadDiagram } from './diagram-file.ts';

  const { address, copied, onclose }: { address: string; copied: boolean; onclose: () => void } = $props();

  const diagram = document.querySelector<SVGSVGElement>('svg:has([data-state])');
  const onThisComputer = $derived(/^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(address).hostname));
  const page = $derived(new URL(address).pathname.split('/').at(-2));

  const quoted = (text: string): string =>
    `"${text.replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('<', '&lt;')}"`;

  /** HTML that shows this step inside a course page. */
  const iframe = $derived.by(() => {
    const embedded = new URL(address);
    // Going through searchParams would re-encode the commas between typed dice.
    if (!embedded.searchParams.has('embed')) embedded.search += `${embedded.search ? '&' : ''}embed=1`;
    return `<iframe src=${quoted(embedded.href)} title=${quoted(document.title)} width="100%" height="720" allowfullscreen></iframe>`;
  });

  /** Bytes in the largest QR code. An address is ASCII. */
  const QR_CAPACITY = 2953;
  const code = $derived(address.length <= QR_CAPACITY ? encode(address, { ecc: 'L', border: 4 }) : undefined);
  const squares = $derived(
    code?.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  );
</script>

<Dialog title="Share this step" {onclose}>
  {#if onThisComputer}
    <p class="local">
      This address works only on this computer. To reach students, publish the site first: see
      docs/publishing.md.
    </p>
  {/if}
  <div class="sharing">
    {#if code}
      <svg viewBox="0 0 {code.size} {code.size}" role="img" aria-label="QR code of the link">
        <path d={squares} />
      </svg>
    {:else}
      <p>This link is too long for a QR code. Use a seed in place of typed dice.</p>
    {/if}
    <div class="ways">
      <CopyField label="Link" value={address} rows={3} action="Copy the link" {copied} />
      <CopyField label="For a course page" value={iframe} rows={6} action="Copy the iframe" />
      {#if diagram}
        <button onclick={() => downloadDiagram(diagram, `${page}-diagram.svg`)}>Download the diagram</button>
      {/if}
    </div>
  </div>
</Dialog>

<style>
  .local {
    margin: -0.4rem 0 0.4rem;
    color: var(--edited);
    font-weight: 600;
  }
  :global(dialog):has(> .sharing) {
    max-width: calc(100vw - 1.5rem);
  }
  .sharing {
    display: grid;
    grid-template-columns: min(100vh - 9rem, 100vw - 25rem) 19rem;
    gap: 1.2rem;
    align-items: start;
  }
  .ways {
    display: grid;
    gap: 1rem;
  }
  button {
    justify-self: start;
  }
  @media (max-width: 699px) {
    .sharing {
      grid-template-columns: min(100vw - 4.5rem, 22rem);
    }
  }
  /* Dark on light in both themes: some cameras cannot read the reverse. */
  svg {
    border-radius: 0.5rem;
    background: white;
    fill: black;
    shape-rendering: crispEdges;
  }
</style>
