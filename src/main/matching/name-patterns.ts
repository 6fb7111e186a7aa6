import type { Container, ItemFields } from '@shared/model'

type Weapon = NonNullable<ItemFields['weapon']>
type Chemical = NonNullable<ItemFields['chemical']>

/** Each table is tried from the top against a name and its categories, in lower case. */
export type Table<Guess> = [words: RegExp, guess: Guess][]

export const firstMatch = <Guess>(table: Table<Guess>, text: string): Guess | undefined =>
  table.find(([words]) => words.test(text))?.[1]

/** Bulk by the reference examples. A name that matches is taken for a weapon's. */
export const WEAPON_BULK: Table<number> = [
  [/(missile|rocket|torpedo) (launcher|tube|pod)|bazooka|\brpg\b|cannon|mortar|lanzamisil/, 12],
  [
    /launcher|machine ?gun|mini-?gun|\b[lh]mg\b|\bgl\b|heavy repeat|flame ?(thrower|projector)|lanza(granadas|llamas)/,
    11,
  ],
  [/(micro|mini)[- ]?(grenade|rocket)/, 2],
  [/grenade|granada|granate|thermal detonator/, 3],
  [/hold-?out|derringer|\bstunner\b|de bolsillo/, 2],
  [/(heavy|large|machine|hvy)\b.{0,20}(pistol|handgun|revolver)|pistola.{0,20}pesada/, 4],
  [/pistol|handgun|revolver|sidearm|\btaser/, 3],
  [/\bsmg\b|sub-?machine|saw(ed|n)[- ]off|subfusil/, 6],
  [/carbine|carabin|karabiner/, 7],
  [/bullpup|katana/, 8],
  [
    /sniper|(hunting|sporting|long|heavy)\b.{0,20}rifle|long ?bow|\bbow\b|spear\b|\bpike\b|\bstaff\b|halberd|\blance\b|glaive/,
    10,
  ],
  [/rifle|fusil|gewehr|shotgun|escopeta|crossbow|bowcaster|musket|repeating blaster|\b(ak|ar)-?\d\d\b|\bm-?16/, 9],
  [/knife|knives|dagger|switch-?blade|balisong|\bshiv\b|stiletto|knuckle|shuriken|cuchillo|messer\b|couteau|garrot/, 2],
  [/baton|truncheon|blackjack|lightsab|whip\b|\bbolas?\b/, 3],
  [/sword|sabre|saber\b|rapier|cutlass|machete|blade\b|\bax\b|axe\b|\bmace\b|\bclub\b|espada|schwert|épée/, 7],
]

/** A pistol's Bulk by the size that its source calls it. */
export const PISTOL_BULK: Table<number> = [
  [/\b(very|v\.|extra|super)[ -]?(heavy|hvy)\b/, 5],
  [/\b(heavy|hvy|large)\b/, 4],
  [/\b(medium|med)\b/, 3.5],
  [/\b(hold-?out|derringer|pocket)\b/, 2],
  [/\b(light|lt)\b/, 3],
]

/** A weapon that is built into a body is no larger than its place there. */
export const IMPLANT_BULK: Table<number> = [
  [/nails?\b|scratcher|fangs?\b|teeth|tooth|vampire|canine|sharkgrin|cobra|gland/, 0.5],
  [/\bgun\b|crossbow|launcher|thrower|laser$|missile|pistol|shotgun|saw\b|whip|snake/, 3],
  [/wolver|claws?\b|blade|talon|spur|spike/, 2],
]

/** Cyberware with one of these words in its name is a weapon, whatever part of the body its source files it under. */
export const BODY_WEAPON =
  /claws?\b|talons?\b|wolver|ripper|scratcher|fangs?\b|blades?\b|razor|spurs?\b|spike|knuck|hammer|(buzz|chain) ?saw|(\b|dart)gun\b|launcher/

/** Words for a weapon that say nothing of its size. */
export const ANY_WEAPON = /blaster|\bgun\b|slugthrower|\buzi\b|\bmine\b|\bmissile\b/

/** The last word of something that goes with a weapon or armour and is not one. */
export const ACCESSORY =
  /\b(case|bag|rack|holster|sheath|scabbard|sling|harness|scope|sights?|grip|stock|mount|barrel|module|kit|oil|tools?|parts|manual|permit|licen[cs]e|detector|scanner|suppressor|silencer|insert|customi[sz]ation|enhancement|crystal|belt|pouch|locker|projector|sensor|cocker)s?$|holocron|\) kit$/

export const AMMUNITION =
  /\bammo\b|ammunition|\breloads?\b|\bmagazines?\b|(?<!-)\bmags\b|(pistol|rifle|smg|spare|mm) mag\b|\bclips?\b|\brounds\b|\bshells\b|bullets?\b|cartridges|\barrows?\b|quarrel|munici|munition/
export const PACKED_AMMUNITION = /box|clip|\bmag|pack|belt|reload|drum|case|\(|\d (rounds|shells|rds)/
/** The rounds in one unit of ammunition whose name gives no count. */
export const PACKED_ROUNDS: Table<number> = [
  [/\bbox/, 25],
  [/(rifle|carbine|smg|machine ?gun).*\b(clip|mag)/, 30],
  [/\b(clip|mag)/, 12],
]
export const POWDERLESS = /etae|electrothermal|arrow|quarrel|\bbolts?\b|dart|energy|power|blaster|reloads?\b/
export const FIREARM = /slugthrower|firearm|revolver|shotgun|\bsmg\b|machine ?gun/
export const GUN = /pistol|handgun|rifle|carbine|slugthrower|revolver|shotgun|\bsmg\b|machine ?gun/
export const WITHOUT_BRASS =
  /caseless|etae|electrothermal|grenade|arrow|bolt(?![- ]action)|dart|needle|paint|gyro|rocket|missile|flame|taser|energy|battery|laser|blaster|plasma|disruptor|sonic|\b(ion|stun)\b/
export const ARMOUR = /armou?r(?!-piercing)|\bflak\b|kevlar|laminate|armadura|blindaje|rüstung|\barmure/
export const CYBERWARE = /cyber(?!deck|modem)|cibern|\bimplant|\bwolvers?\b|prosthe|bioware|neuralware/
export const DRUG = /\bdrugs?\b|narcotic|\bspice\b|poison|toxin|venom|\bdroga/
export const FOOD = /\b(cake|bread|whiske?y|wine|beer|ale|brandy|meal|food)\b/
export const CONSUMABLE = /\bstim(pa[ck]+)?s?\b|\brations?\b|\bdoses?\b|consumable|repair patch|antidote/
export const SUBDERMAL = /sub-?dermal|skin ?weave/

export const CHEMICALS: Table<Chemical> = [
  [/(gas|poison|toxin|nerve) grenade/, { kind: 'toxin', amount: 1 }],
  [
    /(smoke|flash|micro|mini)\b.{0,12}grenade|microgrenade|flash-?bang|micro-rocket/,
    { kind: 'smallGrenade', amount: 1 },
  ],
  [/grenade|granada|granate|thermal detonator/, { kind: 'grenade', amount: 1 }],
  [/plastique|plastic explosive|\bc-?[46]\b|semtex/, { kind: 'plastique', amount: 500 }],
  [
    /explosive\b|dynamite|\btnt\b|\bmines?\b|\bbomb\b|missile|torpedo|(demolition|breaching|shaped) charge/,
    { kind: 'explosive', amount: 300 },
  ],
  [/poison|toxin|\bvenom|nerve gas/, { kind: 'toxin', amount: 1 }],
]

export const MATERIALS: Table<Weapon['material']> = [
  [/plastic|polymer|ceramic|wooden|\bbone\b|non-?ferrous/, 'nonFerrous'],
  [/taser|stun ?gun/, 'lowMetal'],
]

export const SURGERY: Table<NonNullable<ItemFields['cyberware']>['class']> = [
  [/gemini/, 'gemini'],
  [/full[- ](body|borg|conversion)/, 'CRx2'],
  [/(\b|cyber)(arms?|legs?|limbs?)\b|brazo|pierna/, 'CR'],
  [/eyes?\b|optic|retina|hand\b|fist|foot\b|organ\b|\bojos?\b/, 'MA'],
  [/chip|option/, 'N'],
]

export const IN_THE_BODY = { capacity: 1, bulkCapacity: 2, concealment: 4, difficulty: 3 }

/** Compartments in cyberware. A "storage chip" holds only data. */
export const IMPLANTED_CONTAINERS: Table<Partial<Container>> = [
  [/holster/, { ...IN_THE_BODY, capacity: 2, bulkCapacity: 4, slots: 1 }],
  [
    /compartment|cavity|\b(pocket|pouch|stash)$|(storage|cargo|smuggling) (space|bay|area)|\b(leg|arm|limb) storage/,
    IN_THE_BODY,
  ],
]

export const CONTAINERS: Table<Partial<Container>> = [
  [/conceal.{0,12}holster|^(shoulder )?holster$/, { concealment: 3, bulkCapacity: 5 }],
  // A long coat hides the bulkiest weapon of class L, and a jacket the bulkiest of class J.
  [/(trench|long|great|over) ?coat|\bduster\b|conceal.{0,12}(robe|cloak|coat)/, { concealment: 8, bulkCapacity: 9 }],
  [/sleight box|smuggl.{0,12}(box|case)|false[- ]bottom/, { concealment: 6, difficulty: 3 }],
  [/subdermal pocket|cybernetic cavity/, IN_THE_BODY],
  [/(?<!metal |life ?|strait ?)jacket\b|\bcoat$|\bparka\b|chaqueta|jacke\b/, { concealment: 5, bulkCapacity: 6 }],
  [/pouch|(utility|tool) belt/, { organised: true, largest: 1, bulkCapacity: 5 }],
  [/bandolier|quiver/, { organised: true, largest: 1 }],
  [/load-bearing/, { organised: true, largest: 2 }],
  [/backpack|rucksack|satchel|duffel|holster$|briefcase|footlocker|carrying\/storage|mochila/, {}],
]

/** What is worn to carry more. */
export const PACK =
  /pack\b|bag\b|belt\b|pouch|satchel|rucksack|knapsack|duffel|bandolier|harness|load[- ]bearing|vest\b|webbing/

/** The whole name must match: a "backpack radio" carries nothing. */
export const THRESHOLD_BONUS: Table<number> = [
  [/^(back ?pack|rucksack)$/, 4],
  [/^load[- ]bearing (gear|vest|harness)$/, 3],
  [/^utility belt$/, 1],
]

export const GEAR_BULK: Table<number> = [
  [
    /(data|micro|skill) ?chip|\brfid\b|contact lens|fingernail|\bnails\b.*fashionware|tattoo\b.*fashionware|\bring\b|earpiece/,
    0,
  ],
  [/\bstim(pa[ck]+)?s?\b|\bdoses?\b|\bpills?\b|vial|syringe|card\b|credentials|\bkeys?$|\bbadge|passport/, 0.5],
  [/comlink|phone|credchip|magazine|(?<!-)\bmags?\s*$|\bclips?\b|\bsmokes\b|cigarette|\blighter\b|wallet/, 1],
  [/shirt|blouse|tank ?top/, 2],
  [/\b(pants|trousers|jeans|leggings)\b/, 3],
  [/med(ical)? ?(kit|pac)|first aid/, 4],
  [/backpack|rucksack|duffel|mochila|military pack/, 6],
  [/\bdroids\b|beasts\b/, 12],
]

/** Cuts a closing remark off an item's name, so that "Rifle (with scope)" is taken for a rifle. */
export const headOf = (name: string) => name.split(/ \(| with | w\/| \+ /)[0] ?? name

export function kindByName(name: string, words: string) {
  if (/\b(droids|beasts|remotes)\b/.test(words)) return 'gear'
  if (CYBERWARE.test(words) || CYBERWARE.test(name)) return 'cyberware'
  const head = headOf(name)
  if (ACCESSORY.test(head.replace('flame projector', '')) || AMMUNITION.test(head)) return 'gear'
  if (ARMOUR.test(head)) return 'armor'
  return firstMatch(WEAPON_BULK, head) || ANY_WEAPON.test(head) ? 'weapon' : 'gear'
}

/** Without tags, a knife that was only named would pass every checkpoint. */
export function tagsFromName(typed: string): string[] {
  const name = typed.toLowerCase()
  const kind = kindByName(name, name)
  if (kind !== 'gear') return [kind]
  if (ACCESSORY.test(headOf(name))) return []
  return AMMUNITION.test(name) ? ['ammunition'] : DRUG.test(name) ? ['drug'] : []
}

/** Someone who lists a coat or a holster has it on. */
export const isGarment = ({ name, container }: Pick<ItemFields, 'name' | 'container'>): boolean =>
  container?.concealment !== undefined && /(coat|jacket|duster|cloak|robes?|parka|holster)$/i.test(headOf(name))
