<script setup lang="ts">
import { computed, ref } from 'vue'
import IconEdit from '~icons/lucide/pencil'
import VirtualRows from '../components/VirtualRows.vue'
import { formatDay } from '../dates'
import { openSession } from './feature'
import { sessionName, showBoardOf, type ChartedSession } from './sessions'

const { sessions } = defineProps<{ sessions: ChartedSession[] }>()

const MOST_UNFILTERED = 30
const filter = ref('')
const matching = computed(() =>
  sessions.filter((session) => sessionName(session).toLowerCase().includes(filter.value.toLowerCase())).reverse(),
)
</script>

<template>
  <input
    v-if="sessions.length > MOST_UNFILTERED"
    v-model="filter"
    type="search"
    aria-label="Filter game sessions"
    placeholder="Number or title"
  />
  <div class="scroll sessions">
    <VirtualRows v-slot="{ row: session }" as="ul" :rows="matching" :height="45">
      <li :key="session.id" class="row">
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
    </VirtualRows>
  </div>
</template>

<style scoped>
.sessions {
  margin: 0 -6px;
  padding: 2px;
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
