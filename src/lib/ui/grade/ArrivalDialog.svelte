<!-- @component Asks whose a hand-in is, or whether a download belongs to this class. -->
<script lang="ts">
  import { counted } from '$lib/base/words.ts';
  import { untrack } from 'svelte';
  import Dialog from '../shared/Dialog.svelte';
  import { namesOf, type Arrival, type Arrivals } from './arrivals.svelte.ts';
  import { getClassroom } from './classroom.svelte.ts';

  const { arrivals, arrival }: { arrivals: Arrivals; arrival: Arrival } = $props();
  const classroom = getClassroom();
  const { newcomers } = $derived(arrival);
  const { added, changed } = $derived(arrivals.changesBy(newcomers));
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
  <Dialog title={newcomers.length > 1 ? 'Is this the same class?' : 'Add this hand-in?'} onclose={close}>
    <div class="stack">
      <p>These files hold the work of {counted(newcomers.length, 'student')}.</p>
      {#if added.length > 0}<p><b>Not in the table yet:</b> {namesOf(added)}.</p>{/if}
      {#if changed.length > 0}<p><b>Their earlier work would be replaced:</b> {namesOf(changed)}.</p>{/if}
      {#if added.length + changed.length === 0}<p>None of it is newer than what is in the table.</p>{/if}
      <p>
        Adding keeps your marks and comments.
        {newcomers.length > 1 ? 'Starting a new class removes this one, with its marks.' : ''}
      </p>
      <div class="row">
        <button class="primary" onclick={() => arrivals.add(arrival)}>Add to this class</button>
        {#if newcomers.length > 1}<button onclick={() => arrivals.replace(arrival)}>
            Start a new class
          </button>{/if}
      </div>
    </div>
  </Dialog>
{/if}
