<script lang="ts">
  import type { Session } from './session.svelte.ts';

  const { session }: { session: Session } = $props();
  const { problems, scenario, missed, putAside } = $derived(session);
</script>

<aside aria-label="Notices">
  {#if problems.length > 0}
    <div class="toolbar notice problem">
      <div id="problems" role="alert">
        {#each problems as { field, message } (field)}<p>{message}</p>{/each}
      </div>
      <button onclick={() => session.dismissProblems()}>Dismiss</button>
    </div>
  {/if}
  <!-- On a projector it leaves once the next game is under way. U still undoes. -->
  {#if putAside && (!session.modes.present || session.player.atStart)}
    <div class="toolbar notice">
      <p role="status">{putAside.notice}</p>
      <button aria-keyshortcuts="U" onclick={() => session.undo()}>Undo</button>
      <button aria-label="Dismiss this notice" onclick={() => (session.putAside = undefined)}>Dismiss</button>
    </div>
  {/if}
  {#if scenario}
    <div class="toolbar notice">
      <p>
        <b>The edit:</b>
        {scenario.description}
        {#if missed}<b role="alert">{missed}</b>{/if}
      </p>
      {#if missed}
        <button onclick={() => session.pickScenario(scenario.id)}>Find a seed that shows it</button>
      {/if}
    </div>
  {/if}
</aside>

<style>
  .notice {
    gap: 0.2rem 1rem;
    padding: 0.15rem 1rem;
    background: var(--edited-wash);
    font-size: 0.92rem;
  }
  .problem {
    background: var(--thrown-wash);
    font-weight: 600;
  }
  p {
    overflow-wrap: anywhere;
  }
  button {
    min-height: 1.6rem;
    padding-block: 0;
    color: var(--ink);
  }
</style>
