<script setup lang="ts">
import type { Packet } from '@main/contract'
import '@fontsource/inter/400.css'
import '@fontsource/inter/700.css'
import { columnsOf } from './box-layout'
import CardPage from './CardPage.vue'
import CheckpointPage from './CheckpointPage.vue'
import DeclaredPage from './DeclaredPage.vue'
import HolderPage from './HolderPage.vue'
import OverviewPage from './OverviewPage.vue'
import './paper.css'
import PrepPage from './PrepPage.vue'
import PricePage from './PricePage.vue'
import RecapPage from './RecapPage.vue'

const { packet } = defineProps<{ packet: Packet }>()

/** Each page of a long sheet says whose it is. Every letter of the name is escaped, so that it stays text. */
const named = packet.sheets.filter((sheet) => sheet.kind === 'holder' && !sheet.follows && columnsOf(sheet).spare < 0)
const pageNames = new Map(named.map((sheet, at) => [sheet, `long-${at}`]))
const footers = new CSSStyleSheet()
for (const [sheet, page] of pageNames) {
  const name = [...('name' in sheet ? sheet.name : '')]
    .map((letter) => `\\${letter.codePointAt(0)?.toString(16)} `)
    .join('')
  footers.insertRule(`@page ${page} { @bottom-center { content: '${name}'; font: 700 7pt Inter, sans-serif } }`)
}
document.adoptedStyleSheets = [footers]
</script>

<template>
  <div>
    <article
      v-for="(sheet, index) in packet.sheets"
      :key="index"
      class="sheet"
      :class="{ follows: sheet.follows, leads: packet.sheets[index + 1]?.follows }"
      :style="{ page: pageNames.get(sheet) }"
    >
      <HolderPage v-if="sheet.kind === 'holder'" :sheet :packet :follows="sheet.follows" />
      <OverviewPage v-else-if="sheet.kind === 'overview'" :sheet :packet />
      <CheckpointPage v-else-if="sheet.kind === 'checkpoint'" :sheet :packet />
      <CardPage v-else-if="sheet.kind === 'cards'" :sheet :packet />
      <PricePage v-else-if="sheet.kind === 'prices'" :sheet :packet />
      <DeclaredPage v-else-if="sheet.kind === 'declared'" :sheet :packet />
      <PrepPage v-else-if="sheet.kind === 'prep'" :sheet :packet />
      <RecapPage v-else :sheet :packet />
    </article>
  </div>
</template>
