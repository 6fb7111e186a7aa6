<script setup lang="ts">
import { computed } from 'vue'
import CheckField from '../components/CheckField.vue'
import NumberField from '../components/NumberField.vue'
import SelectField from '../components/SelectField.vue'
import { CHEMICALS, CYBERWARE_CLASSES, MATERIALS, WEAPON_CLASSES } from './choices'
import type { ItemDraft } from './item-draft'

const item = defineModel<ItemDraft>({ required: true })

/** What a weapon detector senses should also be caught by a ban on weapons, unless the GM takes the tag off again. */
function tag(name: string) {
  if (!item.value.tags.includes(name)) item.value.tags.push(name)
}

const weaponClass = computed({
  get: () => item.value.weapon?.class,
  set(chosen) {
    if (chosen && !item.value.weapon) tag('weapon')
    item.value.weapon = chosen && { material: 'metal', ...item.value.weapon, class: chosen }
  },
})
const chemicalKind = computed({
  get: () => item.value.chemical?.kind,
  set: (kind) => void (item.value.chemical = kind && { amount: 1, ...item.value.chemical, kind }),
})
const cyberwareClass = computed({
  get: () => item.value.cyberware?.class,
  set(chosen) {
    if (chosen && !item.value.cyberware) tag('cyberware')
    item.value.cyberware = chosen && { ...item.value.cyberware, class: chosen }
  },
})
const amountLabel = computed(() => {
  const kind = chemicalKind.value
  return kind === 'toxin'
    ? 'Doses in each'
    : kind === 'explosive' || kind === 'plastique'
      ? 'Grams in each'
      : 'How many in each'
})
</script>

<template>
  <fieldset>
    <legend>What sensors pick up</legend>
    <div class="fields sensors">
      <div class="stack">
        <SelectField v-model="weaponClass" label="Weapon" :options="WEAPON_CLASSES" />
        <SelectField v-if="item.weapon" v-model="item.weapon.material" label="Made of" :options="MATERIALS" />
        <NumberField
          v-model="item.metalRounds"
          :label="item.weapon ? 'Metal-cased rounds loaded' : 'Metal-cased rounds in each'"
          name="metalRounds"
          placeholder="none"
        />
      </div>
      <div class="stack">
        <SelectField v-model="chemicalKind" label="Chemical" :options="CHEMICALS" />
        <NumberField
          v-if="item.chemical"
          v-model="item.chemical.amount"
          :label="amountLabel"
          name="amount"
          :decimals="2"
        />
        <CheckField v-model="item.scent" label="A strong scent that confuses chemical detectors" />
      </div>
      <div class="stack">
        <SelectField v-model="cyberwareClass" label="Cyberware" :options="CYBERWARE_CLASSES" />
        <template v-if="item.cyberware">
          <div class="row wrap">
            <CheckField v-model="item.cyberware.subdermal" label="Under the skin" />
            <CheckField v-model="item.cyberware.nonFerrous" label="Non-ferrous" />
          </div>
          <NumberField
            v-model="item.cyberware.shielding"
            label="Its own shielding, 10 to 50"
            name="cyberware.shielding"
            placeholder="none"
            :max="50"
          />
        </template>
        <NumberField
          v-if="item.weapon || item.cyberware"
          v-model="item.disguise"
          label="Disguise: off a scanner’s chance"
          name="disguise"
          placeholder="none"
        />
      </div>
    </div>
  </fieldset>
</template>

<style scoped>
.sensors {
  --columns: 3;
}

.stack {
  gap: 6px;
}
</style>
