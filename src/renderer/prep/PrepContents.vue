<script setup lang="ts">
import type { PrepView } from '@main/contract'
import { computed } from 'vue'
import IconAdd from '~icons/lucide/plus'
import { act, runAction } from '../actions'
import { call } from '../api'
import { openNext } from '../checkpoints/use-open-checkpoint'
import HolderCard from '../board/HolderCard.vue'
import { fromTemplate } from '../checkpoints/checkpoint-actions'
import VirtualRows from '../components/VirtualRows.vue'
import { useMenu } from '../stores/menu'
import { useView } from '../stores/view'
import { newJob, newShop } from '../trade/feature'
import JobCard from '../trade/JobCard.vue'
import { useQuery } from '../use-query'
import { bringIntoPlay, newFoes, newLoot } from './feature'

const { prep } = defineProps<{ prep: PrepView }>()

const UNFOLDED = 2
const menu = useMenu()
const view = useView()

async function newPile() {
  await act('createHolder', { holder: { kind: 'stash', fields: { name: 'Loot', isLoot: true, prep: prep.id } } })
}

async function offerCheckpoints(anchor: HTMLElement) {
  const [made, templates] = await Promise.all([call('listCheckpoints', null), call('checkpointTemplates', null)])
  const put = (id: string) => call('putInPrep', { ids: [id], prep: prep.id })
  const others = made.filter(({ id }) => !prep.checkpoints.some((one) => one.id === id))
  const entries = [
    ...others.map(({ id, name }) => ({ label: name, run: () => put(id) })),
    ...templates.map((template, at) => ({
      label: `New: ${template.name}`,
      apart: at === 0 && others.length > 0,
      run: () => fromTemplate(template, prep.id),
    })),
  ]
  menu.current = { anchor, entries }
}

const play = (id: string) => act('bringIntoPlay', { ids: [id] }, () => view.go('checkpoints', id))

const { data: openJobs } = useQuery('openJobs', () => null)
const jobs = computed(() => openJobs.value?.filter((job) => prep.jobs.some(({ id }) => id === job.id)) ?? [])

/** The newest come first, or a long shop would push the next one out of sight. */
const newest = computed(() => prep.holders.toReversed())
const columns = computed(() => [
  {
    title: 'Shops',
    holders: newest.value.filter(({ shop }) => shop),
    adding: [{ label: 'Add a shop', run: newShop }],
  },
  {
    title: 'Foes',
    holders: newest.value.filter(({ kind }) => kind === 'character'),
    adding: [{ label: 'Add foes', run: newFoes }],
  },
  {
    title: 'Loot',
    holders: newest.value.filter(
      ({ id, kind, shop }) => kind === 'stash' && !shop && !jobs.value.some(({ stashIds }) => stashIds.includes(id)),
    ),
    adding: [
      { label: 'Roll', run: newLoot },
      { label: 'By hand', run: newPile },
    ],
  },
])
const everything = computed(() => [...prep.holders, ...prep.jobs, ...prep.checkpoints].map(({ id }) => id))

async function playAll() {
  const [checkpoint] = prep.checkpoints
  await bringIntoPlay(everything.value)
  if (checkpoint) openNext(checkpoint.id)
}
</script>

<template>
  <div class="stack gap-4 contents">
    <div class="row">
      <p class="grow quiet">
        Players see none of this, and it is off the board, until you bring it into play. What goes unused carries over.
      </p>
      <button v-if="everything.length > 1" class="button" @click="playAll">Bring it all into play</button>
    </div>
    <div class="columns">
      <div v-for="{ title, holders, adding } in columns" :key="title" class="stack gap-4">
        <div class="row heading">
          <h2 class="grow">{{ title }}</h2>
          <button v-for="{ label, run } in adding" :key="label" class="button plain small" @click="runAction(run)">
            <IconAdd />{{ label }}
          </button>
        </div>
        <div class="scroll">
          <VirtualRows v-slot="{ row: { id }, index }" :rows="holders" :height="90">
            <div :key="id" class="entry"><HolderCard :id :fold="index < UNFOLDED ? 'open' : 'closed'" /></div>
          </VirtualRows>
        </div>
      </div>
      <div class="stack gap-4 scroll">
        <div class="row heading">
          <h2 class="grow">Jobs</h2>
          <button class="button plain small" @click="newJob"><IconAdd />Add a job</button>
        </div>
        <template v-for="job in jobs" :key="job.id">
          <JobCard :job />
          <HolderCard v-for="id in job.stashIds" :id :key="id" class="goods" fold="open" />
        </template>
        <div class="row heading">
          <h2 class="grow">Checkpoints</h2>
          <button
            class="button plain small"
            aria-haspopup="menu"
            aria-label="Add a checkpoint"
            @click="({ currentTarget }) => runAction(() => offerCheckpoints(currentTarget as HTMLElement))"
          >
            <IconAdd />Add
          </button>
        </div>
        <section
          v-for="{ id, name } in prep.checkpoints"
          :key="id"
          class="card stack gap-4 checkpoint"
          :aria-label="name"
        >
          <h3>{{ name }}</h3>
          <div class="row small">
            <button class="link grow" @click="view.go('checkpoints', id)">Stages and odds</button>
            <button class="button compact" @click="play(id)">Bring into play</button>
          </div>
        </section>
      </div>
    </div>
  </div>
</template>

<style scoped>
.goods {
  flex: none;
  margin-left: 8px;
}

.contents {
  container-type: inline-size;
}

.contents > .row {
  min-height: 28px;
}

.columns {
  display: grid;
  flex: 1;
  grid-template: 100% / repeat(4, minmax(0, 1fr));
  gap: 6px;
  min-height: 0;
}

/* Beside the details, four columns would leave room for one word a line. */
@container (width < 640px) {
  .columns {
    grid-template: repeat(2, minmax(0, 1fr)) / repeat(2, minmax(0, 1fr));
  }
}

.heading {
  flex: none;
  gap: 0;
  padding-left: 4px;
}

.heading .button {
  gap: 2px;
  color: var(--accent);
}

h2 {
  font-size: 13px;
}

.entry {
  padding-bottom: 4px;
}

.checkpoint {
  padding: 6px 5px 5px 8px;
}

.checkpoint h3 {
  font-size: 12px;
}
</style>
