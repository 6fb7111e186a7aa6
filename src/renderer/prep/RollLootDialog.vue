<script setup lang="ts">
import type { Recipe } from '@shared/model'
import { reactive } from 'vue'
import { call, type Output } from '../api'
import AppDialog from '../components/AppDialog.vue'
import NumberField from '../components/NumberField.vue'
import TextField from '../components/TextField.vue'
import { useBoard } from '../stores/board'
import RecipeFields from '../trade/RecipeFields.vue'

const { choices, prep } = defineProps<{ choices: Output<'rollingChoices'>; prep?: string }>()

const pile = reactive({ name: 'Loot', value: 1000, inMoney: 20 })
const recipe = reactive<Recipe>({
  kinds: [],
  rarity: 6,
  legality: 'any',
  size: 6,
  source: choices.source,
  seed: choices.seed,
})

const submit = async () => useBoard().show(await call('rollLoot', { ...pile, recipe, prep }))
</script>

<template>
  <AppDialog title="Roll a loot pile" :submit submit-label="Roll it" :width="560">
    <div class="fields three">
      <NumberField v-model="pile.value" label="Worth, at list price" name="value" :decimals="2" />
      <NumberField v-model="pile.inMoney" label="Of that in money, %" name="inMoney" :max="100" />
      <TextField v-model="pile.name" label="Name" name="name" />
    </div>
    <RecipeFields :model-value="recipe" />
  </AppDialog>
</template>
