<script setup lang="ts">
import type { Packet, PrepSheet } from '@main/contract'
import { moneyWords } from '@shared/words'
import RuledSpace from './RuledSpace.vue'
import SheetHeading from './SheetHeading.vue'

defineProps<{ sheet: PrepSheet; packet: Packet }>()
</script>

<template>
  <SheetHeading
    :packet
    :title="sheet.title || `Game session ${sheet.number}`"
    :facts="[`Prepared for game session ${sheet.number}`]"
  />
  <p v-if="sheet.notes" class="prose">{{ sheet.notes }}</p>
  <div v-if="sheet.jobs.length > 0">
    <h3>Jobs</h3>
    <div v-for="{ id, name, client, destination, fee, notes } in sheet.jobs" :key="id">
      <p>
        <span class="tick" />
        {{
          [name, client && `for ${client}`, destination && `to ${destination}`, moneyWords(fee, packet.currency)]
            .filter(Boolean)
            .join(' · ')
        }}
      </p>
      <p v-if="notes" class="minor prose">{{ notes }}</p>
    </div>
  </div>
  <RuledSpace heading="Notes" />
</template>
