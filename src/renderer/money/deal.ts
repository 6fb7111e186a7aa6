export interface Deal {
  quantity?: number
  total?: number
  /** The id of the character who pays. Without one, the party's purse pays. */
  purse?: string
}

/** An empty field is sent as NaN, so that the schema refuses it by name and does not fill in a default. */
export const termsOf = ({ quantity, total }: Deal) => ({ quantity: quantity ?? NaN, total: total ?? NaN })
