<script lang="ts">
  import HomePage from '$lib/ui/home/HomePage.svelte';
  import LessonList from '$lib/ui/lessons/LessonList.svelte';
  import SiteHeader from '$lib/ui/shared/SiteHeader.svelte';
</script>

<svelte:head>
  <title>DiceStep</title>
  <meta name="description" content="Step through first-year C and C++ dice games one roll at a time." />
</svelte:head>

<SiteHeader />
<HomePage>
  {#snippet lessons()}<LessonList isBrief />{/snippet}
</HomePage>
