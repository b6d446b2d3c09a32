<script setup lang="ts">
// The layout of the screens that show a camera's picture large: a walnut frame, and a card beside it.
</script>

<template>
  <main class="stage">
    <div class="above"><slot name="above" /></div>
    <div class="frame">
      <div class="screen"><slot name="picture" /></div>
    </div>
    <slot />
  </main>
</template>

<style scoped>
.stage {
  display: grid;
  grid-template: auto minmax(0, 33rem) / minmax(0, 1fr) 25rem;
  gap: 1.6rem 1.5rem;
  align-content: center;
  padding: 0 var(--gutter) 2rem;

  & > :slotted(.card) {
    padding: 1.5rem;
    overflow: auto;
  }

  & :slotted(h1) {
    font-size: 1.9rem;
    overflow-wrap: anywhere;
  }
}

.above {
  grid-column: 1 / -1;
}

.frame {
  display: grid;
  padding: 0.9rem;
  border-radius: var(--radius-large);
  background:
    var(--grain-across) 0 0 / 56rem auto,
    var(--walnut-sheen);
  box-shadow:
    inset 0 0.1rem 0.08rem #ffd9a066,
    inset 0 -0.25rem 0.2rem #0008,
    var(--shadow);
}

.screen {
  position: relative;
  container-type: size;
  display: grid;
  border-radius: 0.4rem;
  background: var(--slate);
  box-shadow: 0 0 0 1px #dfb96573;
  color: var(--cream-dim);
}
</style>
