<script setup lang="ts">
import { counted } from '@shared/words'
import { computed, watchEffect } from 'vue'
import IconAdd from '~icons/lucide/plus'
import { act } from '../actions'
import { useView } from '../stores/view'
import { useQuery } from '../use-query'
import PrepContents from './PrepContents.vue'
import PrepNotes from './PrepNotes.vue'

const view = useView()
const { data: preps } = useQuery('preparedSessions', () => null)
const { data: openJobs } = useQuery('openJobs', () => null)

/** A job and its goods count as one thing. */
const cargoIds = computed(() => new Set(openJobs.value?.flatMap(({ prep, stashIds }) => (prep ? stashIds : []))))
const sizeOf = ({ holders, jobs, checkpoints }: NonNullable<typeof preps.value>[number]) =>
  holders.filter(({ id }) => !cargoIds.value.has(id)).length + jobs.length + checkpoints.length

const open = computed(() => {
  const all = preps.value ?? []
  // What is prepared on the day of a game session is likelier for that one, and carries over if it is not.
  const isForTonight = all.every((prep) => (prep.isNow ? prep.number === 1 || prep.isToday : sizeOf(prep) === 0))
  return (
    all.find(({ id }) => id === view.subject) ?? all.find((prep) => !prep.isNow || sizeOf(prep) > 0 || isForTonight)
  )
})
watchEffect(() => (view.lastPrep = open.value?.id))
</script>

<template>
  <div v-if="preps && open" class="screen prep">
    <div class="stack gap-4 side">
      <div class="stack gap-2 scroll breaks sessions" role="group" aria-label="Prepared game sessions">
        <button v-for="prep in preps" :key="prep.id" :aria-pressed="prep === open" @click="view.go('prep', prep.id)">
          <strong>{{ prep.isNow ? 'This game session' : `Game session ${prep.number}` }}</strong>
          <span class="quiet small">{{
            [prep.title, sizeOf(prep) ? counted(sizeOf(prep), 'thing') : 'nothing waiting'].filter(Boolean).join(' · ')
          }}</span>
        </button>
      </div>
      <button class="button plain" @click="act('addPrep', null, (id) => view.go('prep', id))">
        <IconAdd />Prepare a later one
      </button>
      <PrepNotes :key="open.id" :prep="open" />
    </div>
    <PrepContents :prep="open" />
  </div>
</template>

<style scoped>
.prep {
  display: grid;
  grid-template: 100% / 264px minmax(0, 1fr);
  gap: 10px;
}

.side > .button {
  justify-content: start;
}

.sessions {
  flex: none;
  max-height: 32%;
}

.sessions button {
  display: grid;
  padding: 4px 9px;
  border: 1px solid transparent;
  border-radius: 8px;
  outline-offset: -2px;
}

.sessions [aria-pressed='true'] {
  border-color: var(--line);
  background: var(--card);
}
</style>
