<script setup lang="ts">
import type { Shop } from '@shared/model'
import CheckField from '../components/CheckField.vue'
import NumberField from '../components/NumberField.vue'
import TextField from '../components/TextField.vue'

const shop = defineModel<Shop>({ required: true })
</script>

<template>
  <div class="fields three">
    <TextField v-model="shop.keeper" class="full" label="Keeper" name="keeper" optional />
    <NumberField v-model="shop.markup" label="Markup, %" name="markup" :min="-100" />
    <NumberField v-model="shop.buysAt" label="Buys at, %" name="buysAt" />
    <NumberField v-model="shop.rarity" label="Rarity here" name="shop.rarity" :min="-20" signed />
    <CheckField v-model="shop.ownPurse" class="full" label="It pays only what is in its purse" />
  </div>
</template>
