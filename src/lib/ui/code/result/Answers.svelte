<!-- @component Asks what to type at a program's prompts, when DiceStep cannot work that out. -->
<script lang="ts">
  import { getWorkspace } from '../workspace.svelte.ts';

  const workspace = getWorkspace();
  const { project } = workspace;
  let text = $state(project.code.submission.answers?.join('\n') ?? '');
  const tried = $derived(workspace.checked?.result.needsAnswers && workspace.checked.submission.answers);
  const wasRefused = $derived(tried && tried.join() === project.code.submission.answers?.join());

  function keep(): void {
    const answers = text === '' ? undefined : text.replace(/\n$/, '').split('\n');
    project.change({ submission: { ...project.code.submission, answers } });
  }

  function check(event: SubmitEvent): void {
    event.preventDefault();
    void workspace.check();
  }
</script>

<form class="panel stack" onsubmit={check}>
  <label for="answers">
    <b>What do you type before the first roll?</b>
    DiceStep needs your answers to get past the prompts and test the rules. Put each on a line of its own.
  </label>
  <textarea id="answers" rows="3" spellcheck="false" bind:value={text} oninput={keep}></textarea>
  {#if wasRefused}
    <p role="status">
      Those answers did not lead to a roll. Press Run to see what your program asks, and try again.
    </p>
  {/if}
  <div class="row"><button>Check with these answers</button></div>
</form>

<style>
  textarea {
    width: 100%;
    font-family: var(--mono);
  }
</style>
