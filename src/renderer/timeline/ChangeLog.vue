<script setup lang="ts">
import { refDebounced } from '@vueuse/core'
import { ref, toRef } from 'vue'
import { act } from '../actions'
import VirtualRows from '../components/VirtualRows.vue'
import { formatTime } from '../dates'
import { useQuery } from '../use-query'

const { text } = defineProps<{ text: string }>()

const PAGE = 60
const searched = refDebounced(
  toRef(() => text),
  120,
)
const limit = ref(PAGE)
const { data: entries, error } = useQuery('changeLog', () => ({ text: searched.value, limit: limit.value }))

/** Lists the things that match the search, among those that a change touched but its sentence does not name. */
function matching(names: string): string {
  const words = searched.value.toLowerCase().split(/\s+/).filter(Boolean)
  return names
    .split('\n')
    .filter((name) => words.some((word) => name.toLowerCase().includes(word)))
    .slice(0, 10)
    .join(', ')
}
</script>

<template>
  <div class="scroll selectable" tabindex="0" role="region" aria-label="Log">
    <table v-if="entries?.length" class="dense baseline">
      <VirtualRows
        v-slot="{ row: { id, session, sentence, names, at, reversal } }"
        as="tbody"
        :rows="entries"
        :height="25"
        @reach="limit = $event > limit - 20 ? 2 * limit : limit"
      >
        <tr :key="id">
          <td class="quiet small narrow">Session {{ session }}</td>
          <td class="breaks">
            {{ sentence }} <span v-if="searched" class="quiet small">{{ matching(names) }}</span>
          </td>
          <td class="quiet small narrow">{{ formatTime(at) }}</td>
          <td class="small narrow">
            <span v-if="reversal === 'reversed'" class="quiet">reversed</span>
            <button
              v-else-if="reversal"
              class="link"
              title="Take back just this, and leave what came later"
              @click="act('reverseChange', { id })"
            >
              Reverse
            </button>
          </td>
        </tr>
      </VirtualRows>
    </table>
    <p v-else-if="entries || error" class="quiet">
      {{ error ?? (text ? 'No change has all those words.' : 'Every change that you make will be listed here.') }}
    </p>
  </div>
</template>
