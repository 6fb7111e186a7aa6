<script setup lang="ts">
import type { RunView } from '@main/contract'
import { STASH_NAMES } from '@shared/holders'
import { stackName } from '@shared/words'
import { computed, ref } from 'vue'
import { act } from '../../actions'
import { optionsOf } from '../../components/options'
import SelectField from '../../components/SelectField.vue'
import { useCampaign } from '../../stores/campaign'

/** Lists what a run has found, what is confiscated, and what else has happened. */
const { run, inPlayIds } = defineProps<{ run: RunView; inPlayIds: readonly string[] }>()

const campaign = useCampaign()
const lockerId = ref<string>()
const lockers = computed(() =>
  optionsOf(
    campaign.stashes.filter(({ role, gmOnly }) => role !== 'locker' || gmOnly),
    campaign.stashes.find(({ role }) => role === 'locker')?.name ?? STASH_NAMES.locker,
  ),
)
const held = computed(() => run.confiscated.filter(({ returned }) => !returned))
const found = computed(() =>
  run.travellers
    .flatMap(({ id, name, found }) =>
      found.flatMap((find) => (find.isOnRecord || inPlayIds.includes(id) ? { ...find, who: name } : [])),
    )
    .filter((find) => !held.value.some(({ itemId }) => itemId === find.id)),
)
const toTake = computed(() => found.value.flatMap(({ id, whyNotTaken }) => (whyNotTaken ? [] : id)))

const take = (itemIds: string[]) => act('confiscate', { id: run.id, lockerId: lockerId.value, itemIds })
const giveBack = (itemIds?: string[]) => act('returnConfiscated', { id: run.id, itemIds })
</script>

<template>
  <aside class="card stack scroll breaks small" aria-label="What has happened" tabindex="0">
    <slot />
    <div v-if="found.length > 0" class="stack gap-4 part">
      <div class="row">
        <h3 class="grow">Found</h3>
        <button v-if="toTake.length > 1" class="link" @click="take(toTake)">Confiscate all</button>
      </div>
      <p v-for="find in found" :key="`${find.who} ${find.id}`" class="row">
        <span class="grow"
          >{{ stackName(find.name, find.quantity) }} <span class="quiet">{{ find.who }}</span></span
        >
        <span v-if="find.whyNotTaken" class="quiet">{{ find.whyNotTaken }}</span>
        <button v-else class="link" :aria-label="`Confiscate ${find.name}`" @click="take([find.id])">Confiscate</button>
      </p>
      <SelectField
        v-if="toTake.length > 0 && lockers.length > 1"
        v-model="lockerId"
        label="Confiscate to"
        :options="lockers"
      />
    </div>
    <div v-if="held.length > 0" class="stack gap-4 part">
      <div class="row">
        <h3 class="grow">Held</h3>
        <button v-if="held.length > 1" class="link" @click="giveBack()">Return everything</button>
      </div>
      <p v-for="{ itemId, name, quantity, lockerId: locker } in held" :key="itemId" class="row">
        <span class="grow"
          >{{ stackName(name, quantity) }} <span class="quiet">{{ campaign.entry(locker)?.name }}</span></span
        >
        <button class="link" :aria-label="`Return ${name}`" @click="giveBack([itemId])">Return</button>
      </p>
    </div>
    <div v-if="run.events.length > 0" class="stack gap-4 part">
      <h3>Along the way</h3>
      <p v-for="({ words, canDrop }, index) in run.events" :key="index">
        {{ words }}
        <button
          v-if="canDrop"
          class="link"
          :aria-label="`Take back: ${words}`"
          @click="act('dropRunEvent', { id: run.id, index })"
        >
          Take back
        </button>
      </p>
    </div>
    <p v-if="found.length + held.length + run.events.length === 0" class="quiet">
      Nothing has been found{{ run.finished ? '.' : ' yet. Drag gear below to hand it over in the queue.' }}
    </p>
  </aside>
</template>

<style scoped>
aside {
  gap: 8px;
  padding: 6px 10px;
}

.grow > .quiet {
  display: inline-block;
}

.part {
  line-height: 1.25;
}
</style>
