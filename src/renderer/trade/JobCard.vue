<script setup lang="ts">
import { formatMoney } from '@shared/words'
import IconMore from '~icons/lucide/ellipsis-vertical'
import { act } from '../actions'
import type { Output } from '../api'
import { useBoard } from '../stores/board'
import { useCampaign } from '../stores/campaign'
import { openDialog } from '../stores/dialogs'
import { useMenu } from '../stores/menu'

const { job } = defineProps<{ job: Output<'openJobs'>[number] }>()

const campaign = useCampaign()
const menu = useMenu()
const entries = [
  { label: 'Edit…', run: () => openDialog(import('./JobDialog.vue'), { job }) },
  { label: 'Give it up, and keep the goods', run: () => act('deleteJob', { id: job.id }) },
]

function loadGoods(event: MouseEvent) {
  const holds = campaign.vehicles.map(({ id, name }) => ({
    label: name,
    run: () => act('loadJob', { id: job.id, to: id }, () => useBoard().show(id)),
  }))
  return holds.length === 1 ? holds[0]?.run() : menu.open(event, holds)
}
</script>

<template>
  <section class="card breaks job" :aria-label="`Job: ${job.name}`">
    <div class="row gap-4">
      <h3 class="grow">{{ job.name }}</h3>
      <button
        class="button plain"
        aria-haspopup="menu"
        :aria-label="`Actions for the job ${job.name}`"
        @click="menu.open($event, entries)"
      >
        <IconMore class="quiet" />
      </button>
    </div>
    <p class="quiet">
      {{
        ['A job', job.client && `for ${job.client}`, job.destination && `to ${job.destination}`]
          .filter(Boolean)
          .join(' ')
      }}
    </p>
    <div class="row gap-4">
      <span class="grow">
        {{ formatMoney(job.fee) }} {{ campaign.coin }}
        <span v-if="!job.prep && job.units > 0" :class="job.aboard < job.units ? 'warning' : 'quiet'">
          · {{ job.aboard }} of {{ job.units }} aboard</span
        >
      </span>
      <button v-if="job.prep" class="button compact" @click="act('bringIntoPlay', { ids: [job.id] })">
        Bring into play
      </button>
      <button
        v-else-if="job.waiting > 0 && job.aboard === 0 && campaign.vehicles.length > 0"
        class="button compact"
        @click="loadGoods"
      >
        Load
      </button>
      <button v-else class="button compact" @click="openDialog(import('./DeliverDialog.vue'), { job })">
        Deliver…
      </button>
    </div>
  </section>
</template>

<style scoped>
.job {
  flex: none;
  padding: 3px 3px 5px 8px;
  font-size: 11px;
}

h3 {
  font-size: 12px;
}

.compact {
  margin-right: 2px;
}
</style>
