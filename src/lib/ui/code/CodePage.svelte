<!-- @component The user's own code, and the ways in which it arrives. -->
<script lang="ts">
  import { replaceState } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { onMount } from 'svelte';
  import ClassOffer from '../shared/checking/ClassOffer.svelte';
  import FileDrop from '../shared/checking/FileDrop.svelte';
  import type { NamedFile } from '../shared/checking/files.ts';
  import { deliveryOf, handOver, takeDelivery, type Delivery } from '../shared/checking/hand-over.ts';
  import LeftOut from '../shared/checking/LeftOut.svelte';
  import SiteHeader from '../shared/SiteHeader.svelte';
  import { listingFor } from './files/examples.ts';
  import { CodeStore } from './files/saved-code.svelte.ts';
  import { setWorkspace, Workspace } from './workspace.svelte.ts';
  import WorkspaceView from './WorkspaceView.svelte';

  const store = new CodeStore();
  const workspace = setWorkspace(new Workspace(store));
  const { project } = workspace;
  let leftOut: readonly NamedFile[] = $state.raw([]);
  let classOffer: ClassOffer;

  onMount(() => {
    const [delivery, query] = [takeDelivery(), new Map(new URLSearchParams(location.search))];
    void workspace.compiler.lookInCache();
    if (query.has('game'))
      // With the query left in the address, a reload would offer the listing again over its edits.
      void project.take(() => listingFor(query)).then(() => replaceState(resolve('/code/'), {}));
    else if (delivery?.files ?? delivery?.text) void receive(delivery);
    else workspace.resume();
    return (): void => workspace.compiler.stop();
  });

  async function receive(delivery: Delivery): Promise<void> {
    if (delivery.to !== 'code') return handOver(delivery);
    leftOut = delivery.leftOut ?? [];
    await (delivery.text ? project.takeText(delivery.text) : project.takeFiles(delivery.files ?? []));
  }

  const take = (files: readonly NamedFile[]): Promise<void> => classOffer.take(files);
</script>

<svelte:window onstorage={(event) => store.noticeOtherTab(event, project.code)} />

<FileDrop onfiles={take} />
<ClassOffer bind:this={classOffer} onfiles={async (files) => receive(await deliveryOf(files, 'code'))} />
<WorkspaceView title="My code" onfiles={take}>
  {#snippet header(buttons)}<SiteHeader>{@render buttons()}</SiteHeader>{/snippet}
  {#snippet notices()}<LeftOut bind:files={leftOut} belongOn="output" />{/snippet}
</WorkspaceView>
