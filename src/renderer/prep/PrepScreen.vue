<script setup lang="ts">
import { counted } from '@shared/words'
import { computed } from 'vue'
import IconAdd from '~icons/lucide/plus'
import { act } from '../act'
import { useView } from '../stores/view'
import { useQuery } from '../use-query'
import PrepContents from './PrepContents.vue'
import PrepNotes from './PrepNotes.vue'

const view = useView()
const { data: preps } = useQuery('preparedSessions', () => null)

const sizeOf = ({ holders, jobs, checkpoints }: NonNullable<typeof preps.value>[number]) =>
  holders.length + jobs.length + checkpoints.length

const open = computed(() => {
  const all = preps.value ?? []
  return all.find(({ id }) => id === view.subject) ?? all.find((prep) => !prep.isNow || sizeOf(prep) > 0)
})
</script>

<template>
  <div v-if="preps && open" class="prep">
    <div class="stack side">
      <div class="stack sessions" role="group" aria-label="Prepared game sessions">
        <button v-for="prep in preps" :key="prep.id" :aria-pressed="prep === open" @click="view.go('prep', prep.id)">
          <strong>{{ prep.isNow ? 'This game session' : `Game session ${prep.number}` }}</strong>
          <span class="quiet small">{{
            [prep.title, sizeOf(prep) ? counted(sizeOf(prep), 'thing') : 'nothing waiting'].filter(Boolean).join(' · ')
          }}</span>
        </button>
      </div>
      <button class="button plain" @click="async () => view.go('prep', await act('addPrep', null))">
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
  height: 100%;
  margin: 0 -6px;
  padding-bottom: 4px;
}

.side {
  gap: 4px;
}

.side > .button {
  justify-content: start;
}

.sessions {
  flex: none;
  gap: 2px;
  max-height: 32%;
  overflow: auto;
}

.sessions button {
  display: grid;
  padding: 4px 9px;
  border: 1px solid transparent;
  border-radius: 8px;
  outline-offset: -2px;
  overflow-wrap: anywhere;
}

.sessions [aria-pressed='true'] {
  border-color: var(--line);
  background: var(--card);
}
</style>
