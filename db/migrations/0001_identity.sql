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
