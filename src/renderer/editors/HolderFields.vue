<script setup lang="ts">
import type { HolderForm } from '@main/contract'
import CheckField from '../components/CheckField.vue'
import NumberField from '../components/NumberField.vue'
import { useCampaign } from '../stores/campaign'
import CharacterFields from './CharacterFields.vue'
import PanelFields from './PanelFields.vue'
import RoomField from './RoomField.vue'
import ShopFields from './ShopFields.vue'

/** The fields for a holder's figures, which depend on its kind. */
const holder = defineModel<HolderForm>({ required: true })

const WHOSE = 'Players see what is in it, and the party draws on it.'

const campaign = useCampaign()
</script>

<template>
  <CharacterFields v-if="holder.kind === 'character'" :model-value="holder.fields" />
  <PanelFields v-else-if="holder.kind === 'panel'" :model-value="holder.fields" />
  <div v-else-if="holder.kind === 'vehicle'" class="fields two">
    <RoomField :model-value="holder.fields" />
    <NumberField
      v-if="campaign.game?.measure === 'encumbrance'"
      v-model="holder.fields.encumbrance"
      label="Encumbrance as cargo"
      name="encumbrance"
    />
    <CheckField v-model="holder.fields.party" class="full" label="It is the party’s" :hint="WHOSE" />
    <CheckField v-model="holder.fields.open" class="full" label="Open: a guard can see into its hold" />
  </div>
  <template v-else>
    <ShopFields v-if="holder.fields.shop" :model-value="holder.fields.shop" />
    <div v-if="holder.fields.shop?.ownPurse ?? true" class="fields two">
      <NumberField
        v-model="holder.fields.purse"
        :label="`Purse (${campaign.settings?.currency})`"
        name="purse"
        :decimals="2"
      />
    </div>
    <CheckField v-if="!holder.fields.shop" v-model="holder.fields.party" label="It is the party’s" :hint="WHOSE" />
  </template>
</template>
