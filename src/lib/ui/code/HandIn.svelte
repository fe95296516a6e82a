<!-- @component One student's work, for a marker. Edits to it are only for trying things, and are not kept. -->
<script lang="ts">
  import type { GameId } from '$lib/catalogue.ts';
  import { sameFiles } from '$lib/code-check/submission/submission.ts';
  import { definesMain } from '$lib/cpp/syntax.ts';
  import { onMount, untrack } from 'svelte';
  import type { HandInView } from '../shared/compiler/hand-in-view.ts';
  import { setWorkspace, Workspace } from './workspace.svelte.ts';
  import WorkspaceView from './WorkspaceView.svelte';

  const { view }: { view: HandInView } = $props();
  const { submission, result, game: set, compiler, onchecked } = untrack(() => view);
  const game = (result?.game ?? set) as GameId | undefined;
  const open = result?.causes.at(0)?.file ?? (submission.files.find(definesMain) ?? submission.files[0]).name;
  const workspace = setWorkspace(new Workspace({ submission, open, edited: false, game }, compiler));
  workspace.checked = result && { submission, game, result };

  onMount(() => {
    void compiler.lookInCache();
    if (!result) void workspace.check();
    // It would otherwise still be at this student's work when the next one's is asked for.
    return (): void => (compiler.phase ? compiler.stop() : undefined);
  });

  $effect(() => {
    if (workspace.editor && result) untrack(() => void workspace.showPlace(result.causes.at(0) ?? {}, false));
  });

  $effect(() => {
    const { checked } = workspace;
    if (checked && checked.result !== result && sameFiles(checked.submission.files, submission.files))
      untrack(() => onchecked($state.snapshot(checked.submission) as typeof submission, checked.result));
  });
</script>

<WorkspaceView title="The code of {submission.name}">
  {#snippet header()}{@render view.header()}{/snippet}
</WorkspaceView>
