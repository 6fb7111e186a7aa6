<script setup lang="ts">
import { percent, stackName } from '@shared/words'
import VirtualRows from '../components/VirtualRows.vue'
import { useQuery } from '../use-query'

const { id, travellerId } = defineProps<{ id: string; travellerId: string }>()

const { data: course } = useQuery('checkpointCourse', () => ({ id, travellerId }))
</script>

<template>
  <table>
    <thead>
      <tr>
        <th scope="col">After</th>
        <th v-for="heading in ['Clean', 'Stopped', 'Caught']" :key="heading" scope="col" class="number">
          {{ heading }}
        </th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="({ title, clean, stopped, caught }, stage) in course?.steps" :key="stage">
        <th scope="row">{{ title }}</th>
        <td v-for="(chance, column) in [clean, stopped, caught]" :key="column" class="number">{{ percent(chance) }}</td>
      </tr>
    </tbody>
  </table>
  <template v-if="course?.contraband.length">
    <p class="row hint"><span class="grow">Contraband</span>Found</p>
    <VirtualRows
      v-slot="{ row: { id: key, name, quantity, place, found } }"
      as="ul"
      :rows="course.contraband"
      :height="24"
    >
      <li :key class="row baseline small breaks">
        <span class="grow"
          >{{ stackName(name, quantity) }} <span class="quiet">{{ place }}</span></span
        >
        <span class="number">{{ percent(found) }}</span>
      </li>
    </VirtualRows>
  </template>
</template>

<style scoped>
p,
li {
  padding: 2px 8px;
}
</style>
