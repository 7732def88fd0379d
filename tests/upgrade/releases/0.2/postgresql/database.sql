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
INSERT INTO dbos.application_versions VALUES ('147faecb-8c92-44b6-a61e-702e6a9d8bbf', '1', 1798772461997, 1798772461997, 'pickgate');
INSERT INTO dbos.dbos_migrations VALUES (142);
INSERT INTO dbos.queues VALUES ('882ff8d1-4474-402f-9e00-8fff73ba7e96', 'commands', NULL, 8, NULL, NULL, true, false, 2, 1798772461951, 1798772461949, 'pickgate', NULL, NULL, NULL, NULL);
INSERT INTO dbos.queues VALUES ('3acc4e8b-a1ff-48e7-bd69-6ef2cb2add72', 'gate', NULL, 8, NULL, NULL, true, false, 2, 1798772461964, 1798772461963, 'pickgate', NULL, NULL, NULL, NULL);
INSERT INTO dbos.queues VALUES ('c8025596-65f8-4f26-b2af-a07ef9d82bd8', 'ledger', NULL, 8, NULL, NULL, true, false, 2, 1798772461970, 1798772461969, 'pickgate', NULL, NULL, NULL, NULL);
INSERT INTO dbos.queues VALUES ('d4b71a37-3b06-4702-a6a4-bea0a2794229', 'resolver', NULL, 8, NULL, NULL, true, false, 2, 1798772461975, 1798772461974, 'pickgate', NULL, NULL, NULL, NULL);
INSERT INTO dbos.queues VALUES ('820802c1-d06f-47cc-8006-44895273e6c3', 'reverts', NULL, 8, NULL, NULL, true, false, 2, 1798772461978, 1798772461977, 'pickgate', NULL, NULL, NULL, NULL);
INSERT INTO dbos.queues VALUES ('a5cff689-1c81-49a1-851d-fd71a2585399', 'runs', NULL, 8, NULL, NULL, true, false, 2, 1798772461981, 1798772461980, 'pickgate', NULL, NULL, NULL, NULL);
INSERT INTO dbos.queues VALUES ('2c32011c-a18e-4c87-b156-172f7b51badb', 'survey', NULL, 8, NULL, NULL, true, false, 2, 1798772461984, 1798772461984, 'pickgate', NULL, NULL, NULL, NULL);
INSERT INTO dbos.queues VALUES ('729aec28-93be-4c5c-bdf1-8cbf31ab3a9c', 'sweeps', NULL, 8, NULL, NULL, true, false, 2, 1798772461987, 1798772461987, 'pickgate', NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_input VALUES ('b687dae1-41e0-44ca-b50c-64a2eb6017ba', 'gASVJQAAAAAAAAB9lCiMBGFyZ3OUjACUjAZzdXJ2ZXmUhpSMBmt3YXJnc5R9lHUu', 1798772462117);
INSERT INTO dbos.workflow_input VALUES ('75fba4b9-08e1-4391-99e9-5b255fe43221', 'gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZzdXJ2ZXmUhpSMBmt3YXJnc5R9lHUu', 1798772462300);
INSERT INTO dbos.workflow_input VALUES ('a92a873a-6303-4c16-83aa-065eaddc1dbd', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==', 1798772462551);
INSERT INTO dbos.workflow_input VALUES ('0cc2199d-25db-4f3e-bc62-0cb8be882f27', 'gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZsZWRnZXKUhpSMBmt3YXJnc5R9lHUu', 1798772462556);
INSERT INTO dbos.workflow_input VALUES ('725a6e97-6a68-4ceb-b63d-473780ace809', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798772462748);
INSERT INTO dbos.workflow_input VALUES ('90c8abec-47a6-4a39-b42b-e7d5216e634e', 'gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=', 1798772462817);
INSERT INTO dbos.workflow_input VALUES ('636cf2d6-d4d6-4cbe-861d-b51d9c7c8d64', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798772463339);
INSERT INTO dbos.workflow_input VALUES ('71390729-da6f-4f62-a50f-f7588da85e52', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==', 1798772463900);
INSERT INTO dbos.workflow_input VALUES ('46d7bce5-0069-4126-81c2-f0320cd00ff4', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798772464226);
INSERT INTO dbos.workflow_input VALUES ('066e491f-0859-40b8-ba91-4c4b072d99b3', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==', 1798772464244);
INSERT INTO dbos.workflow_input VALUES ('0d4451d7-07e5-4ccb-9c43-40f9650e4a02', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798772464672);
INSERT INTO dbos.workflow_input VALUES ('f0ca96de-93b2-40be-8612-07bc780484d1', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==', 1798772464677);
INSERT INTO dbos.workflow_input VALUES ('2ff51c94-7ced-4800-86e3-343a9715424b', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==', 1798772464842);
INSERT INTO dbos.workflow_input VALUES ('eb1cfec4-8c69-46bb-a673-fdf259d9ab2a', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798772465812);
INSERT INTO dbos.workflow_input VALUES ('99de6d33-b4eb-4e42-9fe3-342313149120', 'gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=', 1798772465996);
INSERT INTO dbos.workflow_input VALUES ('df360d8d-365b-49fa-914c-3d943ecde7c0', 'gASVMgAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAdyZXZlcnRzlIaUjAZrd2FyZ3OUfZR1Lg==', 1798772466545);
INSERT INTO dbos.workflow_input VALUES ('3ae6666b-6261-4e52-ae90-59b3ac3120a0', 'gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZsZWRnZXKUhpSMBmt3YXJnc5R9lHUu', 1798772466616);
INSERT INTO dbos.workflow_input VALUES ('07ae0f11-2357-4c5b-9fc6-0506f445255f', 'gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=', 1798772467118);
INSERT INTO dbos.workflow_input VALUES ('22145ec1-44ff-433c-9d07-2826acba37dd', 'gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=', 1798772467274);
INSERT INTO dbos.workflow_input VALUES ('e584dff9-a038-446a-a75d-50a2fcd1cb39', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==', 1798772467460);
INSERT INTO dbos.workflow_input VALUES ('c7c0d942-fd0b-4989-82cf-2f56e78e7813', 'gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZsZWRnZXKUhpSMBmt3YXJnc5R9lHUu', 1798772467541);
INSERT INTO dbos.workflow_input VALUES ('c5911d8c-4169-4707-b954-fe08fd643925', 'gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=', 1798772467592);
INSERT INTO dbos.workflow_input VALUES ('89562ba4-a73b-43a7-a0b1-7a208dbe3fba', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798772467809);
INSERT INTO dbos.workflow_input VALUES ('f5abed89-9484-4c63-9499-df0239b95cf2', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==', 1798772467813);
INSERT INTO dbos.workflow_input VALUES ('82ba909f-414a-43a8-be1a-f1d2b8436cfc', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==', 1798772467986);
INSERT INTO dbos.workflow_input VALUES ('80f2c86b-d968-4ae2-92f3-5dcac274ad3c', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798772469151);
INSERT INTO dbos.workflow_input VALUES ('533afb4a-32b9-4dff-8e37-b63a813690e0', 'gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=', 1798772469216);
INSERT INTO dbos.workflow_input VALUES ('30e93cb8-ab9c-45b8-88ac-c82e3da6f194', 'gASVMgAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAdyZXZlcnRzlIaUjAZrd2FyZ3OUfZR1Lg==', 1798772469453);
INSERT INTO dbos.workflow_input VALUES ('434c9513-9d00-48ba-93e9-f72f6c364d6c', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798772469733);
INSERT INTO dbos.workflow_input VALUES ('790b9d0f-128a-4a28-89ab-bf0bcfc28d9d', 'gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZsZWRnZXKUhpSMBmt3YXJnc5R9lHUu', 1798772469850);
INSERT INTO dbos.workflow_input VALUES ('cb28734a-ad0e-48fb-8c0e-1228aa452ca5', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798772471312);
INSERT INTO dbos.workflow_input VALUES ('37adc731-1e93-4c31-b917-f98c1ca1d9c8', 'gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=', 1798772471382);
INSERT INTO dbos.workflow_input VALUES ('5393a361-06fe-44d2-88da-6a1bbcfa2996', 'gASVMgAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAdyZXZlcnRzlIaUjAZrd2FyZ3OUfZR1Lg==', 1798772471630);
INSERT INTO dbos.workflow_input VALUES ('24914e52-5d9f-4708-a357-a128e33dd250', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798772471752);
INSERT INTO dbos.workflow_input VALUES ('83267889-9126-4bbb-b491-b4b0ee1c1536', 'gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZsZWRnZXKUhpSMBmt3YXJnc5R9lHUu', 1798772471863);
INSERT INTO dbos.workflow_input VALUES ('a9e9e3ab-0993-41b8-b240-601ef0054f22', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==', 1798772472150);
INSERT INTO dbos.workflow_input VALUES ('32662754-4675-46d9-b930-d3f2d839db94', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798772472317);
INSERT INTO dbos.workflow_input VALUES ('8d70fced-1e1f-4211-b655-a61feb2d3120', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==', 1798772472321);
INSERT INTO dbos.workflow_input VALUES ('9680897b-fe12-4a3a-b3ee-5ff05632996f', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==', 1798772472496);
INSERT INTO dbos.workflow_input VALUES ('ee837591-4d45-49c5-b145-6f7cfad26ddd', 'gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=', 1798772473476);
INSERT INTO dbos.workflow_input VALUES ('7c7cbced-901c-489a-a94d-0fd626ee1526', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798772473654);
INSERT INTO dbos.workflow_input VALUES ('5c6a55ac-a5de-4b17-bc40-15bfd966ac7e', 'gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=', 1798772473884);
INSERT INTO dbos.workflow_input VALUES ('0ce1635e-3978-4dcc-9a47-ee5935339c6c', 'gASVMgAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAdyZXZlcnRzlIaUjAZrd2FyZ3OUfZR1Lg==', 1798772474042);
INSERT INTO dbos.workflow_input VALUES ('e6253937-a02a-4eba-8f15-77ca9c7342d7', 'gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZsZWRnZXKUhpSMBmt3YXJnc5R9lHUu', 1798772474333);
INSERT INTO dbos.workflow_input VALUES ('7986dfc8-4007-4f26-9238-8803c5636720', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==', 1798772474702);
INSERT INTO dbos.workflow_input VALUES ('47c06cae-c244-4602-b0cb-9be3809a561d', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798772475019);
INSERT INTO dbos.workflow_input VALUES ('544329ec-ac33-42f2-bfb2-63b6d474c3a9', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==', 1798772475022);
INSERT INTO dbos.workflow_input VALUES ('31bf1de4-9202-4942-9834-931b6b780cbb', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==', 1798772475184);
INSERT INTO dbos.workflow_input VALUES ('d40d8555-e01f-4fb0-9832-eae6a40a13f1', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798772476307);
INSERT INTO dbos.workflow_input VALUES ('6933ff8b-651c-4754-a7c4-37e172fba771', 'gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=', 1798772476340);
INSERT INTO dbos.workflow_input VALUES ('fb539a47-9c29-4bb6-acb6-fa80937f9db9', 'gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZzdXJ2ZXmUhpSMBmt3YXJnc5R9lHUu', 1798772476562);
INSERT INTO dbos.workflow_input VALUES ('62dcbd6a-d498-413b-a3f3-bd01658f2574', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798772477669);
INSERT INTO dbos.workflow_input VALUES ('c4333731-f6ba-4e7b-a0cb-f5bdfd7b9ff3', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798772478900);
INSERT INTO dbos.workflow_input VALUES ('44e2951f-e412-4911-bc51-f3ae9de1bd5c', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798772479384);
INSERT INTO dbos.workflow_input VALUES ('ead0f642-627b-4f8a-a3ab-3e551128752b', 'gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZzd2VlcHOUhpSMBmt3YXJnc5R9lHUu', 1798772479397);
INSERT INTO dbos.workflow_input VALUES ('cada2ee1-5926-4df9-803d-594fedfdffda', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==', 1798772479592);
INSERT INTO dbos.workflow_input VALUES ('d4eb8e60-8b44-40cb-aeb7-cca6dc3625cb', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798772482806);
INSERT INTO dbos.workflow_input VALUES ('bdb53fc5-6909-486c-b112-5b8f3b5f62a6', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798772485426);
INSERT INTO dbos.workflow_input VALUES ('2e9693f9-0b98-4ce6-b3ad-9a7233577642', 'gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=', 1798772488050);
INSERT INTO dbos.workflow_input VALUES ('4cb9f0a6-af72-4107-9f3c-d6ac638b42a5', 'gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=', 1798772477703);
INSERT INTO dbos.workflow_input VALUES ('ccae3626-8302-4a6d-ab86-611e65ff31b6', 'gASVMgAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAdyZXZlcnRzlIaUjAZrd2FyZ3OUfZR1Lg==', 1798772478992);
INSERT INTO dbos.workflow_input VALUES ('4f929949-6703-4cd3-9984-08f07960a4ad', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==', 1798772482923);
INSERT INTO dbos.workflow_input VALUES ('425092c0-d0cb-4fe8-b4ea-a1947b3efd88', 'gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZsZWRnZXKUhpSMBmt3YXJnc5R9lHUu', 1798772484298);
INSERT INTO dbos.workflow_input VALUES ('70a01cc2-6117-4214-a6ef-46df06c49536', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==', 1798772484475);
INSERT INTO dbos.workflow_input VALUES ('ef3df997-3e6c-465b-9f13-f29b92d7feff', 'gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZzdXJ2ZXmUhpSMBmt3YXJnc5R9lHUu', 1798772477873);
INSERT INTO dbos.workflow_input VALUES ('51c2160c-b7f3-46ce-9424-462d29c1aa1a', 'gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=', 1798772479164);
INSERT INTO dbos.workflow_input VALUES ('4bfe50e6-42a0-477f-8a95-631cfc0478ba', 'gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZsZWRnZXKUhpSMBmt3YXJnc5R9lHUu', 1798772479531);
INSERT INTO dbos.workflow_input VALUES ('2aa78a96-b798-44da-8369-103325c94c7b', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==', 1798772479916);
INSERT INTO dbos.workflow_input VALUES ('296091c8-5f45-46c9-a674-73e9bc85d063', 'gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=', 1798772481186);
INSERT INTO dbos.workflow_input VALUES ('fb19a486-c830-468c-9c7d-434667b5e276', 'gASVMgAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAdyZXZlcnRzlIaUjAZrd2FyZ3OUfZR1Lg==', 1798772481612);
INSERT INTO dbos.workflow_input VALUES ('38bdb74f-86cb-4290-ac7d-95c1ea3a59bd', 'gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=', 1798772482089);
INSERT INTO dbos.workflow_input VALUES ('0bd610d5-1a98-4e06-bfe5-563f8ffa48bb', 'gASVMgAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAdyZXZlcnRzlIaUjAZrd2FyZ3OUfZR1Lg==', 1798772484160);
INSERT INTO dbos.workflow_input VALUES ('962fb8cc-f631-4068-95b2-2993dfd9621b', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798772484253);
INSERT INTO dbos.workflow_input VALUES ('c62265fa-3046-4001-9f0a-4840811fddfd', 'gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZzd2VlcHOUhpSMBmt3YXJnc5R9lHUu', 1798772478987);
INSERT INTO dbos.workflow_input VALUES ('cae28067-a9e3-483a-9892-26cdc84fd862', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798772479914);
INSERT INTO dbos.workflow_input VALUES ('b2546a8e-b8ae-48e1-b5eb-af269120a4af', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==', 1798772480039);
INSERT INTO dbos.workflow_input VALUES ('dc82e11c-3704-4707-9356-a88111c5e3ae', 'gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=', 1798772482248);
INSERT INTO dbos.workflow_input VALUES ('e8fd3457-c455-46fe-bf20-2719cff4c2bd', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798772483953);
INSERT INTO dbos.workflow_input VALUES ('9007417e-3936-4eb0-b842-a8b7a9dfe4fa', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798772486672);
INSERT INTO dbos.workflow_input VALUES ('c32e437f-eeb1-46d4-a800-27551415d132', 'gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=', 1798772486833);
INSERT INTO dbos.workflow_input VALUES ('284bb09c-e77e-4e22-ae2d-86b1d76dde61', 'gASVMgAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAdyZXZlcnRzlIaUjAZrd2FyZ3OUfZR1Lg==', 1798772487053);
INSERT INTO dbos.workflow_input VALUES ('40d99961-8b7e-47f9-ac47-03469e61323d', 'gASVMgAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAdyZXZlcnRzlIaUjAZrd2FyZ3OUfZR1Lg==', 1798772479161);
INSERT INTO dbos.workflow_input VALUES ('6ea4bf32-1037-4963-895b-0d86fd969a6f', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARnYXRllIaUjAZrd2FyZ3OUfZR1Lg==', 1798772481017);
INSERT INTO dbos.workflow_input VALUES ('03adf17c-f439-4dfb-827c-3ecf4278f3d5', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==', 1798772482384);
INSERT INTO dbos.workflow_input VALUES ('b4e5416f-96f2-4ef0-84dc-0fbac0e6196b', 'gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZsZWRnZXKUhpSMBmt3YXJnc5R9lHUu', 1798772482473);
INSERT INTO dbos.workflow_input VALUES ('3e976136-3126-4b99-9529-2028550bcffc', 'gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=', 1798772482523);
INSERT INTO dbos.workflow_input VALUES ('0a04d2e4-f77e-473f-871e-80b08b5e756c', 'gASVMwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAhjb21tYW5kc5SGlIwGa3dhcmdzlH2UdS4=', 1798772483988);
INSERT INTO dbos.workflow_input VALUES ('a4fff407-1910-4af8-97ae-d4862d8f3f2c', 'gASVMQAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjAZsZWRnZXKUhpSMBmt3YXJnc5R9lHUu', 1798772481647);
INSERT INTO dbos.workflow_input VALUES ('4abce008-36ef-4fc3-b8bd-7ce119a4f549', 'gASVLwAAAAAAAAB9lCiMBGFyZ3OUjAxhY21lL3dpZGdldHOUjARydW5zlIaUjAZrd2FyZ3OUfZR1Lg==', 1798772482809);
INSERT INTO dbos.workflow_output VALUES ('b687dae1-41e0-44ca-b50c-64a2eb6017ba', 'gAROLg==', NULL, 1798772462293);
INSERT INTO dbos.workflow_output VALUES ('75fba4b9-08e1-4391-99e9-5b255fe43221', 'gAROLg==', NULL, 1798772462541);
INSERT INTO dbos.workflow_output VALUES ('a92a873a-6303-4c16-83aa-065eaddc1dbd', 'gAROLg==', NULL, 1798772462643);
INSERT INTO dbos.workflow_output VALUES ('725a6e97-6a68-4ceb-b63d-473780ace809', 'gAROLg==', NULL, 1798772463172);
INSERT INTO dbos.workflow_output VALUES ('90c8abec-47a6-4a39-b42b-e7d5216e634e', 'gAROLg==', NULL, 1798772463405);
INSERT INTO dbos.workflow_output VALUES ('636cf2d6-d4d6-4cbe-861d-b51d9c7c8d64', 'gAROLg==', NULL, 1798772463930);
INSERT INTO dbos.workflow_output VALUES ('71390729-da6f-4f62-a50f-f7588da85e52', 'gAROLg==', NULL, 1798772464113);
INSERT INTO dbos.workflow_output VALUES ('0cc2199d-25db-4f3e-bc62-0cb8be882f27', 'gAROLg==', NULL, 1798772464218);
INSERT INTO dbos.workflow_output VALUES ('46d7bce5-0069-4126-81c2-f0320cd00ff4', 'gAROLg==', NULL, 1798772464432);
INSERT INTO dbos.workflow_output VALUES ('066e491f-0859-40b8-ba91-4c4b072d99b3', 'gAROLg==', NULL, 1798772464450);
INSERT INTO dbos.workflow_output VALUES ('f0ca96de-93b2-40be-8612-07bc780484d1', 'gAROLg==', NULL, 1798772464733);
INSERT INTO dbos.workflow_output VALUES ('0d4451d7-07e5-4ccb-9c43-40f9650e4a02', 'gAROLg==', NULL, 1798772464839);
INSERT INTO dbos.workflow_output VALUES ('2ff51c94-7ced-4800-86e3-343a9715424b', 'gAROLg==', NULL, 1798772464898);
INSERT INTO dbos.workflow_output VALUES ('99de6d33-b4eb-4e42-9fe3-342313149120', 'gAROLg==', NULL, 1798772466598);
INSERT INTO dbos.workflow_output VALUES ('df360d8d-365b-49fa-914c-3d943ecde7c0', 'gAROLg==', NULL, 1798772466777);
INSERT INTO dbos.workflow_output VALUES ('3ae6666b-6261-4e52-ae90-59b3ac3120a0', 'gAROLg==', NULL, 1798772466954);
INSERT INTO dbos.workflow_output VALUES ('07ae0f11-2357-4c5b-9fc6-0506f445255f', 'gAROLg==', NULL, 1798772467184);
INSERT INTO dbos.workflow_output VALUES ('22145ec1-44ff-433c-9d07-2826acba37dd', 'gAROLg==', NULL, 1798772467323);
INSERT INTO dbos.workflow_output VALUES ('eb1cfec4-8c69-46bb-a673-fdf259d9ab2a', 'gAROLg==', NULL, 1798772467647);
INSERT INTO dbos.workflow_output VALUES ('c5911d8c-4169-4707-b954-fe08fd643925', 'gAROLg==', NULL, 1798772467667);
INSERT INTO dbos.workflow_output VALUES ('e584dff9-a038-446a-a75d-50a2fcd1cb39', 'gAROLg==', NULL, 1798772467670);
INSERT INTO dbos.workflow_output VALUES ('c7c0d942-fd0b-4989-82cf-2f56e78e7813', 'gAROLg==', NULL, 1798772467753);
INSERT INTO dbos.workflow_output VALUES ('f5abed89-9484-4c63-9499-df0239b95cf2', 'gAROLg==', NULL, 1798772467871);
INSERT INTO dbos.workflow_output VALUES ('89562ba4-a73b-43a7-a0b1-7a208dbe3fba', 'gAROLg==', NULL, 1798772467978);
INSERT INTO dbos.workflow_output VALUES ('82ba909f-414a-43a8-be1a-f1d2b8436cfc', 'gAROLg==', NULL, 1798772468029);
INSERT INTO dbos.workflow_output VALUES ('80f2c86b-d968-4ae2-92f3-5dcac274ad3c', 'gAROLg==', NULL, 1798772469445);
INSERT INTO dbos.workflow_output VALUES ('30e93cb8-ab9c-45b8-88ac-c82e3da6f194', 'gAROLg==', NULL, 1798772469577);
INSERT INTO dbos.workflow_output VALUES ('533afb4a-32b9-4dff-8e37-b63a813690e0', 'gAROLg==', NULL, 1798772469892);
INSERT INTO dbos.workflow_output VALUES ('790b9d0f-128a-4a28-89ab-bf0bcfc28d9d', 'gAROLg==', NULL, 1798772470223);
INSERT INTO dbos.workflow_output VALUES ('434c9513-9d00-48ba-93e9-f72f6c364d6c', 'gAROLg==', NULL, 1798772470277);
INSERT INTO dbos.workflow_output VALUES ('cb28734a-ad0e-48fb-8c0e-1228aa452ca5', 'gAROLg==', NULL, 1798772471618);
INSERT INTO dbos.workflow_output VALUES ('37adc731-1e93-4c31-b917-f98c1ca1d9c8', 'gAROLg==', NULL, 1798772471848);
INSERT INTO dbos.workflow_output VALUES ('5393a361-06fe-44d2-88da-6a1bbcfa2996', 'gAROLg==', NULL, 1798772471863);
INSERT INTO dbos.workflow_output VALUES ('83267889-9126-4bbb-b491-b4b0ee1c1536', 'gAROLg==', NULL, 1798772472161);
INSERT INTO dbos.workflow_output VALUES ('24914e52-5d9f-4708-a357-a128e33dd250', 'gAROLg==', NULL, 1798772472165);
INSERT INTO dbos.workflow_output VALUES ('a9e9e3ab-0993-41b8-b240-601ef0054f22', 'gAROLg==', NULL, 1798772472292);
INSERT INTO dbos.workflow_output VALUES ('8d70fced-1e1f-4211-b655-a61feb2d3120', 'gAROLg==', NULL, 1798772472367);
INSERT INTO dbos.workflow_output VALUES ('32662754-4675-46d9-b930-d3f2d839db94', 'gAROLg==', NULL, 1798772472487);
INSERT INTO dbos.workflow_output VALUES ('9680897b-fe12-4a3a-b3ee-5ff05632996f', 'gAROLg==', NULL, 1798772472544);
INSERT INTO dbos.workflow_output VALUES ('ee837591-4d45-49c5-b145-6f7cfad26ddd', 'gAROLg==', NULL, 1798772473744);
INSERT INTO dbos.workflow_output VALUES ('0ce1635e-3978-4dcc-9a47-ee5935339c6c', 'gAROLg==', NULL, 1798772474226);
INSERT INTO dbos.workflow_output VALUES ('5c6a55ac-a5de-4b17-bc40-15bfd966ac7e', 'gAROLg==', NULL, 1798772474323);
INSERT INTO dbos.workflow_output VALUES ('e6253937-a02a-4eba-8f15-77ca9c7342d7', 'gAROLg==', NULL, 1798772474635);
INSERT INTO dbos.workflow_output VALUES ('7c7cbced-901c-489a-a94d-0fd626ee1526', 'gAROLg==', NULL, 1798772474714);
INSERT INTO dbos.workflow_output VALUES ('7986dfc8-4007-4f26-9238-8803c5636720', 'gAROLg==', NULL, 1798772474832);
INSERT INTO dbos.workflow_output VALUES ('544329ec-ac33-42f2-bfb2-63b6d474c3a9', 'gAROLg==', NULL, 1798772475087);
INSERT INTO dbos.workflow_output VALUES ('47c06cae-c244-4602-b0cb-9be3809a561d', 'gAROLg==', NULL, 1798772475181);
INSERT INTO dbos.workflow_output VALUES ('31bf1de4-9202-4942-9834-931b6b780cbb', 'gAROLg==', NULL, 1798772475217);
INSERT INTO dbos.workflow_output VALUES ('d40d8555-e01f-4fb0-9832-eae6a40a13f1', 'gAROLg==', NULL, 1798772476555);
INSERT INTO dbos.workflow_output VALUES ('6933ff8b-651c-4754-a7c4-37e172fba771', 'gAROLg==', NULL, 1798772476561);
INSERT INTO dbos.workflow_output VALUES ('fb539a47-9c29-4bb6-acb6-fa80937f9db9', 'gAROLg==', NULL, 1798772476704);
INSERT INTO dbos.workflow_output VALUES ('4cb9f0a6-af72-4107-9f3c-d6ac638b42a5', 'gAROLg==', NULL, 1798772477850);
INSERT INTO dbos.workflow_output VALUES ('62dcbd6a-d498-413b-a3f3-bd01658f2574', 'gAROLg==', NULL, 1798772477881);
INSERT INTO dbos.workflow_output VALUES ('ef3df997-3e6c-465b-9f13-f29b92d7feff', 'gAROLg==', NULL, 1798772477969);
INSERT INTO dbos.workflow_output VALUES ('c4333731-f6ba-4e7b-a0cb-f5bdfd7b9ff3', 'gAROLg==', NULL, 1798772478982);
INSERT INTO dbos.workflow_output VALUES ('ccae3626-8302-4a6d-ab86-611e65ff31b6', 'gAROLg==', NULL, 1798772479094);
INSERT INTO dbos.workflow_output VALUES ('c62265fa-3046-4001-9f0a-4840811fddfd', 'gAROLg==', NULL, 1798772479154);
INSERT INTO dbos.workflow_output VALUES ('40d99961-8b7e-47f9-ac47-03469e61323d', 'gAROLg==', NULL, 1798772479242);
INSERT INTO dbos.workflow_output VALUES ('51c2160c-b7f3-46ce-9424-462d29c1aa1a', 'gAROLg==', NULL, 1798772479385);
INSERT INTO dbos.workflow_output VALUES ('ead0f642-627b-4f8a-a3ab-3e551128752b', 'gAROLg==', NULL, 1798772479523);
INSERT INTO dbos.workflow_output VALUES ('44e2951f-e412-4911-bc51-f3ae9de1bd5c', 'gAROLg==', NULL, 1798772479585);
INSERT INTO dbos.workflow_output VALUES ('cada2ee1-5926-4df9-803d-594fedfdffda', 'gAROLg==', NULL, 1798772479742);
INSERT INTO dbos.workflow_output VALUES ('4bfe50e6-42a0-477f-8a95-631cfc0478ba', 'gAROLg==', NULL, 1798772479748);
INSERT INTO dbos.workflow_output VALUES ('2aa78a96-b798-44da-8369-103325c94c7b', 'gAROLg==', NULL, 1798772479970);
INSERT INTO dbos.workflow_output VALUES ('cae28067-a9e3-483a-9892-26cdc84fd862', 'gAROLg==', NULL, 1798772480035);
INSERT INTO dbos.workflow_output VALUES ('b2546a8e-b8ae-48e1-b5eb-af269120a4af', 'gAROLg==', NULL, 1798772480075);
INSERT INTO dbos.workflow_output VALUES ('296091c8-5f45-46c9-a674-73e9bc85d063', 'gAROLg==', NULL, 1798772481626);
INSERT INTO dbos.workflow_output VALUES ('fb19a486-c830-468c-9c7d-434667b5e276', 'gAROLg==', NULL, 1798772481799);
INSERT INTO dbos.workflow_output VALUES ('a4fff407-1910-4af8-97ae-d4862d8f3f2c', 'gAROLg==', NULL, 1798772481963);
INSERT INTO dbos.workflow_output VALUES ('38bdb74f-86cb-4290-ac7d-95c1ea3a59bd', 'gAROLg==', NULL, 1798772482124);
INSERT INTO dbos.workflow_output VALUES ('dc82e11c-3704-4707-9356-a88111c5e3ae', 'gAROLg==', NULL, 1798772482284);
INSERT INTO dbos.workflow_output VALUES ('6ea4bf32-1037-4963-895b-0d86fd969a6f', 'gAROLg==', NULL, 1798772482589);
INSERT INTO dbos.workflow_output VALUES ('03adf17c-f439-4dfb-827c-3ecf4278f3d5', 'gAROLg==', NULL, 1798772482598);
INSERT INTO dbos.workflow_output VALUES ('3e976136-3126-4b99-9529-2028550bcffc', 'gAROLg==', NULL, 1798772482601);
INSERT INTO dbos.workflow_output VALUES ('b4e5416f-96f2-4ef0-84dc-0fbac0e6196b', 'gAROLg==', NULL, 1798772482702);
INSERT INTO dbos.workflow_output VALUES ('4abce008-36ef-4fc3-b8bd-7ce119a4f549', 'gAROLg==', NULL, 1798772482850);
INSERT INTO dbos.workflow_output VALUES ('d4eb8e60-8b44-40cb-aeb7-cca6dc3625cb', 'gAROLg==', NULL, 1798772482917);
INSERT INTO dbos.workflow_output VALUES ('4f929949-6703-4cd3-9984-08f07960a4ad', 'gAROLg==', NULL, 1798772482950);
INSERT INTO dbos.workflow_output VALUES ('e8fd3457-c455-46fe-bf20-2719cff4c2bd', 'gAROLg==', NULL, 1798772484155);
INSERT INTO dbos.workflow_output VALUES ('0a04d2e4-f77e-473f-871e-80b08b5e756c', 'gAROLg==', NULL, 1798772484292);
INSERT INTO dbos.workflow_output VALUES ('0bd610d5-1a98-4e06-bfe5-563f8ffa48bb', 'gAROLg==', NULL, 1798772484303);
INSERT INTO dbos.workflow_output VALUES ('425092c0-d0cb-4fe8-b4ea-a1947b3efd88', 'gAROLg==', NULL, 1798772484474);
INSERT INTO dbos.workflow_output VALUES ('962fb8cc-f631-4068-95b2-2993dfd9621b', 'gAROLg==', NULL, 1798772484481);
INSERT INTO dbos.workflow_output VALUES ('70a01cc2-6117-4214-a6ef-46df06c49536', 'gAROLg==', NULL, 1798772484578);
INSERT INTO dbos.workflow_output VALUES ('bdb53fc5-6909-486c-b112-5b8f3b5f62a6', 'gAROLg==', NULL, 1798772485792);
INSERT INTO dbos.workflow_output VALUES ('c32e437f-eeb1-46d4-a800-27551415d132', 'gAROLg==', NULL, 1798772486882);
INSERT INTO dbos.workflow_output VALUES ('9007417e-3936-4eb0-b842-a8b7a9dfe4fa', 'gAROLg==', NULL, 1798772487171);
INSERT INTO dbos.workflow_output VALUES ('284bb09c-e77e-4e22-ae2d-86b1d76dde61', 'gAROLg==', NULL, 1798772487175);
INSERT INTO dbos.workflow_schedules VALUES ('ea6ac497-92de-4ebb-b5fd-c7b1d1e8e3d2', 'look', 'look', NULL, '0 1,6,11,16,21,26,31,36,41,46,51,56 * * * *', 'ACTIVE', 'gAROLg==', NULL, false, NULL, NULL, 'pickgate', NULL, NULL, NULL);
INSERT INTO dbos.workflow_schedules VALUES ('f9f63826-fcc5-4534-b667-13dcc9979c09', 'prune', 'prune', NULL, '0 17 * * * *', 'ACTIVE', 'gAROLg==', NULL, false, NULL, NULL, 'pickgate', NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('2e9693f9-0b98-4ce6-b3ad-9a7233577642', 'PENDING', 'turn', NULL, NULL, NULL, NULL, NULL, NULL, '7e5f97675889-0', 1798772488048, 1798772488054, '1', '', NULL, NULL, 1, 'commands', NULL, NULL, NULL, 1798772488054, 'acme/widgets', 0, NULL, NULL, '7bbe0b92-73b4-4292-9a22-677a32f8bb3c', NULL, 'py_pickle', NULL, false, false, NULL, 'null', NULL, NULL, false, 'pickgate', '7421ea12-b794-4184-bfeb-829b198607fe', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.alembic_version VALUES ('0005');
INSERT INTO public.backports VALUES (2, 11, 'acme/widgets', 'release/evidence', 'autogenerated/release/evidence_cherry-pick_pr-3', 'open', 4, 'http://github.test/acme/widgets/pull/4', 'fadcf907534fb844cfd0b88b50e599c9', 'maintainer', NULL, '{"origins": [{"change": {"commits": ["90f0745c501bb1d293ddf6c9ca047155ae6ba2d4"], "number": 3, "upstream": null, "coauthor": {"name": "developer", "email": "1002+developer@users.noreply.github.com"}, "note": ""}, "title": "Fix evidence", "repo_url": "http://github.test/acme/widgets", "description": "", "author": "developer", "labels": [], "assignees": [], "milestone": "", "subjects": [], "pinned": null, "is_watched": false}], "prerequisites": [], "undoing": null, "branch_template": "autogenerated/${target}_cherry-pick_${id}", "order": [], "footing": null}', '{"status": "clean", "reason": "", "commit": "3d410e32158b064a2f9f7a9a3a1fa78900f4da73", "conflicts": [], "resolutions": [], "prerequisites": [], "misfits": [], "program": "", "program_tries": 0}', NULL, true, NULL, '2027-01-01 03:01:06.355326', NULL);
INSERT INTO public.backports VALUES (1, 1, 'acme/widgets', 'release/suite', 'autogenerated/release/suite_cherry-pick_pr-1', 'merged', 2, 'http://github.test/acme/widgets/pull/2', 'f85ac2d5410b28416bd53b7bbea49cd3', 'maintainer', NULL, '{"origins": [{"change": {"commits": ["b77249b7f20e335f7f53372e5ac18181b506678d"], "number": 1, "upstream": null, "coauthor": {"name": "developer", "email": "1002+developer@users.noreply.github.com"}, "note": ""}, "title": "Fix suite", "repo_url": "http://github.test/acme/widgets", "description": "", "author": "developer", "labels": [], "assignees": [], "milestone": "", "subjects": [], "pinned": null, "is_watched": false}], "prerequisites": [], "undoing": null, "branch_template": "autogenerated/${target}_cherry-pick_${id}", "order": [], "footing": null}', '{"status": "clean", "reason": "", "commit": "fe5860e86354304970c59e31b8023dfb6f514b72", "conflicts": [], "resolutions": [], "prerequisites": [], "misfits": [], "program": "", "program_tries": 0}', NULL, true, NULL, '2027-01-01 03:01:03.172134', NULL);
INSERT INTO public.backports VALUES (3, 12, 'acme/widgets', 'release/conflict', 'autogenerated/release/conflict_cherry-pick_pr-5', 'open', 6, 'http://github.test/acme/widgets/pull/6', '8399aff30addbadd995191f37be96bb9', 'maintainer', NULL, '{"origins": [{"change": {"commits": ["76c8a37ac18a9c268c5d6715263e9a422a4e4274"], "number": 5, "upstream": null, "coauthor": {"name": "developer", "email": "1002+developer@users.noreply.github.com"}, "note": ""}, "title": "Fix conflict", "repo_url": "http://github.test/acme/widgets", "description": "", "author": "developer", "labels": [], "assignees": [], "milestone": "", "subjects": [], "pinned": null, "is_watched": false}], "prerequisites": [], "undoing": null, "branch_template": "autogenerated/${target}_cherry-pick_${id}", "order": [], "footing": null}', '{"status": "conflict", "reason": "Conflicts in story.txt.", "commit": "faffe996e3be186cb428f1e1d5672fc04593639f", "conflicts": [{"path": "story.txt", "commit": "76c8a37ac18a9c268c5d6715263e9a422a4e4274", "has_markers": true, "detail": ""}], "resolutions": [], "prerequisites": [], "misfits": [], "program": "", "program_tries": 0}', NULL, false, NULL, '2027-01-01 03:01:09.610724', NULL);
INSERT INTO public.backports VALUES (4, 13, 'acme/widgets', 'release/waiver', 'autogenerated/release/waiver_cherry-pick_pr-7', 'open', 8, 'http://github.test/acme/widgets/pull/8', '7586ad0f008c870d6a7c35b9861b9a75', 'maintainer', NULL, '{"origins": [{"change": {"commits": ["379b79b2a770358614670ae167d6613d3710432f"], "number": 7, "upstream": null, "coauthor": {"name": "developer", "email": "1002+developer@users.noreply.github.com"}, "note": ""}, "title": "Fix waiver", "repo_url": "http://github.test/acme/widgets", "description": "", "author": "developer", "labels": [], "assignees": [], "milestone": "", "subjects": [], "pinned": null, "is_watched": false}], "prerequisites": [], "undoing": null, "branch_template": "autogenerated/${target}_cherry-pick_${id}", "order": [], "footing": null}', '{"status": "clean", "reason": "", "commit": "a5e77880bf359a6c00ecb3e4aaec4d85c0ec2304", "conflicts": [], "resolutions": [], "prerequisites": [], "misfits": [], "program": "", "program_tries": 0}', NULL, true, NULL, '2027-01-01 03:01:11.58645', NULL);
INSERT INTO public.backports VALUES (7, 16, 'acme/widgets', 'release/queue', 'autogenerated/release/queue_cherry-pick_pr-16', 'open', 17, 'http://github.test/acme/widgets/pull/17', '340bb2333ede30d263404a5f6ca4a42c', 'maintainer', NULL, '{"origins": [{"change": {"commits": ["4fe82b3931a48248e96c91b64d04dd5529a7793e"], "number": 16, "upstream": null, "coauthor": {"name": "developer", "email": "1002+developer@users.noreply.github.com"}, "note": ""}, "title": "Fix second", "repo_url": "http://github.test/acme/widgets", "description": "", "author": "developer", "labels": [], "assignees": [], "milestone": "", "subjects": [], "pinned": null, "is_watched": false}], "prerequisites": [], "undoing": null, "branch_template": "autogenerated/${target}_cherry-pick_${id}", "order": [], "footing": null}', '{"status": "clean", "reason": "", "commit": "7edf114da7649a3e077708b99d0beef88db8597c", "conflicts": [], "resolutions": [], "prerequisites": [], "misfits": [], "program": "", "program_tries": 0}', NULL, true, NULL, '2027-01-01 03:01:21.398834', NULL);
INSERT INTO public.backports VALUES (5, 14, 'acme/widgets', 'release/again', 'autogenerated/release/again_cherry-pick_pr-10', 'open', 11, 'http://github.test/acme/widgets/pull/11', 'a948c4a806fe7d47c0243ffbe20f1934', 'maintainer', NULL, '{"origins": [{"change": {"commits": ["7508a91914a625410a1785afcf638bc8e9772db0"], "number": 10, "upstream": null, "coauthor": {"name": "developer", "email": "1002+developer@users.noreply.github.com"}, "note": ""}, "title": "Fix again", "repo_url": "http://github.test/acme/widgets", "description": "", "author": "developer", "labels": [], "assignees": [], "milestone": "", "subjects": [], "pinned": null, "is_watched": false}], "prerequisites": [], "undoing": null, "branch_template": "autogenerated/${target}_cherry-pick_${id}", "order": [], "footing": null}', '{"status": "clean", "reason": "", "commit": "b701285cb8664dddac3a6197fc36c8fc2b76d042", "conflicts": [], "resolutions": [], "prerequisites": [], "misfits": [], "program": "", "program_tries": 0}', NULL, true, NULL, '2027-01-01 03:01:14.145522', NULL);
INSERT INTO public.backports VALUES (6, 15, 'acme/widgets', 'release/swept', 'autogenerated/release/swept_cherry-pick_1d0f60386212', 'merged', 14, 'http://github.test/acme/widgets/pull/14', 'sweep9171ca061a25_3d6c146dae486b353f51c1767299ac91', NULL, 'fixes', '{"origins": [{"change": {"commits": ["1d0f603862127c2445a862aec908a3d68ed11c8d"], "number": null, "upstream": null, "coauthor": null, "note": ""}, "title": "Swept one", "repo_url": "http://github.test/acme/widgets", "description": "", "author": null, "labels": [], "assignees": [], "milestone": "", "subjects": [], "pinned": null, "is_watched": false}], "prerequisites": [], "undoing": null, "branch_template": "autogenerated/${target}_cherry-pick_${id}", "order": [], "footing": null}', '{"status": "clean", "reason": "", "commit": "25a84c63fb81f2dd185e1dd2554ed05de936e58b", "conflicts": [], "resolutions": [], "prerequisites": [], "misfits": [], "program": "", "program_tries": 0}', NULL, true, NULL, '2027-01-01 03:01:19.28992', NULL);
INSERT INTO public.backports VALUES (8, 17, 'acme/widgets', 'release/queue', 'autogenerated/release/queue_cherry-pick_pr-18', 'open', 19, 'http://github.test/acme/widgets/pull/19', '15803bba8acbe06d13b5494091c4cb79', 'maintainer', NULL, '{"origins": [{"change": {"commits": ["73af5c99c29e2ecabad7e17dafd1e1f01e913ff2"], "number": 18, "upstream": null, "coauthor": {"name": "developer", "email": "1002+developer@users.noreply.github.com"}, "note": ""}, "title": "Fix first", "repo_url": "http://github.test/acme/widgets", "description": "", "author": "developer", "labels": [], "assignees": [], "milestone": "", "subjects": [], "pinned": null, "is_watched": false}], "prerequisites": [], "undoing": null, "branch_template": "autogenerated/${target}_cherry-pick_${id}", "order": [], "footing": null}', '{"status": "clean", "reason": "", "commit": "4cd0c85b06c068f49ec0f469fee9659b50a0f6b8", "conflicts": [], "resolutions": [], "prerequisites": [], "misfits": [], "program": "", "program_tries": 0}', NULL, true, NULL, '2027-01-01 03:01:24.125475', NULL);
INSERT INTO public.backports VALUES (9, 18, 'acme/widgets', 'release/cut-off', 'autogenerated/release/cut-off_cherry-pick_pr-20', 'open', 21, 'http://github.test/acme/widgets/pull/21', 'fcf904d77cf93b81d26a9704173e0955', 'maintainer', NULL, '{"origins": [{"change": {"commits": ["e180dc0bd223ee6c02e9c4d690c96cc971c31a66"], "number": 20, "upstream": null, "coauthor": {"name": "developer", "email": "1002+developer@users.noreply.github.com"}, "note": ""}, "title": "Fix cut_off", "repo_url": "http://github.test/acme/widgets", "description": "", "author": "developer", "labels": [], "assignees": [], "milestone": "", "subjects": [], "pinned": null, "is_watched": false}], "prerequisites": [], "undoing": null, "branch_template": "autogenerated/${target}_cherry-pick_${id}", "order": [], "footing": null}', '{"status": "clean", "reason": "", "commit": "47b08ad93d470d1004ed99e6832609396c7e09b8", "conflicts": [], "resolutions": [], "prerequisites": [], "misfits": [], "program": "", "program_tries": 0}', NULL, true, NULL, '2027-01-01 03:01:28.161414', NULL);
INSERT INTO public.commands VALUES ('f85ac2d5410b28416bd53b7bbea49cd3', 'acme/widgets', 1, 1024, NULL, '!cherry-pick --onto release/suite', 'cherry-pick', 'maintainer', '2027-01-01 03:01:02', 'done', true, NULL);
INSERT INTO public.commands VALUES ('fadcf907534fb844cfd0b88b50e599c9', 'acme/widgets', 3, 1039, NULL, '!cherry-pick --onto release/evidence', 'cherry-pick', 'maintainer', '2027-01-01 03:01:05', 'done', true, NULL);
INSERT INTO public.commands VALUES ('8399aff30addbadd995191f37be96bb9', 'acme/widgets', 5, 1057, NULL, '!cherry-pick --onto release/conflict', 'cherry-pick', 'maintainer', '2027-01-01 03:01:09', 'done', true, NULL);
INSERT INTO public.commands VALUES ('7586ad0f008c870d6a7c35b9861b9a75', 'acme/widgets', 7, 1073, NULL, '!cherry-pick --onto release/waiver', 'cherry-pick', 'maintainer', '2027-01-01 03:01:11', 'done', true, NULL);
INSERT INTO public.commands VALUES ('621a46e7887ca467fab0561c4c267140', 'acme/widgets', 8, 1082, NULL, '!waive unit it is broken on purpose', 'cherry-pick', 'maintainer', '2027-01-01 03:01:13', 'done', true, NULL);
INSERT INTO public.commands VALUES ('a948c4a806fe7d47c0243ffbe20f1934', 'acme/widgets', 10, 1095, NULL, '!cherry-pick --onto release/again', 'cherry-pick', 'maintainer', '2027-01-01 03:01:13', 'done', true, NULL);
INSERT INTO public.commands VALUES ('f420160638aaf36250769bafea9f6d5c', 'acme/widgets', 12, 1108, NULL, '!cherry-pick --onto release/later', 'cherry-pick', 'maintainer', '2027-01-01 03:01:16', 'waiting', true, NULL);
INSERT INTO public.commands VALUES ('8a638846258d7bf03629fcc1e12f3d09', 'acme/widgets', 13, 1115, NULL, '!cherry-pick --onto release/later', 'cherry-pick', 'maintainer', '2027-01-01 03:01:17', 'waiting', true, NULL);
INSERT INTO public.commands VALUES ('340bb2333ede30d263404a5f6ca4a42c', 'acme/widgets', 16, 1134, NULL, '!cherry-pick --onto release/queue', 'cherry-pick', 'maintainer', '2027-01-01 03:01:21', 'done', true, NULL);
INSERT INTO public.commands VALUES ('15803bba8acbe06d13b5494091c4cb79', 'acme/widgets', 18, 1152, NULL, '!cherry-pick --onto release/queue', 'cherry-pick', 'maintainer', '2027-01-01 03:01:23', 'done', true, NULL);
INSERT INTO public.commands VALUES ('fcf904d77cf93b81d26a9704173e0955', 'acme/widgets', 20, 1168, NULL, '!cherry-pick --onto release/cut-off', 'cherry-pick', 'maintainer', '2027-01-01 03:01:28', 'new', true, NULL);
INSERT INTO public.commands VALUES ('14262fb3f3584e930cd8023b83c427c7', 'acme/widgets', 23, 1189, NULL, '!cherry-pick #13 --onto release/again', 'cherry-pick', 'maintainer', '2027-01-01 03:01:28.933689', 'new', false, NULL);
INSERT INTO public.deliveries VALUES ('e0e65247-f377-4371-b208-5f7dfc232a01', 'push', 'acme/widgets', '2027-01-01 03:01:02.72018');
INSERT INTO public.deliveries VALUES ('3cda67f9-19df-4695-b8b0-7279017729fd', 'pull_request', 'acme/widgets', '2027-01-01 03:01:02.736605');
INSERT INTO public.deliveries VALUES ('52024c07-a828-4d4c-bce7-a7032999a614', 'push', 'acme/widgets', '2027-01-01 03:01:02.756632');
INSERT INTO public.deliveries VALUES ('e95561de-a20e-4abe-bffa-0838d7ae7a28', 'pull_request', 'acme/widgets', '2027-01-01 03:01:02.774715');
INSERT INTO public.deliveries VALUES ('6a9be650-b945-4b1b-a97c-6715a94e1217', 'issue_comment', 'acme/widgets', '2027-01-01 03:01:02.794908');
INSERT INTO public.deliveries VALUES ('2c5d34f0-614b-4dcb-aa6e-9209869a64c6', 'push', 'acme/widgets', '2027-01-01 03:01:03.264562');
INSERT INTO public.deliveries VALUES ('704ce012-26ac-4b7b-8dbd-419452f946c8', 'pull_request', 'acme/widgets', '2027-01-01 03:01:03.288347');
INSERT INTO public.deliveries VALUES ('ec1bae8a-948e-4432-8b07-d3f2a39ee418', 'pull_request', 'acme/widgets', '2027-01-01 03:01:03.311008');
INSERT INTO public.deliveries VALUES ('2bdd0afe-1ce7-4d94-9146-cee17524bb61', 'pull_request', 'acme/widgets', '2027-01-01 03:01:03.349748');
INSERT INTO public.deliveries VALUES ('e6e31706-0a25-4be8-9b4f-7c429e06ae09', 'pull_request', 'acme/widgets', '2027-01-01 03:01:03.375514');
INSERT INTO public.deliveries VALUES ('bbd97202-30ec-41b4-9ae9-18e0f9253bd9', 'issue_comment', 'acme/widgets', '2027-01-01 03:01:03.393491');
INSERT INTO public.deliveries VALUES ('2996a95c-2236-4b9b-9901-48b233a5b781', 'check_run', 'acme/widgets', '2027-01-01 03:01:03.793383');
INSERT INTO public.deliveries VALUES ('7abaf949-70a3-4066-89cb-4fe41862b37d', 'pull_request_review', 'acme/widgets', '2027-01-01 03:01:05.797111');
INSERT INTO public.deliveries VALUES ('d7d33991-b9e4-4333-bfa2-a1a06379641a', 'push', 'acme/widgets', '2027-01-01 03:01:05.912982');
INSERT INTO public.deliveries VALUES ('03dc5164-1db2-44c9-afde-e314e8bbbfc6', 'pull_request', 'acme/widgets', '2027-01-01 03:01:05.928086');
INSERT INTO public.deliveries VALUES ('a8122e83-6c24-4aad-8567-29a5b6f5de08', 'push', 'acme/widgets', '2027-01-01 03:01:05.944561');
INSERT INTO public.deliveries VALUES ('9e5c38d9-633f-4ebc-ab44-243aa07b47ec', 'pull_request', 'acme/widgets', '2027-01-01 03:01:05.959335');
INSERT INTO public.deliveries VALUES ('271656c4-95d6-41ca-b2ac-49db2875d844', 'issue_comment', 'acme/widgets', '2027-01-01 03:01:05.985443');
INSERT INTO public.deliveries VALUES ('969ef719-151c-412a-a7b7-bb6b9020b6aa', 'check_run', 'acme/widgets', '2027-01-01 03:01:06.16827');
INSERT INTO public.deliveries VALUES ('c09d91dc-1dbc-4229-a366-8692b72e0ac3', 'check_suite', 'acme/widgets', '2027-01-01 03:01:06.185922');
INSERT INTO public.deliveries VALUES ('b0c5ae7e-8a0b-44b9-8585-0c1325510f30', 'push', 'acme/widgets', '2027-01-01 03:01:06.444677');
INSERT INTO public.deliveries VALUES ('4e687510-84c1-4a8a-97dd-69ed4eef1295', 'pull_request', 'acme/widgets', '2027-01-01 03:01:06.470533');
INSERT INTO public.deliveries VALUES ('08065e97-e922-43fa-969b-2c5d2af2ad6f', 'pull_request', 'acme/widgets', '2027-01-01 03:01:06.490996');
INSERT INTO public.deliveries VALUES ('ab717eb5-883f-482f-a8cb-c2b0b94f2ffa', 'pull_request', 'acme/widgets', '2027-01-01 03:01:06.513672');
INSERT INTO public.deliveries VALUES ('5da55d1f-1350-4ed4-80be-5abfe2a9d017', 'pull_request', 'acme/widgets', '2027-01-01 03:01:06.538499');
INSERT INTO public.deliveries VALUES ('cca83e5a-dcda-40b3-b72f-506197133626', 'issue_comment', 'acme/widgets', '2027-01-01 03:01:06.587586');
INSERT INTO public.deliveries VALUES ('fdc39871-e8fa-4272-a14d-40698a2724e0', 'push', 'acme/widgets', '2027-01-01 03:01:07.081147');
INSERT INTO public.deliveries VALUES ('d6019d41-0ba5-4b8c-8874-31c24836b6c4', 'pull_request', 'acme/widgets', '2027-01-01 03:01:07.097017');
INSERT INTO public.deliveries VALUES ('4c8190ac-8e77-4427-8396-86f5cfb70348', 'push', 'acme/widgets', '2027-01-01 03:01:07.243218');
INSERT INTO public.deliveries VALUES ('5c2e1779-838c-42e4-b6d9-07947145e0b4', 'check_run', 'acme/widgets', '2027-01-01 03:01:07.433107');
INSERT INTO public.deliveries VALUES ('e45394c6-8237-439e-92a4-b80c661f140a', 'push', 'acme/widgets', '2027-01-01 03:01:09.133466');
INSERT INTO public.deliveries VALUES ('0ed0089f-f3f5-4418-8e65-0717c5e7fc30', 'pull_request', 'acme/widgets', '2027-01-01 03:01:09.148868');
INSERT INTO public.deliveries VALUES ('97127ddd-1d06-4ff0-affd-499a8f6b6306', 'push', 'acme/widgets', '2027-01-01 03:01:09.158482');
INSERT INTO public.deliveries VALUES ('9f4e2205-baa7-49dd-b275-4836b5574734', 'pull_request', 'acme/widgets', '2027-01-01 03:01:09.179112');
INSERT INTO public.deliveries VALUES ('53714adb-17ef-43af-bd75-f54809b6ca5e', 'issue_comment', 'acme/widgets', '2027-01-01 03:01:09.202396');
INSERT INTO public.deliveries VALUES ('b3c84de2-2138-4d77-884d-b2ff4425c405', 'push', 'acme/widgets', '2027-01-01 03:01:09.680324');
INSERT INTO public.deliveries VALUES ('a60145c9-71d0-4b53-a024-7b71339f6df9', 'pull_request', 'acme/widgets', '2027-01-01 03:01:09.700378');
INSERT INTO public.deliveries VALUES ('55f2d108-3508-43da-86fc-33d636ec6712', 'pull_request', 'acme/widgets', '2027-01-01 03:01:09.723374');
INSERT INTO public.deliveries VALUES ('d3f9d7fa-699a-4435-a246-22a549a5a6fb', 'pull_request', 'acme/widgets', '2027-01-01 03:01:09.748376');
INSERT INTO public.deliveries VALUES ('2c0c338c-c928-4548-b239-6932aaaa2f05', 'pull_request', 'acme/widgets', '2027-01-01 03:01:09.765061');
INSERT INTO public.deliveries VALUES ('061fcb59-fdbb-4b35-a4ee-24b22049af9f', 'pull_request', 'acme/widgets', '2027-01-01 03:01:09.781489');
INSERT INTO public.deliveries VALUES ('90def3bf-043a-46c3-b66f-8452d4818325', 'issue_comment', 'acme/widgets', '2027-01-01 03:01:09.80562');
INSERT INTO public.deliveries VALUES ('52a2ac92-9205-4f53-b6a3-6adb69bbd1d5', 'check_run', 'acme/widgets', '2027-01-01 03:01:10.018352');
INSERT INTO public.deliveries VALUES ('58cdf298-b017-458f-a46c-5df50addf274', 'check_run', 'acme/widgets', '2027-01-01 03:01:10.031424');
INSERT INTO public.deliveries VALUES ('92523d43-2021-4b33-a43e-689dfe1ce40b', 'check_suite', 'acme/widgets', '2027-01-01 03:01:10.041836');
INSERT INTO public.deliveries VALUES ('5ab4fbdb-06bb-4cf7-9cea-3bb097a938de', 'push', 'acme/widgets', '2027-01-01 03:01:11.299618');
INSERT INTO public.deliveries VALUES ('74ba1aa1-3a92-4001-a8db-979738bb3c0a', 'pull_request', 'acme/widgets', '2027-01-01 03:01:11.315752');
INSERT INTO public.deliveries VALUES ('52d3351b-3320-4297-ace0-115d8abae352', 'push', 'acme/widgets', '2027-01-01 03:01:11.340166');
INSERT INTO public.deliveries VALUES ('16fb80ed-6528-466e-82f2-5173598bd250', 'pull_request', 'acme/widgets', '2027-01-01 03:01:11.35496');
INSERT INTO public.deliveries VALUES ('c48ca65d-5d3b-4e4f-b6c0-24f0940a4f0f', 'issue_comment', 'acme/widgets', '2027-01-01 03:01:11.369287');
INSERT INTO public.deliveries VALUES ('5ce434af-c7d6-435a-8f29-3b187959acc6', 'push', 'acme/widgets', '2027-01-01 03:01:11.70045');
INSERT INTO public.deliveries VALUES ('90388701-a01e-49d2-aa69-9a8e5e1f6c9e', 'pull_request', 'acme/widgets', '2027-01-01 03:01:11.723451');
INSERT INTO public.deliveries VALUES ('18e40982-e7b6-45b4-ac70-3e142a75f3db', 'pull_request', 'acme/widgets', '2027-01-01 03:01:11.757422');
INSERT INTO public.deliveries VALUES ('606ba079-4122-4082-807c-06d23fecee2a', 'pull_request', 'acme/widgets', '2027-01-01 03:01:11.810227');
INSERT INTO public.deliveries VALUES ('a793b9ac-7b11-4d73-b9fb-07b4cc63b50b', 'pull_request', 'acme/widgets', '2027-01-01 03:01:11.830315');
INSERT INTO public.deliveries VALUES ('bcade291-feb3-4a8a-a465-9280e32c46c6', 'issue_comment', 'acme/widgets', '2027-01-01 03:01:11.86214');
INSERT INTO public.deliveries VALUES ('6605f8e9-2622-4844-a139-cfece74beb0b', 'check_run', 'acme/widgets', '2027-01-01 03:01:12.07406');
INSERT INTO public.deliveries VALUES ('c11abe57-a929-45fc-b0a5-c83441ee4182', 'check_run', 'acme/widgets', '2027-01-01 03:01:12.456009');
INSERT INTO public.deliveries VALUES ('e8e4e4b0-e77a-41e0-b78d-311cc34e2db5', 'check_suite', 'acme/widgets', '2027-01-01 03:01:12.463492');
INSERT INTO public.deliveries VALUES ('d752ade1-80ac-48b9-b684-a2462176316d', 'issue_comment', 'acme/widgets', '2027-01-01 03:01:13.465036');
INSERT INTO public.deliveries VALUES ('7864dbbe-7295-426b-959a-8df128ce1fa0', 'push', 'acme/widgets', '2027-01-01 03:01:13.603448');
INSERT INTO public.deliveries VALUES ('71ed8b89-c82c-427e-9524-1a46067e680a', 'pull_request', 'acme/widgets', '2027-01-01 03:01:13.631976');
INSERT INTO public.deliveries VALUES ('9df271db-1a73-4912-a9c6-b2fa0444c29f', 'push', 'acme/widgets', '2027-01-01 03:01:13.646388');
INSERT INTO public.deliveries VALUES ('a97774cd-595d-47c6-8fad-85c49845074a', 'pull_request', 'acme/widgets', '2027-01-01 03:01:13.667974');
INSERT INTO public.deliveries VALUES ('5500f7d4-5cb2-4587-ad0c-df11b4b4b414', 'issue_comment', 'acme/widgets', '2027-01-01 03:01:13.682756');
INSERT INTO public.deliveries VALUES ('57e4abc3-865b-43ef-8680-42cfa8d60490', 'push', 'acme/widgets', '2027-01-01 03:01:13.817263');
INSERT INTO public.deliveries VALUES ('1298d7b4-00db-4822-8891-e6618dd0a15d', 'pull_request', 'acme/widgets', '2027-01-01 03:01:13.832915');
INSERT INTO public.deliveries VALUES ('4c1105cd-408d-4ee0-a2b8-3f747d974a36', 'push', 'acme/widgets', '2027-01-01 03:01:13.847349');
INSERT INTO public.deliveries VALUES ('1eae3b6d-2ab4-48a0-a6bc-b936985d4c65', 'pull_request', 'acme/widgets', '2027-01-01 03:01:13.860716');
INSERT INTO public.deliveries VALUES ('9a297ad0-7ed3-4a05-be5b-a04451b2b96b', 'issue_comment', 'acme/widgets', '2027-01-01 03:01:13.872655');
INSERT INTO public.deliveries VALUES ('1c2a127e-8a73-4677-9a7c-03a225f4258f', 'push', 'acme/widgets', '2027-01-01 03:01:14.232466');
INSERT INTO public.deliveries VALUES ('5975f632-131f-48d0-92cd-b53866550e83', 'pull_request', 'acme/widgets', '2027-01-01 03:01:14.251851');
INSERT INTO public.deliveries VALUES ('c1969d52-9b57-458b-9709-5fdd68102637', 'check_run', 'acme/widgets', '2027-01-01 03:01:14.270828');
INSERT INTO public.deliveries VALUES ('1dd992b5-181e-4ca8-be3e-4e4127f5c5b4', 'pull_request', 'acme/widgets', '2027-01-01 03:01:14.280558');
INSERT INTO public.deliveries VALUES ('dce6806d-57ba-4850-906a-23fa03204b89', 'pull_request', 'acme/widgets', '2027-01-01 03:01:14.287376');
INSERT INTO public.deliveries VALUES ('8d2f573a-a8c2-4fa7-b351-1e5c17088ee4', 'pull_request', 'acme/widgets', '2027-01-01 03:01:14.296629');
INSERT INTO public.deliveries VALUES ('7ed1a532-9e9b-4a71-9c7a-ea745775b9e0', 'issue_comment', 'acme/widgets', '2027-01-01 03:01:14.307235');
INSERT INTO public.deliveries VALUES ('19ebbb13-16e8-492f-8df9-d33813eef0c9', 'check_run', 'acme/widgets', '2027-01-01 03:01:14.671859');
INSERT INTO public.deliveries VALUES ('18bd0d8b-702f-49e6-8d04-2b52a6d35451', 'check_run', 'acme/widgets', '2027-01-01 03:01:15.152955');
INSERT INTO public.deliveries VALUES ('ca9fc8c8-b6b3-4745-89d6-51ae5d3ea94b', 'check_suite', 'acme/widgets', '2027-01-01 03:01:15.159257');
INSERT INTO public.deliveries VALUES ('dafae8bf-4754-474f-a5ea-664daebf7b59', 'push', 'acme/widgets', '2027-01-01 03:01:16.283598');
INSERT INTO public.deliveries VALUES ('38c2d324-e912-43c3-9a7b-ff8071939912', 'pull_request', 'acme/widgets', '2027-01-01 03:01:16.302625');
INSERT INTO public.deliveries VALUES ('fe5dde6a-1ecc-42c0-a21d-c024a43e7528', 'issue_comment', 'acme/widgets', '2027-01-01 03:01:16.316316');
INSERT INTO public.deliveries VALUES ('a92b59bc-17c9-4946-8663-713099c17865', 'issue_comment', 'acme/widgets', '2027-01-01 03:01:16.500402');
INSERT INTO public.deliveries VALUES ('67687a7d-069e-46b6-a963-48dec5722fef', 'push', 'acme/widgets', '2027-01-01 03:01:19.352326');
INSERT INTO public.deliveries VALUES ('df37f119-1b8c-49de-a63c-f8acc9e618c0', 'check_run', 'acme/widgets', '2027-01-01 03:01:19.560469');
INSERT INTO public.deliveries VALUES ('1febeddf-2940-4d87-9846-e041e6bd474e', 'pull_request_review', 'acme/widgets', '2027-01-01 03:01:20.995575');
INSERT INTO public.deliveries VALUES ('f84041ab-1aaa-4d8d-af0f-543c4c509391', 'pull_request', 'acme/widgets', '2027-01-01 03:01:21.152412');
INSERT INTO public.deliveries VALUES ('ec471941-1484-40e5-8848-51064bda1b1e', 'push', 'acme/widgets', '2027-01-01 03:01:24.196286');
INSERT INTO public.deliveries VALUES ('d16c0810-11cd-4112-9a51-0fd0e638f645', 'pull_request', 'acme/widgets', '2027-01-01 03:01:26.796749');
INSERT INTO public.deliveries VALUES ('28da7dd6-ea6c-48c9-b40c-fb8dd9e0e5e4', 'issue_comment', 'acme/widgets', '2027-01-01 03:01:28.036346');
INSERT INTO public.deliveries VALUES ('4c237466-2c1f-4bf9-adc3-86f8d8d22f11', 'pull_request', 'acme/widgets', '2027-01-01 03:01:28.254263');
INSERT INTO public.deliveries VALUES ('8f15289e-dfef-4b26-a594-fdc155dddf40', 'check_run', 'acme/widgets', '2027-01-01 03:01:16.694348');
INSERT INTO public.deliveries VALUES ('a48e23fb-89b6-4637-bd1f-5002ed5c61d6', 'check_run', 'acme/widgets', '2027-01-01 03:01:17.973087');
INSERT INTO public.deliveries VALUES ('9446c840-971a-49ed-ba0d-66579395038e', 'pull_request', 'acme/widgets', '2027-01-01 03:01:19.368785');
INSERT INTO public.deliveries VALUES ('c9e8cca1-cb99-4a62-8815-c796e005c6b6', 'pull_request', 'acme/widgets', '2027-01-01 03:01:21.572776');
INSERT INTO public.deliveries VALUES ('3b87aec7-eecf-4076-88c8-4145a8dc0746', 'push', 'acme/widgets', '2027-01-01 03:01:23.93052');
INSERT INTO public.deliveries VALUES ('f70da7cc-ecf6-4b68-b6c8-910c38fb8c31', 'push', 'acme/widgets', '2027-01-01 03:01:23.955953');
INSERT INTO public.deliveries VALUES ('f4d63435-eda2-4c30-936a-52fbd5b933d0', 'pull_request', 'acme/widgets', '2027-01-01 03:01:24.2599');
INSERT INTO public.deliveries VALUES ('b222da46-a9cd-4e72-b621-31bb18c90d3e', 'check_run', 'acme/widgets', '2027-01-01 03:01:16.706683');
INSERT INTO public.deliveries VALUES ('e3ea90f8-4edb-4bf6-ab57-3f0911e77862', 'pull_request', 'acme/widgets', '2027-01-01 03:01:17.674074');
INSERT INTO public.deliveries VALUES ('cc18192c-3aed-4e4e-89a5-e98383ca0f27', 'issue_comment', 'acme/widgets', '2027-01-01 03:01:17.818518');
INSERT INTO public.deliveries VALUES ('e77b4ce2-076d-44d6-96fb-47f1e2edf886', 'issues', 'acme/widgets', '2027-01-01 03:01:19.517513');
INSERT INTO public.deliveries VALUES ('14304912-b973-46d0-a985-d00769dfdd9a', 'pull_request', 'acme/widgets', '2027-01-01 03:01:21.560883');
INSERT INTO public.deliveries VALUES ('24be94f8-0ce4-478a-8f2d-8bc0352b2a10', 'push', 'acme/widgets', '2027-01-01 03:01:22.20982');
INSERT INTO public.deliveries VALUES ('8114d405-af65-4e0d-95d2-ef0d82df40c5', 'issue_comment', 'acme/widgets', '2027-01-01 03:01:23.982857');
INSERT INTO public.deliveries VALUES ('35f8a34c-0264-48b1-a569-b19be4768515', 'pull_request', 'acme/widgets', '2027-01-01 03:01:24.229098');
INSERT INTO public.deliveries VALUES ('d58c7c33-ba6e-4ca0-898e-47e6dd9ef3fe', 'issue_comment', 'acme/widgets', '2027-01-01 03:01:24.277288');
INSERT INTO public.deliveries VALUES ('f0f0e9e2-7cc0-4efb-96ec-be367fa96d5c', 'pull_request', 'acme/widgets', '2027-01-01 03:01:26.815587');
INSERT INTO public.deliveries VALUES ('bbac73d0-2c27-46bc-9c2c-2d64affd1c9e', 'check_run', 'acme/widgets', '2027-01-01 03:01:26.863767');
INSERT INTO public.deliveries VALUES ('9aa12160-2a19-42a4-b547-a744aff47b26', 'check_suite', 'acme/widgets', '2027-01-01 03:01:26.876408');
INSERT INTO public.deliveries VALUES ('f0a6dbcd-5399-46d4-b6b3-d6765bbeb6b8', 'pull_request', 'acme/widgets', '2027-01-01 03:01:28.264039');
INSERT INTO public.deliveries VALUES ('f865a5e7-46c7-4e39-beef-a475999714f0', 'check_suite', 'acme/widgets', '2027-01-01 03:01:16.714288');
INSERT INTO public.deliveries VALUES ('b8e7c061-6ad0-4265-872f-de8d00166a4d', 'push', 'acme/widgets', '2027-01-01 03:01:17.656092');
INSERT INTO public.deliveries VALUES ('1d02f90e-cb27-4b45-b3d3-477d62a06173', 'push', 'acme/widgets', '2027-01-01 03:01:18.888392');
INSERT INTO public.deliveries VALUES ('1e1e4381-7bfd-467d-a66a-9613fa738685', 'pull_request', 'acme/widgets', '2027-01-01 03:01:21.121326');
INSERT INTO public.deliveries VALUES ('7951032d-0662-4fd0-b60a-b69d8acc50a8', 'push', 'acme/widgets', '2027-01-01 03:01:21.137146');
INSERT INTO public.deliveries VALUES ('2adbc354-037f-4dc4-be4a-ffe3f387f073', 'pull_request', 'acme/widgets', '2027-01-01 03:01:21.512477');
INSERT INTO public.deliveries VALUES ('8d0eeb8d-7626-43b2-8bd7-f10420981fba', 'pull_request', 'acme/widgets', '2027-01-01 03:01:24.212134');
INSERT INTO public.deliveries VALUES ('e722e870-033e-4b54-8f52-394ec39a19f5', 'pull_request', 'acme/widgets', '2027-01-01 03:01:24.245002');
INSERT INTO public.deliveries VALUES ('49a2ea39-60be-4c28-a1b3-b998c434ec8f', 'pull_request_review', 'acme/widgets', '2027-01-01 03:01:26.658436');
INSERT INTO public.deliveries VALUES ('4a5c50ce-ac2f-4655-b91c-252040221772', 'push', 'acme/widgets', '2027-01-01 03:01:28.223181');
INSERT INTO public.deliveries VALUES ('17d357b7-b8c3-4e74-ad61-34cfe5dbb3f5', 'issue_comment', 'acme/widgets', '2027-01-01 03:01:17.683306');
INSERT INTO public.deliveries VALUES ('1bf6e7bd-dcee-46a4-b1e1-d00fee58e527', 'issue_comment', 'acme/widgets', '2027-01-01 03:01:21.179861');
INSERT INTO public.deliveries VALUES ('4c9c0c59-a8b6-4d43-a24b-b98eb4d8b704', 'check_run', 'acme/widgets', '2027-01-01 03:01:21.263794');
INSERT INTO public.deliveries VALUES ('43de8a3b-67ee-4c8c-9111-5618a8ffc12a', 'pull_request', 'acme/widgets', '2027-01-01 03:01:21.537584');
INSERT INTO public.deliveries VALUES ('155a1976-9e5e-406f-873c-7d639b0f6c8b', 'push', 'acme/widgets', '2027-01-01 03:01:22.05506');
INSERT INTO public.deliveries VALUES ('9f483c78-83db-4c67-9bdb-969201e3f585', 'pull_request', 'acme/widgets', '2027-01-01 03:01:22.076107');
INSERT INTO public.deliveries VALUES ('55a7dc07-2576-4e84-abb0-c34e54ef0060', 'pull_request', 'acme/widgets', '2027-01-01 03:01:23.968767');
INSERT INTO public.deliveries VALUES ('b0183ce8-f841-4a95-87e4-67889246a11a', 'pull_request_review', 'acme/widgets', '2027-01-01 03:01:25.415314');
INSERT INTO public.deliveries VALUES ('6d3ac2ed-a6e4-4dd8-86e5-772230bc3a0e', 'push', 'acme/widgets', '2027-01-01 03:01:26.806637');
INSERT INTO public.deliveries VALUES ('438850be-6f5f-48a2-b7ed-1ab1ebac11bc', 'check_run', 'acme/widgets', '2027-01-01 03:01:17.963933');
INSERT INTO public.deliveries VALUES ('4cd165f3-c845-423e-8a54-35af8b786df5', 'check_suite', 'acme/widgets', '2027-01-01 03:01:17.977021');
INSERT INTO public.deliveries VALUES ('b179c27d-db0b-402e-8d12-fbefa3000593', 'issues', 'acme/widgets', '2027-01-01 03:01:19.501777');
INSERT INTO public.deliveries VALUES ('9d835634-1568-42a2-ae54-fcad7b6ed6d0', 'push', 'acme/widgets', '2027-01-01 03:01:21.109043');
INSERT INTO public.deliveries VALUES ('a8990ce1-61c7-4e35-b83f-8719c5e2762d', 'check_suite', 'acme/widgets', '2027-01-01 03:01:21.282162');
INSERT INTO public.deliveries VALUES ('0f42648e-7e59-483e-894b-0605665f844e', 'push', 'acme/widgets', '2027-01-01 03:01:21.496274');
INSERT INTO public.deliveries VALUES ('466cedc9-41fd-4da8-8dba-6a5e2ba1f5e0', 'issue_comment', 'acme/widgets', '2027-01-01 03:01:21.609568');
INSERT INTO public.deliveries VALUES ('49c32d68-5640-4c02-8e74-9e54953780e8', 'check_run', 'acme/widgets', '2027-01-01 03:01:22.362224');
INSERT INTO public.deliveries VALUES ('c516a5bd-06d3-49f8-a899-eacbd8ebb2ea', 'pull_request', 'acme/widgets', '2027-01-01 03:01:23.94841');
INSERT INTO public.deliveries VALUES ('0b38b5d3-86c3-42fc-abcf-5177bf09946a', 'check_run', 'acme/widgets', '2027-01-01 03:01:24.448362');
INSERT INTO public.deliveries VALUES ('98a9fb61-2d67-4370-b962-26524401870b', 'push', 'acme/widgets', '2027-01-01 03:01:26.780145');
INSERT INTO public.deliveries VALUES ('37198103-0d4a-465a-8418-70c09a4cdb4a', 'pull_request', 'acme/widgets', '2027-01-01 03:01:28.245717');
INSERT INTO public.deliveries VALUES ('978208c7-8cdd-4dd2-94ac-d1e5e57720d3', 'pull_request_review', 'acme/widgets', '2027-01-01 03:01:28.400698');
INSERT INTO public.deliveries VALUES ('f83c6819-c842-402c-853b-e667e8b65861', 'push', 'acme/widgets', '2027-01-01 03:01:28.414975');
INSERT INTO public.deliveries VALUES ('1f90b5ab-6e95-4764-b8ae-d165dbfa99d0', 'pull_request', 'acme/widgets', '2027-01-01 03:01:28.436317');
INSERT INTO public.deliveries VALUES ('af1630f3-b55a-4011-be64-b8a2f88c945a', 'check_run', 'acme/widgets', '2027-01-01 03:01:28.444601');
INSERT INTO public.deliveries VALUES ('d73541c0-8ed8-44ab-aa25-814e92977d73', 'status', 'acme/widgets', '2027-01-01 03:01:28.449215');
INSERT INTO public.deliveries VALUES ('a2f761d1-00a7-4efe-b8f5-6c30fec9d655', 'push', 'acme/widgets', '2027-01-01 03:01:28.535581');
INSERT INTO public.deliveries VALUES ('058f3340-a9a7-4a5d-a08a-c86a5bc224e0', 'pull_request', 'acme/widgets', '2027-01-01 03:01:28.54711');
INSERT INTO public.deliveries VALUES ('e35a9ea7-2da6-4559-95c6-590e77dbf94c', 'push', 'acme/widgets', '2027-01-01 03:01:28.562595');
INSERT INTO public.deliveries VALUES ('b1e8805d-9ff6-44dd-9d0a-6adea1feda16', 'pull_request', 'acme/widgets', '2027-01-01 03:01:28.568456');
INSERT INTO public.deliveries VALUES ('811d31a7-7e15-420d-88ef-37a3adc735b6', 'issue_comment', 'acme/widgets', '2027-01-01 03:01:28.573855');
INSERT INTO public.deliveries VALUES ('f44a301e-35d7-4951-b2a1-a33492c3bfa3', 'push', 'acme/widgets', '2027-01-01 03:01:28.676486');
INSERT INTO public.deliveries VALUES ('cfbad1ce-006f-4dbd-a825-552336251b19', 'push', 'acme/widgets', '2027-01-01 03:01:28.752291');
INSERT INTO public.events VALUES (1, 'acme/widgets', 2, '2027-01-01 03:01:06.050398', 'maintainer', 'Approved fe5860e86354');
INSERT INTO public.events VALUES (2, 'acme/widgets', 2, '2027-01-01 03:01:07.166903', NULL, 'Merged as 4decd7291208');
INSERT INTO public.events VALUES (3, 'acme/widgets', 8, '2027-01-01 03:01:13.640786', 'maintainer', 'Waived unit for a5e77880bf35: it is broken on purpose');
INSERT INTO public.events VALUES (4, 'acme/widgets', 14, '2027-01-01 03:01:21.233379', 'maintainer', 'Approved 25a84c63fb81');
INSERT INTO public.events VALUES (5, 'acme/widgets', 14, '2027-01-01 03:01:22.153813', NULL, 'Merged as bbf409a27e52');
INSERT INTO public.events VALUES (6, 'acme/widgets', 19, '2027-01-01 03:01:25.545187', 'maintainer', 'Approved 4cd0c85b06c0');
INSERT INTO public.events VALUES (7, 'acme/widgets', 17, '2027-01-01 03:01:26.824587', 'maintainer', 'Approved 7edf114da764');
INSERT INTO public.fixes VALUES (2, 'acme/widgets', '34d7ee8bf6cac563359c529c07fd7888342c715e', '34d7ee8bf6ca', 'Change files', 'http://github.test/acme/widgets/commit/34d7ee8bf6cac563359c529c07fd7888342c715e', '2027-01-01 03:01:00', '{"commits": ["34d7ee8bf6cac563359c529c07fd7888342c715e"], "number": null, "upstream": null}');
INSERT INTO public.fixes VALUES (3, 'acme/widgets', 'bb1441cb259671a8f765240d557a85d38cc13a37', 'bb1441cb2596', 'Change files', 'http://github.test/acme/widgets/commit/bb1441cb259671a8f765240d557a85d38cc13a37', '2027-01-01 03:01:00', '{"commits": ["bb1441cb259671a8f765240d557a85d38cc13a37"], "number": null, "upstream": null}');
INSERT INTO public.fixes VALUES (4, 'acme/widgets', '6bccf5fb34b7e354dbe942594f6a9871bef0b347', '6bccf5fb34b7', 'Change files', 'http://github.test/acme/widgets/commit/6bccf5fb34b7e354dbe942594f6a9871bef0b347', '2027-01-01 03:01:00', '{"commits": ["6bccf5fb34b7e354dbe942594f6a9871bef0b347"], "number": null, "upstream": null}');
INSERT INTO public.fixes VALUES (5, 'acme/widgets', 'f18b3ef4d4c6ec35f4740be81da00f4751549d5b', 'f18b3ef4d4c6', 'Change files', 'http://github.test/acme/widgets/commit/f18b3ef4d4c6ec35f4740be81da00f4751549d5b', '2027-01-01 03:01:00', '{"commits": ["f18b3ef4d4c6ec35f4740be81da00f4751549d5b"], "number": null, "upstream": null}');
INSERT INTO public.fixes VALUES (6, 'acme/widgets', '804545729ba303681982e3e4aa9252338ed27f2c', '804545729ba3', 'Change files', 'http://github.test/acme/widgets/commit/804545729ba303681982e3e4aa9252338ed27f2c', '2027-01-01 03:01:00', '{"commits": ["804545729ba303681982e3e4aa9252338ed27f2c"], "number": null, "upstream": null}');
INSERT INTO public.fixes VALUES (7, 'acme/widgets', '235e8be34da63fd7e0cc6c0ec6824f619a80b7b6', '235e8be34da6', 'Change files', 'http://github.test/acme/widgets/commit/235e8be34da63fd7e0cc6c0ec6824f619a80b7b6', '2027-01-01 03:01:00', '{"commits": ["235e8be34da63fd7e0cc6c0ec6824f619a80b7b6"], "number": null, "upstream": null}');
INSERT INTO public.fixes VALUES (8, 'acme/widgets', 'e39489200b7bfa8af5128fff40de824adb323d10', 'e39489200b7b', 'Change files', 'http://github.test/acme/widgets/commit/e39489200b7bfa8af5128fff40de824adb323d10', '2027-01-01 03:01:00', '{"commits": ["e39489200b7bfa8af5128fff40de824adb323d10"], "number": null, "upstream": null}');
INSERT INTO public.fixes VALUES (9, 'acme/widgets', 'f7aac475e67062d681f26fd8ea0452b8d4935886', 'f7aac475e670', 'Change files', 'http://github.test/acme/widgets/commit/f7aac475e67062d681f26fd8ea0452b8d4935886', '2027-01-01 03:01:00', '{"commits": ["f7aac475e67062d681f26fd8ea0452b8d4935886"], "number": null, "upstream": null}');
INSERT INTO public.fixes VALUES (10, 'acme/widgets', '5cb340d130d2e8c27e7e6146efecedf56f524e7f', '5cb340d130d2', 'Change files', 'http://github.test/acme/widgets/commit/5cb340d130d2e8c27e7e6146efecedf56f524e7f', '2027-01-01 03:01:00', '{"commits": ["5cb340d130d2e8c27e7e6146efecedf56f524e7f"], "number": null, "upstream": null}');
INSERT INTO public.fixes VALUES (11, 'acme/widgets', '90f0745c501bb1d293ddf6c9ca047155ae6ba2d4', '#3', 'Fix evidence', 'http://github.test/acme/widgets/pull/3', '2027-01-01 03:01:06.492778', '{"commits": ["90f0745c501bb1d293ddf6c9ca047155ae6ba2d4"], "number": 3, "upstream": null}');
INSERT INTO public.fixes VALUES (1, 'acme/widgets', 'b77249b7f20e335f7f53372e5ac18181b506678d', '#1', 'Fix suite', 'http://github.test/acme/widgets/pull/1', '2027-01-01 03:01:07.716948', '{"commits": ["b77249b7f20e335f7f53372e5ac18181b506678d"], "number": 1, "upstream": null}');
INSERT INTO public.fixes VALUES (12, 'acme/widgets', '76c8a37ac18a9c268c5d6715263e9a422a4e4274', '#5', 'Fix conflict', 'http://github.test/acme/widgets/pull/5', '2027-01-01 03:01:09.73407', '{"commits": ["76c8a37ac18a9c268c5d6715263e9a422a4e4274"], "number": 5, "upstream": null}');
INSERT INTO public.fixes VALUES (13, 'acme/widgets', '379b79b2a770358614670ae167d6613d3710432f', '#7', 'Fix waiver', 'http://github.test/acme/widgets/pull/7', '2027-01-01 03:01:11.755185', '{"commits": ["379b79b2a770358614670ae167d6613d3710432f"], "number": 7, "upstream": null}');
INSERT INTO public.fixes VALUES (14, 'acme/widgets', '7508a91914a625410a1785afcf638bc8e9772db0', '#10', 'Fix again', 'http://github.test/acme/widgets/pull/10', '2027-01-01 03:01:14.270095', '{"commits": ["7508a91914a625410a1785afcf638bc8e9772db0"], "number": 10, "upstream": null}');
INSERT INTO public.fixes VALUES (16, 'acme/widgets', '4fe82b3931a48248e96c91b64d04dd5529a7793e', '#16', 'Fix second', 'http://github.test/acme/widgets/pull/16', '2027-01-01 03:01:21.539895', '{"commits": ["4fe82b3931a48248e96c91b64d04dd5529a7793e"], "number": 16, "upstream": null}');
INSERT INTO public.fixes VALUES (15, 'acme/widgets', '1d0f603862127c2445a862aec908a3d68ed11c8d', '1d0f60386212', 'Swept one', 'http://github.test/acme/widgets/commit/1d0f603862127c2445a862aec908a3d68ed11c8d', '2027-01-01 03:01:22.678815', '{"commits": ["1d0f603862127c2445a862aec908a3d68ed11c8d"], "number": null, "upstream": null}');
INSERT INTO public.fixes VALUES (17, 'acme/widgets', '73af5c99c29e2ecabad7e17dafd1e1f01e913ff2', '#18', 'Fix first', 'http://github.test/acme/widgets/pull/18', '2027-01-01 03:01:24.227597', '{"commits": ["73af5c99c29e2ecabad7e17dafd1e1f01e913ff2"], "number": 18, "upstream": null}');
INSERT INTO public.fixes VALUES (18, 'acme/widgets', 'e180dc0bd223ee6c02e9c4d690c96cc971c31a66', '#20', 'Fix cut_off', 'http://github.test/acme/widgets/pull/20', '2027-01-01 03:01:28.247948', NULL);
INSERT INTO public.grants VALUES (1, '621a46e7887ca467fab0561c4c267140', 'waiver', 'acme/widgets', 8, 'a5e77880bf359a6c00ecb3e4aaec4d85c0ec2304', 'release/waiver', 'maintainer', '2027-01-01 03:01:13', '["unit"]', 'it is broken on purpose', false);
INSERT INTO public.interests VALUES ('acme/widgets', 2, '10032032e7ef32965aac3bdc2cdb2d1c', 'after', false);
INSERT INTO public.interests VALUES ('acme/widgets', 2, 'af82ea19c410a876bcb2db7c905726e9', 'before', false);
INSERT INTO public.interests VALUES ('acme/widgets', 4, '295c5f7733982e17acd361c0d5e71102', 'after', false);
INSERT INTO public.interests VALUES ('acme/widgets', 8, '281e1e5a0a8f77406a382303249b537f', 'after', false);
INSERT INTO public.interests VALUES ('acme/widgets', 11, 'd6bdc6663704ba9414d9a8b40d782b46', 'after', false);
INSERT INTO public.interests VALUES ('acme/widgets', 14, '1aae160ff831951e7a20486daa2180d0', 'after', false);
INSERT INTO public.interests VALUES ('acme/widgets', 17, '6258b9e44a732b19dc4655b0fc50daf2', 'after', false);
INSERT INTO public.interests VALUES ('acme/widgets', 19, '163aac3797140c69585277b513506b9e', 'after', true);
INSERT INTO public.jobs VALUES (173, 'acme/widgets', 'gate', '{"repo": "acme/widgets", "kind": "head_checked", "head": "534f5a8a9f37cb6cdf842e665e7f65e72dc735d1"}', '190b62174a6801e03435239a072a3cf90690b814bc38bf589ce5eeb0194b9524', '190b62174a6801e03435239a072a3cf90690b814bc38bf589ce5eeb0194b9524', 'waiting', '2027-01-01 03:01:28.265547', 0, 0, 0, 'f0a6dbcd-5399-46d4-b6b3-d6765bbeb6b8', '');
INSERT INTO public.jobs VALUES (172, 'acme/widgets', 'commands', '{"repo": "acme/widgets", "kind": "intake", "number": 20, "comment_id": 1168, "actor": "maintainer", "at": "2027-01-01T03:01:28Z", "lines": ["!cherry-pick --onto release/cut-off"], "earlier_lines": []}', '0f8765fabc19cc00e4a1726bb4b8923967054f3873ac5be2183dbd42f952f548', NULL, 'running', '2027-01-01 03:01:28.037195', 1, 0, 0, '28da7dd6-ea6c-48c9-b40c-fb8dd9e0e5e4', '');
INSERT INTO public.jobs VALUES (174, 'acme/widgets', 'gate', '{"repo": "acme/widgets", "kind": "land", "number": 8}', '0a2255433b8dd13f9e582e9dcdd2b8a6fa756d84f2e847cf3c4366e88b9fd2d2', '0a2255433b8dd13f9e582e9dcdd2b8a6fa756d84f2e847cf3c4366e88b9fd2d2', 'waiting', '2027-01-01 03:01:28.40244', 0, 0, 0, '978208c7-8cdd-4dd2-94ac-d1e5e57720d3', '');
INSERT INTO public.jobs VALUES (176, 'acme/widgets', 'gate', '{"repo": "acme/widgets", "kind": "land", "number": 13}', '5a05f2f91f4954c7adf4f8d07cf7387f8f19fd9551e96e17c381b03bed74e2ce', '5a05f2f91f4954c7adf4f8d07cf7387f8f19fd9551e96e17c381b03bed74e2ce', 'waiting', '2027-01-01 03:01:28.437607', 0, 0, 0, '1f90b5ab-6e95-4764-b8ae-d165dbfa99d0', '');
INSERT INTO public.jobs VALUES (177, 'acme/widgets', 'commands', '{"repo": "acme/widgets", "kind": "revisit", "number": 13}', '9526c09a086488f0dda33ec32da92b9d5b4b5a4800b5619b023070e4f10240a1', '9526c09a086488f0dda33ec32da92b9d5b4b5a4800b5619b023070e4f10240a1', 'waiting', '2027-01-01 03:01:28.437628', 0, 0, 0, '1f90b5ab-6e95-4764-b8ae-d165dbfa99d0', '');
INSERT INTO public.jobs VALUES (178, 'acme/widgets', 'gate', '{"repo": "acme/widgets", "kind": "run_again", "head": "b701285cb8664dddac3a6197fc36c8fc2b76d042", "actor": "maintainer", "delivery": "af1630f3-b55a-4011-be64-b8a2f88c945a"}', '89968d52fb5016011a12563ec90aba0eebfc9c47146dc6c2c4de10a46bb1c28f', '89968d52fb5016011a12563ec90aba0eebfc9c47146dc6c2c4de10a46bb1c28f', 'waiting', '2027-01-01 03:01:28.44532', 0, 0, 0, 'af1630f3-b55a-4011-be64-b8a2f88c945a', '');
INSERT INTO public.jobs VALUES (179, 'acme/widgets', 'gate', '{"repo": "acme/widgets", "kind": "head_checked", "head": "3d410e32158b064a2f9f7a9a3a1fa78900f4da73"}', '43c3c27de9678f78eb0ebe7bff8a2ed15ab868f105a733c07de7699a6239b100', '43c3c27de9678f78eb0ebe7bff8a2ed15ab868f105a733c07de7699a6239b100', 'waiting', '2027-01-01 03:01:28.449768', 0, 0, 0, 'd73541c0-8ed8-44ab-aa25-814e92977d73', '');
INSERT INTO public.jobs VALUES (180, 'acme/widgets', 'gate', '{"repo": "acme/widgets", "kind": "branch_moved", "branch": "topic-24"}', '3e20bd9a87114082bfcffc60f318d600079c940893377175d2a5af5ee1df92fd', '3e20bd9a87114082bfcffc60f318d600079c940893377175d2a5af5ee1df92fd', 'waiting', '2027-01-01 03:01:28.537313', 0, 0, 0, 'a2f761d1-00a7-4efe-b8f5-6c30fec9d655', '');
INSERT INTO public.jobs VALUES (181, 'acme/widgets', 'gate', '{"repo": "acme/widgets", "kind": "land", "number": 22}', '29cc3b119d3aeea1bd41e5362695fce643bd0eeb3603bc8e2dd5fc2045719270', '29cc3b119d3aeea1bd41e5362695fce643bd0eeb3603bc8e2dd5fc2045719270', 'waiting', '2027-01-01 03:01:28.54874', 0, 0, 0, '058f3340-a9a7-4a5d-a08a-c86a5bc224e0', '');
INSERT INTO public.jobs VALUES (184, 'acme/widgets', 'commands', '{"repo": "acme/widgets", "kind": "revisit", "number": 22}', 'd963d7b3b3b7bb3d24d646c0223669e5120c563fd754e3da2146c024b2195e3d', 'd963d7b3b3b7bb3d24d646c0223669e5120c563fd754e3da2146c024b2195e3d', 'waiting', '2027-01-01 03:01:28.569163', 0, 0, 0, 'b1e8805d-9ff6-44dd-9d0a-6adea1feda16', '');
INSERT INTO public.jobs VALUES (185, 'acme/widgets', 'commands', '{"repo": "acme/widgets", "kind": "intake", "number": 22, "comment_id": 1185, "actor": "maintainer", "at": "2027-01-01T03:01:28Z", "lines": ["!cherry-pick --onto release/later"], "earlier_lines": []}', 'd5fe80540af782374491e472e292579a2d15c4d0c77de1b7ce6ba6706bf84673', 'd5fe80540af782374491e472e292579a2d15c4d0c77de1b7ce6ba6706bf84673', 'waiting', '2027-01-01 03:01:28.574572', 0, 0, 0, '811d31a7-7e15-420d-88ef-37a3adc735b6', '');
INSERT INTO public.jobs VALUES (175, 'acme/widgets', 'gate', '{"repo": "acme/widgets", "kind": "branch_moved", "branch": "main"}', 'ff89bb3a8a06f40c2f5793ce03c8c44bf4137982cde413f6859441a9a078be7e', 'ff89bb3a8a06f40c2f5793ce03c8c44bf4137982cde413f6859441a9a078be7e', 'waiting', '2027-01-01 03:01:28.417718', 0, 0, 0, 'f83c6819-c842-402c-853b-e667e8b65861', '');
INSERT INTO public.jobs VALUES (188, 'acme/widgets', 'commands', '{"repo": "acme/widgets", "kind": "apologise", "number": 23, "cause": "GitHub answered 502.", "comment_id": 1189, "lines": ["!cherry-pick #13 --onto release/again"]}', '41be9f9b56c145463e344d752874a9594c2f4c2f829333f739ad58c909519e35', '41be9f9b56c145463e344d752874a9594c2f4c2f829333f739ad58c909519e35', 'waiting', '2027-01-01 03:01:28.943012', 0, 0, 0, '', '');
INSERT INTO public.jobs VALUES (190, 'acme/widgets', 'commands', '{"repo": "acme/widgets", "name": "fixes", "kind": "open_swept", "fixes": [{"target": "release/swept", "change": {"commits": ["d99027ee66dccecb4d10b28d47286d1c0cac2dd8"], "number": null, "upstream": null, "coauthor": null, "note": ""}, "more": [], "is_combined": false}]}', 'ea87423ade763e1752fe5e40c73e1da52ac1518fb679e2b1bb5262e3ab4c7121', 'ea87423ade763e1752fe5e40c73e1da52ac1518fb679e2b1bb5262e3ab4c7121', 'waiting', '2027-01-01 03:01:29.14078', 0, 0, 0, '', '');
INSERT INTO public.jobs VALUES (191, 'acme/widgets', 'commands', '{"repo": "acme/widgets", "kind": "propose_revert", "number": 14, "target": "release/swept", "revert": {"commits": ["5b6987008686d356f6dae298e8e5b3cfb575250f"], "number": null, "upstream": null, "coauthor": null, "note": ""}}', 'ab6972b66e45d096b249f7e284bd69a37a744870906e9e3a1cad3ad22e674a45', 'ab6972b66e45d096b249f7e284bd69a37a744870906e9e3a1cad3ad22e674a45', 'waiting', '2027-01-01 03:01:29.21817', 0, 0, 0, '', '');
INSERT INTO public.jobs VALUES (192, 'acme/widgets', 'sweeps', '{"repo": "acme/widgets", "name": "fixes", "kind": "plan_sweep"}', '99d2349fd9464fb90b4da330f0343aa67e3e0da32c06bd0e1162c2d953e719f1', '99d2349fd9464fb90b4da330f0343aa67e3e0da32c06bd0e1162c2d953e719f1', 'waiting', '2027-01-01 03:01:29.218196', 0, 0, 0, '', '');
INSERT INTO public.jobs VALUES (189, 'acme/widgets', 'reverts', '{"repo": "acme/widgets", "kind": "watch_reverts"}', '1adde282f13c4906159992b1d6377d69d9eff631319158e9aa2de5b5c6256e0b', '1adde282f13c4906159992b1d6377d69d9eff631319158e9aa2de5b5c6256e0b', 'waiting', '2027-01-01 03:01:29.14074', 0, 0, 0, '', '');
INSERT INTO public.jobs VALUES (194, 'acme/widgets', 'commands', '{"repo": "acme/widgets", "kind": "rebuild", "fix": 12}', 'e00dff8764e64bd4ef209911181a4f493727768e3313f81af72233e9a7c4a4df', 'e00dff8764e64bd4ef209911181a4f493727768e3313f81af72233e9a7c4a4df', 'waiting', '2027-01-01 03:01:29.223772', 0, 0, 0, '', '');
INSERT INTO public.jobs VALUES (195, 'acme/widgets', 'survey', '{"repo": "acme/widgets", "kind": "forecast", "number": 12}', '0127d132d069edf171903b1ec2a1fe2368d411347a61ef091fb01e4a7cf91b85', '0127d132d069edf171903b1ec2a1fe2368d411347a61ef091fb01e4a7cf91b85', 'waiting', '2027-01-01 03:01:29.223791', 0, 0, 0, '', '');
INSERT INTO public.jobs VALUES (196, 'acme/widgets', 'sweeps', '{"repo": "acme/widgets", "name": "fixes", "kind": "report_sweep"}', '5328ab5dd310b839f107ed1b18e0d0b67b0a4458a7189c8eca9a36426c09c4cf', '5328ab5dd310b839f107ed1b18e0d0b67b0a4458a7189c8eca9a36426c09c4cf', 'waiting', '2027-01-01 03:01:29.223797', 0, 0, 0, '', '');
INSERT INTO public.jobs VALUES (197, 'acme/widgets', 'commands', '{"repo": "acme/widgets", "kind": "read_asides", "number": 4, "added": []}', 'a7f6c358a1274ce3077b5b817af1d787a1821a4370ea39cbfb0070e3475f532a', 'a7f6c358a1274ce3077b5b817af1d787a1821a4370ea39cbfb0070e3475f532a', 'waiting', '2027-01-01 03:01:29.223803', 0, 0, 0, '', '');
INSERT INTO public.jobs VALUES (198, 'acme/widgets', 'commands', '{"repo": "acme/widgets", "kind": "commands_unread", "number": 22}', 'ccc992cf996c3dcb5add0e5b046509e1d98f64e518583d7446894b5082739a61', 'ccc992cf996c3dcb5add0e5b046509e1d98f64e518583d7446894b5082739a61', 'waiting', '2027-01-01 03:01:29.223808', 0, 0, 0, '', '');
INSERT INTO public.jobs VALUES (199, 'acme/widgets', 'commands', '{"repo": "acme/widgets", "kind": "restack", "below": 19}', 'e52ee52d43678224cef2b60feac2524d08fe1bf59b442896dba6d01f82f1f404', 'e52ee52d43678224cef2b60feac2524d08fe1bf59b442896dba6d01f82f1f404', 'waiting', '2027-01-01 03:01:29.223813', 0, 0, 0, '', '');
INSERT INTO public.jobs VALUES (200, 'acme/widgets', 'gate', '{"repo": "acme/widgets", "kind": "advance_queue", "branch": "release/queue"}', '1bc0b89a8125fee2758f6648cda621ff32fddd44881394e2a05dc1e93c33b284', '1bc0b89a8125fee2758f6648cda621ff32fddd44881394e2a05dc1e93c33b284', 'waiting', '2027-01-01 03:01:29.223818', 0, 0, 0, '', '');
INSERT INTO public.jobs VALUES (201, '', 'survey', '{"repo": "", "kind": "discover"}', '6add1c0e134e7b0f58839a3e7edb4f577d14833a9d02db4cc6213bf832a2a7c3', '6add1c0e134e7b0f58839a3e7edb4f577d14833a9d02db4cc6213bf832a2a7c3', 'waiting', '2027-01-01 03:01:29.223823', 0, 0, 0, '', '');
INSERT INTO public.jobs VALUES (202, 'acme/widgets', 'runs', '{"repo": "acme/widgets", "kind": "tend_runs"}', '8541f438e18074586d9cab1ce8236323709a61b510ae55409def8fdecd0f1768', '8541f438e18074586d9cab1ce8236323709a61b510ae55409def8fdecd0f1768', 'waiting', '2027-01-01 03:01:29.223828', 0, 0, 0, '', '');
INSERT INTO public.jobs VALUES (203, 'acme/widgets', 'survey', '{"repo": "acme/widgets", "kind": "survey"}', '51a106653414a8c77d78fd48952a156765c7abdb0dd246d6374d9eb1b69be8b0', '51a106653414a8c77d78fd48952a156765c7abdb0dd246d6374d9eb1b69be8b0', 'waiting', '2027-01-01 03:01:29.223832', 0, 0, 0, '', '');
INSERT INTO public.jobs VALUES (4, 'acme/widgets', 'survey', '{"repo": "acme/widgets", "kind": "keep_schedules"}', '4ed741ad402773ae74ae83b7c22a660129f3fe622dcce885b98ccb0b4b2fcb97', '4ed741ad402773ae74ae83b7c22a660129f3fe622dcce885b98ccb0b4b2fcb97', 'waiting', '2027-01-01 03:01:29.223837', 0, 0, 0, '', '');
INSERT INTO public.jobs VALUES (205, 'acme/widgets', 'ledger', '{"repo": "acme/widgets", "kind": "update_ledger", "fetched_on": null}', '47bc4c44be8079a414f79c2120fdbad894df9da6b75e9bbded2a29aea9bad4b1', '47bc4c44be8079a414f79c2120fdbad894df9da6b75e9bbded2a29aea9bad4b1', 'waiting', '2027-01-01 03:01:29.223842', 0, 0, 0, '', '');
INSERT INTO public.jobs VALUES (206, 'acme/widgets', 'commands', '{"repo": "acme/widgets", "kind": "update_carries"}', '5788cbedb261c7c8eb29cf7923497e61b98c317be15882b2d4346d022d31068e', '5788cbedb261c7c8eb29cf7923497e61b98c317be15882b2d4346d022d31068e', 'waiting', '2027-01-01 03:01:29.223846', 0, 0, 0, '', '');
INSERT INTO public.jobs VALUES (207, 'acme/widgets', 'commands', '{"repo": "acme/widgets", "kind": "watch_unmerged"}', '3a8bf7c22e8ff51f9fa6e171786155bfa83572ae0e58d9119cf65afe6aa7f8fd', '3a8bf7c22e8ff51f9fa6e171786155bfa83572ae0e58d9119cf65afe6aa7f8fd', 'waiting', '2027-01-01 03:01:29.22385', 0, 0, 0, '', '');
INSERT INTO public.ledger_branches VALUES ('acme/widgets', 'release/cut-off', 'main', 'http://github.test/acme/widgets', '5cb340d130d2e8c27e7e6146efecedf56f524e7f', NULL, '2027-01-01 03:01:03.794055', false);
INSERT INTO public.ledger_branches VALUES ('acme/widgets', 'release/again', 'main', 'http://github.test/acme/widgets', 'f7aac475e67062d681f26fd8ea0452b8d4935886', NULL, '2027-01-01 03:01:03.804154', false);
INSERT INTO public.ledger_branches VALUES ('acme/widgets', 'release/later', 'main', 'http://github.test/acme/widgets', 'e39489200b7bfa8af5128fff40de824adb323d10', NULL, '2027-01-01 03:01:03.809008', false);
INSERT INTO public.ledger_branches VALUES ('acme/widgets', 'release/queue', 'main', 'http://github.test/acme/widgets', '235e8be34da63fd7e0cc6c0ec6824f619a80b7b6', NULL, '2027-01-01 03:01:03.815303', false);
INSERT INTO public.ledger_branches VALUES ('acme/widgets', 'release/conflict', 'main', 'http://github.test/acme/widgets', 'f18b3ef4d4c6ec35f4740be81da00f4751549d5b', NULL, '2027-01-01 03:01:03.879573', false);
INSERT INTO public.ledger_branches VALUES ('acme/widgets', 'release/evidence', 'main', 'http://github.test/acme/widgets', '6bccf5fb34b7e354dbe942594f6a9871bef0b347', NULL, '2027-01-01 03:01:03.884287', false);
INSERT INTO public.ledger_branches VALUES ('acme/widgets', 'release/waiver', 'main', 'http://github.test/acme/widgets', 'bb1441cb259671a8f765240d557a85d38cc13a37', NULL, '2027-01-01 03:01:03.891898', false);
INSERT INTO public.ledger_branches VALUES ('acme/widgets', 'release/suite', 'main', 'http://github.test/acme/widgets', '4decd729120818ccd98cad448f60cf027e8b1c57', NULL, '2027-01-01 03:01:07.74553', false);
INSERT INTO public.ledger_branches VALUES ('acme/widgets', 'release/swept', 'main', 'http://github.test/acme/widgets', 'bbf409a27e526af3d5a3f2ab9af6644dc10b9f11', NULL, '2027-01-01 03:01:22.694999', false);
INSERT INTO public.ledger_cells VALUES (2, 'release/waiver', 'acme/widgets', 'missing', '', 'No commit of release/waiver carries 34d7ee8bf6ca, and its changes are not there. bb1441cb2596 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (2, 'release/swept', 'acme/widgets', 'present', 'made here', '34d7ee8bf6ca is in the history of release/swept.', '34d7ee8bf6cac563359c529c07fd7888342c715e', '["34d7ee8bf6cac563359c529c07fd7888342c715e"]', NULL, '');
INSERT INTO public.ledger_cells VALUES (2, 'release/suite', 'acme/widgets', 'missing', '', 'No commit of release/suite carries 34d7ee8bf6ca, and its changes are not there. 804545729ba3 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (2, 'release/queue', 'acme/widgets', 'missing', '', 'No commit of release/queue carries 34d7ee8bf6ca, and its changes are not there. 235e8be34da6 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (2, 'release/later', 'acme/widgets', 'missing', '', 'No commit of release/later carries 34d7ee8bf6ca, and its changes are not there. e39489200b7b names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (2, 'release/evidence', 'acme/widgets', 'missing', '', 'No commit of release/evidence carries 34d7ee8bf6ca, and its changes are not there. 6bccf5fb34b7 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (2, 'release/cut-off', 'acme/widgets', 'missing', '', 'No commit of release/cut-off carries 34d7ee8bf6ca, and its changes are not there. 5cb340d130d2 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (2, 'release/conflict', 'acme/widgets', 'missing', '', 'No commit of release/conflict carries 34d7ee8bf6ca, and its changes are not there. f18b3ef4d4c6 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (2, 'release/again', 'acme/widgets', 'missing', '', 'No commit of release/again carries 34d7ee8bf6ca, and its changes are not there. f7aac475e670 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (3, 'release/waiver', 'acme/widgets', 'present', 'made here', 'bb1441cb2596 is in the history of release/waiver.', 'bb1441cb259671a8f765240d557a85d38cc13a37', '["bb1441cb259671a8f765240d557a85d38cc13a37"]', NULL, '');
INSERT INTO public.ledger_cells VALUES (3, 'release/swept', 'acme/widgets', 'missing', '', 'No commit of release/swept carries bb1441cb2596, and its changes are not there. 34d7ee8bf6ca names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (3, 'release/suite', 'acme/widgets', 'missing', '', 'No commit of release/suite carries bb1441cb2596, and its changes are not there. 804545729ba3 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (3, 'release/queue', 'acme/widgets', 'missing', '', 'No commit of release/queue carries bb1441cb2596, and its changes are not there. 235e8be34da6 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (3, 'release/later', 'acme/widgets', 'missing', '', 'No commit of release/later carries bb1441cb2596, and its changes are not there. e39489200b7b names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (3, 'release/evidence', 'acme/widgets', 'missing', '', 'No commit of release/evidence carries bb1441cb2596, and its changes are not there. 6bccf5fb34b7 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (3, 'release/cut-off', 'acme/widgets', 'missing', '', 'No commit of release/cut-off carries bb1441cb2596, and its changes are not there. 5cb340d130d2 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (3, 'release/conflict', 'acme/widgets', 'missing', '', 'No commit of release/conflict carries bb1441cb2596, and its changes are not there. f18b3ef4d4c6 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (3, 'release/again', 'acme/widgets', 'missing', '', 'No commit of release/again carries bb1441cb2596, and its changes are not there. f7aac475e670 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (4, 'release/waiver', 'acme/widgets', 'missing', '', 'No commit of release/waiver carries 6bccf5fb34b7, and its changes are not there. bb1441cb2596 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (4, 'release/swept', 'acme/widgets', 'missing', '', 'No commit of release/swept carries 6bccf5fb34b7, and its changes are not there. 34d7ee8bf6ca names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (4, 'release/suite', 'acme/widgets', 'missing', '', 'No commit of release/suite carries 6bccf5fb34b7, and its changes are not there. 804545729ba3 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (4, 'release/queue', 'acme/widgets', 'missing', '', 'No commit of release/queue carries 6bccf5fb34b7, and its changes are not there. 235e8be34da6 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (4, 'release/later', 'acme/widgets', 'missing', '', 'No commit of release/later carries 6bccf5fb34b7, and its changes are not there. e39489200b7b names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (4, 'release/evidence', 'acme/widgets', 'present', 'made here', '6bccf5fb34b7 is in the history of release/evidence.', '6bccf5fb34b7e354dbe942594f6a9871bef0b347', '["6bccf5fb34b7e354dbe942594f6a9871bef0b347"]', NULL, '');
INSERT INTO public.ledger_cells VALUES (4, 'release/cut-off', 'acme/widgets', 'missing', '', 'No commit of release/cut-off carries 6bccf5fb34b7, and its changes are not there. 5cb340d130d2 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (4, 'release/conflict', 'acme/widgets', 'missing', '', 'No commit of release/conflict carries 6bccf5fb34b7, and its changes are not there. f18b3ef4d4c6 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (4, 'release/again', 'acme/widgets', 'missing', '', 'No commit of release/again carries 6bccf5fb34b7, and its changes are not there. f7aac475e670 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (5, 'release/waiver', 'acme/widgets', 'missing', '', 'No commit of release/waiver carries f18b3ef4d4c6, and its changes are not there. bb1441cb2596 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (5, 'release/swept', 'acme/widgets', 'missing', '', 'No commit of release/swept carries f18b3ef4d4c6, and its changes are not there. 34d7ee8bf6ca names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (5, 'release/suite', 'acme/widgets', 'missing', '', 'No commit of release/suite carries f18b3ef4d4c6, and its changes are not there. 804545729ba3 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (5, 'release/queue', 'acme/widgets', 'missing', '', 'No commit of release/queue carries f18b3ef4d4c6, and its changes are not there. 235e8be34da6 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (5, 'release/later', 'acme/widgets', 'missing', '', 'No commit of release/later carries f18b3ef4d4c6, and its changes are not there. e39489200b7b names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (5, 'release/evidence', 'acme/widgets', 'missing', '', 'No commit of release/evidence carries f18b3ef4d4c6, and its changes are not there. 6bccf5fb34b7 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (5, 'release/cut-off', 'acme/widgets', 'missing', '', 'No commit of release/cut-off carries f18b3ef4d4c6, and its changes are not there. 5cb340d130d2 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (5, 'release/conflict', 'acme/widgets', 'present', 'made here', 'f18b3ef4d4c6 is in the history of release/conflict.', 'f18b3ef4d4c6ec35f4740be81da00f4751549d5b', '["f18b3ef4d4c6ec35f4740be81da00f4751549d5b"]', NULL, '');
INSERT INTO public.ledger_cells VALUES (5, 'release/again', 'acme/widgets', 'missing', '', 'No commit of release/again carries f18b3ef4d4c6, and its changes are not there. f7aac475e670 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (6, 'release/waiver', 'acme/widgets', 'missing', '', 'No commit of release/waiver carries 804545729ba3, and its changes are not there. bb1441cb2596 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (6, 'release/swept', 'acme/widgets', 'missing', '', 'No commit of release/swept carries 804545729ba3, and its changes are not there. 34d7ee8bf6ca names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (6, 'release/suite', 'acme/widgets', 'present', 'made here', '804545729ba3 is in the history of release/suite.', '804545729ba303681982e3e4aa9252338ed27f2c', '["804545729ba303681982e3e4aa9252338ed27f2c"]', NULL, '');
INSERT INTO public.ledger_cells VALUES (6, 'release/queue', 'acme/widgets', 'missing', '', 'No commit of release/queue carries 804545729ba3, and its changes are not there. 235e8be34da6 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (6, 'release/later', 'acme/widgets', 'missing', '', 'No commit of release/later carries 804545729ba3, and its changes are not there. e39489200b7b names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (6, 'release/evidence', 'acme/widgets', 'missing', '', 'No commit of release/evidence carries 804545729ba3, and its changes are not there. 6bccf5fb34b7 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (6, 'release/cut-off', 'acme/widgets', 'missing', '', 'No commit of release/cut-off carries 804545729ba3, and its changes are not there. 5cb340d130d2 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (6, 'release/conflict', 'acme/widgets', 'missing', '', 'No commit of release/conflict carries 804545729ba3, and its changes are not there. f18b3ef4d4c6 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (6, 'release/again', 'acme/widgets', 'missing', '', 'No commit of release/again carries 804545729ba3, and its changes are not there. f7aac475e670 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (7, 'release/waiver', 'acme/widgets', 'missing', '', 'No commit of release/waiver carries 235e8be34da6, and its changes are not there. bb1441cb2596 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (7, 'release/swept', 'acme/widgets', 'missing', '', 'No commit of release/swept carries 235e8be34da6, and its changes are not there. 34d7ee8bf6ca names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (7, 'release/suite', 'acme/widgets', 'missing', '', 'No commit of release/suite carries 235e8be34da6, and its changes are not there. 804545729ba3 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (7, 'release/queue', 'acme/widgets', 'present', 'made here', '235e8be34da6 is in the history of release/queue.', '235e8be34da63fd7e0cc6c0ec6824f619a80b7b6', '["235e8be34da63fd7e0cc6c0ec6824f619a80b7b6"]', NULL, '');
INSERT INTO public.ledger_cells VALUES (7, 'release/later', 'acme/widgets', 'missing', '', 'No commit of release/later carries 235e8be34da6, and its changes are not there. e39489200b7b names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (7, 'release/evidence', 'acme/widgets', 'missing', '', 'No commit of release/evidence carries 235e8be34da6, and its changes are not there. 6bccf5fb34b7 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (7, 'release/cut-off', 'acme/widgets', 'missing', '', 'No commit of release/cut-off carries 235e8be34da6, and its changes are not there. 5cb340d130d2 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (7, 'release/conflict', 'acme/widgets', 'missing', '', 'No commit of release/conflict carries 235e8be34da6, and its changes are not there. f18b3ef4d4c6 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (7, 'release/again', 'acme/widgets', 'missing', '', 'No commit of release/again carries 235e8be34da6, and its changes are not there. f7aac475e670 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (10, 'release/waiver', 'acme/widgets', 'missing', '', 'No commit of release/waiver carries 5cb340d130d2, and its changes are not there. bb1441cb2596 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (10, 'release/swept', 'acme/widgets', 'missing', '', 'No commit of release/swept carries 5cb340d130d2, and its changes are not there. 34d7ee8bf6ca names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (10, 'release/suite', 'acme/widgets', 'missing', '', 'No commit of release/suite carries 5cb340d130d2, and its changes are not there. 804545729ba3 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (10, 'release/queue', 'acme/widgets', 'missing', '', 'No commit of release/queue carries 5cb340d130d2, and its changes are not there. 235e8be34da6 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (10, 'release/later', 'acme/widgets', 'missing', '', 'No commit of release/later carries 5cb340d130d2, and its changes are not there. e39489200b7b names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (10, 'release/evidence', 'acme/widgets', 'missing', '', 'No commit of release/evidence carries 5cb340d130d2, and its changes are not there. 6bccf5fb34b7 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (10, 'release/cut-off', 'acme/widgets', 'present', 'made here', '5cb340d130d2 is in the history of release/cut-off.', '5cb340d130d2e8c27e7e6146efecedf56f524e7f', '["5cb340d130d2e8c27e7e6146efecedf56f524e7f"]', NULL, '');
INSERT INTO public.ledger_cells VALUES (10, 'release/conflict', 'acme/widgets', 'missing', '', 'No commit of release/conflict carries 5cb340d130d2, and its changes are not there. f18b3ef4d4c6 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (10, 'release/again', 'acme/widgets', 'missing', '', 'No commit of release/again carries 5cb340d130d2, and its changes are not there. f7aac475e670 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (1, 'release/suite', 'acme/widgets', 'present', 'by pickgate', 'release/suite has b77249b7f20e as 4decd7291208, by its trailer.', '4decd729120818ccd98cad448f60cf027e8b1c57', '["4decd729120818ccd98cad448f60cf027e8b1c57"]', 2, 'http://github.test/acme/widgets/pull/2');
INSERT INTO public.ledger_cells VALUES (12, 'release/cut-off', 'acme/widgets', 'missing', '', 'No commit of release/cut-off carries 76c8a37ac18a, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (12, 'release/again', 'acme/widgets', 'missing', '', 'No commit of release/again carries 76c8a37ac18a, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (12, 'release/later', 'acme/widgets', 'missing', '', 'No commit of release/later carries 76c8a37ac18a, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (12, 'release/queue', 'acme/widgets', 'missing', '', 'No commit of release/queue carries 76c8a37ac18a, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (12, 'release/suite', 'acme/widgets', 'missing', '', 'No commit of release/suite carries 76c8a37ac18a, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (12, 'release/conflict', 'acme/widgets', 'missing', '', 'No commit of release/conflict carries 76c8a37ac18a, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (12, 'release/evidence', 'acme/widgets', 'missing', '', 'No commit of release/evidence carries 76c8a37ac18a, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (12, 'release/waiver', 'acme/widgets', 'missing', '', 'No commit of release/waiver carries 76c8a37ac18a, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (12, 'release/swept', 'acme/widgets', 'missing', '', 'No commit of release/swept carries 76c8a37ac18a, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (15, 'release/cut-off', 'acme/widgets', 'missing', '', 'No commit of release/cut-off carries 1d0f60386212, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (8, 'release/waiver', 'acme/widgets', 'missing', '', 'No commit of release/waiver carries e39489200b7b, and its changes are not there. bb1441cb2596 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (8, 'release/swept', 'acme/widgets', 'missing', '', 'No commit of release/swept carries e39489200b7b, and its changes are not there. 34d7ee8bf6ca names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (8, 'release/suite', 'acme/widgets', 'missing', '', 'No commit of release/suite carries e39489200b7b, and its changes are not there. 804545729ba3 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (8, 'release/queue', 'acme/widgets', 'missing', '', 'No commit of release/queue carries e39489200b7b, and its changes are not there. 235e8be34da6 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (8, 'release/later', 'acme/widgets', 'present', 'made here', 'e39489200b7b is in the history of release/later.', 'e39489200b7bfa8af5128fff40de824adb323d10', '["e39489200b7bfa8af5128fff40de824adb323d10"]', NULL, '');
INSERT INTO public.ledger_cells VALUES (8, 'release/evidence', 'acme/widgets', 'missing', '', 'No commit of release/evidence carries e39489200b7b, and its changes are not there. 6bccf5fb34b7 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (8, 'release/cut-off', 'acme/widgets', 'missing', '', 'No commit of release/cut-off carries e39489200b7b, and its changes are not there. 5cb340d130d2 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (8, 'release/conflict', 'acme/widgets', 'missing', '', 'No commit of release/conflict carries e39489200b7b, and its changes are not there. f18b3ef4d4c6 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (8, 'release/again', 'acme/widgets', 'missing', '', 'No commit of release/again carries e39489200b7b, and its changes are not there. f7aac475e670 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (9, 'release/waiver', 'acme/widgets', 'missing', '', 'No commit of release/waiver carries f7aac475e670, and its changes are not there. bb1441cb2596 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (9, 'release/swept', 'acme/widgets', 'missing', '', 'No commit of release/swept carries f7aac475e670, and its changes are not there. 34d7ee8bf6ca names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (9, 'release/suite', 'acme/widgets', 'missing', '', 'No commit of release/suite carries f7aac475e670, and its changes are not there. 804545729ba3 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (9, 'release/queue', 'acme/widgets', 'missing', '', 'No commit of release/queue carries f7aac475e670, and its changes are not there. 235e8be34da6 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (9, 'release/later', 'acme/widgets', 'missing', '', 'No commit of release/later carries f7aac475e670, and its changes are not there. e39489200b7b names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (9, 'release/evidence', 'acme/widgets', 'missing', '', 'No commit of release/evidence carries f7aac475e670, and its changes are not there. 6bccf5fb34b7 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (9, 'release/cut-off', 'acme/widgets', 'missing', '', 'No commit of release/cut-off carries f7aac475e670, and its changes are not there. 5cb340d130d2 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (9, 'release/conflict', 'acme/widgets', 'missing', '', 'No commit of release/conflict carries f7aac475e670, and its changes are not there. f18b3ef4d4c6 names it, but makes other changes.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (9, 'release/again', 'acme/widgets', 'present', 'made here', 'f7aac475e670 is in the history of release/again.', 'f7aac475e67062d681f26fd8ea0452b8d4935886', '["f7aac475e67062d681f26fd8ea0452b8d4935886"]', NULL, '');
INSERT INTO public.ledger_cells VALUES (1, 'release/cut-off', 'acme/widgets', 'missing', '', 'No commit of release/cut-off carries b77249b7f20e, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (1, 'release/again', 'acme/widgets', 'missing', '', 'No commit of release/again carries b77249b7f20e, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (1, 'release/later', 'acme/widgets', 'missing', '', 'No commit of release/later carries b77249b7f20e, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (1, 'release/queue', 'acme/widgets', 'missing', '', 'No commit of release/queue carries b77249b7f20e, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (1, 'release/swept', 'acme/widgets', 'missing', '', 'No commit of release/swept carries b77249b7f20e, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (1, 'release/conflict', 'acme/widgets', 'missing', '', 'No commit of release/conflict carries b77249b7f20e, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (1, 'release/evidence', 'acme/widgets', 'missing', '', 'No commit of release/evidence carries b77249b7f20e, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (1, 'release/waiver', 'acme/widgets', 'missing', '', 'No commit of release/waiver carries b77249b7f20e, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (11, 'release/cut-off', 'acme/widgets', 'missing', '', 'No commit of release/cut-off carries 90f0745c501b, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (11, 'release/again', 'acme/widgets', 'missing', '', 'No commit of release/again carries 90f0745c501b, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (11, 'release/later', 'acme/widgets', 'missing', '', 'No commit of release/later carries 90f0745c501b, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (11, 'release/queue', 'acme/widgets', 'missing', '', 'No commit of release/queue carries 90f0745c501b, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (11, 'release/suite', 'acme/widgets', 'missing', '', 'No commit of release/suite carries 90f0745c501b, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (11, 'release/conflict', 'acme/widgets', 'missing', '', 'No commit of release/conflict carries 90f0745c501b, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (11, 'release/evidence', 'acme/widgets', 'missing', '', 'No commit of release/evidence carries 90f0745c501b, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (11, 'release/waiver', 'acme/widgets', 'missing', '', 'No commit of release/waiver carries 90f0745c501b, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (11, 'release/swept', 'acme/widgets', 'missing', '', 'No commit of release/swept carries 90f0745c501b, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (13, 'release/cut-off', 'acme/widgets', 'missing', '', 'No commit of release/cut-off carries 379b79b2a770, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (13, 'release/again', 'acme/widgets', 'missing', '', 'No commit of release/again carries 379b79b2a770, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (13, 'release/later', 'acme/widgets', 'missing', '', 'No commit of release/later carries 379b79b2a770, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (13, 'release/queue', 'acme/widgets', 'missing', '', 'No commit of release/queue carries 379b79b2a770, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (13, 'release/suite', 'acme/widgets', 'missing', '', 'No commit of release/suite carries 379b79b2a770, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (13, 'release/conflict', 'acme/widgets', 'missing', '', 'No commit of release/conflict carries 379b79b2a770, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (13, 'release/evidence', 'acme/widgets', 'missing', '', 'No commit of release/evidence carries 379b79b2a770, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (13, 'release/waiver', 'acme/widgets', 'missing', '', 'No commit of release/waiver carries 379b79b2a770, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (13, 'release/swept', 'acme/widgets', 'missing', '', 'No commit of release/swept carries 379b79b2a770, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (14, 'release/cut-off', 'acme/widgets', 'missing', '', 'No commit of release/cut-off carries 7508a91914a6, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (14, 'release/again', 'acme/widgets', 'missing', '', 'No commit of release/again carries 7508a91914a6, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (14, 'release/later', 'acme/widgets', 'missing', '', 'No commit of release/later carries 7508a91914a6, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (14, 'release/queue', 'acme/widgets', 'missing', '', 'No commit of release/queue carries 7508a91914a6, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (14, 'release/swept', 'acme/widgets', 'missing', '', 'No commit of release/swept carries 7508a91914a6, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (14, 'release/conflict', 'acme/widgets', 'missing', '', 'No commit of release/conflict carries 7508a91914a6, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (14, 'release/evidence', 'acme/widgets', 'missing', '', 'No commit of release/evidence carries 7508a91914a6, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (14, 'release/waiver', 'acme/widgets', 'missing', '', 'No commit of release/waiver carries 7508a91914a6, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (14, 'release/suite', 'acme/widgets', 'missing', '', 'No commit of release/suite carries 7508a91914a6, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (16, 'release/cut-off', 'acme/widgets', 'missing', '', 'No commit of release/cut-off carries 4fe82b3931a4, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (16, 'release/again', 'acme/widgets', 'missing', '', 'No commit of release/again carries 4fe82b3931a4, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (16, 'release/later', 'acme/widgets', 'missing', '', 'No commit of release/later carries 4fe82b3931a4, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (16, 'release/queue', 'acme/widgets', 'missing', '', 'No commit of release/queue carries 4fe82b3931a4, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (16, 'release/suite', 'acme/widgets', 'missing', '', 'No commit of release/suite carries 4fe82b3931a4, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (16, 'release/conflict', 'acme/widgets', 'missing', '', 'No commit of release/conflict carries 4fe82b3931a4, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (16, 'release/evidence', 'acme/widgets', 'missing', '', 'No commit of release/evidence carries 4fe82b3931a4, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (16, 'release/waiver', 'acme/widgets', 'missing', '', 'No commit of release/waiver carries 4fe82b3931a4, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (16, 'release/swept', 'acme/widgets', 'missing', '', 'No commit of release/swept carries 4fe82b3931a4, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (15, 'release/again', 'acme/widgets', 'missing', '', 'No commit of release/again carries 1d0f60386212, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (15, 'release/later', 'acme/widgets', 'missing', '', 'No commit of release/later carries 1d0f60386212, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (15, 'release/queue', 'acme/widgets', 'missing', '', 'No commit of release/queue carries 1d0f60386212, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (15, 'release/suite', 'acme/widgets', 'missing', '', 'No commit of release/suite carries 1d0f60386212, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (15, 'release/conflict', 'acme/widgets', 'missing', '', 'No commit of release/conflict carries 1d0f60386212, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (15, 'release/evidence', 'acme/widgets', 'missing', '', 'No commit of release/evidence carries 1d0f60386212, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (15, 'release/waiver', 'acme/widgets', 'missing', '', 'No commit of release/waiver carries 1d0f60386212, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (15, 'release/swept', 'acme/widgets', 'present', 'by pickgate', 'release/swept has 1d0f60386212 as bbf409a27e52, by its trailer.', 'bbf409a27e526af3d5a3f2ab9af6644dc10b9f11', '["bbf409a27e526af3d5a3f2ab9af6644dc10b9f11"]', 14, 'http://github.test/acme/widgets/pull/14');
INSERT INTO public.ledger_cells VALUES (17, 'release/cut-off', 'acme/widgets', 'missing', '', 'No commit of release/cut-off carries 73af5c99c29e, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (17, 'release/again', 'acme/widgets', 'missing', '', 'No commit of release/again carries 73af5c99c29e, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (17, 'release/later', 'acme/widgets', 'missing', '', 'No commit of release/later carries 73af5c99c29e, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (17, 'release/queue', 'acme/widgets', 'missing', '', 'No commit of release/queue carries 73af5c99c29e, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (17, 'release/suite', 'acme/widgets', 'missing', '', 'No commit of release/suite carries 73af5c99c29e, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (17, 'release/conflict', 'acme/widgets', 'missing', '', 'No commit of release/conflict carries 73af5c99c29e, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (17, 'release/evidence', 'acme/widgets', 'missing', '', 'No commit of release/evidence carries 73af5c99c29e, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (17, 'release/waiver', 'acme/widgets', 'missing', '', 'No commit of release/waiver carries 73af5c99c29e, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.ledger_cells VALUES (17, 'release/swept', 'acme/widgets', 'missing', '', 'No commit of release/swept carries 73af5c99c29e, and its changes are not there.', NULL, '[]', NULL, '');
INSERT INTO public.pulls VALUES ('acme/widgets', 2, '[AUTOGENERATED] [release/suite] Fix suite', 'http://github.test/acme/widgets/pull/2', 'pickgate[bot]', 'release/suite', 'fe5860e86354304970c59e31b8023dfb6f514b72', '804545729ba303681982e3e4aa9252338ed27f2c', 'a577113eb3b95fb6b5652e2b82bacd8f', 'success', '[]', 'Merged as 4decd7291208', '["maintainer"]', '17db257ffe0137f3d549375e4e5a17fddcfadf7b', '', '2027-01-01 03:01:07.169318', 'merged', true, '{"seen_at": "2027-01-01T03:01:03.526707Z", "last_review": 0, "retargeted_at": null, "rewound_at": null, "fork_point": "804545729ba303681982e3e4aa9252338ed27f2c", "validated": ["233f36b1fc16646fbd8e6a3ce30e167dc7a1b3148c36573661e81e2da91fd15b"], "failed": [], "last_failure": null, "blame": null, "blamed_under": "", "green_at": "2027-01-01T03:01:06.056935Z", "refusal": "", "compared": {"account": {"counts": {"applied": 1}, "differences": [], "notes": []}, "misfits": [], "claimed": [], "by_program": false}}');
INSERT INTO public.pulls VALUES ('acme/widgets', 6, '[AUTOGENERATED] [release/conflict] Fix conflict', 'http://github.test/acme/widgets/pull/6', 'pickgate[bot]', 'release/conflict', 'faffe996e3be186cb428f1e1d5672fc04593639f', 'f18b3ef4d4c6ec35f4740be81da00f4751549d5b', 'a577113eb3b95fb6b5652e2b82bacd8f', 'failure', '["resolution", "no_markers", "ready", "approval", "validation"]', 'Unresolved conflicts', '[]', NULL, '', '2027-01-01 03:01:10.24664', 'blocked', true, '{"seen_at": "2027-01-01T03:01:09.940184Z", "last_review": 0, "retargeted_at": null, "rewound_at": null, "fork_point": "f18b3ef4d4c6ec35f4740be81da00f4751549d5b", "validated": [], "failed": [], "last_failure": null, "blame": null, "blamed_under": "", "green_at": null, "refusal": "", "compared": null}');
INSERT INTO public.pulls VALUES ('acme/widgets', 4, '[AUTOGENERATED] [release/evidence] Fix evidence', 'http://github.test/acme/widgets/pull/4', 'pickgate[bot]', 'release/evidence', '3d410e32158b064a2f9f7a9a3a1fa78900f4da73', '6bccf5fb34b7e354dbe942594f6a9871bef0b347', 'a577113eb3b95fb6b5652e2b82bacd8f', 'pending', '["approval"]', 'Waiting for approval', '[]', NULL, '', '2027-01-01 03:01:07.921611', 'waiting', true, '{"seen_at": "2027-01-01T03:01:07.351390Z", "last_review": 0, "retargeted_at": null, "rewound_at": null, "fork_point": "6bccf5fb34b7e354dbe942594f6a9871bef0b347", "validated": ["86ebabcaa3c7a440b970bbfdd044b4eba30dce08f089a167ef0685dc70e066d2"], "failed": [], "last_failure": null, "blame": null, "blamed_under": "", "green_at": null, "refusal": "", "compared": {"account": {"counts": {"applied": 1}, "differences": [], "notes": []}, "misfits": [], "claimed": [], "by_program": false}}');
INSERT INTO public.pulls VALUES ('acme/widgets', 8, '[AUTOGENERATED] [release/waiver] Fix waiver', 'http://github.test/acme/widgets/pull/8', 'pickgate[bot]', 'release/waiver', 'a5e77880bf359a6c00ecb3e4aaec4d85c0ec2304', 'bb1441cb259671a8f765240d557a85d38cc13a37', 'a577113eb3b95fb6b5652e2b82bacd8f', 'pending', '["approval"]', 'Waiting for approval', '[]', NULL, '', '2027-01-01 03:01:14.190154', 'waiting', true, '{"seen_at": "2027-01-01T03:01:11.958811Z", "last_review": 0, "retargeted_at": null, "rewound_at": null, "fork_point": "bb1441cb259671a8f765240d557a85d38cc13a37", "validated": ["86ebabcaa3c7a440b970bbfdd044b4eba30dce08f089a167ef0685dc70e066d2"], "failed": [], "last_failure": null, "blame": null, "blamed_under": "", "green_at": null, "refusal": "", "compared": {"account": {"counts": {"applied": 1}, "differences": [], "notes": []}, "misfits": [], "claimed": [], "by_program": false}}');
INSERT INTO public.pulls VALUES ('acme/widgets', 11, '[AUTOGENERATED] [release/again] Fix again', 'http://github.test/acme/widgets/pull/11', 'pickgate[bot]', 'release/again', 'b701285cb8664dddac3a6197fc36c8fc2b76d042', 'f7aac475e67062d681f26fd8ea0452b8d4935886', 'a577113eb3b95fb6b5652e2b82bacd8f', 'failure', '["passing_validation", "approval"]', 'Validation failed: unit', '[]', NULL, '', '2027-01-01 03:01:15.128785', 'blocked', true, '{"seen_at": "2027-01-01T03:01:14.561332Z", "last_review": 0, "retargeted_at": null, "rewound_at": null, "fork_point": "f7aac475e67062d681f26fd8ea0452b8d4935886", "validated": ["86ebabcaa3c7a440b970bbfdd044b4eba30dce08f089a167ef0685dc70e066d2"], "failed": ["542bc965ca1e6ab0a67c3d06ab072ee2"], "last_failure": {"validations": ["unit"], "failures": [["unit", "the command exited with status 1"]], "on_top_of": [], "url": "http://127.0.0.1:11066/runs/5", "is_fault": false}, "blame": null, "blamed_under": "", "green_at": null, "refusal": "", "compared": {"account": {"counts": {"applied": 1}, "differences": [], "notes": []}, "misfits": [], "claimed": [], "by_program": false}}');
INSERT INTO public.pulls VALUES ('acme/widgets', 14, '[AUTOGENERATED] [release/swept] Swept one', 'http://github.test/acme/widgets/pull/14', 'pickgate[bot]', 'release/swept', '25a84c63fb81f2dd185e1dd2554ed05de936e58b', '34d7ee8bf6cac563359c529c07fd7888342c715e', 'a577113eb3b95fb6b5652e2b82bacd8f', 'success', '[]', 'Merged as bbf409a27e52', '["maintainer"]', '95b6703022c6c8abb749c73fdeb32b06ed1d7bf0', '', '2027-01-01 03:01:22.15471', 'merged', true, '{"seen_at": "2027-01-01T03:01:19.459555Z", "last_review": 0, "retargeted_at": null, "rewound_at": null, "fork_point": "34d7ee8bf6cac563359c529c07fd7888342c715e", "validated": ["86ebabcaa3c7a440b970bbfdd044b4eba30dce08f089a167ef0685dc70e066d2"], "failed": [], "last_failure": null, "blame": null, "blamed_under": "", "green_at": "2027-01-01T03:01:21.234434Z", "refusal": "", "compared": {"account": {"counts": {"applied": 1}, "differences": [], "notes": []}, "misfits": [], "claimed": [], "by_program": false}}');
INSERT INTO public.pulls VALUES ('acme/widgets', 17, '[AUTOGENERATED] [release/queue] Fix second', 'http://github.test/acme/widgets/pull/17', 'pickgate[bot]', 'release/queue', '7edf114da7649a3e077708b99d0beef88db8597c', '235e8be34da63fd7e0cc6c0ec6824f619a80b7b6', 'a577113eb3b95fb6b5652e2b82bacd8f', 'success', '[]', 'Validated and approved', '["maintainer"]', '741f364bc83863f742fe87ab7541f3567db57d50', '', '2027-01-01 03:01:26.829981', 'queued', true, '{"seen_at": "2027-01-01T03:01:22.305822Z", "last_review": 0, "retargeted_at": null, "rewound_at": null, "fork_point": "235e8be34da63fd7e0cc6c0ec6824f619a80b7b6", "validated": ["86ebabcaa3c7a440b970bbfdd044b4eba30dce08f089a167ef0685dc70e066d2"], "failed": [], "last_failure": null, "blame": null, "blamed_under": "", "green_at": "2027-01-01T03:01:26.827028Z", "refusal": "", "compared": {"account": {"counts": {"applied": 1}, "differences": [], "notes": []}, "misfits": [], "claimed": [], "by_program": false}}');
INSERT INTO public.pulls VALUES ('acme/widgets', 19, '[AUTOGENERATED] [release/queue] Fix first', 'http://github.test/acme/widgets/pull/19', 'pickgate[bot]', 'release/queue', '4cd0c85b06c068f49ec0f469fee9659b50a0f6b8', '235e8be34da63fd7e0cc6c0ec6824f619a80b7b6', 'a577113eb3b95fb6b5652e2b82bacd8f', 'pending', '["validation"]', 'Waiting for validation', '["maintainer"]', NULL, '', '2027-01-01 03:01:25.714262', 'queued', true, '{"seen_at": "2027-01-01T03:01:24.376006Z", "last_review": 0, "retargeted_at": null, "rewound_at": null, "fork_point": "235e8be34da63fd7e0cc6c0ec6824f619a80b7b6", "validated": [], "failed": [], "last_failure": null, "blame": null, "blamed_under": "", "green_at": null, "refusal": "", "compared": {"account": {"counts": {"applied": 1}, "differences": [], "notes": []}, "misfits": [], "claimed": [], "by_program": false}}');
INSERT INTO public.queue_entries VALUES ('acme/widgets', 'release/queue', '4cd0c85b06c068f49ec0f469fee9659b50a0f6b8', 'testing', 19, 1, 1, '[]', '[]', '[19]', true, false, false, '2027-01-01 03:01:25.549319', '2027-01-01 03:01:27.157085', NULL);
INSERT INTO public.queue_entries VALUES ('acme/widgets', 'release/queue', '7edf114da7649a3e077708b99d0beef88db8597c', 'waiting', 17, 1, 2, '[]', '[]', '[]', true, false, false, '2027-01-01 03:01:26.829844', '2027-01-01 03:01:27.157085', 19);
INSERT INTO public.repositories VALUES ('acme/widgets', 1006, 'acme/widgets', '[]', NULL, 'operator', 'daecb82658565faddc7c3827d4524ca7', 'cherry-pick');
INSERT INTO public.runs VALUES (3, '51ba29efdf449b9d94c5210c', 'acme/widgets', '295c5f7733982e17acd361c0d5e71102', 'unit', 'local', '86ebabcaa3c7a440b970bbfdd044b4eba30dce08f089a167ef0685dc70e066d2', '{"name": "unit", "command": ["sh", "-c", "git rev-parse \"HEAD^{tree}\" >> \"$PICKGATE_CACHE/trees\"\nwhile test -e \"$PICKGATE_CACHE/hold\"; do sleep 0.1; done\ntest ! -e broken.txt"], "branches": ["release/evidence", "release/waiver", "release/again", "release/queue", "release/later", "release/cut-off", "release/conflict", "release/swept"]}', '[]', 'ce61c4624fdb132c8150e8fdf4d3984be0d943f9', '6bccf5fb34b7e354dbe942594f6a9871bef0b347', '3d410e32158b064a2f9f7a9a3a1fa78900f4da73', 4, 'finished', 0, '7e5f97675889', '51ba29efdf449b9d94c5210c', '{"checks": [{"name": "command", "status": "passed", "reason": "the command exited with status 0"}]}', '', '', '', '2027-01-01 03:01:07.412018', '2027-01-01 03:01:07.510187', '2027-01-01 03:01:07.78955', 'ce61c4624fdb132c8150e8fdf4d3984be0d943f9', 'release/evidence', '[]', true, 0, '{"named": [], "own": [], "has_fix": true, "leaving": []}');
INSERT INTO public.runs VALUES (1, '90358513889d6cfdf431d3ca', 'acme/widgets', '10032032e7ef32965aac3bdc2cdb2d1c', 'gpu', 'local', '233f36b1fc16646fbd8e6a3ce30e167dc7a1b3148c36573661e81e2da91fd15b', '{"name": "gpu", "suite": "gpu", "branches": ["release/suite"], "python": "gpu-python"}', '[]', '17db257ffe0137f3d549375e4e5a17fddcfadf7b', '804545729ba303681982e3e4aa9252338ed27f2c', 'fe5860e86354304970c59e31b8023dfb6f514b72', 2, 'finished', 0, '7e5f97675889', '90358513889d6cfdf431d3ca', '{"checks": [{"name": "capture/replay", "status": "passed", "seconds": 0.01}], "environment": {"platform": "cuda", "device": "a stand-in", "torch": "0"}}', '', 'validating 17db257ffe0137f3d549375e4e5a17fddcfadf7b
', '', '2027-01-01 03:01:03.750814', '2027-01-01 03:01:03.947629', '2027-01-01 03:01:04.190377', '17db257ffe0137f3d549375e4e5a17fddcfadf7b', 'release/suite', '[]', true, 0, '{"named": [], "own": [], "has_fix": true, "leaving": []}');
INSERT INTO public.runs VALUES (2, 'f1ee2751582682768a1fd2d1', 'acme/widgets', 'af82ea19c410a876bcb2db7c905726e9', 'gpu', 'local', '233f36b1fc16646fbd8e6a3ce30e167dc7a1b3148c36573661e81e2da91fd15b', '{"name": "gpu", "suite": "gpu", "branches": ["release/suite"], "python": "gpu-python"}', '[]', '3f03bb32b24c6b9106e7a950d6d9d0b5aad48ac9', '804545729ba303681982e3e4aa9252338ed27f2c', NULL, 2, 'finished', 0, '7e5f97675889', 'f1ee2751582682768a1fd2d1', '{"checks": [{"name": "capture/replay", "status": "passed", "seconds": 0.01}], "environment": {"platform": "cuda", "device": "a stand-in", "torch": "0"}}', '', 'validating 3f03bb32b24c6b9106e7a950d6d9d0b5aad48ac9
', '', '2027-01-01 03:01:03.750827', '2027-01-01 03:01:04.298542', '2027-01-01 03:01:04.650789', '3f03bb32b24c6b9106e7a950d6d9d0b5aad48ac9', 'release/suite', '[]', true, 0, '{}');
INSERT INTO public.runs VALUES (4, '4c0228a418852900a9a1bbdb', 'acme/widgets', '281e1e5a0a8f77406a382303249b537f', 'unit', 'local', '86ebabcaa3c7a440b970bbfdd044b4eba30dce08f089a167ef0685dc70e066d2', '{"name": "unit", "command": ["sh", "-c", "git rev-parse \"HEAD^{tree}\" >> \"$PICKGATE_CACHE/trees\"\nwhile test -e \"$PICKGATE_CACHE/hold\"; do sleep 0.1; done\ntest ! -e broken.txt"], "branches": ["release/evidence", "release/waiver", "release/again", "release/queue", "release/later", "release/cut-off", "release/conflict", "release/swept"]}', '[]', '3a6803a378500b23b6fb90e394df9df884a96871', 'bb1441cb259671a8f765240d557a85d38cc13a37', 'a5e77880bf359a6c00ecb3e4aaec4d85c0ec2304', 8, 'finished', 0, '7e5f97675889', '4c0228a418852900a9a1bbdb', '{"checks": [{"name": "command", "status": "failed", "reason": "the command exited with status 1"}]}', '', '', '', '2027-01-01 03:01:12.03896', '2027-01-01 03:01:12.186269', '2027-01-01 03:01:12.298769', '3a6803a378500b23b6fb90e394df9df884a96871', 'release/waiver', '[]', true, 0, '{"named": [], "own": [], "has_fix": true, "leaving": []}');
INSERT INTO public.runs VALUES (5, '46bf3438b6fbfbd32af28223', 'acme/widgets', 'd6bdc6663704ba9414d9a8b40d782b46', 'unit', 'local', '86ebabcaa3c7a440b970bbfdd044b4eba30dce08f089a167ef0685dc70e066d2', '{"name": "unit", "command": ["sh", "-c", "git rev-parse \"HEAD^{tree}\" >> \"$PICKGATE_CACHE/trees\"\nwhile test -e \"$PICKGATE_CACHE/hold\"; do sleep 0.1; done\ntest ! -e broken.txt"], "branches": ["release/evidence", "release/waiver", "release/again", "release/queue", "release/later", "release/cut-off", "release/conflict", "release/swept"]}', '[]', '2cf8f21ff0b6b4a52bdaf9ba3c23ecdcfca17217', 'f7aac475e67062d681f26fd8ea0452b8d4935886', 'b701285cb8664dddac3a6197fc36c8fc2b76d042', 11, 'finished', 0, '7e5f97675889', '46bf3438b6fbfbd32af28223', '{"checks": [{"name": "command", "status": "failed", "reason": "the command exited with status 1"}]}', '', '', '', '2027-01-01 03:01:14.655441', '2027-01-01 03:01:14.739616', '2027-01-01 03:01:14.998901', '2cf8f21ff0b6b4a52bdaf9ba3c23ecdcfca17217', 'release/again', '[]', true, 0, '{"named": [], "own": [], "has_fix": true, "leaving": []}');
INSERT INTO public.runs VALUES (6, 'df6177e1acffb4227d66a044', 'acme/widgets', '1aae160ff831951e7a20486daa2180d0', 'unit', 'local', '86ebabcaa3c7a440b970bbfdd044b4eba30dce08f089a167ef0685dc70e066d2', '{"name": "unit", "command": ["sh", "-c", "git rev-parse \"HEAD^{tree}\" >> \"$PICKGATE_CACHE/trees\"\nwhile test -e \"$PICKGATE_CACHE/hold\"; do sleep 0.1; done\ntest ! -e broken.txt"], "branches": ["release/evidence", "release/waiver", "release/again", "release/queue", "release/later", "release/cut-off", "release/conflict", "release/swept"]}', '[]', '95b6703022c6c8abb749c73fdeb32b06ed1d7bf0', '34d7ee8bf6cac563359c529c07fd7888342c715e', '25a84c63fb81f2dd185e1dd2554ed05de936e58b', 14, 'finished', 0, '7e5f97675889', 'df6177e1acffb4227d66a044', '{"checks": [{"name": "command", "status": "passed", "reason": "the command exited with status 0"}]}', '', '', '', '2027-01-01 03:01:19.5405', '2027-01-01 03:01:19.625744', '2027-01-01 03:01:19.896431', '95b6703022c6c8abb749c73fdeb32b06ed1d7bf0', 'release/swept', '[]', true, 0, '{"named": [], "own": [], "has_fix": true, "leaving": []}');
INSERT INTO public.runs VALUES (7, '1c806c645299d67d2fa77f35', 'acme/widgets', '6258b9e44a732b19dc4655b0fc50daf2', 'unit', 'local', '86ebabcaa3c7a440b970bbfdd044b4eba30dce08f089a167ef0685dc70e066d2', '{"name": "unit", "command": ["sh", "-c", "git rev-parse \"HEAD^{tree}\" >> \"$PICKGATE_CACHE/trees\"\nwhile test -e \"$PICKGATE_CACHE/hold\"; do sleep 0.1; done\ntest ! -e broken.txt"], "branches": ["release/evidence", "release/waiver", "release/again", "release/queue", "release/later", "release/cut-off", "release/conflict", "release/swept"]}', '[]', '741f364bc83863f742fe87ab7541f3567db57d50', '235e8be34da63fd7e0cc6c0ec6824f619a80b7b6', '7edf114da7649a3e077708b99d0beef88db8597c', 17, 'finished', 0, '7e5f97675889', '1c806c645299d67d2fa77f35', '{"checks": [{"name": "command", "status": "passed", "reason": "the command exited with status 0"}]}', '', '', '', '2027-01-01 03:01:22.347007', '2027-01-01 03:01:22.430412', '2027-01-01 03:01:22.790073', '741f364bc83863f742fe87ab7541f3567db57d50', 'release/queue', '[]', true, 0, '{"named": [], "own": [], "has_fix": true, "leaving": []}');
INSERT INTO public.runs VALUES (8, '0875baa6881266630b8b2e48', 'acme/widgets', '163aac3797140c69585277b513506b9e', 'unit', 'local', '86ebabcaa3c7a440b970bbfdd044b4eba30dce08f089a167ef0685dc70e066d2', '{"name": "unit", "command": ["sh", "-c", "git rev-parse \"HEAD^{tree}\" >> \"$PICKGATE_CACHE/trees\"\nwhile test -e \"$PICKGATE_CACHE/hold\"; do sleep 0.1; done\ntest ! -e broken.txt"], "branches": ["release/evidence", "release/waiver", "release/again", "release/queue", "release/later", "release/cut-off", "release/conflict", "release/swept"]}', '[]', 'a107f45cde1ff71b17226fb0e0323e36dfa50300', '235e8be34da63fd7e0cc6c0ec6824f619a80b7b6', '4cd0c85b06c068f49ec0f469fee9659b50a0f6b8', 19, 'running', 0, '7e5f97675889', '0875baa6881266630b8b2e48', NULL, '', '', '', '2027-01-01 03:01:24.430795', '2027-01-01 03:01:24.500385', NULL, 'a107f45cde1ff71b17226fb0e0323e36dfa50300', 'release/queue', '[]', true, 0, '{"named": [], "own": [], "has_fix": true, "leaving": []}');
INSERT INTO public.sweeps VALUES ('acme/widgets', 'fixes', '0 3 * * *', '2027-01-02 03:00:00', '2027-01-01 03:01:29.142679', 15, 'http://github.test/acme/widgets/issues/15', '{"release/swept": {"already has a PR": 1}}', '{"source": "main", "upstream": null, "targets": [{"name": "release/swept", "tip": "bbf409a27e526af3d5a3f2ab9af6644dc10b9f11", "entries": [{"change": {"commits": ["1d0f603862127c2445a862aec908a3d68ed11c8d"], "number": null, "upstream": null, "coauthor": null, "note": ""}, "names": ["1d0f603862127c2445a862aec908a3d68ed11c8d"], "subject": "Swept one", "state": "reverted", "evidence": "Reverted by 5b6987008686. Yet release/swept has 1d0f60386212 as bbf409a27e52, by its trailer.", "conflicts": [], "prerequisites": [], "searched": false, "revert": {"commits": ["5b6987008686d356f6dae298e8e5b3cfb575250f"], "number": null, "upstream": null, "coauthor": null, "note": ""}, "still_on_target": true, "pull": null}, {"change": {"commits": ["d99027ee66dccecb4d10b28d47286d1c0cac2dd8"], "number": null, "upstream": null, "coauthor": null, "note": ""}, "names": ["d99027ee66dccecb4d10b28d47286d1c0cac2dd8"], "subject": "Swept two", "state": "ready", "evidence": "It applies cleanly to release/swept.", "conflicts": [], "prerequisites": [], "searched": false, "revert": null, "still_on_target": false, "pull": null}]}], "problems": [], "word": "cherry-pick"}', '2027-01-01 03:01:19.435421', '', '{"source": "main", "upstream": null, "targets": [{"name": "release/swept", "tip": "34d7ee8bf6cac563359c529c07fd7888342c715e", "entries": [{"change": {"commits": ["1d0f603862127c2445a862aec908a3d68ed11c8d"], "number": null, "upstream": null, "coauthor": null, "note": ""}, "names": ["1d0f603862127c2445a862aec908a3d68ed11c8d"], "subject": "Swept one", "state": "already has a PR", "evidence": "#14 is open.", "conflicts": [], "prerequisites": [], "searched": false, "revert": null, "still_on_target": false, "pull": 14}]}], "problems": [], "word": "cherry-pick"}');
INSERT INTO public.timers VALUES ('deliveries', '2027-01-01 03:01:02.272011');
INSERT INTO public.timers VALUES ('listening acme/widgets', '2027-01-01 03:01:02');
INSERT INTO public.timers VALUES ('survey acme/widgets', '2027-01-01 03:01:02.325971');
INSERT INTO public.workers VALUES ('7e5f97675889-0', '7e5f97675889', '2027-01-01 03:01:27.154192');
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
