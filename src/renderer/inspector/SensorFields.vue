<script setup lang="ts">
import type { ItemFields } from '@shared/model'
import { computed } from 'vue'
import CheckField from '../components/CheckField.vue'
import NumberField from '../components/NumberField.vue'
import SelectField from '../components/SelectField.vue'
import { CHEMICALS, CYBERWARE_CLASSES, MATERIALS, WEAPON_CLASSES } from '../editors/choices'
import { useCampaign } from '../stores/campaign'

/** Unless `all` is set, only the figures that suit the item's tags are shown. */
const { all, onCharacter } = defineProps<{ all: boolean; onCharacter: boolean }>()
const item = defineModel<ItemFields>({ required: true })

const campaign = useCampaign()
const suits = (...tags: string[]) => all || tags.some((name) => item.value.tags.includes(name))

/** Tags the item, so that a ban on weapons or cyberware covers what the sensors pick up. The GM can take the tag off. */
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
    if (chosen && !item.value.cyberware && onCharacter) item.value.state = 'implanted'
    item.value.cyberware = chosen && {
      subdermal: false,
      nonFerrous: false,
      shielding: 0,
      ...item.value.cyberware,
      class: chosen,
    }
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
  <div class="fields two">
    <SelectField
      v-if="item.weapon || suits('weapon')"
      v-model="weaponClass"
      class="full"
      label="As a weapon"
      :options="WEAPON_CLASSES"
    />
    <template v-if="campaign.game?.sensors">
      <SelectField
        v-if="item.weapon"
        v-model="item.weapon.material"
        class="full"
        label="Made of"
        :options="MATERIALS"
      />
      <NumberField
        v-if="item.weapon || item.metalRounds || suits('ammunition')"
        v-model="item.metalRounds"
        :label="item.weapon ? 'Metal rounds loaded' : 'Metal rounds in each'"
        name="metalRounds"
        placeholder="none"
      />
      <NumberField
        v-if="item.weapon || item.cyberware"
        v-model="item.disguise"
        label="Disguise, for a scanner"
        name="disguise"
      />
      <SelectField
        v-if="item.chemical || suits('weapon', 'ammunition', 'explosive', 'drug')"
        v-model="chemicalKind"
        class="full"
        label="To a sniffer"
        :hint="
          !item.chemical && item.tags.includes('drug')
            ? 'A drug smells like a dose of toxin, unless you choose.'
            : undefined
        "
        :options="CHEMICALS"
      />
      <NumberField
        v-if="item.chemical"
        v-model="item.chemical.amount"
        :label="amountLabel"
        name="chemical.amount"
        :decimals="2"
      />
      <SelectField
        v-if="item.cyberware || suits('cyberware')"
        v-model="cyberwareClass"
        class="full"
        label="As cyberware"
        :options="CYBERWARE_CLASSES"
      />
      <template v-if="item.cyberware">
        <CheckField v-model="item.cyberware.subdermal" label="Under the skin" />
        <CheckField v-model="item.cyberware.nonFerrous" label="Non-ferrous" />
        <NumberField
          v-model="item.cyberware.shielding"
          label="Its shielding, to 50"
          name="cyberware.shielding"
          :max="50"
        />
      </template>
      <CheckField
        v-if="item.scent || all"
        v-model="item.scent"
        class="full"
        label="A strong scent that confuses sniffers"
      />
    </template>
  </div>
</template>
