CREATE TABLE `campaign` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`rules` text NOT NULL,
	`currency` text NOT NULL,
	`purse` integer NOT NULL,
	CONSTRAINT "campaign_purse" CHECK(typeof(purse) = 'integer' AND purse >= 0)
);
--> statement-breakpoint
CREATE TABLE `catalogue` (
	`id` text PRIMARY KEY NOT NULL,
	`position` real NOT NULL,
	`body` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `catalogue_in_order` ON `catalogue` (`position`);--> statement-breakpoint
CREATE TABLE `change_rows` (
	`id` integer PRIMARY KEY NOT NULL,
	`change_id` integer NOT NULL,
	`table_name` text NOT NULL,
	`row_id` text NOT NULL,
	`shelf` text,
	`since` integer NOT NULL,
	`image` text,
	FOREIGN KEY (`change_id`) REFERENCES `changes`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `change_rows_by_change` ON `change_rows` (`change_id`);--> statement-breakpoint
CREATE INDEX `change_rows_by_row` ON `change_rows` (`row_id`,`table_name`,`change_id`);--> statement-breakpoint
CREATE INDEX `change_rows_by_shelf` ON `change_rows` (`shelf`,`since`,`change_id`);--> statement-breakpoint
CREATE TABLE `changes` (
	`id` integer PRIMARY KEY NOT NULL,
	`session_id` text NOT NULL,
	`at` integer NOT NULL,
	`label` text NOT NULL,
	`sentence` text NOT NULL,
	`undone` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `changes_undone` ON `changes` (`id`) WHERE undone;--> statement-breakpoint
CREATE TABLE `checkpoints` (
	`id` text PRIMARY KEY NOT NULL,
	`position` real NOT NULL,
	`body` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `checkpoints_in_order` ON `checkpoints` (`position`);--> statement-breakpoint
CREATE TABLE `draft` (
	`after_change` integer PRIMARY KEY NOT NULL
);
--> statement-breakpoint
CREATE TABLE `holders` (
	`id` text PRIMARY KEY NOT NULL,
	`kind` text NOT NULL,
	`parent_id` text,
	`position` real NOT NULL,
	`name` text NOT NULL,
	`purse` integer NOT NULL,
	`traits` text NOT NULL,
	FOREIGN KEY (`parent_id`) REFERENCES `holders`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "holders_purse" CHECK(typeof(purse) = 'integer' AND purse >= 0),
	CONSTRAINT "holders_parent" CHECK(kind = 'character' OR (kind = 'panel' AND parent_id IS NOT NULL) OR (kind IN ('vehicle', 'stash') AND parent_id IS NULL))
);
--> statement-breakpoint
CREATE INDEX `holders_by_parent` ON `holders` (`parent_id`);--> statement-breakpoint
CREATE TABLE `import_records` (
	`id` text PRIMARY KEY NOT NULL,
	`position` real NOT NULL,
	`body` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `import_records_in_order` ON `import_records` (`position`);--> statement-breakpoint
CREATE TABLE `items` (
	`id` text PRIMARY KEY NOT NULL,
	`holder_id` text NOT NULL,
	`container_id` text,
	`position` real NOT NULL,
	`name` text NOT NULL,
	`quantity` integer NOT NULL,
	`owner_id` text,
	`entry_id` text,
	`traits` text NOT NULL,
	FOREIGN KEY (`holder_id`) REFERENCES `holders`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`owner_id`) REFERENCES `holders`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`container_id`,`holder_id`) REFERENCES `items`(`id`,`holder_id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "items_quantity" CHECK(typeof(quantity) = 'integer' AND quantity >= 0),
	CONSTRAINT "items_not_in_itself" CHECK(container_id <> id)
);
--> statement-breakpoint
CREATE UNIQUE INDEX `items_by_holder` ON `items` (`holder_id`,`id`);--> statement-breakpoint
CREATE INDEX `items_by_container` ON `items` (`container_id`,`holder_id`);--> statement-breakpoint
CREATE INDEX `items_by_owner` ON `items` (`owner_id`);--> statement-breakpoint
CREATE TABLE `lineage` (
	`id` integer PRIMARY KEY NOT NULL,
	`change_id` integer NOT NULL,
	`kind` text NOT NULL,
	`from_id` text NOT NULL,
	`to_id` text NOT NULL,
	`quantity` integer NOT NULL,
	FOREIGN KEY (`change_id`) REFERENCES `changes`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `lineage_by_change` ON `lineage` (`change_id`);--> statement-breakpoint
CREATE INDEX `lineage_by_source` ON `lineage` (`from_id`);--> statement-breakpoint
CREATE INDEX `lineage_by_target` ON `lineage` (`to_id`);--> statement-breakpoint
CREATE TABLE `loadouts` (
	`id` text PRIMARY KEY NOT NULL,
	`position` real NOT NULL,
	`body` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `loadouts_in_order` ON `loadouts` (`position`);--> statement-breakpoint
CREATE TABLE `runs` (
	`id` text PRIMARY KEY NOT NULL,
	`position` real NOT NULL,
	`body` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `runs_in_order` ON `runs` (`position`);--> statement-breakpoint
CREATE TABLE `sessions` (
	`id` text PRIMARY KEY NOT NULL,
	`position` real NOT NULL,
	`body` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `sessions_in_order` ON `sessions` (`position`);--> statement-breakpoint
CREATE TABLE `vehicle_templates` (
	`id` text PRIMARY KEY NOT NULL,
	`position` real NOT NULL,
	`body` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `vehicle_templates_in_order` ON `vehicle_templates` (`position`);