<script lang="ts">
  import { parseRng, PLATFORMS, RNG_IDS, type RngId } from '$lib/dice/platforms.ts';

  interface Props {
    value?: string;
    disabled?: boolean;
    /** Of the message that says why a link's platform was refused. */
    problemId?: string;
    onpick: (rng: RngId) => void;
    /** On show before it. Without this, it is named Platform for a screen reader alone. */
    label?: string;
    wording?: 'label' | 'shortLabel';
  }
  const { onpick, value, disabled, problemId, label, wording = 'label' }: Props = $props();
  const id = $props.id();
</script>

{#snippet options(areRare: boolean)}
  {#each RNG_IDS.filter((rng) => !!PLATFORMS[rng].isRare === areRare) as rng (rng)}
    <option value={rng}>{PLATFORMS[rng][wording]}</option>
  {/each}
{/snippet}

<span class="field" style:display={label ? undefined : 'contents'}>
  {#if label}<label for={id}>{label}</label>{/if}
  <select
    {id}
    aria-label={label ? undefined : 'Platform'}
    class="platform"
    {value}
    {disabled}
    aria-invalid={!!problemId || undefined}
    aria-describedby={problemId}
    onchange={({ currentTarget }) => onpick(parseRng(currentTarget.value))}
  >
    {@render options(false)}
    <optgroup label="Other">{@render options(true)}</optgroup>
  </select>
</span>
