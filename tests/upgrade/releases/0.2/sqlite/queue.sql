BEGIN TRANSACTION;
CREATE TABLE application_versions (
    version_id TEXT NOT NULL PRIMARY KEY,
    version_name TEXT NOT NULL UNIQUE,
    version_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    created_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
, "application_name" TEXT DEFAULT NULL);
INSERT INTO "application_versions" VALUES('d18d5950-5bc1-4242-87fe-a66ebadce528','1',1798772435000,1798772435000,'pickgate');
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
INSERT INTO "queues" VALUES('FFBFC0B5A2E90E6CF284E804B53CF751','commands',NULL,8,NULL,NULL,1,0,2.0,1798772435000,1798772435955,'pickgate',NULL,NULL,NULL,NULL);
INSERT INTO "queues" VALUES('3E57AB84598731D5C75D9637EE474776','gate',NULL,8,NULL,NULL,1,0,2.0,1798772435000,1798772435961,'pickgate',NULL,NULL,NULL,NULL);
INSERT INTO "queues" VALUES('8FE26648F6BB545F1A6C923B3EE0D84B','ledger',NULL,8,NULL,NULL,1,0,2.0,1798772435000,1798772435962,'pickgate',NULL,NULL,NULL,NULL);
INSERT INTO "queues" VALUES('55AA4ED97FDB501A4B93A8E369A1188F','resolver',NULL,8,NULL,NULL,1,0,2.0,1798772435000,1798772435963,'pickgate',NULL,NULL,NULL,NULL);
INSERT INTO "queues" VALUES('85E1716373C06EF0ABB1DE69B180B84D','reverts',NULL,8,NULL,NULL,1,0,2.0,1798772435000,1798772435964,'pickgate',NULL,NULL,NULL,NULL);
INSERT INTO "queues" VALUES('2FB7DE653FA94CC0070D189927FEA7CC','runs',NULL,8,NULL,NULL,1,0,2.0,1798772435000,1798772435965,'pickgate',NULL,NULL,NULL,NULL);
INSERT INTO "queues" VALUES('4D5547544663B688AD2249ECA832D460','survey',NULL,8,NULL,NULL,1,0,2.0,1798772435000,1798772435966,'pickgate',NULL,NULL,NULL,NULL);
INSERT INTO "queues" VALUES('7B91E44DD1F7A755EA855DFD72F1F995','sweeps',NULL,8,NULL,NULL,1,0,2.0,1798772435000,1798772435967,'pickgate',NULL,NULL,NULL,NULL);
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
INSERT INTO "workflow_input" VALUES('dd192d17-c78d-4677-849d-8b2158851f14','gASVJQAAAAAAAAB9lCiMBGFyZ3OUjACUjAZzdXJ2ZXmUhpSMBmt3YXJnc5R9lHUu',1798772436000);
INSERT INTO "workflow_input" VALUES('e7f30a98-98dd-45d0-8651-2b45b25f7570','gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZzdXJ2ZXmUhpSMBmt3YXJnc5R9lHUu',1798772436000);
INSERT INTO "workflow_input" VALUES('ff9502aa-440e-4996-90ae-58ad7ed55ca9','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==',1798772436000);
INSERT INTO "workflow_input" VALUES('95aeb04d-3559-43b9-bb29-60e6886d18bc','gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZsZWRnZXKUhpSMBmt3YXJnc5R9lHUu',1798772436000);
INSERT INTO "workflow_input" VALUES('88ddca40-c867-4091-a765-ea17ac91fa96','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798772436000);
INSERT INTO "workflow_input" VALUES('176edc36-0de9-4971-932f-6e70aa0731e5','gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=',1798772436000);
INSERT INTO "workflow_input" VALUES('d7ca43de-3000-4916-9ca2-bec1b69934f8','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798772436000);
INSERT INTO "workflow_input" VALUES('8f583e5b-e646-4d37-86d7-71bddaf69200','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==',1798772437000);
INSERT INTO "workflow_input" VALUES('89945394-261e-47cb-8c58-80998dd5d415','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798772437000);
INSERT INTO "workflow_input" VALUES('cfd02d90-816e-43aa-8514-56b904956a67','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==',1798772437000);
INSERT INTO "workflow_input" VALUES('8cee51af-928b-40ac-81ea-30c8511083c6','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798772438000);
INSERT INTO "workflow_input" VALUES('392e93d3-77b4-42f9-bda0-322bd1b21bef','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==',1798772438000);
INSERT INTO "workflow_input" VALUES('79d78fc9-011f-47c0-bb78-b49f5e9efb5d','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==',1798772438000);
INSERT INTO "workflow_input" VALUES('ded8fc0b-b8fc-4283-9be3-bc7eb95e2865','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798772439000);
INSERT INTO "workflow_input" VALUES('731e24c4-e724-4d0e-bb5d-e6ad8416744f','gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=',1798772439000);
INSERT INTO "workflow_input" VALUES('f7a5a522-5718-42d2-9e17-ea1824c7918e','gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZsZWRnZXKUhpSMBmt3YXJnc5R9lHUu',1798772439000);
INSERT INTO "workflow_input" VALUES('f16040d3-c83c-4817-a6f4-8efd1053e5d3','gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=',1798772439000);
INSERT INTO "workflow_input" VALUES('1a4ef090-b8ee-4da9-aa9f-783591d32d90','gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=',1798772439000);
INSERT INTO "workflow_input" VALUES('e9053e50-728b-4cd2-bfb6-0ef24c99c5f8','gASVMgAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAdyZXZlcnRzlIaUjAZrd2FyZ3OUfZR1Lg==',1798772439000);
INSERT INTO "workflow_input" VALUES('544ca171-1440-4bd1-a6b1-29685ff292ce','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==',1798772440000);
INSERT INTO "workflow_input" VALUES('79a7df0b-fc00-44c0-9fe1-a86aff5fa2a0','gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZsZWRnZXKUhpSMBmt3YXJnc5R9lHUu',1798772440000);
INSERT INTO "workflow_input" VALUES('30bbce76-1f31-4f59-8733-d32e81fb3c28','gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=',1798772440000);
INSERT INTO "workflow_input" VALUES('7b3e221c-5570-4bf3-9852-274a070ce202','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798772440000);
INSERT INTO "workflow_input" VALUES('981824f3-3e4b-4be3-a3ee-fc42e453660c','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==',1798772440000);
INSERT INTO "workflow_input" VALUES('eb5ea333-55cc-4877-9fee-4d0a2d61ed31','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==',1798772440000);
INSERT INTO "workflow_input" VALUES('9a486f6a-b10a-4204-9286-d5c0a5ed7f1a','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798772441000);
INSERT INTO "workflow_input" VALUES('25fa367e-7488-462a-b44a-9109e31a35a7','gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=',1798772441000);
INSERT INTO "workflow_input" VALUES('0b3f5228-42bc-4a21-86e1-ec44b4d34029','gASVMgAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAdyZXZlcnRzlIaUjAZrd2FyZ3OUfZR1Lg==',1798772441000);
INSERT INTO "workflow_input" VALUES('6e51c22f-d73e-45de-afd0-fb4cbe705918','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798772441000);
INSERT INTO "workflow_input" VALUES('f690fb1d-58c2-412e-9e1b-38343ec53d98','gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZsZWRnZXKUhpSMBmt3YXJnc5R9lHUu',1798772441000);
INSERT INTO "workflow_input" VALUES('7f40b29a-f628-4bc2-afd8-0d5bc2831211','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798772443000);
INSERT INTO "workflow_input" VALUES('807964ee-a50d-4c02-af52-6a1dd9e08b80','gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=',1798772443000);
INSERT INTO "workflow_input" VALUES('c9fe22a5-5c07-4afa-a91d-89508975d88d','gASVMgAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAdyZXZlcnRzlIaUjAZrd2FyZ3OUfZR1Lg==',1798772443000);
INSERT INTO "workflow_input" VALUES('6d784814-355d-4817-b001-309e0143d48a','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798772443000);
INSERT INTO "workflow_input" VALUES('57a828e1-535c-4b66-9a5b-5ebe974972fa','gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZsZWRnZXKUhpSMBmt3YXJnc5R9lHUu',1798772443000);
INSERT INTO "workflow_input" VALUES('e7913295-25e3-413e-9f3b-db4502877f7b','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==',1798772443000);
INSERT INTO "workflow_input" VALUES('26fb3459-22fe-4e97-a6b3-7dd0abfe156b','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798772444000);
INSERT INTO "workflow_input" VALUES('4f7bcbf0-16e4-4ef1-a4b1-c67fd0bf8f36','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==',1798772444000);
INSERT INTO "workflow_input" VALUES('3467f30d-2a58-4d3f-9ca3-6b967d63e549','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==',1798772444000);
INSERT INTO "workflow_input" VALUES('7370cbbb-0b42-4742-ab58-1a3507a1a59b','gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=',1798772445000);
INSERT INTO "workflow_input" VALUES('b35600cf-6db3-4a1b-82c5-0345ac737e8e','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798772445000);
INSERT INTO "workflow_input" VALUES('bd5e751b-9ecf-4221-a30b-abecd89a5f5a','gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=',1798772445000);
INSERT INTO "workflow_input" VALUES('cda88bf7-6f8d-4dc9-b705-65d244cc43fb','gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=',1798772445000);
INSERT INTO "workflow_input" VALUES('8003e557-1932-4019-b96c-64a14085855e','gASVMgAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAdyZXZlcnRzlIaUjAZrd2FyZ3OUfZR1Lg==',1798772445000);
INSERT INTO "workflow_input" VALUES('e47ab1d5-9d57-49d2-882d-5325d56e5511','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798772445000);
INSERT INTO "workflow_input" VALUES('f7f0f649-0582-4ab2-831c-2528d14cc169','gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZsZWRnZXKUhpSMBmt3YXJnc5R9lHUu',1798772445000);
INSERT INTO "workflow_input" VALUES('e8ca3b5d-bbb0-4e2c-b1b0-ffadb4e421dd','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==',1798772445000);
INSERT INTO "workflow_input" VALUES('a159c0fa-53a7-402e-b6a8-edb8013d1eba','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798772446000);
INSERT INTO "workflow_input" VALUES('4e92dd26-36ae-4a58-afa7-77a5ce050bd7','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==',1798772446000);
INSERT INTO "workflow_input" VALUES('17aac63b-3751-45d3-bc53-91fa5f47767c','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==',1798772446000);
INSERT INTO "workflow_input" VALUES('941ecfc5-8e3d-44df-82da-1418ada9a324','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798772447000);
INSERT INTO "workflow_input" VALUES('e845c83d-0389-416c-ac72-050761bad2e6','gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=',1798772447000);
INSERT INTO "workflow_input" VALUES('a4f21ef6-6b3c-49a8-bff1-e778a8e055e3','gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZzdXJ2ZXmUhpSMBmt3YXJnc5R9lHUu',1798772447000);
INSERT INTO "workflow_input" VALUES('839dcc8b-98e7-4995-8199-c63ee79c0c9a','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798772448000);
INSERT INTO "workflow_input" VALUES('7661ec2a-8cc9-4975-96f4-eb7ff8eb7722','gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=',1798772448000);
INSERT INTO "workflow_input" VALUES('dadf5ad7-779a-4d72-93af-829013264b1b','gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZzdXJ2ZXmUhpSMBmt3YXJnc5R9lHUu',1798772448000);
INSERT INTO "workflow_input" VALUES('d9734f6f-d3ee-45ee-9f9f-0a2064d4b698','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798772450000);
INSERT INTO "workflow_input" VALUES('a77021e0-9b6d-4104-826f-686b3be6bdb0','gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZzd2VlcHOUhpSMBmt3YXJnc5R9lHUu',1798772450000);
INSERT INTO "workflow_input" VALUES('76ac148f-9c25-44ea-8f6b-e58935eb1296','gASVMgAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAdyZXZlcnRzlIaUjAZrd2FyZ3OUfZR1Lg==',1798772450000);
INSERT INTO "workflow_input" VALUES('eb8067c8-ece2-438d-b567-08520dd0170e','gASVMgAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAdyZXZlcnRzlIaUjAZrd2FyZ3OUfZR1Lg==',1798772450000);
INSERT INTO "workflow_input" VALUES('7c881437-60e8-43ae-a6de-6b99aff3ec14','gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=',1798772450000);
INSERT INTO "workflow_input" VALUES('e03e02c2-c768-491c-9783-f64a6a492266','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798772450000);
INSERT INTO "workflow_input" VALUES('62eb8ffa-381c-4746-a6bb-e96ea47d0cd6','gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZzd2VlcHOUhpSMBmt3YXJnc5R9lHUu',1798772450000);
INSERT INTO "workflow_input" VALUES('c507bd92-ea7f-438d-9d53-0faa1e39c926','gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZsZWRnZXKUhpSMBmt3YXJnc5R9lHUu',1798772450000);
INSERT INTO "workflow_input" VALUES('55f80861-d25f-4721-ab06-c9d5fdf83606','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==',1798772450000);
INSERT INTO "workflow_input" VALUES('6c2a548e-db4d-4e31-b7df-5ff19309af84','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798772450000);
INSERT INTO "workflow_input" VALUES('fcff2387-250b-47c1-bbcb-426e9a6a1e14','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==',1798772450000);
INSERT INTO "workflow_input" VALUES('cf12de18-ae84-4c71-b73c-ddc3c595e46f','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==',1798772450000);
INSERT INTO "workflow_input" VALUES('4255ec72-cf9a-48e9-9b03-c7ac81e80490','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798772451000);
INSERT INTO "workflow_input" VALUES('06fa1537-0cc2-4bc9-b379-2f0c35786910','gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=',1798772452000);
INSERT INTO "workflow_input" VALUES('b5bd5583-8cc7-4658-9dba-817aa268be66','gASVMgAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAdyZXZlcnRzlIaUjAZrd2FyZ3OUfZR1Lg==',1798772452000);
INSERT INTO "workflow_input" VALUES('05aa5a11-106f-49f1-b282-49dd583685fa','gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZsZWRnZXKUhpSMBmt3YXJnc5R9lHUu',1798772452000);
INSERT INTO "workflow_input" VALUES('74db8527-44d0-46b8-8c34-fc16fde17464','gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=',1798772452000);
INSERT INTO "workflow_input" VALUES('692de095-5ad2-4332-b38e-a55ed25c27c6','gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=',1798772452000);
INSERT INTO "workflow_input" VALUES('390879fa-370d-4916-b89a-89ff93accc8c','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==',1798772452000);
INSERT INTO "workflow_input" VALUES('d3463886-1fc5-4c9e-a240-d751eacebae2','gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZsZWRnZXKUhpSMBmt3YXJnc5R9lHUu',1798772452000);
INSERT INTO "workflow_input" VALUES('0eafd43c-76a1-4f7b-a869-21e7c540e286','gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=',1798772452000);
INSERT INTO "workflow_input" VALUES('a25af0a9-faa1-4415-b0dc-87d1647e4e2f','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798772453000);
INSERT INTO "workflow_input" VALUES('fc1d3c56-2e94-4c88-ac30-22604e509acd','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==',1798772453000);
INSERT INTO "workflow_input" VALUES('39f28797-d270-48e9-9ec0-ed205784d2ea','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==',1798772453000);
INSERT INTO "workflow_input" VALUES('16703ef9-c567-428e-a67e-7ddf7645375a','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798772454000);
INSERT INTO "workflow_input" VALUES('4cee5082-c0be-42ee-a358-c8923e023843','gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=',1798772454000);
INSERT INTO "workflow_input" VALUES('23bd6400-5114-413f-a840-5a76257b65be','gASVMgAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAdyZXZlcnRzlIaUjAZrd2FyZ3OUfZR1Lg==',1798772454000);
INSERT INTO "workflow_input" VALUES('4a9da4cd-16f8-4d5f-a15b-fddc03c21786','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798772454000);
INSERT INTO "workflow_input" VALUES('7c348011-8c76-4b93-8e3f-a5d172782db6','gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZsZWRnZXKUhpSMBmt3YXJnc5R9lHUu',1798772454000);
INSERT INTO "workflow_input" VALUES('2e4c11ec-adf3-406e-ac2f-7991f4589c3f','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==',1798772454000);
INSERT INTO "workflow_input" VALUES('27a05913-64e5-48df-b040-70ea92b0fa68','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798772455000);
INSERT INTO "workflow_input" VALUES('b9a33092-5087-496f-88dd-63eece25f4d7','gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==',1798772456000);
INSERT INTO "workflow_input" VALUES('119cbe11-6d73-4396-93ea-afcbba54ae2d','gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=',1798772457000);
INSERT INTO "workflow_input" VALUES('dde10f49-6664-422b-b24a-f3aea91a9cb1','gASVMgAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAdyZXZlcnRzlIaUjAZrd2FyZ3OUfZR1Lg==',1798772457000);
INSERT INTO "workflow_input" VALUES('0fb4d4b7-91a8-4fb5-a18e-bf890ca8b3bf','gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=',1798772458000);
CREATE TABLE workflow_output (
    workflow_uuid TEXT NOT NULL PRIMARY KEY,
    output TEXT,
    error TEXT,
    retention_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
);
INSERT INTO "workflow_output" VALUES('dd192d17-c78d-4677-849d-8b2158851f14','gAROLg==',NULL,1798772436000);
INSERT INTO "workflow_output" VALUES('e7f30a98-98dd-45d0-8651-2b45b25f7570','gAROLg==',NULL,1798772436000);
INSERT INTO "workflow_output" VALUES('ff9502aa-440e-4996-90ae-58ad7ed55ca9','gAROLg==',NULL,1798772436000);
INSERT INTO "workflow_output" VALUES('88ddca40-c867-4091-a765-ea17ac91fa96','gAROLg==',NULL,1798772436000);
INSERT INTO "workflow_output" VALUES('176edc36-0de9-4971-932f-6e70aa0731e5','gAROLg==',NULL,1798772437000);
INSERT INTO "workflow_output" VALUES('d7ca43de-3000-4916-9ca2-bec1b69934f8','gAROLg==',NULL,1798772437000);
INSERT INTO "workflow_output" VALUES('8f583e5b-e646-4d37-86d7-71bddaf69200','gAROLg==',NULL,1798772437000);
INSERT INTO "workflow_output" VALUES('95aeb04d-3559-43b9-bb29-60e6886d18bc','gAROLg==',NULL,1798772437000);
INSERT INTO "workflow_output" VALUES('89945394-261e-47cb-8c58-80998dd5d415','gAROLg==',NULL,1798772437000);
INSERT INTO "workflow_output" VALUES('cfd02d90-816e-43aa-8514-56b904956a67','gAROLg==',NULL,1798772437000);
INSERT INTO "workflow_output" VALUES('392e93d3-77b4-42f9-bda0-322bd1b21bef','gAROLg==',NULL,1798772438000);
INSERT INTO "workflow_output" VALUES('8cee51af-928b-40ac-81ea-30c8511083c6','gAROLg==',NULL,1798772438000);
INSERT INTO "workflow_output" VALUES('79d78fc9-011f-47c0-bb78-b49f5e9efb5d','gAROLg==',NULL,1798772438000);
INSERT INTO "workflow_output" VALUES('731e24c4-e724-4d0e-bb5d-e6ad8416744f','gAROLg==',NULL,1798772439000);
INSERT INTO "workflow_output" VALUES('f16040d3-c83c-4817-a6f4-8efd1053e5d3','gAROLg==',NULL,1798772439000);
INSERT INTO "workflow_output" VALUES('1a4ef090-b8ee-4da9-aa9f-783591d32d90','gAROLg==',NULL,1798772439000);
INSERT INTO "workflow_output" VALUES('f7a5a522-5718-42d2-9e17-ea1824c7918e','gAROLg==',NULL,1798772439000);
INSERT INTO "workflow_output" VALUES('e9053e50-728b-4cd2-bfb6-0ef24c99c5f8','gAROLg==',NULL,1798772439000);
INSERT INTO "workflow_output" VALUES('544ca171-1440-4bd1-a6b1-29685ff292ce','gAROLg==',NULL,1798772440000);
INSERT INTO "workflow_output" VALUES('ded8fc0b-b8fc-4283-9be3-bc7eb95e2865','gAROLg==',NULL,1798772440000);
INSERT INTO "workflow_output" VALUES('30bbce76-1f31-4f59-8733-d32e81fb3c28','gAROLg==',NULL,1798772440000);
INSERT INTO "workflow_output" VALUES('79a7df0b-fc00-44c0-9fe1-a86aff5fa2a0','gAROLg==',NULL,1798772440000);
INSERT INTO "workflow_output" VALUES('981824f3-3e4b-4be3-a3ee-fc42e453660c','gAROLg==',NULL,1798772440000);
INSERT INTO "workflow_output" VALUES('7b3e221c-5570-4bf3-9852-274a070ce202','gAROLg==',NULL,1798772440000);
INSERT INTO "workflow_output" VALUES('eb5ea333-55cc-4877-9fee-4d0a2d61ed31','gAROLg==',NULL,1798772440000);
INSERT INTO "workflow_output" VALUES('9a486f6a-b10a-4204-9286-d5c0a5ed7f1a','gAROLg==',NULL,1798772441000);
INSERT INTO "workflow_output" VALUES('0b3f5228-42bc-4a21-86e1-ec44b4d34029','gAROLg==',NULL,1798772441000);
INSERT INTO "workflow_output" VALUES('25fa367e-7488-462a-b44a-9109e31a35a7','gAROLg==',NULL,1798772442000);
INSERT INTO "workflow_output" VALUES('6e51c22f-d73e-45de-afd0-fb4cbe705918','gAROLg==',NULL,1798772442000);
INSERT INTO "workflow_output" VALUES('f690fb1d-58c2-412e-9e1b-38343ec53d98','gAROLg==',NULL,1798772442000);
INSERT INTO "workflow_output" VALUES('7f40b29a-f628-4bc2-afd8-0d5bc2831211','gAROLg==',NULL,1798772443000);
INSERT INTO "workflow_output" VALUES('c9fe22a5-5c07-4afa-a91d-89508975d88d','gAROLg==',NULL,1798772443000);
INSERT INTO "workflow_output" VALUES('807964ee-a50d-4c02-af52-6a1dd9e08b80','gAROLg==',NULL,1798772443000);
INSERT INTO "workflow_output" VALUES('57a828e1-535c-4b66-9a5b-5ebe974972fa','gAROLg==',NULL,1798772443000);
INSERT INTO "workflow_output" VALUES('6d784814-355d-4817-b001-309e0143d48a','gAROLg==',NULL,1798772444000);
INSERT INTO "workflow_output" VALUES('e7913295-25e3-413e-9f3b-db4502877f7b','gAROLg==',NULL,1798772444000);
INSERT INTO "workflow_output" VALUES('4f7bcbf0-16e4-4ef1-a4b1-c67fd0bf8f36','gAROLg==',NULL,1798772444000);
INSERT INTO "workflow_output" VALUES('26fb3459-22fe-4e97-a6b3-7dd0abfe156b','gAROLg==',NULL,1798772444000);
INSERT INTO "workflow_output" VALUES('3467f30d-2a58-4d3f-9ca3-6b967d63e549','gAROLg==',NULL,1798772444000);
INSERT INTO "workflow_output" VALUES('7370cbbb-0b42-4742-ab58-1a3507a1a59b','gAROLg==',NULL,1798772445000);
INSERT INTO "workflow_output" VALUES('bd5e751b-9ecf-4221-a30b-abecd89a5f5a','gAROLg==',NULL,1798772445000);
INSERT INTO "workflow_output" VALUES('b35600cf-6db3-4a1b-82c5-0345ac737e8e','gAROLg==',NULL,1798772445000);
INSERT INTO "workflow_output" VALUES('8003e557-1932-4019-b96c-64a14085855e','gAROLg==',NULL,1798772445000);
INSERT INTO "workflow_output" VALUES('cda88bf7-6f8d-4dc9-b705-65d244cc43fb','gAROLg==',NULL,1798772445000);
INSERT INTO "workflow_output" VALUES('e47ab1d5-9d57-49d2-882d-5325d56e5511','gAROLg==',NULL,1798772446000);
INSERT INTO "workflow_output" VALUES('f7f0f649-0582-4ab2-831c-2528d14cc169','gAROLg==',NULL,1798772446000);
INSERT INTO "workflow_output" VALUES('e8ca3b5d-bbb0-4e2c-b1b0-ffadb4e421dd','gAROLg==',NULL,1798772446000);
INSERT INTO "workflow_output" VALUES('4e92dd26-36ae-4a58-afa7-77a5ce050bd7','gAROLg==',NULL,1798772446000);
INSERT INTO "workflow_output" VALUES('a159c0fa-53a7-402e-b6a8-edb8013d1eba','gAROLg==',NULL,1798772446000);
INSERT INTO "workflow_output" VALUES('17aac63b-3751-45d3-bc53-91fa5f47767c','gAROLg==',NULL,1798772446000);
INSERT INTO "workflow_output" VALUES('941ecfc5-8e3d-44df-82da-1418ada9a324','gAROLg==',NULL,1798772447000);
INSERT INTO "workflow_output" VALUES('e845c83d-0389-416c-ac72-050761bad2e6','gAROLg==',NULL,1798772447000);
INSERT INTO "workflow_output" VALUES('a4f21ef6-6b3c-49a8-bff1-e778a8e055e3','gAROLg==',NULL,1798772447000);
INSERT INTO "workflow_output" VALUES('839dcc8b-98e7-4995-8199-c63ee79c0c9a','gAROLg==',NULL,1798772448000);
INSERT INTO "workflow_output" VALUES('7661ec2a-8cc9-4975-96f4-eb7ff8eb7722','gAROLg==',NULL,1798772448000);
INSERT INTO "workflow_output" VALUES('dadf5ad7-779a-4d72-93af-829013264b1b','gAROLg==',NULL,1798772449000);
INSERT INTO "workflow_output" VALUES('d9734f6f-d3ee-45ee-9f9f-0a2064d4b698','gAROLg==',NULL,1798772450000);
INSERT INTO "workflow_output" VALUES('76ac148f-9c25-44ea-8f6b-e58935eb1296','gAROLg==',NULL,1798772450000);
INSERT INTO "workflow_output" VALUES('a77021e0-9b6d-4104-826f-686b3be6bdb0','gAROLg==',NULL,1798772450000);
INSERT INTO "workflow_output" VALUES('eb8067c8-ece2-438d-b567-08520dd0170e','gAROLg==',NULL,1798772450000);
INSERT INTO "workflow_output" VALUES('7c881437-60e8-43ae-a6de-6b99aff3ec14','gAROLg==',NULL,1798772450000);
INSERT INTO "workflow_output" VALUES('62eb8ffa-381c-4746-a6bb-e96ea47d0cd6','gAROLg==',NULL,1798772450000);
INSERT INTO "workflow_output" VALUES('e03e02c2-c768-491c-9783-f64a6a492266','gAROLg==',NULL,1798772450000);
INSERT INTO "workflow_output" VALUES('c507bd92-ea7f-438d-9d53-0faa1e39c926','gAROLg==',NULL,1798772450000);
INSERT INTO "workflow_output" VALUES('55f80861-d25f-4721-ab06-c9d5fdf83606','gAROLg==',NULL,1798772450000);
INSERT INTO "workflow_output" VALUES('fcff2387-250b-47c1-bbcb-426e9a6a1e14','gAROLg==',NULL,1798772450000);
INSERT INTO "workflow_output" VALUES('6c2a548e-db4d-4e31-b7df-5ff19309af84','gAROLg==',NULL,1798772450000);
INSERT INTO "workflow_output" VALUES('cf12de18-ae84-4c71-b73c-ddc3c595e46f','gAROLg==',NULL,1798772450000);
INSERT INTO "workflow_output" VALUES('b5bd5583-8cc7-4658-9dba-817aa268be66','gAROLg==',NULL,1798772452000);
INSERT INTO "workflow_output" VALUES('06fa1537-0cc2-4bc9-b379-2f0c35786910','gAROLg==',NULL,1798772452000);
INSERT INTO "workflow_output" VALUES('74db8527-44d0-46b8-8c34-fc16fde17464','gAROLg==',NULL,1798772452000);
INSERT INTO "workflow_output" VALUES('05aa5a11-106f-49f1-b282-49dd583685fa','gAROLg==',NULL,1798772452000);
INSERT INTO "workflow_output" VALUES('692de095-5ad2-4332-b38e-a55ed25c27c6','gAROLg==',NULL,1798772452000);
INSERT INTO "workflow_output" VALUES('4255ec72-cf9a-48e9-9b03-c7ac81e80490','gAROLg==',NULL,1798772452000);
INSERT INTO "workflow_output" VALUES('0eafd43c-76a1-4f7b-a869-21e7c540e286','gAROLg==',NULL,1798772452000);
INSERT INTO "workflow_output" VALUES('390879fa-370d-4916-b89a-89ff93accc8c','gAROLg==',NULL,1798772452000);
INSERT INTO "workflow_output" VALUES('d3463886-1fc5-4c9e-a240-d751eacebae2','gAROLg==',NULL,1798772453000);
INSERT INTO "workflow_output" VALUES('fc1d3c56-2e94-4c88-ac30-22604e509acd','gAROLg==',NULL,1798772453000);
INSERT INTO "workflow_output" VALUES('a25af0a9-faa1-4415-b0dc-87d1647e4e2f','gAROLg==',NULL,1798772453000);
INSERT INTO "workflow_output" VALUES('39f28797-d270-48e9-9ec0-ed205784d2ea','gAROLg==',NULL,1798772453000);
INSERT INTO "workflow_output" VALUES('16703ef9-c567-428e-a67e-7ddf7645375a','gAROLg==',NULL,1798772454000);
INSERT INTO "workflow_output" VALUES('23bd6400-5114-413f-a840-5a76257b65be','gAROLg==',NULL,1798772454000);
INSERT INTO "workflow_output" VALUES('4cee5082-c0be-42ee-a358-c8923e023843','gAROLg==',NULL,1798772454000);
INSERT INTO "workflow_output" VALUES('4a9da4cd-16f8-4d5f-a15b-fddc03c21786','gAROLg==',NULL,1798772454000);
INSERT INTO "workflow_output" VALUES('7c348011-8c76-4b93-8e3f-a5d172782db6','gAROLg==',NULL,1798772454000);
INSERT INTO "workflow_output" VALUES('2e4c11ec-adf3-406e-ac2f-7991f4589c3f','gAROLg==',NULL,1798772454000);
INSERT INTO "workflow_output" VALUES('27a05913-64e5-48df-b040-70ea92b0fa68','gAROLg==',NULL,1798772455000);
INSERT INTO "workflow_output" VALUES('119cbe11-6d73-4396-93ea-afcbba54ae2d','gAROLg==',NULL,1798772457000);
INSERT INTO "workflow_output" VALUES('b9a33092-5087-496f-88dd-63eece25f4d7','gAROLg==',NULL,1798772457000);
INSERT INTO "workflow_output" VALUES('dde10f49-6664-422b-b24a-f3aea91a9cb1','gAROLg==',NULL,1798772457000);
CREATE TABLE workflow_schedules (
    schedule_id TEXT PRIMARY KEY,
    schedule_name TEXT NOT NULL UNIQUE,
    workflow_name TEXT NOT NULL,
    workflow_class_name TEXT,
    schedule TEXT NOT NULL,
    status TEXT NOT NULL DEFAULT 'ACTIVE',
    context TEXT NOT NULL
, "last_fired_at" TEXT DEFAULT NULL, "automatic_backfill" BOOLEAN NOT NULL DEFAULT FALSE, "cron_timezone" TEXT DEFAULT NULL, "queue_name" TEXT DEFAULT NULL, "application_name" TEXT DEFAULT NULL, "object_name" TEXT DEFAULT NULL, "object_id" TEXT DEFAULT NULL, "queue_partition_key" TEXT DEFAULT NULL);
INSERT INTO "workflow_schedules" VALUES('10d05214-9e91-4f8d-98ea-6924e8d7419f','look','look',NULL,'34 0,5,10,15,20,25,30,35,40,45,50,55 * * * *','ACTIVE','gAROLg==',NULL,0,NULL,NULL,'pickgate',NULL,NULL,NULL);
INSERT INTO "workflow_schedules" VALUES('066217d1-0361-44fa-ab93-187f999ddc7f','prune','prune',NULL,'0 17 * * * *','ACTIVE','gAROLg==',NULL,0,NULL,NULL,'pickgate',NULL,NULL,NULL);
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
INSERT INTO "workflow_status" VALUES('0fb4d4b7-91a8-4fb5-a18e-bf890ca8b3bf','PENDING','turn',NULL,NULL,NULL,NULL,NULL,NULL,'7f6426e9f9a4-0',1798772458000,1798772458000,'1','',NULL,NULL,1,'commands',NULL,NULL,NULL,1798772458000,'acme/widgets',0,NULL,NULL,'8c1bee65-f92b-48e4-828e-0ee1c5cdae1b',NULL,'py_pickle',NULL,0,0,NULL,'null',NULL,NULL,0,'pickgate','74db65be-bed4-463e-a7f6-1af39b57c71e',NULL,NULL,NULL,NULL,NULL);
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
