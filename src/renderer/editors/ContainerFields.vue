<script setup lang="ts">
import { computed } from 'vue'
import CheckField from '../components/CheckField.vue'
import NumberField from '../components/NumberField.vue'
import { optionsOf } from '../components/options'
import SelectField from '../components/SelectField.vue'
import { useCampaign } from '../stores/campaign'
import { DIFFICULTIES } from './choices'
import type { ItemDraft } from './item-draft'
import ShieldFields from './ShieldFields.vue'

const container = defineModel<ItemDraft['container']>()

const campaign = useCampaign()
const game = computed(() => campaign.game)
const KINDS = [
  ['none', 'Nothing'],
  ['plain', 'Gear: it is a container'],
  ['hiding', 'Gear, hidden: it is a hiding place'],
] as const

const kind = computed({
  get: () => (!container.value ? 'none' : 'concealment' in container.value ? 'hiding' : 'plain'),
  set(chosen) {
    const {
      concealment = 0,
      difficulty: _difficulty,
      improvised: _improvised,
      hiddenBy: _hiddenBy,
      ...plain
    } = container.value ?? {}
    container.value = { none: undefined, plain, hiding: { ...container.value, concealment } }[chosen]
  },
})
/** An empty rating is 0: it is still a hiding place. */
const concealment = computed({
  get: () => container.value?.concealment,
  set: (rating) => container.value && (container.value.concealment = rating ?? 0),
})
</script>

<template>
  <div class="fields container">
    <SelectField v-if="!container?.fixed" v-model="kind" class="double" label="It holds" :options="KINDS" />
    <template v-if="container">
      <NumberField
        v-if="game?.measure === 'encumbrance'"
        v-model="container.capacity"
        label="Most Encumbrance"
        name="capacity"
        placeholder="no limit"
      />
      <NumberField
        v-if="game?.hiding === 'bulk'"
        v-model="container.bulkCapacity"
        label="Most Bulk"
        name="bulkCapacity"
        placeholder="no limit"
        :decimals="2"
      />
      <ShieldFields v-model:shielding="container.shielding" v-model:airtight="container.airtight" />
      <template v-if="kind === 'hiding'">
        <NumberField
          v-if="game?.hiding === 'bulk'"
          v-model="concealment"
          label="Concealment"
          name="concealment"
          :decimals="2"
        />
        <SelectField
          v-model="container.difficulty"
          class="double"
          label="Built to defeat a search"
          :options="[[undefined, 'No: a search finds it'], ...DIFFICULTIES]"
        />
        <template v-if="game?.measure === 'encumbrance'">
          <NumberField
            v-model="container.freeSize"
            label="Hides with ease"
            name="freeSize"
            placeholder="1"
            hint="On a vehicle"
          />
          <SelectField
            v-model="container.hiddenBy"
            class="double"
            label="Packed by"
            hint="On a vehicle, their Stealth is rolled against"
            :options="optionsOf(campaign.characters, 'Nobody')"
          />
        </template>
      </template>
      <CheckField
        v-if="game?.measure === 'encumbrance'"
        v-model="container.organised"
        class="full"
        label="Organised, like a quiver: 20 incidentals in it make 1 Encumbrance, not 10"
      />
    </template>
  </div>
</template>

<style scoped>
.container {
  --columns: 6;
}
</style>
