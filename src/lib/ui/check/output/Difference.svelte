<script lang="ts">
  import { diffChars } from 'diff';

  const { expected, actual }: { expected: string; actual: string } = $props();
  const MOST_CHARACTERS = 300;
  const parts = $derived(diffChars(expected, actual.slice(0, MOST_CHARACTERS)));
  const visible = (text: string): string => text.replaceAll(' ', '·').replaceAll('\t', '→');
</script>

<dl>
  <dt class="aside">Handout</dt>
  <!-- prettier-ignore -->
  <dd>{#each parts as { value, added, removed }, index (index)}{#if removed}<mark>{visible(value)}</mark>{:else if !added}{visible(value)}{/if}{/each}</dd>
  <dt class="aside">Yours</dt>
  <!-- prettier-ignore -->
  <dd>{#each parts as { value, added, removed }, index (index)}{#if added}<mark>{visible(value)}</mark>{:else if !removed}{visible(value)}{/if}{/each}</dd>
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.15rem 0.75rem;
    margin: 0.35rem 0 0;
  }
  dd {
    font-family: var(--mono);
    overflow-wrap: anywhere;
  }
  mark {
    border-bottom: 2px solid var(--edited);
    background: var(--edited-wash);
    color: inherit;
    font-weight: 800;
  }
</style>
