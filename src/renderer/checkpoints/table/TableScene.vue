<script setup lang="ts">
import { computed } from 'vue'
import GameIcon from '../../components/GameIcon.vue'
import { useCampaign } from '../../stores/campaign'
import { useQuery } from '../../use-query'
import DiceFaces from '../scene/DiceFaces.vue'
import { usePlayback } from '../scene/use-playback'
import { figuresOf } from './figures'
import './table-scene.css'

/** This is a run as the players see it: the queue at the left, the gate, and those who are through at the right. */
const campaign = useCampaign()
const { data: scene } = useQuery('tableScene', () => null)
const { playing, waiting, latest } = usePlayback(() => scene.value && { ...scene.value, sceneKey: scene.value.leg })

const atTheGateId = computed(() => playing.value?.travellerId ?? scene.value?.waiting?.travellerId)

/** The last beat stays up for as long as its traveller is at the gate. */
const beat = computed(() => {
  const own = scene.value?.beats.findLast(({ travellerId }) => travellerId === atTheGateId.value)
  return playing.value ?? (latest.value?.travellerId === atTheGateId.value ? latest.value : own)
})
const gate = computed(() => (beat.value ? beat.value.gate : scene.value?.waiting?.gate))
const ahead = computed(() => (playing.value ? undefined : scene.value?.waiting?.ahead))

const hasEnded = computed(() => scene.value?.isOver && !playing.value)
const figures = computed(() =>
  figuresOf(scene.value?.travellers ?? [], {
    atTheGateId: atTheGateId.value,
    unplayedIds: new Set(waiting.value.map(({ travellerId }) => travellerId)),
    hasEnded: !!hasEnded.value,
  }),
)
</script>

<template>
  <main v-if="scene" class="table-scene" :class="beat?.tone" aria-label="The checkpoint">
    <h1 class="breaks">{{ scene.name }}</h1>
    <div :key="beat?.key ?? ahead" class="news breaks" role="status">
      <h2 :class="{ long: (beat?.headline.length ?? 0) > 44 }">
        {{ beat?.headline ?? ahead ?? (scene.isOver ? 'That is everyone' : '') }}
      </h2>
      <p v-if="beat?.dice" class="row dice"><DiceFaces :faces="beat.dice.faces" />{{ beat.dice.words }}</p>
      <p v-if="beat && ahead" class="ahead">Next: {{ ahead }}</p>
    </div>
    <div v-if="!hasEnded" :key="`gate ${beat?.key}`" class="arch">
      <span v-if="gate" class="row sign breaks"><GameIcon :icon="gate.icon" />{{ gate.title }}</span>
    </div>
    <ul>
      <li
        v-for="{ id, name, icon, picture, fate, isNext, isAtTheGate, left, room } in figures"
        :key="id"
        :class="{ 'at-the-gate': isAtTheGate }"
        :style="{ left: `${left}%`, '--room': room, '--colour': campaign.colours.get(id) }"
      >
        <GameIcon :icon :picture />
        <span class="caption">
          <strong>{{ name }}</strong>{{ ' ' }}
          <span :class="fate?.tone ?? 'quiet'">{{ fate?.words ?? (isNext ? 'next' : '') }}</span>
        </span>
      </li>
    </ul>
  </main>
</template>
