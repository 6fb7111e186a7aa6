<script setup lang="ts">
import type { Container } from '@shared/model'
import { computed } from 'vue'
import CheckField from '../components/CheckField.vue'
import NumberField from '../components/NumberField.vue'
import { optionsOf } from '../components/options'
import SelectField from '../components/SelectField.vue'
import TextField from '../components/TextField.vue'
import { difficulties, FITS } from '../editors/choices'
import ShieldFields from '../editors/ShieldFields.vue'
import { useCampaign } from '../stores/campaign'

defineProps<{ onCharacter: boolean }>()
const container = defineModel<Container>({ required: true })

const campaign = useCampaign()
const game = computed(() => campaign.game)

const hides = computed({
  get: () => container.value.concealment !== undefined,
  set: (is) =>
    Object.assign(
      container.value,
      is ? { concealment: 3 } : { concealment: undefined, difficulty: undefined, hiddenBy: undefined, improvised: 0 },
    ),
})
/** An empty rating counts as 0, so that the container stays a hiding place. */
const concealment = computed({
  get: () => container.value.concealment,
  set: (rating) => void (container.value.concealment = rating ?? 0),
})
</script>

<template>
  <div class="fields two">
    <template v-if="game?.measure === 'encumbrance'">
      <NumberField v-model="container.capacity" label="Most Encumbrance" name="capacity" placeholder="no limit" />
      <NumberField v-model="container.largest" label="Most for one thing" name="largest" placeholder="no limit" />
    </template>
    <NumberField
      v-if="game?.hiding !== 'encumbrance'"
      v-model="container.bulkCapacity"
      :label="`Most ${campaign.bulkName}`"
      name="bulkCapacity"
      placeholder="no limit"
      :decimals="2"
    />
    <NumberField v-model="container.slots" label="Most things" name="slots" placeholder="no limit" />
    <TextField v-model="container.accepts" label="Only what is tagged" name="accepts" placeholder="anything" optional />
    <ShieldFields v-model:shielding="container.shielding" v-model:airtight="container.airtight" />
  </div>
  <CheckField v-model="container.weightless" label="What is inside weighs nothing" />
  <CheckField
    v-if="game?.measure === 'encumbrance'"
    v-model="container.organised"
    label="Organised: 20 incidentals make 1, not 10"
  />
  <CheckField v-if="!container.fixed" v-model="hides" label="It is a hiding place" />
  <div v-if="hides" class="fields two">
    <NumberField
      v-if="game?.hiding === 'bulk'"
      v-model="concealment"
      label="Concealment"
      name="concealment"
      :decimals="2"
    />
    <SelectField v-if="game?.hiding === 'class'" v-model="container.fits" label="Hides weapons up to" :options="FITS" />
    <SelectField
      v-model="container.difficulty"
      label="Against a search"
      :options="[[undefined, 'It is found'], ...difficulties(campaign.game)]"
    />
    <template v-if="game?.measure === 'encumbrance' && !onCharacter">
      <NumberField v-model="container.freeSize" label="Hides with ease" name="freeSize" placeholder="1" />
      <SelectField v-model="container.hiddenBy" label="Packed by" :options="optionsOf(campaign.characters, 'Nobody')" />
    </template>
  </div>
</template>
