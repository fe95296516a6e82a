<script lang="ts">
  import Dialog from '../shared/Dialog.svelte';

  const { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title="That did not load" {onclose}>
  <p>Check the connection and reload the page. The address keeps your place in the game.</p>
</Dialog>
