<script lang="ts">
  import { asset } from '$app/paths';
  import GameSelect from '../../shared/checking/GameSelect.svelte';
  import { getWorkspace } from '../workspace.svelte.ts';
  import Answers from './Answers.svelte';
  import CodeAnswer from './CodeAnswer.svelte';
  import Findings from './Findings.svelte';

  const workspace = getWorkspace();
  const { checked, project } = $derived(workspace);
</script>

<CodeAnswer />
{#if checked?.result.needsAnswers || checked?.submission.answers}<Answers />{/if}
{#if project.files.length > 0}
  <GameSelect
    game={project.code.game}
    found={checked?.game ? undefined : checked?.result.game}
    onpick={(game) => project.chooseGame(game)}
  />
{/if}
{#if checked}<Findings result={checked.result} />{/if}
<p class="aside">
  The compiler is LLVM’s Clang (<a href={asset('/llvm-licence.txt')} target="_blank" rel="external">
    licence
  </a>), and runs in this page.
  {#if project.store}
    Your files are kept {project.store.isOwnComputer ? 'on this computer' : 'only until you close this tab'}.
  {/if}
</p>

<style>
  p {
    font-size: 0.9rem;
  }
</style>
