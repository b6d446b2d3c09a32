<script setup lang="ts">
// A line or bar chart in the house colours. Screen readers get its figures as a table.
import {
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
  type Plugin,
} from 'chart.js';
import { useWindowSize } from '@vueuse/core';
import { useTemplateRef, watch, watchPostEffect } from 'vue';
import { LOCALE } from './format.ts';

export interface Series {
  readonly name: string;
  readonly values: readonly (number | null)[];
  /** A dashed line to compare with, such as what fair dice would give. */
  readonly reference?: boolean;
  /** The places of the values that get a red dot. */
  readonly marked?: readonly number[];
}

const {
  kind,
  labels,
  series,
  format = String,
  min,
  max,
  xTitle,
  cursor,
} = defineProps<{
  kind: 'line' | 'bar';
  /** Says what the chart shows, for those who cannot see it. */
  description: string;
  labels: readonly string[];
  series: readonly Series[];
  format?: (value: number) => string;
  min?: number;
  max?: number;
  xTitle?: string;
  /** The place of the label that gets an upright line. */
  cursor?: number;
}>();
const emit = defineEmits<{ pick: [index: number] }>();

Chart.register(
  BarController,
  BarElement,
  CategoryScale,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
);

const SERIES_COLOURS = 8;
const MAX_DOTTED_POINTS = 40;
const MARK_RADIUS = 5.5;

const canvas = useTemplateRef('canvas');
const { width, height } = useWindowSize();

// Kept out of the effect below, so that moving the cursor does not build the chart again.
let cursorAt: number | undefined;
watch(
  () => cursor,
  () => {
    cursorAt = cursor;
    if (canvas.value) Chart.getChart(canvas.value)?.draw();
  },
  { immediate: true },
);

function cursorLine(colour: string): Plugin {
  return {
    id: 'cursor',
    beforeDatasetsDraw({ ctx, chartArea, scales }) {
      if (cursorAt === undefined || !scales.x) return;
      ctx.fillStyle = colour;
      ctx.fillRect(scales.x.getPixelForValue(cursorAt) - 1, chartArea.top, 2, chartArea.height);
    },
  };
}

watchPostEffect((onCleanup) => {
  // The size of a rem follows the window's.
  if (!canvas.value || width.value * height.value === 0) return;
  const style = getComputedStyle(document.documentElement);
  const token = (name: string): string => style.getPropertyValue(name);
  const font = { family: token('--sans'), size: parseFloat(style.fontSize) * 0.8 };
  const warn = token('--warn');
  const text = { color: token('--cream-dim'), font };

  const wholeNumbers =
    kind === 'bar' &&
    series.every(({ values, reference }) => reference || values.every(Number.isInteger));

  const chart = new Chart(canvas.value, {
    type: kind,
    plugins: [cursorLine(token('--cream-dim'))],
    data: {
      labels: [...labels],
      datasets: series.map(({ name, values, reference, marked = [] }, index) => {
        const colour = token(reference ? '--cream' : `--series-${(index % SERIES_COLOURS) + 1}`);
        const dot = reference || values.length > MAX_DOTTED_POINTS ? 0 : 2.5;
        const isMarked = values.map((_, place) => marked.includes(place));
        return {
          type: reference ? 'line' : kind,
          label: name,
          data: [...values],
          order: reference ? 0 : 1,
          backgroundColor: reference ? 'transparent' : colour,
          borderColor: colour,
          borderWidth: kind === 'bar' && !reference ? 0 : 2,
          borderDash: reference ? [6, 5] : [],
          borderRadius: 3,
          maxBarThickness: 64,
          pointRadius: isMarked.map((red) => (red ? MARK_RADIUS : dot)),
          pointBackgroundColor: isMarked.map((red) => (red ? warn : colour)),
          // A point on the edge of the scale is drawn whole.
          clip: kind === 'line' ? 2 * MARK_RADIUS : undefined,
          spanGaps: true,
        };
      }),
    },
    options: {
      locale: LOCALE,
      animation: false,
      maintainAspectRatio: false,
      interaction: { mode: 'index', intersect: false },
      onClick: (_event, [element]) => element && emit('pick', element.index),
      scales: {
        x: {
          grid: { display: false },
          ticks: { ...text, maxRotation: 0, autoSkipPadding: 14 },
          title: { ...text, display: xTitle !== undefined, text: xTitle },
        },
        y: {
          min,
          max,
          grid: { color: token('--rule') },
          border: { display: false },
          ticks: {
            ...text,
            maxTicksLimit: 6,
            precision: wholeNumbers ? 0 : undefined,
            callback: (value) => format(Number(value)),
          },
        },
      },
      plugins: {
        legend: { display: series.length > 1, labels: { ...text, boxWidth: 12, boxHeight: 12 } },
        tooltip: {
          titleFont: font,
          bodyFont: font,
          callbacks: {
            label: ({ dataset, raw }) => `${dataset.label ?? ''}: ${format(Number(raw))}`,
          },
        },
      },
    },
  });
  onCleanup(() => chart.destroy());
});
</script>

<template>
  <figure class="chart">
    <div class="plot"><canvas ref="canvas" role="img" :aria-label="description" /></div>
    <div class="unseen">
      <table :aria-label="description">
        <tr>
          <td />
          <th v-for="({ name }, column) in series" :key="column" scope="col">{{ name }}</th>
        </tr>
        <tr v-for="(label, row) in labels" :key="row">
          <th scope="row">{{ label || row + 1 }}</th>
          <td v-for="({ values }, column) in series" :key="column">
            {{ typeof values[row] === 'number' ? format(values[row]) : '' }}
          </td>
        </tr>
      </table>
    </div>
  </figure>
</template>

<style scoped>
.chart {
  position: relative;
  min-width: 0;
  min-height: 10rem;
}

.plot {
  position: absolute;
  inset: 0;
}
</style>
