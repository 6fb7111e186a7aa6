CREATE TABLE `identity` (
	`id` text PRIMARY KEY NOT NULL
);
--> statement-breakpoint
CREATE TABLE `saves` (
	`number` integer PRIMARY KEY NOT NULL,
	`writer` text NOT NULL
);
--> statement-breakpoint
ALTER TABLE `changes` ADD `names` text DEFAULT '' NOT NULL;--> statement-breakpoint
INSERT INTO `saves` VALUES (1, lower(hex(randomblob(8))));--> statement-breakpoint
UPDATE `changes` SET `names` = coalesce((
	SELECT group_concat(name, char(10)) FROM (
		SELECT DISTINCT coalesce(image ->> '$.name', (SELECT name FROM items WHERE items.id = row_id)) AS name
		FROM change_rows WHERE change_id = changes.id AND table_name = 'items'
	) WHERE instr(changes.sentence, name) = 0
), '');
--> statement-breakpoint
UPDATE `items` SET `traits` = json_set(`traits`, '$.seizedAs', `id`) WHERE (`id`, `holder_id`) IN (
	SELECT value ->> '$.itemId', value ->> '$.lockerId' FROM `runs`, json_each(`body`, '$.confiscated')
	WHERE NOT value ->> '$.returned'
);
--> statement-breakpoint
ALTER TABLE `items` RENAME COLUMN `traits` TO `fields`;--> statement-breakpoint
ALTER TABLE `change_rows` RENAME COLUMN `shelf` TO `home`;--> statement-breakpoint
DROP INDEX `change_rows_by_shelf`;--> statement-breakpoint
CREATE INDEX `change_rows_by_home` ON `change_rows` (`home`,`since`,`change_id`);--> statement-breakpoint
CREATE TABLE `__new_holders` (
	`id` text PRIMARY KEY NOT NULL,
	`kind` text NOT NULL,
	`parent_id` text,
	`position` real NOT NULL,
	`name` text NOT NULL,
	`purse` integer NOT NULL,
	`fields` text NOT NULL,
	FOREIGN KEY (`parent_id`) REFERENCES `holders`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "holders_purse" CHECK(typeof(purse) = 'integer' AND purse >= 0),
	CONSTRAINT "holders_parent" CHECK(kind IN ('character', 'vehicle') OR (kind = 'panel' AND parent_id IS NOT NULL) OR (kind = 'stash' AND parent_id IS NULL))
);
--> statement-breakpoint
INSERT INTO `__new_holders` SELECT * FROM `holders`;--> statement-breakpoint
DROP TABLE `holders`;--> statement-breakpoint
ALTER TABLE `__new_holders` RENAME TO `holders`;--> statement-breakpoint
CREATE INDEX `holders_by_parent` ON `holders` (`parent_id`);--> statement-breakpoint
UPDATE `change_rows` SET `image` = json_remove(json_set(`image`, '$.fields', `image` ->> '$.traits'), '$.traits')
WHERE `table_name` IN ('items', 'holders') AND `image` IS NOT NULL;--> statement-breakpoint
-- Format 1 knew these stashes by their names. The '' || keeps an image's fields as text.
CREATE TEMP TABLE `roles` AS SELECT column1 AS `name`, column2 AS `role`
FROM (VALUES ('On the ground', 'ground'), ('Left behind', 'leftBehind'), ('Evidence locker', 'locker'));--> statement-breakpoint
UPDATE `holders` SET `fields` = json_set(`fields`, '$.role', `role`)
FROM `roles` WHERE `kind` = 'stash' AND `holders`.`name` = `roles`.`name`;--> statement-breakpoint
UPDATE `change_rows` SET `image` = json_set(`image`, '$.fields', '' || json_set(`image` ->> '$.fields', '$.role', `role`))
FROM `roles` WHERE `table_name` = 'holders' AND `image` ->> '$.kind' = 'stash' AND `image` ->> '$.name' = `roles`.`name`;--> statement-breakpoint
DROP TABLE `roles`;
--> statement-breakpoint
CREATE TABLE `preps` (`id` text PRIMARY KEY NOT NULL, `position` real NOT NULL, `body` text NOT NULL);--> statement-breakpoint
CREATE INDEX `preps_in_order` ON `preps` (`position`);--> statement-breakpoint
CREATE TABLE `kits` (`id` text PRIMARY KEY NOT NULL, `position` real NOT NULL, `body` text NOT NULL);--> statement-breakpoint
CREATE INDEX `kits_in_order` ON `kits` (`position`);--> statement-breakpoint
CREATE TABLE `jobs` (`id` text PRIMARY KEY NOT NULL, `position` real NOT NULL, `body` text NOT NULL);--> statement-breakpoint
CREATE INDEX `jobs_in_order` ON `jobs` (`position`);--> statement-breakpoint
CREATE TABLE `ledger` (`id` text PRIMARY KEY NOT NULL, `position` real NOT NULL, `body` text NOT NULL);--> statement-breakpoint
CREATE INDEX `ledger_in_order` ON `ledger` (`position`);--> statement-breakpoint
CREATE TABLE `debts` (`id` text PRIMARY KEY NOT NULL, `position` real NOT NULL, `body` text NOT NULL);--> statement-breakpoint
CREATE INDEX `debts_in_order` ON `debts` (`position`);--> statement-breakpoint
CREATE TABLE `upkeep` (`id` text PRIMARY KEY NOT NULL, `position` real NOT NULL, `body` text NOT NULL);--> statement-breakpoint
CREATE INDEX `upkeep_in_order` ON `upkeep` (`position`);--> statement-breakpoint
CREATE TABLE `pictures` (`id` text PRIMARY KEY NOT NULL, `data` text NOT NULL);
--> statement-breakpoint
CREATE TABLE `routes` (`id` text PRIMARY KEY NOT NULL, `position` real NOT NULL, `body` text NOT NULL);--> statement-breakpoint
CREATE INDEX `routes_in_order` ON `routes` (`position`);
--> statement-breakpoint
CREATE TABLE `run_parts` (`id` text PRIMARY KEY NOT NULL, `position` real NOT NULL, `body` text NOT NULL);--> statement-breakpoint
CREATE INDEX `run_parts_in_order` ON `run_parts` (`position`);
