<script lang="ts">
  import type { SetupField as Field } from '$lib/engine/read-setup.ts';
  import type { Session } from './session.svelte.ts';

  type Props = { session: Session; name: Field; label: string; placeholder?: string };
  const { session, name, label, placeholder }: Props = $props();
  /** Such a field is added to rather than replaced, and may hold spaces. */
  const isList = $derived(name === 'dice' || name === 'choices');

  function type(input: HTMLInputElement): void {
    session.type(name, input.value);
    // The same setup can be spelled in many ways, and then nothing else would redraw the field.
    input.value = session.typed[name] ?? '';
  }
</script>

<label class={name}>
  {label}
  <input
    type="text"
    value={session.typed[name] ?? ''}
    {placeholder}
    autocomplete="off"
    spellcheck="false"
    data-spaces={isList ? '' : undefined}
    aria-invalid={session.isRefused(name)}
    aria-describedby={session.isRefused(name) ? 'problems' : undefined}
    onfocus={({ currentTarget }) => !isList && currentTarget.select()}
    onchange={({ currentTarget }) => type(currentTarget)}
  />
</label>

<style>
  .seed input,
  .choices input {
    width: 7rem;
  }
  .dice input {
    width: 10rem;
  }
  input::placeholder {
    font-weight: 400;
  }
  @media (max-width: 999px) {
    .seed input {
      width: 6.2rem;
    }
  }
</style>
