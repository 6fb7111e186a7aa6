<script setup lang="ts">
import type { OverviewSheet, Packet } from '@main/contract'
import { counted, moneyWords } from '@shared/words'
import PaperIcon from './PaperIcon.vue'
import RuledSpace from './RuledSpace.vue'
import SheetHeading from './SheetHeading.vue'

defineProps<{ sheet: OverviewSheet; packet: Packet }>()

const share = (part: number, used: number, limit: number) => `${(100 * Math.max(0, part)) / Math.max(used, limit, 1)}%`
</script>

<template>
  <SheetHeading
    :packet
    title="Party overview"
    :facts="[sheet.total, `The party’s purse: ${moneyWords(sheet.purse, packet.currency)}`]"
  />
  <table>
    <thead>
      <tr>
        <th class="who">Who</th>
        <th class="load">{{ packet.game.measure === 'encumbrance' ? 'Load' : 'What shows' }}</th>
        <th>Gear, the largest first</th>
      </tr>
    </thead>
    <tbody>
      <tr
        v-for="{ id, name, kind, icon, picture, fill, used, limit, verdict, purse, gear, more } in sheet.rows"
        :key="id"
      >
        <td :class="kind">
          <PaperIcon :of="{ icon, picture }" :packet />
          <strong class="name">{{ name }}</strong>
          <p v-if="purse !== undefined" class="minor name">{{ moneyWords(purse, packet.currency) }}</p>
          <p v-else-if="kind === 'panel'" class="minor name">panel</p>
        </td>
        <td>
          <div class="fill">
            <strong>{{ fill }}</strong>
            <div v-if="limit !== undefined" class="bar">
              <div class="within" :style="{ width: share(Math.min(used, limit), used, limit) }" />
              <div class="over" :style="{ width: share(used - limit, used, limit) }" />
            </div>
          </div>
          <p class="minor">{{ verdict?.text }}</p>
        </td>
        <td class="gear">
          {{
            [...gear, ...(more > 0 ? [`${gear.length > 0 ? 'and ' : ''}${counted(more, 'more stack')}`] : [])].join(
              ', ',
            ) || 'Nothing'
          }}
        </td>
      </tr>
    </tbody>
  </table>
  <p v-if="sheet.more > 0" class="minor">And {{ sheet.more }} more, which are on their own sheets.</p>
  <p v-if="sheet.rows.some((row) => row.inSightOnly)" class="minor">
    Each character’s row has only what a look at them would show, and the rest is on their own sheet. Holds and panels
    are listed as the crew knows them.
  </p>
  <RuledSpace heading="Notes" />
</template>

<style scoped>
table {
  table-layout: fixed;
}

.icon {
  --icon: 7mm;
  float: left;
  margin-right: 1.5mm;
}

.who {
  width: 48mm;
}

.load {
  width: 54mm;
}

.sheet td {
  padding-block: 1.2mm;
  vertical-align: top;
}

.sheet td.panel {
  padding-left: 5mm;
}

.name {
  display: block;
  margin-left: 8.5mm;
  line-height: 1.15;
}

.fill {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 2mm;
}

.bar {
  display: flex;
  flex: none;
  width: 28mm;
  height: 3mm;
  border: 0.25mm solid #000;
}

.within {
  background: #aaa;
}

.over {
  background: #000;
}

.gear {
  font-size: 8pt;
}
</style>
