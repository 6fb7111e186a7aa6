CREATE TABLE `parked_changes` (
	`reason` text NOT NULL,
	`change_id` integer NOT NULL,
	`body` text NOT NULL,
	PRIMARY KEY(`reason`, `change_id`)
);
--> statement-breakpoint
ALTER TABLE `changes` ADD `reverses` integer;--> statement-breakpoint
ALTER TABLE `changes` ADD `readings` text;--> statement-breakpoint
CREATE INDEX `changes_by_reversed` ON `changes` (`reverses`) WHERE reverses IS NOT NULL;--> statement-breakpoint
ALTER TABLE `lineage` ADD `amount` integer;--> statement-breakpoint
ALTER TABLE `lineage` ADD `purse_id` text;--> statement-breakpoint
CREATE TABLE `learned_names` (
	`id` text PRIMARY KEY NOT NULL,
	`position` real NOT NULL,
	`body` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `learned_names_in_order` ON `learned_names` (`position`);--> statement-breakpoint
CREATE TABLE `sheet_sources` (
	`id` text PRIMARY KEY NOT NULL,
	`position` real NOT NULL,
	`body` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `sheet_sources_in_order` ON `sheet_sources` (`position`);