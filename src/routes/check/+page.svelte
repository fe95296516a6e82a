<script lang="ts">
  import CheckPage from '$lib/ui/check/CheckPage.svelte';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();
</script>

<svelte:head>
  <title>Check my program · DiceStep</title>
  <meta
    name="description"
    content="Paste what your dice program printed, or drop its code, and see whether it follows the rules."
  />
</svelte:head>

<CheckPage checkers={data.checkers} />
