<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Output } from '../api'
import AppDialog from '../components/AppDialog.vue'
import SelectField from '../components/SelectField.vue'
import { useQuery } from '../use-query'
import { sessionName } from './chart-words'
import { comparisonGroups } from './comparison-groups'

const { sessions } = defineProps<{ sessions: Output<'sessionList'> }>()

const options = sessions
  .map((session) => [session.id, sessionName(session) + (session === sessions.at(-1) ? ' (now)' : '')] as const)
  .reverse()
const one = ref(sessions.at(-2)?.id)
const other = ref(sessions.at(-1)?.id)
const { data: comparison, error } = useQuery('compareSessions', () =>
  one.value && other.value ? { one: one.value, other: other.value } : undefined,
)

const groups = computed(() => (comparison.value ? comparisonGroups(comparison.value, '→') : []))
</script>

<template>
  <AppDialog title="Compare game sessions" :width="860">
    <div class="fields two">
      <SelectField v-model="one" label="The end of" :options />
      <SelectField v-model="other" label="With the end of" :options />
    </div>
    <p v-if="error" class="danger">{{ error }}</p>
    <div v-else class="fields two">
      <section v-for="{ heading, rows } in groups" :key="heading" :aria-label="heading">
        <h3>
          {{ heading }} <span v-if="rows.length > 0" class="badge">{{ rows.length }}</span>
        </h3>
        <p v-if="rows.length === 0" class="quiet">Nothing</p>
        <div v-else class="scroll rows" tabindex="0">
          <table>
            <tbody>
              <tr v-for="([what, where], index) in rows" :key="index">
                <th scope="row">{{ what }}</th>
                <td class="quiet">{{ where }}</td>
              </tr>
            </tbody>
          </table>
        </div>
      </section>
    </div>
  </AppDialog>
</template>

<style scoped>
.two {
  gap: 14px 24px;
}

.rows {
  max-height: 190px;
}

th {
  padding-left: 0;
}

td {
  padding-right: 0;
  text-align: right;
}
</style>
