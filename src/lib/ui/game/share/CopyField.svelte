<script lang="ts">
  type Props = { label: string; value: string; rows: number; action: string; copied?: boolean };
  const { label, value, rows, action, copied = false }: Props = $props();

  const id = $props.id();
  let status = $derived(copied ? 'Copied.' : '');
  let field: HTMLTextAreaElement;

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(value);
      status = 'Copied.';
    } catch {
      field.focus();
      status = 'Selected: copy it by hand.';
    }
  }
</script>

<div>
  <label for={id}><b>{label}</b></label>
  <textarea {id} bind:this={field} readonly {rows} {value} onfocus={() => field.select()}></textarea>
  <button onclick={copy}>{action}</button>
  <span class="aside" role="status">{status}</span>
</div>

<style>
  textarea {
    display: block;
    width: 100%;
    margin-block: 0.2rem 0.4rem;
    font-family: var(--mono);
    font-size: 0.85rem;
    word-break: break-all;
    resize: none;
  }
  span {
    margin-left: 0.4rem;
  }
</style>
