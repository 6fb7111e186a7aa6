export const tags = (fields) =>
  Object.entries(fields)
    .map(([tag, value]) => `<${tag}>${value}</${tag}>`)
    .join('\r\n')
export const list = (root, tag, members) =>
  `<${root}>${members.map((fields) => `<${tag}>${tags(fields)}</${tag}>`).join('')}</${root}>`
export const mod = (Key, Count) => `<Mod>${tags({ Key, Count })}</Mod>`
const DECLARATION = '\ufeff<?xml version="1.0" encoding="utf-8"?>\r\n'

/** A small OggDude data set of our own invention. */
export const dataSet = ({ carbinePrice = 700 } = {}) => ({
  'Gear.xml':
    DECLARATION +
    list('Gears', 'Gear', [
      {
        Key: 'HAUL',
        Name: 'Hauler’s pack',
        Description: '\n [H3]Hauler’s pack[h3]\n Roomy.[P][B]Sturdy[b] too. ',
        Encumbrance: 0,
        Price: 40,
        Type: 'Carrying/Storage',
        BaseMods: mod('ENCTADD', 2) + mod('ENCTADD3', 1),
      },
      { Key: 'PATCH', Name: 'Patch dose', Encumbrance: 0, Price: 20, Type: 'Medical' },
      { Key: 'PATCH', Name: 'Second patch', Encumbrance: 0, Price: 20, Type: 'Medical' },
      { Key: 'OJO', Name: 'Ojo de cristal', Price: 900, Type: 'Cybernetics' },
      { Key: 'TACK', Name: 'Tack for a mule', Encumbrance: 6, Price: 10 },
    ]),
  'Weapons.xml':
    DECLARATION +
    list('Weapons', 'Weapon', [
      {
        Key: 'WASP',
        Name: 'Avispa',
        Encumbrance: 3,
        Price: carbinePrice,
        Restricted: true,
        Type: 'Energy Weapon',
        Categories: '<Category>Carbine</Category>',
      },
    ]).replace('</Weapons>', '<BaseMods /></Weapons>'),
  'Armor.xml': list('Armors', 'Armor', [{ Key: 'TACK', Name: 'Tack plate', Encumbrance: 5, Price: 300 }]),
  'ItemAttachments.xml': list('ItemAttachments', 'ItemAttachment', [
    { Key: 'SHORT', Name: 'Short stock', BaseMods: mod('ENCSUB', 1) },
    { Key: 'NOOK', Name: 'Nook', BaseMods: mod('SMUGENC', 1) },
  ]),
  'Vehicles/Mule.xml': `<Vehicle>${tags({ Key: 'MULE', Name: 'Mule barge', Type: 'Barge', Encumbrance: 0, EncumbranceCapacity: 80 })}</Vehicle>`,
  'Vehicles/Kite.xml': `<Vehicle>${tags({ Key: 'KITE', Name: 'Kite', Encumbrance: 0 })}</Vehicle>`,
})

/** Gear whose rules are prose, as a further file of the data set. */
export const smugglersGear = () => ({
  'More gear.xml': list('Gears', 'Gear', [
    {
      ...{ Key: 'TRICK', Name: 'Sleight box (middling)', Encumbrance: 8, Price: 90, Rarity: 4 },
      BaseMods: [
        'It hides things worth half its encumbrance.',
        'A searcher needs a [B]Formidable ([DI][DI][DI][DI][DI]) Perception check[b] to find anything hidden there.',
      ]
        .map((MiscDesc) => `<Mod>${tags({ MiscDesc })}</Mod>`)
        .join(''),
    },
    { Key: 'SALVE', Name: 'Salve', Encumbrance: 0, Price: 9, Rarity: 1, Description: 'Mends 2 wounds.' },
  ]),
})

export const fitted = (AttachKey, more = {}) =>
  `<CharItemAttachment>${tags({ AttachKey, ...more })}</CharItemAttachment>`

export const character = ({
  patches = 3,
  credits = 120,
  purchased = 2,
  onGun = fitted('SHORT'),
  onBarge = fitted('NOOK'),
  more = '',
} = {}) => ({
  'Odo.xml': `<?xml version="1.0"?><Character>${tags({ Name: '', Key: 'c-1', Description: '<CharName>Odo &lt;Fenn&gt;</CharName>', Credits: credits })}
    ${list('Characteristics', 'CharCharacteristic', [
      { Key: 'BR', Rank: tags({ ForChars: true, SpeciesRanks: 2, PurchasedRanks: purchased, InjuryRanks: 1 }) },
      { Key: 'AG', Rank: tags({ SpeciesRanks: 4 }) },
    ])}
    ${list('Skills', 'CharSkill', [
      { Key: 'STEAL', Rank: tags({ CareerRanks: 1, PurchasedRanks: 1, NonCareerRanks: 1 }) },
      { Key: 'PERC', Rank: '' },
    ])}
    ${list('Weapons', 'CharWeapon', [
      {
        ItemKey: 'WASP',
        Key: 'i-1',
        Count: 1,
        Equipped: false,
        Held: false,
        Rename: 'Old Faithful',
        PurchasedAttachments: onGun,
      },
      { ItemKey: '', Key: 'UNARMED', Innate: true },
    ])}
    ${list('Armor', 'CharArmor', [{ ItemKey: 'TACK', Key: 'i-2', Count: 1, Equipped: true }])}
    ${list('Gear', 'CharGear', [
      { ItemKey: 'HAUL', Key: 'i-3', Count: 1, Equipped: true },
      { ItemKey: 'PATCH', Key: 'i-4', Count: patches },
      { ItemKey: 'OJO', Key: 'i-5', Count: 1, Equipped: true },
    ])}
    ${list('Vehicles', 'CharVehicle', [
      {
        ItemKey: 'MULE',
        Key: 'v-1',
        Name: 'Patience',
        PurchasedAttachments: onBarge,
        Gear: `<CharGear>${tags({ ItemKey: 'TACK', Key: 'i-6', Count: 2 })}</CharGear>`,
      },
    ])}${more}</Character>`,
})

/** A starwarsffg item, with its data under `system` or, as in old files, under `data`. */
export const ffgItem = (layout, name, type, encumbrance, price, more = {}, outer = {}) => ({
  _id: `id-${name}`,
  name,
  type,
  [layout]: {
    encumbrance: { value: encumbrance, adjusted: 0 },
    price: { value: price },
    quantity: { value: 1 },
    rarity: { value: 1 },
    ...more,
  },
  ...outer,
})

export const ffgActor = (layout, name, type, items, more = {}) => ({
  name,
  type,
  items,
  [layout]: {
    characteristics: { Brawn: { value: 3, label: 'Vigueur' }, Agility: { value: 4 }, Cunning: { value: 1 } },
    skills: { Stealth: { rank: 2 }, Perception: { rank: 0, groupskill: true } },
    stats: { encumbrance: { value: 0, max: 0 }, credits: { value: 55 } },
    ...more,
  },
})

export const pack = (...documents) => documents.map((document) => `${JSON.stringify(document)}\n`).join('')

/** A Hyperdrive export, whose lists of one have no brackets and whose figures are text until it changes them. */
export const hyperdrive = ({ installed = [true, true], encumbrance = '5' } = {}) => ({
  Name: 'Wren',
  Credits: 75,
  CyberCurrent: 1,
  Characteristics: { Brawn: 3, Agility: 2, Cunning: 2 },
  Skills: [{ Key: 'STEAL', value: 2 }, { Key: 'PERC' }],
  Species: { Key: 'OX', Name: 'Oxfolk', StartingAttrs: { EncumbranceBonus: '2' } },
  BoughtTalents: [
    { key: 'BURLY', count: 1, data: { Key: 'BURLY', Name: 'Burly' } },
    { key: 'STALK', count: 0, data: { Key: 'STALK', Name: 'Stalker' } },
  ],
  Weapons: [
    {
      ...{ Key: 'LONG', Name: 'Long gun', inventoryID: 'LONG_1', Encumbrance: encumbrance, Rarity: '5', Quantity: 1 },
      Qualities: [
        { Key: 'CUMBERSOME', Count: '3' },
        { Key: 'CUMBERSOME', Count: '1', FromAttachment: true },
      ],
      Attachments: [
        { Key: 'STOCK', Name: 'Light stock', BaseMods: { Key: 'ENCSUB' }, AddedMods: [{ Key: 'ENCSUB', Count: '2' }] },
      ],
      ModStates: { 'LONG_1-STOCK-ENCSUB': { installed, failed: [false, true] } },
    },
    { Key: 'UNARMED', Name: 'Unarmed' },
  ],
  Armor: [],
  Gear: [
    { Key: 'SACK', Name: 'Sack', inventoryID: 'SACK_1', Encumbrance: '0', BaseMods: { Key: 'ENCTADD', Count: '4' } },
    { Key: 'ARM', Name: 'Steel arms', inventoryID: 'ARM_1', Type: 'Cybernetics', BaseMods: { Key: 'BR', Count: '1' } },
  ],
  Vehicles: [
    {
      ...{ Key: 'BARGE', Name: 'Barge', inventoryID: 'BARGE_1', EncumbranceCapacity: '60' },
      Attachments: { Key: 'NOOK', Name: 'Nook', Type: 'Vehicle', BaseMods: [{ Key: 'SMUGENC', Count: '1' }] },
    },
  ],
})
