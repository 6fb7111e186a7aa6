<script setup lang="ts">
import { formatNumber } from '@shared/words'
import { ref } from 'vue'
import AppDialog from '../components/AppDialog.vue'
import { formatMoment } from '../shell/moments'
import { useQuery } from '../use-query'

const props = defineProps<{ id: string; name: string }>()

const trail = ref([{ ...props }])
const { data: story } = useQuery('itemStory', () => ({ id: trail.value.at(-1)?.id ?? props.id }))
const stackOf = (then?: { holder: string; quantity: number }) =>
  then ? `${then.holder}${then.quantity === 1 ? '' : ` ×${formatNumber(then.quantity)}`}` : '—'
</script>

<template>
  <AppDialog :title="`The story of ${trail.at(-1)?.name}`" :width="760">
    <button v-if="trail.length > 1" type="button" class="link" @click="trail.pop()">Back to the other stack</button>
    <table v-if="story" tabindex="0">
      <thead>
        <tr>
          <th>When</th>
          <th>What happened</th>
          <th>Then with</th>
        </tr>
      </thead>
      <tbody>
        <tr v-if="story.beginning">
          <td class="quiet when">At first</td>
          <td>It was there when the log began.</td>
          <td>{{ stackOf(story.beginning) }}</td>
        </tr>
        <tr v-for="event in story.events" :key="event.id">
          <td class="quiet when" :title="formatMoment(event.at)">Session {{ event.session }}</td>
          <td>
            {{ event.sentence }}
            <button
              v-for="stack in event.wentTo"
              :key="stack.id"
              type="button"
              class="link small"
              @click="trail.push(stack)"
            >
              Follow what left
            </button>
          </td>
          <td>{{ stackOf(event.then) }}</td>
        </tr>
      </tbody>
    </table>
  </AppDialog>
</template>

<style scoped>
td {
  vertical-align: baseline;
}

.when {
  white-space: nowrap;
}
</style>
