<script setup lang="ts">
import { listed } from '@shared/words'
import { runAction } from '../actions'
import { catchUp } from './feature'
import { useChangedSheets } from './use-changed-sheets'

const changed = useChangedSheets()
</script>

<template>
  <p v-if="changed.length > 0" class="row well wash-accent" role="status">
    <span class="grow breaks">
      {{ listed(changed.map(({ name }) => name)) }} {{ changed.length > 1 ? 'have' : 'has' }} changed since you last
      caught up.
    </span>
    <button type="button" class="button" @click="runAction(catchUp)">Catch up first</button>
  </p>
</template>
