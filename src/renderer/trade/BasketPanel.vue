<script setup lang="ts">
import type { Basket } from '@main/contract'
import { formatMoney, formatNumber } from '@shared/words'
import { computed, nextTick, useTemplateRef, watch } from 'vue'
import { runAction } from '../actions'
import { call } from '../api'
import FigureLines from '../components/FigureLines.vue'
import GameIcon from '../components/GameIcon.vue'
import NumberInput from '../components/NumberInput.vue'
import RemoveButton from '../components/RemoveButton.vue'
import WhyButton from '../components/WhyButton.vue'
import { useBasket } from '../stores/basket'
import { useCampaign } from '../stores/campaign'
import { useQuery } from '../use-query'

const { shopId } = defineProps<{ shopId: string }>()

const basket = useBasket()
const campaign = useCampaign()
const root = useTemplateRef('root')

const deal = computed((): Basket => {
  const lines = basket.lines.map(({ id, quantity = NaN, to, each }) => ({ id, quantity, to, each }))
  return { shopId, lines, haggle: basket.haggle, payer: basket.payer }
})
const isWhole = computed(() => basket.lines.length > 0 && basket.lines.every(({ quantity }) => quantity))
const { data: preview, error } = useQuery('previewBasket', () => (isWhole.value ? deal.value : undefined))
const payer = computed({
  get: () =>
    [basket.payer ?? preview.value?.payer ?? 'each'].map((one) =>
      typeof one === 'string' ? one : `purse ${one.purse}`,
    )[0],
  set: (chosen = '') =>
    void (basket.payer = chosen === 'each' || chosen === 'party' ? chosen : { purse: chosen.slice('purse '.length) }),
})

const field = (name: string, at = 0) => root.value?.querySelectorAll<HTMLInputElement>(`[name=${name}]`)[at]

const settle = () => call('settleBasket', deal.value).then(basket.empty)

const handOver = () =>
  call('settleBasket', { ...deal.value, lines: deal.value.lines.map((line) => ({ ...line, each: 0 })) }).then(
    basket.empty,
  )

function remove(at: number) {
  basket.lines.splice(at, 1)
  if (basket.lines.length === 0) basket.empty()
}

watch(
  () => basket.latest,
  async (latest) => (await nextTick(), field('quantity', latest?.at)?.select()),
  { immediate: true },
)
watch(
  () => preview.value?.lines.findIndex(({ each }) => each === undefined) ?? -1,
  (unpriced) => document.activeElement?.matches('[name=quantity]') && field('each', unpriced)?.select(),
  { flush: 'post' },
)
</script>

<template>
  <section ref="root" class="card small basket" aria-label="Basket">
    <div class="scroll">
      <table class="dense">
        <thead>
          <tr>
            <th class="shop">Basket at {{ campaign.entry(shopId)?.name }}</th>
            <th>Who</th>
            <th class="number">How many</th>
            <th class="number">Each</th>
            <th class="number">To pay</th>
            <td />
          </tr>
        </thead>
        <tbody>
          <tr v-for="(line, at) in basket.lines" :key="`${line.id} ${line.to}`">
            <th scope="row">
              <span class="row"><GameIcon :icon="line.icon" />{{ line.name }}</span>
            </th>
            <td>{{ line.to ? 'for' : 'sold by' }} {{ preview?.lines[at]?.who }}</td>
            <td class="number">
              <NumberInput
                v-model="line.quantity"
                name="quantity"
                :aria-label="`How many of ${line.name}`"
                :min="1"
                :max="preview?.lines[at]?.most"
                @keydown.enter="field('haggle')?.select()"
              />
            </td>
            <td class="number">
              <NumberInput
                v-model="line.each"
                name="each"
                class="each"
                :aria-label="`Price of one ${line.name}`"
                :placeholder="formatMoney(preview?.lines[at]?.each ?? 0)"
                :decimals="2"
                @keydown.enter="field('haggle')?.select()"
              />
            </td>
            <td class="number">{{ formatMoney(preview?.lines[at]?.cost ?? 0) }}</td>
            <td class="remove"><RemoveButton :label="`Put back ${line.name}`" @click="remove(at)" /></td>
          </tr>
        </tbody>
      </table>
    </div>
    <div class="stack gap-4 scroll after">
      <p v-for="{ name, before, after } in preview?.loads" :key="name">
        {{ name }}: {{ formatNumber(before) }} → {{ after.fill }}
        <span v-if="after.verdict?.tone !== 'fine'" :class="after.verdict?.tone">{{
          after.verdict?.brief ?? after.verdict?.text
        }}</span>
      </p>
      <p v-if="error ?? preview?.problem" class="danger" role="alert">{{ error ?? preview?.problem }}</p>
    </div>
    <div class="stack gap-4 terms">
      <div class="row">
        <label class="row"
          >Haggle, %<NumberInput
            v-model="basket.haggle"
            name="haggle"
            placeholder="0"
            :min="-100"
            :max="100"
            @keydown.enter="runAction(settle)"
        /></label>
        <select v-model="payer" class="grow" aria-label="Who pays">
          <option value="each">Each for their own</option>
          <option value="party">The party’s purse</option>
          <option v-for="{ id, name } in campaign.party" :key="id" :value="`purse ${id}`">{{ name }} for all</option>
        </select>
      </div>
      <p class="quiet">
        {{
          preview?.owed
            .map(({ name, amount }) => `${name} ${amount < 0 ? 'gets' : 'pays'} ${formatMoney(Math.abs(amount))}`)
            .join(' · ')
        }}
      </p>
      <div class="row">
        <WhyButton v-if="preview" class="total" label="The basket’s total">
          {{ preview.total.total < 0 ? 'Gain' : 'Total' }} {{ formatMoney(Math.abs(preview.total.total)) }}
          {{ campaign.coin }}
          <template #why><FigureLines :figures="[{ name: 'To pay', ...preview.total }]" /></template>
        </WhyButton>
        <span class="grow" />
        <button class="button plain" title="A gift, or a theft" @click="runAction(handOver)">No money</button>
        <button class="button" @click="basket.empty">Cancel</button>
        <button class="button primary" @click="runAction(settle)">Settle</button>
      </div>
    </div>
  </section>
</template>

<style scoped>
.basket {
  display: grid;
  flex: none;
  grid-template-columns: minmax(0, 1fr) minmax(120px, 220px) 350px;
  gap: 16px;
  margin: 0 6px 4px;
  padding: 6px 10px;
  border-color: var(--accent);
}

.basket > .scroll {
  max-height: 150px;
}

thead .shop {
  color: var(--text);
  font-weight: 600;
}

.remove {
  width: 24px;
  padding: 0;
}

.basket :is(input, select) {
  min-height: 24px;
  padding-block: 1px;
}

.basket input {
  width: 52px;
  text-align: right;
}

.basket .each {
  width: 76px;
}

.after {
  padding-top: 3px;
}

.terms {
  justify-content: space-between;
}

.terms :deep(.total) {
  font-size: 14px;
  font-weight: 600;
}
</style>
