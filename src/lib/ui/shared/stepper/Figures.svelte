<script lang="ts">
  import type { Figure } from '$lib/engine/step.ts';

  const { figures }: { figures: readonly Figure[] } = $props();
</script>

<dl class="card side-by-side">
  {#each figures as { name, value } (name)}
    <div>
      <dt class="aside">{name}</dt>
      <dd>{value}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    flex: 3 1 17rem;
    border-radius: 0.5rem;
    text-align: center;
  }
  div + div {
    border-left: 1px solid var(--rule);
  }
  dt {
    padding-top: 0.15em;
    font-size: max(0.9rem, var(--die-size) * 0.22);
    font-weight: 700;
    white-space: nowrap;
  }
  dd {
    font-size: calc(var(--die-size) * 0.62);
    font-weight: 800;
    line-height: 1.05;
  }
</style>
