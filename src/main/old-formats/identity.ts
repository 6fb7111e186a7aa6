/** Format 1 stores no identity. This query gives the same for all copies of one campaign, so an old copy is known for what it is. */
export const IDENTITY_IN_FORMAT_1 = `SELECT coalesce(
  (SELECT session_id || ' ' || at FROM changes WHERE id = 1),
  (SELECT name || ' ' || (SELECT group_concat(body) FROM sessions) FROM campaign))`
