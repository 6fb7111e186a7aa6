import { sceneOf } from '@main/campaign-json/holders'
import { campaignOf } from './campaigns'

/** A campaign as the rules see it, with its holders also by kind, and its checkpoints. */
export function sceneFrom(fields = {}) {
  const campaign = campaignOf(fields)
  const scene = sceneOf(campaign)
  const ofKind = (wanted) => scene.holders.filter(({ kind }) => kind === wanted)
  const [characters, vehicles, stashes] = ['character', 'vehicle', 'stash'].map(ofKind)
  return { ...scene, characters, vehicles, stashes, checkpoints: campaign.checkpoints }
}
