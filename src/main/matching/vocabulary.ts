// What the matcher knows of the names of gear. Every word is in the singular and in lower case.

export const wordSet = (text: string): ReadonlySet<string> => new Set(text.trim().split(/\s+/))

/** Each key is the spelling that is compared, and its value lists the shortenings and other spellings of it. */
export const SPELLINGS: Record<string, string> = {
  ammunition: 'ammo',
  armor: 'armour armored armoured armr',
  automatic: 'auto',
  axe: 'ax',
  battery: 'batt',
  binocular: 'bino binoc bnoc binox noc',
  clothing: 'clothe',
  com: 'comm commo',
  computer: 'comp',
  credit: 'cred',
  cyber: 'cybernetic',
  electro: 'electronic',
  emergency: 'emerg',
  fragmentation: 'frag',
  grenade: 'nade gren',
  heavy: 'hvy',
  kit: 'gear equipment',
  light: 'lt lite',
  magazine: 'mag clip',
  mark: 'mk',
  medical: 'med medi medic',
  mono: 'monomolecular monofilament',
  pack: 'pak pac packet',
  'power cell': 'powercell',
  prosthetic: 'prosthesis',
  shirt: 'tee tshirt',
  ration: 'mre',
  saber: 'sabre',
  sawed: 'sawn',
  shotgun: 'shotty shottie',
  slicer: 'slicing',
  stim: 'stimulant stimmy',
  suppressor: 'silencer supressor',
  detonator: 'det',
  whisky: 'whiskey',
}

/** The names in each line mean the same thing. */
export const SYNONYMS = [
  'binder, handcuff, cuff, restraint, manacle, shackle, zip tie, zip cuff',
  'glow rod, flashlight, torch, glow stick, hand lamp',
  'lantern, lamp',
  'smartphone, cell phone, cellular phone, mobile phone, phone, mobile, burner phone, burner',
  'comlink, com, com unit, communicator, radio, walkie talkie',
  'datapad, tablet, tablet computer, pda, pad',
  'shock pistol, taser, tazer, stun gun',
  'shock baton, stun baton, stun stick, cattle prod',
  'stim, stim injector',
  'medkit, first aid kit, first aid, trauma kit, health kit',
  'breath mask, breathing mask, breather, rebreather, respirator, gas mask, filter mask',
  'binocular, macrobinocular, electrobinocular, field glass',
  'backpack, rucksack, knapsack, ruck',
  'ammunition, round, bullet',
  'holdall, duffel, duffel bag, duffle bag, kit bag',
  'tool kit, toolbox, tool set',
  'smg, submachine gun, sub machine gun, subgun',
  'pistol, handgun, sidearm',
  'knuckleduster, brass knuckle, knuckle',
  'flash grenade, flashbang',
  'plastique, plastic explosive, c4, c6, semtex',
  'blasting stick, dynamite',
  'energy cell, power cell, power pack, energy pack, battery, battery pack',
  'wound dressing, bandage',
  'water bottle, canteen, waterskin',
  'sleeping bag, bedroll',
  'ballistic vest, bulletproof vest, armored vest',
  'vacuum suit, space suit, vac suit, eva suit',
  'hazard suit, hazmat suit',
  'long coat, trench coat, duster, greatcoat',
  'night goggle, night vision goggle, nvg',
  'telescopic sight, scope',
  'forged paper, fake id, false id, fake paper, false credential',
  'hacking rig, cyberdeck, slicer kit, hacking kit',
  'tracking beacon, tracker, homing beacon',
  'credchip, credstick, credit chit',
  'crowbar, prybar',
  'lockpick, lock pick set, lockpicking tool',
  'cyber arm, artificial arm, prosthetic arm, robot arm, bionic arm',
  'cyber leg, artificial leg, prosthetic leg, bionic leg',
  'cyber eye, artificial eye, cyberoptic, bionic eye',
  'cyber hand, artificial hand, prosthetic hand, bionic hand',
  'sawed off shotgun, sawed off',
  'painkiller, pain pill',
]

/** A name on the left may stand for the one on the right, though not the other way round. */
export const LOOSE_NAMES: Record<string, string> = {
  food: 'ration',
  'ration bar': 'ration',
  'stim shot': 'stim',
  water: 'water bottle',
  flare: 'signal flare',
  jammer: 'signal jammer',
  bullet: 'loose round',
  round: 'loose round',
  bolt: 'crossbow bolt',
  cloak: 'hooded cloak',
  crate: 'cargo crate',
  gem: 'cut gem',
  poison: 'poison vial',
  fuel: 'fuel canister',
  dagger: 'knife',
  reload: 'magazine',
  ammunition: 'magazine',
  'kevlar vest': 'ballistic vest',
  'flak vest': 'ballistic vest',
  pack: 'backpack',
  macro: 'macrobinocular',
  deck: 'hacking rig',
}

const GUNS = 'pistol revolver handgun rifle carbine shotgun smg gun cannon launcher musket'
const BLADES = 'knife dagger sword saber katana machete blade axe hatchet'

/** Each key is a general word, which any of the nouns in its value answers to. */
export const GENERAL_WORDS: Record<string, string> = {
  gun: `${GUNS} blaster`,
  pistol: 'revolver handgun',
  blade: BLADES,
  ammunition: 'magazine round shell bullet reload',
  light: 'lantern lamp torch flashlight',
}

export const WEAPON_NOUNS = wordSet(`${GUNS} ${BLADES} grenade bow crossbow baton club staff spear whip hammer mine`)

/** Something that goes with another thing: a "blaster holster" is no blaster. */
export const ACCESSORY_NOUNS = wordSet(`
  magazine ammunition cell holster sheath scabbard case rack sling scope sight stock grip barrel mount harness
  suppressor oil permit license licence manual part shell round bolt belt pouch`)

/** These say too little by themselves: a "key" need not be the catalogue's one kind of key. */
export const VAGUE_NOUNS = wordSet(`
  kit pack set unit device system module item thing bag box case crate chest bottle can jar vial tube key card chip
  book map note letter paper ring coin bar stone crystal cube rod stick tag part piece tool patch dose charge suit
  belt cell link lens drum tank drug pill hand eye arm leg skin heel pocket round plate wear frame fit`)

/** People leave these off the end of a name, or add them to it: "rations" are ration packs. */
export const OPTIONAL_ENDINGS = wordSet('pack kit set unit dose')

/** The nouns that say what a thing is. */
export const NOUNS: ReadonlySet<string> = new Set([
  ...WEAPON_NOUNS,
  ...ACCESSORY_NOUNS,
  ...VAGUE_NOUNS,
  ...wordSet(`
    armor jacket coat vest cloak robe helmet boot glove mask goggle binocular lantern lamp torch rope cable tent pad
    scanner radio phone computer deck drone beacon jammer detonator detector spanner wrench cutter pick backpack
    satchel shield implant ration stim flare battery`),
])

/** Each of these is the usual sort of a thing. A "frag" is a plain "Grenade", but never a "Stun grenade". */
export const USUAL_SORTS: Record<string, string> = {
  fragmentation: 'grenade',
  'fragmentation grenade': 'grenade',
  'hand grenade': 'grenade',
}

/** These name a thing without its noun, as "blaster" and "frag" do. */
export const SELF_STANDING = wordSet('blaster fragmentation slugthrower holdout disruptor sniper bullpup stun')

/** The noun that is usually meant where one of those stands alone. */
export const IMPLIED_NOUNS = new Map(Object.entries({ blaster: 'pistol', fragmentation: 'grenade', holdout: 'pistol' }))

/** These begin compounds with any word, as in "vibroknife". */
export const PREFIXES = wordSet('vibro electro mono cyber macro micro holo hydro thermo')

/** These begin compounds with one of the nouns, as in "medkit". */
export const FIRST_PARTS = wordSet('med medi stim com comm data tool glow cred lock light power long short')

/** People add these to a name, and mean nothing by them. */
export const IDLE_WORDS = wordSet(`
  the a an of new old spare extra trusty shiny nice cool good fancy cheap basic standard regular normal plain ordinary
  simple fresh brand little big tiny battered rusty used second replacement backup own damn stupid beloved favorite
  favourite decent proper usual generic more other remaining last sweet free`)

/** The built-in names have these only to tell sizes apart, so a "drone" is the small drone. */
export const SIZE_WORDS = wordSet('small compact large full size')
