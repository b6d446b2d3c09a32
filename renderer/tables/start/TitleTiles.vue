<template>
  <h1 class="title" aria-label="Shut the Box">
    <span class="rack" aria-hidden="true">
      <span
        v-for="(letter, index) in 'SHUT THE BOX'"
        :key="index"
        :class="letter === ' ' ? 'down' : 'up'"
        :data-letter="letter"
        :style="{ '--index': index }"
      />
    </span>
  </h1>
</template>

<style scoped>
.title {
  container-type: inline-size;
  flex: 0 1 58rem;
  min-width: 0;
}

.rack {
  position: relative;
  display: grid;
  grid-template-columns: repeat(12, 1fr);
  gap: 0.12em;
  padding: 0.2em 0.24em 0.42em;
  border: 0.34em solid transparent;
  border-radius: 0.4em;
  background:
    linear-gradient(#160a04, var(--walnut-dark)) padding-box,
    var(--grain-across) 0 0 / 17em auto border-box,
    var(--walnut-sheen) border-box;
  box-shadow:
    inset 0 0.1em 0.25em #000,
    0 0.3em 0.7em #000a;
  font-size: 5.3cqw;

  &::after {
    position: absolute;
    inset: auto 0 0.36em;
    height: 0.15em;
    background: linear-gradient(var(--brass-dark), #fff0c4 35%, var(--brass) 55%, #5c3f14);
    box-shadow: 0 0.05em 0.08em #000a;
    content: '';
  }
}

.up {
  display: grid;
  place-items: center;
  height: 1.95em;
  border-radius: 0.28em 0.28em 0.05em 0.05em;
  background:
    var(--grain-upright) calc(var(--index) * -1.37em) 0 / 4.4em auto,
    linear-gradient(var(--maple-light), var(--maple) 78%, var(--maple-dark));
  box-shadow:
    inset 0 0.035em 0.02em #fffa,
    inset -0.04em 0 0.05em #5a2f0c66;
  color: var(--ink);
  text-shadow: 0 0.02em #fff9;

  &::before {
    content: attr(data-letter);
  }
}

.down {
  align-self: end;
  height: 0.38em;
  border-radius: 0 0 0.14em 0.14em;
  background: linear-gradient(#4d2a12, #9d6a35);
  translate: 0 0.34em;
}
</style>
