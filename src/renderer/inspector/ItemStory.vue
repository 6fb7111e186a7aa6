<script setup lang="ts">
import { formatNumber } from '@shared/words'
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue'
import { formatTime } from '../dates'
import { useCampaign } from '../stores/campaign'
import { useInspector } from '../stores/inspector'
import { useQuery } from '../use-query'

const { id } = defineProps<{ id: string }>()

const LATEST = 3

const campaign = useCampaign()
const inspector = useInspector()
const root = useTemplateRef('root')
const isWhole = ref(false)
/** The stacks that the GM has followed from this one, after parts of it left. */
const followed = ref<{ id: string; name: string }[]>([])
const { data: story } = useQuery(
  'itemStory',
  () => ({ id: followed.value.at(-1)?.id ?? id }),
  () => campaign.paintedRevision,
)
const events = computed(() => story.value?.events.slice(isWhole.value ? 0 : -LATEST))

const stackWords = ({ holder, quantity }: { holder: string; quantity: number }) =>
  `${holder}${quantity === 1 ? '' : ` ×${formatNumber(quantity)}`}`

watch(
  () => inspector.focusOn === 'story' && story.value,
  async (isWanted) => {
    if (!isWanted) return
    isWhole.value = true
    inspector.focusOn = undefined
    await nextTick()
    root.value?.focus()
  },
)
</script>

<template>
  <div ref="root" class="stack gap-4 breaks selectable" tabindex="-1">
    <p v-if="followed.length > 0">
      The story of {{ followed.at(-1)?.name }}.
      <button class="link" @click="followed.pop()">Back to the other stack</button>
    </p>
    <p v-if="isWhole && story?.beginning">
      <span class="quiet">At first:</span> it was with {{ stackWords(story.beginning) }} when the log began.
    </p>
    <p v-for="event in events" :key="event.id">
      <span class="quiet" :title="formatTime(event.at)">Game session {{ event.session }}:</span> {{ event.sentence }}
      <template v-if="isWhole">
        <span v-if="event.then" class="quiet">Then with {{ stackWords(event.then) }}. </span>
        <button v-for="stack in event.wentTo" :key="stack.id" class="link" @click="followed.push(stack)">
          Follow what left
        </button>
      </template>
    </p>
    <p v-if="events?.length === 0" class="quiet">Nothing has happened to it yet.</p>
    <button v-else-if="!isWhole" class="link" @click="inspector.focusOn = 'story'">The whole story</button>
  </div>
</template>
