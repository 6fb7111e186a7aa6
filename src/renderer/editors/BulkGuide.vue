<script setup lang="ts">
import { computed } from 'vue'
import SelectField from '../components/SelectField.vue'

const emit = defineEmits<{ pick: [bulk: number] }>()

const EXAMPLES = [
  'a tag, a lens or a data chip',
  'a phone, a pistol magazine or a folding knife',
  'a holdout pistol, a compact knife or a microgrenade',
  'a light pistol, a grenade or a collapsed baton',
  'a large handgun or a compact medkit',
  'a compact SMG, a small drone or a large medkit',
  'a full-size SMG or a sawed-off shotgun',
  'a sword or a compact carbine',
  'a short rifle or a katana',
  'an assault rifle, a shotgun or a crossbow',
  'a sniper rifle or a large bow',
  'a machine gun or a grenade launcher',
  'a rocket or missile launcher',
]
const options = [
  [undefined, 'Examples…'] as const,
  ...EXAMPLES.map((example, bulk) => [bulk, `${bulk}: ${example}`] as const),
]
const example = computed({
  get: (): number | undefined => undefined,
  set: (bulk) => bulk !== undefined && emit('pick', bulk),
})
</script>

<template>
  <SelectField v-model="example" label="As bulky as" :options />
</template>
