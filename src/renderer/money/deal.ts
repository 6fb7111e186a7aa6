export interface Deal {
  quantity?: number
  total?: number
  /** A character's id, or none for the party's purse. */
  purse?: string
}

/** An empty field goes as a number that the schema refuses by name, and never as a default. */
export const termsOf = ({ quantity, total }: Deal) => ({ quantity: quantity ?? NaN, total: total ?? NaN })
