<script setup lang="ts">
import type { RunView } from '@main/contract'
import { stackName } from '@shared/words'
import { computed } from 'vue'
import { act } from '../../actions'
import { useCampaign } from '../../stores/campaign'
import type { RunTraveller } from './run-traveller'

/** Lists what was found on one traveller, what is held, and what else has happened. */
const { run, traveller } = defineProps<{ run: RunView; traveller: RunTraveller }>()

const campaign = useCampaign()
const found = computed(() => traveller.found.filter(({ id }) => !run.held.some(({ itemId }) => itemId === id)))
const held = computed(() => Map.groupBy(run.held, ({ handedIn }) => (handedIn ? 'At the desk' : 'Confiscated')))
</script>

<template>
  <div v-if="found.length > 0" class="part small breaks" role="group" aria-label="Found">
    <h3 class="eyebrow">Found</h3>
    <p v-for="{ id, name, quantity, whyNotTaken } in found" :key="id" class="row">
      <span class="grow">{{ stackName(name, quantity) }}</span>
      <span v-if="whyNotTaken" class="quiet">{{ whyNotTaken }}</span>
      <button
        v-else
        class="link"
        :aria-label="`Confiscate ${name}`"
        @click="act('confiscate', { id: run.id, itemIds: [id] })"
      >
        Confiscate
      </button>
    </p>
  </div>
  <div v-for="[where, things] in held" :key="where" class="part small breaks" role="group" :aria-label="where">
    <div class="row">
      <h3 class="eyebrow grow">{{ where }}</h3>
      <button
        v-if="things.length > 1"
        class="link"
        @click="act('returnConfiscated', { id: run.id, itemIds: things.map(({ itemId }) => itemId) })"
      >
        Return all
      </button>
    </div>
    <p v-for="{ itemId, name, quantity, travellerId } in things" :key="itemId" class="row">
      <span class="grow"
        >{{ stackName(name, quantity) }} <span class="quiet whose">{{ campaign.entry(travellerId)?.name }}</span></span
      >
      <button
        class="link"
        :aria-label="`Return ${name}`"
        @click="act('returnConfiscated', { id: run.id, itemIds: [itemId] })"
      >
        Return
      </button>
    </p>
  </div>
  <div v-if="run.events.length > 0" class="part small breaks" role="group" aria-label="Along the way">
    <h3 class="eyebrow">Along the way</h3>
    <p v-for="({ words, canDrop }, index) in run.events" :key="index" class="row">
      <span class="grow">{{ words }}</span>
      <button
        v-if="canDrop"
        class="link"
        :aria-label="`Take back: ${words}`"
        @click="act('dropRunEvent', { id: run.id, index })"
      >
        Take back
      </button>
    </p>
  </div>
</template>

<style scoped>
p {
  min-height: 24px;
  line-height: 1.2;
}

.whose {
  display: inline-block;
}
</style>
