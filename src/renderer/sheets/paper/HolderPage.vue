<script setup lang="ts">
import type { HolderSheet, Packet } from '@main/contract'
import { WRITE_DOWN } from '@shared/catch-up'
import { formatMoney } from '@shared/words'
import { computed } from 'vue'
import { columnsOf } from './box-layout'
import PaperBox from './PaperBox.vue'
import PaperMeter from './PaperMeter.vue'
import RuledSpace from './RuledSpace.vue'
import SheetHeading from './SheetHeading.vue'
import WeaponTable from './WeaponTable.vue'

/** A sheet that `follows` another shares its page, and has no room to write in. */
const { sheet, follows } = defineProps<{ sheet: HolderSheet; packet: Packet; follows?: boolean }>()

const FIGURE_NAMES = { encumbrance: 'Load', weight: 'Weight', bulk: 'Room' }
/** With this many millimetres to spare, the gear is printed larger. */
const ROOMY = 55
const layout = computed(() => columnsOf(sheet))
const fillsOnePage = computed(() => !follows && layout.value.spare >= 0)
const flowing = computed(() =>
  [...sheet.boxes, ...sheet.elsewhere].filter(({ rows, extras, own }) => own || rows.length + extras.length > 0),
)
const verdict = computed(() => sheet.main.showing ?? sheet.main.verdict?.text)
const { measure } = sheet.main
</script>

<template>
  <SheetHeading :packet :title="sheet.name" :facts="sheet.facts" :looks="sheet" class="unruled">
    <div v-if="sheet.purse !== undefined" class="purse">
      <p class="minor">{{ packet.currency }}</p>
      <strong>{{ formatMoney(sheet.purse) }}</strong>
    </div>
    <div class="headline">
      <template v-if="sheet.hasTotal">
        <p class="minor">{{ FIGURE_NAMES[measure] }}</p>
        <strong class="large">{{ sheet.main.fill }}</strong>
      </template>
      <p>
        <strong>{{ verdict }}</strong>
      </p>
    </div>
  </SheetHeading>
  <PaperMeter v-if="sheet.main.limit !== undefined && !follows" :gauge="sheet.main" :threshold="sheet.threshold" />
  <p v-if="sheet.modifiers.length > 0">
    <template v-for="({ name, does }, at) in sheet.modifiers" :key="at">
      {{ at ? ' · ' : '' }}<strong>{{ name }}</strong> <span v-if="does" class="minor">({{ does }})</span>
    </template>
  </p>
  <p v-if="sheet.notes" class="prose"><strong>GM’s notes.</strong> {{ sheet.notes }}</p>
  <WeaponTable v-if="sheet.weapons.length > 0" :weapons="sheet.weapons" :packet :measure />
  <div v-if="fillsOnePage" class="columns gear" :class="{ roomy: layout.spare > ROOMY }">
    <div v-for="(boxes, at) in layout.columns" :key="at">
      <PaperBox v-for="(box, index) in boxes" :key="index" :box :packet :measure />
    </div>
  </div>
  <template v-else><PaperBox v-for="(box, index) in flowing" :key="index" :box :packet :measure wide /></template>
  <div v-if="!follows" class="columns notes">
    <section v-if="sheet.toWrite" class="box">
      <div class="line top">
        <h3>{{ WRITE_DOWN }}</h3>
        <span v-if="sheet.toWrite.since === 'session'" class="minor words aside">since last time</span>
      </div>
      <p v-for="(line, at) in sheet.toWrite.lines" :key="at" class="line">
        <i class="tick" /><span class="words">{{ line }}</span>
      </p>
      <RuledSpace :lines="16" />
    </section>
    <section class="box">
      <div class="line top">
        <h3>Tonight</h3>
        <span class="minor words aside">gained, lost, spent</span>
      </div>
      <RuledSpace :lines="16" />
    </section>
  </div>
</template>

<style scoped>
.purse {
  flex: none;
  min-width: 34mm;
  margin: 0 6mm 2mm 0;
  border-bottom: 0.2mm solid #888;

  strong {
    font-size: 15pt;
  }
}

.headline {
  flex: none;
  max-width: 62mm;
  text-align: right;
}

.columns {
  display: flex;
  gap: 3mm;
  break-inside: avoid;

  > * {
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    min-width: 0;
  }
}

.gear {
  flex: 2 0 auto;

  > * {
    gap: 3mm;
  }
}

.roomy {
  zoom: 1.15;
}

.notes {
  flex: 1 0 auto;
  min-height: 24mm;

  > .box {
    flex: 1 1 0;
  }

  h3 {
    max-width: none;
  }
}
</style>
