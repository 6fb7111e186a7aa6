<script setup lang="ts">
import { formatMoney, signed } from '@shared/words'
import { computed, ref } from 'vue'
import { call } from '../api'
import AppDialog from '../components/AppDialog.vue'
import GameIcon from '../components/GameIcon.vue'
import PickList from '../components/PickList.vue'
import { useCampaign } from '../stores/campaign'
import { useQuery } from '../use-query'

const { shopId } = defineProps<{ shopId: string }>()

const campaign = useCampaign()
const text = ref('')
const { data: found } = useQuery('findGear', () => ({ text: text.value }))
const entries = computed(() => (found.value?.entries ?? []).filter(({ attachesTo }) => attachesTo !== 'character'))
const { data: answers } = useQuery('availability', () => ({ shopId, entryIds: entries.value.map(({ id }) => id) }))
const options = computed(() =>
  entries.value.map((entry) => ({ ...entry, key: entry.id, here: answers.value?.find(({ id }) => id === entry.id) })),
)
</script>

<template>
  <AppDialog v-slot="{ attempt, close }" :title="`Can I find one at ${campaign.entry(shopId)?.name}?`" :width="760">
    <PickList
      v-slot="{ option: { icon, name, here } }"
      v-model="text"
      label="What they are after"
      placeholder="Anything in the catalogue"
      :options
      @pick="
        (option) => option && attempt(() => call('addFromCatalogue', { entryId: option.id, to: shopId }).then(close))
      "
    >
      <GameIcon :icon />
      <span class="grow"
        >{{ name }} <span v-if="here?.inStock" class="badge">{{ here.inStock }} in stock</span></span
      >
      <span class="check">
        {{ here?.check }}
        <span v-if="here" class="quiet small">
          {{ here.isAssumed ? 'Assumed rarity' : 'Rarity' }}
          {{ here.finding.rarity.lines.map(({ value }, at) => (at ? `${signed(value)} here` : value)).join(' ') }},
          halved
        </span>
      </span>
      <span class="number price">{{
        here?.price === undefined ? 'no price' : `${formatMoney(here.price)} ${campaign.coin}`
      }}</span>
    </PickList>
    <p class="hint">If they find it, <kbd>Enter</kbd> puts one on the shelf.</p>
  </AppDialog>
</template>

<style scoped>
.check {
  display: grid;
  width: 250px;
  line-height: 1.2;
}

.price {
  min-width: 90px;
}
</style>
