<!-- @component The output checker, and the way into the page for code. -->
<script lang="ts">
  import { afterNavigate, goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import type { OutputCheckers } from '$lib/output-check/checker.ts';
  import { onMount, untrack } from 'svelte';
  import '../shared/checking/check.css';
  import ClassOffer from '../shared/checking/ClassOffer.svelte';
  import FileDrop from '../shared/checking/FileDrop.svelte';
  import type { NamedFile } from '../shared/checking/files.ts';
  import { deliveryOf, handOver, takeDelivery, type Delivery } from '../shared/checking/hand-over.ts';
  import LeftOut from '../shared/checking/LeftOut.svelte';
  import SiteHeader from '../shared/SiteHeader.svelte';
  import { stored } from '../shared/stored.ts';
  import OutputTab from './output/OutputTab.svelte';
  import { OutputCheck } from './output/state.svelte.ts';

  const { checkers }: { checkers: OutputCheckers } = $props();
  const savedTab = stored('check-tab', 1, (value): value is string => typeof value === 'string');
  const outputCheck = new OutputCheck(untrack(() => checkers));
  let leftOut: readonly NamedFile[] = $state.raw([]);
  let classOffer: ClassOffer;

  onMount(() => outputCheck.start());

  afterNavigate(() => {
    const delivery = takeDelivery();
    if (delivery) return void receive(delivery);
    // A tab that was stored with its code on show opens on it, once.
    if (savedTab.load() !== 'code') return;
    savedTab.save('output');
    void goto(resolve('/code/'), { replaceState: true });
  });

  async function receive(delivery: Delivery): Promise<void> {
    if (delivery.to !== 'output') return handOver(delivery);
    leftOut = delivery.leftOut ?? [];
    if (delivery.files?.length) await outputCheck.take(delivery.files);
  }

  const take = async (files: readonly NamedFile[]): Promise<void> => classOffer.take(files);
</script>

<FileDrop onfiles={take} />
<ClassOffer bind:this={classOffer} onfiles={async (files) => receive(await deliveryOf(files, 'output'))} />
<SiteHeader />
<main class="page">
  <div class="row top">
    <h1>Check my program</h1>
    <div role="tablist" aria-label="Kind of check">
      <button role="tab" id="output-tab" aria-selected="true" aria-controls="check-panel">My output</button>
      <button role="tab" aria-selected="false" onclick={() => handOver({ to: 'code' })}>My code</button>
    </div>
  </div>
  <noscript><p>The checker needs JavaScript. Turn it on and reload this page.</p></noscript>
  <div class="checker" style:--above="1rem"><LeftOut bind:files={leftOut} belongOn="code" /></div>
  <div id="check-panel" role="tabpanel" aria-labelledby="output-tab">
    <OutputTab check={outputCheck} onfiles={take} onsource={(text) => handOver({ to: 'code', text })} />
  </div>
</main>

<style>
  [role='tablist'] {
    display: flex;
    gap: 0.2rem;
    padding: 0.2rem;
    border: 1px solid var(--outline);
    border-radius: 0.7rem;
    background: var(--panel);
  }
  [role='tab'] {
    padding-inline: 1rem;
    border-color: transparent;
  }
  .top {
    gap: 0.6rem 1.5rem;
  }
</style>
