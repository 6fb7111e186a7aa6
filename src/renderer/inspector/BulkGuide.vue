<script setup lang="ts">
import { useMenu } from '../stores/menu'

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
const menu = useMenu()
const entries = EXAMPLES.map((example, bulk) => ({ label: `${bulk}: ${example}`, run: () => emit('pick', bulk) }))
</script>

<template>
  <button
    type="button"
    class="link hint"
    aria-haspopup="menu"
    aria-label="Examples of sizes"
    @click="menu.open($event, entries)"
  >
    examples
  </button>
</template>
