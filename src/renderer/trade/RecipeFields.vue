<script setup lang="ts">
import { GEAR_KINDS } from '@shared/board'
import type { Recipe } from '@shared/model'
import { ref } from 'vue'
import NumberField from '../components/NumberField.vue'
import SelectField from '../components/SelectField.vue'
import TextField from '../components/TextField.vue'

const recipe = defineModel<Recipe>({ required: true })

const wantsSeed = ref(false)
const { trait: _trait, ...KINDS } = GEAR_KINDS
const LEGALITIES = [
  ['legal', 'Legal only'],
  ['any', 'Legal and restricted'],
  ['restricted', 'Restricted only'],
] as const
const SOURCES = [
  ['any', 'The whole catalogue'],
  ['own', 'Imported and own gear first'],
  ['builtIn', 'Built-in gear'],
] as const
</script>

<template>
  <fieldset>
    <legend class="hint">Kinds of gear. With none ticked, it is all of them.</legend>
    <div class="fields gap-2">
      <label v-for="(label, kind) in KINDS" :key="kind" class="row gap-2"
        ><input v-model="recipe.kinds" type="checkbox" :value="kind" />{{ label }}</label
      >
    </div>
  </fieldset>
  <div class="fields three">
    <NumberField v-model="recipe.size" label="How many different things" name="size" :min="1" />
    <NumberField v-model="recipe.rarity" label="Rarity, at most" name="recipe.rarity" />
    <SelectField v-model="recipe.legality" label="Legality" :options="LEGALITIES" />
    <SelectField v-model="recipe.source" class="double" label="From" :options="SOURCES" />
    <TextField v-if="wantsSeed" v-model="recipe.seed" label="Seed" name="seed" />
    <button v-else type="button" class="link small seed" @click="wantsSeed = true">Repeat a roll…</button>
  </div>
</template>

<style scoped>
.seed {
  align-self: end;
  padding-bottom: 6px;
}
</style>
