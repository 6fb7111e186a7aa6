import { plainName } from '../../reading/parsed'

const METALS = ['copper', 'silver', 'electrum', 'gold', 'platinum']

/** One spelling for "gp", "gold" and "Gold pieces". */
function coinOf(written: string): string {
  const word = plainName(written)
    .replace(/\.$/, '')
    .replace(/ (pieces?|coins?)$/, '')
  return METALS.find((metal) => word === `${metal[0]}p`) ?? word.replace(/s$/, '')
}

export const isCoin = (word: string, currency = 'credits'): boolean =>
  coinOf(word) === coinOf(currency) || plainName(word) === plainName(currency).replace(/(\S)\S* ?/g, '$1')

/** "5 gp" as its amount and its coin. */
export function coinsIn(text: string): { amount: string; coin: string } | undefined {
  const [, amount, coin] = /^(\d[\d.,' ]{0,20}?) ?(\p{L}[\p{L} ]{0,40}\.?)$/u.exec(text.trim()) ?? []
  return amount && coin ? { amount, coin } : undefined
}

const MONEY =
  /^(credits?|creds?|cr|cash|money|funds|coins?|purse|eurobucks?|eurodollars?|eddies|eb|dollars|cr[eé]ditos)$/

/** Whether a word means the campaign's money. */
export const isMoney = (word: string, currency?: string): boolean =>
  MONEY.test(plainName(word)) || isCoin(word, currency)
