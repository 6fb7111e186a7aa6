import type { Game } from '@shared/game'
import { checkpointSchema, type Checkpoint, type stageSchema } from '@shared/model'
import type { z } from 'zod'
import { GUARD_LEVELS } from '../rules/checkpoint/tuning'

interface Template {
  name: string
  /** A game with Encumbrance is taken to be set in space, and uses this name. */
  nameInSpace?: string
  notes: string
  /** A campaign without sensors gets these notes, as the usual ones speak of machines. */
  notesByHand?: string
  /** In a campaign without sensors, this stage takes the place of the first machine. */
  standIn?: z.input<typeof stageSchema>
  bans: string[]
  ignoresPermits?: true
  stages: z.input<typeof stageSchema>[]
  /** Whether the party's vehicles come through too. */
  vehicles?: true
}

const ARMS = ['weapon', 'ammunition', 'explosive']
const when = 'flagged'

export const CHECKPOINT_TEMPLATES: Template[] = [
  {
    name: 'Club door',
    notes: 'A bouncer with a cheap wand, who frisks anyone he does not like the look of.',
    notesByHand: 'A bouncer who frisks anyone he does not like the look of.',
    bans: ['weapon', 'explosive'],
    stages: [
      { kind: 'look', name: 'Bouncer', dice: 4, perception: 1 },
      { kind: 'detector', name: 'Wand', sensor: 'weapon', quality: 'poor' },
      { kind: 'patDown', when, perception: 1 },
    ],
  },
  {
    name: 'Street patrol',
    notes: 'No machines: two officers, a hunch and a wall to lean on.',
    bans: [...ARMS, 'drug'],
    stages: [
      { kind: 'look', dice: 5, perception: 2 },
      { kind: 'patDown', when, perception: 2 },
    ],
  },
  {
    name: 'Corporate lobby',
    notes: 'Polite, quiet and well equipped. Nobody is touched unless the desk has a reason.',
    notesByHand: 'Polite and quiet. Nobody is touched unless the desk has a reason.',
    bans: [...ARMS, 'restricted'],
    stages: [
      { kind: 'look', name: 'Front desk', dice: 6, cunning: 3, perception: 1 },
      { kind: 'scanner', sensor: 'weapon', quality: 'good' },
      { kind: 'scanner', sensor: 'cyberware', quality: 'good' },
      { kind: 'patDown', when, cunning: 3, perception: 1 },
    ],
  },
  {
    name: 'Airport security',
    nameInSpace: 'Spaceport security',
    notes: 'An arch and a sniffer for everyone, and a side room for whoever sets them off.',
    notesByHand: 'A quick frisk for everyone, and a side room for whoever stands out.',
    standIn: { kind: 'patDown', name: 'Frisk', perception: 0 },
    bans: [...ARMS, 'drug'],
    stages: [
      { kind: 'look', dice: 4, perception: 1 },
      { kind: 'detector', name: 'Arch', sensor: 'weapon' },
      { kind: 'detector', name: 'Sniffer', sensor: 'chemical' },
      { kind: 'search', name: 'Side room', when, perception: 2 },
    ],
  },
  {
    name: 'Border roadblock',
    notes: 'A dog trained on explosives goes round the vehicle while the passengers stand in the road.',
    notesByHand: 'The vehicle is searched while the passengers stand in the road.',
    bans: [...ARMS, 'drug', 'restricted'],
    vehicles: true,
    stages: [
      { kind: 'look', dice: 5, perception: 1 },
      { kind: 'detector', name: 'Dog', sensor: 'chemical', quality: 'poor' },
      { kind: 'patDown', perception: 1 },
      { kind: 'search', when, perception: 1 },
    ],
  },
  {
    name: 'Ship’s customs inspection',
    notes: 'A boarding party sweeps the hull, walks the hold, and takes the walls off if the sweep finds anything.',
    notesByHand: 'A boarding party musters the crew, walks the hold, and takes the walls off.',
    bans: ['explosive', 'drug', 'restricted'],
    vehicles: true,
    stages: [
      { kind: 'look', name: 'Crew muster', dice: 5, cunning: 3, perception: 2 },
      { kind: 'detector', name: 'Hull sweep', sensor: 'chemical' },
      { kind: 'detector', name: 'Metal sweep', sensor: 'weapon', quality: 'poor' },
      { kind: 'patDown', name: 'Walk-through', cunning: 3, perception: 2 },
      { kind: 'search', name: 'Strip-down', when, cunning: 3, perception: 2 },
    ],
  },
  {
    name: 'Prison visit',
    notes: 'Everyone is searched, by staff who have seen every trick. No permit counts.',
    ignoresPermits: true,
    bans: [...ARMS, 'armor', 'drug', 'restricted'],
    stages: [
      { kind: 'detector', sensor: 'weapon', quality: 'good' },
      { kind: 'search', cunning: 3, perception: 2 },
    ],
  },
  {
    name: 'Military gate',
    notes: 'The best machines there are, trained operators, and sentries with time on their hands.',
    notesByHand: 'Trained sentries with time on their hands.',
    bans: [...ARMS, 'armor', 'cyberware', 'restricted'],
    vehicles: true,
    stages: [
      { kind: 'look', name: 'Sentry', dice: 8, cunning: 3, perception: 3 },
      { kind: 'detector', sensor: 'chemical', quality: 'excellent' },
      { kind: 'scanner', sensor: 'weapon', quality: 'excellent', operator: 12 },
      { kind: 'scanner', sensor: 'cyberware', quality: 'excellent', operator: 12 },
      { kind: 'patDown', cunning: 3, perception: 3 },
      { kind: 'search', when, cunning: 3, perception: 3, boost: 1 },
    ],
  },
]

/** A template gives a searcher's skill in ranks. This turns the ranks into a number of Hit dice. */
const withDice = (stage: z.input<typeof stageSchema>) =>
  stage.kind === 'patDown' || stage.kind === 'search'
    ? { dice: GUARD_LEVELS[stage.perception ?? 0]?.dice, ...stage }
    : stage

/** Only a machine can stop a vehicle, so without machines a search of vehicles is for everyone. */
function byHand({
  notes,
  notesByHand = notes,
  standIn,
  stages,
  vehicles,
}: Template): Pick<Template, 'notes' | 'stages'> {
  const firstMachine = stages.find((stage) => 'sensor' in stage)
  return {
    notes: notesByHand,
    stages: stages
      .map((stage) => (standIn && stage === firstMachine ? standIn : stage))
      .filter((stage) => !('sensor' in stage))
      .map((stage) => (vehicles && stage.kind === 'search' ? { ...stage, when: 'always' } : stage)),
  }
}

export const templateName = (game: Game, { name, nameInSpace = name }: Template): string =>
  game.measure === 'encumbrance' ? nameInSpace : name

export function checkpointFrom(game: Game, template: Template): Checkpoint {
  const { bans, ignoresPermits } = template
  const name = templateName(game, template)
  const { notes, stages } = game.sensors ? template : byHand(template)
  return checkpointSchema.parse({ name, notes, bans, ignoresPermits, stages: stages.map(withDice) })
}
