<script setup lang="ts">
import type { OddsTable } from '@main/contract'
import type { Checkpoint } from '@shared/model'
import { listed, percent } from '@shared/words'
import { computed } from 'vue'
import WhyButton from '../components/WhyButton.vue'
import { toneOf } from './words'

const { odds } = defineProps<{ odds: OddsTable; checkpoint: Checkpoint }>()

const weakest = computed(() => odds.rows.find(({ id }) => id === odds.weakestId)?.name)
const productOf = (term: (row: OddsTable['rows'][number]) => string) => odds.rows.map(term).join(' × ') || '100%'
</script>

<template>
  <div class="row headline" role="status">
    <span>
      Anyone caught
      <WhyButton label="Anyone caught">
        <strong :class="toneOf(odds.anyCaught, 'danger')">{{ percent(odds.anyCaught) }}</strong>
        <template #why>
          <p>Each traveller is rolled for separately, so this is all but the chance that every one gets by:</p>
          <p>100% − {{ productOf(({ caught }) => `(100% − ${percent(caught)})`) }} = {{ percent(odds.anyCaught) }}</p>
        </template>
      </WhyButton>
    </span>
    <span>
      All clean
      <WhyButton label="All clean">
        <strong :class="{ fine: odds.allClean >= 0.5 }">{{ percent(odds.allClean) }}</strong>
        <template #why>
          <p>Each traveller is rolled for separately, so their chances of being clean multiply:</p>
          <p>{{ productOf(({ clean }) => percent(clean)) }} = {{ percent(odds.allClean) }}</p>
        </template>
      </WhyButton>
    </span>
    <span v-if="weakest" class="clip weakest"
      >Weakest link <strong>{{ weakest }}</strong></span
    >
    <span class="grow clip quiet small bans" :title="checkpoint.notes"
      >Bans {{ listed(checkpoint.bans) || 'nothing' }}</span
    >
  </div>
</template>

<style scoped>
.headline {
  align-items: baseline;
  gap: 18px;
  padding: 0 6px;
  white-space: nowrap;
}

strong {
  font-size: 17px;
}

p {
  padding: 0 6px;
}

.weakest {
  max-width: 35%;
}

.weakest strong {
  font-size: 14px;
}

.bans {
  text-align: right;
}
</style>
