<script lang="ts">
  import type { Figure } from '$lib/engine/step.ts';

  const { figures }: { figures: readonly Figure[] } = $props();
</script>

<dl>
  {#each figures as { name, value } (name)}
    <div>
      <dt>{name}</dt>
      <dd>{value}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    flex: 3 1 17rem;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    margin: 0;
    border: 1px solid var(--rule);
    border-radius: 0.5rem;
    background: var(--panel);
    text-align: center;
  }
  div + div {
    border-left: 1px solid var(--rule);
  }
  dt {
    padding-top: 0.15em;
    color: var(--muted);
    font-size: max(0.9rem, var(--die-size) * 0.22);
    font-weight: 700;
    white-space: nowrap;
  }
  dd {
    margin: 0;
    font-size: calc(var(--die-size) * 0.62);
    font-weight: 800;
    line-height: 1.05;
  }
</style>
