<script lang="ts">
  import type { CodeReport } from '$lib/code-check/report.ts';
  import { MISTAKES } from '$lib/output-check/mistakes.ts';
  import { CODE_STYLES } from '../../verdict-styles.ts';
  import { getCodeCheck } from '../state.svelte.ts';
  import Evidence from './Evidence.svelte';
  import GccRefusals from './GccRefusals.svelte';
  import PlaceButton from './PlaceButton.svelte';

  const { result }: { result: CodeReport } = $props();
  const codeCheck = getCodeCheck();
  const { sign, headline } = $derived(CODE_STYLES[result.verdict]);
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
  class={['stack', { stale: codeCheck.isStale }]}
  data-testid="verdict"
  data-verdict={result.verdict}
  data-stale={codeCheck.isStale}
>
  <h2><span aria-hidden="true">{sign}</span>{headline}</h2>
  <p class="message">{error ? (error.plain ?? error.message) : result.message}</p>
  {#if error}
    <p>
      {error.isOurLimit ? '' : 'Fix this error first, since one often causes others.'}
      <PlaceButton place={error} />
    </p>
  {:else if subject}
    {#if subject.mistake}<p><b>Likely mistake:</b> {MISTAKES[subject.mistake]}.</p>{/if}
    <Evidence check={subject} primary />
    {#if others > 0}<p>
        {others} more {others === 1 ? 'check fails' : 'checks fail'}, perhaps for the same reason.
      </p>{/if}
  {:else if warnings > 0}
    <p>The compiler has {warnings === 1 ? 'a warning' : `${warnings} warnings`} worth reading, below.</p>
  {/if}
  <GccRefusals notes={result.notes} />
</div>

<style>
  .stale {
    --accent: var(--muted);
  }
</style>
