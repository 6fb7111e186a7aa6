<script setup lang="ts">
import type { Packet } from '@main/contract'
import type { Looks } from '@shared/board'
import PaperIcon from './PaperIcon.vue'

defineProps<{
  packet: Packet
  title: string
  facts?: string[]
  figure?: string
  figureName?: string
  looks?: Looks
  inCharacter?: boolean
}>()
</script>

<template>
  <div class="heading">
    <PaperIcon v-if="looks" :of="looks" :packet />
    <div class="words">
      <p v-if="!inCharacter" class="minor when">
        {{ packet.campaign }} · game session {{ packet.session }}
        <strong v-if="packet.gm" class="secret">GM’s copy</strong>
      </p>
      <h2>{{ title }}</h2>
      <p v-if="facts?.length" class="prose">{{ facts.join(' · ') }}</p>
    </div>
    <slot />
    <div v-if="figure" class="figure">
      <p class="minor">{{ figureName }}</p>
      <strong class="large">{{ figure }}</strong>
    </div>
  </div>
</template>

<style scoped>
.heading {
  display: flex;
  align-items: end;
  justify-content: space-between;
  gap: 4mm;
  padding-bottom: 2mm;
  border-bottom: 0.7mm solid #000;
}

.heading .icon {
  --icon: 17mm;
}

.words {
  flex: 1;
}

h2 {
  font-size: 19pt;
  line-height: 1.15;
}

.secret {
  display: inline-block;
  margin-left: 2mm;
  padding: 0 1.5mm;
  border: 0.3mm solid #000;
  color: #000;
}

.figure {
  flex: none;
  text-align: right;
}

.unruled {
  padding-bottom: 0;
  border-bottom: 0;
}

/* A sheet that shares its page has a small heading, which stays with what it heads. */
.follows .heading {
  break-after: avoid;
  zoom: 0.72;
}

.follows .heading .when {
  display: none;
}
</style>
