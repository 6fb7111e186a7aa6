// Accounts for every part of a character's file, so that nothing in it goes unread without a word.
import type { XmlElement } from '@rgrove/parse-xml'
import type { Notice } from '../../reading/notices'
import { noticeUnread, partsCalled } from '../../reading/unread'
import { elementsIn, textAt } from '../../reading/xml'

const OF_ANY = 'Key Name Description Notes Custom Portrait LastChanged NotPersisted FileName'
const OWNED = 'ItemKey Equipped Held Count PurchasedAttachments AddlHP Rename Shown'
const HOLDINGS = 'Weapons Armor Gear Vehicles'

/** These are read, or are known to hold no gear, no money and no figure that Stowage uses. */
const ACCOUNTED_FOR = {
  item: partsCalled(OF_ANY, OWNED, 'Innate TwoWeaponSets'),
  vehicle: partsCalled(OF_ANY, OWNED, HOLDINGS),
  person: partsCalled(
    OF_ANY,
    HOLDINGS,
    'Characteristics Skills Species Specializations Talents ForcePowers Credits NPCs Items SpecialWeapons SpecialArmor',
    'Motivations SigAbilities ObOptions Obligations DutOptions Duties Experience Attributes Career Class Hook Attitude',
    'Story Morality Grants UseGrants Rigger AutoRecalc Type Categories PowerLevel Tags',
  ),
}

/** The program writes every tag, with false or 0 where there is nothing to say. */
const isFilled = (element: XmlElement): boolean =>
  elementsIn(element).length > 0 ? elementsIn(element).some(isFilled) : !/^(|0|false)$/i.test(element.text.trim())

export function noticeUnreadTags(
  element: XmlElement,
  sort: keyof typeof ACCOUNTED_FOR,
  notices: Notice[],
  read?: XmlElement,
): void {
  const known = ACCOUNTED_FOR[sort]
  const others = elementsIn(element).filter((inner) => inner !== read && !known.has(inner.name) && isFilled(inner))
  noticeUnread(
    others.map(({ name }) => name),
    known,
    notices,
  )
}

export const portraitIn = (element: XmlElement): Uint8Array | undefined =>
  textAt(element, 'portrait') ? Buffer.from(textAt(element, 'portrait'), 'base64') : undefined
