// The words of players' messages, apart from the names of gear.
import { wordSet } from '../../matching/vocabulary'

/** Each verb is listed with all its forms. An underscore joins the words of a phrase. */
const VERB_FORMS = {
  buy: `buy buys bought buying bougth baught boght buyed purchase purchases purchased purchasing ordered
    ordering restock restocks restocked restocking restocked_on stocked_up stock_up_on stocked_up_on stocking_up_on rebought`,
  /** These are purchases if a price goes with them. */
  get: `get gets got gotten getting pick_up picks_up picked_up picking_up picked grab grabs grabbed grabbing snagged
    nabbed acquire acquires acquired acquiring obtained scored copped`,
  find: `find finds found finding take takes took taken taking loot loots looted looting receive receives received
    recieved receiving steal steals stole stealing nicked swiped pinched lifted yoinked pocketed gain gains gained
    gaining add adds added adding scavenged salvaged recovered retrieved fetched collected claimed crafted built made
    won borrow borrows borrowed borrowing was_given got_given been_given was_handed was_issued got_back took_back
    inherited klepped jacked snatched bagged came_away_with walked_away_with ended_up_with came_back_with
    came_home_with walked_out_with`,
  sell: `sell sells sold selling sold_off sell_off pawn pawns pawned pawning fenced hocked flogged offloaded`,
  use: `use uses used using used_up use_up eat eats ate eaten eating drink drinks drank drunk drinking throw throws threw
    thrown throwing popped pop pops fired fired_off burned burnt burned_through burnt_through went_through consume
    consumes consumed consuming expended tossed lobbed chucked jabbed injected detonated downed emptied wasted set_off blew
    blew_through finished`,
  lose: `lose loses lost losing drop drops dropped dropping broke broken destroyed ditch ditches ditched ditching dump
    dumps dumped dumping discard discards discarded discarding threw_away throw_away thrown_away threw_out tossed_out
    got_rid_of get_rid_of getting_rid_of remove removes removed removing scratch cross_off crossed_off mark_off
    marked_off strike_off subtract deduct delete binned trashed scrapped confiscated stolen seized gone abandoned
    misplaced surrendered gave_up gave_away minus smashed wrecked melted expired spoiled`,
  give: `give gives gave given giving hands handed handing hand_over handed_over handing_over pass passes passed passing
    sent send sends transfer transfers transferred donated gifted slid returned gave_back`,
  lend: 'lend lends lent lending loan loans loaned loaning',
  put: `leave leaves left leaving put puts putting stash stashes stashed stashing stow stows stowed stowing stored
    storing move moves moved moving hid hide hides hidden hiding tucked packed placed stuck slipped deposited
    dropped_off drop_off stay stays stayed staying goes go`,
  trade: 'trade trades traded trading traded_in swap swaps swapped swapping exchanged bartered replaced',
  pay: `pay pays paid payed paying paid_back paid_off repaid spend spends spent spending tipped bribed shelled_out
    forked_over forked_out coughed_up chipped_in fined was_fined got_fined was_charged got_charged
    squared_up_with settled_up_with wired splurged kicked_in threw_in`,
  cost: 'cost costs costing costed cost_me costs_me charged charged_me came_to comes_to set_me_back',
  earn: `earn earns earned earning got_paid get_paid gets_paid getting_paid was_paid were_paid been_paid reward payout
    was_rewarded was_awarded`,
  have: `have has having have_got has_got own owns carry carries carrying holding kept keeping packing down_to at back_to up_to
    back_up_to restocked_to topped_up_to left_with leaves_me_with leaving_me_with leaves_me_at puts_me_at brings_me_to
    start_with starts_with starting_with`,
  wear: 'wear wears wearing put_on puts_on putting_on equip equips equipped donned worn',
}

export type Verb = keyof typeof VERB_FORMS

export const VERBS = new Map(
  Object.entries(VERB_FORMS).flatMap(([verb, forms]) =>
    [...wordSet(forms)].map((form) => [form.replaceAll('_', ' '), verb as Verb] as const),
  ),
)

export const isPastForm = (word: string): boolean =>
  /ed$|^(bought|got|found|took|stole|sold|ate|drank|threw|lost|broke|gave|lent|left|put|paid|spent|hid|won)$/.test(word)

/** These come before a verb and change nothing, as in "I have just" and "I'm going to". */
export const AUXILIARIES = wordSet(`
  i im ive ill id me he she hes shes they theyre it its thats that this which am is are was were be been being have has
  had did will gonna going to got get gets now just still already only currently finally then also actually totally
  first went ended up managed decided forgot say mention so ok okay both all each`)

export const EVERYONE = /^(everyone|everybody)( else)?$|^the others$/i

export const PLURAL_SUBJECTS = wordSet('we weve everyone everybody')

/** A clause with one of these tells of something that has not happened. */
export const UNREAL = wordSet(`
  not no never didnt dont doesnt havent hasnt hadnt wont cant cannot couldnt wouldnt wasnt werent isnt arent shouldnt
  if unless whether might may maybe perhaps probably possibly could would should can must want wants wanted wanna wish
  hope hoping need needs needed plan plans planning planned think thinking thought considering try tries tried trying
  almost nearly meant supposed intend owe owes owed remind looking saving failed refused offered unsure nvm jk kidding
  tomorrow someday eventually`)

export const QUESTION_WORDS = wordSet(`
  can could may should shall would do does did is are am will how what whats when where wheres who whos why any anyone`)

/** These are dropped from either end of a clause. */
export const PLEASANTRIES = wordSet(`
  hi hey hello yo heya hiya ok okay k alright right so oh ah um well yeah yep yes btw fyi ps also too please pls plz
  thanks thx ty cheers lol lmao haha oops gm dm boss update sorry and anyway finally lastly then ugh sadly rip
  today yesterday tonight earlier afterwards again myself xd mate dude choom choomba chummer`)

/** No name of gear has one of these, so a phrase with one is talk and not a thing. */
export const TALK = wordSet(`
  i im ive ill id me you youre your u we us he she him they it its them that thats this there here is are was were be
  been am do does did will what when where who why how very really pretty quite just still now soon later late early
  after before next last week weeks weekend month night morning evening time times twice once min mins minutes hour hours
  monday tuesday wednesday thursday friday saturday sunday session sessions game games everyone everybody guys folks all
  anything everything nothing something see sorry great awesome fun thank love miss sure same changed change changes
  unchanged done back home away off out up down over about around quick quickly instead though anyways already ever
  xp exp experience wound wounds strain damage hp level levels rank ranks crit crits injury obligation rep hit hurt
  killed arrested caught sick busy drunk job mission way look break nap rest idea question luck installed total
  running going coming playing sheet character left remaining brb afk gg had actually split splitting or reloaded
  discount friend enemy stairs headache stabbed`)

/** One can take, get, find or make each of these, and have nothing more to carry. */
export const NOT_THINGS = wordSet(`
  cover point aim charge control lead watch shelter care part note turn risk chance time fire beating shot call message
  text answer offer deal promise plan mistake mess noise scene move contact progress feeling warning name address clue
  trail tail location password truth fight argument trouble attention lock door exit entrance stair elevator lift
  guy man woman girl boy kid body guard cop target witness hostage prisoner passenger stuff thing gear belonging`)

/** These are paid for, and never kept. */
export const EXPENSES = wordSet(`
  food fee toll tax fine bribe tip rent room lodging hotel motel inn bed meal dinner lunch breakfast drink booze beer
  round bar cantina berth berthing passage fare ticket ride taxi cab docking parking repair healing treatment surgery
  doctor doc ripperdoc medic hospital bacta info information intel rumor rumour upkeep lifestyle training permit entry
  fuel gas petrol noodle coffee snack expense service bill tab cover bail haircut tattoo`)

/** Money that goes on one of these, or comes from it, is for no gear. */
export const SERVICES = new Set([
  ...EXPENSES,
  ...wordSet(`gambling sabacc poker bet debt loan interest deposit advance refund help night job work run mission gig contract
    delivery`),
])

/** What is taken to one of these is a wound. */
export const BODY_PARTS = wordSet('head face neck throat chest ribs gut stomach back shoulder arm leg knee thigh foot')

/** Whoever gets one of these pays the sum, and does not receive it. */
export const CHARGES = wordSet('fine bill fee debt ticket toll tax penalty invoice')

export const CURRENCIES = wordSet(`
  credit credits cred creds credz cr crs c cash money funds coins eb eddie eddies eurobuck eurobucks eurodollars ed
  buck bucks dollar dollars euro euros nuyen gp gold quid`)

/** One of these before a sum says that it is all the character has. */
export const PURSE_WORDS = wordSet('balance purse wallet bank savings')

/** One of these before a sum says that it was earned. */
export const INCOME_WORDS = wordSet('share cut pay payment wage wages salary winnings bounty income')

/** These head a list of what a character has. */
export const LIST_HEADINGS = wordSet(`
  weapon weapons guns armor armour gear equipment inventory inv items stuff things misc other others consumables
  supplies tools cyberware cybernetics implants loadout list ammo medical carried possessions belongings changes`)

export const PREPOSITIONS = wordSet(`
  for at to from off in into inside on onto under aboard with by during after before because cause since when while as
  until till til near behind against through via`)

export const DETERMINERS = wordSet('the my his her their our that this those these')

export const PRONOUNS = wordSet('it its them em they theyre those these that thats which ones')

/** "3 doses of spice" is three of the thing. */
export const UNITS = wordSet('dose pack packet unit day set piece stick can bottle vial roll coil shot worth suit copy')

/** A "box of" something does not say how many. */
export const BUNDLES = wordSet('box crate case bag bunch handful load lot pile stack ton')

export const LENGTHS = /^(\d+)?(m|ft|feet|foot|meters?|metres?|yards?)$/

export const NUMBER_WORDS = new Map([
  ...`zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
    eighteen nineteen`
    .split(/\s+/)
    .map((word, value) => [word, value] as const),
  ...'twenty thirty forty fifty sixty seventy eighty ninety'
    .split(' ')
    .map((word, at) => [word, 20 + 10 * at] as const),
])

export const MULTIPLIERS = new Map(Object.entries({ dozen: 12, hundred: 100, thousand: 1000, grand: 1000, k: 1000 }))

/** These stand for the party's vehicle. */
export const VEHICLE_WORDS = wordSet(
  'ship hold cargo bay freighter shuttle van car truck speeder boat wagon vehicle cabin',
)

export const PARTY_WORDS = wordSet('party group crew team shared communal kitty pot pool fund funds')
