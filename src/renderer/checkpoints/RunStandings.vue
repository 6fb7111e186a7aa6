<script setup lang="ts">
import type { RunView } from '@main/contract'
import { STASH_NAMES } from '@shared/holders'
import { stackName } from '@shared/words'
import { computed, ref } from 'vue'
import { act } from '../act'
import { optionsOf } from '../components/options'
import SelectField from '../components/SelectField.vue'
import { useCampaign } from '../stores/campaign'
import { FATE_TONES } from './words'

const { run } = defineProps<{ run: RunView }>()

const campaign = useCampaign()
const lockerId = ref<string>()
const lockers = computed(() =>
  optionsOf(
    campaign.stashes.filter(({ role, gmOnly }) => role !== 'locker' || gmOnly),
    campaign.stashes.find(({ role }) => role === 'locker')?.name ?? STASH_NAMES.locker,
  ),
)
const anyToTake = computed(() => run.travellers.some(({ found }) => found.some(({ whyKept }) => !whyKept)))
const held = computed(() => run.confiscated.filter(({ returned }) => !returned))

const take = (itemIds?: string[]) => act('confiscate', { id: run.id, lockerId: lockerId.value, itemIds })
const giveBack = (itemIds?: string[]) => act('returnConfiscated', { id: run.id, itemIds })
</script>

<template>
  <aside class="card stack" aria-label="How they stand" tabindex="0">
    <h3>{{ run.finished ? 'How it ended' : 'So far' }}</h3>
    <div class="stack people">
      <div v-for="{ id, name, verdict, found } in run.travellers" :key="id">
        <p class="row">
          <span class="grow clip">{{ name }}</span><strong :class="FATE_TONES[verdict]">{{ verdict }}</strong>
        </p>
        <p v-for="find in found" :key="find.id" class="row small find">
          <span class="grow clip">{{ stackName(find.name, find.quantity) }}</span>
          <span v-if="find.whyKept" class="quiet">{{ find.whyKept }}</span>
          <button v-else class="link" :aria-label="`Confiscate ${find.name}`" @click="take([find.id])">
            Confiscate
          </button>
        </p>
      </div>
    </div>
    <template v-if="anyToTake">
      <SelectField v-if="lockers.length > 1" v-model="lockerId" label="Confiscate to" :options="lockers" />
      <button class="button" @click="take()">Confiscate all that was found</button>
    </template>
    <template v-if="held.length > 0">
      <h3>Held</h3>
      <div>
        <p v-for="{ itemId, name, quantity, lockerId: locker } in held" :key="itemId" class="row small">
          <span class="grow clip"
            >{{ stackName(name, quantity) }} <span class="quiet">{{ campaign.entry(locker)?.name }}</span></span
          >
          <button class="link" :aria-label="`Return ${name}`" @click="giveBack([itemId])">Return</button>
        </p>
      </div>
      <button class="button" @click="giveBack()">Return everything</button>
    </template>
  </aside>
</template>

<style scoped>
aside {
  overflow: auto;
}

.people {
  gap: 4px;
}

.find {
  padding: 2px 0 2px 12px;
}
</style>
