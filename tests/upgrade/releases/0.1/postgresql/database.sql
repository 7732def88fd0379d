SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA dbos;
CREATE FUNCTION dbos.enqueue_workflow(workflow_name text, queue_name text, positional_args json[] DEFAULT ARRAY[]::json[], named_args json DEFAULT '{}'::json, class_name text DEFAULT NULL::text, config_name text DEFAULT NULL::text, workflow_id text DEFAULT NULL::text, app_version text DEFAULT NULL::text, timeout_ms bigint DEFAULT NULL::bigint, deadline_epoch_ms bigint DEFAULT NULL::bigint, deduplication_id text DEFAULT NULL::text, priority integer DEFAULT NULL::integer, queue_partition_key text DEFAULT NULL::text, authenticated_user text DEFAULT NULL::text, authenticated_roles text DEFAULT NULL::text, delay_until_epoch_ms bigint DEFAULT NULL::bigint, application_name text DEFAULT NULL::text, object_name text DEFAULT NULL::text, object_id text DEFAULT NULL::text) RETURNS text
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
DECLARE
    v_workflow_id TEXT;
    v_serialized_inputs TEXT;
    v_owner_xid TEXT;
    v_recovery_attempts INT4 := 0;
    v_priority INT4;
    v_status TEXT;
BEGIN
    -- Validate required parameters
    IF workflow_name IS NULL OR workflow_name = '' THEN
        RAISE EXCEPTION 'Workflow name cannot be null or empty';
    END IF;
    IF queue_name IS NULL OR queue_name = '' THEN
        RAISE EXCEPTION 'Queue name cannot be null or empty';
    END IF;
    IF named_args IS NOT NULL AND jsonb_typeof(named_args::jsonb) != 'object' THEN
        RAISE EXCEPTION 'Named args must be a JSON object';
    END IF;
    IF workflow_id IS NOT NULL AND workflow_id = '' THEN
        RAISE EXCEPTION 'Workflow ID cannot be an empty string if provided.';
    END IF;
    IF delay_until_epoch_ms IS NOT NULL AND delay_until_epoch_ms < 0 THEN
        RAISE EXCEPTION 'delay_until_epoch_ms must be >= 0';
    END IF;
    IF (object_name IS NULL) != (object_id IS NULL) THEN
        RAISE EXCEPTION 'object_name and object_id must be given together';
    END IF;
    IF object_name = '' OR object_id = '' THEN
        RAISE EXCEPTION 'object_name and object_id cannot be empty strings';
    END IF;
    IF object_name IS NOT NULL AND (class_name IS NOT NULL OR config_name IS NOT NULL) THEN
        RAISE EXCEPTION 'object_name and object_id cannot be combined with class_name or config_name';
    END IF;
    v_workflow_id := COALESCE(workflow_id, gen_random_uuid()::TEXT);
    v_owner_xid := gen_random_uuid()::TEXT;
    v_priority := COALESCE(priority, 0);
    v_serialized_inputs := json_build_object(
        'positionalArgs', positional_args,
        'namedArgs', named_args
    )::TEXT;
    v_status := CASE WHEN delay_until_epoch_ms IS NULL THEN 'ENQUEUED' ELSE 'DELAYED' END;
    INSERT INTO "dbos".workflow_status (
        workflow_uuid, status,
        name, class_name, config_name,
        queue_name, deduplication_id, priority, queue_partition_key,
        application_version,
        recovery_attempts,
        workflow_timeout_ms, workflow_deadline_epoch_ms,
        parent_workflow_id, owner_xid, serialization,
        authenticated_user, authenticated_roles,
        delay_until_epoch_ms, application_name,
        object_name, object_id
    ) VALUES (
        v_workflow_id, v_status,
        workflow_name, class_name, config_name,
        queue_name, deduplication_id, v_priority, queue_partition_key,
        app_version,
        v_recovery_attempts,
        timeout_ms, deadline_epoch_ms,
        NULL, v_owner_xid, 'portable_json',
        authenticated_user, authenticated_roles,
        delay_until_epoch_ms, application_name,
        object_name, object_id
    )
    ON CONFLICT (workflow_uuid)
    DO UPDATE SET
        updated_at = EXCLUDED.updated_at;
    INSERT INTO "dbos".workflow_input (
        workflow_uuid, inputs
    ) VALUES (
        v_workflow_id, v_serialized_inputs
    )
    ON CONFLICT (workflow_uuid) DO NOTHING;
    RETURN v_workflow_id;
EXCEPTION
    WHEN unique_violation THEN
        RAISE EXCEPTION 'DBOS queue duplicated'
            USING DETAIL = format('Workflow %s with queue %s and deduplication ID %s already exists', v_workflow_id, queue_name, deduplication_id),
                ERRCODE = 'unique_violation';
END;
$$;
CREATE FUNCTION dbos.notifications_function() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
DECLARE
    payload text := NEW.destination_uuid || '::' || NEW.topic;
BEGIN
    PERFORM pg_notify('dbos_notifications_channel', payload);
    RETURN NEW;
END;
$$;
CREATE FUNCTION dbos.send_message(destination_id text, message json, topic text DEFAULT NULL::text, message_id text DEFAULT NULL::text) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
DECLARE
    v_topic TEXT := COALESCE(topic, '__null__topic__');
    v_message_id TEXT := COALESCE(message_id, gen_random_uuid()::TEXT);
BEGIN
    INSERT INTO "dbos".notifications (
        destination_uuid, topic, message, message_uuid, serialization
    ) VALUES (
        destination_id, v_topic, message, v_message_id, 'portable_json'
    )
    ON CONFLICT (message_uuid) DO NOTHING;
    UPDATE "dbos".workflow_status
    -- Status is tested in SET, not WHERE, so the planner cannot scan idx_workflow_status_suspended.
    SET delay_until_epoch_ms = CASE WHEN status = 'SUSPENDED' THEN 0 ELSE delay_until_epoch_ms END
    WHERE workflow_uuid = destination_id
        AND suspend_key = v_topic;
EXCEPTION
    WHEN foreign_key_violation THEN
        RAISE EXCEPTION 'DBOS non-existent workflow'
            USING DETAIL = format('Destination workflow %s does not exist', destination_id),
                ERRCODE = 'foreign_key_violation';
END;
$$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE dbos.application_versions (
    version_id text NOT NULL,
    version_name text NOT NULL,
    version_timestamp bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL,
    created_at bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL,
    application_name text
);
CREATE TABLE dbos.dbos_migrations (
    version bigint NOT NULL
);
CREATE TABLE dbos.durable_object_state (
    application_name text NOT NULL,
    object_name text NOT NULL,
    object_id text NOT NULL,
    key text NOT NULL,
    value text NOT NULL,
    serialization text,
    updated_at bigint DEFAULT ((EXTRACT(epoch FROM clock_timestamp()) * 1000.0))::bigint NOT NULL
);
CREATE TABLE dbos.event_dispatch_kv (
    service_name text NOT NULL,
    workflow_fn_name text NOT NULL,
    key text NOT NULL,
    value text,
    update_seq numeric(38,0),
    update_time numeric(38,15)
);
CREATE TABLE dbos.external_objects (
    object_key text NOT NULL,
    store_id text NOT NULL,
    workflow_uuid text NOT NULL,
    created_at bigint NOT NULL
);
CREATE TABLE dbos.notifications (
    message_uuid text DEFAULT gen_random_uuid() NOT NULL,
    destination_uuid text NOT NULL,
    topic text,
    message text NOT NULL,
    created_at_epoch_ms bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL,
    serialization text,
    consumed boolean DEFAULT false NOT NULL,
    consumed_by_function_id integer
);
CREATE TABLE dbos.operation_outputs (
    workflow_uuid text NOT NULL,
    function_id integer NOT NULL,
    function_name text DEFAULT ''::text NOT NULL,
    output text,
    error text,
    child_workflow_id text,
    started_at_epoch_ms bigint,
    completed_at_epoch_ms bigint,
    serialization text,
    application_name text,
    retention_timestamp bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL
);
CREATE TABLE dbos.queues (
    queue_id text DEFAULT (gen_random_uuid())::text NOT NULL,
    name text NOT NULL,
    concurrency integer,
    worker_concurrency integer,
    rate_limit_max integer,
    rate_limit_period_sec double precision,
    priority_enabled boolean DEFAULT false NOT NULL,
    partition_queue boolean DEFAULT false NOT NULL,
    polling_interval_sec double precision DEFAULT 1.0 NOT NULL,
    created_at bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL,
    updated_at bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL,
    application_name text,
    partition_concurrency integer,
    partition_worker_concurrency integer,
    partition_rate_limit_max integer,
    partition_rate_limit_period_sec double precision
);
CREATE TABLE dbos.streams (
    workflow_uuid text NOT NULL,
    key text NOT NULL,
    value text NOT NULL,
    "offset" integer NOT NULL,
    function_id integer DEFAULT 0 NOT NULL,
    serialization text
);
CREATE TABLE dbos.workflow_events (
    workflow_uuid text NOT NULL,
    key text NOT NULL,
    value text NOT NULL,
    serialization text
);
CREATE TABLE dbos.workflow_events_history (
    workflow_uuid text NOT NULL,
    function_id integer NOT NULL,
    key text NOT NULL,
    value text NOT NULL,
    serialization text
);
CREATE TABLE dbos.workflow_input (
    workflow_uuid text NOT NULL,
    inputs text,
    retention_timestamp bigint DEFAULT ((EXTRACT(epoch FROM clock_timestamp()) * 1000.0))::bigint NOT NULL
);
CREATE TABLE dbos.workflow_output (
    workflow_uuid text NOT NULL,
    output text,
    error text,
    retention_timestamp bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL
);
CREATE TABLE dbos.workflow_schedules (
    schedule_id text NOT NULL,
    schedule_name text NOT NULL,
    workflow_name text NOT NULL,
    workflow_class_name text,
    schedule text NOT NULL,
    status text DEFAULT 'ACTIVE'::text NOT NULL,
    context text NOT NULL,
    last_fired_at text,
    automatic_backfill boolean DEFAULT false NOT NULL,
    cron_timezone text,
    queue_name text,
    application_name text,
    object_name text,
    object_id text,
    queue_partition_key text
);
CREATE TABLE dbos.workflow_status (
    workflow_uuid text NOT NULL,
    status text,
    name text,
    authenticated_user text,
    assumed_role text,
    authenticated_roles text,
    request text,
    output text,
    error text,
    executor_id text,
    created_at bigint DEFAULT ((EXTRACT(epoch FROM clock_timestamp()) * 1000.0))::bigint NOT NULL,
    updated_at bigint DEFAULT ((EXTRACT(epoch FROM clock_timestamp()) * 1000.0))::bigint NOT NULL,
    application_version text,
    application_id text,
    class_name character varying(255) DEFAULT NULL::character varying,
    config_name character varying(255) DEFAULT NULL::character varying,
    recovery_attempts bigint DEFAULT 0,
    queue_name text,
    workflow_timeout_ms bigint,
    workflow_deadline_epoch_ms bigint,
    inputs text,
    started_at_epoch_ms bigint,
    deduplication_id text,
    priority integer DEFAULT 0 NOT NULL,
    queue_partition_key text,
    forked_from text,
    owner_xid text,
    parent_workflow_id text,
    serialization text,
    delay_until_epoch_ms bigint,
    was_forked_from boolean DEFAULT false NOT NULL,
    rate_limited boolean DEFAULT false NOT NULL,
    completed_at bigint,
    attributes jsonb,
    schedule_name text,
    debounce_deadline_epoch_ms bigint,
    is_debounced boolean DEFAULT false NOT NULL,
    application_name text,
    creator_xid text,
    suspend_key text,
    archive_pending boolean,
    result_waiter_ids text[],
    object_name text,
    object_id text
);
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.backports (
    id bigint NOT NULL,
    fix_id bigint NOT NULL,
    repo text NOT NULL,
    target text NOT NULL,
    branch text NOT NULL,
    state text NOT NULL,
    number bigint,
    url text NOT NULL,
    request text NOT NULL,
    requester text,
    sweep text,
    source json NOT NULL,
    pick json NOT NULL,
    remake json,
    readied boolean NOT NULL,
    reverted_by text,
    created_at timestamp without time zone NOT NULL
);
CREATE SEQUENCE public.backports_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.backports_id_seq OWNED BY public.backports.id;
CREATE TABLE public.commands (
    key text NOT NULL,
    repo text NOT NULL,
    number bigint NOT NULL,
    comment_id bigint,
    label text,
    text text NOT NULL,
    word text NOT NULL,
    actor text NOT NULL,
    at timestamp without time zone NOT NULL,
    state text NOT NULL,
    acknowledged boolean NOT NULL,
    cancels json
);
CREATE TABLE public.deliveries (
    id text NOT NULL,
    event text NOT NULL,
    repo text NOT NULL,
    received_at timestamp without time zone NOT NULL
);
CREATE TABLE public.events (
    id bigint NOT NULL,
    repo text NOT NULL,
    number bigint NOT NULL,
    at timestamp without time zone NOT NULL,
    actor text,
    text text NOT NULL
);
CREATE SEQUENCE public.events_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.events_id_seq OWNED BY public.events.id;
CREATE TABLE public.fixes (
    id bigint NOT NULL,
    repo text NOT NULL,
    identity text NOT NULL,
    label text NOT NULL,
    title text NOT NULL,
    url text NOT NULL,
    updated_at timestamp without time zone NOT NULL
);
CREATE SEQUENCE public.fixes_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.fixes_id_seq OWNED BY public.fixes.id;
CREATE TABLE public.grants (
    id bigint NOT NULL,
    key text NOT NULL,
    kind text NOT NULL,
    repo text NOT NULL,
    number bigint NOT NULL,
    head text NOT NULL,
    base text NOT NULL,
    actor text NOT NULL,
    at timestamp without time zone NOT NULL,
    names json NOT NULL,
    reason text NOT NULL,
    spent boolean NOT NULL
);
CREATE SEQUENCE public.grants_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.grants_id_seq OWNED BY public.grants.id;
CREATE TABLE public.interests (
    repo text NOT NULL,
    number bigint NOT NULL,
    key text NOT NULL,
    side text NOT NULL,
    current boolean NOT NULL
);
CREATE TABLE public.jobs (
    id bigint NOT NULL,
    repo text NOT NULL,
    lane text NOT NULL,
    payload json NOT NULL,
    digest text NOT NULL,
    twin_key text,
    state text NOT NULL,
    run_at timestamp without time zone NOT NULL,
    starts bigint NOT NULL,
    failures bigint NOT NULL,
    errors bigint NOT NULL,
    delivery text NOT NULL,
    cause text NOT NULL
);
CREATE SEQUENCE public.jobs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.jobs_id_seq OWNED BY public.jobs.id;
CREATE TABLE public.pulls (
    repo text NOT NULL,
    number bigint NOT NULL,
    title text NOT NULL,
    url text NOT NULL,
    author text NOT NULL,
    base text NOT NULL,
    head text NOT NULL,
    base_commit text NOT NULL,
    policy text NOT NULL,
    open boolean NOT NULL,
    conclusion text NOT NULL,
    waits_for json NOT NULL,
    headline text NOT NULL,
    approvers json NOT NULL,
    queued_at timestamp without time zone,
    from_sweep boolean NOT NULL,
    validated json NOT NULL,
    failed json NOT NULL,
    refusal text NOT NULL,
    head_seen_at timestamp without time zone NOT NULL,
    retargeted_at timestamp without time zone,
    tested_tree text,
    alarm text NOT NULL,
    looked_at timestamp without time zone NOT NULL
);
CREATE TABLE public.runs (
    id bigint NOT NULL,
    token text NOT NULL,
    repo text NOT NULL,
    key text NOT NULL,
    name text NOT NULL,
    runner text NOT NULL,
    definition text NOT NULL,
    validation json NOT NULL,
    tests json NOT NULL,
    tree text NOT NULL,
    base_commit text NOT NULL,
    head text,
    number bigint NOT NULL,
    state text NOT NULL,
    attempt bigint NOT NULL,
    node text,
    handle text,
    report json,
    fault text NOT NULL,
    log text NOT NULL,
    url text NOT NULL,
    created_at timestamp without time zone NOT NULL,
    started_at timestamp without time zone,
    finished_at timestamp without time zone
);
CREATE SEQUENCE public.runs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.runs_id_seq OWNED BY public.runs.id;
CREATE TABLE public.sweeps (
    repo text NOT NULL,
    name text NOT NULL,
    schedule text NOT NULL,
    next_at timestamp without time zone,
    ran_at timestamp without time zone,
    issue bigint,
    url text NOT NULL,
    counts json NOT NULL,
    plan json,
    reported_at timestamp without time zone,
    problem text NOT NULL
);
CREATE TABLE public.timers (
    name text NOT NULL,
    at timestamp without time zone NOT NULL
);
CREATE TABLE public.workers (
    id text NOT NULL,
    node text NOT NULL,
    seen_at timestamp without time zone NOT NULL
);
ALTER TABLE ONLY public.backports ALTER COLUMN id SET DEFAULT nextval('public.backports_id_seq'::regclass);
ALTER TABLE ONLY public.events ALTER COLUMN id SET DEFAULT nextval('public.events_id_seq'::regclass);
ALTER TABLE ONLY public.fixes ALTER COLUMN id SET DEFAULT nextval('public.fixes_id_seq'::regclass);
ALTER TABLE ONLY public.grants ALTER COLUMN id SET DEFAULT nextval('public.grants_id_seq'::regclass);
ALTER TABLE ONLY public.jobs ALTER COLUMN id SET DEFAULT nextval('public.jobs_id_seq'::regclass);
ALTER TABLE ONLY public.runs ALTER COLUMN id SET DEFAULT nextval('public.runs_id_seq'::regclass);
INSERT INTO dbos.application_versions VALUES ('beb87729-5ec6-4c38-aa19-8cab53707dc9', '1', 1798717261823, 1798717261823, 'pickgate');
INSERT INTO dbos.dbos_migrations VALUES (142);
INSERT INTO dbos.queues VALUES ('43c7acf8-bce3-43ca-bbec-7ed445cb6f6b', 'commands', NULL, 8, NULL, NULL, true, false, 2, 1798717261779, 1798717261777, 'pickgate', NULL, NULL, NULL, NULL);
INSERT INTO dbos.queues VALUES ('099b71b6-7d42-4048-9ee3-390d9794b484', 'gate', NULL, 8, NULL, NULL, true, false, 2, 1798717261789, 1798717261788, 'pickgate', NULL, NULL, NULL, NULL);
INSERT INTO dbos.queues VALUES ('d10a8fba-63cc-426f-94c9-52f833a7c035', 'reverts', NULL, 8, NULL, NULL, true, false, 2, 1798717261792, 1798717261791, 'pickgate', NULL, NULL, NULL, NULL);
INSERT INTO dbos.queues VALUES ('1861ae7e-be87-4ca8-900c-9a4293b147a7', 'runs', NULL, 8, NULL, NULL, true, false, 2, 1798717261799, 1798717261799, 'pickgate', NULL, NULL, NULL, NULL);
INSERT INTO dbos.queues VALUES ('0a506bfd-7bac-4afe-986d-b0d614b885d8', 'survey', NULL, 8, NULL, NULL, true, false, 2, 1798717261807, 1798717261805, 'pickgate', NULL, NULL, NULL, NULL);
INSERT INTO dbos.queues VALUES ('c8e7f315-c4bb-4544-8656-ddbfbedbe71e', 'sweeps', NULL, 8, NULL, NULL, true, false, 2, 1798717261813, 1798717261812, 'pickgate', NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_input VALUES ('de923990-ea37-449b-8b6f-e1af9afd338f', 'gASVJQAAAAAAAAB9lCiMBGFyZ3OUjACUjAZzdXJ2ZXmUhpSMBmt3YXJnc5R9lHUu', 1798717261941);
INSERT INTO dbos.workflow_input VALUES ('d2b895d3-887c-4c42-bc01-0b32a4625480', 'gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZzdXJ2ZXmUhpSMBmt3YXJnc5R9lHUu', 1798717262127);
INSERT INTO dbos.workflow_input VALUES ('4a7199aa-3e7e-4b32-87ae-802f3f59d6ff', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==', 1798717262464);
INSERT INTO dbos.workflow_input VALUES ('e2af1b99-acd3-4ae4-acde-7bb7854962bc', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798717262601);
INSERT INTO dbos.workflow_input VALUES ('4389a2bf-a306-4f7a-81fc-d3fb7dfff395', 'gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=', 1798717262653);
INSERT INTO dbos.workflow_input VALUES ('4abad742-ddca-4ecd-a66f-5480450c0094', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798717263181);
INSERT INTO dbos.workflow_input VALUES ('705ad524-c649-4a25-b40e-d93b2f8bba69', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==', 1798717263413);
INSERT INTO dbos.workflow_input VALUES ('63812165-c075-4a14-a6eb-465294ee3410', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798717263715);
INSERT INTO dbos.workflow_input VALUES ('f01c3261-4240-49d9-8863-ed87ad45d509', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==', 1798717263719);
INSERT INTO dbos.workflow_input VALUES ('511baf73-dcb8-49d6-b8ca-5119f00e795f', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798717264133);
INSERT INTO dbos.workflow_input VALUES ('83774135-f487-4353-ae9f-34b38dd1ef44', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==', 1798717264135);
INSERT INTO dbos.workflow_input VALUES ('851c9243-d538-4a1d-991f-6d4ca373f720', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==', 1798717264265);
INSERT INTO dbos.workflow_input VALUES ('d5adcd25-6991-445d-9ac3-07ef6298d868', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798717265205);
INSERT INTO dbos.workflow_input VALUES ('daafda23-9e72-470b-8eef-4a2337f40e75', 'gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=', 1798717265522);
INSERT INTO dbos.workflow_input VALUES ('844858fd-a125-48ae-b056-4acc6a34a585', 'gASVMgAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAdyZXZlcnRzlIaUjAZrd2FyZ3OUfZR1Lg==', 1798717266044);
INSERT INTO dbos.workflow_input VALUES ('aff45a6a-74d6-4466-9dd1-98c4efdb2671', 'gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=', 1798717266133);
INSERT INTO dbos.workflow_input VALUES ('5e3f8233-f0f8-4cf2-853e-eeb65a8ba985', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==', 1798717266280);
INSERT INTO dbos.workflow_input VALUES ('fa45aa03-ba72-4872-ad7c-0082b9c5c7c2', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798717266401);
INSERT INTO dbos.workflow_input VALUES ('a5b483f6-ed54-4f1a-b917-f938ec904ee7', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==', 1798717266404);
INSERT INTO dbos.workflow_input VALUES ('e4cf3eac-e692-451d-b3a5-a82a340fafb9', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==', 1798717266525);
INSERT INTO dbos.workflow_input VALUES ('39561467-bce8-4b4c-984b-57bafd8d2194', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798717267563);
INSERT INTO dbos.workflow_input VALUES ('721147c6-2cad-488d-bf6c-61aaa17ee209', 'gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=', 1798717267598);
INSERT INTO dbos.workflow_input VALUES ('2ed52242-09e4-45a2-b82f-431c30206657', 'gASVMgAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAdyZXZlcnRzlIaUjAZrd2FyZ3OUfZR1Lg==', 1798717267803);
INSERT INTO dbos.workflow_input VALUES ('c6431966-f90b-4275-9d05-295caf4bf508', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798717268047);
INSERT INTO dbos.workflow_input VALUES ('b6135302-f0c1-4a3f-b209-40b3dcf10bdf', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798717269143);
INSERT INTO dbos.workflow_input VALUES ('a333f8c7-270d-4459-89e6-2065165fcee2', 'gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=', 1798717269171);
INSERT INTO dbos.workflow_input VALUES ('aafeeb0d-7ff8-4df4-89ab-758d63375731', 'gASVMgAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAdyZXZlcnRzlIaUjAZrd2FyZ3OUfZR1Lg==', 1798717269331);
INSERT INTO dbos.workflow_input VALUES ('15314500-9199-454c-96da-98f760a6efdf', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798717269408);
INSERT INTO dbos.workflow_input VALUES ('830bd926-36c3-4ba5-a19e-e45a8c98d236', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==', 1798717269538);
INSERT INTO dbos.workflow_input VALUES ('49e87393-61a6-4f30-9e9b-78b523ebb056', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798717269673);
INSERT INTO dbos.workflow_input VALUES ('dfb47718-80c1-404a-bb85-2893d84ccc10', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==', 1798717269675);
INSERT INTO dbos.workflow_input VALUES ('519e29b7-2f0d-4ce1-8a0f-0b9b78295e08', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==', 1798717269784);
INSERT INTO dbos.workflow_input VALUES ('1b217bd7-54fd-4a33-9a3b-4c6d3f0a3425', 'gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=', 1798717270740);
INSERT INTO dbos.workflow_input VALUES ('5192ebc2-ef49-461c-9d5d-5295f8b3e716', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798717270994);
INSERT INTO dbos.workflow_input VALUES ('dee7f847-28e2-4cba-8846-a72467d7c4b9', 'gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=', 1798717271281);
INSERT INTO dbos.workflow_input VALUES ('4e2264f8-5e38-4528-b184-994a4e83d028', 'gASVMgAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAdyZXZlcnRzlIaUjAZrd2FyZ3OUfZR1Lg==', 1798717271430);
INSERT INTO dbos.workflow_input VALUES ('6312c0bd-9d1a-4e65-80fb-082f412d066f', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==', 1798717271804);
INSERT INTO dbos.workflow_input VALUES ('e05e61ca-28c6-49ca-aac5-c65d60ca926b', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798717271963);
INSERT INTO dbos.workflow_input VALUES ('abb82cd3-96b8-4828-995e-4919a0e2c02c', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==', 1798717271965);
INSERT INTO dbos.workflow_input VALUES ('0ab8b587-28dd-4082-a6c8-cda337768224', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==', 1798717272062);
INSERT INTO dbos.workflow_input VALUES ('076dd64a-ee5f-4ecc-9699-fa74f59854e8', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798717273339);
INSERT INTO dbos.workflow_input VALUES ('9bccf6ea-4bf1-43a8-bc15-e0e0ffafc8a2', 'gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=', 1798717273362);
INSERT INTO dbos.workflow_input VALUES ('3bd77a19-8d1b-48e9-b982-8ace0c705a50', 'gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZzdXJ2ZXmUhpSMBmt3YXJnc5R9lHUu', 1798717273607);
INSERT INTO dbos.workflow_input VALUES ('b1598a41-ab78-4e3e-a95d-c54addbf6ea2', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798717274888);
INSERT INTO dbos.workflow_input VALUES ('5c0c3d7e-6391-4176-8fa0-af5e807ebdad', 'gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=', 1798717274903);
INSERT INTO dbos.workflow_input VALUES ('23b0324e-131f-4bcd-9ec1-a8a34932849d', 'gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZzdXJ2ZXmUhpSMBmt3YXJnc5R9lHUu', 1798717275175);
INSERT INTO dbos.workflow_input VALUES ('e798dfd2-464e-4b22-989f-599af429b4b0', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798717276395);
INSERT INTO dbos.workflow_input VALUES ('ed404de1-afea-4439-876a-67ca627831ac', 'gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZzd2VlcHOUhpSMBmt3YXJnc5R9lHUu', 1798717276400);
INSERT INTO dbos.workflow_input VALUES ('8deb6619-44bd-479f-9a14-20412f297b57', 'gASVMgAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAdyZXZlcnRzlIaUjAZrd2FyZ3OUfZR1Lg==', 1798717276537);
INSERT INTO dbos.workflow_input VALUES ('2df1f537-9a88-43ab-b389-d90602665743', 'gASVMgAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAdyZXZlcnRzlIaUjAZrd2FyZ3OUfZR1Lg==', 1798717276859);
INSERT INTO dbos.workflow_input VALUES ('e05e9d46-765c-4fe0-ae03-d6a525478884', 'gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=', 1798717276863);
INSERT INTO dbos.workflow_input VALUES ('3c0a386d-a52b-4fd4-b6d3-02cfa1ec3727', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798717277349);
INSERT INTO dbos.workflow_input VALUES ('ce3baf5a-c4ff-42bf-907c-bbc4a581ee49', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798717277950);
INSERT INTO dbos.workflow_input VALUES ('3ba37159-b05d-4e7a-90eb-9383a1b83445', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==', 1798717278100);
INSERT INTO dbos.workflow_input VALUES ('679e3074-42bf-4724-a632-b798c94a3489', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798717279050);
INSERT INTO dbos.workflow_input VALUES ('03f8a4a0-fc22-4fd8-9d08-fcfb8af2dff2', 'gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=', 1798717280104);
INSERT INTO dbos.workflow_input VALUES ('1a36ec45-e511-4ea8-852c-732f48880316', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798717281085);
INSERT INTO dbos.workflow_input VALUES ('3b6113e0-9360-48c6-b809-baa8e7e265c2', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798717284199);
INSERT INTO dbos.workflow_input VALUES ('a57a7180-1d8c-4595-9ec8-cdafc6c1c13f', 'gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZzd2VlcHOUhpSMBmt3YXJnc5R9lHUu', 1798717277380);
INSERT INTO dbos.workflow_input VALUES ('0c921cd8-29b3-4d00-9674-a4613df3b20c', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==', 1798717277953);
INSERT INTO dbos.workflow_input VALUES ('f94cdc98-0935-48f3-b4ee-be9283d1dcce', 'gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=', 1798717279263);
INSERT INTO dbos.workflow_input VALUES ('a088ad37-796b-4847-bf2f-d18c9b79a98b', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798717283000);
INSERT INTO dbos.workflow_input VALUES ('4e951310-0419-4e64-a31d-2727d8741b51', 'gASVMgAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAdyZXZlcnRzlIaUjAZrd2FyZ3OUfZR1Lg==', 1798717285794);
INSERT INTO dbos.workflow_input VALUES ('999ad265-b9b3-4197-9fb7-eed3965afc63', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==', 1798717277664);
INSERT INTO dbos.workflow_input VALUES ('7f199794-d865-444e-bf9a-d9ee6699a64b', 'gASVMgAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAdyZXZlcnRzlIaUjAZrd2FyZ3OUfZR1Lg==', 1798717280371);
INSERT INTO dbos.workflow_input VALUES ('afa2c080-6dd7-4c07-a961-975ab440f553', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==', 1798717281093);
INSERT INTO dbos.workflow_input VALUES ('f8061a43-1111-419d-a8ff-e646536ae8a9', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798717282515);
INSERT INTO dbos.workflow_input VALUES ('add39b59-809e-45ed-a272-0fde434a147d', 'gASVMgAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAdyZXZlcnRzlIaUjAZrd2FyZ3OUfZR1Lg==', 1798717282836);
INSERT INTO dbos.workflow_input VALUES ('f70af670-703b-4de2-a577-55d6778eedfc', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798717285257);
INSERT INTO dbos.workflow_input VALUES ('40f09bc0-0c45-4f23-b006-0ab898d0e4c5', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==', 1798717280585);
INSERT INTO dbos.workflow_input VALUES ('a98565a6-6661-47ba-82e6-91f62fb65818', 'gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=', 1798717280737);
INSERT INTO dbos.workflow_input VALUES ('1e0119e5-8f83-423f-9521-f3e4d9468af7', 'gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=', 1798717282555);
INSERT INTO dbos.workflow_input VALUES ('fe56ec7b-b1ca-455f-9eed-93076686af4b', 'gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=', 1798717285529);
INSERT INTO dbos.workflow_input VALUES ('2e8bdf8a-d575-4673-bfc4-18709f981b1a', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==', 1798717281324);
INSERT INTO dbos.workflow_input VALUES ('a78a511d-0b11-46f7-bd76-2905e20fe809', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==', 1798717283146);
INSERT INTO dbos.workflow_input VALUES ('c46a4844-8a6a-48ac-9f2d-0bec1d7202f5', 'gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=', 1798717286824);
INSERT INTO dbos.workflow_output VALUES ('de923990-ea37-449b-8b6f-e1af9afd338f', 'gAROLg==', NULL, 1798717262125);
INSERT INTO dbos.workflow_output VALUES ('d2b895d3-887c-4c42-bc01-0b32a4625480', 'gAROLg==', NULL, 1798717262448);
INSERT INTO dbos.workflow_output VALUES ('4a7199aa-3e7e-4b32-87ae-802f3f59d6ff', 'gAROLg==', NULL, 1798717262529);
INSERT INTO dbos.workflow_output VALUES ('e2af1b99-acd3-4ae4-acde-7bb7854962bc', 'gAROLg==', NULL, 1798717262985);
INSERT INTO dbos.workflow_output VALUES ('4389a2bf-a306-4f7a-81fc-d3fb7dfff395', 'gAROLg==', NULL, 1798717263274);
INSERT INTO dbos.workflow_output VALUES ('4abad742-ddca-4ecd-a66f-5480450c0094', 'gAROLg==', NULL, 1798717263553);
INSERT INTO dbos.workflow_output VALUES ('705ad524-c649-4a25-b40e-d93b2f8bba69', 'gAROLg==', NULL, 1798717263590);
INSERT INTO dbos.workflow_output VALUES ('63812165-c075-4a14-a6eb-465294ee3410', 'gAROLg==', NULL, 1798717263839);
INSERT INTO dbos.workflow_output VALUES ('f01c3261-4240-49d9-8863-ed87ad45d509', 'gAROLg==', NULL, 1798717263890);
INSERT INTO dbos.workflow_output VALUES ('83774135-f487-4353-ae9f-34b38dd1ef44', 'gAROLg==', NULL, 1798717264193);
INSERT INTO dbos.workflow_output VALUES ('511baf73-dcb8-49d6-b8ca-5119f00e795f', 'gAROLg==', NULL, 1798717264258);
INSERT INTO dbos.workflow_output VALUES ('851c9243-d538-4a1d-991f-6d4ca373f720', 'gAROLg==', NULL, 1798717264306);
INSERT INTO dbos.workflow_output VALUES ('daafda23-9e72-470b-8eef-4a2337f40e75', 'gAROLg==', NULL, 1798717265933);
INSERT INTO dbos.workflow_output VALUES ('aff45a6a-74d6-4466-9dd1-98c4efdb2671', 'gAROLg==', NULL, 1798717266193);
INSERT INTO dbos.workflow_output VALUES ('844858fd-a125-48ae-b056-4acc6a34a585', 'gAROLg==', NULL, 1798717266209);
INSERT INTO dbos.workflow_output VALUES ('d5adcd25-6991-445d-9ac3-07ef6298d868', 'gAROLg==', NULL, 1798717266272);
INSERT INTO dbos.workflow_output VALUES ('5e3f8233-f0f8-4cf2-853e-eeb65a8ba985', 'gAROLg==', NULL, 1798717266380);
INSERT INTO dbos.workflow_output VALUES ('a5b483f6-ed54-4f1a-b917-f938ec904ee7', 'gAROLg==', NULL, 1798717266444);
INSERT INTO dbos.workflow_output VALUES ('fa45aa03-ba72-4872-ad7c-0082b9c5c7c2', 'gAROLg==', NULL, 1798717266515);
INSERT INTO dbos.workflow_output VALUES ('e4cf3eac-e692-451d-b3a5-a82a340fafb9', 'gAROLg==', NULL, 1798717266564);
INSERT INTO dbos.workflow_output VALUES ('39561467-bce8-4b4c-984b-57bafd8d2194', 'gAROLg==', NULL, 1798717267798);
INSERT INTO dbos.workflow_output VALUES ('2ed52242-09e4-45a2-b82f-431c30206657', 'gAROLg==', NULL, 1798717267933);
INSERT INTO dbos.workflow_output VALUES ('721147c6-2cad-488d-bf6c-61aaa17ee209', 'gAROLg==', NULL, 1798717268108);
INSERT INTO dbos.workflow_output VALUES ('c6431966-f90b-4275-9d05-295caf4bf508', 'gAROLg==', NULL, 1798717268167);
INSERT INTO dbos.workflow_output VALUES ('b6135302-f0c1-4a3f-b209-40b3dcf10bdf', 'gAROLg==', NULL, 1798717269326);
INSERT INTO dbos.workflow_output VALUES ('aafeeb0d-7ff8-4df4-89ab-758d63375731', 'gAROLg==', NULL, 1798717269438);
INSERT INTO dbos.workflow_output VALUES ('a333f8c7-270d-4459-89e6-2065165fcee2', 'gAROLg==', NULL, 1798717269454);
INSERT INTO dbos.workflow_output VALUES ('15314500-9199-454c-96da-98f760a6efdf', 'gAROLg==', NULL, 1798717269536);
INSERT INTO dbos.workflow_output VALUES ('830bd926-36c3-4ba5-a19e-e45a8c98d236', 'gAROLg==', NULL, 1798717269644);
INSERT INTO dbos.workflow_output VALUES ('dfb47718-80c1-404a-bb85-2893d84ccc10', 'gAROLg==', NULL, 1798717269720);
INSERT INTO dbos.workflow_output VALUES ('49e87393-61a6-4f30-9e9b-78b523ebb056', 'gAROLg==', NULL, 1798717269781);
INSERT INTO dbos.workflow_output VALUES ('519e29b7-2f0d-4ce1-8a0f-0b9b78295e08', 'gAROLg==', NULL, 1798717269808);
INSERT INTO dbos.workflow_output VALUES ('1b217bd7-54fd-4a33-9a3b-4c6d3f0a3425', 'gAROLg==', NULL, 1798717271136);
INSERT INTO dbos.workflow_output VALUES ('4e2264f8-5e38-4528-b184-994a4e83d028', 'gAROLg==', NULL, 1798717271592);
INSERT INTO dbos.workflow_output VALUES ('dee7f847-28e2-4cba-8846-a72467d7c4b9', 'gAROLg==', NULL, 1798717271686);
INSERT INTO dbos.workflow_output VALUES ('5192ebc2-ef49-461c-9d5d-5295f8b3e716', 'gAROLg==', NULL, 1798717271795);
INSERT INTO dbos.workflow_output VALUES ('6312c0bd-9d1a-4e65-80fb-082f412d066f', 'gAROLg==', NULL, 1798717271924);
INSERT INTO dbos.workflow_output VALUES ('abb82cd3-96b8-4828-995e-4919a0e2c02c', 'gAROLg==', NULL, 1798717271997);
INSERT INTO dbos.workflow_output VALUES ('e05e61ca-28c6-49ca-aac5-c65d60ca926b', 'gAROLg==', NULL, 1798717272059);
INSERT INTO dbos.workflow_output VALUES ('0ab8b587-28dd-4082-a6c8-cda337768224', 'gAROLg==', NULL, 1798717272094);
INSERT INTO dbos.workflow_output VALUES ('076dd64a-ee5f-4ecc-9699-fa74f59854e8', 'gAROLg==', NULL, 1798717273578);
INSERT INTO dbos.workflow_output VALUES ('9bccf6ea-4bf1-43a8-bc15-e0e0ffafc8a2', 'gAROLg==', NULL, 1798717273603);
INSERT INTO dbos.workflow_output VALUES ('3bd77a19-8d1b-48e9-b982-8ace0c705a50', 'gAROLg==', NULL, 1798717273794);
INSERT INTO dbos.workflow_output VALUES ('b1598a41-ab78-4e3e-a95d-c54addbf6ea2', 'gAROLg==', NULL, 1798717275113);
INSERT INTO dbos.workflow_output VALUES ('5c0c3d7e-6391-4176-8fa0-af5e807ebdad', 'gAROLg==', NULL, 1798717275177);
INSERT INTO dbos.workflow_output VALUES ('23b0324e-131f-4bcd-9ec1-a8a34932849d', 'gAROLg==', NULL, 1798717275363);
INSERT INTO dbos.workflow_output VALUES ('e798dfd2-464e-4b22-989f-599af429b4b0', 'gAROLg==', NULL, 1798717276535);
INSERT INTO dbos.workflow_output VALUES ('8deb6619-44bd-479f-9a14-20412f297b57', 'gAROLg==', NULL, 1798717276755);
INSERT INTO dbos.workflow_output VALUES ('ed404de1-afea-4439-876a-67ca627831ac', 'gAROLg==', NULL, 1798717276849);
INSERT INTO dbos.workflow_output VALUES ('2df1f537-9a88-43ab-b389-d90602665743', 'gAROLg==', NULL, 1798717277130);
INSERT INTO dbos.workflow_output VALUES ('e05e9d46-765c-4fe0-ae03-d6a525478884', 'gAROLg==', NULL, 1798717277369);
INSERT INTO dbos.workflow_output VALUES ('a57a7180-1d8c-4595-9ec8-cdafc6c1c13f', 'gAROLg==', NULL, 1798717277646);
INSERT INTO dbos.workflow_output VALUES ('3c0a386d-a52b-4fd4-b6d3-02cfa1ec3727', 'gAROLg==', NULL, 1798717277655);
INSERT INTO dbos.workflow_output VALUES ('999ad265-b9b3-4197-9fb7-eed3965afc63', 'gAROLg==', NULL, 1798717277864);
INSERT INTO dbos.workflow_output VALUES ('0c921cd8-29b3-4d00-9674-a4613df3b20c', 'gAROLg==', NULL, 1798717277996);
INSERT INTO dbos.workflow_output VALUES ('ce3baf5a-c4ff-42bf-907c-bbc4a581ee49', 'gAROLg==', NULL, 1798717278097);
INSERT INTO dbos.workflow_output VALUES ('3ba37159-b05d-4e7a-90eb-9383a1b83445', 'gAROLg==', NULL, 1798717278138);
INSERT INTO dbos.workflow_output VALUES ('f94cdc98-0935-48f3-b4ee-be9283d1dcce', 'gAROLg==', NULL, 1798717279911);
INSERT INTO dbos.workflow_output VALUES ('03f8a4a0-fc22-4fd8-9d08-fcfb8af2dff2', 'gAROLg==', NULL, 1798717280173);
INSERT INTO dbos.workflow_output VALUES ('7f199794-d865-444e-bf9a-d9ee6699a64b', 'gAROLg==', NULL, 1798717280634);
INSERT INTO dbos.workflow_output VALUES ('679e3074-42bf-4724-a632-b798c94a3489', 'gAROLg==', NULL, 1798717280731);
INSERT INTO dbos.workflow_output VALUES ('a98565a6-6661-47ba-82e6-91f62fb65818', 'gAROLg==', NULL, 1798717280815);
INSERT INTO dbos.workflow_output VALUES ('40f09bc0-0c45-4f23-b006-0ab898d0e4c5', 'gAROLg==', NULL, 1798717280883);
INSERT INTO dbos.workflow_output VALUES ('afa2c080-6dd7-4c07-a961-975ab440f553', 'gAROLg==', NULL, 1798717281151);
INSERT INTO dbos.workflow_output VALUES ('1a36ec45-e511-4ea8-852c-732f48880316', 'gAROLg==', NULL, 1798717281314);
INSERT INTO dbos.workflow_output VALUES ('2e8bdf8a-d575-4673-bfc4-18709f981b1a', 'gAROLg==', NULL, 1798717281369);
INSERT INTO dbos.workflow_output VALUES ('f8061a43-1111-419d-a8ff-e646536ae8a9', 'gAROLg==', NULL, 1798717282831);
INSERT INTO dbos.workflow_output VALUES ('add39b59-809e-45ed-a272-0fde434a147d', 'gAROLg==', NULL, 1798717282999);
INSERT INTO dbos.workflow_output VALUES ('1e0119e5-8f83-423f-9521-f3e4d9468af7', 'gAROLg==', NULL, 1798717283047);
INSERT INTO dbos.workflow_output VALUES ('a088ad37-796b-4847-bf2f-d18c9b79a98b', 'gAROLg==', NULL, 1798717283288);
INSERT INTO dbos.workflow_output VALUES ('a78a511d-0b11-46f7-bd76-2905e20fe809', 'gAROLg==', NULL, 1798717283311);
INSERT INTO dbos.workflow_output VALUES ('3b6113e0-9360-48c6-b809-baa8e7e265c2', 'gAROLg==', NULL, 1798717284320);
INSERT INTO dbos.workflow_output VALUES ('fe56ec7b-b1ca-455f-9eed-93076686af4b', 'gAROLg==', NULL, 1798717285600);
INSERT INTO dbos.workflow_output VALUES ('f70af670-703b-4de2-a577-55d6778eedfc', 'gAROLg==', NULL, 1798717285791);
INSERT INTO dbos.workflow_output VALUES ('4e951310-0419-4e64-a31d-2727d8741b51', 'gAROLg==', NULL, 1798717285898);
INSERT INTO dbos.workflow_status VALUES ('c46a4844-8a6a-48ac-9f2d-0bec1d7202f5', 'PENDING', 'turn', NULL, NULL, NULL, NULL, NULL, NULL, '9f1c6931f4d6-0', 1798717286824, 1798717286829, '1', '', NULL, NULL, 1, 'commands', NULL, NULL, NULL, 1798717286829, 'acme/widgets', 0, NULL, NULL, 'def5d71d-423a-4ca6-a3a9-5eeb07e77265', NULL, 'py_pickle', NULL, false, false, NULL, 'null', NULL, NULL, false, 'pickgate', '726575c4-e098-4640-bde0-d703123e9ef7', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.alembic_version VALUES ('0001');
INSERT INTO public.backports VALUES (1, 1, 'acme/widgets', 'release/suite', 'autogenerated/release/suite_cherry-pick_pr-1', 'merged', 2, 'http://github.test/acme/widgets/pull/2', 'f85ac2d5410b28416bd53b7bbea49cd3', 'maintainer', NULL, '{"origins": [{"change": {"commits": ["ad8e2a949d34ce217df21a3c182584dafc21eb73"], "number": 1, "upstream": null, "coauthor": {"name": "developer", "email": "1002+developer@users.noreply.github.com"}, "note": ""}, "title": "Fix suite", "repo_url": "http://github.test/acme/widgets", "description": "", "author": "developer", "labels": []}], "prerequisites": []}', '{"status": "clean", "reason": "", "commit": "697fe36fd64c4f0236016293e6fc0ffd535d36e6", "conflicts": [], "resolutions": [], "prerequisites": []}', NULL, true, NULL, '2026-12-31 11:41:03.054272');
INSERT INTO public.backports VALUES (2, 2, 'acme/widgets', 'release/evidence', 'autogenerated/release/evidence_cherry-pick_pr-3', 'open', 4, 'http://github.test/acme/widgets/pull/4', 'fadcf907534fb844cfd0b88b50e599c9', 'maintainer', NULL, '{"origins": [{"change": {"commits": ["c9f0e7255b6d49c5f87be6a95839dabce447b2a4"], "number": 3, "upstream": null, "coauthor": {"name": "developer", "email": "1002+developer@users.noreply.github.com"}, "note": ""}, "title": "Fix evidence", "repo_url": "http://github.test/acme/widgets", "description": "", "author": "developer", "labels": []}], "prerequisites": []}', '{"status": "clean", "reason": "", "commit": "dfb9c444505cf385b34274bcd60a8387610e474f", "conflicts": [], "resolutions": [], "prerequisites": []}', NULL, true, NULL, '2026-12-31 11:41:05.72014');
INSERT INTO public.backports VALUES (3, 3, 'acme/widgets', 'release/conflict', 'autogenerated/release/conflict_cherry-pick_pr-5', 'open', 6, 'http://github.test/acme/widgets/pull/6', '8399aff30addbadd995191f37be96bb9', 'maintainer', NULL, '{"origins": [{"change": {"commits": ["e8f376a5145b7350d006e3a083a909c914b7e232"], "number": 5, "upstream": null, "coauthor": {"name": "developer", "email": "1002+developer@users.noreply.github.com"}, "note": ""}, "title": "Fix conflict", "repo_url": "http://github.test/acme/widgets", "description": "", "author": "developer", "labels": []}], "prerequisites": []}', '{"status": "conflict", "reason": "Conflicts in story.txt.", "commit": "02c4425fe17a4772a2f289ec6b255d923af1a7ba", "conflicts": [{"path": "story.txt", "commit": "e8f376a5145b7350d006e3a083a909c914b7e232", "has_markers": true, "detail": ""}], "resolutions": [], "prerequisites": []}', NULL, false, NULL, '2026-12-31 11:41:07.961424');
INSERT INTO public.backports VALUES (4, 4, 'acme/widgets', 'release/waiver', 'autogenerated/release/waiver_cherry-pick_pr-7', 'open', 8, 'http://github.test/acme/widgets/pull/8', '7586ad0f008c870d6a7c35b9861b9a75', 'maintainer', NULL, '{"origins": [{"change": {"commits": ["cd7ecf0f1c51e5788ce4b48ed85fae0b63cacc15"], "number": 7, "upstream": null, "coauthor": {"name": "developer", "email": "1002+developer@users.noreply.github.com"}, "note": ""}, "title": "Fix waiver", "repo_url": "http://github.test/acme/widgets", "description": "", "author": "developer", "labels": []}], "prerequisites": []}', '{"status": "clean", "reason": "", "commit": "e4f210fa1cf23b8501c695ca412776a41d18bea3", "conflicts": [], "resolutions": [], "prerequisites": []}', NULL, true, NULL, '2026-12-31 11:41:09.309685');
INSERT INTO public.backports VALUES (5, 5, 'acme/widgets', 'release/again', 'autogenerated/release/again_cherry-pick_pr-10', 'open', 11, 'http://github.test/acme/widgets/pull/11', 'a948c4a806fe7d47c0243ffbe20f1934', 'maintainer', NULL, '{"origins": [{"change": {"commits": ["374a3dcffeaf05a1a39c1e755ef48e40415a6f9b"], "number": 10, "upstream": null, "coauthor": {"name": "developer", "email": "1002+developer@users.noreply.github.com"}, "note": ""}, "title": "Fix again", "repo_url": "http://github.test/acme/widgets", "description": "", "author": "developer", "labels": []}], "prerequisites": []}', '{"status": "clean", "reason": "", "commit": "3cbe1a082d9cf7e8e90765ce6edfeaf919d05deb", "conflicts": [], "resolutions": [], "prerequisites": []}', NULL, true, NULL, '2026-12-31 11:41:11.515682');
INSERT INTO public.backports VALUES (7, 7, 'acme/widgets', 'release/queue', 'autogenerated/release/queue_cherry-pick_pr-16', 'open', 17, 'http://github.test/acme/widgets/pull/17', '340bb2333ede30d263404a5f6ca4a42c', 'maintainer', NULL, '{"origins": [{"change": {"commits": ["37d84fe8d987ca18a54065b4bfdb48312a4be80a"], "number": 16, "upstream": null, "coauthor": {"name": "developer", "email": "1002+developer@users.noreply.github.com"}, "note": ""}, "title": "Fix second", "repo_url": "http://github.test/acme/widgets", "description": "", "author": "developer", "labels": []}], "prerequisites": []}', '{"status": "clean", "reason": "", "commit": "beb771fc77539a52e5e97171b407cf2de1b4626c", "conflicts": [], "resolutions": [], "prerequisites": []}', NULL, true, NULL, '2026-12-31 11:41:19.606125');
INSERT INTO public.backports VALUES (6, 6, 'acme/widgets', 'release/swept', 'autogenerated/release/swept_cherry-pick_f9a98e7b92b5', 'merged', 14, 'http://github.test/acme/widgets/pull/14', 'sweep9171ca061a25_ac940c9689dae74e91ba708b951325ce', NULL, 'fixes', '{"origins": [{"change": {"commits": ["f9a98e7b92b5dca5389896b1bab5aea61b92355d"], "number": null, "upstream": null, "coauthor": null, "note": ""}, "title": "Swept one", "repo_url": "http://github.test/acme/widgets", "description": "", "author": null, "labels": []}], "prerequisites": []}', '{"status": "clean", "reason": "", "commit": "73d5a3834a7661a520da633a85977a3b26eabdad", "conflicts": [], "resolutions": [], "prerequisites": []}', NULL, true, NULL, '2026-12-31 11:41:17.199871');
INSERT INTO public.backports VALUES (8, 8, 'acme/widgets', 'release/queue', 'autogenerated/release/queue_cherry-pick_pr-18', 'open', 19, 'http://github.test/acme/widgets/pull/19', '15803bba8acbe06d13b5494091c4cb79', 'maintainer', NULL, '{"origins": [{"change": {"commits": ["7eede5454337244b9df382c3e5ef1e7ac5779dd5"], "number": 18, "upstream": null, "coauthor": {"name": "developer", "email": "1002+developer@users.noreply.github.com"}, "note": ""}, "title": "Fix first", "repo_url": "http://github.test/acme/widgets", "description": "", "author": "developer", "labels": []}], "prerequisites": []}', '{"status": "clean", "reason": "", "commit": "5624b1297cf91e169f49df31123e59705d736042", "conflicts": [], "resolutions": [], "prerequisites": []}', NULL, true, NULL, '2026-12-31 11:41:22.842843');
INSERT INTO public.backports VALUES (9, 9, 'acme/widgets', 'release/cut-off', 'autogenerated/release/cut-off_cherry-pick_pr-20', 'open', 21, 'http://github.test/acme/widgets/pull/21', 'fcf904d77cf93b81d26a9704173e0955', 'maintainer', NULL, '{"origins": [{"change": {"commits": ["cee793170077f8ee8c38ce22278778b1903712de"], "number": 20, "upstream": null, "coauthor": {"name": "developer", "email": "1002+developer@users.noreply.github.com"}, "note": ""}, "title": "Fix cut_off", "repo_url": "http://github.test/acme/widgets", "description": "", "author": "developer", "labels": []}], "prerequisites": []}', '{"status": "clean", "reason": "", "commit": "34c223808a64d54891f1a87d33ad55b581ad655a", "conflicts": [], "resolutions": [], "prerequisites": []}', NULL, true, NULL, '2026-12-31 11:41:26.949041');
INSERT INTO public.commands VALUES ('f85ac2d5410b28416bd53b7bbea49cd3', 'acme/widgets', 1, 1024, NULL, '!cherry-pick --onto release/suite', 'cherry-pick', 'maintainer', '2026-12-31 11:41:02', 'done', true, NULL);
INSERT INTO public.commands VALUES ('fadcf907534fb844cfd0b88b50e599c9', 'acme/widgets', 3, 1039, NULL, '!cherry-pick --onto release/evidence', 'cherry-pick', 'maintainer', '2026-12-31 11:41:05', 'done', true, NULL);
INSERT INTO public.commands VALUES ('8399aff30addbadd995191f37be96bb9', 'acme/widgets', 5, 1057, NULL, '!cherry-pick --onto release/conflict', 'cherry-pick', 'maintainer', '2026-12-31 11:41:07', 'done', true, NULL);
INSERT INTO public.commands VALUES ('7586ad0f008c870d6a7c35b9861b9a75', 'acme/widgets', 7, 1073, NULL, '!cherry-pick --onto release/waiver', 'cherry-pick', 'maintainer', '2026-12-31 11:41:09', 'done', true, NULL);
INSERT INTO public.commands VALUES ('621a46e7887ca467fab0561c4c267140', 'acme/widgets', 8, 1082, NULL, '!waive unit it is broken on purpose', 'cherry-pick', 'maintainer', '2026-12-31 11:41:10', 'done', true, NULL);
INSERT INTO public.commands VALUES ('a948c4a806fe7d47c0243ffbe20f1934', 'acme/widgets', 10, 1095, NULL, '!cherry-pick --onto release/again', 'cherry-pick', 'maintainer', '2026-12-31 11:41:11', 'done', true, NULL);
INSERT INTO public.commands VALUES ('f420160638aaf36250769bafea9f6d5c', 'acme/widgets', 12, 1108, NULL, '!cherry-pick --onto release/later', 'cherry-pick', 'maintainer', '2026-12-31 11:41:13', 'waiting', true, NULL);
INSERT INTO public.commands VALUES ('8a638846258d7bf03629fcc1e12f3d09', 'acme/widgets', 13, 1115, NULL, '!cherry-pick --onto release/later', 'cherry-pick', 'maintainer', '2026-12-31 11:41:14', 'waiting', true, NULL);
INSERT INTO public.commands VALUES ('340bb2333ede30d263404a5f6ca4a42c', 'acme/widgets', 16, 1134, NULL, '!cherry-pick --onto release/queue', 'cherry-pick', 'maintainer', '2026-12-31 11:41:19', 'done', true, NULL);
INSERT INTO public.commands VALUES ('15803bba8acbe06d13b5494091c4cb79', 'acme/widgets', 18, 1152, NULL, '!cherry-pick --onto release/queue', 'cherry-pick', 'maintainer', '2026-12-31 11:41:22', 'done', true, NULL);
INSERT INTO public.commands VALUES ('fcf904d77cf93b81d26a9704173e0955', 'acme/widgets', 20, 1168, NULL, '!cherry-pick --onto release/cut-off', 'cherry-pick', 'maintainer', '2026-12-31 11:41:26', 'new', true, NULL);
INSERT INTO public.commands VALUES ('14262fb3f3584e930cd8023b83c427c7', 'acme/widgets', 23, 1189, NULL, '!cherry-pick #13 --onto release/again', 'cherry-pick', 'maintainer', '2026-12-31 11:41:27.970061', 'new', false, NULL);
INSERT INTO public.deliveries VALUES ('5c456d46-d5d6-4260-bcdc-cf81cd6a42fe', 'push', 'acme/widgets', '2026-12-31 11:41:02.572998');
INSERT INTO public.deliveries VALUES ('9aa1ebe5-8b37-4dc9-b4a8-fafe6d8e5493', 'pull_request', 'acme/widgets', '2026-12-31 11:41:02.588052');
INSERT INTO public.deliveries VALUES ('9c8e60f2-25de-477e-84c9-8abf091804c0', 'push', 'acme/widgets', '2026-12-31 11:41:02.599268');
INSERT INTO public.deliveries VALUES ('159acc95-fd32-4680-bf7f-6abfb27f8ecd', 'pull_request', 'acme/widgets', '2026-12-31 11:41:02.616541');
INSERT INTO public.deliveries VALUES ('ff82553c-617d-4387-96ec-9cddf81c71af', 'issue_comment', 'acme/widgets', '2026-12-31 11:41:02.699978');
INSERT INTO public.deliveries VALUES ('4fc77354-62b7-4f53-947d-672d5c85c72f', 'push', 'acme/widgets', '2026-12-31 11:41:03.136335');
INSERT INTO public.deliveries VALUES ('435015b8-7503-40ac-b9ef-ce25e9d0ac9a', 'pull_request', 'acme/widgets', '2026-12-31 11:41:03.166727');
INSERT INTO public.deliveries VALUES ('51eacfed-76c4-4a87-83fa-ac76dc75f1e8', 'pull_request', 'acme/widgets', '2026-12-31 11:41:03.187766');
INSERT INTO public.deliveries VALUES ('6e07d9dc-fee9-471f-b85b-f502acd17275', 'pull_request', 'acme/widgets', '2026-12-31 11:41:03.196393');
INSERT INTO public.deliveries VALUES ('e33e3083-be5a-4504-a770-5ee3a1117760', 'pull_request', 'acme/widgets', '2026-12-31 11:41:03.233705');
INSERT INTO public.deliveries VALUES ('7af226b1-8bc7-40c6-b607-4832b8b2e1cb', 'issue_comment', 'acme/widgets', '2026-12-31 11:41:03.254411');
INSERT INTO public.deliveries VALUES ('dd65e66f-b212-4738-aba5-eeafd78ab3b8', 'check_run', 'acme/widgets', '2026-12-31 11:41:03.399375');
INSERT INTO public.deliveries VALUES ('28e7ee2a-509d-44f0-a0fb-b9e4cca29ea5', 'pull_request_review', 'acme/widgets', '2026-12-31 11:41:05.187845');
INSERT INTO public.deliveries VALUES ('25227b79-e1cc-4ce6-b23f-b1bb4827651f', 'push', 'acme/widgets', '2026-12-31 11:41:05.419395');
INSERT INTO public.deliveries VALUES ('783953d9-d3d1-4bbf-81d3-4cfba72c81f6', 'check_run', 'acme/widgets', '2026-12-31 11:41:05.445646');
INSERT INTO public.deliveries VALUES ('39c605b3-1ef8-42f6-b55e-c01592ff764a', 'check_suite', 'acme/widgets', '2026-12-31 11:41:05.454842');
INSERT INTO public.deliveries VALUES ('4f9b471a-2a02-4cf5-b911-84097be190f1', 'pull_request', 'acme/widgets', '2026-12-31 11:41:05.470085');
INSERT INTO public.deliveries VALUES ('9bbfa92e-08ab-4284-b999-dcdf5e5fc1fd', 'push', 'acme/widgets', '2026-12-31 11:41:05.483484');
INSERT INTO public.deliveries VALUES ('fe1ccca4-8ae1-41fc-a4f9-854e2e792f48', 'pull_request', 'acme/widgets', '2026-12-31 11:41:05.499107');
INSERT INTO public.deliveries VALUES ('13c9a532-5f30-44fd-a397-8ba1168ca359', 'issue_comment', 'acme/widgets', '2026-12-31 11:41:05.508238');
INSERT INTO public.deliveries VALUES ('6f05ce37-bfa2-42e8-b2e2-721f84aa1cbd', 'push', 'acme/widgets', '2026-12-31 11:41:05.641856');
INSERT INTO public.deliveries VALUES ('ad011c31-0151-43f6-a404-c10f7537fb6d', 'pull_request', 'acme/widgets', '2026-12-31 11:41:05.659258');
INSERT INTO public.deliveries VALUES ('8d812da9-b076-47ca-828f-cb166394bce2', 'push', 'acme/widgets', '2026-12-31 11:41:05.807111');
INSERT INTO public.deliveries VALUES ('a15f5b4c-804f-44de-8aa3-1b5be4c59d79', 'push', 'acme/widgets', '2026-12-31 11:41:05.837309');
INSERT INTO public.deliveries VALUES ('7edb8e3a-2c4c-48af-b502-c8b730ef7df6', 'pull_request', 'acme/widgets', '2026-12-31 11:41:05.848391');
INSERT INTO public.deliveries VALUES ('02f37f91-36fe-470a-9231-2be7dd108bb0', 'pull_request', 'acme/widgets', '2026-12-31 11:41:05.859024');
INSERT INTO public.deliveries VALUES ('6c0211f6-6f7a-4018-8db5-e73d57617da5', 'pull_request', 'acme/widgets', '2026-12-31 11:41:05.865082');
INSERT INTO public.deliveries VALUES ('6ffa10f6-f96b-4580-a6c4-b6eec674021d', 'pull_request', 'acme/widgets', '2026-12-31 11:41:05.882838');
INSERT INTO public.deliveries VALUES ('ca8b12b6-1fa3-4f3d-9f95-870d9d5f4613', 'issue_comment', 'acme/widgets', '2026-12-31 11:41:05.89172');
INSERT INTO public.deliveries VALUES ('4ae40389-db42-4873-8032-336db29691e4', 'check_run', 'acme/widgets', '2026-12-31 11:41:06.26201');
INSERT INTO public.deliveries VALUES ('569f077b-94c2-4a2f-8435-56b6945ba29d', 'push', 'acme/widgets', '2026-12-31 11:41:07.544177');
INSERT INTO public.deliveries VALUES ('c57fc084-0095-457e-9bab-57d586f632f0', 'pull_request', 'acme/widgets', '2026-12-31 11:41:07.55522');
INSERT INTO public.deliveries VALUES ('31be7922-4e60-440f-bb66-7c267352a94c', 'push', 'acme/widgets', '2026-12-31 11:41:07.561716');
INSERT INTO public.deliveries VALUES ('bc3913ca-9aa6-47d1-96aa-d6fd00da80eb', 'pull_request', 'acme/widgets', '2026-12-31 11:41:07.572824');
INSERT INTO public.deliveries VALUES ('0b04ae2f-e6f1-473d-865e-3d2ffb1df0a6', 'issue_comment', 'acme/widgets', '2026-12-31 11:41:07.586816');
INSERT INTO public.deliveries VALUES ('e9c4d77e-d7a8-4c43-80c7-5344d3673576', 'push', 'acme/widgets', '2026-12-31 11:41:08.014159');
INSERT INTO public.deliveries VALUES ('f882b092-1f2c-45a6-8f17-d6d42b252d9a', 'pull_request', 'acme/widgets', '2026-12-31 11:41:08.030129');
INSERT INTO public.deliveries VALUES ('2296ac3f-db4f-499c-b31b-7e79d0a2617f', 'pull_request', 'acme/widgets', '2026-12-31 11:41:08.041552');
INSERT INTO public.deliveries VALUES ('812b2fd5-fabe-4593-b691-270d19f0cc9c', 'pull_request', 'acme/widgets', '2026-12-31 11:41:08.050404');
INSERT INTO public.deliveries VALUES ('ac9bb1c9-5886-4077-96b5-08d0db03b2ea', 'pull_request', 'acme/widgets', '2026-12-31 11:41:08.062574');
INSERT INTO public.deliveries VALUES ('121cab36-0e31-4746-ae84-01c5300be7b9', 'pull_request', 'acme/widgets', '2026-12-31 11:41:08.07651');
INSERT INTO public.deliveries VALUES ('bf752dd3-04ab-43cd-b803-087452193c9c', 'issue_comment', 'acme/widgets', '2026-12-31 11:41:08.08577');
INSERT INTO public.deliveries VALUES ('bc135c7a-cb56-41a0-af85-2b1f66b033bb', 'check_run', 'acme/widgets', '2026-12-31 11:41:08.158579');
INSERT INTO public.deliveries VALUES ('fbb38063-31f2-4b16-89b6-96ac2addcc95', 'check_run', 'acme/widgets', '2026-12-31 11:41:08.164831');
INSERT INTO public.deliveries VALUES ('7f31a0d7-996e-4d3e-899e-0d04cf176992', 'check_suite', 'acme/widgets', '2026-12-31 11:41:08.168788');
INSERT INTO public.deliveries VALUES ('f33aee77-2ca1-4711-bbe4-b031b358eed2', 'push', 'acme/widgets', '2026-12-31 11:41:09.120776');
INSERT INTO public.deliveries VALUES ('7bafbb5d-238d-4f2c-8ab5-281f00daaae1', 'pull_request', 'acme/widgets', '2026-12-31 11:41:09.134795');
INSERT INTO public.deliveries VALUES ('406c0ccd-705a-4d03-9d03-474bd8fa1ebf', 'push', 'acme/widgets', '2026-12-31 11:41:09.141811');
INSERT INTO public.deliveries VALUES ('cae811fe-0e1e-49cf-9918-65ca0eb8a146', 'pull_request', 'acme/widgets', '2026-12-31 11:41:09.150101');
INSERT INTO public.deliveries VALUES ('03243033-a3ca-4139-8386-a7007fff98e4', 'issue_comment', 'acme/widgets', '2026-12-31 11:41:09.164206');
INSERT INTO public.deliveries VALUES ('3c440535-5fbe-4f48-947e-075a00ba0014', 'push', 'acme/widgets', '2026-12-31 11:41:09.366122');
INSERT INTO public.deliveries VALUES ('4283a0f4-713c-4c73-b5bc-ab72bc52c6f8', 'pull_request', 'acme/widgets', '2026-12-31 11:41:09.38061');
INSERT INTO public.deliveries VALUES ('1f11bd0e-6477-4cd2-b9e2-9d5564df71b5', 'pull_request', 'acme/widgets', '2026-12-31 11:41:09.398594');
INSERT INTO public.deliveries VALUES ('38690913-0ac1-4845-a84d-9d77cc8cd783', 'pull_request', 'acme/widgets', '2026-12-31 11:41:09.419225');
INSERT INTO public.deliveries VALUES ('a77a4edd-ecfa-464d-b246-9f88d117ad5c', 'pull_request', 'acme/widgets', '2026-12-31 11:41:09.42375');
INSERT INTO public.deliveries VALUES ('90c1918d-5729-4721-993d-06febb1747b0', 'issue_comment', 'acme/widgets', '2026-12-31 11:41:09.434564');
INSERT INTO public.deliveries VALUES ('a48f7956-614f-4f27-baf7-990892ee7f51', 'check_run', 'acme/widgets', '2026-12-31 11:41:09.521166');
INSERT INTO public.deliveries VALUES ('16e25ed2-f0c2-4054-8fcd-12825efb880a', 'check_run', 'acme/widgets', '2026-12-31 11:41:09.769434');
INSERT INTO public.deliveries VALUES ('b479e067-8504-4281-bb93-d762f6a40dd9', 'check_suite', 'acme/widgets', '2026-12-31 11:41:09.77401');
INSERT INTO public.deliveries VALUES ('9e781d84-2828-46e6-adad-50fc5c2b5aab', 'issue_comment', 'acme/widgets', '2026-12-31 11:41:10.720838');
INSERT INTO public.deliveries VALUES ('7aeee32a-5b83-4ffb-b1ca-167e3d201f87', 'push', 'acme/widgets', '2026-12-31 11:41:10.926977');
INSERT INTO public.deliveries VALUES ('84054fa8-c203-4133-985f-28cbe5cd369a', 'pull_request', 'acme/widgets', '2026-12-31 11:41:10.951569');
INSERT INTO public.deliveries VALUES ('1c774d99-7a6b-401e-b250-44efd58e401f', 'push', 'acme/widgets', '2026-12-31 11:41:10.997248');
INSERT INTO public.deliveries VALUES ('47a52161-45b9-4f9c-84c7-61a987e16743', 'pull_request', 'acme/widgets', '2026-12-31 11:41:11.036363');
INSERT INTO public.deliveries VALUES ('1b877591-90a2-4776-a914-2676d3b6d286', 'issue_comment', 'acme/widgets', '2026-12-31 11:41:11.080913');
INSERT INTO public.deliveries VALUES ('d22c26cc-94e5-41c3-92cd-06354d383743', 'push', 'acme/widgets', '2026-12-31 11:41:11.20413');
INSERT INTO public.deliveries VALUES ('be21617f-6210-4a5f-83ba-c1544410d21b', 'pull_request', 'acme/widgets', '2026-12-31 11:41:11.223857');
INSERT INTO public.deliveries VALUES ('b00fa34c-f2e1-4589-83e6-abc3363804f4', 'push', 'acme/widgets', '2026-12-31 11:41:11.240063');
INSERT INTO public.deliveries VALUES ('72e62aed-82cc-45dd-904a-bb7212c0477a', 'pull_request', 'acme/widgets', '2026-12-31 11:41:11.257172');
INSERT INTO public.deliveries VALUES ('ee53d4db-a604-42d4-bbeb-9bd0bf0f8280', 'issue_comment', 'acme/widgets', '2026-12-31 11:41:11.27289');
INSERT INTO public.deliveries VALUES ('4dc31ec1-a0fa-452c-87fc-c2eac0bcadc7', 'push', 'acme/widgets', '2026-12-31 11:41:11.615639');
INSERT INTO public.deliveries VALUES ('9d9ba558-16c3-42b2-b355-d12a3bde8a18', 'check_run', 'acme/widgets', '2026-12-31 11:41:11.62774');
INSERT INTO public.deliveries VALUES ('d58cb2ea-f3d4-4b00-84f6-8380751467e3', 'pull_request', 'acme/widgets', '2026-12-31 11:41:11.633673');
INSERT INTO public.deliveries VALUES ('8bf9188f-a60b-4f82-b8c0-bd91549d08d8', 'pull_request', 'acme/widgets', '2026-12-31 11:41:11.647163');
INSERT INTO public.deliveries VALUES ('3aa7dc03-bde6-4bcc-b3d7-17ddc2704e8a', 'pull_request', 'acme/widgets', '2026-12-31 11:41:11.656429');
INSERT INTO public.deliveries VALUES ('bc7b900c-e584-4dda-80c3-0659b01c173e', 'pull_request', 'acme/widgets', '2026-12-31 11:41:11.667005');
INSERT INTO public.deliveries VALUES ('13b81f22-eed1-4ff4-aa8a-c6d53cf656d6', 'issue_comment', 'acme/widgets', '2026-12-31 11:41:11.671971');
INSERT INTO public.deliveries VALUES ('26257bd5-0b1c-4adc-a902-ae03339c2913', 'check_run', 'acme/widgets', '2026-12-31 11:41:11.779523');
INSERT INTO public.deliveries VALUES ('dc439d78-d5c1-436f-a3e6-54c4b68dc2b9', 'check_run', 'acme/widgets', '2026-12-31 11:41:12.047286');
INSERT INTO public.deliveries VALUES ('8fdbf7ed-36c5-4f6e-aadf-3be328a55c75', 'check_suite', 'acme/widgets', '2026-12-31 11:41:12.051053');
INSERT INTO public.deliveries VALUES ('85cc67a0-5e02-42ce-95e8-8df213d44131', 'push', 'acme/widgets', '2026-12-31 11:41:13.295185');
INSERT INTO public.deliveries VALUES ('4399fdbe-1532-40d7-bbc3-86221c1b10d7', 'pull_request', 'acme/widgets', '2026-12-31 11:41:13.322055');
INSERT INTO public.deliveries VALUES ('cc25bb94-4285-4ff4-ac33-c4439f9a3007', 'issue_comment', 'acme/widgets', '2026-12-31 11:41:13.329949');
INSERT INTO public.deliveries VALUES ('71db18a2-8687-4e96-879a-82c3523eabcd', 'issue_comment', 'acme/widgets', '2026-12-31 11:41:13.578942');
INSERT INTO public.deliveries VALUES ('49488cf8-e435-4d1c-9e91-5668f2c38fc9', 'issue_comment', 'acme/widgets', '2026-12-31 11:41:19.266287');
INSERT INTO public.deliveries VALUES ('0f6193c4-a616-4a68-8247-3d194b1176c1', 'push', 'acme/widgets', '2026-12-31 11:41:19.732743');
INSERT INTO public.deliveries VALUES ('7b778b0a-2abe-4c90-8961-a7f048996bc5', 'push', 'acme/widgets', '2026-12-31 11:41:22.953583');
INSERT INTO public.deliveries VALUES ('8aff3a12-5ebb-439a-9c16-af8c7b1734bb', 'pull_request_review', 'acme/widgets', '2026-12-31 11:41:24.188702');
INSERT INTO public.deliveries VALUES ('b0317058-4941-46fe-a301-86986e01050c', 'check_run', 'acme/widgets', '2026-12-31 11:41:13.783259');
INSERT INTO public.deliveries VALUES ('a66b9b30-cac7-460f-ba4a-70baf1ed9d6a', 'issue_comment', 'acme/widgets', '2026-12-31 11:41:14.871935');
INSERT INTO public.deliveries VALUES ('c2dfcbce-790f-48fe-8d09-e2412555a209', 'check_run', 'acme/widgets', '2026-12-31 11:41:15.351705');
INSERT INTO public.deliveries VALUES ('90494800-9b5e-4e3b-9fe3-60f160b47531', 'push', 'acme/widgets', '2026-12-31 11:41:19.243003');
INSERT INTO public.deliveries VALUES ('2bb4d703-ee30-4f8c-a9bc-9a40ae722522', 'pull_request', 'acme/widgets', '2026-12-31 11:41:19.821737');
INSERT INTO public.deliveries VALUES ('3925a3b5-c56c-4f18-b1ec-8c1332f22bc2', 'pull_request', 'acme/widgets', '2026-12-31 11:41:19.852387');
INSERT INTO public.deliveries VALUES ('1f07abc3-abab-46ba-9c3b-a862b5b3eb15', 'check_run', 'acme/widgets', '2026-12-31 11:41:23.115729');
INSERT INTO public.deliveries VALUES ('8e7f900d-6764-4718-ace4-f64b06fe30ed', 'pull_request_review', 'acme/widgets', '2026-12-31 11:41:25.224796');
INSERT INTO public.deliveries VALUES ('1ef07f32-04fa-4467-b83e-122f9fabb879', 'issue_comment', 'acme/widgets', '2026-12-31 11:41:26.814704');
INSERT INTO public.deliveries VALUES ('9681d928-e551-4731-b65a-b65a193398e6', 'pull_request', 'acme/widgets', '2026-12-31 11:41:27.026825');
INSERT INTO public.deliveries VALUES ('1194f3dc-1d0e-49e7-8f2f-63e1dd6d59ac', 'check_run', 'acme/widgets', '2026-12-31 11:41:13.79854');
INSERT INTO public.deliveries VALUES ('e4c560b0-e266-46d7-a5ca-a4407b8ba5cf', 'pull_request', 'acme/widgets', '2026-12-31 11:41:14.859366');
INSERT INTO public.deliveries VALUES ('41742dcd-8b5a-42e0-a0de-f4ef645747b2', 'check_run', 'acme/widgets', '2026-12-31 11:41:15.344234');
INSERT INTO public.deliveries VALUES ('77bac9a7-0117-4bf0-aad8-dd02f8f5e3e9', 'push', 'acme/widgets', '2026-12-31 11:41:17.29756');
INSERT INTO public.deliveries VALUES ('53170504-bf57-486f-b503-850157d48d38', 'check_run', 'acme/widgets', '2026-12-31 11:41:19.402148');
INSERT INTO public.deliveries VALUES ('6442ab77-3691-4729-a4a5-16c96a8bef0a', 'pull_request', 'acme/widgets', '2026-12-31 11:41:19.752262');
INSERT INTO public.deliveries VALUES ('8063b8d1-7a4b-473e-8746-5996af6b45e7', 'pull_request', 'acme/widgets', '2026-12-31 11:41:19.800027');
INSERT INTO public.deliveries VALUES ('377c441a-9d12-4aa8-9183-18a1d851955a', 'pull_request', 'acme/widgets', '2026-12-31 11:41:22.52411');
INSERT INTO public.deliveries VALUES ('d7df3997-7a63-4078-963c-ef0bc7339da1', 'pull_request', 'acme/widgets', '2026-12-31 11:41:22.971895');
INSERT INTO public.deliveries VALUES ('43c8260f-d5e8-4dcf-a2f0-7116180632e1', 'push', 'acme/widgets', '2026-12-31 11:41:25.452005');
INSERT INTO public.deliveries VALUES ('f33e55ff-2b66-4ba4-9270-d807899b9460', 'pull_request', 'acme/widgets', '2026-12-31 11:41:25.474293');
INSERT INTO public.deliveries VALUES ('8b5cfb35-5cb3-444e-bf50-27fe23a43546', 'pull_request', 'acme/widgets', '2026-12-31 11:41:25.508122');
INSERT INTO public.deliveries VALUES ('52244674-1c43-4ac5-8ce4-1e9d2b1cfb0c', 'push', 'acme/widgets', '2026-12-31 11:41:27.001558');
INSERT INTO public.deliveries VALUES ('ca102d11-7376-4206-b6c5-4aed007693e7', 'pull_request', 'acme/widgets', '2026-12-31 11:41:27.041944');
INSERT INTO public.deliveries VALUES ('39840be6-1fa8-42c1-a32e-f91b26ef2941', 'check_suite', 'acme/widgets', '2026-12-31 11:41:13.806444');
INSERT INTO public.deliveries VALUES ('e0cf3f8f-dcb2-4192-8e86-7d28b5280e5f', 'issue_comment', 'acme/widgets', '2026-12-31 11:41:15.144673');
INSERT INTO public.deliveries VALUES ('8b3fe2e0-9837-4500-8105-fe61f7ed03fe', 'issues', 'acme/widgets', '2026-12-31 11:41:17.618252');
INSERT INTO public.deliveries VALUES ('5a10f5f4-13a3-49a5-a081-af553502a010', 'issues', 'acme/widgets', '2026-12-31 11:41:17.64072');
INSERT INTO public.deliveries VALUES ('f458dc47-1a24-49d8-8fdb-178422e16077', 'check_run', 'acme/widgets', '2026-12-31 11:41:17.654853');
INSERT INTO public.deliveries VALUES ('1865042d-50cd-4e74-a3be-2c05270a2e32', 'check_suite', 'acme/widgets', '2026-12-31 11:41:19.410869');
INSERT INTO public.deliveries VALUES ('aededa99-4b05-419a-949d-28d9517fc634', 'push', 'acme/widgets', '2026-12-31 11:41:19.831784');
INSERT INTO public.deliveries VALUES ('e0d3b66d-a681-4e2c-a671-0a664f4b64bb', 'pull_request', 'acme/widgets', '2026-12-31 11:41:22.995977');
INSERT INTO public.deliveries VALUES ('a56919a1-b530-4e3a-8423-0903f19701b4', 'pull_request', 'acme/widgets', '2026-12-31 11:41:23.007783');
INSERT INTO public.deliveries VALUES ('e9b7abb1-22c9-4328-b7f2-7b71a0535393', 'issue_comment', 'acme/widgets', '2026-12-31 11:41:23.030963');
INSERT INTO public.deliveries VALUES ('e588b895-aafe-42e3-92d7-edff9973f882', 'check_run', 'acme/widgets', '2026-12-31 11:41:25.520647');
INSERT INTO public.deliveries VALUES ('ee0bad43-9e01-4410-8524-b4c50a62211f', 'push', 'acme/widgets', '2026-12-31 11:41:14.842941');
INSERT INTO public.deliveries VALUES ('548e9cf3-847e-40d4-992d-fcaccf86548a', 'push', 'acme/widgets', '2026-12-31 11:41:16.371898');
INSERT INTO public.deliveries VALUES ('d19b2e07-57d7-44dd-b86e-4ab4b931e8ef', 'push', 'acme/widgets', '2026-12-31 11:41:19.206219');
INSERT INTO public.deliveries VALUES ('6051aad2-3644-4697-9c60-a334f410bc62', 'pull_request', 'acme/widgets', '2026-12-31 11:41:19.783989');
INSERT INTO public.deliveries VALUES ('795c4eed-c4e0-44fd-9914-33c41555d6f5', 'issue_comment', 'acme/widgets', '2026-12-31 11:41:19.870418');
INSERT INTO public.deliveries VALUES ('1fe56623-f6fd-479f-a0f8-ea20f4670e29', 'check_run', 'acme/widgets', '2026-12-31 11:41:20.517697');
INSERT INTO public.deliveries VALUES ('6e6cea0b-7072-4758-9fbb-37e2f39c7fde', 'pull_request', 'acme/widgets', '2026-12-31 11:41:22.498488');
INSERT INTO public.deliveries VALUES ('c75ffb65-72b8-43eb-9bfa-146e3b113973', 'issue_comment', 'acme/widgets', '2026-12-31 11:41:22.53535');
INSERT INTO public.deliveries VALUES ('eaccd95d-78e2-4aa2-990a-6bbe55eac5f6', 'pull_request', 'acme/widgets', '2026-12-31 11:41:23.021061');
INSERT INTO public.deliveries VALUES ('67ed25ac-95fb-4ad3-aaf7-765f413bb3f8', 'check_suite', 'acme/widgets', '2026-12-31 11:41:25.533599');
INSERT INTO public.deliveries VALUES ('f7c2fb25-eb24-4b67-b1ea-b76c51a116b4', 'check_suite', 'acme/widgets', '2026-12-31 11:41:15.362424');
INSERT INTO public.deliveries VALUES ('cb01d037-9439-4a7b-ab53-06d156c93ad1', 'pull_request', 'acme/widgets', '2026-12-31 11:41:17.327144');
INSERT INTO public.deliveries VALUES ('07e4c4af-2175-400d-8e06-53c055cd162b', 'pull_request_review', 'acme/widgets', '2026-12-31 11:41:19.032258');
INSERT INTO public.deliveries VALUES ('136874da-5e1c-43f4-9c79-b37750884ab0', 'pull_request', 'acme/widgets', '2026-12-31 11:41:19.225445');
INSERT INTO public.deliveries VALUES ('a4d51591-6ffb-44e9-af99-d7a96c1b97da', 'pull_request', 'acme/widgets', '2026-12-31 11:41:19.251685');
INSERT INTO public.deliveries VALUES ('1ac960ea-7a6b-4a1d-8c9d-a2eac68c751f', 'push', 'acme/widgets', '2026-12-31 11:41:20.067984');
INSERT INTO public.deliveries VALUES ('90e92704-8ea1-46ca-976c-bc32cc8d87ca', 'push', 'acme/widgets', '2026-12-31 11:41:22.48005');
INSERT INTO public.deliveries VALUES ('4107341c-e443-4d31-9adf-f4c63fbca1d1', 'push', 'acme/widgets', '2026-12-31 11:41:22.514202');
INSERT INTO public.deliveries VALUES ('b7a05c5a-f032-46f3-ab6f-90b40b53557a', 'push', 'acme/widgets', '2026-12-31 11:41:25.489297');
INSERT INTO public.deliveries VALUES ('dbe2bce9-a5c6-4a29-b466-072fd3709d77', 'pull_request', 'acme/widgets', '2026-12-31 11:41:27.021269');
INSERT INTO public.deliveries VALUES ('57c9d6ab-2b38-421f-855c-ef4d8d9d5436', 'pull_request_review', 'acme/widgets', '2026-12-31 11:41:27.20747');
INSERT INTO public.deliveries VALUES ('225e67c0-9c7d-4603-b78e-8b415cce85bf', 'push', 'acme/widgets', '2026-12-31 11:41:27.223993');
INSERT INTO public.deliveries VALUES ('f777365f-854f-43a3-a5b3-9c12cdd8de4c', 'pull_request', 'acme/widgets', '2026-12-31 11:41:27.233772');
INSERT INTO public.deliveries VALUES ('288db677-be48-4d49-8e20-0fe4dbc26e7e', 'check_run', 'acme/widgets', '2026-12-31 11:41:27.247052');
INSERT INTO public.deliveries VALUES ('a4d43e5d-ce34-4417-a225-7d5f47c16dcd', 'status', 'acme/widgets', '2026-12-31 11:41:27.260455');
INSERT INTO public.deliveries VALUES ('5bf929a5-1595-402d-a215-e4ac2d71d56e', 'push', 'acme/widgets', '2026-12-31 11:41:27.457933');
INSERT INTO public.deliveries VALUES ('b35ec242-84bd-4c24-9e3a-453e1f3a9882', 'pull_request', 'acme/widgets', '2026-12-31 11:41:27.478135');
INSERT INTO public.deliveries VALUES ('df7b5cb7-6caa-41e5-9fb1-90d48c4e042a', 'push', 'acme/widgets', '2026-12-31 11:41:27.490719');
INSERT INTO public.deliveries VALUES ('c6cf28c9-6bfc-4751-b9e0-b898a4c7680b', 'pull_request', 'acme/widgets', '2026-12-31 11:41:27.503301');
INSERT INTO public.deliveries VALUES ('03f90a64-4161-4141-8037-406646c6e5fe', 'issue_comment', 'acme/widgets', '2026-12-31 11:41:27.508923');
INSERT INTO public.deliveries VALUES ('f2150ca9-82fc-4129-b86c-55be25906f84', 'push', 'acme/widgets', '2026-12-31 11:41:27.655975');
INSERT INTO public.deliveries VALUES ('d3090125-88bb-4aa7-936d-4a2a54344884', 'push', 'acme/widgets', '2026-12-31 11:41:27.756316');
INSERT INTO public.events VALUES (1, 'acme/widgets', 2, '2026-12-31 11:41:05.341004', 'maintainer', 'Approved 697fe36fd64c');
INSERT INTO public.events VALUES (2, 'acme/widgets', 2, '2026-12-31 11:41:05.751827', NULL, 'Merged as cf0b5071195a');
INSERT INTO public.events VALUES (3, 'acme/widgets', 8, '2026-12-31 11:41:11.058521', 'maintainer', 'Waived unit for e4f210fa1cf2: it is broken on purpose');
INSERT INTO public.events VALUES (4, 'acme/widgets', 14, '2026-12-31 11:41:19.344158', 'maintainer', 'Approved 73d5a3834a76');
INSERT INTO public.events VALUES (5, 'acme/widgets', 14, '2026-12-31 11:41:19.991028', NULL, 'Merged as 985bfd26abea');
INSERT INTO public.events VALUES (6, 'acme/widgets', 19, '2026-12-31 11:41:24.297662', 'maintainer', 'Approved 5624b1297cf9');
INSERT INTO public.events VALUES (7, 'acme/widgets', 17, '2026-12-31 11:41:25.46265', 'maintainer', 'Approved beb771fc7753');
INSERT INTO public.fixes VALUES (1, 'acme/widgets', 'ad8e2a949d34ce217df21a3c182584dafc21eb73', '#1', 'Fix suite', 'http://github.test/acme/widgets/pull/1', '2026-12-31 11:41:05.842927');
INSERT INTO public.fixes VALUES (2, 'acme/widgets', 'c9f0e7255b6d49c5f87be6a95839dabce447b2a4', '#3', 'Fix evidence', 'http://github.test/acme/widgets/pull/3', '2026-12-31 11:41:05.864211');
INSERT INTO public.fixes VALUES (3, 'acme/widgets', 'e8f376a5145b7350d006e3a083a909c914b7e232', '#5', 'Fix conflict', 'http://github.test/acme/widgets/pull/5', '2026-12-31 11:41:08.044407');
INSERT INTO public.fixes VALUES (4, 'acme/widgets', 'cd7ecf0f1c51e5788ce4b48ed85fae0b63cacc15', '#7', 'Fix waiver', 'http://github.test/acme/widgets/pull/7', '2026-12-31 11:41:09.397999');
INSERT INTO public.fixes VALUES (5, 'acme/widgets', '374a3dcffeaf05a1a39c1e755ef48e40415a6f9b', '#10', 'Fix again', 'http://github.test/acme/widgets/pull/10', '2026-12-31 11:41:11.650355');
INSERT INTO public.fixes VALUES (7, 'acme/widgets', '37d84fe8d987ca18a54065b4bfdb48312a4be80a', '#16', 'Fix second', 'http://github.test/acme/widgets/pull/16', '2026-12-31 11:41:19.789442');
INSERT INTO public.fixes VALUES (6, 'acme/widgets', 'f9a98e7b92b5dca5389896b1bab5aea61b92355d', 'f9a98e7b92b5', 'Swept one', 'http://github.test/acme/widgets/commit/f9a98e7b92b5dca5389896b1bab5aea61b92355d', '2026-12-31 11:41:20.07399');
INSERT INTO public.fixes VALUES (8, 'acme/widgets', '7eede5454337244b9df382c3e5ef1e7ac5779dd5', '#18', 'Fix first', 'http://github.test/acme/widgets/pull/18', '2026-12-31 11:41:22.998131');
INSERT INTO public.fixes VALUES (9, 'acme/widgets', 'cee793170077f8ee8c38ce22278778b1903712de', '#20', 'Fix cut_off', 'http://github.test/acme/widgets/pull/20', '2026-12-31 11:41:27.028305');
INSERT INTO public.grants VALUES (1, '621a46e7887ca467fab0561c4c267140', 'waiver', 'acme/widgets', 8, 'e4f210fa1cf23b8501c695ca412776a41d18bea3', 'release/waiver', 'maintainer', '2026-12-31 11:41:10', '["unit"]', 'it is broken on purpose', false);
INSERT INTO public.interests VALUES ('acme/widgets', 2, '0853edc4946616742656e4fe91579ca4', 'after', false);
INSERT INTO public.interests VALUES ('acme/widgets', 2, 'be61452019ca433f8db853e42cca292f', 'before', false);
INSERT INTO public.interests VALUES ('acme/widgets', 4, '295c5f7733982e17acd361c0d5e71102', 'after', false);
INSERT INTO public.interests VALUES ('acme/widgets', 8, '281e1e5a0a8f77406a382303249b537f', 'after', false);
INSERT INTO public.interests VALUES ('acme/widgets', 11, 'd6bdc6663704ba9414d9a8b40d782b46', 'after', false);
INSERT INTO public.interests VALUES ('acme/widgets', 14, '1aae160ff831951e7a20486daa2180d0', 'after', false);
INSERT INTO public.interests VALUES ('acme/widgets', 17, '6258b9e44a732b19dc4655b0fc50daf2', 'after', false);
INSERT INTO public.interests VALUES ('acme/widgets', 19, '163aac3797140c69585277b513506b9e', 'after', true);
INSERT INTO public.jobs VALUES (144, 'acme/widgets', 'commands', '{"repo": "acme/widgets", "kind": "intake", "number": 20, "comment_id": 1168, "actor": "maintainer", "at": "2026-12-31T11:41:26Z", "lines": ["!cherry-pick --onto release/cut-off"], "earlier_lines": []}', 'b13e6d571218d47585eb4f31411c92558d8fdf3e86d2091c5eb0339d0210dd16', NULL, 'running', '2026-12-31 11:41:26.816172', 1, 0, 0, '1ef07f32-04fa-4467-b83e-122f9fabb879', '');
INSERT INTO public.jobs VALUES (145, 'acme/widgets', 'gate', '{"repo": "acme/widgets", "kind": "land", "number": 8}', '0a2255433b8dd13f9e582e9dcdd2b8a6fa756d84f2e847cf3c4366e88b9fd2d2', '0a2255433b8dd13f9e582e9dcdd2b8a6fa756d84f2e847cf3c4366e88b9fd2d2', 'waiting', '2026-12-31 11:41:27.208749', 0, 0, 0, '57c9d6ab-2b38-421f-855c-ef4d8d9d5436', '');
INSERT INTO public.jobs VALUES (147, 'acme/widgets', 'gate', '{"repo": "acme/widgets", "kind": "land", "number": 13}', '5a05f2f91f4954c7adf4f8d07cf7387f8f19fd9551e96e17c381b03bed74e2ce', '5a05f2f91f4954c7adf4f8d07cf7387f8f19fd9551e96e17c381b03bed74e2ce', 'waiting', '2026-12-31 11:41:27.234818', 0, 0, 0, 'f777365f-854f-43a3-a5b3-9c12cdd8de4c', '');
INSERT INTO public.jobs VALUES (148, 'acme/widgets', 'commands', '{"repo": "acme/widgets", "kind": "revisit", "number": 13}', '9526c09a086488f0dda33ec32da92b9d5b4b5a4800b5619b023070e4f10240a1', '9526c09a086488f0dda33ec32da92b9d5b4b5a4800b5619b023070e4f10240a1', 'waiting', '2026-12-31 11:41:27.234832', 0, 0, 0, 'f777365f-854f-43a3-a5b3-9c12cdd8de4c', '');
INSERT INTO public.jobs VALUES (149, 'acme/widgets', 'gate', '{"repo": "acme/widgets", "kind": "run_again", "head": "3cbe1a082d9cf7e8e90765ce6edfeaf919d05deb", "actor": "maintainer", "delivery": "288db677-be48-4d49-8e20-0fe4dbc26e7e"}', 'db340d0d3459b6a3b39aabdc5aaa10bd3e45a264d296ebc6a36a13f95bc7acdc', 'db340d0d3459b6a3b39aabdc5aaa10bd3e45a264d296ebc6a36a13f95bc7acdc', 'waiting', '2026-12-31 11:41:27.25008', 0, 0, 0, '288db677-be48-4d49-8e20-0fe4dbc26e7e', '');
INSERT INTO public.jobs VALUES (150, 'acme/widgets', 'gate', '{"repo": "acme/widgets", "kind": "head_checked", "head": "dfb9c444505cf385b34274bcd60a8387610e474f"}', '7340fa83b8470a899623f66a7f14a7b9d250628b1c40c3ec89bb5f20c6b030d7', '7340fa83b8470a899623f66a7f14a7b9d250628b1c40c3ec89bb5f20c6b030d7', 'waiting', '2026-12-31 11:41:27.261003', 0, 0, 0, 'a4d43e5d-ce34-4417-a225-7d5f47c16dcd', '');
INSERT INTO public.jobs VALUES (151, 'acme/widgets', 'gate', '{"repo": "acme/widgets", "kind": "branch_moved", "branch": "topic-24"}', '3e20bd9a87114082bfcffc60f318d600079c940893377175d2a5af5ee1df92fd', '3e20bd9a87114082bfcffc60f318d600079c940893377175d2a5af5ee1df92fd', 'waiting', '2026-12-31 11:41:27.458777', 0, 0, 0, '5bf929a5-1595-402d-a215-e4ac2d71d56e', '');
INSERT INTO public.jobs VALUES (152, 'acme/widgets', 'gate', '{"repo": "acme/widgets", "kind": "land", "number": 22}', '29cc3b119d3aeea1bd41e5362695fce643bd0eeb3603bc8e2dd5fc2045719270', '29cc3b119d3aeea1bd41e5362695fce643bd0eeb3603bc8e2dd5fc2045719270', 'waiting', '2026-12-31 11:41:27.481024', 0, 0, 0, 'b35ec242-84bd-4c24-9e3a-453e1f3a9882', '');
INSERT INTO public.jobs VALUES (155, 'acme/widgets', 'commands', '{"repo": "acme/widgets", "kind": "revisit", "number": 22}', 'd963d7b3b3b7bb3d24d646c0223669e5120c563fd754e3da2146c024b2195e3d', 'd963d7b3b3b7bb3d24d646c0223669e5120c563fd754e3da2146c024b2195e3d', 'waiting', '2026-12-31 11:41:27.505183', 0, 0, 0, 'c6cf28c9-6bfc-4751-b9e0-b898a4c7680b', '');
INSERT INTO public.jobs VALUES (156, 'acme/widgets', 'commands', '{"repo": "acme/widgets", "kind": "intake", "number": 22, "comment_id": 1185, "actor": "maintainer", "at": "2026-12-31T11:41:27Z", "lines": ["!cherry-pick --onto release/later"], "earlier_lines": []}', '697f12fcdc74cdeeacb35c1580e30dc06d79747f845584d56aef43cc88890811', '697f12fcdc74cdeeacb35c1580e30dc06d79747f845584d56aef43cc88890811', 'waiting', '2026-12-31 11:41:27.509282', 0, 0, 0, '03f90a64-4161-4141-8037-406646c6e5fe', '');
INSERT INTO public.jobs VALUES (161, 'acme/widgets', 'commands', '{"repo": "acme/widgets", "kind": "open_swept", "name": "fixes", "fixes": [{"target": "release/swept", "change": {"commits": ["4a29cb0a2dff89dce37b68604b33c2ef1d61a325"], "number": null, "upstream": null, "coauthor": null, "note": ""}}]}', 'd56999beb11b734b86a96ed58f3403ebf6a40e3bfb8ce28e87d5b34a88ae07a3', 'd56999beb11b734b86a96ed58f3403ebf6a40e3bfb8ce28e87d5b34a88ae07a3', 'waiting', '2026-12-31 11:41:28.222837', 0, 0, 0, '', '');
INSERT INTO public.jobs VALUES (146, 'acme/widgets', 'gate', '{"repo": "acme/widgets", "kind": "branch_moved", "branch": "main"}', 'ff89bb3a8a06f40c2f5793ce03c8c44bf4137982cde413f6859441a9a078be7e', 'ff89bb3a8a06f40c2f5793ce03c8c44bf4137982cde413f6859441a9a078be7e', 'waiting', '2026-12-31 11:41:27.224652', 0, 0, 0, '225e67c0-9c7d-4603-b78e-8b415cce85bf', '');
INSERT INTO public.jobs VALUES (159, 'acme/widgets', 'commands', '{"repo": "acme/widgets", "kind": "apologise", "number": 23, "cause": "GitHub answered 502.", "comment_id": 1189, "lines": ["!cherry-pick #13 --onto release/again"]}', '41be9f9b56c145463e344d752874a9594c2f4c2f829333f739ad58c909519e35', '41be9f9b56c145463e344d752874a9594c2f4c2f829333f739ad58c909519e35', 'waiting', '2026-12-31 11:41:27.978912', 0, 0, 0, '', '');
INSERT INTO public.jobs VALUES (162, 'acme/widgets', 'commands', '{"repo": "acme/widgets", "kind": "propose_revert", "number": 14, "target": "release/swept", "revert": {"commits": ["2f0c935d36f083a13cd379c464ebcbdc593bdb65"], "number": null, "upstream": null, "coauthor": null, "note": ""}}', '2e36d1130c5cf40157720d7dafc1575cc3a883ecaca6ea9bd4a16534249623b9', '2e36d1130c5cf40157720d7dafc1575cc3a883ecaca6ea9bd4a16534249623b9', 'waiting', '2026-12-31 11:41:28.317645', 0, 0, 0, '', '');
INSERT INTO public.jobs VALUES (163, 'acme/widgets', 'sweeps', '{"repo": "acme/widgets", "kind": "plan_sweep", "name": "fixes"}', '99d2349fd9464fb90b4da330f0343aa67e3e0da32c06bd0e1162c2d953e719f1', '99d2349fd9464fb90b4da330f0343aa67e3e0da32c06bd0e1162c2d953e719f1', 'waiting', '2026-12-31 11:41:28.317663', 0, 0, 0, '', '');
INSERT INTO public.jobs VALUES (160, 'acme/widgets', 'reverts', '{"repo": "acme/widgets", "kind": "watch_reverts"}', '1adde282f13c4906159992b1d6377d69d9eff631319158e9aa2de5b5c6256e0b', '1adde282f13c4906159992b1d6377d69d9eff631319158e9aa2de5b5c6256e0b', 'waiting', '2026-12-31 11:41:28.222813', 0, 0, 0, '', '');
INSERT INTO public.jobs VALUES (165, 'acme/widgets', 'commands', '{"repo": "acme/widgets", "kind": "rebuild", "fix": 3}', '09b9add7eb1132c42e9ae591391186bc5fda0f3a470f25f8f0364597800f8373', '09b9add7eb1132c42e9ae591391186bc5fda0f3a470f25f8f0364597800f8373', 'waiting', '2026-12-31 11:41:28.326782', 0, 0, 0, '', '');
INSERT INTO public.jobs VALUES (166, 'acme/widgets', 'survey', '{"repo": "acme/widgets", "kind": "forecast", "number": 12}', '0127d132d069edf171903b1ec2a1fe2368d411347a61ef091fb01e4a7cf91b85', '0127d132d069edf171903b1ec2a1fe2368d411347a61ef091fb01e4a7cf91b85', 'waiting', '2026-12-31 11:41:28.326799', 0, 0, 0, '', '');
INSERT INTO public.jobs VALUES (167, 'acme/widgets', 'sweeps', '{"repo": "acme/widgets", "kind": "report_sweep", "name": "fixes"}', '5328ab5dd310b839f107ed1b18e0d0b67b0a4458a7189c8eca9a36426c09c4cf', '5328ab5dd310b839f107ed1b18e0d0b67b0a4458a7189c8eca9a36426c09c4cf', 'waiting', '2026-12-31 11:41:28.326808', 0, 0, 0, '', '');
INSERT INTO public.jobs VALUES (168, 'acme/widgets', 'runs', '{"repo": "acme/widgets", "kind": "tend_runs"}', '8541f438e18074586d9cab1ce8236323709a61b510ae55409def8fdecd0f1768', '8541f438e18074586d9cab1ce8236323709a61b510ae55409def8fdecd0f1768', 'waiting', '2026-12-31 11:41:28.326815', 0, 0, 0, '', '');
INSERT INTO public.jobs VALUES (169, 'acme/widgets', 'survey', '{"repo": "acme/widgets", "kind": "survey"}', '51a106653414a8c77d78fd48952a156765c7abdb0dd246d6374d9eb1b69be8b0', '51a106653414a8c77d78fd48952a156765c7abdb0dd246d6374d9eb1b69be8b0', 'waiting', '2026-12-31 11:41:28.326821', 0, 0, 0, '', '');
INSERT INTO public.jobs VALUES (5, 'acme/widgets', 'survey', '{"repo": "acme/widgets", "kind": "keep_schedules"}', '4ed741ad402773ae74ae83b7c22a660129f3fe622dcce885b98ccb0b4b2fcb97', '4ed741ad402773ae74ae83b7c22a660129f3fe622dcce885b98ccb0b4b2fcb97', 'waiting', '2026-12-31 11:41:28.326828', 0, 0, 0, '', '');
INSERT INTO public.jobs VALUES (171, '', 'survey', '{"repo": "", "kind": "discover"}', '6add1c0e134e7b0f58839a3e7edb4f577d14833a9d02db4cc6213bf832a2a7c3', '6add1c0e134e7b0f58839a3e7edb4f577d14833a9d02db4cc6213bf832a2a7c3', 'waiting', '2026-12-31 11:41:28.326834', 0, 0, 0, '', '');
INSERT INTO public.pulls VALUES ('acme/widgets', 14, '[AUTOGENERATED] [release/swept] Swept one', 'http://github.test/acme/widgets/pull/14', 'pickgate[bot]', 'release/swept', '73d5a3834a7661a520da633a85977a3b26eabdad', '5603a30ee6e39bed715dea7ca1a9be32dd587325', '674ee30490f6c7de5ae92e2d844cea70', false, 'success', '[]', 'Merged as 985bfd26abea', '["maintainer"]', NULL, true, '["86ebabcaa3c7a440b970bbfdd044b4eba30dce08f089a167ef0685dc70e066d2"]', '[]', '', '2026-12-31 11:41:17.49036', NULL, '95b6703022c6c8abb749c73fdeb32b06ed1d7bf0', '', '2026-12-31 11:41:19.994243');
INSERT INTO public.pulls VALUES ('acme/widgets', 17, '[AUTOGENERATED] [release/queue] Fix second', 'http://github.test/acme/widgets/pull/17', 'pickgate[bot]', 'release/queue', 'beb771fc77539a52e5e97171b407cf2de1b4626c', '99e46362fb1463aff977882220b46e820096699e', '674ee30490f6c7de5ae92e2d844cea70', true, 'success', '[]', 'Validated and approved', '["maintainer"]', '2026-12-31 11:41:25.464077', false, '["86ebabcaa3c7a440b970bbfdd044b4eba30dce08f089a167ef0685dc70e066d2"]', '[]', '', '2026-12-31 11:41:20.434108', NULL, '741f364bc83863f742fe87ab7541f3567db57d50', '', '2026-12-31 11:41:25.491484');
INSERT INTO public.pulls VALUES ('acme/widgets', 8, '[AUTOGENERATED] [release/waiver] Fix waiver', 'http://github.test/acme/widgets/pull/8', 'pickgate[bot]', 'release/waiver', 'e4f210fa1cf23b8501c695ca412776a41d18bea3', '1fb3b70f4affb279f30568a9fdc55c58ff9bf51a', '674ee30490f6c7de5ae92e2d844cea70', true, 'pending', '["approval"]', 'Waiting for approval', '[]', NULL, false, '["86ebabcaa3c7a440b970bbfdd044b4eba30dce08f089a167ef0685dc70e066d2"]', '[]', '', '2026-12-31 11:41:09.487686', NULL, NULL, '', '2026-12-31 11:41:11.618639');
INSERT INTO public.pulls VALUES ('acme/widgets', 11, '[AUTOGENERATED] [release/again] Fix again', 'http://github.test/acme/widgets/pull/11', 'pickgate[bot]', 'release/again', '3cbe1a082d9cf7e8e90765ce6edfeaf919d05deb', '1908c11f90e5d997677384554fae651dbf1089ad', '674ee30490f6c7de5ae92e2d844cea70', true, 'failure', '["passing_validation", "approval"]', 'Validation failed: unit', '[]', NULL, false, '["86ebabcaa3c7a440b970bbfdd044b4eba30dce08f089a167ef0685dc70e066d2"]', '["af3c96be1fcec69b43c443b943350896"]', '', '2026-12-31 11:41:11.752352', NULL, NULL, '', '2026-12-31 11:41:12.046701');
INSERT INTO public.pulls VALUES ('acme/widgets', 2, '[AUTOGENERATED] [release/suite] Fix suite', 'http://github.test/acme/widgets/pull/2', 'pickgate[bot]', 'release/suite', '697fe36fd64c4f0236016293e6fc0ffd535d36e6', '909d0605fec53492f2debed9e6e846b43c76204f', '674ee30490f6c7de5ae92e2d844cea70', false, 'success', '[]', 'Merged as cf0b5071195a', '["maintainer"]', NULL, false, '["a46a3a0b47258f2c6f637ff87702ab17d4632653da991bc7844275a603241ffa"]', '[]', '', '2026-12-31 11:41:03.322701', NULL, '17db257ffe0137f3d549375e4e5a17fddcfadf7b', '', '2026-12-31 11:41:05.755147');
INSERT INTO public.pulls VALUES ('acme/widgets', 4, '[AUTOGENERATED] [release/evidence] Fix evidence', 'http://github.test/acme/widgets/pull/4', 'pickgate[bot]', 'release/evidence', 'dfb9c444505cf385b34274bcd60a8387610e474f', '6c1e43bd74f9e0e9a63d9313621e58c35301e35a', '674ee30490f6c7de5ae92e2d844cea70', true, 'pending', '["approval"]', 'Waiting for approval', '[]', NULL, false, '["86ebabcaa3c7a440b970bbfdd044b4eba30dce08f089a167ef0685dc70e066d2"]', '[]', '', '2026-12-31 11:41:06.212912', NULL, NULL, '', '2026-12-31 11:41:06.501844');
INSERT INTO public.pulls VALUES ('acme/widgets', 6, '[AUTOGENERATED] [release/conflict] Fix conflict', 'http://github.test/acme/widgets/pull/6', 'pickgate[bot]', 'release/conflict', '02c4425fe17a4772a2f289ec6b255d923af1a7ba', 'a9b9301cd53e942a8050f89e1d50d853a46201c6', '674ee30490f6c7de5ae92e2d844cea70', true, 'failure', '["resolution", "no_markers", "ready", "approval", "validation"]', 'Unresolved conflicts', '[]', NULL, false, '[]', '[]', '', '2026-12-31 11:41:08.128317', NULL, NULL, '', '2026-12-31 11:41:08.153896');
INSERT INTO public.pulls VALUES ('acme/widgets', 19, '[AUTOGENERATED] [release/queue] Fix first', 'http://github.test/acme/widgets/pull/19', 'pickgate[bot]', 'release/queue', '5624b1297cf91e169f49df31123e59705d736042', '99e46362fb1463aff977882220b46e820096699e', '674ee30490f6c7de5ae92e2d844cea70', true, 'pending', '["validation"]', 'Waiting for validation', '["maintainer"]', '2026-12-31 11:41:24.301317', false, '[]', '[]', '', '2026-12-31 11:41:23.084867', NULL, NULL, '', '2026-12-31 11:41:24.314391');
INSERT INTO public.runs VALUES (1, '5b80ea739e98f5ce805f8d96', 'acme/widgets', '0853edc4946616742656e4fe91579ca4', 'gpu', 'local', 'a46a3a0b47258f2c6f637ff87702ab17d4632653da991bc7844275a603241ffa', '{"name": "gpu", "suite": "gpu", "branches": ["release/suite"], "python": "gpu-python"}', '[]', '17db257ffe0137f3d549375e4e5a17fddcfadf7b', '909d0605fec53492f2debed9e6e846b43c76204f', '697fe36fd64c4f0236016293e6fc0ffd535d36e6', 2, 'finished', 0, '9f1c6931f4d6', '5b80ea739e98f5ce805f8d96', '{"checks": [{"name": "capture/replay", "status": "passed", "reason": "", "seconds": 0.01, "detects": "", "unlisted": ""}], "environment": {"platform": "cuda", "device": "a stand-in", "torch": "0"}, "problem": null}', '', 'validating 17db257ffe0137f3d549375e4e5a17fddcfadf7b
', '', '2026-12-31 11:41:03.373716', '2026-12-31 11:41:03.458111', '2026-12-31 11:41:03.69289');
INSERT INTO public.runs VALUES (5, '22784fb213204a51103f4325', 'acme/widgets', 'd6bdc6663704ba9414d9a8b40d782b46', 'unit', 'local', '86ebabcaa3c7a440b970bbfdd044b4eba30dce08f089a167ef0685dc70e066d2', '{"name": "unit", "command": ["sh", "-c", "git rev-parse \"HEAD^{tree}\" >> \"$PICKGATE_CACHE/trees\"\nwhile test -e \"$PICKGATE_CACHE/hold\"; do sleep 0.1; done\ntest ! -e broken.txt"], "branches": ["release/evidence", "release/waiver", "release/again", "release/queue", "release/later", "release/cut-off", "release/conflict", "release/swept"]}', '[]', '2cf8f21ff0b6b4a52bdaf9ba3c23ecdcfca17217', '1908c11f90e5d997677384554fae651dbf1089ad', '3cbe1a082d9cf7e8e90765ce6edfeaf919d05deb', 11, 'finished', 0, '9f1c6931f4d6', '22784fb213204a51103f4325', '{"checks": [{"name": "command", "status": "failed", "reason": "the command exited with status 1", "seconds": 0.0, "detects": "", "unlisted": ""}], "environment": {}, "problem": null}', '', '', '', '2026-12-31 11:41:11.77097', '2026-12-31 11:41:11.831275', '2026-12-31 11:41:11.930376');
INSERT INTO public.runs VALUES (2, '1a38f9f7a5083189515ed051', 'acme/widgets', 'be61452019ca433f8db853e42cca292f', 'gpu', 'local', 'a46a3a0b47258f2c6f637ff87702ab17d4632653da991bc7844275a603241ffa', '{"name": "gpu", "suite": "gpu", "branches": ["release/suite"], "python": "gpu-python"}', '[]', '3f03bb32b24c6b9106e7a950d6d9d0b5aad48ac9', '909d0605fec53492f2debed9e6e846b43c76204f', NULL, 2, 'finished', 0, '9f1c6931f4d6', '1a38f9f7a5083189515ed051', '{"checks": [{"name": "capture/replay", "status": "passed", "reason": "", "seconds": 0.01, "detects": "", "unlisted": ""}], "environment": {"platform": "cuda", "device": "a stand-in", "torch": "0"}, "problem": null}', '', 'validating 3f03bb32b24c6b9106e7a950d6d9d0b5aad48ac9
', '', '2026-12-31 11:41:03.373721', '2026-12-31 11:41:03.751991', '2026-12-31 11:41:04.120387');
INSERT INTO public.runs VALUES (4, '691ed0c418059eb57b2cdcd9', 'acme/widgets', '281e1e5a0a8f77406a382303249b537f', 'unit', 'local', '86ebabcaa3c7a440b970bbfdd044b4eba30dce08f089a167ef0685dc70e066d2', '{"name": "unit", "command": ["sh", "-c", "git rev-parse \"HEAD^{tree}\" >> \"$PICKGATE_CACHE/trees\"\nwhile test -e \"$PICKGATE_CACHE/hold\"; do sleep 0.1; done\ntest ! -e broken.txt"], "branches": ["release/evidence", "release/waiver", "release/again", "release/queue", "release/later", "release/cut-off", "release/conflict", "release/swept"]}', '[]', '3a6803a378500b23b6fb90e394df9df884a96871', '1fb3b70f4affb279f30568a9fdc55c58ff9bf51a', 'e4f210fa1cf23b8501c695ca412776a41d18bea3', 8, 'finished', 0, '9f1c6931f4d6', '691ed0c418059eb57b2cdcd9', '{"checks": [{"name": "command", "status": "failed", "reason": "the command exited with status 1", "seconds": 0.0, "detects": "", "unlisted": ""}], "environment": {}, "problem": null}', '', '', '', '2026-12-31 11:41:09.512485', '2026-12-31 11:41:09.560666', '2026-12-31 11:41:09.650918');
INSERT INTO public.runs VALUES (3, '91a21fe2805f551b6076d747', 'acme/widgets', '295c5f7733982e17acd361c0d5e71102', 'unit', 'local', '86ebabcaa3c7a440b970bbfdd044b4eba30dce08f089a167ef0685dc70e066d2', '{"name": "unit", "command": ["sh", "-c", "git rev-parse \"HEAD^{tree}\" >> \"$PICKGATE_CACHE/trees\"\nwhile test -e \"$PICKGATE_CACHE/hold\"; do sleep 0.1; done\ntest ! -e broken.txt"], "branches": ["release/evidence", "release/waiver", "release/again", "release/queue", "release/later", "release/cut-off", "release/conflict", "release/swept"]}', '[]', 'ce61c4624fdb132c8150e8fdf4d3984be0d943f9', '6c1e43bd74f9e0e9a63d9313621e58c35301e35a', 'dfb9c444505cf385b34274bcd60a8387610e474f', 4, 'finished', 0, '9f1c6931f4d6', '91a21fe2805f551b6076d747', '{"checks": [{"name": "command", "status": "passed", "reason": "", "seconds": 0.0, "detects": "", "unlisted": ""}], "environment": {}, "problem": null}', '', '', '', '2026-12-31 11:41:06.247753', '2026-12-31 11:41:06.299602', '2026-12-31 11:41:06.383505');
INSERT INTO public.runs VALUES (8, '99d88eb90f01b19d62a16a47', 'acme/widgets', '163aac3797140c69585277b513506b9e', 'unit', 'local', '86ebabcaa3c7a440b970bbfdd044b4eba30dce08f089a167ef0685dc70e066d2', '{"name": "unit", "command": ["sh", "-c", "git rev-parse \"HEAD^{tree}\" >> \"$PICKGATE_CACHE/trees\"\nwhile test -e \"$PICKGATE_CACHE/hold\"; do sleep 0.1; done\ntest ! -e broken.txt"], "branches": ["release/evidence", "release/waiver", "release/again", "release/queue", "release/later", "release/cut-off", "release/conflict", "release/swept"]}', '[]', 'a107f45cde1ff71b17226fb0e0323e36dfa50300', '99e46362fb1463aff977882220b46e820096699e', '5624b1297cf91e169f49df31123e59705d736042', 19, 'running', 0, '9f1c6931f4d6', '99d88eb90f01b19d62a16a47', NULL, '', '', '', '2026-12-31 11:41:23.102676', '2026-12-31 11:41:23.192643', NULL);
INSERT INTO public.runs VALUES (6, '5f6ca53021e6c20c5219a0ba', 'acme/widgets', '1aae160ff831951e7a20486daa2180d0', 'unit', 'local', '86ebabcaa3c7a440b970bbfdd044b4eba30dce08f089a167ef0685dc70e066d2', '{"name": "unit", "command": ["sh", "-c", "git rev-parse \"HEAD^{tree}\" >> \"$PICKGATE_CACHE/trees\"\nwhile test -e \"$PICKGATE_CACHE/hold\"; do sleep 0.1; done\ntest ! -e broken.txt"], "branches": ["release/evidence", "release/waiver", "release/again", "release/queue", "release/later", "release/cut-off", "release/conflict", "release/swept"]}', '[]', '95b6703022c6c8abb749c73fdeb32b06ed1d7bf0', '5603a30ee6e39bed715dea7ca1a9be32dd587325', '73d5a3834a7661a520da633a85977a3b26eabdad', 14, 'finished', 0, '9f1c6931f4d6', '5f6ca53021e6c20c5219a0ba', '{"checks": [{"name": "command", "status": "passed", "reason": "", "seconds": 0.0, "detects": "", "unlisted": ""}], "environment": {}, "problem": null}', '', '', '', '2026-12-31 11:41:17.582629', '2026-12-31 11:41:17.71519', '2026-12-31 11:41:17.920658');
INSERT INTO public.runs VALUES (7, 'b824bfb70ac2ca5dac8368db', 'acme/widgets', '6258b9e44a732b19dc4655b0fc50daf2', 'unit', 'local', '86ebabcaa3c7a440b970bbfdd044b4eba30dce08f089a167ef0685dc70e066d2', '{"name": "unit", "command": ["sh", "-c", "git rev-parse \"HEAD^{tree}\" >> \"$PICKGATE_CACHE/trees\"\nwhile test -e \"$PICKGATE_CACHE/hold\"; do sleep 0.1; done\ntest ! -e broken.txt"], "branches": ["release/evidence", "release/waiver", "release/again", "release/queue", "release/later", "release/cut-off", "release/conflict", "release/swept"]}', '[]', '741f364bc83863f742fe87ab7541f3567db57d50', '99e46362fb1463aff977882220b46e820096699e', 'beb771fc77539a52e5e97171b407cf2de1b4626c', 17, 'finished', 0, '9f1c6931f4d6', 'b824bfb70ac2ca5dac8368db', '{"checks": [{"name": "command", "status": "passed", "reason": "", "seconds": 0.0, "detects": "", "unlisted": ""}], "environment": {}, "problem": null}', '', '', '', '2026-12-31 11:41:20.477864', '2026-12-31 11:41:20.674217', '2026-12-31 11:41:21.050723');
INSERT INTO public.sweeps VALUES ('acme/widgets', 'fixes', '0 3 * * *', '2027-01-01 03:00:00', '2026-12-31 11:41:28.224286', 15, 'http://github.test/acme/widgets/issues/15', '{"release/swept": {"already has a PR": 1}}', '{"source": "main", "upstream": null, "targets": [{"name": "release/swept", "tip": "985bfd26abea24b694dd14208f6ec4457fe85fb3", "entries": [{"change": {"commits": ["f9a98e7b92b5dca5389896b1bab5aea61b92355d"], "number": null, "upstream": null, "coauthor": null, "note": ""}, "names": ["f9a98e7b92b5dca5389896b1bab5aea61b92355d"], "subject": "Swept one", "state": "reverted", "evidence": "Reverted by 2f0c935d36f0. Yet release/swept has f9a98e7b92b5 as 985bfd26abea, by its trailer.", "conflicts": [], "prerequisites": [], "searched": false, "revert": {"commits": ["2f0c935d36f083a13cd379c464ebcbdc593bdb65"], "number": null, "upstream": null, "coauthor": null, "note": ""}, "still_on_target": true, "pull": null}, {"change": {"commits": ["4a29cb0a2dff89dce37b68604b33c2ef1d61a325"], "number": null, "upstream": null, "coauthor": null, "note": ""}, "names": ["4a29cb0a2dff89dce37b68604b33c2ef1d61a325"], "subject": "Swept two", "state": "ready", "evidence": "It applies cleanly to release/swept.", "conflicts": [], "prerequisites": [], "searched": false, "revert": null, "still_on_target": false, "pull": null}]}], "problems": []}', '2026-12-31 11:41:17.435636', '');
INSERT INTO public.timers VALUES ('discover', '2026-12-31 11:41:01.905809');
INSERT INTO public.timers VALUES ('prune', '2026-12-31 11:41:01.945487');
INSERT INTO public.timers VALUES ('deliveries', '2026-12-31 11:41:02.098642');
INSERT INTO public.timers VALUES ('survey acme/widgets', '2026-12-31 11:41:02.153104');
INSERT INTO public.workers VALUES ('9f1c6931f4d6-0', '9f1c6931f4d6', '2026-12-31 11:41:26.915018');
SELECT pg_catalog.setval('public.backports_id_seq', 9, true);
SELECT pg_catalog.setval('public.events_id_seq', 7, true);
SELECT pg_catalog.setval('public.fixes_id_seq', 9, true);
SELECT pg_catalog.setval('public.grants_id_seq', 1, true);
SELECT pg_catalog.setval('public.jobs_id_seq', 171, true);
SELECT pg_catalog.setval('public.runs_id_seq', 8, true);
ALTER TABLE ONLY dbos.application_versions
    ADD CONSTRAINT application_versions_pkey PRIMARY KEY (version_id);
ALTER TABLE ONLY dbos.application_versions
    ADD CONSTRAINT application_versions_version_name_key UNIQUE (version_name);
ALTER TABLE ONLY dbos.dbos_migrations
    ADD CONSTRAINT dbos_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY dbos.durable_object_state
    ADD CONSTRAINT durable_object_state_pkey PRIMARY KEY (application_name, object_name, object_id, key);
ALTER TABLE ONLY dbos.event_dispatch_kv
    ADD CONSTRAINT event_dispatch_kv_pkey PRIMARY KEY (service_name, workflow_fn_name, key);
ALTER TABLE ONLY dbos.external_objects
    ADD CONSTRAINT external_objects_pkey PRIMARY KEY (store_id, object_key);
ALTER TABLE ONLY dbos.notifications
    ADD CONSTRAINT notifications_pkey PRIMARY KEY (message_uuid);
ALTER TABLE ONLY dbos.operation_outputs
    ADD CONSTRAINT operation_outputs_pkey PRIMARY KEY (workflow_uuid, function_id);
ALTER TABLE ONLY dbos.queues
    ADD CONSTRAINT queues_name_key UNIQUE (name);
ALTER TABLE ONLY dbos.queues
    ADD CONSTRAINT queues_pkey PRIMARY KEY (queue_id);
ALTER TABLE ONLY dbos.streams
    ADD CONSTRAINT streams_pkey PRIMARY KEY (workflow_uuid, key, "offset");
ALTER TABLE ONLY dbos.workflow_events_history
    ADD CONSTRAINT workflow_events_history_pkey PRIMARY KEY (workflow_uuid, function_id, key);
ALTER TABLE ONLY dbos.workflow_events
    ADD CONSTRAINT workflow_events_pkey PRIMARY KEY (workflow_uuid, key);
ALTER TABLE ONLY dbos.workflow_input
    ADD CONSTRAINT workflow_input_pkey PRIMARY KEY (workflow_uuid);
ALTER TABLE ONLY dbos.workflow_output
    ADD CONSTRAINT workflow_output_pkey PRIMARY KEY (workflow_uuid);
ALTER TABLE ONLY dbos.workflow_schedules
    ADD CONSTRAINT workflow_schedules_pkey PRIMARY KEY (schedule_id);
ALTER TABLE ONLY dbos.workflow_schedules
    ADD CONSTRAINT workflow_schedules_schedule_name_key UNIQUE (schedule_name);
ALTER TABLE ONLY dbos.workflow_status
    ADD CONSTRAINT workflow_status_pkey PRIMARY KEY (workflow_uuid);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.backports
    ADD CONSTRAINT pk_backports PRIMARY KEY (id);
ALTER TABLE ONLY public.commands
    ADD CONSTRAINT pk_commands PRIMARY KEY (key);
ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT pk_deliveries PRIMARY KEY (id);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT pk_events PRIMARY KEY (id);
ALTER TABLE ONLY public.fixes
    ADD CONSTRAINT pk_fixes PRIMARY KEY (id);
ALTER TABLE ONLY public.grants
    ADD CONSTRAINT pk_grants PRIMARY KEY (id);
ALTER TABLE ONLY public.interests
    ADD CONSTRAINT pk_interests PRIMARY KEY (repo, number, key, side);
ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT pk_jobs PRIMARY KEY (id);
ALTER TABLE ONLY public.pulls
    ADD CONSTRAINT pk_pulls PRIMARY KEY (repo, number);
ALTER TABLE ONLY public.runs
    ADD CONSTRAINT pk_runs PRIMARY KEY (id);
ALTER TABLE ONLY public.sweeps
    ADD CONSTRAINT pk_sweeps PRIMARY KEY (repo, name);
ALTER TABLE ONLY public.timers
    ADD CONSTRAINT pk_timers PRIMARY KEY (name);
ALTER TABLE ONLY public.workers
    ADD CONSTRAINT pk_workers PRIMARY KEY (id);
ALTER TABLE ONLY public.fixes
    ADD CONSTRAINT uq_fixes_repo_identity UNIQUE (repo, identity);
ALTER TABLE ONLY public.grants
    ADD CONSTRAINT uq_grants_key_kind UNIQUE (key, kind);
ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT uq_jobs_twin_key UNIQUE (twin_key);
ALTER TABLE ONLY public.runs
    ADD CONSTRAINT uq_runs_token UNIQUE (token);
CREATE INDEX idx_application_versions_owner_timestamp ON dbos.application_versions USING btree (application_name, version_timestamp DESC);
CREATE INDEX idx_application_versions_timestamp ON dbos.application_versions USING btree (version_timestamp DESC);
CREATE INDEX idx_external_objects_store_created_at ON dbos.external_objects USING btree (store_id, created_at);
CREATE INDEX idx_operation_outputs_completed_at_function_name_v2 ON dbos.operation_outputs USING btree (completed_at_epoch_ms, function_name) INCLUDE (application_name);
CREATE INDEX idx_operation_outputs_retention ON dbos.operation_outputs USING btree (retention_timestamp);
CREATE INDEX idx_workflow_input_retention ON dbos.workflow_input USING btree (retention_timestamp);
CREATE INDEX idx_workflow_output_retention ON dbos.workflow_output USING btree (retention_timestamp);
CREATE INDEX idx_workflow_status_archive_pending ON dbos.workflow_status USING btree (application_name, completed_at, workflow_uuid) WHERE (archive_pending IS TRUE);
CREATE INDEX idx_workflow_status_attributes ON dbos.workflow_status USING gin (attributes) WHERE (attributes IS NOT NULL);
CREATE INDEX idx_workflow_status_completed_at ON dbos.workflow_status USING btree (completed_at) WHERE (completed_at IS NOT NULL);
CREATE INDEX idx_workflow_status_deadline_v2 ON dbos.workflow_status USING btree (workflow_deadline_epoch_ms) WHERE ((status = ANY (ARRAY['ENQUEUED'::text, 'PENDING'::text, 'DELAYED'::text, 'SUSPENDED'::text])) AND (workflow_deadline_epoch_ms IS NOT NULL));
CREATE INDEX idx_workflow_status_delayed ON dbos.workflow_status USING btree (delay_until_epoch_ms) WHERE (status = 'DELAYED'::text);
CREATE INDEX idx_workflow_status_failed ON dbos.workflow_status USING btree (status, created_at) WHERE (status = ANY (ARRAY['ERROR'::text, 'CANCELLED'::text, 'MAX_RECOVERY_ATTEMPTS_EXCEEDED'::text]));
CREATE INDEX idx_workflow_status_forked_from ON dbos.workflow_status USING btree (forked_from) WHERE (forked_from IS NOT NULL);
CREATE INDEX idx_workflow_status_in_flight_v2 ON dbos.workflow_status USING btree (queue_name, status, priority, created_at) INCLUDE (application_name) WHERE (status = ANY (ARRAY['ENQUEUED'::text, 'PENDING'::text]));
CREATE INDEX idx_workflow_status_object ON dbos.workflow_status USING btree (object_name, created_at) INCLUDE (application_name) WHERE (object_name IS NOT NULL);
CREATE INDEX idx_workflow_status_object_id ON dbos.workflow_status USING btree (object_id, created_at) INCLUDE (application_name) WHERE (object_id IS NOT NULL);
CREATE INDEX idx_workflow_status_parent_workflow_id ON dbos.workflow_status USING btree (parent_workflow_id) WHERE (parent_workflow_id IS NOT NULL);
CREATE INDEX idx_workflow_status_partition_dequeue_v3 ON dbos.workflow_status USING btree (queue_name, status, queue_partition_key, priority, created_at, workflow_uuid) INCLUDE (application_name) WHERE ((status = ANY (ARRAY['ENQUEUED'::text, 'PENDING'::text])) AND (queue_partition_key IS NOT NULL));
CREATE INDEX idx_workflow_status_pending ON dbos.workflow_status USING btree (created_at) WHERE (status = 'PENDING'::text);
CREATE INDEX idx_workflow_status_rate_limited ON dbos.workflow_status USING btree (queue_name, started_at_epoch_ms) WHERE (rate_limited = true);
CREATE INDEX idx_workflow_status_schedule_name ON dbos.workflow_status USING btree (schedule_name) WHERE (schedule_name IS NOT NULL);
CREATE INDEX idx_workflow_status_started_at ON dbos.workflow_status USING btree (started_at_epoch_ms) WHERE (started_at_epoch_ms IS NOT NULL);
CREATE INDEX idx_workflow_status_suspended ON dbos.workflow_status USING btree (delay_until_epoch_ms) WHERE (status = 'SUSPENDED'::text);
CREATE INDEX idx_workflow_topic ON dbos.notifications USING btree (destination_uuid, topic);
CREATE UNIQUE INDEX uq_application_versions_owner_version ON dbos.application_versions USING btree (application_name, version_name) WHERE (application_name IS NOT NULL);
CREATE UNIQUE INDEX uq_application_versions_unclaimed_version ON dbos.application_versions USING btree (version_name) WHERE (application_name IS NULL);
CREATE UNIQUE INDEX uq_workflow_status_dedup_id ON dbos.workflow_status USING btree (queue_name, deduplication_id) WHERE (deduplication_id IS NOT NULL);
CREATE INDEX workflow_status_created_at_index ON dbos.workflow_status USING btree (created_at);
CREATE INDEX ix_backports_fix_id_target ON public.backports USING btree (fix_id, target);
CREATE INDEX ix_backports_repo_branch ON public.backports USING btree (repo, branch);
CREATE INDEX ix_backports_repo_number ON public.backports USING btree (repo, number);
CREATE INDEX ix_backports_repo_target_state ON public.backports USING btree (repo, target, state);
CREATE INDEX ix_backports_state_fix_id ON public.backports USING btree (state, fix_id);
CREATE INDEX ix_backports_target_fix_id ON public.backports USING btree (target, fix_id);
CREATE INDEX ix_commands_repo_number ON public.commands USING btree (repo, number);
CREATE INDEX ix_commands_repo_state ON public.commands USING btree (repo, state);
CREATE INDEX ix_deliveries_received_at ON public.deliveries USING btree (received_at);
CREATE INDEX ix_events_repo_number ON public.events USING btree (repo, number);
CREATE INDEX ix_fixes_repo_updated_at ON public.fixes USING btree (repo, updated_at);
CREATE INDEX ix_fixes_updated_at ON public.fixes USING btree (updated_at);
CREATE INDEX ix_grants_repo_number ON public.grants USING btree (repo, number);
CREATE INDEX ix_interests_key ON public.interests USING btree (key);
CREATE INDEX ix_jobs_digest ON public.jobs USING btree (digest);
CREATE INDEX ix_jobs_state_run_at ON public.jobs USING btree (state, run_at);
CREATE INDEX ix_pulls_alarm ON public.pulls USING btree (alarm);
CREATE INDEX ix_pulls_open_repo_base ON public.pulls USING btree (open, repo, base);
CREATE INDEX ix_pulls_repo_head ON public.pulls USING btree (repo, head);
CREATE INDEX ix_runs_finished_at ON public.runs USING btree (finished_at);
CREATE INDEX ix_runs_key ON public.runs USING btree (key);
CREATE INDEX ix_runs_repo_tree ON public.runs USING btree (repo, tree);
CREATE INDEX ix_runs_state_repo ON public.runs USING btree (state, repo);
CREATE TRIGGER dbos_notifications_trigger AFTER INSERT ON dbos.notifications FOR EACH ROW EXECUTE FUNCTION dbos.notifications_function();
ALTER TABLE ONLY dbos.notifications
    ADD CONSTRAINT notifications_destination_uuid_fkey FOREIGN KEY (destination_uuid) REFERENCES dbos.workflow_status(workflow_uuid) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY dbos.streams
    ADD CONSTRAINT streams_workflow_uuid_fkey FOREIGN KEY (workflow_uuid) REFERENCES dbos.workflow_status(workflow_uuid) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY dbos.workflow_events_history
    ADD CONSTRAINT workflow_events_history_workflow_uuid_fkey FOREIGN KEY (workflow_uuid) REFERENCES dbos.workflow_status(workflow_uuid) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY dbos.workflow_events
    ADD CONSTRAINT workflow_events_workflow_uuid_fkey FOREIGN KEY (workflow_uuid) REFERENCES dbos.workflow_status(workflow_uuid) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public.backports
    ADD CONSTRAINT fk_backports_fix_id FOREIGN KEY (fix_id) REFERENCES public.fixes(id);
