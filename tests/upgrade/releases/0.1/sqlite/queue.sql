BEGIN TRANSACTION;
CREATE TABLE application_versions (
    version_id TEXT NOT NULL PRIMARY KEY,
    version_name TEXT NOT NULL UNIQUE,
    version_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    created_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
, "application_name" TEXT DEFAULT NULL);
INSERT INTO "application_versions" VALUES('1ba04dec-2c1c-4d2b-a2c9-e7d3195fbb5f','1',1798717236000,1798717236000,'pickgate');
CREATE TABLE dbos_migrations (version INTEGER NOT NULL PRIMARY KEY);
INSERT INTO "dbos_migrations" VALUES(142);
CREATE TABLE "durable_object_state" (
    "application_name" TEXT NOT NULL,
    "object_name" TEXT NOT NULL,
    "object_id" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "value" TEXT NOT NULL,
    "serialization" TEXT,
    "updated_at" INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    PRIMARY KEY ("application_name", "object_name", "object_id", "key")
);
CREATE TABLE "external_objects" (
    "object_key" TEXT NOT NULL,
    "store_id" TEXT NOT NULL,
    "workflow_uuid" TEXT NOT NULL,
    "created_at" INTEGER NOT NULL,
    PRIMARY KEY ("store_id", "object_key")
);
CREATE TABLE notifications (
    message_uuid TEXT NOT NULL DEFAULT (hex(randomblob(16))) PRIMARY KEY,
    destination_uuid TEXT NOT NULL,
    topic TEXT,
    message TEXT NOT NULL,
    created_at_epoch_ms INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000), "serialization" TEXT DEFAULT NULL, "consumed" BOOLEAN NOT NULL DEFAULT FALSE, consumed_by_function_id INTEGER,
    FOREIGN KEY (destination_uuid) REFERENCES workflow_status(workflow_uuid) 
        ON UPDATE CASCADE ON DELETE CASCADE
);
CREATE TABLE "operation_outputs" (
    workflow_uuid TEXT NOT NULL,
    function_id INTEGER NOT NULL,
    function_name TEXT NOT NULL DEFAULT '',
    output TEXT,
    error TEXT,
    child_workflow_id TEXT,
    started_at_epoch_ms INTEGER,
    completed_at_epoch_ms INTEGER,
    serialization TEXT,
    application_name TEXT DEFAULT NULL,
    retention_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    PRIMARY KEY (workflow_uuid, function_id)
);
CREATE TABLE queues (
    queue_id TEXT PRIMARY KEY DEFAULT (hex(randomblob(16))),
    name TEXT NOT NULL UNIQUE,
    concurrency INTEGER,
    worker_concurrency INTEGER,
    rate_limit_max INTEGER,
    rate_limit_period_sec REAL,
    priority_enabled BOOLEAN NOT NULL DEFAULT FALSE,
    partition_queue BOOLEAN NOT NULL DEFAULT FALSE,
    polling_interval_sec REAL NOT NULL DEFAULT 1.0,
    created_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    updated_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
, "application_name" TEXT DEFAULT NULL, "partition_concurrency" INTEGER DEFAULT NULL, "partition_worker_concurrency" INTEGER DEFAULT NULL, "partition_rate_limit_max" INTEGER DEFAULT NULL, "partition_rate_limit_period_sec" REAL DEFAULT NULL);
INSERT INTO "queues" VALUES('3BFCD46284A708E6EF1AE709B4BCAEF7','commands',NULL,8,NULL,NULL,1,0,2.0,1798717236000,1798717236686,'pickgate',NULL,NULL,NULL,NULL);
INSERT INTO "queues" VALUES('39673E590E17D7ECD81A000963B7E6D1','gate',NULL,8,NULL,NULL,1,0,2.0,1798717236000,1798717236695,'pickgate',NULL,NULL,NULL,NULL);
INSERT INTO "queues" VALUES('B23178811A08F8E20735F757790810BB','reverts',NULL,8,NULL,NULL,1,0,2.0,1798717236000,1798717236697,'pickgate',NULL,NULL,NULL,NULL);
INSERT INTO "queues" VALUES('D747F466200C12F7DF4A3FC28CD0A1D4','runs',NULL,8,NULL,NULL,1,0,2.0,1798717236000,1798717236699,'pickgate',NULL,NULL,NULL,NULL);
INSERT INTO "queues" VALUES('822CF287100414EA9FD30052696BAB75','survey',NULL,8,NULL,NULL,1,0,2.0,1798717236000,1798717236700,'pickgate',NULL,NULL,NULL,NULL);
INSERT INTO "queues" VALUES('E26AE2DD0DA5952758BCB1D41ECFD398','sweeps',NULL,8,NULL,NULL,1,0,2.0,1798717236000,1798717236702,'pickgate',NULL,NULL,NULL,NULL);
CREATE TABLE streams (
    workflow_uuid TEXT NOT NULL,
    key TEXT NOT NULL,
    value TEXT NOT NULL,
    "offset" INTEGER NOT NULL, function_id INTEGER NOT NULL DEFAULT 0, "serialization" TEXT DEFAULT NULL,
    PRIMARY KEY (workflow_uuid, key, "offset"),
    FOREIGN KEY (workflow_uuid) REFERENCES workflow_status(workflow_uuid) 
        ON UPDATE CASCADE ON DELETE CASCADE
);
CREATE TABLE workflow_events (
    workflow_uuid TEXT NOT NULL,
    key TEXT NOT NULL,
    value TEXT NOT NULL, "serialization" TEXT DEFAULT NULL,
    PRIMARY KEY (workflow_uuid, key),
    FOREIGN KEY (workflow_uuid) REFERENCES workflow_status(workflow_uuid) 
        ON UPDATE CASCADE ON DELETE CASCADE
);
CREATE TABLE workflow_events_history (
    workflow_uuid TEXT NOT NULL,
    function_id INTEGER NOT NULL,
    key TEXT NOT NULL,
    value TEXT NOT NULL, "serialization" TEXT DEFAULT NULL,
    PRIMARY KEY (workflow_uuid, function_id, key),
    FOREIGN KEY (workflow_uuid) REFERENCES workflow_status(workflow_uuid)
        ON UPDATE CASCADE ON DELETE CASCADE
);
CREATE TABLE workflow_input (
    workflow_uuid TEXT NOT NULL PRIMARY KEY,
    inputs TEXT,
    retention_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
);
INSERT INTO "workflow_input" VALUES('00f56531-4f64-45d0-80db-7aa5da3cfdb5','gASVJQAAAAAAAAB9lCiMBGFyZ3OUjACUjAZzdXJ2ZXmUhpSMBmt3YXJnc5R9lHUu',1798717236000);
INSERT INTO "workflow_input" VALUES('925d791a-1ba8-43e9-a407-e150da30dbfd','gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZzdXJ2ZXmUhpSMBmt3YXJnc5R9lHUu',1798717236000);
INSERT INTO "workflow_input" VALUES('f5a9f93e-7b8f-4e62-944c-be1e451c97ac','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==',1798717237000);
INSERT INTO "workflow_input" VALUES('377dccf4-c50d-45c9-9c73-ac045e9f23d6','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798717237000);
INSERT INTO "workflow_input" VALUES('b27b0d2a-e502-43e2-83cf-1632501efb8f','gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=',1798717237000);
INSERT INTO "workflow_input" VALUES('3b8717e6-a42d-4947-9384-56dcb9212b72','gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=',1798717237000);
INSERT INTO "workflow_input" VALUES('84b6b01f-c6ce-493e-bf6e-c9068b9c6e09','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798717237000);
INSERT INTO "workflow_input" VALUES('941baaa4-ccb4-44ad-88b7-dc3aeb542366','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==',1798717237000);
INSERT INTO "workflow_input" VALUES('83849173-178f-4825-8147-73e7ca0d1db2','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798717237000);
INSERT INTO "workflow_input" VALUES('29f79730-c5b7-49f4-9e09-1b9a5c839b46','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==',1798717237000);
INSERT INTO "workflow_input" VALUES('798906dd-a89e-4f9a-a2d7-de676b49a97f','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798717238000);
INSERT INTO "workflow_input" VALUES('bd04cbc8-df4e-49b2-8a81-2d56af712691','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==',1798717238000);
INSERT INTO "workflow_input" VALUES('778dcfc5-6ccb-4535-8e3f-02ebf591105a','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==',1798717238000);
INSERT INTO "workflow_input" VALUES('44cb2265-3201-44bb-ad26-8a07b0836e37','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798717239000);
INSERT INTO "workflow_input" VALUES('47ff1c41-6b03-4375-ba90-1e6b561dabf2','gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=',1798717239000);
INSERT INTO "workflow_input" VALUES('8cb293c7-65ef-4dc9-940e-210f28ae2764','gASVMgAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAdyZXZlcnRzlIaUjAZrd2FyZ3OUfZR1Lg==',1798717239000);
INSERT INTO "workflow_input" VALUES('aa7ecd31-9dbf-4697-a44b-d2d19b6d832e','gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=',1798717239000);
INSERT INTO "workflow_input" VALUES('5eb2990a-b364-4956-879a-17d872e446bd','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==',1798717240000);
INSERT INTO "workflow_input" VALUES('6471c66b-4c1b-4f43-bdeb-a513428b0d0d','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798717240000);
INSERT INTO "workflow_input" VALUES('7d6b9a32-c199-493d-bf8a-a51afcc1e4ff','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==',1798717240000);
INSERT INTO "workflow_input" VALUES('67e1a110-b1e8-4f56-acdf-1cb099f85f16','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==',1798717240000);
INSERT INTO "workflow_input" VALUES('f39ba0af-0f08-4158-975c-d6d1c57c5520','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798717241000);
INSERT INTO "workflow_input" VALUES('0d11ef2a-d10b-436b-bb8b-fe122d647e61','gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=',1798717241000);
INSERT INTO "workflow_input" VALUES('63efc5e7-1e39-4dcc-bed9-d53eca087bf6','gASVMgAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAdyZXZlcnRzlIaUjAZrd2FyZ3OUfZR1Lg==',1798717241000);
INSERT INTO "workflow_input" VALUES('16656cad-960f-45a6-be60-31fdd02b1a44','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798717241000);
INSERT INTO "workflow_input" VALUES('4483e51d-e60b-4111-91a1-159401ed0a1e','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798717243000);
INSERT INTO "workflow_input" VALUES('8beb29fb-78ef-44b5-be9a-58bc25591896','gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=',1798717243000);
INSERT INTO "workflow_input" VALUES('a218f054-ef7a-4891-922d-f26f7e085395','gASVMgAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAdyZXZlcnRzlIaUjAZrd2FyZ3OUfZR1Lg==',1798717243000);
INSERT INTO "workflow_input" VALUES('e3dec3f6-60e9-41f9-89b6-7ed7fb763abe','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798717243000);
INSERT INTO "workflow_input" VALUES('67503df2-fb02-48bf-8afc-4de54fb1b195','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==',1798717243000);
INSERT INTO "workflow_input" VALUES('b604bc96-3c79-41b6-ba0d-e60e2d3d1d33','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798717243000);
INSERT INTO "workflow_input" VALUES('8ff3f393-27b3-4563-87b9-d164745e5cc8','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==',1798717243000);
INSERT INTO "workflow_input" VALUES('2f416a69-ca89-4aad-b510-69c7576476ac','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==',1798717244000);
INSERT INTO "workflow_input" VALUES('9dc7d259-1a0a-4ed5-9dd9-afc0c54ef409','gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=',1798717244000);
INSERT INTO "workflow_input" VALUES('a5c7c0cf-eb9d-4720-97bd-05ca4b8cf246','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798717245000);
INSERT INTO "workflow_input" VALUES('6761cebb-54d2-468e-a469-12791de33244','gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=',1798717245000);
INSERT INTO "workflow_input" VALUES('351ef5a1-f504-487d-878d-8976e87d4158','gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=',1798717245000);
INSERT INTO "workflow_input" VALUES('6487a562-eabf-4605-af7d-1a2d187cda71','gASVMgAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAdyZXZlcnRzlIaUjAZrd2FyZ3OUfZR1Lg==',1798717245000);
INSERT INTO "workflow_input" VALUES('e8ce5b34-6315-4169-88cb-24b0914cb468','gASVMgAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAdyZXZlcnRzlIaUjAZrd2FyZ3OUfZR1Lg==',1798717245000);
INSERT INTO "workflow_input" VALUES('cee1bcf9-ee9c-4849-9fcd-f1c01a753cc6','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==',1798717245000);
INSERT INTO "workflow_input" VALUES('aff49c7c-5d56-42a5-9d37-e650ffda6856','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798717246000);
INSERT INTO "workflow_input" VALUES('3d35da4e-9fd4-430f-82ec-4bedec1c46df','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==',1798717246000);
INSERT INTO "workflow_input" VALUES('d2f9ebb2-b869-4589-a533-0a2bc59678b0','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==',1798717246000);
INSERT INTO "workflow_input" VALUES('60164587-e3c8-4bda-934f-7480711d0748','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798717247000);
INSERT INTO "workflow_input" VALUES('1d396249-a62a-4bf0-accc-fe14b184949a','gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=',1798717247000);
INSERT INTO "workflow_input" VALUES('e41e738e-43c7-4bf8-87bf-52c93468d552','gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZzdXJ2ZXmUhpSMBmt3YXJnc5R9lHUu',1798717247000);
INSERT INTO "workflow_input" VALUES('c13fb615-d021-4e82-85af-cc40cdd87873','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798717248000);
INSERT INTO "workflow_input" VALUES('8479c1ed-f827-4dd4-a016-9cf4e312272d','gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=',1798717248000);
INSERT INTO "workflow_input" VALUES('61bf2266-6a0f-4a5d-aa4a-5c96371181f0','gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZzdXJ2ZXmUhpSMBmt3YXJnc5R9lHUu',1798717248000);
INSERT INTO "workflow_input" VALUES('e9b6918d-25d6-4cc4-b2f6-368a9d47db6a','gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZzd2VlcHOUhpSMBmt3YXJnc5R9lHUu',1798717249000);
INSERT INTO "workflow_input" VALUES('e0a12350-dd94-47c0-ad19-3264f32dccca','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798717249000);
INSERT INTO "workflow_input" VALUES('097bbd3c-4b52-400c-9b03-e371ed495462','gASVMgAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAdyZXZlcnRzlIaUjAZrd2FyZ3OUfZR1Lg==',1798717249000);
INSERT INTO "workflow_input" VALUES('05197148-9ad6-4d37-92a1-c2626fe6e422','gASVMgAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAdyZXZlcnRzlIaUjAZrd2FyZ3OUfZR1Lg==',1798717249000);
INSERT INTO "workflow_input" VALUES('5ace9b44-6fd2-4088-9e0b-bb5dd3bc25d7','gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=',1798717249000);
INSERT INTO "workflow_input" VALUES('32c3b7fc-a46e-4b1f-8d7f-b1c3c7d73d60','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798717250000);
INSERT INTO "workflow_input" VALUES('d719f01e-0fd9-4838-a09e-49e957319352','gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZzd2VlcHOUhpSMBmt3YXJnc5R9lHUu',1798717250000);
INSERT INTO "workflow_input" VALUES('365134a4-ae2c-4aeb-ad1e-7ad43cd44e4e','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==',1798717250000);
INSERT INTO "workflow_input" VALUES('6cf36be7-d533-4819-a705-8bc7ba97769e','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798717250000);
INSERT INTO "workflow_input" VALUES('0ce63e41-cc44-441a-941d-39bf41489462','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==',1798717250000);
INSERT INTO "workflow_input" VALUES('0a283983-ec5b-4b79-997e-9a60045129cb','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==',1798717250000);
INSERT INTO "workflow_input" VALUES('1139ebcd-1036-4c86-968a-fab829b8e119','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798717251000);
INSERT INTO "workflow_input" VALUES('6d22a5b7-c567-422b-b475-235e314fe9ce','gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=',1798717251000);
INSERT INTO "workflow_input" VALUES('cef66db6-81cc-42ea-95d0-c4eec0868020','gASVMgAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAdyZXZlcnRzlIaUjAZrd2FyZ3OUfZR1Lg==',1798717252000);
INSERT INTO "workflow_input" VALUES('fd55dec5-a5ec-4455-8e11-352294977986','gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=',1798717252000);
INSERT INTO "workflow_input" VALUES('55fb511c-18fd-4771-ab55-dc6792a35f2b','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==',1798717252000);
INSERT INTO "workflow_input" VALUES('963a18e4-a62a-49e0-8975-596e86ad5c2b','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798717252000);
INSERT INTO "workflow_input" VALUES('124d3ff6-fc36-49ee-b936-2e77e6e8d1d4','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==',1798717252000);
INSERT INTO "workflow_input" VALUES('8ae3c9a8-aab6-46a1-9fe8-83fa77a5fb84','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==',1798717252000);
INSERT INTO "workflow_input" VALUES('bb248743-0261-4b34-bc8c-e7522c258319','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798717253000);
INSERT INTO "workflow_input" VALUES('d11ad88f-f042-43b3-b3ab-ce1e8aa55633','gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=',1798717253000);
INSERT INTO "workflow_input" VALUES('2186e41b-aa06-4d6d-bb31-8b9cee2dcb21','gASVMgAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAdyZXZlcnRzlIaUjAZrd2FyZ3OUfZR1Lg==',1798717253000);
INSERT INTO "workflow_input" VALUES('e4fa2235-5a6e-4b4a-b7f4-c98277a1210e','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798717253000);
INSERT INTO "workflow_input" VALUES('fb48d673-f61c-4d9a-9b0b-ba66175b955c','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==',1798717254000);
INSERT INTO "workflow_input" VALUES('b9794c44-cbfa-42f6-bd2c-d5c6ca2a4866','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798717255000);
INSERT INTO "workflow_input" VALUES('03bb832b-8f06-46f8-92e2-636af0f5733e','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798717255000);
INSERT INTO "workflow_input" VALUES('c9a78498-2c55-4a62-8f57-1ecbe85be9ba','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798717256000);
INSERT INTO "workflow_input" VALUES('db49582a-46b5-4e1d-a348-5fcb8ddd0089','gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=',1798717256000);
INSERT INTO "workflow_input" VALUES('97982548-1ab5-4795-8a72-6745ce1c743f','gASVMgAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAdyZXZlcnRzlIaUjAZrd2FyZ3OUfZR1Lg==',1798717256000);
INSERT INTO "workflow_input" VALUES('412b2bc4-803b-4760-8713-b5550d85360f','gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=',1798717257000);
CREATE TABLE workflow_output (
    workflow_uuid TEXT NOT NULL PRIMARY KEY,
    output TEXT,
    error TEXT,
    retention_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
);
INSERT INTO "workflow_output" VALUES('00f56531-4f64-45d0-80db-7aa5da3cfdb5','gAROLg==',NULL,1798717236000);
INSERT INTO "workflow_output" VALUES('925d791a-1ba8-43e9-a407-e150da30dbfd','gAROLg==',NULL,1798717237000);
INSERT INTO "workflow_output" VALUES('f5a9f93e-7b8f-4e62-944c-be1e451c97ac','gAROLg==',NULL,1798717237000);
INSERT INTO "workflow_output" VALUES('b27b0d2a-e502-43e2-83cf-1632501efb8f','gAROLg==',NULL,1798717237000);
INSERT INTO "workflow_output" VALUES('377dccf4-c50d-45c9-9c73-ac045e9f23d6','gAROLg==',NULL,1798717237000);
INSERT INTO "workflow_output" VALUES('3b8717e6-a42d-4947-9384-56dcb9212b72','gAROLg==',NULL,1798717237000);
INSERT INTO "workflow_output" VALUES('84b6b01f-c6ce-493e-bf6e-c9068b9c6e09','gAROLg==',NULL,1798717237000);
INSERT INTO "workflow_output" VALUES('941baaa4-ccb4-44ad-88b7-dc3aeb542366','gAROLg==',NULL,1798717237000);
INSERT INTO "workflow_output" VALUES('83849173-178f-4825-8147-73e7ca0d1db2','gAROLg==',NULL,1798717238000);
INSERT INTO "workflow_output" VALUES('29f79730-c5b7-49f4-9e09-1b9a5c839b46','gAROLg==',NULL,1798717238000);
INSERT INTO "workflow_output" VALUES('bd04cbc8-df4e-49b2-8a81-2d56af712691','gAROLg==',NULL,1798717238000);
INSERT INTO "workflow_output" VALUES('798906dd-a89e-4f9a-a2d7-de676b49a97f','gAROLg==',NULL,1798717238000);
INSERT INTO "workflow_output" VALUES('778dcfc5-6ccb-4535-8e3f-02ebf591105a','gAROLg==',NULL,1798717238000);
INSERT INTO "workflow_output" VALUES('47ff1c41-6b03-4375-ba90-1e6b561dabf2','gAROLg==',NULL,1798717239000);
INSERT INTO "workflow_output" VALUES('aa7ecd31-9dbf-4697-a44b-d2d19b6d832e','gAROLg==',NULL,1798717239000);
INSERT INTO "workflow_output" VALUES('8cb293c7-65ef-4dc9-940e-210f28ae2764','gAROLg==',NULL,1798717240000);
INSERT INTO "workflow_output" VALUES('44cb2265-3201-44bb-ad26-8a07b0836e37','gAROLg==',NULL,1798717240000);
INSERT INTO "workflow_output" VALUES('5eb2990a-b364-4956-879a-17d872e446bd','gAROLg==',NULL,1798717240000);
INSERT INTO "workflow_output" VALUES('7d6b9a32-c199-493d-bf8a-a51afcc1e4ff','gAROLg==',NULL,1798717240000);
INSERT INTO "workflow_output" VALUES('6471c66b-4c1b-4f43-bdeb-a513428b0d0d','gAROLg==',NULL,1798717240000);
INSERT INTO "workflow_output" VALUES('67e1a110-b1e8-4f56-acdf-1cb099f85f16','gAROLg==',NULL,1798717240000);
INSERT INTO "workflow_output" VALUES('f39ba0af-0f08-4158-975c-d6d1c57c5520','gAROLg==',NULL,1798717241000);
INSERT INTO "workflow_output" VALUES('63efc5e7-1e39-4dcc-bed9-d53eca087bf6','gAROLg==',NULL,1798717241000);
INSERT INTO "workflow_output" VALUES('0d11ef2a-d10b-436b-bb8b-fe122d647e61','gAROLg==',NULL,1798717241000);
INSERT INTO "workflow_output" VALUES('16656cad-960f-45a6-be60-31fdd02b1a44','gAROLg==',NULL,1798717242000);
INSERT INTO "workflow_output" VALUES('4483e51d-e60b-4111-91a1-159401ed0a1e','gAROLg==',NULL,1798717243000);
INSERT INTO "workflow_output" VALUES('a218f054-ef7a-4891-922d-f26f7e085395','gAROLg==',NULL,1798717243000);
INSERT INTO "workflow_output" VALUES('8beb29fb-78ef-44b5-be9a-58bc25591896','gAROLg==',NULL,1798717243000);
INSERT INTO "workflow_output" VALUES('e3dec3f6-60e9-41f9-89b6-7ed7fb763abe','gAROLg==',NULL,1798717243000);
INSERT INTO "workflow_output" VALUES('67503df2-fb02-48bf-8afc-4de54fb1b195','gAROLg==',NULL,1798717243000);
INSERT INTO "workflow_output" VALUES('8ff3f393-27b3-4563-87b9-d164745e5cc8','gAROLg==',NULL,1798717243000);
INSERT INTO "workflow_output" VALUES('b604bc96-3c79-41b6-ba0d-e60e2d3d1d33','gAROLg==',NULL,1798717243000);
INSERT INTO "workflow_output" VALUES('2f416a69-ca89-4aad-b510-69c7576476ac','gAROLg==',NULL,1798717244000);
INSERT INTO "workflow_output" VALUES('9dc7d259-1a0a-4ed5-9dd9-afc0c54ef409','gAROLg==',NULL,1798717245000);
INSERT INTO "workflow_output" VALUES('6761cebb-54d2-468e-a469-12791de33244','gAROLg==',NULL,1798717245000);
INSERT INTO "workflow_output" VALUES('6487a562-eabf-4605-af7d-1a2d187cda71','gAROLg==',NULL,1798717245000);
INSERT INTO "workflow_output" VALUES('351ef5a1-f504-487d-878d-8976e87d4158','gAROLg==',NULL,1798717245000);
INSERT INTO "workflow_output" VALUES('e8ce5b34-6315-4169-88cb-24b0914cb468','gAROLg==',NULL,1798717245000);
INSERT INTO "workflow_output" VALUES('a5c7c0cf-eb9d-4720-97bd-05ca4b8cf246','gAROLg==',NULL,1798717245000);
INSERT INTO "workflow_output" VALUES('cee1bcf9-ee9c-4849-9fcd-f1c01a753cc6','gAROLg==',NULL,1798717245000);
INSERT INTO "workflow_output" VALUES('3d35da4e-9fd4-430f-82ec-4bedec1c46df','gAROLg==',NULL,1798717246000);
INSERT INTO "workflow_output" VALUES('aff49c7c-5d56-42a5-9d37-e650ffda6856','gAROLg==',NULL,1798717246000);
INSERT INTO "workflow_output" VALUES('d2f9ebb2-b869-4589-a533-0a2bc59678b0','gAROLg==',NULL,1798717246000);
INSERT INTO "workflow_output" VALUES('60164587-e3c8-4bda-934f-7480711d0748','gAROLg==',NULL,1798717247000);
INSERT INTO "workflow_output" VALUES('1d396249-a62a-4bf0-accc-fe14b184949a','gAROLg==',NULL,1798717247000);
INSERT INTO "workflow_output" VALUES('e41e738e-43c7-4bf8-87bf-52c93468d552','gAROLg==',NULL,1798717247000);
INSERT INTO "workflow_output" VALUES('c13fb615-d021-4e82-85af-cc40cdd87873','gAROLg==',NULL,1798717248000);
INSERT INTO "workflow_output" VALUES('8479c1ed-f827-4dd4-a016-9cf4e312272d','gAROLg==',NULL,1798717248000);
INSERT INTO "workflow_output" VALUES('61bf2266-6a0f-4a5d-aa4a-5c96371181f0','gAROLg==',NULL,1798717248000);
INSERT INTO "workflow_output" VALUES('e0a12350-dd94-47c0-ad19-3264f32dccca','gAROLg==',NULL,1798717249000);
INSERT INTO "workflow_output" VALUES('097bbd3c-4b52-400c-9b03-e371ed495462','gAROLg==',NULL,1798717249000);
INSERT INTO "workflow_output" VALUES('e9b6918d-25d6-4cc4-b2f6-368a9d47db6a','gAROLg==',NULL,1798717249000);
INSERT INTO "workflow_output" VALUES('05197148-9ad6-4d37-92a1-c2626fe6e422','gAROLg==',NULL,1798717250000);
INSERT INTO "workflow_output" VALUES('5ace9b44-6fd2-4088-9e0b-bb5dd3bc25d7','gAROLg==',NULL,1798717250000);
INSERT INTO "workflow_output" VALUES('d719f01e-0fd9-4838-a09e-49e957319352','gAROLg==',NULL,1798717250000);
INSERT INTO "workflow_output" VALUES('32c3b7fc-a46e-4b1f-8d7f-b1c3c7d73d60','gAROLg==',NULL,1798717250000);
INSERT INTO "workflow_output" VALUES('365134a4-ae2c-4aeb-ad1e-7ad43cd44e4e','gAROLg==',NULL,1798717250000);
INSERT INTO "workflow_output" VALUES('0ce63e41-cc44-441a-941d-39bf41489462','gAROLg==',NULL,1798717250000);
INSERT INTO "workflow_output" VALUES('6cf36be7-d533-4819-a705-8bc7ba97769e','gAROLg==',NULL,1798717250000);
INSERT INTO "workflow_output" VALUES('0a283983-ec5b-4b79-997e-9a60045129cb','gAROLg==',NULL,1798717250000);
INSERT INTO "workflow_output" VALUES('6d22a5b7-c567-422b-b475-235e314fe9ce','gAROLg==',NULL,1798717252000);
INSERT INTO "workflow_output" VALUES('fd55dec5-a5ec-4455-8e11-352294977986','gAROLg==',NULL,1798717252000);
INSERT INTO "workflow_output" VALUES('cef66db6-81cc-42ea-95d0-c4eec0868020','gAROLg==',NULL,1798717252000);
INSERT INTO "workflow_output" VALUES('1139ebcd-1036-4c86-968a-fab829b8e119','gAROLg==',NULL,1798717252000);
INSERT INTO "workflow_output" VALUES('55fb511c-18fd-4771-ab55-dc6792a35f2b','gAROLg==',NULL,1798717252000);
INSERT INTO "workflow_output" VALUES('124d3ff6-fc36-49ee-b936-2e77e6e8d1d4','gAROLg==',NULL,1798717252000);
INSERT INTO "workflow_output" VALUES('963a18e4-a62a-49e0-8975-596e86ad5c2b','gAROLg==',NULL,1798717252000);
INSERT INTO "workflow_output" VALUES('8ae3c9a8-aab6-46a1-9fe8-83fa77a5fb84','gAROLg==',NULL,1798717252000);
INSERT INTO "workflow_output" VALUES('bb248743-0261-4b34-bc8c-e7522c258319','gAROLg==',NULL,1798717253000);
INSERT INTO "workflow_output" VALUES('2186e41b-aa06-4d6d-bb31-8b9cee2dcb21','gAROLg==',NULL,1798717253000);
INSERT INTO "workflow_output" VALUES('d11ad88f-f042-43b3-b3ab-ce1e8aa55633','gAROLg==',NULL,1798717253000);
INSERT INTO "workflow_output" VALUES('e4fa2235-5a6e-4b4a-b7f4-c98277a1210e','gAROLg==',NULL,1798717254000);
INSERT INTO "workflow_output" VALUES('fb48d673-f61c-4d9a-9b0b-ba66175b955c','gAROLg==',NULL,1798717254000);
INSERT INTO "workflow_output" VALUES('b9794c44-cbfa-42f6-bd2c-d5c6ca2a4866','gAROLg==',NULL,1798717255000);
INSERT INTO "workflow_output" VALUES('03bb832b-8f06-46f8-92e2-636af0f5733e','gAROLg==',NULL,1798717255000);
INSERT INTO "workflow_output" VALUES('db49582a-46b5-4e1d-a348-5fcb8ddd0089','gAROLg==',NULL,1798717256000);
INSERT INTO "workflow_output" VALUES('c9a78498-2c55-4a62-8f57-1ecbe85be9ba','gAROLg==',NULL,1798717256000);
INSERT INTO "workflow_output" VALUES('97982548-1ab5-4795-8a72-6745ce1c743f','gAROLg==',NULL,1798717256000);
CREATE TABLE workflow_schedules (
    schedule_id TEXT PRIMARY KEY,
    schedule_name TEXT NOT NULL UNIQUE,
    workflow_name TEXT NOT NULL,
    workflow_class_name TEXT,
    schedule TEXT NOT NULL,
    status TEXT NOT NULL DEFAULT 'ACTIVE',
    context TEXT NOT NULL
, "last_fired_at" TEXT DEFAULT NULL, "automatic_backfill" BOOLEAN NOT NULL DEFAULT FALSE, "cron_timezone" TEXT DEFAULT NULL, "queue_name" TEXT DEFAULT NULL, "application_name" TEXT DEFAULT NULL, "object_name" TEXT DEFAULT NULL, "object_id" TEXT DEFAULT NULL, "queue_partition_key" TEXT DEFAULT NULL);
CREATE TABLE workflow_status (
    workflow_uuid TEXT PRIMARY KEY,
    status TEXT,
    name TEXT,
    authenticated_user TEXT,
    assumed_role TEXT,
    authenticated_roles TEXT,
    request TEXT,
    output TEXT,
    error TEXT,
    executor_id TEXT,
    created_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    updated_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    application_version TEXT,
    application_id TEXT,
    class_name TEXT DEFAULT NULL,
    config_name TEXT DEFAULT NULL,
    recovery_attempts INTEGER DEFAULT 0,
    queue_name TEXT,
    workflow_timeout_ms INTEGER,
    workflow_deadline_epoch_ms INTEGER,
    inputs TEXT,
    started_at_epoch_ms INTEGER,
    deduplication_id TEXT,
    priority INTEGER NOT NULL DEFAULT 0
, queue_partition_key TEXT, forked_from TEXT, "owner_xid" TEXT DEFAULT NULL, "parent_workflow_id" TEXT DEFAULT NULL, "serialization" TEXT DEFAULT NULL, "delay_until_epoch_ms" BIGINT DEFAULT NULL, "was_forked_from" BOOLEAN NOT NULL DEFAULT FALSE, "rate_limited" BOOLEAN NOT NULL DEFAULT FALSE, "completed_at" BIGINT, "attributes" TEXT, "schedule_name" TEXT, "debounce_deadline_epoch_ms" BIGINT DEFAULT NULL, "is_debounced" BOOLEAN NOT NULL DEFAULT FALSE, "application_name" TEXT DEFAULT NULL, "creator_xid" TEXT DEFAULT NULL, "suspend_key" TEXT DEFAULT NULL, "archive_pending" BOOLEAN DEFAULT NULL, "result_waiter_ids" TEXT DEFAULT NULL, "object_name" TEXT DEFAULT NULL, "object_id" TEXT DEFAULT NULL);
INSERT INTO "workflow_status" VALUES('412b2bc4-803b-4760-8713-b5550d85360f','PENDING','turn',NULL,NULL,NULL,NULL,NULL,NULL,'ea3d2a4ac4de-0',1798717257000,1798717257000,'1','',NULL,NULL,1,'commands',NULL,NULL,NULL,1798717257000,'acme/widgets',0,NULL,NULL,'582a6d2c-37f3-421c-ba03-ca69aecb74ca',NULL,'py_pickle',NULL,0,0,NULL,'null',NULL,NULL,0,'pickgate','ca3fc6cd-470c-480e-a265-c86a9e7d9775',NULL,NULL,NULL,NULL,NULL);
CREATE INDEX workflow_status_created_at_index ON workflow_status (created_at);
CREATE INDEX idx_workflow_topic ON notifications (destination_uuid, topic);
CREATE INDEX "idx_workflow_status_delayed" ON "workflow_status" ("delay_until_epoch_ms") WHERE status = 'DELAYED';
CREATE INDEX "idx_workflow_status_forked_from" ON "workflow_status" ("forked_from") WHERE "forked_from" IS NOT NULL;
CREATE INDEX "idx_workflow_status_parent_workflow_id" ON "workflow_status" ("parent_workflow_id") WHERE "parent_workflow_id" IS NOT NULL;
CREATE UNIQUE INDEX "uq_workflow_status_dedup_id" ON "workflow_status" ("queue_name", "deduplication_id") WHERE "deduplication_id" IS NOT NULL;
CREATE INDEX "idx_workflow_status_pending" ON "workflow_status" ("created_at") WHERE "status" = 'PENDING';
CREATE INDEX "idx_workflow_status_failed" ON "workflow_status" ("status", "created_at") WHERE "status" IN ('ERROR', 'CANCELLED', 'MAX_RECOVERY_ATTEMPTS_EXCEEDED');
CREATE INDEX "idx_workflow_status_rate_limited" ON "workflow_status" ("queue_name", "started_at_epoch_ms") WHERE "rate_limited" = TRUE;
CREATE INDEX "idx_workflow_status_completed_at" ON "workflow_status" ("completed_at") WHERE "completed_at" IS NOT NULL;
CREATE INDEX "idx_workflow_status_started_at" ON "workflow_status" ("started_at_epoch_ms") WHERE "started_at_epoch_ms" IS NOT NULL;
CREATE INDEX "idx_workflow_status_schedule_name" ON "workflow_status" ("schedule_name") WHERE "schedule_name" IS NOT NULL;
CREATE UNIQUE INDEX "uq_application_versions_owner_version"
    ON application_versions ("application_name", "version_name")
    WHERE "application_name" IS NOT NULL;
CREATE UNIQUE INDEX "uq_application_versions_unclaimed_version"
    ON application_versions ("version_name")
    WHERE "application_name" IS NULL;
CREATE INDEX idx_workflow_input_retention
    ON workflow_input (retention_timestamp);
CREATE INDEX idx_workflow_output_retention
    ON workflow_output (retention_timestamp);
CREATE INDEX idx_operation_outputs_retention
    ON operation_outputs (retention_timestamp);
CREATE INDEX "idx_workflow_status_in_flight_v2" ON "workflow_status" ("queue_name", "status", "priority", "created_at", "application_name") WHERE "status" IN ('ENQUEUED', 'PENDING');
CREATE INDEX "idx_workflow_status_partition_dequeue_v3" ON "workflow_status" ("queue_name", "status", "queue_partition_key", "priority", "created_at", "workflow_uuid", "application_name") WHERE "status" IN ('ENQUEUED', 'PENDING') AND "queue_partition_key" IS NOT NULL;
CREATE INDEX "idx_operation_outputs_completed_at_function_name_v2" ON "operation_outputs" ("completed_at_epoch_ms", "function_name", "application_name");
CREATE INDEX "idx_application_versions_timestamp" ON "application_versions" ("version_timestamp" DESC);
CREATE INDEX "idx_application_versions_owner_timestamp" ON "application_versions" ("application_name", "version_timestamp" DESC);
CREATE INDEX "idx_workflow_status_suspended" ON "workflow_status" ("delay_until_epoch_ms") WHERE "status" = 'SUSPENDED';
CREATE INDEX "idx_workflow_status_deadline_v2" ON "workflow_status" ("workflow_deadline_epoch_ms") WHERE "status" IN ('ENQUEUED', 'PENDING', 'DELAYED', 'SUSPENDED') AND "workflow_deadline_epoch_ms" IS NOT NULL;
CREATE INDEX "idx_external_objects_store_created_at" ON "external_objects" ("store_id", "created_at");
CREATE INDEX "idx_workflow_status_archive_pending" ON "workflow_status" ("application_name", "completed_at", "workflow_uuid") WHERE "archive_pending" IS TRUE;
CREATE INDEX "idx_workflow_status_object" ON "workflow_status" ("object_name", "created_at", "application_name") WHERE "object_name" IS NOT NULL;
CREATE INDEX "idx_workflow_status_object_id" ON "workflow_status" ("object_id", "created_at", "application_name") WHERE "object_id" IS NOT NULL;
COMMIT;
