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
    created_at timestamp without time zone NOT NULL,
    unresolved json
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
    updated_at timestamp without time zone NOT NULL,
    change json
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
CREATE TABLE public.ledger_branches (
    repo text NOT NULL,
    name text NOT NULL,
    history text NOT NULL,
    url text NOT NULL,
    tip text,
    decisions text,
    read_at timestamp without time zone,
    is_cut_short boolean NOT NULL
);
CREATE TABLE public.ledger_cells (
    fix_id bigint NOT NULL,
    target text NOT NULL,
    repo text NOT NULL,
    state text NOT NULL,
    how text NOT NULL,
    reason text NOT NULL,
    commit text,
    carriers json NOT NULL,
    number bigint,
    url text NOT NULL
);
CREATE TABLE public.merging_batches (
    repo text NOT NULL,
    branch text NOT NULL,
    base_commit text NOT NULL,
    numbers json NOT NULL,
    heads json NOT NULL,
    added_tests json NOT NULL,
    began_at timestamp without time zone NOT NULL
);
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
    conclusion text NOT NULL,
    waits_for json NOT NULL,
    headline text NOT NULL,
    approvers json NOT NULL,
    tested_tree text,
    alarm text NOT NULL,
    looked_at timestamp without time zone NOT NULL,
    state text DEFAULT 'waiting'::text NOT NULL,
    is_shown boolean DEFAULT false NOT NULL,
    notes json DEFAULT '{}'::json NOT NULL
);
CREATE TABLE public.queue_entries (
    repo text NOT NULL,
    branch text NOT NULL,
    head text NOT NULL,
    stage text NOT NULL,
    number bigint NOT NULL,
    priority bigint NOT NULL,
    shown_place bigint NOT NULL,
    added_tests json NOT NULL,
    waived json NOT NULL,
    batch json NOT NULL,
    trusted boolean NOT NULL,
    alone boolean NOT NULL,
    asked boolean NOT NULL,
    joined_at timestamp without time zone NOT NULL,
    expected_at timestamp without time zone,
    shown_behind bigint
);
CREATE TABLE public.repositories (
    key text NOT NULL,
    github_id bigint,
    name text NOT NULL,
    former_names json NOT NULL,
    unidentified_since timestamp without time zone,
    policy_source text,
    policy_digest text NOT NULL,
    word text NOT NULL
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
    finished_at timestamp without time zone,
    content text DEFAULT ''::text NOT NULL,
    branch text DEFAULT ''::text NOT NULL,
    stack json DEFAULT '[]'::json NOT NULL,
    trusted boolean DEFAULT true NOT NULL,
    seconds bigint DEFAULT '0'::bigint NOT NULL,
    pull_tests json DEFAULT '{}'::json NOT NULL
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
    problem text NOT NULL,
    report json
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
INSERT INTO dbos.application_versions VALUES ('0cee4963-c411-4ae9-bddc-29cec1feddaa', '1', 1798773771914, 1798773771914, 'pickgate');
INSERT INTO dbos.dbos_migrations VALUES (142);
INSERT INTO dbos.queues VALUES ('3e543464-3fbc-4f0a-b125-7246888a1cd7', 'commands', NULL, 8, NULL, NULL, true, false, 2, 1798773771852, 1798773771849, 'pickgate', NULL, NULL, NULL, NULL);
INSERT INTO dbos.queues VALUES ('5c26a71a-5c1b-41aa-aa66-8f19f0f5d2de', 'gate', NULL, 8, NULL, NULL, true, false, 2, 1798773771865, 1798773771864, 'pickgate', NULL, NULL, NULL, NULL);
INSERT INTO dbos.queues VALUES ('ff000b2f-48e0-44ac-aee0-c30db12fc871', 'ledger', NULL, 8, NULL, NULL, true, false, 2, 1798773771871, 1798773771870, 'pickgate', NULL, NULL, NULL, NULL);
INSERT INTO dbos.queues VALUES ('867dc06c-e7d8-41f5-a673-7b4a68e18877', 'resolver', NULL, 8, NULL, NULL, true, false, 2, 1798773771877, 1798773771876, 'pickgate', NULL, NULL, NULL, NULL);
INSERT INTO dbos.queues VALUES ('3388c7e5-f3f3-4839-9f20-6b625876c8e9', 'reverts', NULL, 8, NULL, NULL, true, false, 2, 1798773771883, 1798773771882, 'pickgate', NULL, NULL, NULL, NULL);
INSERT INTO dbos.queues VALUES ('d34d227a-84b2-4cd1-9a0c-d7bfd546fae9', 'runs', NULL, 8, NULL, NULL, true, false, 2, 1798773771890, 1798773771888, 'pickgate', NULL, NULL, NULL, NULL);
INSERT INTO dbos.queues VALUES ('e1c3761f-5b18-46a1-a656-0d9bdf6c7a09', 'survey', NULL, 8, NULL, NULL, true, false, 2, 1798773771897, 1798773771896, 'pickgate', NULL, NULL, NULL, NULL);
INSERT INTO dbos.queues VALUES ('39626436-f7a3-48fd-8482-285bfc282204', 'sweeps', NULL, 8, NULL, NULL, true, false, 2, 1798773771901, 1798773771900, 'pickgate', NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_input VALUES ('5d5858b3-6aba-4820-9af5-43f214d17b8a', 'gASVJQAAAAAAAAB9lCiMBGFyZ3OUjACUjAZzdXJ2ZXmUhpSMBmt3YXJnc5R9lHUu', 1798773772064);
INSERT INTO dbos.workflow_input VALUES ('c2db9620-6dc9-4ae8-80b3-fe3c9b44a48b', 'gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZzdXJ2ZXmUhpSMBmt3YXJnc5R9lHUu', 1798773772273);
INSERT INTO dbos.workflow_input VALUES ('7aee4d30-cb2c-4995-9605-427dee94294c', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==', 1798773772528);
INSERT INTO dbos.workflow_input VALUES ('3dd80d9b-41bf-4203-9703-2fabd10ab5ee', 'gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZsZWRnZXKUhpSMBmt3YXJnc5R9lHUu', 1798773772532);
INSERT INTO dbos.workflow_input VALUES ('72678b9a-8dfe-4074-af56-1e4f847c5bff', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798773772719);
INSERT INTO dbos.workflow_input VALUES ('421a4962-ed70-4ff6-8336-066f17630fef', 'gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=', 1798773772778);
INSERT INTO dbos.workflow_input VALUES ('9e484f3e-3caf-4072-9d06-6ffb17e3348e', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798773773319);
INSERT INTO dbos.workflow_input VALUES ('f62d5711-1bc8-40d1-906c-6819ad2c1748', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==', 1798773773847);
INSERT INTO dbos.workflow_input VALUES ('68eb339c-1fd5-4f71-ab39-c039e2c46815', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798773774480);
INSERT INTO dbos.workflow_input VALUES ('fe343700-f9ab-45a0-8d87-e205910aea35', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==', 1798773774484);
INSERT INTO dbos.workflow_input VALUES ('8ccb62dd-9446-4c4d-9de2-6dbf91e3d385', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==', 1798773774695);
INSERT INTO dbos.workflow_input VALUES ('158139dd-0293-4ff9-a433-f48192742a59', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798773774918);
INSERT INTO dbos.workflow_input VALUES ('a836883d-fe7c-4e95-b4eb-0917d184bbaa', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==', 1798773774921);
INSERT INTO dbos.workflow_input VALUES ('bbf6a82e-e1b4-41fa-8282-61e5ccf0e55e', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==', 1798773775066);
INSERT INTO dbos.workflow_input VALUES ('56a3dbd6-a279-469c-a280-e231e2059158', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798773776009);
INSERT INTO dbos.workflow_input VALUES ('2332b66a-8121-43a5-9dc9-f78b80f41794', 'gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=', 1798773776179);
INSERT INTO dbos.workflow_input VALUES ('d7eebb0f-ca61-4d2c-97ef-f26b0a751a30', 'gASVMgAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAdyZXZlcnRzlIaUjAZrd2FyZ3OUfZR1Lg==', 1798773776492);
INSERT INTO dbos.workflow_input VALUES ('e1bf17ea-8a7e-452a-b9d3-d5fd535d9ea9', 'gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZsZWRnZXKUhpSMBmt3YXJnc5R9lHUu', 1798773776572);
INSERT INTO dbos.workflow_input VALUES ('0fcbaf52-5acc-4080-82f8-6f5443aa6d84', 'gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=', 1798773777013);
INSERT INTO dbos.workflow_input VALUES ('d290de18-0742-4b08-8021-bdf2f49f178e', 'gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=', 1798773777165);
INSERT INTO dbos.workflow_input VALUES ('55a2ad5c-898d-40fb-97c4-861f37bbb575', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==', 1798773777335);
INSERT INTO dbos.workflow_input VALUES ('b208287c-477c-4408-86c9-e3b91ea54eef', 'gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZsZWRnZXKUhpSMBmt3YXJnc5R9lHUu', 1798773777423);
INSERT INTO dbos.workflow_input VALUES ('67d4409a-bdb5-401c-927a-78a6f7490d78', 'gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=', 1798773777457);
INSERT INTO dbos.workflow_input VALUES ('70b28e44-424e-4151-b632-40acb601d0f6', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798773777598);
INSERT INTO dbos.workflow_input VALUES ('bcaf78cb-4fa4-4c81-87df-f84f430af639', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==', 1798773777603);
INSERT INTO dbos.workflow_input VALUES ('47e173c1-2667-4ee7-a188-55917c5dc4aa', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==', 1798773777699);
INSERT INTO dbos.workflow_input VALUES ('5747d88d-4c06-40aa-98a0-640c03cd1d59', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798773778762);
INSERT INTO dbos.workflow_input VALUES ('5a483df2-ac9a-437a-a101-acde740a78af', 'gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=', 1798773778782);
INSERT INTO dbos.workflow_input VALUES ('044ec792-e0ba-4117-8615-b9a0f2d31c79', 'gASVMgAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAdyZXZlcnRzlIaUjAZrd2FyZ3OUfZR1Lg==', 1798773778985);
INSERT INTO dbos.workflow_input VALUES ('ee8f6eae-0a39-41f2-bd24-6ef181ce1746', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798773779224);
INSERT INTO dbos.workflow_input VALUES ('65423338-e26b-4272-adf7-7ce577fcb773', 'gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZsZWRnZXKUhpSMBmt3YXJnc5R9lHUu', 1798773779289);
INSERT INTO dbos.workflow_input VALUES ('64856425-c06f-447b-a1e0-c1504eef7326', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798773780664);
INSERT INTO dbos.workflow_input VALUES ('2223df6d-927f-45cc-a71e-f9a690affdcf', 'gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=', 1798773780698);
INSERT INTO dbos.workflow_input VALUES ('80f63690-89f1-4dbb-bf72-c1d4a43c4f20', 'gASVMgAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAdyZXZlcnRzlIaUjAZrd2FyZ3OUfZR1Lg==', 1798773780906);
INSERT INTO dbos.workflow_input VALUES ('1ed7cbe5-26cc-44a8-861a-173200c01678', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798773780984);
INSERT INTO dbos.workflow_input VALUES ('6c694ab3-6a06-4945-8f3e-b909e557dc8e', 'gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZsZWRnZXKUhpSMBmt3YXJnc5R9lHUu', 1798773781026);
INSERT INTO dbos.workflow_input VALUES ('c4cb2660-f37e-495e-be52-ad83fe2986c3', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==', 1798773781250);
INSERT INTO dbos.workflow_input VALUES ('fc3245bb-773c-493d-8679-0f38e2c3f535', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798773781506);
INSERT INTO dbos.workflow_input VALUES ('a5029988-0952-489d-a682-ec711b44b619', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==', 1798773781510);
INSERT INTO dbos.workflow_input VALUES ('a8612d3d-145a-4caa-aa8c-396856d1f1c8', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==', 1798773781658);
INSERT INTO dbos.workflow_input VALUES ('be5cd244-faee-4cb1-88e8-c31c354802cf', 'gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=', 1798773782574);
INSERT INTO dbos.workflow_input VALUES ('074661c6-d9d3-4e01-ba86-a4607b86419e', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798773782695);
INSERT INTO dbos.workflow_input VALUES ('798ff1bf-1ca9-4af0-83e3-35217a51af2d', 'gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=', 1798773782897);
INSERT INTO dbos.workflow_input VALUES ('f543e816-0759-4249-b6cc-830d94d9a8a3', 'gASVMgAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAdyZXZlcnRzlIaUjAZrd2FyZ3OUfZR1Lg==', 1798773783017);
INSERT INTO dbos.workflow_input VALUES ('980d95cd-b3e2-4673-ac92-86e5f74b2655', 'gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZsZWRnZXKUhpSMBmt3YXJnc5R9lHUu', 1798773783260);
INSERT INTO dbos.workflow_input VALUES ('110ff4ae-5402-4cf9-bca3-c1f897b8db30', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==', 1798773783515);
INSERT INTO dbos.workflow_input VALUES ('e2854184-8899-45ad-941d-0cfd3ac0bea3', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798773783761);
INSERT INTO dbos.workflow_input VALUES ('51811033-e54a-4a61-a0d7-a87f546e5c64', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==', 1798773783764);
INSERT INTO dbos.workflow_input VALUES ('7610c333-d168-4a08-8a0d-c3e2743d01f7', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==', 1798773783905);
INSERT INTO dbos.workflow_input VALUES ('a1bd345b-b217-4928-ae8a-ee2d6aa15d25', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798773784991);
INSERT INTO dbos.workflow_input VALUES ('6af8cd13-2502-447f-ade8-515d5dca1a11', 'gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=', 1798773785015);
INSERT INTO dbos.workflow_input VALUES ('15c30557-24f9-4c2e-bcc0-67525ed05949', 'gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZzdXJ2ZXmUhpSMBmt3YXJnc5R9lHUu', 1798773785193);
INSERT INTO dbos.workflow_input VALUES ('3fb764a2-fa6a-4978-af5a-46493b697faf', 'gASVMgAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAdyZXZlcnRzlIaUjAZrd2FyZ3OUfZR1Lg==', 1798773787803);
INSERT INTO dbos.workflow_input VALUES ('327ae2db-be6b-44a3-bb83-6ad813c3d29e', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798773788649);
INSERT INTO dbos.workflow_input VALUES ('e72da9d5-44d3-476d-be54-4f6dc298dcb2', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==', 1798773791345);
INSERT INTO dbos.workflow_input VALUES ('960dbed6-ce54-44c9-8294-5ea8171e71be', 'gASVMgAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAdyZXZlcnRzlIaUjAZrd2FyZ3OUfZR1Lg==', 1798773792745);
INSERT INTO dbos.workflow_input VALUES ('06068c00-7533-44dd-83ec-3013d3eebd25', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798773795517);
INSERT INTO dbos.workflow_input VALUES ('1e475e23-f15d-4b93-a319-70c695f0b171', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798773786332);
INSERT INTO dbos.workflow_input VALUES ('112f1b83-a77d-4ace-aecf-669652e5aadc', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==', 1798773788447);
INSERT INTO dbos.workflow_input VALUES ('7d77d7f5-9e0c-4597-b54c-8cca47b92c63', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==', 1798773788653);
INSERT INTO dbos.workflow_input VALUES ('c5fe27a6-c3e6-4195-baaf-775ffc09489e', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798773789788);
INSERT INTO dbos.workflow_input VALUES ('65052619-f761-4900-b23d-e34e4a4b18df', 'gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=', 1798773789938);
INSERT INTO dbos.workflow_input VALUES ('b3702ffe-ca5c-40ca-9bc1-d76b6ceafd35', 'gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZsZWRnZXKUhpSMBmt3YXJnc5R9lHUu', 1798773791113);
INSERT INTO dbos.workflow_input VALUES ('3565c756-0ae5-4aa9-b891-90d4fe6cab74', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798773791342);
INSERT INTO dbos.workflow_input VALUES ('82e5dbd4-e766-40fa-893c-2c6820ace2e6', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798773792844);
INSERT INTO dbos.workflow_input VALUES ('ec09eda9-962c-47ed-b888-f0b24c59e364', 'gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=', 1798773795701);
INSERT INTO dbos.workflow_input VALUES ('9cba5001-0c95-4ad6-b369-28fc0e416a91', 'gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=', 1798773786359);
INSERT INTO dbos.workflow_input VALUES ('3e845317-6d54-4129-aab0-437c66f730f6', 'gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZzdXJ2ZXmUhpSMBmt3YXJnc5R9lHUu', 1798773786524);
INSERT INTO dbos.workflow_input VALUES ('9851a65a-d964-4857-8e52-44ad7d924d69', 'gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=', 1798773790721);
INSERT INTO dbos.workflow_input VALUES ('47f4d254-1690-49ef-a716-7a9e8ab9e94f', 'gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=', 1798773790850);
INSERT INTO dbos.workflow_input VALUES ('f1794378-181d-4102-907e-28a08a1cc362', 'gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=', 1798773791174);
INSERT INTO dbos.workflow_input VALUES ('94d19e60-32f8-43b6-9686-92777564be3d', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798773794179);
INSERT INTO dbos.workflow_input VALUES ('ac48b817-66ab-4bd4-9850-cdbcc6dcb863', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798773787663);
INSERT INTO dbos.workflow_input VALUES ('01b8debb-73f0-4946-b830-71e312ab6ce0', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798773788168);
INSERT INTO dbos.workflow_input VALUES ('9faf9d68-367b-4db5-a50f-0c10ac16a0de', 'gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZzd2VlcHOUhpSMBmt3YXJnc5R9lHUu', 1798773788185);
INSERT INTO dbos.workflow_input VALUES ('fe41f3cc-2e3b-4fc2-9725-31688bb1e409', 'gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZzd2VlcHOUhpSMBmt3YXJnc5R9lHUu', 1798773787666);
INSERT INTO dbos.workflow_input VALUES ('2c836a42-8e96-448c-8920-2a4cd65403f4', 'gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=', 1798773787927);
INSERT INTO dbos.workflow_input VALUES ('e7c6c9d2-5f87-4f2b-9309-8af7498cf847', 'gASVMgAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAdyZXZlcnRzlIaUjAZrd2FyZ3OUfZR1Lg==', 1798773790231);
INSERT INTO dbos.workflow_input VALUES ('eb10a4e4-04a6-46f8-a632-8b345e7731c8', 'gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZsZWRnZXKUhpSMBmt3YXJnc5R9lHUu', 1798773790422);
INSERT INTO dbos.workflow_input VALUES ('7f8e7368-7b08-4b39-a714-0ce6ed89da94', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==', 1798773791007);
INSERT INTO dbos.workflow_input VALUES ('f56587cc-7e43-4b48-954c-b630fb1b54c0', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==', 1798773791478);
INSERT INTO dbos.workflow_input VALUES ('66a61302-484e-455a-93f9-ab4fd7cf12c7', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==', 1798773793078);
INSERT INTO dbos.workflow_input VALUES ('fbf31226-581e-401d-bc41-9788368646da', 'gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=', 1798773796897);
INSERT INTO dbos.workflow_input VALUES ('70bac456-84c0-42d1-a642-37865f523651', 'gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZsZWRnZXKUhpSMBmt3YXJnc5R9lHUu', 1798773788368);
INSERT INTO dbos.workflow_input VALUES ('c7ee1ba7-78a3-420b-abb9-4397a6845892', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==', 1798773788799);
INSERT INTO dbos.workflow_input VALUES ('1301f8b5-3b73-4159-a8f7-9bb38634f9f3', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798773792504);
INSERT INTO dbos.workflow_input VALUES ('ce42a014-e44d-4a55-a2b5-85ac416b9787', 'gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZsZWRnZXKUhpSMBmt3YXJnc5R9lHUu', 1798773792894);
INSERT INTO dbos.workflow_input VALUES ('f0b80950-ae91-4432-9bf2-e75e6e14f412', 'gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=', 1798773792537);
INSERT INTO dbos.workflow_input VALUES ('651d70fc-64b6-40db-afce-da264231dedc', 'gASVMgAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAdyZXZlcnRzlIaUjAZrd2FyZ3OUfZR1Lg==', 1798773795937);
INSERT INTO dbos.workflow_output VALUES ('5d5858b3-6aba-4820-9af5-43f214d17b8a', 'gAROLg==', NULL, 1798773772270);
INSERT INTO dbos.workflow_output VALUES ('c2db9620-6dc9-4ae8-80b3-fe3c9b44a48b', 'gAROLg==', NULL, 1798773772522);
INSERT INTO dbos.workflow_output VALUES ('7aee4d30-cb2c-4995-9605-427dee94294c', 'gAROLg==', NULL, 1798773772600);
INSERT INTO dbos.workflow_output VALUES ('72678b9a-8dfe-4074-af56-1e4f847c5bff', 'gAROLg==', NULL, 1798773773164);
INSERT INTO dbos.workflow_output VALUES ('421a4962-ed70-4ff6-8336-066f17630fef', 'gAROLg==', NULL, 1798773773428);
INSERT INTO dbos.workflow_output VALUES ('f62d5711-1bc8-40d1-906c-6819ad2c1748', 'gAROLg==', NULL, 1798773774233);
INSERT INTO dbos.workflow_output VALUES ('9e484f3e-3caf-4072-9d06-6ffb17e3348e', 'gAROLg==', NULL, 1798773774237);
INSERT INTO dbos.workflow_output VALUES ('3dd80d9b-41bf-4203-9703-2fabd10ab5ee', 'gAROLg==', NULL, 1798773774263);
INSERT INTO dbos.workflow_output VALUES ('fe343700-f9ab-45a0-8d87-e205910aea35', 'gAROLg==', NULL, 1798773774669);
INSERT INTO dbos.workflow_output VALUES ('68eb339c-1fd5-4f71-ab39-c039e2c46815', 'gAROLg==', NULL, 1798773774683);
INSERT INTO dbos.workflow_output VALUES ('8ccb62dd-9446-4c4d-9de2-6dbf91e3d385', 'gAROLg==', NULL, 1798773774736);
INSERT INTO dbos.workflow_output VALUES ('a836883d-fe7c-4e95-b4eb-0917d184bbaa', 'gAROLg==', NULL, 1798773774972);
INSERT INTO dbos.workflow_output VALUES ('158139dd-0293-4ff9-a433-f48192742a59', 'gAROLg==', NULL, 1798773775061);
INSERT INTO dbos.workflow_output VALUES ('bbf6a82e-e1b4-41fa-8282-61e5ccf0e55e', 'gAROLg==', NULL, 1798773775100);
INSERT INTO dbos.workflow_output VALUES ('2332b66a-8121-43a5-9dc9-f78b80f41794', 'gAROLg==', NULL, 1798773776564);
INSERT INTO dbos.workflow_output VALUES ('d7eebb0f-ca61-4d2c-97ef-f26b0a751a30', 'gAROLg==', NULL, 1798773776655);
INSERT INTO dbos.workflow_output VALUES ('e1bf17ea-8a7e-452a-b9d3-d5fd535d9ea9', 'gAROLg==', NULL, 1798773776869);
INSERT INTO dbos.workflow_output VALUES ('0fcbaf52-5acc-4080-82f8-6f5443aa6d84', 'gAROLg==', NULL, 1798773777085);
INSERT INTO dbos.workflow_output VALUES ('d290de18-0742-4b08-8021-bdf2f49f178e', 'gAROLg==', NULL, 1798773777213);
INSERT INTO dbos.workflow_output VALUES ('55a2ad5c-898d-40fb-97c4-861f37bbb575', 'gAROLg==', NULL, 1798773777482);
INSERT INTO dbos.workflow_output VALUES ('67d4409a-bdb5-401c-927a-78a6f7490d78', 'gAROLg==', NULL, 1798773777496);
INSERT INTO dbos.workflow_output VALUES ('56a3dbd6-a279-469c-a280-e231e2059158', 'gAROLg==', NULL, 1798773777508);
INSERT INTO dbos.workflow_output VALUES ('b208287c-477c-4408-86c9-e3b91ea54eef', 'gAROLg==', NULL, 1798773777593);
INSERT INTO dbos.workflow_output VALUES ('bcaf78cb-4fa4-4c81-87df-f84f430af639', 'gAROLg==', NULL, 1798773777636);
INSERT INTO dbos.workflow_output VALUES ('70b28e44-424e-4151-b632-40acb601d0f6', 'gAROLg==', NULL, 1798773777694);
INSERT INTO dbos.workflow_output VALUES ('47e173c1-2667-4ee7-a188-55917c5dc4aa', 'gAROLg==', NULL, 1798773777720);
INSERT INTO dbos.workflow_output VALUES ('5747d88d-4c06-40aa-98a0-640c03cd1d59', 'gAROLg==', NULL, 1798773778976);
INSERT INTO dbos.workflow_output VALUES ('044ec792-e0ba-4117-8615-b9a0f2d31c79', 'gAROLg==', NULL, 1798773779096);
INSERT INTO dbos.workflow_output VALUES ('5a483df2-ac9a-437a-a101-acde740a78af', 'gAROLg==', NULL, 1798773779335);
INSERT INTO dbos.workflow_output VALUES ('65423338-e26b-4272-adf7-7ce577fcb773', 'gAROLg==', NULL, 1798773779569);
INSERT INTO dbos.workflow_output VALUES ('ee8f6eae-0a39-41f2-bd24-6ef181ce1746', 'gAROLg==', NULL, 1798773779631);
INSERT INTO dbos.workflow_output VALUES ('64856425-c06f-447b-a1e0-c1504eef7326', 'gAROLg==', NULL, 1798773780896);
INSERT INTO dbos.workflow_output VALUES ('2223df6d-927f-45cc-a71e-f9a690affdcf', 'gAROLg==', NULL, 1798773781022);
INSERT INTO dbos.workflow_output VALUES ('80f63690-89f1-4dbb-bf72-c1d4a43c4f20', 'gAROLg==', NULL, 1798773781055);
INSERT INTO dbos.workflow_output VALUES ('6c694ab3-6a06-4945-8f3e-b909e557dc8e', 'gAROLg==', NULL, 1798773781259);
INSERT INTO dbos.workflow_output VALUES ('1ed7cbe5-26cc-44a8-861a-173200c01678', 'gAROLg==', NULL, 1798773781270);
INSERT INTO dbos.workflow_output VALUES ('c4cb2660-f37e-495e-be52-ad83fe2986c3', 'gAROLg==', NULL, 1798773781385);
INSERT INTO dbos.workflow_output VALUES ('a5029988-0952-489d-a682-ec711b44b619', 'gAROLg==', NULL, 1798773781569);
INSERT INTO dbos.workflow_output VALUES ('fc3245bb-773c-493d-8679-0f38e2c3f535', 'gAROLg==', NULL, 1798773781652);
INSERT INTO dbos.workflow_output VALUES ('a8612d3d-145a-4caa-aa8c-396856d1f1c8', 'gAROLg==', NULL, 1798773781691);
INSERT INTO dbos.workflow_output VALUES ('be5cd244-faee-4cb1-88e8-c31c354802cf', 'gAROLg==', NULL, 1798773782819);
INSERT INTO dbos.workflow_output VALUES ('f543e816-0759-4249-b6cc-830d94d9a8a3', 'gAROLg==', NULL, 1798773783181);
INSERT INTO dbos.workflow_output VALUES ('798ff1bf-1ca9-4af0-83e3-35217a51af2d', 'gAROLg==', NULL, 1798773783253);
INSERT INTO dbos.workflow_output VALUES ('980d95cd-b3e2-4673-ac92-86e5f74b2655', 'gAROLg==', NULL, 1798773783478);
INSERT INTO dbos.workflow_output VALUES ('074661c6-d9d3-4e01-ba86-a4607b86419e', 'gAROLg==', NULL, 1798773783523);
INSERT INTO dbos.workflow_output VALUES ('110ff4ae-5402-4cf9-bca3-c1f897b8db30', 'gAROLg==', NULL, 1798773783641);
INSERT INTO dbos.workflow_output VALUES ('51811033-e54a-4a61-a0d7-a87f546e5c64', 'gAROLg==', NULL, 1798773783813);
INSERT INTO dbos.workflow_output VALUES ('e2854184-8899-45ad-941d-0cfd3ac0bea3', 'gAROLg==', NULL, 1798773783899);
INSERT INTO dbos.workflow_output VALUES ('7610c333-d168-4a08-8a0d-c3e2743d01f7', 'gAROLg==', NULL, 1798773783937);
INSERT INTO dbos.workflow_output VALUES ('a1bd345b-b217-4928-ae8a-ee2d6aa15d25', 'gAROLg==', NULL, 1798773785170);
INSERT INTO dbos.workflow_output VALUES ('6af8cd13-2502-447f-ade8-515d5dca1a11', 'gAROLg==', NULL, 1798773785184);
INSERT INTO dbos.workflow_output VALUES ('15c30557-24f9-4c2e-bcc0-67525ed05949', 'gAROLg==', NULL, 1798773785312);
INSERT INTO dbos.workflow_output VALUES ('1e475e23-f15d-4b93-a319-70c695f0b171', 'gAROLg==', NULL, 1798773786493);
INSERT INTO dbos.workflow_output VALUES ('9cba5001-0c95-4ad6-b369-28fc0e416a91', 'gAROLg==', NULL, 1798773786517);
INSERT INTO dbos.workflow_output VALUES ('3e845317-6d54-4129-aab0-437c66f730f6', 'gAROLg==', NULL, 1798773786644);
INSERT INTO dbos.workflow_output VALUES ('ac48b817-66ab-4bd4-9850-cdbcc6dcb863', 'gAROLg==', NULL, 1798773787792);
INSERT INTO dbos.workflow_output VALUES ('fe41f3cc-2e3b-4fc2-9725-31688bb1e409', 'gAROLg==', NULL, 1798773787923);
INSERT INTO dbos.workflow_output VALUES ('3fb764a2-fa6a-4978-af5a-46493b697faf', 'gAROLg==', NULL, 1798773788079);
INSERT INTO dbos.workflow_output VALUES ('2c836a42-8e96-448c-8920-2a4cd65403f4', 'gAROLg==', NULL, 1798773788171);
INSERT INTO dbos.workflow_output VALUES ('9faf9d68-367b-4db5-a50f-0c10ac16a0de', 'gAROLg==', NULL, 1798773788363);
INSERT INTO dbos.workflow_output VALUES ('01b8debb-73f0-4946-b830-71e312ab6ce0', 'gAROLg==', NULL, 1798773788441);
INSERT INTO dbos.workflow_output VALUES ('112f1b83-a77d-4ace-aecf-669652e5aadc', 'gAROLg==', NULL, 1798773788586);
INSERT INTO dbos.workflow_output VALUES ('70bac456-84c0-42d1-a642-37865f523651', 'gAROLg==', NULL, 1798773788593);
INSERT INTO dbos.workflow_output VALUES ('7d77d7f5-9e0c-4597-b54c-8cca47b92c63', 'gAROLg==', NULL, 1798773788711);
INSERT INTO dbos.workflow_output VALUES ('327ae2db-be6b-44a3-bb83-6ad813c3d29e', 'gAROLg==', NULL, 1798773788794);
INSERT INTO dbos.workflow_output VALUES ('c7ee1ba7-78a3-420b-abb9-4397a6845892', 'gAROLg==', NULL, 1798773788829);
INSERT INTO dbos.workflow_output VALUES ('65052619-f761-4900-b23d-e34e4a4b18df', 'gAROLg==', NULL, 1798773790407);
INSERT INTO dbos.workflow_output VALUES ('e7c6c9d2-5f87-4f2b-9309-8af7498cf847', 'gAROLg==', NULL, 1798773790452);
INSERT INTO dbos.workflow_output VALUES ('eb10a4e4-04a6-46f8-a632-8b345e7731c8', 'gAROLg==', NULL, 1798773790659);
INSERT INTO dbos.workflow_output VALUES ('9851a65a-d964-4857-8e52-44ad7d924d69', 'gAROLg==', NULL, 1798773790762);
INSERT INTO dbos.workflow_output VALUES ('47f4d254-1690-49ef-a716-7a9e8ab9e94f', 'gAROLg==', NULL, 1798773790893);
INSERT INTO dbos.workflow_output VALUES ('7f8e7368-7b08-4b39-a714-0ce6ed89da94', 'gAROLg==', NULL, 1798773791210);
INSERT INTO dbos.workflow_output VALUES ('c5fe27a6-c3e6-4195-baaf-775ffc09489e', 'gAROLg==', NULL, 1798773791231);
INSERT INTO dbos.workflow_output VALUES ('f1794378-181d-4102-907e-28a08a1cc362', 'gAROLg==', NULL, 1798773791245);
INSERT INTO dbos.workflow_output VALUES ('b3702ffe-ca5c-40ca-9bc1-d76b6ceafd35', 'gAROLg==', NULL, 1798773791341);
INSERT INTO dbos.workflow_output VALUES ('e72da9d5-44d3-476d-be54-4f6dc298dcb2', 'gAROLg==', NULL, 1798773791399);
INSERT INTO dbos.workflow_output VALUES ('3565c756-0ae5-4aa9-b891-90d4fe6cab74', 'gAROLg==', NULL, 1798773791470);
INSERT INTO dbos.workflow_output VALUES ('f56587cc-7e43-4b48-954c-b630fb1b54c0', 'gAROLg==', NULL, 1798773791509);
INSERT INTO dbos.workflow_output VALUES ('1301f8b5-3b73-4159-a8f7-9bb38634f9f3', 'gAROLg==', NULL, 1798773792742);
INSERT INTO dbos.workflow_output VALUES ('960dbed6-ce54-44c9-8294-5ea8171e71be', 'gAROLg==', NULL, 1798773792866);
INSERT INTO dbos.workflow_output VALUES ('f0b80950-ae91-4432-9bf2-e75e6e14f412', 'gAROLg==', NULL, 1798773792889);
INSERT INTO dbos.workflow_output VALUES ('ce42a014-e44d-4a55-a2b5-85ac416b9787', 'gAROLg==', NULL, 1798773793146);
INSERT INTO dbos.workflow_output VALUES ('82e5dbd4-e766-40fa-893c-2c6820ace2e6', 'gAROLg==', NULL, 1798773793255);
INSERT INTO dbos.workflow_output VALUES ('66a61302-484e-455a-93f9-ab4fd7cf12c7', 'gAROLg==', NULL, 1798773793276);
INSERT INTO dbos.workflow_output VALUES ('94d19e60-32f8-43b6-9686-92777564be3d', 'gAROLg==', NULL, 1798773794603);
INSERT INTO dbos.workflow_output VALUES ('ec09eda9-962c-47ed-b888-f0b24c59e364', 'gAROLg==', NULL, 1798773795768);
INSERT INTO dbos.workflow_output VALUES ('06068c00-7533-44dd-83ec-3013d3eebd25', 'gAROLg==', NULL, 1798773796041);
INSERT INTO dbos.workflow_output VALUES ('651d70fc-64b6-40db-afce-da264231dedc', 'gAROLg==', NULL, 1798773796056);
INSERT INTO dbos.workflow_schedules VALUES ('c74d9c80-866f-466f-84a5-ba98783ce134', 'look', 'look', NULL, '50 22,27,32,37,42,47,52,57,2,7,12,17 * * * *', 'ACTIVE', 'gAROLg==', NULL, false, NULL, NULL, 'pickgate', NULL, NULL, NULL);
INSERT INTO dbos.workflow_schedules VALUES ('c6639abf-b76b-4860-b22c-eb7f68bc7ba4', 'prune', 'prune', NULL, '0 17 * * * *', 'ACTIVE', 'gAROLg==', NULL, false, NULL, NULL, 'pickgate', NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('fbf31226-581e-401d-bc41-9788368646da', 'PENDING', 'turn', NULL, NULL, NULL, NULL, NULL, NULL, 'c03c9a66657e-0', 1798773796896, 1798773796902, '1', '', NULL, NULL, 1, 'commands', NULL, NULL, NULL, 1798773796902, 'acme/widgets', 0, NULL, NULL, '88e92c74-c7fd-435f-b260-78057a45a179', NULL, 'py_pickle', NULL, false, false, NULL, 'null', NULL, NULL, false, 'pickgate', '24a1f8bf-658e-4980-a3e6-4a433c0c314b', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.alembic_version VALUES ('0005');
INSERT INTO public.backports VALUES (2, 11, 'acme/widgets', 'release/evidence', 'autogenerated/release/evidence_cherry-pick_pr-3', 'open', 4, 'http://github.test/acme/widgets/pull/4', 'fadcf907534fb844cfd0b88b50e599c9', 'maintainer', NULL, '{"origins": [{"change": {"commits": ["fe59b53184cd52d3ee7c590f2b422cbdddaf74cb"], "number": 3, "upstream": null, "coauthor": {"name": "developer", "email": "1002+developer@users.noreply.github.com"}, "note": ""}, "title": "Fix evidence", "repo_url": "http://github.test/acme/widgets", "description": "", "author": "developer", "labels": [], "assignees": [], "milestone": "", "subjects": [], "pinned": null, "is_watched": false}], "prerequisites": [], "undoing": null, "branch_template": "autogenerated/${target}_cherry-pick_${id}", "order": [], "footing": null}', '{"status": "clean", "reason": "", "commit": "ed098296020453824e244b95d1927917c39180c7", "conflicts": [], "resolutions": [], "prerequisites": [], "misfits": [], "program": "", "program_tries": 0}', NULL, true, NULL, '2027-01-01 03:22:56.384216', NULL);
INSERT INTO public.backports VALUES (1, 1, 'acme/widgets', 'release/suite', 'autogenerated/release/suite_cherry-pick_pr-1', 'merged', 2, 'http://github.test/acme/widgets/pull/2', 'f85ac2d5410b28416bd53b7bbea49cd3', 'maintainer', NULL, '{"origins": [{"change": {"commits": ["8dba8b0fbed8ed1fa43343755f3d5010af1cd43b"], "number": 1, "upstream": null, "coauthor": {"name": "developer", "email": "1002+developer@users.noreply.github.com"}, "note": ""}, "title": "Fix suite", "repo_url": "http://github.test/acme/widgets", "description": "", "author": "developer", "labels": [], "assignees": [], "milestone": "", "subjects": [], "pinned": null, "is_watched": false}], "prerequisites": [], "undoing": null, "branch_template": "autogenerated/${target}_cherry-pick_${id}", "order": [], "footing": null}', '{"status": "clean", "reason": "", "commit": "a3161e871894a2c04a5d74817366005502a51c20", "conflicts": [], "resolutions": [], "prerequisites": [], "misfits": [], "program": "", "program_tries": 0}', NULL, true, NULL, '2027-01-01 03:22:53.130705', NULL);
INSERT INTO public.backports VALUES (3, 12, 'acme/widgets', 'release/conflict', 'autogenerated/release/conflict_cherry-pick_pr-5', 'open', 6, 'http://github.test/acme/widgets/pull/6', '8399aff30addbadd995191f37be96bb9', 'maintainer', NULL, '{"origins": [{"change": {"commits": ["d72057aa38e197f9b5db1e9afc904b79e4e4e943"], "number": 5, "upstream": null, "coauthor": {"name": "developer", "email": "1002+developer@users.noreply.github.com"}, "note": ""}, "title": "Fix conflict", "repo_url": "http://github.test/acme/widgets", "description": "", "author": "developer", "labels": [], "assignees": [], "milestone": "", "subjects": [], "pinned": null, "is_watched": false}], "prerequisites": [], "undoing": null, "branch_template": "autogenerated/${target}_cherry-pick_${id}", "order": [], "footing": null}', '{"status": "conflict", "reason": "Conflicts in story.txt.", "commit": "f2d42f931c03347376f778d7c95e61fff4764b1d", "conflicts": [{"path": "story.txt", "commit": "d72057aa38e197f9b5db1e9afc904b79e4e4e943", "has_markers": true, "detail": ""}], "resolutions": [], "prerequisites": [], "misfits": [], "program": "", "program_tries": 0}', NULL, false, NULL, '2027-01-01 03:22:59.110823', NULL);
INSERT INTO public.backports VALUES (4, 13, 'acme/widgets', 'release/waiver', 'autogenerated/release/waiver_cherry-pick_pr-7', 'open', 8, 'http://github.test/acme/widgets/pull/8', '7586ad0f008c870d6a7c35b9861b9a75', 'maintainer', NULL, '{"origins": [{"change": {"commits": ["dbba6d69126140f3914f6cb6b0cf4a15637321a9"], "number": 7, "upstream": null, "coauthor": {"name": "developer", "email": "1002+developer@users.noreply.github.com"}, "note": ""}, "title": "Fix waiver", "repo_url": "http://github.test/acme/widgets", "description": "", "author": "developer", "labels": [], "assignees": [], "milestone": "", "subjects": [], "pinned": null, "is_watched": false}], "prerequisites": [], "undoing": null, "branch_template": "autogenerated/${target}_cherry-pick_${id}", "order": [], "footing": null}', '{"status": "clean", "reason": "", "commit": "de028f39fc23dc501a6da331e11674767ca0b51d", "conflicts": [], "resolutions": [], "prerequisites": [], "misfits": [], "program": "", "program_tries": 0}', NULL, true, NULL, '2027-01-01 03:23:00.852587', NULL);
INSERT INTO public.backports VALUES (5, 14, 'acme/widgets', 'release/again', 'autogenerated/release/again_cherry-pick_pr-10', 'open', 11, 'http://github.test/acme/widgets/pull/11', 'a948c4a806fe7d47c0243ffbe20f1934', 'maintainer', NULL, '{"origins": [{"change": {"commits": ["2b1001799e4d403a3d140a787f53898428e3e8ac"], "number": 10, "upstream": null, "coauthor": {"name": "developer", "email": "1002+developer@users.noreply.github.com"}, "note": ""}, "title": "Fix again", "repo_url": "http://github.test/acme/widgets", "description": "", "author": "developer", "labels": [], "assignees": [], "milestone": "", "subjects": [], "pinned": null, "is_watched": false}], "prerequisites": [], "undoing": null, "branch_template": "autogenerated/${target}_cherry-pick_${id}", "order": [], "footing": null}', '{"status": "clean", "reason": "", "commit": "e03b4beef389a979b6392694cc70cb00a15b38a5", "conflicts": [], "resolutions": [], "prerequisites": [], "misfits": [], "program": "", "program_tries": 0}', NULL, true, NULL, '2027-01-01 03:23:03.09618', NULL);
INSERT INTO public.backports VALUES (7, 16, 'acme/widgets', 'release/queue', 'autogenerated/release/queue_cherry-pick_pr-16', 'open', 17, 'http://github.test/acme/widgets/pull/17', '340bb2333ede30d263404a5f6ca4a42c', 'maintainer', NULL, '{"origins": [{"change": {"commits": ["d78c43330d75580d021ff994f90bb5ede33e43a3"], "number": 16, "upstream": null, "coauthor": {"name": "developer", "email": "1002+developer@users.noreply.github.com"}, "note": ""}, "title": "Fix second", "repo_url": "http://github.test/acme/widgets", "description": "", "author": "developer", "labels": [], "assignees": [], "milestone": "", "subjects": [], "pinned": null, "is_watched": false}], "prerequisites": [], "undoing": null, "branch_template": "autogenerated/${target}_cherry-pick_${id}", "order": [], "footing": null}', '{"status": "clean", "reason": "", "commit": "1009a72c77f7b64b73865fdd9f425618ee59b4e1", "conflicts": [], "resolutions": [], "prerequisites": [], "misfits": [], "program": "", "program_tries": 0}', NULL, true, NULL, '2027-01-01 03:23:10.1871', NULL);
INSERT INTO public.backports VALUES (6, 15, 'acme/widgets', 'release/swept', 'autogenerated/release/swept_cherry-pick_d2ff24188240', 'merged', 14, 'http://github.test/acme/widgets/pull/14', 'sweep9171ca061a25_e5576f4da1cf04fa4952e4938f1a2d33', NULL, 'fixes', '{"origins": [{"change": {"commits": ["d2ff2418824024186b86cd64a6d4813ca4e09cd9"], "number": null, "upstream": null, "coauthor": null, "note": ""}, "title": "Swept one", "repo_url": "http://github.test/acme/widgets", "description": "", "author": null, "labels": [], "assignees": [], "milestone": "", "subjects": [], "pinned": null, "is_watched": false}], "prerequisites": [], "undoing": null, "branch_template": "autogenerated/${target}_cherry-pick_${id}", "order": [], "footing": null}', '{"status": "clean", "reason": "", "commit": "e27e5aa2e42ffd7c2554ee389f1fd25fed677430", "conflicts": [], "resolutions": [], "prerequisites": [], "misfits": [], "program": "", "program_tries": 0}', NULL, true, NULL, '2027-01-01 03:23:08.063431', NULL);
INSERT INTO public.backports VALUES (8, 17, 'acme/widgets', 'release/queue', 'autogenerated/release/queue_cherry-pick_pr-18', 'open', 19, 'http://github.test/acme/widgets/pull/19', '15803bba8acbe06d13b5494091c4cb79', 'maintainer', NULL, '{"origins": [{"change": {"commits": ["e6fc1ffc7a229e81958bb3f748e35251ff1f39b5"], "number": 18, "upstream": null, "coauthor": {"name": "developer", "email": "1002+developer@users.noreply.github.com"}, "note": ""}, "title": "Fix first", "repo_url": "http://github.test/acme/widgets", "description": "", "author": "developer", "labels": [], "assignees": [], "milestone": "", "subjects": [], "pinned": null, "is_watched": false}], "prerequisites": [], "undoing": null, "branch_template": "autogenerated/${target}_cherry-pick_${id}", "order": [], "footing": null}', '{"status": "clean", "reason": "", "commit": "7f492b18207c1d91f7e45cd2f8bc57a48551f866", "conflicts": [], "resolutions": [], "prerequisites": [], "misfits": [], "program": "", "program_tries": 0}', NULL, true, NULL, '2027-01-01 03:23:12.718053', NULL);
INSERT INTO public.backports VALUES (9, 18, 'acme/widgets', 'release/cut-off', 'autogenerated/release/cut-off_cherry-pick_pr-20', 'open', 21, 'http://github.test/acme/widgets/pull/21', 'fcf904d77cf93b81d26a9704173e0955', 'maintainer', NULL, '{"origins": [{"change": {"commits": ["aeae5b2a13a09dff7151f48c8d212e24a3870982"], "number": 20, "upstream": null, "coauthor": {"name": "developer", "email": "1002+developer@users.noreply.github.com"}, "note": ""}, "title": "Fix cut_off", "repo_url": "http://github.test/acme/widgets", "description": "", "author": "developer", "labels": [], "assignees": [], "milestone": "", "subjects": [], "pinned": null, "is_watched": false}], "prerequisites": [], "undoing": null, "branch_template": "autogenerated/${target}_cherry-pick_${id}", "order": [], "footing": null}', '{"status": "clean", "reason": "", "commit": "9d969d555df4203fc0b843c8d6dabc468871c811", "conflicts": [], "resolutions": [], "prerequisites": [], "misfits": [], "program": "", "program_tries": 0}', NULL, true, NULL, '2027-01-01 03:23:17.014439', NULL);
INSERT INTO public.commands VALUES ('f85ac2d5410b28416bd53b7bbea49cd3', 'acme/widgets', 1, 1024, NULL, '!cherry-pick --onto release/suite', 'cherry-pick', 'maintainer', '2027-01-01 03:22:52', 'done', true, NULL);
INSERT INTO public.commands VALUES ('fadcf907534fb844cfd0b88b50e599c9', 'acme/widgets', 3, 1039, NULL, '!cherry-pick --onto release/evidence', 'cherry-pick', 'maintainer', '2027-01-01 03:22:56', 'done', true, NULL);
INSERT INTO public.commands VALUES ('8399aff30addbadd995191f37be96bb9', 'acme/widgets', 5, 1057, NULL, '!cherry-pick --onto release/conflict', 'cherry-pick', 'maintainer', '2027-01-01 03:22:58', 'done', true, NULL);
INSERT INTO public.commands VALUES ('7586ad0f008c870d6a7c35b9861b9a75', 'acme/widgets', 7, 1073, NULL, '!cherry-pick --onto release/waiver', 'cherry-pick', 'maintainer', '2027-01-01 03:23:00', 'done', true, NULL);
INSERT INTO public.commands VALUES ('621a46e7887ca467fab0561c4c267140', 'acme/widgets', 8, 1082, NULL, '!waive unit it is broken on purpose', 'cherry-pick', 'maintainer', '2027-01-01 03:23:02', 'done', true, NULL);
INSERT INTO public.commands VALUES ('a948c4a806fe7d47c0243ffbe20f1934', 'acme/widgets', 10, 1095, NULL, '!cherry-pick --onto release/again', 'cherry-pick', 'maintainer', '2027-01-01 03:23:02', 'done', true, NULL);
INSERT INTO public.commands VALUES ('f420160638aaf36250769bafea9f6d5c', 'acme/widgets', 12, 1108, NULL, '!cherry-pick --onto release/later', 'cherry-pick', 'maintainer', '2027-01-01 03:23:04', 'waiting', true, NULL);
INSERT INTO public.commands VALUES ('8a638846258d7bf03629fcc1e12f3d09', 'acme/widgets', 13, 1115, NULL, '!cherry-pick --onto release/later', 'cherry-pick', 'maintainer', '2027-01-01 03:23:06', 'waiting', true, NULL);
INSERT INTO public.commands VALUES ('340bb2333ede30d263404a5f6ca4a42c', 'acme/widgets', 16, 1134, NULL, '!cherry-pick --onto release/queue', 'cherry-pick', 'maintainer', '2027-01-01 03:23:09', 'done', true, NULL);
INSERT INTO public.commands VALUES ('15803bba8acbe06d13b5494091c4cb79', 'acme/widgets', 18, 1152, NULL, '!cherry-pick --onto release/queue', 'cherry-pick', 'maintainer', '2027-01-01 03:23:12', 'done', true, NULL);
INSERT INTO public.commands VALUES ('fcf904d77cf93b81d26a9704173e0955', 'acme/widgets', 20, 1168, NULL, '!cherry-pick --onto release/cut-off', 'cherry-pick', 'maintainer', '2027-01-01 03:23:16', 'new', true, NULL);
INSERT INTO public.commands VALUES ('14262fb3f3584e930cd8023b83c427c7', 'acme/widgets', 23, 1189, NULL, '!cherry-pick #13 --onto release/again', 'cherry-pick', 'maintainer', '2027-01-01 03:23:17.979531', 'new', false, NULL);
INSERT INTO public.deliveries VALUES ('593dde7f-7ee1-4f4d-b33f-b26f1c495049', 'push', 'acme/widgets', '2027-01-01 03:22:52.68623');
INSERT INTO public.deliveries VALUES ('86aae29b-c458-4b12-b846-6d09a99b1f03', 'pull_request', 'acme/widgets', '2027-01-01 03:22:52.704695');
INSERT INTO public.deliveries VALUES ('f45d77b9-2944-46da-9246-d214184da8d2', 'push', 'acme/widgets', '2027-01-01 03:22:52.720495');
INSERT INTO public.deliveries VALUES ('35e2bd17-fcb0-436a-96c7-ebfe37debc03', 'pull_request', 'acme/widgets', '2027-01-01 03:22:52.736605');
INSERT INTO public.deliveries VALUES ('a6217c3f-662d-4cf0-90de-7f03867d9ebd', 'issue_comment', 'acme/widgets', '2027-01-01 03:22:52.761307');
INSERT INTO public.deliveries VALUES ('4a5a7609-e4ef-4967-9843-5eb21f48c8df', 'push', 'acme/widgets', '2027-01-01 03:22:53.222685');
INSERT INTO public.deliveries VALUES ('6b8809d6-1fc8-4259-933c-ad00746039b3', 'pull_request', 'acme/widgets', '2027-01-01 03:22:53.2504');
INSERT INTO public.deliveries VALUES ('ae385f85-7355-43c9-b8dd-801505d97773', 'pull_request', 'acme/widgets', '2027-01-01 03:22:53.279994');
INSERT INTO public.deliveries VALUES ('1145cd49-1f66-48d0-9034-6193e265ee20', 'pull_request', 'acme/widgets', '2027-01-01 03:22:53.299604');
INSERT INTO public.deliveries VALUES ('9ca07012-2d2a-4477-8c7b-39b6a03fec50', 'pull_request', 'acme/widgets', '2027-01-01 03:22:53.341627');
INSERT INTO public.deliveries VALUES ('7d43bc0e-226f-4799-8975-3dcb660bc42e', 'issue_comment', 'acme/widgets', '2027-01-01 03:22:53.394392');
INSERT INTO public.deliveries VALUES ('10d892d6-d336-49e2-9429-37805ad16d7c', 'check_run', 'acme/widgets', '2027-01-01 03:22:53.782816');
INSERT INTO public.deliveries VALUES ('0a49c5f5-0e01-4576-abda-8381bf109119', 'pull_request_review', 'acme/widgets', '2027-01-01 03:22:55.992596');
INSERT INTO public.deliveries VALUES ('8be85499-2577-4f8a-aee5-42ba3678ce00', 'push', 'acme/widgets', '2027-01-01 03:22:56.131604');
INSERT INTO public.deliveries VALUES ('b5af01bd-d20c-4d6d-917e-e9a4de764fce', 'pull_request', 'acme/widgets', '2027-01-01 03:22:56.142896');
INSERT INTO public.deliveries VALUES ('5e8f749b-840e-4d20-8032-5aecb74286e3', 'push', 'acme/widgets', '2027-01-01 03:22:56.150925');
INSERT INTO public.deliveries VALUES ('1d3fb73e-e9fa-42cb-9440-ef77699aa972', 'pull_request', 'acme/widgets', '2027-01-01 03:22:56.160044');
INSERT INTO public.deliveries VALUES ('85ed593a-b65f-4273-a47c-ba29c98edd21', 'issue_comment', 'acme/widgets', '2027-01-01 03:22:56.170148');
INSERT INTO public.deliveries VALUES ('0e67d163-f1de-455d-90bb-cf2227aef36c', 'check_run', 'acme/widgets', '2027-01-01 03:22:56.23921');
INSERT INTO public.deliveries VALUES ('746f39d4-160c-4f6a-b503-9ae32f1b8ef6', 'check_suite', 'acme/widgets', '2027-01-01 03:22:56.250775');
INSERT INTO public.deliveries VALUES ('b31a9498-1177-4da2-8b84-9ddbbea84417', 'push', 'acme/widgets', '2027-01-01 03:22:56.457654');
INSERT INTO public.deliveries VALUES ('69fd9b7b-fe77-4da3-ae4e-feab7d8ce781', 'pull_request', 'acme/widgets', '2027-01-01 03:22:56.47154');
INSERT INTO public.deliveries VALUES ('8a3ac7c4-141b-40b6-aa6f-19f87371eebc', 'pull_request', 'acme/widgets', '2027-01-01 03:22:56.483566');
INSERT INTO public.deliveries VALUES ('b56f1e22-f3f9-4cd6-b0e9-7ce303ca5def', 'pull_request', 'acme/widgets', '2027-01-01 03:22:56.508735');
INSERT INTO public.deliveries VALUES ('22af2f27-b1b2-43dc-8835-b0fc5c8649d9', 'pull_request', 'acme/widgets', '2027-01-01 03:22:56.523719');
INSERT INTO public.deliveries VALUES ('a7f8eed1-3378-4201-9c50-61af0b4f1562', 'issue_comment', 'acme/widgets', '2027-01-01 03:22:56.541121');
INSERT INTO public.deliveries VALUES ('04035507-3d16-4fbe-b866-06616cb905c2', 'push', 'acme/widgets', '2027-01-01 03:22:56.976281');
INSERT INTO public.deliveries VALUES ('d60330a7-1c73-4dfa-afca-e99d2d0499b3', 'pull_request', 'acme/widgets', '2027-01-01 03:22:56.99071');
INSERT INTO public.deliveries VALUES ('d4e8c8ff-49a5-4030-a1a1-864ba20d6376', 'push', 'acme/widgets', '2027-01-01 03:22:57.129986');
INSERT INTO public.deliveries VALUES ('59afd1f8-112c-42e8-b81c-06f2737cac6f', 'check_run', 'acme/widgets', '2027-01-01 03:22:57.312202');
INSERT INTO public.deliveries VALUES ('2e7b1b80-c73b-4537-a086-9395fcd0e34a', 'push', 'acme/widgets', '2027-01-01 03:22:58.743899');
INSERT INTO public.deliveries VALUES ('f40d7e43-e4a2-4446-afb3-b646cb3ce207', 'pull_request', 'acme/widgets', '2027-01-01 03:22:58.752283');
INSERT INTO public.deliveries VALUES ('3581d421-6cd9-459b-b1ce-ec21d5c266d8', 'push', 'acme/widgets', '2027-01-01 03:22:58.758618');
INSERT INTO public.deliveries VALUES ('d62c6ebb-93e5-4802-9ad3-5bf32a787ce8', 'pull_request', 'acme/widgets', '2027-01-01 03:22:58.764555');
INSERT INTO public.deliveries VALUES ('44235b74-b91f-42cb-9ba3-3c5f3ce6ea2d', 'issue_comment', 'acme/widgets', '2027-01-01 03:22:58.773321');
INSERT INTO public.deliveries VALUES ('9bd15e15-1b31-46ea-9126-99209d3db63a', 'push', 'acme/widgets', '2027-01-01 03:22:59.186041');
INSERT INTO public.deliveries VALUES ('13b61b4f-2582-4725-ab81-45d36f55756d', 'pull_request', 'acme/widgets', '2027-01-01 03:22:59.205632');
INSERT INTO public.deliveries VALUES ('bb830da7-4f34-454f-a7fd-1741d6874472', 'pull_request', 'acme/widgets', '2027-01-01 03:22:59.2161');
INSERT INTO public.deliveries VALUES ('e6b54928-98ae-4b13-bdac-d6fe76496cb1', 'pull_request', 'acme/widgets', '2027-01-01 03:22:59.238289');
INSERT INTO public.deliveries VALUES ('b5c27d0b-9c10-43de-9964-056ff09e997e', 'pull_request', 'acme/widgets', '2027-01-01 03:22:59.254827');
INSERT INTO public.deliveries VALUES ('e311848e-092a-422a-9d73-efda35df7a49', 'pull_request', 'acme/widgets', '2027-01-01 03:22:59.261146');
INSERT INTO public.deliveries VALUES ('e97b21da-0ef6-4f30-8832-fc101c21e1f5', 'issue_comment', 'acme/widgets', '2027-01-01 03:22:59.279442');
INSERT INTO public.deliveries VALUES ('0af1c0a5-5ec2-42a2-aef3-6f55c191faa1', 'check_run', 'acme/widgets', '2027-01-01 03:22:59.426707');
INSERT INTO public.deliveries VALUES ('0c92c70d-ed4f-4405-978f-bf103d4c2514', 'check_run', 'acme/widgets', '2027-01-01 03:22:59.437626');
INSERT INTO public.deliveries VALUES ('02e0141b-b23b-4e2b-a437-da5f62a450af', 'check_suite', 'acme/widgets', '2027-01-01 03:22:59.449635');
INSERT INTO public.deliveries VALUES ('6bc89867-7157-44c5-980b-c6c3a2362c9e', 'push', 'acme/widgets', '2027-01-01 03:23:00.640258');
INSERT INTO public.deliveries VALUES ('c8dcdae6-0ea4-4745-a21b-ae684e071ee4', 'pull_request', 'acme/widgets', '2027-01-01 03:23:00.654657');
INSERT INTO public.deliveries VALUES ('6bdeee05-3ff0-442c-89e5-c24f813f727a', 'push', 'acme/widgets', '2027-01-01 03:23:00.66796');
INSERT INTO public.deliveries VALUES ('81bc9e1c-42c8-4a93-a78b-9be6ccfc3f4d', 'pull_request', 'acme/widgets', '2027-01-01 03:23:00.680309');
INSERT INTO public.deliveries VALUES ('bbcf3606-eff8-4642-a187-f074fbead901', 'issue_comment', 'acme/widgets', '2027-01-01 03:23:00.6953');
INSERT INTO public.deliveries VALUES ('7a270161-5123-4d01-9b22-8d36688c14f1', 'push', 'acme/widgets', '2027-01-01 03:23:00.931199');
INSERT INTO public.deliveries VALUES ('bccd37f7-fa36-4e17-aca3-8e302f0cd870', 'pull_request', 'acme/widgets', '2027-01-01 03:23:00.946819');
INSERT INTO public.deliveries VALUES ('73169382-1040-4ebd-a98c-a5a596082463', 'pull_request', 'acme/widgets', '2027-01-01 03:23:00.965339');
INSERT INTO public.deliveries VALUES ('2af5808f-2aa2-4bc8-b97e-7d6d4ac02086', 'pull_request', 'acme/widgets', '2027-01-01 03:23:00.977979');
INSERT INTO public.deliveries VALUES ('bc75f208-f605-4a00-a7fe-e060a33035dd', 'pull_request', 'acme/widgets', '2027-01-01 03:23:00.992477');
INSERT INTO public.deliveries VALUES ('7a5cac7f-a63a-4d04-93a6-b642cff7c67f', 'issue_comment', 'acme/widgets', '2027-01-01 03:23:01.008893');
INSERT INTO public.deliveries VALUES ('b843ed9c-ea20-4324-8935-4e3d7d26bf75', 'check_run', 'acme/widgets', '2027-01-01 03:23:01.210141');
INSERT INTO public.deliveries VALUES ('06b1ab57-0d2b-4d01-a9d6-d2ba298c1099', 'check_run', 'acme/widgets', '2027-01-01 03:23:01.631456');
INSERT INTO public.deliveries VALUES ('1f4d4222-4336-4299-bfed-410f580fa5e8', 'check_suite', 'acme/widgets', '2027-01-01 03:23:01.638269');
INSERT INTO public.deliveries VALUES ('1e77f89b-96ea-4b39-8267-daa8f022becc', 'issue_comment', 'acme/widgets', '2027-01-01 03:23:02.555349');
INSERT INTO public.deliveries VALUES ('0528e629-2df6-4f74-b453-b0a1215501e9', 'push', 'acme/widgets', '2027-01-01 03:23:02.670724');
INSERT INTO public.deliveries VALUES ('83e619d2-7321-4d5c-bbfe-5552ab6672d7', 'pull_request', 'acme/widgets', '2027-01-01 03:23:02.685929');
INSERT INTO public.deliveries VALUES ('2855971c-e192-4359-9d8f-26e7da788663', 'push', 'acme/widgets', '2027-01-01 03:23:02.709842');
INSERT INTO public.deliveries VALUES ('8d4da88b-fa9c-4994-98c9-4bc9fd39de38', 'pull_request', 'acme/widgets', '2027-01-01 03:23:02.733443');
INSERT INTO public.deliveries VALUES ('49b26b7b-e6b4-4457-9c50-014ae777604a', 'issue_comment', 'acme/widgets', '2027-01-01 03:23:02.780526');
INSERT INTO public.deliveries VALUES ('0d482d73-3d12-4492-a777-61e7c3a20b08', 'push', 'acme/widgets', '2027-01-01 03:23:02.844033');
INSERT INTO public.deliveries VALUES ('72839e0f-9b39-4fbb-b322-f9952f639861', 'pull_request', 'acme/widgets', '2027-01-01 03:23:02.856193');
INSERT INTO public.deliveries VALUES ('88419974-cbda-461d-8154-5ddffde2c756', 'push', 'acme/widgets', '2027-01-01 03:23:02.867544');
INSERT INTO public.deliveries VALUES ('01a8545e-0ece-4876-9e01-d79109f02273', 'pull_request', 'acme/widgets', '2027-01-01 03:23:02.878322');
INSERT INTO public.deliveries VALUES ('f029fe14-9fa9-4ad1-aa33-0c02227c9d3a', 'issue_comment', 'acme/widgets', '2027-01-01 03:23:02.891767');
INSERT INTO public.deliveries VALUES ('6289f9a5-41de-4d61-827f-28849ca17fbf', 'push', 'acme/widgets', '2027-01-01 03:23:03.187558');
INSERT INTO public.deliveries VALUES ('542d6537-406e-46f1-bf09-1cf652431448', 'pull_request', 'acme/widgets', '2027-01-01 03:23:03.198741');
INSERT INTO public.deliveries VALUES ('bdc31178-51a9-48bb-8883-a48a5fad8df9', 'check_run', 'acme/widgets', '2027-01-01 03:23:03.211248');
INSERT INTO public.deliveries VALUES ('0b9c7200-4dbb-469e-b7b5-fbcf9c21699e', 'pull_request', 'acme/widgets', '2027-01-01 03:23:03.223093');
INSERT INTO public.deliveries VALUES ('9d64a7cc-90bf-4887-bc0b-187797288363', 'pull_request', 'acme/widgets', '2027-01-01 03:23:03.235101');
INSERT INTO public.deliveries VALUES ('2a739288-d2b8-4f70-9955-c90534146056', 'pull_request', 'acme/widgets', '2027-01-01 03:23:03.240147');
INSERT INTO public.deliveries VALUES ('61b6e636-cbcc-4db2-9bb5-5b554b7dfef6', 'issue_comment', 'acme/widgets', '2027-01-01 03:23:03.248168');
INSERT INTO public.deliveries VALUES ('16f2c536-a7bd-48e9-85a3-d5e38707c558', 'check_run', 'acme/widgets', '2027-01-01 03:23:03.487606');
INSERT INTO public.deliveries VALUES ('e79c7dd7-02d8-4380-9810-cd20f339c51f', 'check_run', 'acme/widgets', '2027-01-01 03:23:03.879104');
INSERT INTO public.deliveries VALUES ('3e1b38e9-89c9-4508-8eaf-73660e46cfaa', 'check_suite', 'acme/widgets', '2027-01-01 03:23:03.88802');
INSERT INTO public.deliveries VALUES ('4eb56592-7690-445d-8881-61c6396e652d', 'push', 'acme/widgets', '2027-01-01 03:23:04.96918');
INSERT INTO public.deliveries VALUES ('b981a904-0010-4a1e-868b-37fa0344fc3a', 'pull_request', 'acme/widgets', '2027-01-01 03:23:04.980713');
INSERT INTO public.deliveries VALUES ('3cf36ad3-7d80-42b5-a74a-257fa9c3b91e', 'issue_comment', 'acme/widgets', '2027-01-01 03:23:04.989694');
INSERT INTO public.deliveries VALUES ('aa14da7a-9472-4fb3-bcd5-7039cd9c1a5b', 'issue_comment', 'acme/widgets', '2027-01-01 03:23:05.151783');
INSERT INTO public.deliveries VALUES ('841749d9-c581-4f9c-9eda-faba213c3342', 'check_run', 'acme/widgets', '2027-01-01 03:23:05.313411');
INSERT INTO public.deliveries VALUES ('116a7b62-56cf-420d-b9db-4fa71e21d749', 'pull_request', 'acme/widgets', '2027-01-01 03:23:09.870204');
INSERT INTO public.deliveries VALUES ('b9a0c0e4-4ac4-4f4e-824b-a778821d4527', 'pull_request', 'acme/widgets', '2027-01-01 03:23:09.902816');
INSERT INTO public.deliveries VALUES ('cd2b2f09-0bde-4a9d-8536-1812e23600ed', 'pull_request', 'acme/widgets', '2027-01-01 03:23:12.499109');
INSERT INTO public.deliveries VALUES ('0183bcd1-1aed-472f-976b-310803290072', 'pull_request', 'acme/widgets', '2027-01-01 03:23:12.518483');
INSERT INTO public.deliveries VALUES ('546ae33d-9991-45c8-bd55-b5ab6b98c200', 'pull_request', 'acme/widgets', '2027-01-01 03:23:12.80488');
INSERT INTO public.deliveries VALUES ('34a7109e-79b7-41d5-ba4f-98bf8b651a65', 'check_run', 'acme/widgets', '2027-01-01 03:23:13.034624');
INSERT INTO public.deliveries VALUES ('0f4be8fa-8a94-4ba6-8791-e2020fde6d1c', 'pull_request_review', 'acme/widgets', '2027-01-01 03:23:15.507145');
INSERT INTO public.deliveries VALUES ('8795c6a4-a5aa-4ac7-9825-afe62306627b', 'push', 'acme/widgets', '2027-01-01 03:23:17.081716');
INSERT INTO public.deliveries VALUES ('81589a08-6b98-43d2-8158-813057d66dc9', 'check_run', 'acme/widgets', '2027-01-01 03:23:05.300944');
INSERT INTO public.deliveries VALUES ('5790e863-0fd9-4675-b233-1de36364c971', 'check_suite', 'acme/widgets', '2027-01-01 03:23:05.318504');
INSERT INTO public.deliveries VALUES ('561316ee-7985-4928-9d8b-0e8abbced7c8', 'issue_comment', 'acme/widgets', '2027-01-01 03:23:06.337785');
INSERT INTO public.deliveries VALUES ('63f37e77-8189-4ba6-b9c0-d1b8ced68531', 'check_run', 'acme/widgets', '2027-01-01 03:23:08.415051');
INSERT INTO public.deliveries VALUES ('7d141f5f-4623-4e27-b55f-78bbd9357e65', 'check_run', 'acme/widgets', '2027-01-01 03:23:09.994407');
INSERT INTO public.deliveries VALUES ('149b2af6-38c3-4f7a-8caa-73ac151e8403', 'pull_request', 'acme/widgets', '2027-01-01 03:23:10.33959');
INSERT INTO public.deliveries VALUES ('f5fb21f1-d2b6-4eaa-a08d-f1a3f8f8128d', 'issue_comment', 'acme/widgets', '2027-01-01 03:23:10.381469');
INSERT INTO public.deliveries VALUES ('2eecf3cd-6a7e-4694-9c33-6c45c09091f1', 'issue_comment', 'acme/widgets', '2027-01-01 03:23:12.526791');
INSERT INTO public.deliveries VALUES ('a407ed28-bb36-4a62-8060-429ed6755244', 'pull_request', 'acme/widgets', '2027-01-01 03:23:12.845494');
INSERT INTO public.deliveries VALUES ('b38f556e-065a-47f9-ae96-b465919e7af5', 'push', 'acme/widgets', '2027-01-01 03:23:15.637084');
INSERT INTO public.deliveries VALUES ('15df399d-fbfb-4466-a571-5f4bdaa7d71d', 'pull_request', 'acme/widgets', '2027-01-01 03:23:15.67816');
INSERT INTO public.deliveries VALUES ('9e76575b-2e67-40b0-9ddc-ba4780241115', 'issue_comment', 'acme/widgets', '2027-01-01 03:23:16.885295');
INSERT INTO public.deliveries VALUES ('a014aa29-f201-491f-b637-8cc5349b3cb0', 'pull_request', 'acme/widgets', '2027-01-01 03:23:17.119434');
INSERT INTO public.deliveries VALUES ('3995ade4-ad08-45e5-9166-27c6670e33f7', 'push', 'acme/widgets', '2027-01-01 03:23:06.314471');
INSERT INTO public.deliveries VALUES ('cd36e38f-9196-4997-a354-91576128a4f1', 'issue_comment', 'acme/widgets', '2027-01-01 03:23:06.47195');
INSERT INTO public.deliveries VALUES ('f81eccce-f7cb-4df1-ad77-448bed02b466', 'pull_request', 'acme/widgets', '2027-01-01 03:23:08.15038');
INSERT INTO public.deliveries VALUES ('2d69f1b9-08dc-486a-84ce-c3a2243c5a01', 'push', 'acme/widgets', '2027-01-01 03:23:09.858409');
INSERT INTO public.deliveries VALUES ('db99515d-7b54-42bb-9c0f-7a75a2694617', 'check_suite', 'acme/widgets', '2027-01-01 03:23:10.00869');
INSERT INTO public.deliveries VALUES ('ad9f0d67-d7bb-4ebb-8813-12b7d26783e0', 'pull_request', 'acme/widgets', '2027-01-01 03:23:10.282884');
INSERT INTO public.deliveries VALUES ('8e3cd96c-4a88-428a-8f4c-648b93950f4c', 'pull_request', 'acme/widgets', '2027-01-01 03:23:10.709492');
INSERT INTO public.deliveries VALUES ('525f79ec-a681-4453-acb7-25054eff4a86', 'push', 'acme/widgets', '2027-01-01 03:23:10.824021');
INSERT INTO public.deliveries VALUES ('a059276e-1b11-4a43-8f64-a29993c19b6b', 'push', 'acme/widgets', '2027-01-01 03:23:12.487817');
INSERT INTO public.deliveries VALUES ('edafd64e-4c6b-4bc1-b1e0-c418a62aad44', 'push', 'acme/widgets', '2027-01-01 03:23:12.509085');
INSERT INTO public.deliveries VALUES ('23fd5d36-2243-41fd-9cf6-3dccacc6c44f', 'pull_request', 'acme/widgets', '2027-01-01 03:23:12.872842');
INSERT INTO public.deliveries VALUES ('80359418-701b-41ed-9e10-36c89d0bff77', 'push', 'acme/widgets', '2027-01-01 03:23:15.664274');
INSERT INTO public.deliveries VALUES ('2606ae8b-702c-493f-940f-98c3af6f79dd', 'check_suite', 'acme/widgets', '2027-01-01 03:23:15.78217');
INSERT INTO public.deliveries VALUES ('ff9124ba-f963-4833-abba-5933705f59aa', 'pull_request', 'acme/widgets', '2027-01-01 03:23:06.328047');
INSERT INTO public.deliveries VALUES ('3eb0ff3a-71f5-4fa1-9dbb-14218e2fe893', 'check_run', 'acme/widgets', '2027-01-01 03:23:06.642349');
INSERT INTO public.deliveries VALUES ('ef3637a4-c7f7-4ad7-ab08-cdcb938f12e7', 'pull_request', 'acme/widgets', '2027-01-01 03:23:10.306713');
INSERT INTO public.deliveries VALUES ('02d69585-4380-4fab-8881-6b0ef3bf3638', 'issue_comment', 'acme/widgets', '2027-01-01 03:23:12.88343');
INSERT INTO public.deliveries VALUES ('0f955aa8-9466-4248-be59-5898d2bdcd9b', 'check_run', 'acme/widgets', '2027-01-01 03:23:15.766779');
INSERT INTO public.deliveries VALUES ('c269e969-d81b-48fb-8a37-e22cbf02816c', 'check_run', 'acme/widgets', '2027-01-01 03:23:06.633775');
INSERT INTO public.deliveries VALUES ('00318fa0-2d3b-452e-a6a5-3f7c4df7175f', 'check_suite', 'acme/widgets', '2027-01-01 03:23:06.649199');
INSERT INTO public.deliveries VALUES ('9aeed3ae-7e2b-492a-97f0-1be864784f7d', 'push', 'acme/widgets', '2027-01-01 03:23:07.651543');
INSERT INTO public.deliveries VALUES ('907ac81e-afd4-467f-a399-f8587033f76a', 'issues', 'acme/widgets', '2027-01-01 03:23:08.345522');
INSERT INTO public.deliveries VALUES ('3b6c0763-5736-4a8f-a252-f1e35d30a664', 'pull_request', 'acme/widgets', '2027-01-01 03:23:10.348432');
INSERT INTO public.deliveries VALUES ('cfa82955-96a3-4af4-afc3-655aea8d44c0', 'pull_request_review', 'acme/widgets', '2027-01-01 03:23:14.169956');
INSERT INTO public.deliveries VALUES ('3491cb87-d889-415b-ad2c-24f95b22a9fc', 'pull_request', 'acme/widgets', '2027-01-01 03:23:17.108564');
INSERT INTO public.deliveries VALUES ('1433fa5c-0750-4c72-9663-72fa7c86a44c', 'pull_request', 'acme/widgets', '2027-01-01 03:23:17.132709');
INSERT INTO public.deliveries VALUES ('a434f4d6-5601-47df-bc0c-9ab7ea5b2b70', 'push', 'acme/widgets', '2027-01-01 03:23:08.133942');
INSERT INTO public.deliveries VALUES ('6af2f9f2-0f27-485c-9b17-ac52350f4863', 'issues', 'acme/widgets', '2027-01-01 03:23:08.336315');
INSERT INTO public.deliveries VALUES ('96789b19-8177-4301-98d3-a80838f6ce15', 'pull_request_review', 'acme/widgets', '2027-01-01 03:23:09.774367');
INSERT INTO public.deliveries VALUES ('be187196-5daf-4352-9d68-5d1cf65b23b1', 'push', 'acme/widgets', '2027-01-01 03:23:10.256462');
INSERT INTO public.deliveries VALUES ('e3f0e976-7df6-4e9e-8f80-671092de0719', 'check_run', 'acme/widgets', '2027-01-01 03:23:10.979272');
INSERT INTO public.deliveries VALUES ('b346309f-3fa3-4552-a1d9-7e66c369508b', 'push', 'acme/widgets', '2027-01-01 03:23:09.879527');
INSERT INTO public.deliveries VALUES ('a69d619d-d804-415e-a8de-c4dae5333389', 'issue_comment', 'acme/widgets', '2027-01-01 03:23:09.928433');
INSERT INTO public.deliveries VALUES ('42130089-89bb-4816-bd0b-728c20ae98d5', 'push', 'acme/widgets', '2027-01-01 03:23:10.696677');
INSERT INTO public.deliveries VALUES ('3378ced8-6b42-4f59-9a17-08419e1e3a74', 'push', 'acme/widgets', '2027-01-01 03:23:12.787531');
INSERT INTO public.deliveries VALUES ('766ace43-ffd3-4e42-955d-b8f902e03a04', 'pull_request', 'acme/widgets', '2027-01-01 03:23:12.832808');
INSERT INTO public.deliveries VALUES ('57b6e10f-fc4f-46a5-aad6-000117a00c47', 'pull_request', 'acme/widgets', '2027-01-01 03:23:15.651199');
INSERT INTO public.deliveries VALUES ('196ed1ff-1ce5-4f92-8128-53c9c1961911', 'pull_request_review', 'acme/widgets', '2027-01-01 03:23:17.337335');
INSERT INTO public.deliveries VALUES ('f8712b38-1453-400f-9d88-c8f73e8bb7f6', 'push', 'acme/widgets', '2027-01-01 03:23:17.346329');
INSERT INTO public.deliveries VALUES ('de7c1b57-ce3b-427b-a569-2de1a27ee824', 'pull_request', 'acme/widgets', '2027-01-01 03:23:17.367387');
INSERT INTO public.deliveries VALUES ('42205702-57ea-4203-80c3-b7070d3e83f2', 'check_run', 'acme/widgets', '2027-01-01 03:23:17.381268');
INSERT INTO public.deliveries VALUES ('89bcfef3-382a-4878-88b1-b5c59e286194', 'status', 'acme/widgets', '2027-01-01 03:23:17.386905');
INSERT INTO public.deliveries VALUES ('4eaba89f-ab01-4a15-b1e7-2648b2b9d661', 'push', 'acme/widgets', '2027-01-01 03:23:17.49249');
INSERT INTO public.deliveries VALUES ('dc0f5a95-a191-46f4-9c42-c5369367012a', 'pull_request', 'acme/widgets', '2027-01-01 03:23:17.506993');
INSERT INTO public.deliveries VALUES ('98f348ad-ac97-4c8c-822d-c0883d9f8130', 'push', 'acme/widgets', '2027-01-01 03:23:17.522634');
INSERT INTO public.deliveries VALUES ('10334fd7-e207-4682-8e72-229a4cd093f1', 'pull_request', 'acme/widgets', '2027-01-01 03:23:17.532596');
INSERT INTO public.deliveries VALUES ('a10196f1-54d4-454b-9693-a3507405b9c9', 'issue_comment', 'acme/widgets', '2027-01-01 03:23:17.538342');
INSERT INTO public.deliveries VALUES ('63714097-45bb-4a56-ab2c-d25c9c6fba3c', 'push', 'acme/widgets', '2027-01-01 03:23:17.642172');
INSERT INTO public.deliveries VALUES ('46166d7e-e4e9-4cc3-8f36-1e8c68f4a9a1', 'push', 'acme/widgets', '2027-01-01 03:23:17.720088');
INSERT INTO public.events VALUES (1, 'acme/widgets', 2, '2027-01-01 03:22:56.196003', 'maintainer', 'Approved a3161e871894');
INSERT INTO public.events VALUES (2, 'acme/widgets', 2, '2027-01-01 03:22:57.073544', NULL, 'Merged as 9399e36fae49');
INSERT INTO public.events VALUES (3, 'acme/widgets', 8, '2027-01-01 03:23:02.759207', 'maintainer', 'Waived unit for de028f39fc23: it is broken on purpose');
INSERT INTO public.events VALUES (4, 'acme/widgets', 14, '2027-01-01 03:23:09.94478', 'maintainer', 'Approved e27e5aa2e42f');
INSERT INTO public.events VALUES (5, 'acme/widgets', 14, '2027-01-01 03:23:10.778357', NULL, 'Merged as 957a083ebc09');
INSERT INTO public.events VALUES (6, 'acme/widgets', 19, '2027-01-01 03:23:14.291131', 'maintainer', 'Approved 7f492b18207c');
INSERT INTO public.events VALUES (7, 'acme/widgets', 17, '2027-01-01 03:23:15.714639', 'maintainer', 'Approved 1009a72c77f7');
INSERT INTO public.fixes VALUES (2, 'acme/widgets', '58716ba2be85146b801956dbec0d032cb55319a4', '58716ba2be85', 'Change files', 'http://github.test/acme/widgets/commit/58716ba2be85146b801956dbec0d032cb55319a4', '2027-01-01 03:22:50', '{"commits": ["58716ba2be85146b801956dbec0d032cb55319a4"], "number": null, "upstream": null}');
INSERT INTO public.fixes VALUES (3, 'acme/widgets', '74daf0281303fc47ed4bb27f26a6aff83461ae3e', '74daf0281303', 'Change files', 'http://github.test/acme/widgets/commit/74daf0281303fc47ed4bb27f26a6aff83461ae3e', '2027-01-01 03:22:50', '{"commits": ["74daf0281303fc47ed4bb27f26a6aff83461ae3e"], "number": null, "upstream": null}');
INSERT INTO public.fixes VALUES (4, 'acme/widgets', 'de1b9528d75572681acbb24b9cd8d6dd2b4686b6', 'de1b9528d755', 'Change files', 'http://github.test/acme/widgets/commit/de1b9528d75572681acbb24b9cd8d6dd2b4686b6', '2027-01-01 03:22:50', '{"commits": ["de1b9528d75572681acbb24b9cd8d6dd2b4686b6"], "number": null, "upstream": null}');
INSERT INTO public.fixes VALUES (5, 'acme/widgets', '0294c0d32aca6c0a684b7199fb13d13d43f8b22a', '0294c0d32aca', 'Change files', 'http://github.test/acme/widgets/commit/0294c0d32aca6c0a684b7199fb13d13d43f8b22a', '2027-01-01 03:22:50', '{"commits": ["0294c0d32aca6c0a684b7199fb13d13d43f8b22a"], "number": null, "upstream": null}');
INSERT INTO public.fixes VALUES (6, 'acme/widgets', 'b0576b414126746d25384e744372cc5027a202e6', 'b0576b414126', 'Change files', 'http://github.test/acme/widgets/commit/b0576b414126746d25384e744372cc5027a202e6', '2027-01-01 03:22:50', '{"commits": ["b0576b414126746d25384e744372cc5027a202e6"], "number": null, "upstream": null}');
INSERT INTO public.fixes VALUES (7, 'acme/widgets', '2fafeef2c59e459df45bf32e9003d02bb3ff687e', '2fafeef2c59e', 'Change files', 'http://github.test/acme/widgets/commit/2fafeef2c59e459df45bf32e9003d02bb3ff687e', '2027-01-01 03:22:50', '{"commits": ["2fafeef2c59e459df45bf32e9003d02bb3ff687e"], "number": null, "upstream": null}');
INSERT INTO public.fixes VALUES (8, 'acme/widgets', 'f4ec367326711b13158eff7f2b1f529ed8db203a', 'f4ec36732671', 'Change files', 'http://github.test/acme/widgets/commit/f4ec367326711b13158eff7f2b1f529ed8db203a', '2027-01-01 03:22:50', '{"commits": ["f4ec367326711b13158eff7f2b1f529ed8db203a"], "number": null, "upstream": null}');
INSERT INTO public.fixes VALUES (9, 'acme/widgets', '7ee33631471601aa320eeb6420caeec473a529c7', '7ee336314716', 'Change files', 'http://github.test/acme/widgets/commit/7ee33631471601aa320eeb6420caeec473a529c7', '2027-01-01 03:22:50', '{"commits": ["7ee33631471601aa320eeb6420caeec473a529c7"], "number": null, "upstream": null}');
INSERT INTO public.fixes VALUES (10, 'acme/widgets', 'fbbf7d6fed0280ca31fc1da8bd9b49852f952417', 'fbbf7d6fed02', 'Change files', 'http://github.test/acme/widgets/commit/fbbf7d6fed0280ca31fc1da8bd9b49852f952417', '2027-01-01 03:22:50', '{"commits": ["fbbf7d6fed0280ca31fc1da8bd9b49852f952417"], "number": null, "upstream": null}');
INSERT INTO public.fixes VALUES (11, 'acme/widgets', 'fe59b53184cd52d3ee7c590f2b422cbdddaf74cb', '#3', 'Fix evidence', 'http://github.test/acme/widgets/pull/3', '2027-01-01 03:22:56.486913', '{"commits": ["fe59b53184cd52d3ee7c590f2b422cbdddaf74cb"], "number": 3, "upstream": null}');
INSERT INTO public.fixes VALUES (1, 'acme/widgets', '8dba8b0fbed8ed1fa43343755f3d5010af1cd43b', '#1', 'Fix suite', 'http://github.test/acme/widgets/pull/1', '2027-01-01 03:22:57.547353', '{"commits": ["8dba8b0fbed8ed1fa43343755f3d5010af1cd43b"], "number": 1, "upstream": null}');
INSERT INTO public.fixes VALUES (12, 'acme/widgets', 'd72057aa38e197f9b5db1e9afc904b79e4e4e943', '#5', 'Fix conflict', 'http://github.test/acme/widgets/pull/5', '2027-01-01 03:22:59.222865', '{"commits": ["d72057aa38e197f9b5db1e9afc904b79e4e4e943"], "number": 5, "upstream": null}');
INSERT INTO public.fixes VALUES (13, 'acme/widgets', 'dbba6d69126140f3914f6cb6b0cf4a15637321a9', '#7', 'Fix waiver', 'http://github.test/acme/widgets/pull/7', '2027-01-01 03:23:00.954528', '{"commits": ["dbba6d69126140f3914f6cb6b0cf4a15637321a9"], "number": 7, "upstream": null}');
INSERT INTO public.fixes VALUES (14, 'acme/widgets', '2b1001799e4d403a3d140a787f53898428e3e8ac', '#10', 'Fix again', 'http://github.test/acme/widgets/pull/10', '2027-01-01 03:23:03.208373', '{"commits": ["2b1001799e4d403a3d140a787f53898428e3e8ac"], "number": 10, "upstream": null}');
INSERT INTO public.fixes VALUES (16, 'acme/widgets', 'd78c43330d75580d021ff994f90bb5ede33e43a3', '#16', 'Fix second', 'http://github.test/acme/widgets/pull/16', '2027-01-01 03:23:10.295029', '{"commits": ["d78c43330d75580d021ff994f90bb5ede33e43a3"], "number": 16, "upstream": null}');
INSERT INTO public.fixes VALUES (15, 'acme/widgets', 'd2ff2418824024186b86cd64a6d4813ca4e09cd9', 'd2ff24188240', 'Swept one', 'http://github.test/acme/widgets/commit/d2ff2418824024186b86cd64a6d4813ca4e09cd9', '2027-01-01 03:23:11.312663', '{"commits": ["d2ff2418824024186b86cd64a6d4813ca4e09cd9"], "number": null, "upstream": null}');
INSERT INTO public.fixes VALUES (17, 'acme/widgets', 'e6fc1ffc7a229e81958bb3f748e35251ff1f39b5', '#18', 'Fix first', 'http://github.test/acme/widgets/pull/18', '2027-01-01 03:23:12.829739', '{"commits": ["e6fc1ffc7a229e81958bb3f748e35251ff1f39b5"], "number": 18, "upstream": null}');
INSERT INTO public.fixes VALUES (18, 'acme/widgets', 'aeae5b2a13a09dff7151f48c8d212e24a3870982', '#20', 'Fix cut_off', 'http://github.test/acme/widgets/pull/20', '2027-01-01 03:23:17.109015', NULL);
INSERT INTO public.grants VALUES (1, '621a46e7887ca467fab0561c4c267140', 'waiver', 'acme/widgets', 8, 'de028f39fc23dc501a6da331e11674767ca0b51d', 'release/waiver', 'maintainer', '2027-01-01 03:23:02', '["unit"]', 'it is broken on purpose', false);
INSERT INTO public.interests VALUES ('acme/widgets', 2, '10032032e7ef32965aac3bdc2cdb2d1c', 'after', false);
INSERT INTO public.interests VALUES ('acme/widgets', 2, 'af82ea19c410a876bcb2db7c905726e9', 'before', false);
INSERT INTO public.interests VALUES ('acme/widgets', 4, '295c5f7733982e17acd361c0d5e71102', 'after', false);
INSERT INTO public.interests VALUES ('acme/widgets', 8, '281e1e5a0a8f77406a382303249b537f', 'after', false);
INSERT INTO public.interests VALUES ('acme/widgets', 11, 'd6bdc6663704ba9414d9a8b40d782b46', 'after', false);
INSERT INTO public.interests VALUES ('acme/widgets', 14, '1aae160ff831951e7a20486daa2180d0', 'after', false);
INSERT INTO public.interests VALUES ('acme/widgets', 17, '6258b9e44a732b19dc4655b0fc50daf2', 'after', false);
INSERT INTO public.interests VALUES ('acme/widgets', 19, '163aac3797140c69585277b513506b9e', 'after', true);
INSERT INTO public.jobs VALUES (172, 'acme/widgets', 'commands', '{"repo": "acme/widgets", "kind": "intake", "number": 20, "comment_id": 1168, "actor": "maintainer", "at": "2027-01-01T03:23:16Z", "lines": ["!cherry-pick --onto release/cut-off"], "earlier_lines": []}', '58441f9d88bd4ec76b8a6f946fe96b369b8fee6153fbd1e9e46479534b80b644', NULL, 'running', '2027-01-01 03:23:16.886307', 1, 0, 0, '9e76575b-2e67-40b0-9ddc-ba4780241115', '');
INSERT INTO public.jobs VALUES (173, 'acme/widgets', 'gate', '{"repo": "acme/widgets", "kind": "head_checked", "head": "f741cb1ff9c340b393a5d19044369bc249077070"}', '0dc1a0c525a91104dd8b2f25b89dadab4130f861c71d5d4df1bbdc01ef3be1d6', '0dc1a0c525a91104dd8b2f25b89dadab4130f861c71d5d4df1bbdc01ef3be1d6', 'waiting', '2027-01-01 03:23:17.138765', 0, 0, 0, '1433fa5c-0750-4c72-9663-72fa7c86a44c', '');
INSERT INTO public.jobs VALUES (174, 'acme/widgets', 'gate', '{"repo": "acme/widgets", "kind": "land", "number": 8}', '0a2255433b8dd13f9e582e9dcdd2b8a6fa756d84f2e847cf3c4366e88b9fd2d2', '0a2255433b8dd13f9e582e9dcdd2b8a6fa756d84f2e847cf3c4366e88b9fd2d2', 'waiting', '2027-01-01 03:23:17.339022', 0, 0, 0, '196ed1ff-1ce5-4f92-8128-53c9c1961911', '');
INSERT INTO public.jobs VALUES (176, 'acme/widgets', 'gate', '{"repo": "acme/widgets", "kind": "land", "number": 13}', '5a05f2f91f4954c7adf4f8d07cf7387f8f19fd9551e96e17c381b03bed74e2ce', '5a05f2f91f4954c7adf4f8d07cf7387f8f19fd9551e96e17c381b03bed74e2ce', 'waiting', '2027-01-01 03:23:17.371186', 0, 0, 0, 'de7c1b57-ce3b-427b-a569-2de1a27ee824', '');
INSERT INTO public.jobs VALUES (177, 'acme/widgets', 'commands', '{"repo": "acme/widgets", "kind": "revisit", "number": 13}', '9526c09a086488f0dda33ec32da92b9d5b4b5a4800b5619b023070e4f10240a1', '9526c09a086488f0dda33ec32da92b9d5b4b5a4800b5619b023070e4f10240a1', 'waiting', '2027-01-01 03:23:17.371208', 0, 0, 0, 'de7c1b57-ce3b-427b-a569-2de1a27ee824', '');
INSERT INTO public.jobs VALUES (178, 'acme/widgets', 'gate', '{"repo": "acme/widgets", "kind": "run_again", "head": "e03b4beef389a979b6392694cc70cb00a15b38a5", "actor": "maintainer", "delivery": "42205702-57ea-4203-80c3-b7070d3e83f2"}', '190628d3280cefd398b2dbaf7dcddb4187af122224de219bd653b7fcfd715c5e', '190628d3280cefd398b2dbaf7dcddb4187af122224de219bd653b7fcfd715c5e', 'waiting', '2027-01-01 03:23:17.382242', 0, 0, 0, '42205702-57ea-4203-80c3-b7070d3e83f2', '');
INSERT INTO public.jobs VALUES (179, 'acme/widgets', 'gate', '{"repo": "acme/widgets", "kind": "head_checked", "head": "ed098296020453824e244b95d1927917c39180c7"}', '197efb6f84e5a0859fd5eee74a73037cd7a5ec43e433d8d42bf1a85ae2135157', '197efb6f84e5a0859fd5eee74a73037cd7a5ec43e433d8d42bf1a85ae2135157', 'waiting', '2027-01-01 03:23:17.387613', 0, 0, 0, '89bcfef3-382a-4878-88b1-b5c59e286194', '');
INSERT INTO public.jobs VALUES (180, 'acme/widgets', 'gate', '{"repo": "acme/widgets", "kind": "branch_moved", "branch": "topic-24"}', '3e20bd9a87114082bfcffc60f318d600079c940893377175d2a5af5ee1df92fd', '3e20bd9a87114082bfcffc60f318d600079c940893377175d2a5af5ee1df92fd', 'waiting', '2027-01-01 03:23:17.496778', 0, 0, 0, '4eaba89f-ab01-4a15-b1e7-2648b2b9d661', '');
INSERT INTO public.jobs VALUES (181, 'acme/widgets', 'gate', '{"repo": "acme/widgets", "kind": "land", "number": 22}', '29cc3b119d3aeea1bd41e5362695fce643bd0eeb3603bc8e2dd5fc2045719270', '29cc3b119d3aeea1bd41e5362695fce643bd0eeb3603bc8e2dd5fc2045719270', 'waiting', '2027-01-01 03:23:17.50815', 0, 0, 0, 'dc0f5a95-a191-46f4-9c42-c5369367012a', '');
INSERT INTO public.jobs VALUES (184, 'acme/widgets', 'commands', '{"repo": "acme/widgets", "kind": "revisit", "number": 22}', 'd963d7b3b3b7bb3d24d646c0223669e5120c563fd754e3da2146c024b2195e3d', 'd963d7b3b3b7bb3d24d646c0223669e5120c563fd754e3da2146c024b2195e3d', 'waiting', '2027-01-01 03:23:17.533426', 0, 0, 0, '10334fd7-e207-4682-8e72-229a4cd093f1', '');
INSERT INTO public.jobs VALUES (185, 'acme/widgets', 'commands', '{"repo": "acme/widgets", "kind": "intake", "number": 22, "comment_id": 1185, "actor": "maintainer", "at": "2027-01-01T03:23:17Z", "lines": ["!cherry-pick --onto release/later"], "earlier_lines": []}', '2643263ecca355f4710e3bb2cf626a7cb63938de7688e77e31e7c592bc757d68', '2643263ecca355f4710e3bb2cf626a7cb63938de7688e77e31e7c592bc757d68', 'waiting', '2027-01-01 03:23:17.538966', 0, 0, 0, 'a10196f1-54d4-454b-9693-a3507405b9c9', '');
INSERT INTO public.jobs VALUES (175, 'acme/widgets', 'gate', '{"repo": "acme/widgets", "kind": "branch_moved", "branch": "main"}', 'ff89bb3a8a06f40c2f5793ce03c8c44bf4137982cde413f6859441a9a078be7e', 'ff89bb3a8a06f40c2f5793ce03c8c44bf4137982cde413f6859441a9a078be7e', 'waiting', '2027-01-01 03:23:17.35259', 0, 0, 0, 'f8712b38-1453-400f-9d88-c8f73e8bb7f6', '');
INSERT INTO public.jobs VALUES (188, 'acme/widgets', 'commands', '{"repo": "acme/widgets", "kind": "apologise", "number": 23, "cause": "GitHub answered 502.", "comment_id": 1189, "lines": ["!cherry-pick #13 --onto release/again"]}', '41be9f9b56c145463e344d752874a9594c2f4c2f829333f739ad58c909519e35', '41be9f9b56c145463e344d752874a9594c2f4c2f829333f739ad58c909519e35', 'waiting', '2027-01-01 03:23:17.990823', 0, 0, 0, '', '');
INSERT INTO public.jobs VALUES (190, 'acme/widgets', 'commands', '{"repo": "acme/widgets", "name": "fixes", "kind": "open_swept", "fixes": [{"target": "release/swept", "change": {"commits": ["f72deffba9aef41a297b3eb5d2f01e52406a6380"], "number": null, "upstream": null, "coauthor": null, "note": ""}, "more": [], "is_combined": false}]}', '349e2e6e7689b4ff2babc8be70545e939631e9bc9d4f71506bcec470411882dd', '349e2e6e7689b4ff2babc8be70545e939631e9bc9d4f71506bcec470411882dd', 'waiting', '2027-01-01 03:23:18.243483', 0, 0, 0, '', '');
INSERT INTO public.jobs VALUES (191, 'acme/widgets', 'commands', '{"repo": "acme/widgets", "kind": "propose_revert", "number": 14, "target": "release/swept", "revert": {"commits": ["3aa1b08ea9982f053af10fcad2d045d2dcc2a2ef"], "number": null, "upstream": null, "coauthor": null, "note": ""}}', '50380c7aa142c680769f7354fd27433d45d1890d12e9279b53fddc5880ce6e7f', '50380c7aa142c680769f7354fd27433d45d1890d12e9279b53fddc5880ce6e7f', 'waiting', '2027-01-01 03:23:18.323404', 0, 0, 0, '', '');
INSERT INTO public.jobs VALUES (192, 'acme/widgets', 'sweeps', '{"repo": "acme/widgets", "name": "fixes", "kind": "plan_sweep"}', '99d2349fd9464fb90b4da330f0343aa67e3e0da32c06bd0e1162c2d953e719f1', '99d2349fd9464fb90b4da330f0343aa67e3e0da32c06bd0e1162c2d953e719f1', 'waiting', '2027-01-01 03:23:18.323436', 0, 0, 0, '', '');
INSERT INTO public.jobs VALUES (189, 'acme/widgets', 'reverts', '{"repo": "acme/widgets", "kind": "watch_reverts"}', '1adde282f13c4906159992b1d6377d69d9eff631319158e9aa2de5b5c6256e0b', '1adde282f13c4906159992b1d6377d69d9eff631319158e9aa2de5b5c6256e0b', 'waiting', '2027-01-01 03:23:18.243449', 0, 0, 0, '', '');
INSERT INTO public.jobs VALUES (194, 'acme/widgets', 'commands', '{"repo": "acme/widgets", "kind": "rebuild", "fix": 12}', 'e00dff8764e64bd4ef209911181a4f493727768e3313f81af72233e9a7c4a4df', 'e00dff8764e64bd4ef209911181a4f493727768e3313f81af72233e9a7c4a4df', 'waiting', '2027-01-01 03:23:18.330055', 0, 0, 0, '', '');
INSERT INTO public.jobs VALUES (195, 'acme/widgets', 'survey', '{"repo": "acme/widgets", "kind": "forecast", "number": 12}', '0127d132d069edf171903b1ec2a1fe2368d411347a61ef091fb01e4a7cf91b85', '0127d132d069edf171903b1ec2a1fe2368d411347a61ef091fb01e4a7cf91b85', 'waiting', '2027-01-01 03:23:18.330081', 0, 0, 0, '', '');
INSERT INTO public.jobs VALUES (196, 'acme/widgets', 'sweeps', '{"repo": "acme/widgets", "name": "fixes", "kind": "report_sweep"}', '5328ab5dd310b839f107ed1b18e0d0b67b0a4458a7189c8eca9a36426c09c4cf', '5328ab5dd310b839f107ed1b18e0d0b67b0a4458a7189c8eca9a36426c09c4cf', 'waiting', '2027-01-01 03:23:18.330089', 0, 0, 0, '', '');
INSERT INTO public.jobs VALUES (197, 'acme/widgets', 'commands', '{"repo": "acme/widgets", "kind": "read_asides", "number": 4, "added": []}', 'a7f6c358a1274ce3077b5b817af1d787a1821a4370ea39cbfb0070e3475f532a', 'a7f6c358a1274ce3077b5b817af1d787a1821a4370ea39cbfb0070e3475f532a', 'waiting', '2027-01-01 03:23:18.330098', 0, 0, 0, '', '');
INSERT INTO public.jobs VALUES (198, 'acme/widgets', 'commands', '{"repo": "acme/widgets", "kind": "commands_unread", "number": 22}', 'ccc992cf996c3dcb5add0e5b046509e1d98f64e518583d7446894b5082739a61', 'ccc992cf996c3dcb5add0e5b046509e1d98f64e518583d7446894b5082739a61', 'waiting', '2027-01-01 03:23:18.330106', 0, 0, 0, '', '');
INSERT INTO public.jobs VALUES (199, 'acme/widgets', 'commands', '{"repo": "acme/widgets", "kind": "restack", "below": 19}', 'e52ee52d43678224cef2b60feac2524d08fe1bf59b442896dba6d01f82f1f404', 'e52ee52d43678224cef2b60feac2524d08fe1bf59b442896dba6d01f82f1f404', 'waiting', '2027-01-01 03:23:18.330113', 0, 0, 0, '', '');
INSERT INTO public.jobs VALUES (200, 'acme/widgets', 'gate', '{"repo": "acme/widgets", "kind": "advance_queue", "branch": "release/queue"}', '1bc0b89a8125fee2758f6648cda621ff32fddd44881394e2a05dc1e93c33b284', '1bc0b89a8125fee2758f6648cda621ff32fddd44881394e2a05dc1e93c33b284', 'waiting', '2027-01-01 03:23:18.330121', 0, 0, 0, '', '');
INSERT INTO public.jobs VALUES (201, '', 'survey', '{"repo": "", "kind": "discover"}', '6add1c0e134e7b0f58839a3e7edb4f577d14833a9d02db4cc6213bf832a2a7c3', '6add1c0e134e7b0f58839a3e7edb4f577d14833a9d02db4cc6213bf832a2a7c3', 'waiting', '2027-01-01 03:23:18.330128', 0, 0, 0, '', '');
INSERT INTO public.jobs VALUES (202, 'acme/widgets', 'runs', '{"repo": "acme/widgets", "kind": "tend_runs"}', '8541f438e18074586d9cab1ce8236323709a61b510ae55409def8fdecd0f1768', '8541f438e18074586d9cab1ce8236323709a61b510ae55409def8fdecd0f1768', 'waiting', '2027-01-01 03:23:18.330135', 0, 0, 0, '', '');
INSERT INTO public.jobs VALUES (203, 'acme/widgets', 'survey', '{"repo": "acme/widgets", "kind": "survey"}', '51a106653414a8c77d78fd48952a156765c7abdb0dd246d6374d9eb1b69be8b0', '51a106653414a8c77d78fd48952a156765c7abdb0dd246d6374d9eb1b69be8b0', 'waiting', '2027-01-01 03:23:18.330143', 0, 0, 0, '', '');
INSERT INTO public.jobs VALUES (4, 'acme/widgets', 'survey', '{"repo": "acme/widgets", "kind": "keep_schedules"}', '4ed741ad402773ae74ae83b7c22a660129f3fe622dcce885b98ccb0b4b2fcb97', '4ed741ad402773ae74ae83b7c22a660129f3fe622dcce885b98ccb0b4b2fcb97', 'waiting', '2027-01-01 03:23:18.33015', 0, 0, 0, '', '');
INSERT INTO public.jobs VALUES (205, 'acme/widgets', 'ledger', '{"repo": "acme/widgets", "kind": "update_ledger", "fetched_on": null}', '47bc4c44be8079a414f79c2120fdbad894df9da6b75e9bbded2a29aea9bad4b1', '47bc4c44be8079a414f79c2120fdbad894df9da6b75e9bbded2a29aea9bad4b1', 'waiting', '2027-01-01 03:23:18.330159', 0, 0, 0, '', '');
INSERT INTO public.jobs VALUES (206, 'acme/widgets', 'commands', '{"repo": "acme/widgets", "kind": "update_carries"}', '5788cbedb261c7c8eb29cf7923497e61b98c317be15882b2d4346d022d31068e', '5788cbedb261c7c8eb29cf7923497e61b98c317be15882b2d4346d022d31068e', 'waiting', '2027-01-01 03:23:18.330166', 0, 0, 0, '', '');
INSERT INTO public.jobs VALUES (207, 'acme/widgets', 'commands', '{"repo": "acme/widgets", "kind": "watch_unmerged"}', '3a8bf7c22e8ff51f9fa6e171786155bfa83572ae0e58d9119cf65afe6aa7f8fd', '3a8bf7c22e8ff51f9fa6e171786155bfa83572ae0e58d9119cf65afe6aa7f8fd', 'waiting', '2027-01-01 03:23:18.330173', 0, 0, 0, '', '');
INSERT INTO public.ledger_branches VALUES ('acme/widgets', 'release/cut-off', 'main', 'http://github.test/acme/widgets', '7ee33631471601aa320eeb6420caeec473a529c7', NULL, '2027-01-01 03:22:53.705507', false);
INSERT INTO public.ledger_branches VALUES ('acme/widgets', 'release/queue', 'main', 'http://github.test/acme/widgets', 'f4ec367326711b13158eff7f2b1f529ed8db203a', NULL, '2027-01-01 03:22:53.711135', false);
INSERT INTO public.ledger_branches VALUES ('acme/widgets', 'release/again', 'main', 'http://github.test/acme/widgets', '2fafeef2c59e459df45bf32e9003d02bb3ff687e', NULL, '2027-01-01 03:22:53.718999', false);
INSERT INTO public.ledger_branches VALUES ('acme/widgets', 'release/evidence', 'main', 'http://github.test/acme/widgets', 'b0576b414126746d25384e744372cc5027a202e6', NULL, '2027-01-01 03:22:53.726453', false);
INSERT INTO public.ledger_branches VALUES ('acme/widgets', 'release/later', 'main', 'http://github.test/acme/widgets', 'de1b9528d75572681acbb24b9cd8d6dd2b4686b6', NULL, '2027-01-01 03:22:53.738575', false);
INSERT INTO public.ledger_branches VALUES ('acme/widgets', 'release/waiver', 'main', 'http://github.test/acme/widgets', '74daf0281303fc47ed4bb27f26a6aff83461ae3e', NULL, '2027-01-01 03:22:53.748642', false);
INSERT INTO public.ledger_branches VALUES ('acme/widgets', 'release/conflict', 'main', 'http://github.test/acme/widgets', '58716ba2be85146b801956dbec0d032cb55319a4', NULL, '2027-01-01 03:22:53.755657', false);
INSERT INTO public.ledger_branches VALUES ('acme/widgets', 'release/suite', 'main', 'http://github.test/acme/widgets', '9399e36fae498a4c49bdc6dbc534664fb68dc15d', NULL, '2027-01-01 03:22:57.582164', false);
INSERT INTO public.ledger_branches VALUES ('acme/widgets', 'release/swept', 'main', 'http://github.test/acme/widgets', '957a083ebc092a61ee6c19f65a5ac9d489b0a0d5', NULL, '2027-01-01 03:23:11.331055', false);
INSERT INTO public.ledger_cells VALUES (2, 'release/waiver', 'acme/widgets', 'missing', '', 'No commit of release/waiver carries 58716ba2be85, and its changes are not there. 74daf0281303 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (2, 'release/swept', 'acme/widgets', 'missing', '', 'No commit of release/swept carries 58716ba2be85, and its changes are not there. fbbf7d6fed02 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (2, 'release/suite', 'acme/widgets', 'missing', '', 'No commit of release/suite carries 58716ba2be85, and its changes are not there. 0294c0d32aca names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (2, 'release/queue', 'acme/widgets', 'missing', '', 'No commit of release/queue carries 58716ba2be85, and its changes are not there. f4ec36732671 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (2, 'release/later', 'acme/widgets', 'missing', '', 'No commit of release/later carries 58716ba2be85, and its changes are not there. de1b9528d755 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (2, 'release/evidence', 'acme/widgets', 'missing', '', 'No commit of release/evidence carries 58716ba2be85, and its changes are not there. b0576b414126 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (2, 'release/cut-off', 'acme/widgets', 'missing', '', 'No commit of release/cut-off carries 58716ba2be85, and its changes are not there. 7ee336314716 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (2, 'release/conflict', 'acme/widgets', 'present', 'made here', '58716ba2be85 is in the history of release/conflict.', '58716ba2be85146b801956dbec0d032cb55319a4', '["58716ba2be85146b801956dbec0d032cb55319a4"]', NULL, '');
INSERT INTO public.ledger_cells VALUES (2, 'release/again', 'acme/widgets', 'missing', '', 'No commit of release/again carries 58716ba2be85, and its changes are not there. 2fafeef2c59e names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (3, 'release/waiver', 'acme/widgets', 'present', 'made here', '74daf0281303 is in the history of release/waiver.', '74daf0281303fc47ed4bb27f26a6aff83461ae3e', '["74daf0281303fc47ed4bb27f26a6aff83461ae3e"]', NULL, '');
INSERT INTO public.ledger_cells VALUES (3, 'release/swept', 'acme/widgets', 'missing', '', 'No commit of release/swept carries 74daf0281303, and its changes are not there. fbbf7d6fed02 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (3, 'release/suite', 'acme/widgets', 'missing', '', 'No commit of release/suite carries 74daf0281303, and its changes are not there. 0294c0d32aca names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (3, 'release/queue', 'acme/widgets', 'missing', '', 'No commit of release/queue carries 74daf0281303, and its changes are not there. f4ec36732671 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (3, 'release/later', 'acme/widgets', 'missing', '', 'No commit of release/later carries 74daf0281303, and its changes are not there. de1b9528d755 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (3, 'release/evidence', 'acme/widgets', 'missing', '', 'No commit of release/evidence carries 74daf0281303, and its changes are not there. b0576b414126 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (3, 'release/cut-off', 'acme/widgets', 'missing', '', 'No commit of release/cut-off carries 74daf0281303, and its changes are not there. 7ee336314716 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (3, 'release/conflict', 'acme/widgets', 'missing', '', 'No commit of release/conflict carries 74daf0281303, and its changes are not there. 58716ba2be85 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (3, 'release/again', 'acme/widgets', 'missing', '', 'No commit of release/again carries 74daf0281303, and its changes are not there. 2fafeef2c59e names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (4, 'release/waiver', 'acme/widgets', 'missing', '', 'No commit of release/waiver carries de1b9528d755, and its changes are not there. 74daf0281303 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (4, 'release/swept', 'acme/widgets', 'missing', '', 'No commit of release/swept carries de1b9528d755, and its changes are not there. fbbf7d6fed02 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (4, 'release/suite', 'acme/widgets', 'missing', '', 'No commit of release/suite carries de1b9528d755, and its changes are not there. 0294c0d32aca names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (4, 'release/queue', 'acme/widgets', 'missing', '', 'No commit of release/queue carries de1b9528d755, and its changes are not there. f4ec36732671 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (4, 'release/later', 'acme/widgets', 'present', 'made here', 'de1b9528d755 is in the history of release/later.', 'de1b9528d75572681acbb24b9cd8d6dd2b4686b6', '["de1b9528d75572681acbb24b9cd8d6dd2b4686b6"]', NULL, '');
INSERT INTO public.ledger_cells VALUES (4, 'release/evidence', 'acme/widgets', 'missing', '', 'No commit of release/evidence carries de1b9528d755, and its changes are not there. b0576b414126 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (4, 'release/cut-off', 'acme/widgets', 'missing', '', 'No commit of release/cut-off carries de1b9528d755, and its changes are not there. 7ee336314716 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (4, 'release/conflict', 'acme/widgets', 'missing', '', 'No commit of release/conflict carries de1b9528d755, and its changes are not there. 58716ba2be85 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (4, 'release/again', 'acme/widgets', 'missing', '', 'No commit of release/again carries de1b9528d755, and its changes are not there. 2fafeef2c59e names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (5, 'release/waiver', 'acme/widgets', 'missing', '', 'No commit of release/waiver carries 0294c0d32aca, and its changes are not there. 74daf0281303 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (5, 'release/swept', 'acme/widgets', 'missing', '', 'No commit of release/swept carries 0294c0d32aca, and its changes are not there. fbbf7d6fed02 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (5, 'release/suite', 'acme/widgets', 'present', 'made here', '0294c0d32aca is in the history of release/suite.', '0294c0d32aca6c0a684b7199fb13d13d43f8b22a', '["0294c0d32aca6c0a684b7199fb13d13d43f8b22a"]', NULL, '');
INSERT INTO public.ledger_cells VALUES (5, 'release/queue', 'acme/widgets', 'missing', '', 'No commit of release/queue carries 0294c0d32aca, and its changes are not there. f4ec36732671 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (5, 'release/later', 'acme/widgets', 'missing', '', 'No commit of release/later carries 0294c0d32aca, and its changes are not there. de1b9528d755 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (5, 'release/evidence', 'acme/widgets', 'missing', '', 'No commit of release/evidence carries 0294c0d32aca, and its changes are not there. b0576b414126 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (5, 'release/cut-off', 'acme/widgets', 'missing', '', 'No commit of release/cut-off carries 0294c0d32aca, and its changes are not there. 7ee336314716 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (5, 'release/conflict', 'acme/widgets', 'missing', '', 'No commit of release/conflict carries 0294c0d32aca, and its changes are not there. 58716ba2be85 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (5, 'release/again', 'acme/widgets', 'missing', '', 'No commit of release/again carries 0294c0d32aca, and its changes are not there. 2fafeef2c59e names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (6, 'release/waiver', 'acme/widgets', 'missing', '', 'No commit of release/waiver carries b0576b414126, and its changes are not there. 74daf0281303 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (6, 'release/swept', 'acme/widgets', 'missing', '', 'No commit of release/swept carries b0576b414126, and its changes are not there. fbbf7d6fed02 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (6, 'release/suite', 'acme/widgets', 'missing', '', 'No commit of release/suite carries b0576b414126, and its changes are not there. 0294c0d32aca names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (6, 'release/queue', 'acme/widgets', 'missing', '', 'No commit of release/queue carries b0576b414126, and its changes are not there. f4ec36732671 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (6, 'release/later', 'acme/widgets', 'missing', '', 'No commit of release/later carries b0576b414126, and its changes are not there. de1b9528d755 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (6, 'release/evidence', 'acme/widgets', 'present', 'made here', 'b0576b414126 is in the history of release/evidence.', 'b0576b414126746d25384e744372cc5027a202e6', '["b0576b414126746d25384e744372cc5027a202e6"]', NULL, '');
INSERT INTO public.ledger_cells VALUES (6, 'release/cut-off', 'acme/widgets', 'missing', '', 'No commit of release/cut-off carries b0576b414126, and its changes are not there. 7ee336314716 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (6, 'release/conflict', 'acme/widgets', 'missing', '', 'No commit of release/conflict carries b0576b414126, and its changes are not there. 58716ba2be85 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (6, 'release/again', 'acme/widgets', 'missing', '', 'No commit of release/again carries b0576b414126, and its changes are not there. 2fafeef2c59e names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (7, 'release/waiver', 'acme/widgets', 'missing', '', 'No commit of release/waiver carries 2fafeef2c59e, and its changes are not there. 74daf0281303 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (7, 'release/swept', 'acme/widgets', 'missing', '', 'No commit of release/swept carries 2fafeef2c59e, and its changes are not there. fbbf7d6fed02 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (7, 'release/suite', 'acme/widgets', 'missing', '', 'No commit of release/suite carries 2fafeef2c59e, and its changes are not there. 0294c0d32aca names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (7, 'release/queue', 'acme/widgets', 'missing', '', 'No commit of release/queue carries 2fafeef2c59e, and its changes are not there. f4ec36732671 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (7, 'release/later', 'acme/widgets', 'missing', '', 'No commit of release/later carries 2fafeef2c59e, and its changes are not there. de1b9528d755 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (7, 'release/evidence', 'acme/widgets', 'missing', '', 'No commit of release/evidence carries 2fafeef2c59e, and its changes are not there. b0576b414126 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (7, 'release/cut-off', 'acme/widgets', 'missing', '', 'No commit of release/cut-off carries 2fafeef2c59e, and its changes are not there. 7ee336314716 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (7, 'release/conflict', 'acme/widgets', 'missing', '', 'No commit of release/conflict carries 2fafeef2c59e, and its changes are not there. 58716ba2be85 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (7, 'release/again', 'acme/widgets', 'present', 'made here', '2fafeef2c59e is in the history of release/again.', '2fafeef2c59e459df45bf32e9003d02bb3ff687e', '["2fafeef2c59e459df45bf32e9003d02bb3ff687e"]', NULL, '');
INSERT INTO public.ledger_cells VALUES (8, 'release/waiver', 'acme/widgets', 'missing', '', 'No commit of release/waiver carries f4ec36732671, and its changes are not there. 74daf0281303 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (8, 'release/swept', 'acme/widgets', 'missing', '', 'No commit of release/swept carries f4ec36732671, and its changes are not there. fbbf7d6fed02 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (8, 'release/suite', 'acme/widgets', 'missing', '', 'No commit of release/suite carries f4ec36732671, and its changes are not there. 0294c0d32aca names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (8, 'release/queue', 'acme/widgets', 'present', 'made here', 'f4ec36732671 is in the history of release/queue.', 'f4ec367326711b13158eff7f2b1f529ed8db203a', '["f4ec367326711b13158eff7f2b1f529ed8db203a"]', NULL, '');
INSERT INTO public.ledger_cells VALUES (8, 'release/later', 'acme/widgets', 'missing', '', 'No commit of release/later carries f4ec36732671, and its changes are not there. de1b9528d755 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (8, 'release/evidence', 'acme/widgets', 'missing', '', 'No commit of release/evidence carries f4ec36732671, and its changes are not there. b0576b414126 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (8, 'release/cut-off', 'acme/widgets', 'missing', '', 'No commit of release/cut-off carries f4ec36732671, and its changes are not there. 7ee336314716 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (8, 'release/conflict', 'acme/widgets', 'missing', '', 'No commit of release/conflict carries f4ec36732671, and its changes are not there. 58716ba2be85 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (8, 'release/again', 'acme/widgets', 'missing', '', 'No commit of release/again carries f4ec36732671, and its changes are not there. 2fafeef2c59e names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (9, 'release/waiver', 'acme/widgets', 'missing', '', 'No commit of release/waiver carries 7ee336314716, and its changes are not there. 74daf0281303 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (9, 'release/swept', 'acme/widgets', 'missing', '', 'No commit of release/swept carries 7ee336314716, and its changes are not there. fbbf7d6fed02 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (9, 'release/suite', 'acme/widgets', 'missing', '', 'No commit of release/suite carries 7ee336314716, and its changes are not there. 0294c0d32aca names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (9, 'release/queue', 'acme/widgets', 'missing', '', 'No commit of release/queue carries 7ee336314716, and its changes are not there. f4ec36732671 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (9, 'release/later', 'acme/widgets', 'missing', '', 'No commit of release/later carries 7ee336314716, and its changes are not there. de1b9528d755 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (9, 'release/evidence', 'acme/widgets', 'missing', '', 'No commit of release/evidence carries 7ee336314716, and its changes are not there. b0576b414126 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (9, 'release/cut-off', 'acme/widgets', 'present', 'made here', '7ee336314716 is in the history of release/cut-off.', '7ee33631471601aa320eeb6420caeec473a529c7', '["7ee33631471601aa320eeb6420caeec473a529c7"]', NULL, '');
INSERT INTO public.ledger_cells VALUES (9, 'release/conflict', 'acme/widgets', 'missing', '', 'No commit of release/conflict carries 7ee336314716, and its changes are not there. 58716ba2be85 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (9, 'release/again', 'acme/widgets', 'missing', '', 'No commit of release/again carries 7ee336314716, and its changes are not there. 2fafeef2c59e names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (10, 'release/waiver', 'acme/widgets', 'missing', '', 'No commit of release/waiver carries fbbf7d6fed02, and its changes are not there. 74daf0281303 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (10, 'release/swept', 'acme/widgets', 'present', 'made here', 'fbbf7d6fed02 is in the history of release/swept.', 'fbbf7d6fed0280ca31fc1da8bd9b49852f952417', '["fbbf7d6fed0280ca31fc1da8bd9b49852f952417"]', NULL, '');
INSERT INTO public.ledger_cells VALUES (10, 'release/suite', 'acme/widgets', 'missing', '', 'No commit of release/suite carries fbbf7d6fed02, and its changes are not there. 0294c0d32aca names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (10, 'release/queue', 'acme/widgets', 'missing', '', 'No commit of release/queue carries fbbf7d6fed02, and its changes are not there. f4ec36732671 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (10, 'release/later', 'acme/widgets', 'missing', '', 'No commit of release/later carries fbbf7d6fed02, and its changes are not there. de1b9528d755 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (10, 'release/evidence', 'acme/widgets', 'missing', '', 'No commit of release/evidence carries fbbf7d6fed02, and its changes are not there. b0576b414126 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (10, 'release/cut-off', 'acme/widgets', 'missing', '', 'No commit of release/cut-off carries fbbf7d6fed02, and its changes are not there. 7ee336314716 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (10, 'release/conflict', 'acme/widgets', 'missing', '', 'No commit of release/conflict carries fbbf7d6fed02, and its changes are not there. 58716ba2be85 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (10, 'release/again', 'acme/widgets', 'missing', '', 'No commit of release/again carries fbbf7d6fed02, and its changes are not there. 2fafeef2c59e names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (1, 'release/swept', 'acme/widgets', 'missing', '', 'No commit of release/swept carries 8dba8b0fbed8, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (1, 'release/waiver', 'acme/widgets', 'missing', '', 'No commit of release/waiver carries 8dba8b0fbed8, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (1, 'release/cut-off', 'acme/widgets', 'missing', '', 'No commit of release/cut-off carries 8dba8b0fbed8, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (1, 'release/queue', 'acme/widgets', 'missing', '', 'No commit of release/queue carries 8dba8b0fbed8, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (1, 'release/again', 'acme/widgets', 'missing', '', 'No commit of release/again carries 8dba8b0fbed8, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (1, 'release/later', 'acme/widgets', 'missing', '', 'No commit of release/later carries 8dba8b0fbed8, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (1, 'release/evidence', 'acme/widgets', 'missing', '', 'No commit of release/evidence carries 8dba8b0fbed8, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (1, 'release/conflict', 'acme/widgets', 'missing', '', 'No commit of release/conflict carries 8dba8b0fbed8, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (11, 'release/swept', 'acme/widgets', 'missing', '', 'No commit of release/swept carries fe59b53184cd, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (11, 'release/cut-off', 'acme/widgets', 'missing', '', 'No commit of release/cut-off carries fe59b53184cd, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (11, 'release/queue', 'acme/widgets', 'missing', '', 'No commit of release/queue carries fe59b53184cd, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (11, 'release/again', 'acme/widgets', 'missing', '', 'No commit of release/again carries fe59b53184cd, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (11, 'release/evidence', 'acme/widgets', 'missing', '', 'No commit of release/evidence carries fe59b53184cd, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (11, 'release/suite', 'acme/widgets', 'missing', '', 'No commit of release/suite carries fe59b53184cd, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (11, 'release/later', 'acme/widgets', 'missing', '', 'No commit of release/later carries fe59b53184cd, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (11, 'release/waiver', 'acme/widgets', 'missing', '', 'No commit of release/waiver carries fe59b53184cd, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (11, 'release/conflict', 'acme/widgets', 'missing', '', 'No commit of release/conflict carries fe59b53184cd, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (12, 'release/swept', 'acme/widgets', 'missing', '', 'No commit of release/swept carries d72057aa38e1, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (12, 'release/cut-off', 'acme/widgets', 'missing', '', 'No commit of release/cut-off carries d72057aa38e1, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (12, 'release/queue', 'acme/widgets', 'missing', '', 'No commit of release/queue carries d72057aa38e1, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (12, 'release/again', 'acme/widgets', 'missing', '', 'No commit of release/again carries d72057aa38e1, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (12, 'release/evidence', 'acme/widgets', 'missing', '', 'No commit of release/evidence carries d72057aa38e1, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (12, 'release/suite', 'acme/widgets', 'missing', '', 'No commit of release/suite carries d72057aa38e1, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (12, 'release/later', 'acme/widgets', 'missing', '', 'No commit of release/later carries d72057aa38e1, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (12, 'release/waiver', 'acme/widgets', 'missing', '', 'No commit of release/waiver carries d72057aa38e1, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (12, 'release/conflict', 'acme/widgets', 'missing', '', 'No commit of release/conflict carries d72057aa38e1, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (14, 'release/swept', 'acme/widgets', 'missing', '', 'No commit of release/swept carries 2b1001799e4d, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (14, 'release/waiver', 'acme/widgets', 'missing', '', 'No commit of release/waiver carries 2b1001799e4d, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (14, 'release/cut-off', 'acme/widgets', 'missing', '', 'No commit of release/cut-off carries 2b1001799e4d, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (14, 'release/queue', 'acme/widgets', 'missing', '', 'No commit of release/queue carries 2b1001799e4d, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (14, 'release/again', 'acme/widgets', 'missing', '', 'No commit of release/again carries 2b1001799e4d, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (14, 'release/suite', 'acme/widgets', 'missing', '', 'No commit of release/suite carries 2b1001799e4d, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (14, 'release/later', 'acme/widgets', 'missing', '', 'No commit of release/later carries 2b1001799e4d, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (14, 'release/evidence', 'acme/widgets', 'missing', '', 'No commit of release/evidence carries 2b1001799e4d, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (14, 'release/conflict', 'acme/widgets', 'missing', '', 'No commit of release/conflict carries 2b1001799e4d, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (1, 'release/suite', 'acme/widgets', 'present', 'by pickgate', 'release/suite has 8dba8b0fbed8 as 9399e36fae49, by its trailer.', '9399e36fae498a4c49bdc6dbc534664fb68dc15d', '["9399e36fae498a4c49bdc6dbc534664fb68dc15d"]', 2, 'http://github.test/acme/widgets/pull/2');
INSERT INTO public.ledger_cells VALUES (13, 'release/swept', 'acme/widgets', 'missing', '', 'No commit of release/swept carries dbba6d691261, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (13, 'release/waiver', 'acme/widgets', 'missing', '', 'No commit of release/waiver carries dbba6d691261, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (13, 'release/cut-off', 'acme/widgets', 'missing', '', 'No commit of release/cut-off carries dbba6d691261, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (13, 'release/queue', 'acme/widgets', 'missing', '', 'No commit of release/queue carries dbba6d691261, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (13, 'release/again', 'acme/widgets', 'missing', '', 'No commit of release/again carries dbba6d691261, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (13, 'release/suite', 'acme/widgets', 'missing', '', 'No commit of release/suite carries dbba6d691261, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (13, 'release/later', 'acme/widgets', 'missing', '', 'No commit of release/later carries dbba6d691261, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (13, 'release/evidence', 'acme/widgets', 'missing', '', 'No commit of release/evidence carries dbba6d691261, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (13, 'release/conflict', 'acme/widgets', 'missing', '', 'No commit of release/conflict carries dbba6d691261, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (15, 'release/waiver', 'acme/widgets', 'missing', '', 'No commit of release/waiver carries d2ff24188240, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (15, 'release/cut-off', 'acme/widgets', 'missing', '', 'No commit of release/cut-off carries d2ff24188240, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (15, 'release/queue', 'acme/widgets', 'missing', '', 'No commit of release/queue carries d2ff24188240, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (15, 'release/again', 'acme/widgets', 'missing', '', 'No commit of release/again carries d2ff24188240, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (15, 'release/suite', 'acme/widgets', 'missing', '', 'No commit of release/suite carries d2ff24188240, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (15, 'release/later', 'acme/widgets', 'missing', '', 'No commit of release/later carries d2ff24188240, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (15, 'release/evidence', 'acme/widgets', 'missing', '', 'No commit of release/evidence carries d2ff24188240, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (15, 'release/conflict', 'acme/widgets', 'missing', '', 'No commit of release/conflict carries d2ff24188240, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (16, 'release/swept', 'acme/widgets', 'missing', '', 'No commit of release/swept carries d78c43330d75, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (16, 'release/cut-off', 'acme/widgets', 'missing', '', 'No commit of release/cut-off carries d78c43330d75, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (16, 'release/queue', 'acme/widgets', 'missing', '', 'No commit of release/queue carries d78c43330d75, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (16, 'release/again', 'acme/widgets', 'missing', '', 'No commit of release/again carries d78c43330d75, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (16, 'release/evidence', 'acme/widgets', 'missing', '', 'No commit of release/evidence carries d78c43330d75, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (16, 'release/suite', 'acme/widgets', 'missing', '', 'No commit of release/suite carries d78c43330d75, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (16, 'release/later', 'acme/widgets', 'missing', '', 'No commit of release/later carries d78c43330d75, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (16, 'release/waiver', 'acme/widgets', 'missing', '', 'No commit of release/waiver carries d78c43330d75, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (16, 'release/conflict', 'acme/widgets', 'missing', '', 'No commit of release/conflict carries d78c43330d75, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (17, 'release/swept', 'acme/widgets', 'missing', '', 'No commit of release/swept carries e6fc1ffc7a22, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (17, 'release/cut-off', 'acme/widgets', 'missing', '', 'No commit of release/cut-off carries e6fc1ffc7a22, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (17, 'release/queue', 'acme/widgets', 'missing', '', 'No commit of release/queue carries e6fc1ffc7a22, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (17, 'release/again', 'acme/widgets', 'missing', '', 'No commit of release/again carries e6fc1ffc7a22, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (17, 'release/evidence', 'acme/widgets', 'missing', '', 'No commit of release/evidence carries e6fc1ffc7a22, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (17, 'release/suite', 'acme/widgets', 'missing', '', 'No commit of release/suite carries e6fc1ffc7a22, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (17, 'release/later', 'acme/widgets', 'missing', '', 'No commit of release/later carries e6fc1ffc7a22, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (17, 'release/waiver', 'acme/widgets', 'missing', '', 'No commit of release/waiver carries e6fc1ffc7a22, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (17, 'release/conflict', 'acme/widgets', 'missing', '', 'No commit of release/conflict carries e6fc1ffc7a22, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (15, 'release/swept', 'acme/widgets', 'present', 'by pickgate', 'release/swept has d2ff24188240 as 957a083ebc09, by its trailer.', '957a083ebc092a61ee6c19f65a5ac9d489b0a0d5', '["957a083ebc092a61ee6c19f65a5ac9d489b0a0d5"]', 14, 'http://github.test/acme/widgets/pull/14');
INSERT INTO public.pulls VALUES ('acme/widgets', 4, '[AUTOGENERATED] [release/evidence] Fix evidence', 'http://github.test/acme/widgets/pull/4', 'pickgate[bot]', 'release/evidence', 'ed098296020453824e244b95d1927917c39180c7', 'b0576b414126746d25384e744372cc5027a202e6', 'a577113eb3b95fb6b5652e2b82bacd8f', 'pending', '["approval"]', 'Waiting for approval', '[]', NULL, '', '2027-01-01 03:22:57.66786', 'waiting', true, '{"seen_at": "2027-01-01T03:22:57.243742Z", "last_review": 0, "retargeted_at": null, "rewound_at": null, "fork_point": "b0576b414126746d25384e744372cc5027a202e6", "validated": ["86ebabcaa3c7a440b970bbfdd044b4eba30dce08f089a167ef0685dc70e066d2"], "failed": [], "last_failure": null, "blame": null, "blamed_under": "", "green_at": null, "refusal": "", "compared": {"account": {"counts": {"applied": 1}, "differences": [], "notes": []}, "misfits": [], "claimed": [], "by_program": false}}');
INSERT INTO public.pulls VALUES ('acme/widgets', 2, '[AUTOGENERATED] [release/suite] Fix suite', 'http://github.test/acme/widgets/pull/2', 'pickgate[bot]', 'release/suite', 'a3161e871894a2c04a5d74817366005502a51c20', '0294c0d32aca6c0a684b7199fb13d13d43f8b22a', 'a577113eb3b95fb6b5652e2b82bacd8f', 'success', '[]', 'Merged as 9399e36fae49', '["maintainer"]', '17db257ffe0137f3d549375e4e5a17fddcfadf7b', '', '2027-01-01 03:22:57.075097', 'merged', true, '{"seen_at": "2027-01-01T03:22:53.533859Z", "last_review": 0, "retargeted_at": null, "rewound_at": null, "fork_point": "0294c0d32aca6c0a684b7199fb13d13d43f8b22a", "validated": ["233f36b1fc16646fbd8e6a3ce30e167dc7a1b3148c36573661e81e2da91fd15b"], "failed": [], "last_failure": null, "blame": null, "blamed_under": "", "green_at": "2027-01-01T03:22:56.199598Z", "refusal": "", "compared": {"account": {"counts": {"applied": 1}, "differences": [], "notes": []}, "misfits": [], "claimed": [], "by_program": false}}');
INSERT INTO public.pulls VALUES ('acme/widgets', 19, '[AUTOGENERATED] [release/queue] Fix first', 'http://github.test/acme/widgets/pull/19', 'pickgate[bot]', 'release/queue', '7f492b18207c1d91f7e45cd2f8bc57a48551f866', 'f4ec367326711b13158eff7f2b1f529ed8db203a', 'a577113eb3b95fb6b5652e2b82bacd8f', 'pending', '["validation"]', 'Waiting for validation', '["maintainer"]', NULL, '', '2027-01-01 03:23:14.505867', 'queued', true, '{"seen_at": "2027-01-01T03:23:12.944185Z", "last_review": 0, "retargeted_at": null, "rewound_at": null, "fork_point": "f4ec367326711b13158eff7f2b1f529ed8db203a", "validated": [], "failed": [], "last_failure": null, "blame": null, "blamed_under": "", "green_at": null, "refusal": "", "compared": {"account": {"counts": {"applied": 1}, "differences": [], "notes": []}, "misfits": [], "claimed": [], "by_program": false}}');
INSERT INTO public.pulls VALUES ('acme/widgets', 6, '[AUTOGENERATED] [release/conflict] Fix conflict', 'http://github.test/acme/widgets/pull/6', 'pickgate[bot]', 'release/conflict', 'f2d42f931c03347376f778d7c95e61fff4764b1d', '58716ba2be85146b801956dbec0d032cb55319a4', 'a577113eb3b95fb6b5652e2b82bacd8f', 'failure', '["resolution", "no_markers", "ready", "approval", "validation"]', 'Unresolved conflicts', '[]', NULL, '', '2027-01-01 03:22:59.597903', 'blocked', true, '{"seen_at": "2027-01-01T03:22:59.374383Z", "last_review": 0, "retargeted_at": null, "rewound_at": null, "fork_point": "58716ba2be85146b801956dbec0d032cb55319a4", "validated": [], "failed": [], "last_failure": null, "blame": null, "blamed_under": "", "green_at": null, "refusal": "", "compared": null}');
INSERT INTO public.pulls VALUES ('acme/widgets', 8, '[AUTOGENERATED] [release/waiver] Fix waiver', 'http://github.test/acme/widgets/pull/8', 'pickgate[bot]', 'release/waiver', 'de028f39fc23dc501a6da331e11674767ca0b51d', '74daf0281303fc47ed4bb27f26a6aff83461ae3e', 'a577113eb3b95fb6b5652e2b82bacd8f', 'pending', '["approval"]', 'Waiting for approval', '[]', NULL, '', '2027-01-01 03:23:03.157633', 'waiting', true, '{"seen_at": "2027-01-01T03:23:01.123582Z", "last_review": 0, "retargeted_at": null, "rewound_at": null, "fork_point": "74daf0281303fc47ed4bb27f26a6aff83461ae3e", "validated": ["86ebabcaa3c7a440b970bbfdd044b4eba30dce08f089a167ef0685dc70e066d2"], "failed": [], "last_failure": null, "blame": null, "blamed_under": "", "green_at": null, "refusal": "", "compared": {"account": {"counts": {"applied": 1}, "differences": [], "notes": []}, "misfits": [], "claimed": [], "by_program": false}}');
INSERT INTO public.pulls VALUES ('acme/widgets', 11, '[AUTOGENERATED] [release/again] Fix again', 'http://github.test/acme/widgets/pull/11', 'pickgate[bot]', 'release/again', 'e03b4beef389a979b6392694cc70cb00a15b38a5', '2fafeef2c59e459df45bf32e9003d02bb3ff687e', 'a577113eb3b95fb6b5652e2b82bacd8f', 'failure', '["passing_validation", "approval"]', 'Validation failed: unit', '[]', NULL, '', '2027-01-01 03:23:03.855073', 'blocked', true, '{"seen_at": "2027-01-01T03:23:03.399400Z", "last_review": 0, "retargeted_at": null, "rewound_at": null, "fork_point": "2fafeef2c59e459df45bf32e9003d02bb3ff687e", "validated": ["86ebabcaa3c7a440b970bbfdd044b4eba30dce08f089a167ef0685dc70e066d2"], "failed": ["542bc965ca1e6ab0a67c3d06ab072ee2"], "last_failure": {"validations": ["unit"], "failures": [["unit", "the command exited with status 1"]], "on_top_of": [], "url": "http://127.0.0.1:22113/runs/5", "is_fault": false}, "blame": null, "blamed_under": "", "green_at": null, "refusal": "", "compared": {"account": {"counts": {"applied": 1}, "differences": [], "notes": []}, "misfits": [], "claimed": [], "by_program": false}}');
INSERT INTO public.pulls VALUES ('acme/widgets', 14, '[AUTOGENERATED] [release/swept] Swept one', 'http://github.test/acme/widgets/pull/14', 'pickgate[bot]', 'release/swept', 'e27e5aa2e42ffd7c2554ee389f1fd25fed677430', 'fbbf7d6fed0280ca31fc1da8bd9b49852f952417', 'a577113eb3b95fb6b5652e2b82bacd8f', 'success', '[]', 'Merged as 957a083ebc09', '["maintainer"]', '95b6703022c6c8abb749c73fdeb32b06ed1d7bf0', '', '2027-01-01 03:23:10.779466', 'merged', true, '{"seen_at": "2027-01-01T03:23:08.292165Z", "last_review": 0, "retargeted_at": null, "rewound_at": null, "fork_point": "fbbf7d6fed0280ca31fc1da8bd9b49852f952417", "validated": ["86ebabcaa3c7a440b970bbfdd044b4eba30dce08f089a167ef0685dc70e066d2"], "failed": [], "last_failure": null, "blame": null, "blamed_under": "", "green_at": "2027-01-01T03:23:09.946083Z", "refusal": "", "compared": {"account": {"counts": {"applied": 1}, "differences": [], "notes": []}, "misfits": [], "claimed": [], "by_program": false}}');
INSERT INTO public.pulls VALUES ('acme/widgets', 17, '[AUTOGENERATED] [release/queue] Fix second', 'http://github.test/acme/widgets/pull/17', 'pickgate[bot]', 'release/queue', '1009a72c77f7b64b73865fdd9f425618ee59b4e1', 'f4ec367326711b13158eff7f2b1f529ed8db203a', 'a577113eb3b95fb6b5652e2b82bacd8f', 'success', '[]', 'Validated and approved', '["maintainer"]', '741f364bc83863f742fe87ab7541f3567db57d50', '', '2027-01-01 03:23:15.724726', 'queued', true, '{"seen_at": "2027-01-01T03:23:10.912421Z", "last_review": 0, "retargeted_at": null, "rewound_at": null, "fork_point": "f4ec367326711b13158eff7f2b1f529ed8db203a", "validated": ["86ebabcaa3c7a440b970bbfdd044b4eba30dce08f089a167ef0685dc70e066d2"], "failed": [], "last_failure": null, "blame": null, "blamed_under": "", "green_at": "2027-01-01T03:23:15.720873Z", "refusal": "", "compared": {"account": {"counts": {"applied": 1}, "differences": [], "notes": []}, "misfits": [], "claimed": [], "by_program": false}}');
INSERT INTO public.queue_entries VALUES ('acme/widgets', 'release/queue', '7f492b18207c1d91f7e45cd2f8bc57a48551f866', 'testing', 19, 1, 1, '[]', '[]', '[19]', true, false, false, '2027-01-01 03:23:14.294577', '2027-01-01 03:23:16.019293', NULL);
INSERT INTO public.queue_entries VALUES ('acme/widgets', 'release/queue', '1009a72c77f7b64b73865fdd9f425618ee59b4e1', 'waiting', 17, 1, 2, '[]', '[]', '[]', true, false, false, '2027-01-01 03:23:15.724514', '2027-01-01 03:23:16.019293', 19);
INSERT INTO public.repositories VALUES ('acme/widgets', 1006, 'acme/widgets', '[]', NULL, 'operator', 'daecb82658565faddc7c3827d4524ca7', 'cherry-pick');
INSERT INTO public.runs VALUES (3, 'ebd47ad647111e4c37713a5e', 'acme/widgets', '295c5f7733982e17acd361c0d5e71102', 'unit', 'local', '86ebabcaa3c7a440b970bbfdd044b4eba30dce08f089a167ef0685dc70e066d2', '{"name": "unit", "command": ["sh", "-c", "git rev-parse \"HEAD^{tree}\" >> \"$PICKGATE_CACHE/trees\"\nwhile test -e \"$PICKGATE_CACHE/hold\"; do sleep 0.1; done\ntest ! -e broken.txt"], "branches": ["release/evidence", "release/waiver", "release/again", "release/queue", "release/later", "release/cut-off", "release/conflict", "release/swept"]}', '[]', 'ce61c4624fdb132c8150e8fdf4d3984be0d943f9', 'b0576b414126746d25384e744372cc5027a202e6', 'ed098296020453824e244b95d1927917c39180c7', 4, 'finished', 0, 'c03c9a66657e', 'ebd47ad647111e4c37713a5e', '{"checks": [{"name": "command", "status": "passed", "reason": "the command exited with status 0"}]}', '', '', '', '2027-01-01 03:22:57.293944', '2027-01-01 03:22:57.369997', '2027-01-01 03:22:57.566301', 'ce61c4624fdb132c8150e8fdf4d3984be0d943f9', 'release/evidence', '[]', true, 0, '{"named": [], "own": [], "has_fix": true, "leaving": []}');
INSERT INTO public.runs VALUES (1, 'fa5f5cd35ba763fa65edc2e5', 'acme/widgets', '10032032e7ef32965aac3bdc2cdb2d1c', 'gpu', 'local', '233f36b1fc16646fbd8e6a3ce30e167dc7a1b3148c36573661e81e2da91fd15b', '{"name": "gpu", "suite": "gpu", "branches": ["release/suite"], "python": "gpu-python"}', '[]', '17db257ffe0137f3d549375e4e5a17fddcfadf7b', '0294c0d32aca6c0a684b7199fb13d13d43f8b22a', 'a3161e871894a2c04a5d74817366005502a51c20', 2, 'finished', 0, 'c03c9a66657e', 'fa5f5cd35ba763fa65edc2e5', '{"checks": [{"name": "capture/replay", "status": "passed", "seconds": 0.01}], "environment": {"platform": "cuda", "device": "a stand-in", "torch": "0"}}', '', 'validating 17db257ffe0137f3d549375e4e5a17fddcfadf7b
', '', '2027-01-01 03:22:53.746925', '2027-01-01 03:22:54.037846', '2027-01-01 03:22:54.447284', '17db257ffe0137f3d549375e4e5a17fddcfadf7b', 'release/suite', '[]', true, 0, '{"named": [], "own": [], "has_fix": true, "leaving": []}');
INSERT INTO public.runs VALUES (2, '6efc95e85c26aba8704af254', 'acme/widgets', 'af82ea19c410a876bcb2db7c905726e9', 'gpu', 'local', '233f36b1fc16646fbd8e6a3ce30e167dc7a1b3148c36573661e81e2da91fd15b', '{"name": "gpu", "suite": "gpu", "branches": ["release/suite"], "python": "gpu-python"}', '[]', '3f03bb32b24c6b9106e7a950d6d9d0b5aad48ac9', '0294c0d32aca6c0a684b7199fb13d13d43f8b22a', NULL, 2, 'finished', 0, 'c03c9a66657e', '6efc95e85c26aba8704af254', '{"checks": [{"name": "capture/replay", "status": "passed", "seconds": 0.01}], "environment": {"platform": "cuda", "device": "a stand-in", "torch": "0"}}', '', 'validating 3f03bb32b24c6b9106e7a950d6d9d0b5aad48ac9
', '', '2027-01-01 03:22:53.746936', '2027-01-01 03:22:54.540664', '2027-01-01 03:22:54.895369', '3f03bb32b24c6b9106e7a950d6d9d0b5aad48ac9', 'release/suite', '[]', true, 0, '{}');
INSERT INTO public.runs VALUES (4, '291367299cfee49128015f52', 'acme/widgets', '281e1e5a0a8f77406a382303249b537f', 'unit', 'local', '86ebabcaa3c7a440b970bbfdd044b4eba30dce08f089a167ef0685dc70e066d2', '{"name": "unit", "command": ["sh", "-c", "git rev-parse \"HEAD^{tree}\" >> \"$PICKGATE_CACHE/trees\"\nwhile test -e \"$PICKGATE_CACHE/hold\"; do sleep 0.1; done\ntest ! -e broken.txt"], "branches": ["release/evidence", "release/waiver", "release/again", "release/queue", "release/later", "release/cut-off", "release/conflict", "release/swept"]}', '[]', '3a6803a378500b23b6fb90e394df9df884a96871', '74daf0281303fc47ed4bb27f26a6aff83461ae3e', 'de028f39fc23dc501a6da331e11674767ca0b51d', 8, 'finished', 0, 'c03c9a66657e', '291367299cfee49128015f52', '{"checks": [{"name": "command", "status": "failed", "reason": "the command exited with status 1"}]}', '', '', '', '2027-01-01 03:23:01.188599', '2027-01-01 03:23:01.292056', '2027-01-01 03:23:01.483986', '3a6803a378500b23b6fb90e394df9df884a96871', 'release/waiver', '[]', true, 0, '{"named": [], "own": [], "has_fix": true, "leaving": []}');
INSERT INTO public.runs VALUES (5, 'd23f4fb227280c0aa50dc539', 'acme/widgets', 'd6bdc6663704ba9414d9a8b40d782b46', 'unit', 'local', '86ebabcaa3c7a440b970bbfdd044b4eba30dce08f089a167ef0685dc70e066d2', '{"name": "unit", "command": ["sh", "-c", "git rev-parse \"HEAD^{tree}\" >> \"$PICKGATE_CACHE/trees\"\nwhile test -e \"$PICKGATE_CACHE/hold\"; do sleep 0.1; done\ntest ! -e broken.txt"], "branches": ["release/evidence", "release/waiver", "release/again", "release/queue", "release/later", "release/cut-off", "release/conflict", "release/swept"]}', '[]', '2cf8f21ff0b6b4a52bdaf9ba3c23ecdcfca17217', '2fafeef2c59e459df45bf32e9003d02bb3ff687e', 'e03b4beef389a979b6392694cc70cb00a15b38a5', 11, 'finished', 0, 'c03c9a66657e', 'd23f4fb227280c0aa50dc539', '{"checks": [{"name": "command", "status": "failed", "reason": "the command exited with status 1"}]}', '', '', '', '2027-01-01 03:23:03.464122', '2027-01-01 03:23:03.547145', '2027-01-01 03:23:03.741087', '2cf8f21ff0b6b4a52bdaf9ba3c23ecdcfca17217', 'release/again', '[]', true, 0, '{"named": [], "own": [], "has_fix": true, "leaving": []}');
INSERT INTO public.runs VALUES (8, 'd8040b62c612b456ebed9122', 'acme/widgets', '163aac3797140c69585277b513506b9e', 'unit', 'local', '86ebabcaa3c7a440b970bbfdd044b4eba30dce08f089a167ef0685dc70e066d2', '{"name": "unit", "command": ["sh", "-c", "git rev-parse \"HEAD^{tree}\" >> \"$PICKGATE_CACHE/trees\"\nwhile test -e \"$PICKGATE_CACHE/hold\"; do sleep 0.1; done\ntest ! -e broken.txt"], "branches": ["release/evidence", "release/waiver", "release/again", "release/queue", "release/later", "release/cut-off", "release/conflict", "release/swept"]}', '[]', 'a107f45cde1ff71b17226fb0e0323e36dfa50300', 'f4ec367326711b13158eff7f2b1f529ed8db203a', '7f492b18207c1d91f7e45cd2f8bc57a48551f866', 19, 'running', 0, 'c03c9a66657e', 'd8040b62c612b456ebed9122', NULL, '', '', '', '2027-01-01 03:23:13.004841', '2027-01-01 03:23:13.148707', NULL, 'a107f45cde1ff71b17226fb0e0323e36dfa50300', 'release/queue', '[]', true, 0, '{"named": [], "own": [], "has_fix": true, "leaving": []}');
INSERT INTO public.runs VALUES (6, 'f7bad2e7aaa88c11ab0124a5', 'acme/widgets', '1aae160ff831951e7a20486daa2180d0', 'unit', 'local', '86ebabcaa3c7a440b970bbfdd044b4eba30dce08f089a167ef0685dc70e066d2', '{"name": "unit", "command": ["sh", "-c", "git rev-parse \"HEAD^{tree}\" >> \"$PICKGATE_CACHE/trees\"\nwhile test -e \"$PICKGATE_CACHE/hold\"; do sleep 0.1; done\ntest ! -e broken.txt"], "branches": ["release/evidence", "release/waiver", "release/again", "release/queue", "release/later", "release/cut-off", "release/conflict", "release/swept"]}', '[]', '95b6703022c6c8abb749c73fdeb32b06ed1d7bf0', 'fbbf7d6fed0280ca31fc1da8bd9b49852f952417', 'e27e5aa2e42ffd7c2554ee389f1fd25fed677430', 14, 'finished', 0, 'c03c9a66657e', 'f7bad2e7aaa88c11ab0124a5', '{"checks": [{"name": "command", "status": "passed", "reason": "the command exited with status 0"}]}', '', '', '', '2027-01-01 03:23:08.391545', '2027-01-01 03:23:08.472349', '2027-01-01 03:23:08.629029', '95b6703022c6c8abb749c73fdeb32b06ed1d7bf0', 'release/swept', '[]', true, 0, '{"named": [], "own": [], "has_fix": true, "leaving": []}');
INSERT INTO public.runs VALUES (7, 'b7268557a9f4fe615f254675', 'acme/widgets', '6258b9e44a732b19dc4655b0fc50daf2', 'unit', 'local', '86ebabcaa3c7a440b970bbfdd044b4eba30dce08f089a167ef0685dc70e066d2', '{"name": "unit", "command": ["sh", "-c", "git rev-parse \"HEAD^{tree}\" >> \"$PICKGATE_CACHE/trees\"\nwhile test -e \"$PICKGATE_CACHE/hold\"; do sleep 0.1; done\ntest ! -e broken.txt"], "branches": ["release/evidence", "release/waiver", "release/again", "release/queue", "release/later", "release/cut-off", "release/conflict", "release/swept"]}', '[]', '741f364bc83863f742fe87ab7541f3567db57d50', 'f4ec367326711b13158eff7f2b1f529ed8db203a', '1009a72c77f7b64b73865fdd9f425618ee59b4e1', 17, 'finished', 0, 'c03c9a66657e', 'b7268557a9f4fe615f254675', '{"checks": [{"name": "command", "status": "passed", "reason": "the command exited with status 0"}]}', '', '', '', '2027-01-01 03:23:10.963411', '2027-01-01 03:23:11.056815', '2027-01-01 03:23:11.306616', '741f364bc83863f742fe87ab7541f3567db57d50', 'release/queue', '[]', true, 0, '{"named": [], "own": [], "has_fix": true, "leaving": []}');
INSERT INTO public.sweeps VALUES ('acme/widgets', 'fixes', '0 3 * * *', '2027-01-02 03:00:00', '2027-01-01 03:23:18.245589', 15, 'http://github.test/acme/widgets/issues/15', '{"release/swept": {"already has a PR": 1}}', '{"source": "main", "upstream": null, "targets": [{"name": "release/swept", "tip": "957a083ebc092a61ee6c19f65a5ac9d489b0a0d5", "entries": [{"change": {"commits": ["d2ff2418824024186b86cd64a6d4813ca4e09cd9"], "number": null, "upstream": null, "coauthor": null, "note": ""}, "names": ["d2ff2418824024186b86cd64a6d4813ca4e09cd9"], "subject": "Swept one", "state": "reverted", "evidence": "Reverted by 3aa1b08ea998. Yet release/swept has d2ff24188240 as 957a083ebc09, by its trailer.", "conflicts": [], "prerequisites": [], "searched": false, "revert": {"commits": ["3aa1b08ea9982f053af10fcad2d045d2dcc2a2ef"], "number": null, "upstream": null, "coauthor": null, "note": ""}, "still_on_target": true, "pull": null}, {"change": {"commits": ["f72deffba9aef41a297b3eb5d2f01e52406a6380"], "number": null, "upstream": null, "coauthor": null, "note": ""}, "names": ["f72deffba9aef41a297b3eb5d2f01e52406a6380"], "subject": "Swept two", "state": "ready", "evidence": "It applies cleanly to release/swept.", "conflicts": [], "prerequisites": [], "searched": false, "revert": null, "still_on_target": false, "pull": null}]}], "problems": [], "word": "cherry-pick"}', '2027-01-01 03:23:08.236234', '', '{"source": "main", "upstream": null, "targets": [{"name": "release/swept", "tip": "fbbf7d6fed0280ca31fc1da8bd9b49852f952417", "entries": [{"change": {"commits": ["d2ff2418824024186b86cd64a6d4813ca4e09cd9"], "number": null, "upstream": null, "coauthor": null, "note": ""}, "names": ["d2ff2418824024186b86cd64a6d4813ca4e09cd9"], "subject": "Swept one", "state": "already has a PR", "evidence": "#14 is open.", "conflicts": [], "prerequisites": [], "searched": false, "revert": null, "still_on_target": false, "pull": 14}]}], "problems": [], "word": "cherry-pick"}');
INSERT INTO public.timers VALUES ('deliveries', '2027-01-01 03:22:52.24354');
INSERT INTO public.timers VALUES ('listening acme/widgets', '2027-01-01 03:22:52');
INSERT INTO public.timers VALUES ('survey acme/widgets', '2027-01-01 03:22:52.301998');
INSERT INTO public.workers VALUES ('c03c9a66657e-0', 'c03c9a66657e', '2027-01-01 03:23:17.04335');
SELECT pg_catalog.setval('public.backports_id_seq', 9, true);
SELECT pg_catalog.setval('public.events_id_seq', 7, true);
SELECT pg_catalog.setval('public.fixes_id_seq', 18, true);
SELECT pg_catalog.setval('public.grants_id_seq', 1, true);
SELECT pg_catalog.setval('public.jobs_id_seq', 207, true);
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
ALTER TABLE ONLY public.ledger_branches
    ADD CONSTRAINT pk_ledger_branches PRIMARY KEY (repo, name);
ALTER TABLE ONLY public.ledger_cells
    ADD CONSTRAINT pk_ledger_cells PRIMARY KEY (fix_id, target);
ALTER TABLE ONLY public.merging_batches
    ADD CONSTRAINT pk_merging_batches PRIMARY KEY (repo, branch);
ALTER TABLE ONLY public.pulls
    ADD CONSTRAINT pk_pulls PRIMARY KEY (repo, number);
ALTER TABLE ONLY public.queue_entries
    ADD CONSTRAINT pk_queue_entries PRIMARY KEY (repo, number);
ALTER TABLE ONLY public.repositories
    ADD CONSTRAINT pk_repositories PRIMARY KEY (key);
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
ALTER TABLE ONLY public.repositories
    ADD CONSTRAINT uq_repositories_github_id UNIQUE (github_id);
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
CREATE INDEX ix_ledger_cells_repo_number ON public.ledger_cells USING btree (repo, number);
CREATE INDEX ix_ledger_cells_repo_target_state ON public.ledger_cells USING btree (repo, target, state);
CREATE INDEX ix_pulls_alarm ON public.pulls USING btree (alarm);
CREATE INDEX ix_pulls_repo_head ON public.pulls USING btree (repo, head);
CREATE INDEX ix_pulls_state_repo_base ON public.pulls USING btree (state, repo, base);
CREATE INDEX ix_runs_finished_at ON public.runs USING btree (finished_at);
CREATE INDEX ix_runs_key ON public.runs USING btree (key);
CREATE INDEX ix_runs_repo_content ON public.runs USING btree (repo, content);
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
ALTER TABLE ONLY public.ledger_cells
    ADD CONSTRAINT fk_ledger_cells_fix_id FOREIGN KEY (fix_id) REFERENCES public.fixes(id);
