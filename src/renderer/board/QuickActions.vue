<script setup lang="ts">
import type { Tile } from '@shared/board'
import IconUse from '~icons/lucide/minus'
import IconPower from '~icons/lucide/power'
import { act, runAction } from '../actions'
import { useView } from '../stores/view'
import { reload } from './tile-dialogs'

/** These buttons on a tile are not Tab stops, because T, U and L on the tile do the same. */
defineProps<{ tile: Tile }>()

const view = useView()
</script>

<template>
  <button
    v-if="tile.power"
    class="quick"
    :class="tile.power"
    tabindex="-1"
    :disabled="view.readOnly"
    :title="`Switch ${tile.power === 'on' ? 'off' : 'on'} ${tile.name}`"
    @click="act('switchItem', { id: tile.id })"
  >
    <IconPower />{{ tile.power }}
  </button>
  <button
    v-if="tile.charges"
    class="quick"
    :class="{ warning: tile.charges.left === 0 }"
    :data-repeats="tile.charges.left > 0 ? 'spend' : undefined"
    tabindex="-1"
    :disabled="view.readOnly"
    :title="`${tile.charges.left === 0 ? 'Reload' : tile.look === 'weapon' ? 'Fire' : 'Spend a charge of'} ${tile.name}`"
    @click="tile.charges.left === 0 ? runAction(() => reload(tile.id)) : act('spendCharges', { id: tile.id })"
  >
    {{ tile.charges.left }}/{{ tile.charges.max }}
  </button>
  <button
    v-else-if="tile.consumable && tile.quantity > 0 && !view.readOnly"
    class="quick use"
    data-repeats
    tabindex="-1"
    :aria-label="`Use one ${tile.name}`"
    title="Use one"
    @click="act('useUp', { id: tile.id })"
  >
    <IconUse />
  </button>
</template>
