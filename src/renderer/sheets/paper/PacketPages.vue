<script setup lang="ts">
import type { Packet } from '@main/contract'
import '@fontsource/inter/400.css'
import '@fontsource/inter/700.css'
import CardPage from './CardPage.vue'
import CheckpointPage from './CheckpointPage.vue'
import DeclaredPage from './DeclaredPage.vue'
import HolderPage from './HolderPage.vue'
import OverviewPage from './OverviewPage.vue'
import './paper.css'
import PrepPage from './PrepPage.vue'
import PricePage from './PricePage.vue'
import RecapPage from './RecapPage.vue'

defineProps<{ packet: Packet }>()
</script>

<template>
  <div>
    <article v-for="(sheet, index) in packet.sheets" :key="index" class="sheet">
      <HolderPage v-if="sheet.kind === 'holder'" :sheet :packet />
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
