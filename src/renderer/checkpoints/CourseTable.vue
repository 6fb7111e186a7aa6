<script setup lang="ts">
import { percent } from '@shared/words'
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
      <tr v-for="({ title, clean, stopped, caught }, stage) in course" :key="stage">
        <th scope="row">{{ title }}</th>
        <td v-for="(chance, column) in [clean, stopped, caught]" :key="column" class="number">{{ percent(chance) }}</td>
      </tr>
    </tbody>
  </table>
</template>
