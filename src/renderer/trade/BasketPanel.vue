<script setup lang="ts">
import type { DealInput } from '@main/contract'
import { counted, formatMoney, formatNumber, listed } from '@shared/words'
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

const terms = defineModel<Omit<DealInput, 'lines'>>({ required: true })

const RATES = [25, 50, 75]

const basket = useBasket()
const campaign = useCampaign()
const root = useTemplateRef('root')

const deal = computed((): DealInput => ({
  ...terms.value,
  lines: basket.lines.map(({ id, isEntry, quantity = NaN, to, each }) => ({ id, isEntry, quantity, to, each })),
}))
const isWhole = computed(() => basket.lines.every(({ quantity }) => quantity))
const { data: preview, error } = useQuery('previewDeal', () => (isWhole.value ? deal.value : undefined))
const buys = computed(() => basket.lines.some(({ to }) => to))
const sells = computed(() => !buys.value || basket.lines.some(({ to }) => !to))
const title = computed(() => {
  const name = campaign.entry(terms.value.shopId ?? terms.value.pileId ?? '')?.name
  return terms.value.shopId ? `Basket at ${name}` : name ? `Selling ${name}` : buys.value ? 'Buying' : 'Selling'
})

const payers = computed((): [DealInput['payer'], string][] => [
  ['each', 'Each for their own'],
  [{}, 'The party’s purse'],
  [{ among: campaign.present.map(({ id }) => id) }, 'Split among the party'],
  ...campaign.party.map(({ id, name }): [DealInput['payer'], string] => [{ purse: id }, `${name} for all`]),
])
const payer = computed({
  get: () => JSON.stringify(terms.value.payer ?? preview.value?.payer ?? 'each'),
  set: (chosen) => (terms.value.payer = JSON.parse(chosen) as DealInput['payer']),
})

const dueWords = computed(() => {
  const dues = preview.value?.dues.filter(({ amount }) => amount !== 0) ?? []
  return [...Map.groupBy(dues, ({ amount }) => amount)]
    .map(([amount, alike]) => {
      const verb = (amount < 0 ? 'get' : 'pay') + (alike.length > 1 ? '' : 's')
      const who = alike.length > 3 ? `${alike.length} purses` : listed(alike.map(({ name }) => name))
      return `${who} ${verb} ${formatMoney(Math.abs(amount))}${alike.length > 1 ? ' each' : ''}`
    })
    .join(' · ')
})

const field = (name: string, at = 0) => root.value?.querySelectorAll<HTMLInputElement>(`[name=${name}]`)[at]

const onToTerms = () => (field('haggle') ?? field('total'))?.select()

const settle = () => call('settleDeal', deal.value).then(basket.empty)

const handOver = () => call('settleDeal', { ...deal.value, total: 0 }).then(basket.empty)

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
            <th class="shop">{{ title }}</th>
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
              <span class="row"
                ><GameIcon :icon="line.icon" />{{ line.name
                }}<span v-if="preview?.lines[at]?.hasContents" class="quiet">with its contents</span></span
              >
            </th>
            <td>{{ line.to ? 'for' : 'sold by' }} {{ preview?.lines[at]?.who }}</td>
            <td class="number">
              <NumberInput
                v-model="line.quantity"
                name="quantity"
                :aria-label="`How many of ${line.name}`"
                :min="1"
                :max="preview?.lines[at]?.most"
                @keydown.enter="onToTerms"
              />
            </td>
            <td class="number">
              <NumberInput
                v-model="line.each"
                name="each"
                class="each"
                :aria-label="`Price of one ${line.name}`"
                :placeholder="preview?.lines[at]?.each === undefined ? '?' : formatMoney(preview.lines[at].each)"
                :decimals="2"
                @keydown.enter="onToTerms"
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
        <span v-if="after.verdict && after.verdict.tone !== 'fine'" :class="after.verdict.tone">
          · {{ after.verdict.brief ?? after.verdict.text }}
        </span>
      </p>
      <p v-if="preview?.pileMoney">Its own {{ formatMoney(preview.pileMoney) }} {{ campaign.coin }} go the same way.</p>
      <p v-if="basket.unpriced" class="quiet">{{ counted(basket.unpriced, 'thing') }} with no price will stay.</p>
      <p v-if="error ?? preview?.problem" class="danger" role="alert">{{ error ?? preview?.problem }}</p>
    </div>
    <div class="stack gap-4 terms">
      <div class="row">
        <div v-if="!terms.shopId && sells" class="row gap-4" role="group" aria-label="Share of the list price">
          <button
            v-for="rate in RATES"
            :key="rate"
            class="button"
            :aria-pressed="terms.total === undefined && (terms.rate ?? RATES[0]) === rate"
            @click="Object.assign(terms, { rate, total: undefined })"
          >
            {{ rate }}%
          </button>
        </div>
        <label v-else class="row">
          Haggle, %
          <NumberInput
            v-model="terms.haggle"
            name="haggle"
            placeholder="0"
            :min="-100"
            :max="100"
            @keydown.enter="runAction(settle)"
          />
        </label>
        <span class="grow" />
        <label v-if="buys !== sells" class="row">
          Or in all
          <NumberInput
            v-model="terms.total"
            class="each"
            name="total"
            :decimals="2"
            @keydown.enter="runAction(settle)"
          />
        </label>
      </div>
      <div class="row">
        <select v-model="payer" :aria-label="buys ? 'Who pays' : 'Who is paid'">
          <option v-for="[choice, words] in payers" :key="words" :value="JSON.stringify(choice)">{{ words }}</option>
        </select>
        <p class="quiet grow">{{ dueWords }}</p>
      </div>
      <div class="row">
        <WhyButton v-if="preview" class="total" label="The basket’s total">
          {{ preview.pileMoney ? 'The goods fetch' : preview.total.total < 0 ? 'Gain' : 'Total' }}
          {{ formatMoney(Math.abs(preview.total.total)) }}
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
  grid-template-columns: minmax(0, 1fr) minmax(120px, 220px) minmax(370px, min-content);
  gap: 16px;
  margin: 0 6px 4px;
  padding: 6px 10px;
  border-color: var(--accent);
}

.basket > .scroll {
  max-height: 30vh;
}

thead .shop {
  color: var(--text);
  font-weight: 600;
}

.remove {
  width: 24px;
  padding: 0;
}

.basket :is(input, select, [aria-pressed]) {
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
