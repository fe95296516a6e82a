<script lang="ts">
  import { asset } from '$app/paths';
</script>

<details>
  <summary>How this run differs from one on your computer</summary>
  <ul>
    <li>
      It is built by LLVM’s Clang (<a href={asset('/llvm-licence.txt')} target="_blank" rel="external">
        licence
      </a>), for WebAssembly. DiceStep supplies <code>rand()</code>. If you choose a seed, every
      <code>srand</code> restarts it.
    </li>
    <li>
      Arguments are worked out left to right. g++ usually goes right to left, which swaps the dice in <code>
        f(roll(), roll())
      </code>.
    </li>
    <li><code>long</code> and pointers have 4 bytes.</li>
    <li>
      A bad index, a null or deleted pointer, a variable that was never set, a division by zero or a missing
      <code>return</code> stops the run here. On your computer the program may crash, or carry on with junk.
    </li>
    <li><code>&lt;random&gt;</code> gives other numbers than with g++ or Visual Studio.</li>
    <li>
      It starts in an empty folder. Pauses, sleeps and empty waiting loops are skipped, and <code>
        set_terminate
      </code> has no effect.
    </li>
  </ul>
</details>

<style>
  details {
    font-size: 0.88rem;
  }
  ul {
    padding-left: 1.2rem;
  }
</style>
