<script setup lang="ts">
import { computed, ref } from 'vue'
import AppDialog from '../components/AppDialog.vue'
import NumberField from '../components/NumberField.vue'
import { optionsOf } from '../components/options'
import SelectField from '../components/SelectField.vue'
import TickList from '../components/TickList.vue'
import { useCampaign } from '../stores/campaign'
import { useSelection } from '../stores/selection'
import { useQuery } from '../use-query'
import LiftResult from './LiftResult.vue'

const campaign = useCampaign()
const selection = useSelection()
const everyone = [...campaign.present, ...campaign.others]
const selectedItems = [...selection.tiles.values()].filter(({ kind }) => kind === 'item').slice(0, 10)

const lifter = ref((everyone.find(({ id }) => id === selection.holderId) ?? everyone[0])?.id)
const objectId = ref<string>()
const encumbrance = ref<number | undefined>(10)
const ticked = ref<string[]>([])

const others = computed(() => everyone.filter(({ id }) => id !== lifter.value))
const bystanders = computed(() => others.value.filter(({ id }) => id !== objectId.value))
const helpers = computed(() => bystanders.value.map(({ id }) => id).filter((id) => ticked.value.includes(id)))

const { data: lifts, error } = useQuery('lift', () => {
  const object = objectId.value ? { id: objectId.value } : { encumbrance: encumbrance.value ?? 0 }
  return lifter.value ? { lifter: lifter.value, object, helpers: helpers.value } : undefined
})
</script>

<template>
  <AppDialog title="Lift something" :width="680">
    <p v-if="!lifter" class="quiet">Add a character first.</p>
    <template v-else>
      <div class="fields three">
        <SelectField v-model="lifter" label="Lifter" :options="optionsOf(everyone)" />
        <SelectField
          v-model="objectId"
          label="Lifts"
          :options="optionsOf([...selectedItems, ...others], 'An object')"
        />
        <NumberField v-if="!objectId" v-model="encumbrance" label="Its Encumbrance" />
      </div>
      <fieldset v-if="bystanders.length > 0">
        <legend class="hint">Helpers, who each add their Brawn</legend>
        <TickList v-model="ticked" class="scroll helpers" :things="bystanders" />
      </fieldset>
      <p v-if="error" class="danger" role="alert">{{ error }}</p>
      <LiftResult v-for="(lift, index) in lifts" :key="index" :lift />
    </template>
  </AppDialog>
</template>

<style scoped>
.helpers {
  max-height: 84px;
}
</style>
