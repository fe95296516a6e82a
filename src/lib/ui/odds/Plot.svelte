<script lang="ts">
  import type { Chart, Point } from '$lib/teaching/odds/chart.ts';

  const { chart }: { chart: Chart } = $props();
  const HEIGHT = 290;
  const [LEFT, RIGHT, TOP, BOTTOM] = [54, 22, 38, 54];
  const FLOOR = HEIGHT - BOTTOM;

  let measured = $state(0);
  const width = $derived(measured || 560);
  const span = $derived(width - LEFT - RIGHT);
  const slot = $derived(span / chart.series[0].points.length);
  const barWidth = $derived((slot * 0.8) / chart.series.length);
  // A short simulation can stray above every exact figure.
  const highest = $derived(
    Math.max(chart.y.top, ...chart.series.flatMap(({ simulated = [] }) => simulated.map(([, y]) => y))),
  );
  const step = $derived(highest > chart.y.step * 6 ? 0.25 : chart.y.step);
  const levels = $derived(Array.from({ length: Math.ceil(highest / step - 1e-9) + 1 }, (_, i) => i * step));
  const ticks = $derived(
    chart.x.logTo && span / chart.x.ticks.length < 44
      ? chart.x.ticks.filter((_, i, all) => (all.length - i) % 2 === 1)
      : chart.x.ticks,
  );

  const xAt = (x: number): number =>
    LEFT + (chart.x.logTo ? (span * Math.log(x)) / Math.log(chart.x.logTo) : slot * (x + 0.5));
  const yAt = (y: number): number => FLOOR - ((FLOOR - TOP) * y) / levels[levels.length - 1];
  const barAt = (x: number, series: number): number => xAt(x) + barWidth * (series - chart.series.length / 2);
  // The closing "h0" makes a dot of a line with one point.
  const path = (points: readonly Point[]): string =>
    `M${points.map(([x, y]) => `${xAt(x).toFixed(1)} ${yAt(y).toFixed(1)}`).join('L')}h0`;
</script>

<div bind:clientWidth={measured}>
  <svg
    viewBox="0 0 {width} {HEIGHT}"
    role="img"
    aria-label="{chart.y.name}, against: {chart.x.name}. The table below has the figures."
  >
    <text class="name" y="18">{chart.y.name}</text>
    {#each levels as level (level)}
      <line x1={LEFT} x2={width - RIGHT} y1={yAt(level)} y2={yAt(level)} />
      <text x={LEFT - 8} y={yAt(level) + 6} text-anchor="end">{Math.round(level * 100)}%</text>
    {/each}
    {#each ticks as [x, label] (x)}
      <text x={xAt(x)} y={FLOOR + 23} text-anchor="middle">{label}</text>
    {/each}
    <text class="name" x={width / 2} y={HEIGHT - 6} text-anchor="middle">{chart.x.name}</text>
    {#each chart.series as { tone, mark, points, simulated = [] }, index (index)}
      <g data-tone={tone}>
        {#if mark === 'bar'}
          {#each points as [x, y] (x)}
            <rect
              x={barAt(x, index) + 1}
              y={yAt(y)}
              width={Math.max(barWidth - 2, 1)}
              height={FLOOR - yAt(y)}
            />
          {/each}
          {#each simulated as [x, y] (x)}
            <circle
              cx={barAt(x, index) + barWidth / 2}
              cy={yAt(y)}
              r={Math.max(3, Math.min(6, barWidth / 2.5))}
            />
          {/each}
        {:else if points.length > 0}
          <path class={mark} d={path(points)} />
        {/if}
      </g>
    {/each}
  </svg>
</div>

<style>
  text {
    fill: var(--ink);
    font-size: 17px;
  }
  .name {
    fill: var(--muted);
    font-weight: 600;
  }
  line {
    stroke: var(--rule);
  }
  rect {
    fill: var(--tone-fill);
    stroke: var(--tone);
    stroke-width: 2;
  }
  circle {
    fill: var(--ink);
    stroke: var(--panel);
    stroke-width: 1.5;
  }
  path {
    fill: none;
    stroke: var(--tone);
    stroke-width: 4;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .dashes {
    stroke-width: 2.5;
    stroke-dasharray: 7 8;
  }
</style>
