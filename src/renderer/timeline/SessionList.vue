<script setup lang="ts">
import { computed, ref } from 'vue'
import IconEdit from '~icons/lucide/pencil'
import { formatDay } from '../shell/moments'
import { openSession } from './feature'
import { sessionName, showBoardOf, type ChartedSession } from './sessions'

const { sessions } = defineProps<{ sessions: ChartedSession[] }>()

const PAGE = 30
const most = ref(PAGE)
const filter = ref('')
const matching = computed(() =>
  sessions.filter((session) => sessionName(session).toLowerCase().includes(filter.value.toLowerCase())).reverse(),
)
</script>

<template>
  <input
    v-if="sessions.length > PAGE"
    v-model="filter"
    type="search"
    aria-label="Filter game sessions"
    placeholder="Number or title"
  />
  <ul class="stack">
    <li v-for="session in matching.slice(0, most)" :key="session.id" class="row">
      <button class="grow session" title="Show the board as it was" @click="showBoardOf(session.id)">
        <strong class="clip">{{ session.title ? sessionName(session) : `Game session ${session.number}` }}</strong>
        <span class="quiet small clip">
          {{
            [
              session === sessions.at(-1) && 'Now',
              session.date && formatDay(session.date),
              session.checkpoints && `◆ ${session.checkpoints.join(', ')}`,
            ]
              .filter(Boolean)
              .join(' · ')
          }}
        </span>
      </button>
      <button
        class="button plain"
        :aria-label="`Edit game session ${session.number}`"
        title="Title, date and notes"
        @click="openSession(session.id)"
      >
        <IconEdit />
      </button>
    </li>
    <li v-if="matching.length > most"><button class="link small" @click="most += 3 * PAGE">Earlier ones</button></li>
  </ul>
</template>

<style scoped>
ul {
  gap: 0;
  margin: 0 -6px;
  padding: 2px;
  overflow: auto;
  list-style: none;
}

li {
  gap: 0;
}

.session {
  display: grid;
  padding: 5px 6px;
  border-radius: 6px;
}

.session:hover {
  background: var(--raised);
}
</style>
