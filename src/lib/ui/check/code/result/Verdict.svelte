<script lang="ts">
  import type { ExamResult } from '$lib/code-check/report.ts';
  import type { Place } from '$lib/cpp/listing.ts';
  import { mistakeName } from '../../verdict-styles.ts';
  import type { Workbench } from '../state.svelte.ts';
  import Evidence from './Evidence.svelte';
  import GccRefusals from './GccRefusals.svelte';
  import { LOOKS } from './check-status.ts';
  import PlaceButton from './PlaceButton.svelte';

  interface Props {
    bench: Workbench;
    result: ExamResult;
    onplace: (place: Partial<Place>) => void;
  }
  const { bench, result, onplace }: Props = $props();
  const { sign, headline } = $derived(LOOKS[result.verdict]);
  const subject = $derived(
    result.checks.find(({ passed, message }) => !passed && message === result.message),
  );
  const others = $derived(
    result.checks.filter((check) => check.passed === false && check !== subject).length,
  );
  const error = $derived(result.diagnostics.find(({ severity }) => severity === 'error'));
  const warnings = $derived(result.diagnostics.length);
</script>

<div
  class={['stack', { stale: bench.isStale }]}
  data-testid="verdict"
  data-verdict={result.verdict}
  data-stale={bench.isStale}
>
  <h2><span aria-hidden="true">{sign}</span>{headline}</h2>
  <p class="message">{error ? (error.plain ?? error.message) : result.message}</p>
  {#if error}
    <p>
      {error.isOurLimit ? '' : 'Fix this error first, since one often causes others.'}
      <PlaceButton place={error} {onplace} />
    </p>
  {:else if subject}
    {#if subject.mistake}<p><b>Likely mistake:</b> {mistakeName(subject.mistake)}.</p>{/if}
    <Evidence {bench} check={subject} {onplace} primary />
    {#if others > 0}<p>
        {others} more {others === 1 ? 'check fails' : 'checks fail'}, perhaps for the same reason.
      </p>{/if}
  {:else if warnings > 0}
    <p>The compiler has {warnings === 1 ? 'a warning' : `${warnings} warnings`} worth reading, below.</p>
  {/if}
  <GccRefusals {bench} notes={result.notes} {onplace} />
</div>

<style>
  .message {
    font-size: 1.15rem;
  }
  .stale {
    --tone: var(--muted);
  }
</style>
