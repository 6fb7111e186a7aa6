<script setup lang="ts">
import { act, runAction } from '../actions'
import { useQuery } from '../use-query'
import { fromTemplate, goTo } from './checkpoint-actions'

const { data: templates } = useQuery('checkpointTemplates', () => null)
</script>

<template>
  <div class="fields three stretch">
    <button
      v-for="template in templates"
      :key="template.name"
      type="button"
      class="card choice"
      @click="runAction(() => fromTemplate(template))"
    >
      <strong>{{ template.name }}</strong>
      <span>{{ template.notes }}</span>
      <span class="quiet small">{{ template.stages.join(' → ') }}</span>
    </button>
    <button v-if="templates" type="button" class="card choice" @click="act('createCheckpoint', {}, goTo)">
      <strong>From nothing</strong>
      <span>Add the stages yourself.</span>
    </button>
  </div>
</template>
