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
ALTER TABLE `lineage` ADD `purse_id` text;