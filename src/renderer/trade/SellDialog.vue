<script setup lang="ts">
import type { Goods, Payee } from '@main/contract'
import { formatMoney } from '@shared/words'
import { computed, ref, watch } from 'vue'
import { call } from '../api'
import AppDialog from '../components/AppDialog.vue'
import FigureLines from '../components/FigureLines.vue'
import NumberField from '../components/NumberField.vue'
import PayeeField from '../money/PayeeField.vue'
import { useCampaign } from '../stores/campaign'
import { useQuery } from '../use-query'

/** Where only one stack is sold, `most` is its size. */
const props = defineProps<{ goods: Goods; name: string; most?: number }>()

const PERCENTS = [25, 50, 75]
const campaign = useCampaign()
const quantity = ref(props.most)
const percent = ref(25)
const typed = ref<number>()
const payee = ref<Payee>({})
const goods = computed(() => (props.most ? { ...props.goods, quantity: quantity.value ?? NaN } : props.goods))
const { data: sale } = useQuery('previewSale', () => goods.value)
const { data: offers } = useQuery(
  'salePrices',
  () => sale.value && { worth: sale.value.worth.total, percents: PERCENTS },
)

watch(sale, (first) => (payee.value = { purse: first?.seller }), { once: true })

const sell = () =>
  call('sellGoods', {
    goods: goods.value,
    price: typed.value === undefined ? { percent: percent.value } : { total: typed.value },
    payee: payee.value,
  })
</script>

<template>
  <AppDialog :title="`Sell ${name}`" submit-label="Sell" :submit="sell" :width="600">
    <div class="field-row">
      <NumberField
        v-if="(most ?? 1) > 1"
        v-model="quantity"
        :label="`How many of ${most}`"
        name="quantity"
        :min="1"
        :max="most"
      />
      <button
        v-for="(share, at) in PERCENTS"
        :key="share"
        type="button"
        class="button offer"
        :aria-pressed="typed === undefined && percent === share"
        @click="((percent = share), (typed = undefined))"
      >
        <strong>{{ share }}%</strong> {{ formatMoney(offers?.[at] ?? 0) }} {{ campaign.coin }}
      </button>
      <NumberField v-model="typed" label="Or a price in all" name="total" :decimals="2" />
    </div>
    <PayeeField v-model="payee" />
    <p v-if="sale?.money" class="hint">
      The pile’s own {{ formatMoney(sale.money) }} {{ campaign.settings?.currency }} go the same way.
    </p>
    <div v-if="sale" class="scroll worth" tabindex="0" role="group" aria-label="What it is worth">
      <FigureLines :figures="[{ name: 'At list price', ...sale.worth }]" />
    </div>
  </AppDialog>
</template>

<style scoped>
.offer {
  flex-direction: column;
  gap: 0;
  min-width: 92px;
  height: 47px;
}

.worth {
  max-height: 280px;
}
</style>
