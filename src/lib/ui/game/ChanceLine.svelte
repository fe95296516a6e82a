<script lang="ts">
  import { chanceOfWinning } from '$lib/teaching/odds/chance.ts';
  import type { Session } from './session.svelte.ts';

  const { session }: { session: Session } = $props();
  const { game, setup, player } = $derived(session);
  const text = $derived(
    player.question
      ? 'The chance of winning waits for the answer.'
      : (chanceOfWinning(game, setup, player.step)?.text ?? 'No chance of winning is worked out here.'),
  );
</script>

<span data-testid="chance" title={text}>{text}</span>
