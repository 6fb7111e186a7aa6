<script setup lang="ts">
import { CAUSE_WORDS, stackNames, type Obstacle } from '@shared/plans'
import { listed, stackName } from '@shared/words'
import { computed } from 'vue'
import { act } from '../actions'

/** `subjectId` is a checkpoint's or a route's. The default slot adds a remedy to each line. */
const { obstacles, subjectId } = defineProps<{ obstacles: readonly Obstacle[]; subjectId: string }>()
defineSlots<{ default?: (line: { obstacles: Obstacle[] }) => unknown }>()

const lines = computed(() =>
  [...Map.groupBy(obstacles, ({ travellerId, cause }) => `${cause} ${travellerId}`)].map(([key, alike]) => ({
    ...(alike[0] as Obstacle),
    key,
    alike,
    tags: [...new Set(alike.flatMap(({ permit = [] }) => permit))],
  })),
)
</script>

<template>
  <ul class="stack gap-2 breaks">
    <li v-for="{ key, travellerId, traveller, cause, alike, tags } in lines" :key>
      <span :title="listed(alike.map(({ name, quantity }) => stackName(name, quantity)))">
        <span class="quiet">{{ traveller }}:</span> {{ stackNames(alike) }}
      </span>
      <span v-if="cause !== 'nowhere'" class="quiet"> ({{ CAUSE_WORDS[cause] }})</span>{{ ' ' }}
      <button
        v-if="tags.length > 0"
        type="button"
        class="link"
        :aria-label="`Give ${traveller} a permit for ${listed(tags)}`"
        @click="act('grantPermit', { subjectId, travellerId, tags })"
      >
        Give a permit
      </button>
      <slot :obstacles="alike" />
    </li>
  </ul>
</template>

<style scoped>
ul {
  padding: 0;
  line-height: 1.3;
  list-style: none;
}
</style>
