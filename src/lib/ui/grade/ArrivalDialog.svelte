<!-- @component Asks whose a hand-in is, or whether a download belongs to this class. -->
<script lang="ts">
  import { counted } from '$lib/base/words.ts';
  import { untrack } from 'svelte';
  import Dialog from '../shared/Dialog.svelte';
  import type { Arrival, Arrivals } from './arrivals.svelte.ts';
  import { getClassroom } from './classroom.svelte.ts';

  const { arrivals, arrival }: { arrivals: Arrivals; arrival: Arrival } = $props();
  const classroom = getClassroom();
  const { added, changed, newcomers } = $derived(arrival);
  let name = $state(untrack(() => arrival.newcomers[0].student.name));
  let id = $state('');
  const close = (): void => (arrivals.pending = undefined);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void arrivals.addAs(arrival, name.trim(), id.trim());
  }
</script>

{#if arrival.needsName}
  <Dialog title="Whose work is this?" onclose={close}>
    <form class="stack" onsubmit={submit}>
      <label class="column">
        Student’s name
        <input bind:value={name} required pattern=".*\S.*" list="students" autocomplete="off" />
      </label>
      <datalist id="students">
        {#each classroom.enrolled as { student } (student.key)}<option value={student.name}></option>{/each}
      </datalist>
      <label class="column">
        Their ID in the gradebook, if you know it
        <input bind:value={id} autocomplete="off" />
      </label>
      <p class="aside">
        If that student is in the table already, this takes the place of their earlier work.
      </p>
      <div class="row"><button class="primary">Add to the class</button></div>
    </form>
  </Dialog>
{:else}
  <Dialog title="Is this the same class?" onclose={close}>
    <p>
      These files hold the work of {counted(newcomers.length, 'student')}: {added} not in the table yet, and
      {changed} whose work differs from what is there.
    </p>
    <p>
      Adding them keeps your marks and comments. Starting a new class removes the old one, with its marks.
    </p>
    <div class="row">
      <button class="primary" onclick={() => arrivals.add(arrival)}>Add to this class</button>
      <button onclick={() => arrivals.replace(arrival)}>Start a new class</button>
    </div>
  </Dialog>
{/if}
