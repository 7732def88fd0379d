BEGIN TRANSACTION;
CREATE TABLE application_versions (
    version_id TEXT NOT NULL PRIMARY KEY,
    version_name TEXT NOT NULL UNIQUE,
    version_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    created_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
, "application_name" TEXT DEFAULT NULL);
INSERT INTO "application_versions" VALUES('192fa0ad-f9e4-462a-8204-97b00660f965','1',1798773746000,1798773746000,'pickgate');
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
INSERT INTO "queues" VALUES('EC2ADCB8543B8A9B504B2910E6A5DCF5','commands',NULL,8,NULL,NULL,1,0,2.0,1798773746000,1798773746455,'pickgate',NULL,NULL,NULL,NULL);
INSERT INTO "queues" VALUES('CD982BF7091B3AA338E5F50591139482','gate',NULL,8,NULL,NULL,1,0,2.0,1798773746000,1798773746463,'pickgate',NULL,NULL,NULL,NULL);
INSERT INTO "queues" VALUES('B75D8BCD07B8658FD18DCD03D5AC75E7','ledger',NULL,8,NULL,NULL,1,0,2.0,1798773746000,1798773746466,'pickgate',NULL,NULL,NULL,NULL);
INSERT INTO "queues" VALUES('6C0A3E405188F803A47E427F54531E6C','resolver',NULL,8,NULL,NULL,1,0,2.0,1798773746000,1798773746467,'pickgate',NULL,NULL,NULL,NULL);
INSERT INTO "queues" VALUES('B245881622F2F46329020ACDC0637F72','reverts',NULL,8,NULL,NULL,1,0,2.0,1798773746000,1798773746469,'pickgate',NULL,NULL,NULL,NULL);
INSERT INTO "queues" VALUES('B7AD5E0E880A440DDAAB65F946D4A404','runs',NULL,8,NULL,NULL,1,0,2.0,1798773746000,1798773746470,'pickgate',NULL,NULL,NULL,NULL);
INSERT INTO "queues" VALUES('44E8E5A6256728747AA3B980EA2FDCC0','survey',NULL,8,NULL,NULL,1,0,2.0,1798773746000,1798773746471,'pickgate',NULL,NULL,NULL,NULL);
INSERT INTO "queues" VALUES('E0265709EDAECAB608F9DE9ADCE87AD9','sweeps',NULL,8,NULL,NULL,1,0,2.0,1798773746000,1798773746473,'pickgate',NULL,NULL,NULL,NULL);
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
INSERT INTO "workflow_input" VALUES('e3c2a205-4e3a-43a1-a320-0cbf496bc137','gASVJQAAAAAAAAB9lCiMBGFyZ3OUjACUjAZzdXJ2ZXmUhpSMBmt3YXJnc5R9lHUu',1798773746000);
INSERT INTO "workflow_input" VALUES('cd63c5b9-789b-4fe2-9bae-b9a036e2a273','gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZzdXJ2ZXmUhpSMBmt3YXJnc5R9lHUu',1798773746000);
INSERT INTO "workflow_input" VALUES('779d14ca-19b2-48cb-92ae-7e9d7ee98e7b','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==',1798773746000);
INSERT INTO "workflow_input" VALUES('a833fe2b-a4dd-4f6f-a785-1cd277cbca58','gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZsZWRnZXKUhpSMBmt3YXJnc5R9lHUu',1798773746000);
INSERT INTO "workflow_input" VALUES('e85572f6-2c14-4de9-9b97-04e706a645f7','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798773747000);
INSERT INTO "workflow_input" VALUES('daf86394-0aee-4ffb-b0ac-5f0182990405','gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=',1798773747000);
INSERT INTO "workflow_input" VALUES('d859d6d8-71c3-4e47-808b-66b892cae513','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798773747000);
INSERT INTO "workflow_input" VALUES('926003aa-56b3-491a-b963-35977041e049','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==',1798773747000);
INSERT INTO "workflow_input" VALUES('ed1dca9e-cd34-477c-a2a7-a678b1f9be35','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798773748000);
INSERT INTO "workflow_input" VALUES('f957d8a8-d595-4221-bb15-15134f1e655d','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==',1798773748000);
INSERT INTO "workflow_input" VALUES('de1e5bec-7e68-463f-8857-eac1e96f2992','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798773748000);
INSERT INTO "workflow_input" VALUES('b129f636-d531-4441-986b-0242fa6b0f33','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==',1798773748000);
INSERT INTO "workflow_input" VALUES('68671882-53c8-486a-8e1c-4991a6b32ad2','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==',1798773748000);
INSERT INTO "workflow_input" VALUES('688f2049-d79f-46ba-8418-71f32417ac0e','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798773749000);
INSERT INTO "workflow_input" VALUES('71b51063-6bc9-42b2-a4e0-56e1f0de2e7a','gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=',1798773749000);
INSERT INTO "workflow_input" VALUES('808e657e-8266-44f7-8705-bd801be4877b','gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZsZWRnZXKUhpSMBmt3YXJnc5R9lHUu',1798773749000);
INSERT INTO "workflow_input" VALUES('fef963d7-9b71-4c39-a8b0-96536174a90f','gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=',1798773749000);
INSERT INTO "workflow_input" VALUES('85dd69c3-3bd8-45d3-9c76-8b928911c68d','gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=',1798773750000);
INSERT INTO "workflow_input" VALUES('4315e811-2ac7-4cfa-8654-f03c00e67d93','gASVMgAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAdyZXZlcnRzlIaUjAZrd2FyZ3OUfZR1Lg==',1798773750000);
INSERT INTO "workflow_input" VALUES('41a0532a-5d33-4d0b-8c94-1544db616ace','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==',1798773750000);
INSERT INTO "workflow_input" VALUES('18c475c5-b63d-4e42-a2e3-4af2f313e791','gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZsZWRnZXKUhpSMBmt3YXJnc5R9lHUu',1798773750000);
INSERT INTO "workflow_input" VALUES('cdd46d30-55d3-4f1c-812d-6d81c26fb0ea','gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=',1798773750000);
INSERT INTO "workflow_input" VALUES('c3826546-6cf9-48b4-a7b3-828e73844a4d','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798773750000);
INSERT INTO "workflow_input" VALUES('6fcefd94-df3a-4ca3-bb92-0a4311864675','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==',1798773750000);
INSERT INTO "workflow_input" VALUES('51aaab13-e6ad-404a-bd48-798815360289','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==',1798773750000);
INSERT INTO "workflow_input" VALUES('f3b1df31-af9b-4d52-ab4b-59df4816cecf','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798773751000);
INSERT INTO "workflow_input" VALUES('16d605ab-800d-4078-9516-4524cdd857ad','gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=',1798773751000);
INSERT INTO "workflow_input" VALUES('5d1fa82b-c14f-4693-ad3f-482669cb3685','gASVMgAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAdyZXZlcnRzlIaUjAZrd2FyZ3OUfZR1Lg==',1798773751000);
INSERT INTO "workflow_input" VALUES('1adedbf8-7f3c-4f81-8883-571c796124fd','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798773751000);
INSERT INTO "workflow_input" VALUES('c3eeb50d-8ddd-4186-9cbd-6767b2455fdb','gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZsZWRnZXKUhpSMBmt3YXJnc5R9lHUu',1798773751000);
INSERT INTO "workflow_input" VALUES('e6dede4d-0802-4b30-96d7-d73a61116456','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798773753000);
INSERT INTO "workflow_input" VALUES('a5db8bc2-bb7f-4888-8ee6-99d23dcf7c0e','gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=',1798773753000);
INSERT INTO "workflow_input" VALUES('81bbc621-f642-4ac6-8b5a-40a51acc7605','gASVMgAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAdyZXZlcnRzlIaUjAZrd2FyZ3OUfZR1Lg==',1798773753000);
INSERT INTO "workflow_input" VALUES('5ffdab8f-9d3b-4032-8814-7c5e951f5ab9','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798773753000);
INSERT INTO "workflow_input" VALUES('266833d1-3fc3-4af6-9409-d5cef3ab0321','gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZsZWRnZXKUhpSMBmt3YXJnc5R9lHUu',1798773753000);
INSERT INTO "workflow_input" VALUES('71d3d664-3ee7-4a5c-832b-d8a2772727c2','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==',1798773753000);
INSERT INTO "workflow_input" VALUES('e81751da-ea16-4fe0-a10a-ba4dd4c332be','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798773753000);
INSERT INTO "workflow_input" VALUES('e2ad9924-2a17-43e9-adce-f195f8fbae0e','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==',1798773753000);
INSERT INTO "workflow_input" VALUES('9d13c0d6-852d-4589-b60d-83c067844ecd','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==',1798773753000);
INSERT INTO "workflow_input" VALUES('670d2e2b-3c71-4fbc-83e8-a33ddf50f1b0','gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=',1798773754000);
INSERT INTO "workflow_input" VALUES('999c46d1-718a-4dc0-9ce1-f71766709800','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798773754000);
INSERT INTO "workflow_input" VALUES('5d02d616-5852-49e1-8e2a-95f1ed064c55','gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=',1798773754000);
INSERT INTO "workflow_input" VALUES('f06a7d68-b97d-43e5-9bcc-506ea0ea2420','gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=',1798773754000);
INSERT INTO "workflow_input" VALUES('1b918309-c818-4fa1-a499-39516a00a4a8','gASVMgAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAdyZXZlcnRzlIaUjAZrd2FyZ3OUfZR1Lg==',1798773755000);
INSERT INTO "workflow_input" VALUES('368ea242-afc2-4cab-b5c3-f05c44bc6040','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798773755000);
INSERT INTO "workflow_input" VALUES('cf1ffee7-6f92-473e-a2c5-a5e4b8905a69','gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZsZWRnZXKUhpSMBmt3YXJnc5R9lHUu',1798773755000);
INSERT INTO "workflow_input" VALUES('bdf79587-a777-42d9-84cf-fd9010ff4715','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==',1798773755000);
INSERT INTO "workflow_input" VALUES('3b661220-e055-46fb-84fd-f9b14a005321','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798773755000);
INSERT INTO "workflow_input" VALUES('34dc57f4-bae4-42ac-b251-4c3470daa491','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==',1798773755000);
INSERT INTO "workflow_input" VALUES('40a8a3c6-b8bf-44bc-a796-757a18ea6634','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==',1798773755000);
INSERT INTO "workflow_input" VALUES('9d8221a7-d024-4c3d-811b-0ba412894e13','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798773756000);
INSERT INTO "workflow_input" VALUES('79aa68f4-a0d8-4a03-9f68-4897a406891f','gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=',1798773756000);
INSERT INTO "workflow_input" VALUES('60696e41-9434-4e94-b808-57152eb6e7cd','gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZzdXJ2ZXmUhpSMBmt3YXJnc5R9lHUu',1798773757000);
INSERT INTO "workflow_input" VALUES('aaea15ec-e6d9-46ec-98a5-ae73736143c8','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798773758000);
INSERT INTO "workflow_input" VALUES('8ff58ab1-7d08-4156-a1cb-39b58f1f5ffc','gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=',1798773758000);
INSERT INTO "workflow_input" VALUES('3e6b3a0b-e1c3-4dbf-bb00-d63c57a1754e','gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZzdXJ2ZXmUhpSMBmt3YXJnc5R9lHUu',1798773758000);
INSERT INTO "workflow_input" VALUES('45480514-252c-4991-9f5a-6859b9ad1db8','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798773759000);
INSERT INTO "workflow_input" VALUES('50025c5d-0ad4-4673-be01-9b4a890d3080','gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZzd2VlcHOUhpSMBmt3YXJnc5R9lHUu',1798773759000);
INSERT INTO "workflow_input" VALUES('055601f2-aed4-444d-abb3-32cb4d13ed47','gASVMgAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAdyZXZlcnRzlIaUjAZrd2FyZ3OUfZR1Lg==',1798773759000);
INSERT INTO "workflow_input" VALUES('bcf214ec-b249-4ecc-9458-f5e9dafe75a0','gASVMgAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAdyZXZlcnRzlIaUjAZrd2FyZ3OUfZR1Lg==',1798773759000);
INSERT INTO "workflow_input" VALUES('9f9a7c5d-d6e0-4ab8-bf36-036d411cbaa1','gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=',1798773759000);
INSERT INTO "workflow_input" VALUES('904dfa16-2bbc-4754-b74c-eebc22482aad','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798773759000);
INSERT INTO "workflow_input" VALUES('04936e42-9e9e-484b-815a-2b8c14acb976','gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZzd2VlcHOUhpSMBmt3YXJnc5R9lHUu',1798773759000);
INSERT INTO "workflow_input" VALUES('3ea49705-56ec-4f86-83e4-819fe7fd7abb','gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZsZWRnZXKUhpSMBmt3YXJnc5R9lHUu',1798773760000);
INSERT INTO "workflow_input" VALUES('b8fafdcf-e8a6-496a-9fcc-4363e6a959fd','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==',1798773760000);
INSERT INTO "workflow_input" VALUES('a2db635c-ec61-4598-a2ec-a0326e2e21f2','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798773760000);
INSERT INTO "workflow_input" VALUES('01b93035-2ed0-413d-bdb8-52556463e6be','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==',1798773760000);
INSERT INTO "workflow_input" VALUES('bd7cfb6b-fb10-4c6d-a54c-edeb3b0a7024','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==',1798773760000);
INSERT INTO "workflow_input" VALUES('783cb159-f676-47ef-bb80-ebf36edf491c','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798773761000);
INSERT INTO "workflow_input" VALUES('1bc49108-aba8-404e-aeb2-9b91458bf8f6','gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=',1798773761000);
INSERT INTO "workflow_input" VALUES('8dcf345f-14a0-4f2c-8b47-d7e99835c6ba','gASVMgAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAdyZXZlcnRzlIaUjAZrd2FyZ3OUfZR1Lg==',1798773761000);
INSERT INTO "workflow_input" VALUES('b15bf6a7-6c9c-4f7c-9f53-2f24fc94274b','gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZsZWRnZXKUhpSMBmt3YXJnc5R9lHUu',1798773761000);
INSERT INTO "workflow_input" VALUES('1399d6b2-7b03-4f3a-82a1-cfc17c8544d6','gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=',1798773762000);
INSERT INTO "workflow_input" VALUES('1fb2ebd0-8bfd-4676-b843-3799a9c7b327','gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=',1798773762000);
INSERT INTO "workflow_input" VALUES('d1cc158d-eb42-407b-8fdc-642259770ecf','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==',1798773762000);
INSERT INTO "workflow_input" VALUES('d481f888-d9c7-48db-8948-74a2224a8ede','gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZsZWRnZXKUhpSMBmt3YXJnc5R9lHUu',1798773762000);
INSERT INTO "workflow_input" VALUES('e0fb18e1-72ad-4542-a648-ce4eacffbdba','gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=',1798773762000);
INSERT INTO "workflow_input" VALUES('bbbf8959-b2d2-471b-8ef0-6ca3a5a03788','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798773762000);
INSERT INTO "workflow_input" VALUES('27658adb-8ff6-483d-91a0-9b5092fdaed3','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==',1798773762000);
INSERT INTO "workflow_input" VALUES('9c75db1a-6baf-4dcd-a986-e5238d2c8426','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==',1798773762000);
INSERT INTO "workflow_input" VALUES('e5f8cc82-5bb2-47b5-9b98-0162f346624e','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798773763000);
INSERT INTO "workflow_input" VALUES('dca920ba-3ce2-42c1-875a-c73c3cfab826','gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=',1798773763000);
INSERT INTO "workflow_input" VALUES('bcd55daf-2144-460f-b950-18655666571c','gASVMgAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAdyZXZlcnRzlIaUjAZrd2FyZ3OUfZR1Lg==',1798773763000);
INSERT INTO "workflow_input" VALUES('8143c552-76bb-463d-9ba6-dc1f816eb1ba','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798773764000);
INSERT INTO "workflow_input" VALUES('85e5f0d2-942f-450c-99f2-1ec53270e706','gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZsZWRnZXKUhpSMBmt3YXJnc5R9lHUu',1798773764000);
INSERT INTO "workflow_input" VALUES('d0a31508-20d9-4eb0-8a21-ca94b9469e81','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==',1798773764000);
INSERT INTO "workflow_input" VALUES('5a85f146-6507-4884-8e84-305dfcd1fc48','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798773765000);
INSERT INTO "workflow_input" VALUES('a5524374-7996-42ef-bf30-86d3bc993422','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798773766000);
INSERT INTO "workflow_input" VALUES('1e9810ea-53a3-40e7-a95a-2946a0278242','gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=',1798773766000);
INSERT INTO "workflow_input" VALUES('9fbcad7f-742b-468c-834a-4726159f9ed1','gASVMgAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAdyZXZlcnRzlIaUjAZrd2FyZ3OUfZR1Lg==',1798773766000);
INSERT INTO "workflow_input" VALUES('2c95a371-39a2-4f8f-8529-318f2d3a92a1','gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=',1798773767000);
CREATE TABLE workflow_output (
    workflow_uuid TEXT NOT NULL PRIMARY KEY,
    output TEXT,
    error TEXT,
    retention_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
);
INSERT INTO "workflow_output" VALUES('e3c2a205-4e3a-43a1-a320-0cbf496bc137','gAROLg==',NULL,1798773746000);
INSERT INTO "workflow_output" VALUES('cd63c5b9-789b-4fe2-9bae-b9a036e2a273','gAROLg==',NULL,1798773746000);
INSERT INTO "workflow_output" VALUES('779d14ca-19b2-48cb-92ae-7e9d7ee98e7b','gAROLg==',NULL,1798773746000);
INSERT INTO "workflow_output" VALUES('e85572f6-2c14-4de9-9b97-04e706a645f7','gAROLg==',NULL,1798773747000);
INSERT INTO "workflow_output" VALUES('daf86394-0aee-4ffb-b0ac-5f0182990405','gAROLg==',NULL,1798773747000);
INSERT INTO "workflow_output" VALUES('a833fe2b-a4dd-4f6f-a785-1cd277cbca58','gAROLg==',NULL,1798773747000);
INSERT INTO "workflow_output" VALUES('d859d6d8-71c3-4e47-808b-66b892cae513','gAROLg==',NULL,1798773747000);
INSERT INTO "workflow_output" VALUES('926003aa-56b3-491a-b963-35977041e049','gAROLg==',NULL,1798773747000);
INSERT INTO "workflow_output" VALUES('ed1dca9e-cd34-477c-a2a7-a678b1f9be35','gAROLg==',NULL,1798773748000);
INSERT INTO "workflow_output" VALUES('f957d8a8-d595-4221-bb15-15134f1e655d','gAROLg==',NULL,1798773748000);
INSERT INTO "workflow_output" VALUES('b129f636-d531-4441-986b-0242fa6b0f33','gAROLg==',NULL,1798773748000);
INSERT INTO "workflow_output" VALUES('de1e5bec-7e68-463f-8857-eac1e96f2992','gAROLg==',NULL,1798773748000);
INSERT INTO "workflow_output" VALUES('68671882-53c8-486a-8e1c-4991a6b32ad2','gAROLg==',NULL,1798773748000);
INSERT INTO "workflow_output" VALUES('71b51063-6bc9-42b2-a4e0-56e1f0de2e7a','gAROLg==',NULL,1798773749000);
INSERT INTO "workflow_output" VALUES('fef963d7-9b71-4c39-a8b0-96536174a90f','gAROLg==',NULL,1798773749000);
INSERT INTO "workflow_output" VALUES('85dd69c3-3bd8-45d3-9c76-8b928911c68d','gAROLg==',NULL,1798773750000);
INSERT INTO "workflow_output" VALUES('808e657e-8266-44f7-8705-bd801be4877b','gAROLg==',NULL,1798773750000);
INSERT INTO "workflow_output" VALUES('4315e811-2ac7-4cfa-8654-f03c00e67d93','gAROLg==',NULL,1798773750000);
INSERT INTO "workflow_output" VALUES('688f2049-d79f-46ba-8418-71f32417ac0e','gAROLg==',NULL,1798773750000);
INSERT INTO "workflow_output" VALUES('cdd46d30-55d3-4f1c-812d-6d81c26fb0ea','gAROLg==',NULL,1798773750000);
INSERT INTO "workflow_output" VALUES('41a0532a-5d33-4d0b-8c94-1544db616ace','gAROLg==',NULL,1798773750000);
INSERT INTO "workflow_output" VALUES('18c475c5-b63d-4e42-a2e3-4af2f313e791','gAROLg==',NULL,1798773750000);
INSERT INTO "workflow_output" VALUES('6fcefd94-df3a-4ca3-bb92-0a4311864675','gAROLg==',NULL,1798773750000);
INSERT INTO "workflow_output" VALUES('c3826546-6cf9-48b4-a7b3-828e73844a4d','gAROLg==',NULL,1798773750000);
INSERT INTO "workflow_output" VALUES('51aaab13-e6ad-404a-bd48-798815360289','gAROLg==',NULL,1798773750000);
INSERT INTO "workflow_output" VALUES('f3b1df31-af9b-4d52-ab4b-59df4816cecf','gAROLg==',NULL,1798773751000);
INSERT INTO "workflow_output" VALUES('5d1fa82b-c14f-4693-ad3f-482669cb3685','gAROLg==',NULL,1798773751000);
INSERT INTO "workflow_output" VALUES('16d605ab-800d-4078-9516-4524cdd857ad','gAROLg==',NULL,1798773751000);
INSERT INTO "workflow_output" VALUES('1adedbf8-7f3c-4f81-8883-571c796124fd','gAROLg==',NULL,1798773752000);
INSERT INTO "workflow_output" VALUES('c3eeb50d-8ddd-4186-9cbd-6767b2455fdb','gAROLg==',NULL,1798773752000);
INSERT INTO "workflow_output" VALUES('e6dede4d-0802-4b30-96d7-d73a61116456','gAROLg==',NULL,1798773753000);
INSERT INTO "workflow_output" VALUES('81bbc621-f642-4ac6-8b5a-40a51acc7605','gAROLg==',NULL,1798773753000);
INSERT INTO "workflow_output" VALUES('a5db8bc2-bb7f-4888-8ee6-99d23dcf7c0e','gAROLg==',NULL,1798773753000);
INSERT INTO "workflow_output" VALUES('266833d1-3fc3-4af6-9409-d5cef3ab0321','gAROLg==',NULL,1798773753000);
INSERT INTO "workflow_output" VALUES('5ffdab8f-9d3b-4032-8814-7c5e951f5ab9','gAROLg==',NULL,1798773753000);
INSERT INTO "workflow_output" VALUES('71d3d664-3ee7-4a5c-832b-d8a2772727c2','gAROLg==',NULL,1798773753000);
INSERT INTO "workflow_output" VALUES('e2ad9924-2a17-43e9-adce-f195f8fbae0e','gAROLg==',NULL,1798773753000);
INSERT INTO "workflow_output" VALUES('e81751da-ea16-4fe0-a10a-ba4dd4c332be','gAROLg==',NULL,1798773753000);
INSERT INTO "workflow_output" VALUES('9d13c0d6-852d-4589-b60d-83c067844ecd','gAROLg==',NULL,1798773753000);
INSERT INTO "workflow_output" VALUES('670d2e2b-3c71-4fbc-83e8-a33ddf50f1b0','gAROLg==',NULL,1798773754000);
INSERT INTO "workflow_output" VALUES('5d02d616-5852-49e1-8e2a-95f1ed064c55','gAROLg==',NULL,1798773754000);
INSERT INTO "workflow_output" VALUES('999c46d1-718a-4dc0-9ce1-f71766709800','gAROLg==',NULL,1798773755000);
INSERT INTO "workflow_output" VALUES('1b918309-c818-4fa1-a499-39516a00a4a8','gAROLg==',NULL,1798773755000);
INSERT INTO "workflow_output" VALUES('f06a7d68-b97d-43e5-9bcc-506ea0ea2420','gAROLg==',NULL,1798773755000);
INSERT INTO "workflow_output" VALUES('368ea242-afc2-4cab-b5c3-f05c44bc6040','gAROLg==',NULL,1798773755000);
INSERT INTO "workflow_output" VALUES('cf1ffee7-6f92-473e-a2c5-a5e4b8905a69','gAROLg==',NULL,1798773755000);
INSERT INTO "workflow_output" VALUES('bdf79587-a777-42d9-84cf-fd9010ff4715','gAROLg==',NULL,1798773755000);
INSERT INTO "workflow_output" VALUES('34dc57f4-bae4-42ac-b251-4c3470daa491','gAROLg==',NULL,1798773755000);
INSERT INTO "workflow_output" VALUES('3b661220-e055-46fb-84fd-f9b14a005321','gAROLg==',NULL,1798773755000);
INSERT INTO "workflow_output" VALUES('40a8a3c6-b8bf-44bc-a796-757a18ea6634','gAROLg==',NULL,1798773755000);
INSERT INTO "workflow_output" VALUES('9d8221a7-d024-4c3d-811b-0ba412894e13','gAROLg==',NULL,1798773757000);
INSERT INTO "workflow_output" VALUES('79aa68f4-a0d8-4a03-9f68-4897a406891f','gAROLg==',NULL,1798773757000);
INSERT INTO "workflow_output" VALUES('60696e41-9434-4e94-b808-57152eb6e7cd','gAROLg==',NULL,1798773757000);
INSERT INTO "workflow_output" VALUES('aaea15ec-e6d9-46ec-98a5-ae73736143c8','gAROLg==',NULL,1798773758000);
INSERT INTO "workflow_output" VALUES('8ff58ab1-7d08-4156-a1cb-39b58f1f5ffc','gAROLg==',NULL,1798773758000);
INSERT INTO "workflow_output" VALUES('3e6b3a0b-e1c3-4dbf-bb00-d63c57a1754e','gAROLg==',NULL,1798773758000);
INSERT INTO "workflow_output" VALUES('45480514-252c-4991-9f5a-6859b9ad1db8','gAROLg==',NULL,1798773759000);
INSERT INTO "workflow_output" VALUES('055601f2-aed4-444d-abb3-32cb4d13ed47','gAROLg==',NULL,1798773759000);
INSERT INTO "workflow_output" VALUES('50025c5d-0ad4-4673-be01-9b4a890d3080','gAROLg==',NULL,1798773759000);
INSERT INTO "workflow_output" VALUES('bcf214ec-b249-4ecc-9458-f5e9dafe75a0','gAROLg==',NULL,1798773759000);
INSERT INTO "workflow_output" VALUES('9f9a7c5d-d6e0-4ab8-bf36-036d411cbaa1','gAROLg==',NULL,1798773759000);
INSERT INTO "workflow_output" VALUES('04936e42-9e9e-484b-815a-2b8c14acb976','gAROLg==',NULL,1798773760000);
INSERT INTO "workflow_output" VALUES('904dfa16-2bbc-4754-b74c-eebc22482aad','gAROLg==',NULL,1798773760000);
INSERT INTO "workflow_output" VALUES('b8fafdcf-e8a6-496a-9fcc-4363e6a959fd','gAROLg==',NULL,1798773760000);
INSERT INTO "workflow_output" VALUES('3ea49705-56ec-4f86-83e4-819fe7fd7abb','gAROLg==',NULL,1798773760000);
INSERT INTO "workflow_output" VALUES('01b93035-2ed0-413d-bdb8-52556463e6be','gAROLg==',NULL,1798773760000);
INSERT INTO "workflow_output" VALUES('a2db635c-ec61-4598-a2ec-a0326e2e21f2','gAROLg==',NULL,1798773760000);
INSERT INTO "workflow_output" VALUES('bd7cfb6b-fb10-4c6d-a54c-edeb3b0a7024','gAROLg==',NULL,1798773760000);
INSERT INTO "workflow_output" VALUES('8dcf345f-14a0-4f2c-8b47-d7e99835c6ba','gAROLg==',NULL,1798773761000);
INSERT INTO "workflow_output" VALUES('1bc49108-aba8-404e-aeb2-9b91458bf8f6','gAROLg==',NULL,1798773761000);
INSERT INTO "workflow_output" VALUES('1399d6b2-7b03-4f3a-82a1-cfc17c8544d6','gAROLg==',NULL,1798773762000);
INSERT INTO "workflow_output" VALUES('b15bf6a7-6c9c-4f7c-9f53-2f24fc94274b','gAROLg==',NULL,1798773762000);
INSERT INTO "workflow_output" VALUES('1fb2ebd0-8bfd-4676-b843-3799a9c7b327','gAROLg==',NULL,1798773762000);
INSERT INTO "workflow_output" VALUES('783cb159-f676-47ef-bb80-ebf36edf491c','gAROLg==',NULL,1798773762000);
INSERT INTO "workflow_output" VALUES('d1cc158d-eb42-407b-8fdc-642259770ecf','gAROLg==',NULL,1798773762000);
INSERT INTO "workflow_output" VALUES('e0fb18e1-72ad-4542-a648-ce4eacffbdba','gAROLg==',NULL,1798773762000);
INSERT INTO "workflow_output" VALUES('27658adb-8ff6-483d-91a0-9b5092fdaed3','gAROLg==',NULL,1798773762000);
INSERT INTO "workflow_output" VALUES('bbbf8959-b2d2-471b-8ef0-6ca3a5a03788','gAROLg==',NULL,1798773762000);
INSERT INTO "workflow_output" VALUES('9c75db1a-6baf-4dcd-a986-e5238d2c8426','gAROLg==',NULL,1798773762000);
INSERT INTO "workflow_output" VALUES('d481f888-d9c7-48db-8948-74a2224a8ede','gAROLg==',NULL,1798773762000);
INSERT INTO "workflow_output" VALUES('e5f8cc82-5bb2-47b5-9b98-0162f346624e','gAROLg==',NULL,1798773763000);
INSERT INTO "workflow_output" VALUES('bcd55daf-2144-460f-b950-18655666571c','gAROLg==',NULL,1798773764000);
INSERT INTO "workflow_output" VALUES('dca920ba-3ce2-42c1-875a-c73c3cfab826','gAROLg==',NULL,1798773764000);
INSERT INTO "workflow_output" VALUES('85e5f0d2-942f-450c-99f2-1ec53270e706','gAROLg==',NULL,1798773764000);
INSERT INTO "workflow_output" VALUES('8143c552-76bb-463d-9ba6-dc1f816eb1ba','gAROLg==',NULL,1798773764000);
INSERT INTO "workflow_output" VALUES('d0a31508-20d9-4eb0-8a21-ca94b9469e81','gAROLg==',NULL,1798773764000);
INSERT INTO "workflow_output" VALUES('5a85f146-6507-4884-8e84-305dfcd1fc48','gAROLg==',NULL,1798773765000);
INSERT INTO "workflow_output" VALUES('1e9810ea-53a3-40e7-a95a-2946a0278242','gAROLg==',NULL,1798773766000);
INSERT INTO "workflow_output" VALUES('a5524374-7996-42ef-bf30-86d3bc993422','gAROLg==',NULL,1798773767000);
INSERT INTO "workflow_output" VALUES('9fbcad7f-742b-468c-834a-4726159f9ed1','gAROLg==',NULL,1798773767000);
CREATE TABLE workflow_schedules (
    schedule_id TEXT PRIMARY KEY,
    schedule_name TEXT NOT NULL UNIQUE,
    workflow_name TEXT NOT NULL,
    workflow_class_name TEXT,
    schedule TEXT NOT NULL,
    status TEXT NOT NULL DEFAULT 'ACTIVE',
    context TEXT NOT NULL
, "last_fired_at" TEXT DEFAULT NULL, "automatic_backfill" BOOLEAN NOT NULL DEFAULT FALSE, "cron_timezone" TEXT DEFAULT NULL, "queue_name" TEXT DEFAULT NULL, "application_name" TEXT DEFAULT NULL, "object_name" TEXT DEFAULT NULL, "object_id" TEXT DEFAULT NULL, "queue_partition_key" TEXT DEFAULT NULL);
INSERT INTO "workflow_schedules" VALUES('3627582b-8fa8-4745-bdf5-12d74bdd4b70','look','look',NULL,'25 22,27,32,37,42,47,52,57,2,7,12,17 * * * *','ACTIVE','gAROLg==',NULL,0,NULL,NULL,'pickgate',NULL,NULL,NULL);
INSERT INTO "workflow_schedules" VALUES('b522bdbf-a9e1-4c2f-b2d0-c237ec7fe1c9','prune','prune',NULL,'0 17 * * * *','ACTIVE','gAROLg==',NULL,0,NULL,NULL,'pickgate',NULL,NULL,NULL);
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
INSERT INTO "workflow_status" VALUES('2c95a371-39a2-4f8f-8529-318f2d3a92a1','PENDING','turn',NULL,NULL,NULL,NULL,NULL,NULL,'51e8e8678605-0',1798773767000,1798773767000,'1','',NULL,NULL,1,'commands',NULL,NULL,NULL,1798773767000,'acme/widgets',0,NULL,NULL,'50df8adf-3c0b-4150-8366-821090755c3b',NULL,'py_pickle',NULL,0,0,NULL,'null',NULL,NULL,0,'pickgate','7343211a-6f69-4aaf-9fe8-7344fb8e018b',NULL,NULL,NULL,NULL,NULL);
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
