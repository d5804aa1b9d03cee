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
CREATE TABLE public.crashbot_crashes (
    repository_id bigint NOT NULL,
    number bigint NOT NULL,
    installation bigint,
    signature_digest text NOT NULL,
    resolved boolean NOT NULL
);
CREATE TABLE public.crashbot_files (
    repository_id bigint NOT NULL,
    number bigint NOT NULL,
    installation bigint,
    url_digest text NOT NULL,
    texts text NOT NULL,
    expires_at bigint NOT NULL
);
CREATE TABLE public.crashbot_issues (
    repository_id bigint NOT NULL,
    number bigint NOT NULL,
    installation bigint,
    repository text NOT NULL,
    memory text NOT NULL,
    updated_at bigint NOT NULL
);
CREATE TABLE public.crashbot_marks (
    name text NOT NULL,
    value bigint NOT NULL
);
CREATE TABLE public.crashbot_replicas (
    id text NOT NULL,
    seen_at bigint NOT NULL
);
INSERT INTO dbos.application_versions VALUES ('85d4e5ce-e4b3-4a7d-8e5d-2d995e02c757', '1', 1798284346097, 1798284346097, 'crashbot');
INSERT INTO dbos.dbos_migrations VALUES (142);
INSERT INTO dbos.queues VALUES ('5feaf186-e471-4018-ab2e-28edecf8d8cf', 'reply', NULL, 64, NULL, NULL, true, true, 1, 1798284346152, 1798284346136, 'crashbot', 1, NULL, NULL, NULL);
INSERT INTO dbos.queues VALUES ('c5c7e49f-ce36-4a5f-94af-22f0f771185b', 'logs', NULL, 8, NULL, NULL, true, true, 1, 1798284346186, 1798284346184, 'crashbot', 1, NULL, NULL, NULL);
INSERT INTO dbos.queues VALUES ('ff3b3eb8-c396-4213-994d-f4646977676d', 'images', NULL, 4, NULL, NULL, true, true, 1, 1798284346199, 1798284346198, 'crashbot', 1, NULL, NULL, NULL);
INSERT INTO dbos.workflow_input VALUES ('1-6865aba783f59982f81a.1', '{"namedArgs":{},"positionalArgs":[{"id":"1-6865aba783f59982f81a.1","delivery":"87a4d8b3-8f86-4118-9253-22d9d0ac9e0c","event":{"installation":1,"repository_id":44,"repository":"acme/delayed","number":2,"issue_id":59,"type":"removal","label":"crash","comment_id":null,"comment_author":null},"received_at":1798284350.6051526,"stage":"reply","failures":0,"delay":624.9372504506805}]}', 1798284350696);
INSERT INTO dbos.workflow_input VALUES ('1-b5e5f7f96e7c7e1f59da.1', '{"namedArgs":{},"positionalArgs":[{"id":"1-b5e5f7f96e7c7e1f59da.1","delivery":"cf74839a-87a4-4ff1-a8d0-1fcad470262c","event":{"installation":1,"repository_id":44,"repository":"acme/delayed","number":4,"issue_id":180,"type":"issue","opened":true,"private":false,"comment_id":null,"new_lines":[]},"received_at":1798284350.607791,"stage":"reply","failures":0,"delay":643.8370004990127}]}', 1798284350699);
INSERT INTO dbos.workflow_input VALUES ('1-cfc6d733d22ebe1afc26.1', '{"namedArgs":{},"positionalArgs":[{"id":"1-cfc6d733d22ebe1afc26.1","delivery":"531d864f-e637-48ec-a446-462fdf654661","event":{"installation":1,"repository_id":44,"repository":"acme/delayed","number":1,"issue_id":45,"type":"issue","opened":false,"private":false,"comment_id":null,"new_lines":[0]},"received_at":1798284350.603729,"stage":"reply","failures":0,"delay":601.9716790697404}]}', 1798284350705);
INSERT INTO dbos.workflow_input VALUES ('1-e692cd2aca68fa8758f3.1', '{"namedArgs":{},"positionalArgs":[{"id":"1-e692cd2aca68fa8758f3.1","delivery":"1f832857-1748-4e0e-8704-959e238c3fb7","event":{"installation":1,"repository_id":44,"repository":"acme/delayed","number":3,"issue_id":66,"type":"status","gone":false},"received_at":1798284350.6068454,"stage":"reply","failures":0,"delay":651.4109869299068}]}', 1798284350707);
INSERT INTO dbos.workflow_input VALUES ('3-ad7d479bd6f528e92f52.1', '{"namedArgs":{},"positionalArgs":[{"id":"3-ad7d479bd6f528e92f52.1","delivery":"8cba4262-d204-4dcf-b4bd-a1ebd5601f4e","event":{"type":"uninstall","installation":3,"repository_ids":[],"whole":true},"received_at":1798284350.608694,"stage":"reply","failures":0,"delay":627.4004736606923}]}', 1798284350710);
INSERT INTO dbos.workflow_input VALUES ('1-13fed0528018b4c2c2e9', '{"namedArgs":{},"positionalArgs":[{"id":"1-13fed0528018b4c2c2e9","delivery":"dfc51352-73df-4443-a2e5-1320c38fba86","event":{"installation":1,"repository_id":130,"repository":"acme/widgets","number":5,"issue_id":167,"type":"issue","opened":true,"private":false,"comment_id":null,"new_lines":[]},"received_at":1798284350.141516,"stage":"reply","failures":0,"delay":0.0}]}', 1798284350145);
INSERT INTO dbos.workflow_input VALUES ('1-90186a14b0db02bdcecc', '{"namedArgs":{},"positionalArgs":[{"id":"1-90186a14b0db02bdcecc","delivery":"77034eae-6e32-48e4-9df3-d2a562cd3967","event":{"installation":1,"repository_id":130,"repository":"acme/widgets","number":5,"issue_id":167,"type":"issue","opened":false,"private":false,"comment_id":173,"new_lines":[]},"received_at":1798284350.2748418,"stage":"reply","failures":0,"delay":0.0}]}', 1798284350278);
INSERT INTO dbos.workflow_input VALUES ('1-6865aba783f59982f81a', '{"namedArgs":{},"positionalArgs":[{"id":"1-6865aba783f59982f81a","delivery":"87a4d8b3-8f86-4118-9253-22d9d0ac9e0c","event":{"installation":1,"repository_id":44,"repository":"acme/delayed","number":2,"issue_id":59,"type":"removal","label":"crash","comment_id":null,"comment_author":null},"received_at":1798284350.6051526,"stage":"reply","failures":0,"delay":0.0}]}', 1798284350616);
INSERT INTO dbos.workflow_input VALUES ('1-7a7e129da3cb93bb5f16', '{"namedArgs":{},"positionalArgs":[{"id":"1-7a7e129da3cb93bb5f16","delivery":"97b39707-0339-4055-99a6-d01f757bec8e","event":{"type":"config","installation":1,"repository_id":44,"repository":"acme/delayed","commit":"aee544ceddfe7ab69a02f82bdf8ce6ea3862ff02"},"received_at":1798284350.608338,"stage":"reply","failures":0,"delay":0.0}]}', 1798284350620);
INSERT INTO dbos.workflow_input VALUES ('1-b5e5f7f96e7c7e1f59da', '{"namedArgs":{},"positionalArgs":[{"id":"1-b5e5f7f96e7c7e1f59da","delivery":"cf74839a-87a4-4ff1-a8d0-1fcad470262c","event":{"installation":1,"repository_id":44,"repository":"acme/delayed","number":4,"issue_id":180,"type":"issue","opened":true,"private":false,"comment_id":null,"new_lines":[]},"received_at":1798284350.607791,"stage":"reply","failures":0,"delay":0.0}]}', 1798284350622);
INSERT INTO dbos.workflow_input VALUES ('1-e692cd2aca68fa8758f3', '{"namedArgs":{},"positionalArgs":[{"id":"1-e692cd2aca68fa8758f3","delivery":"1f832857-1748-4e0e-8704-959e238c3fb7","event":{"installation":1,"repository_id":44,"repository":"acme/delayed","number":3,"issue_id":66,"type":"status","gone":false},"received_at":1798284350.6068454,"stage":"reply","failures":0,"delay":0.0}]}', 1798284350626);
INSERT INTO dbos.workflow_input VALUES ('3-ad7d479bd6f528e92f52', '{"namedArgs":{},"positionalArgs":[{"id":"3-ad7d479bd6f528e92f52","delivery":"8cba4262-d204-4dcf-b4bd-a1ebd5601f4e","event":{"type":"uninstall","installation":3,"repository_ids":[],"whole":true},"received_at":1798284350.608694,"stage":"reply","failures":0,"delay":0.0}]}', 1798284350634);
INSERT INTO dbos.workflow_input VALUES ('1-7a7e129da3cb93bb5f16.1', '{"namedArgs":{},"positionalArgs":[{"id":"1-7a7e129da3cb93bb5f16.1","delivery":"97b39707-0339-4055-99a6-d01f757bec8e","event":{"type":"config","installation":1,"repository_id":44,"repository":"acme/delayed","commit":"aee544ceddfe7ab69a02f82bdf8ce6ea3862ff02"},"received_at":1798284350.608338,"stage":"reply","failures":0,"delay":608.1683906578432}]}', 1798284350683);
INSERT INTO dbos.workflow_input VALUES ('1-42ba998d892bfff1f340', '{"namedArgs":{},"positionalArgs":[{"id":"1-42ba998d892bfff1f340","delivery":"706d1f64-135b-4ab4-8d24-3a69a631149c","event":{"installation":1,"repository_id":1,"repository":"acme/failed","number":1,"issue_id":2,"type":"issue","opened":false,"private":false,"comment_id":null,"new_lines":[0]},"received_at":1798284350.4008973,"stage":"reply","failures":0,"delay":0.0}]}', 1798284350408);
INSERT INTO dbos.workflow_input VALUES ('1-6e8fbb14f6406de640b5', '{"namedArgs":{},"positionalArgs":[{"id":"1-6e8fbb14f6406de640b5","delivery":"a0dea577-937b-4e1d-9de3-b6ba83d999bc","event":{"installation":1,"repository_id":1,"repository":"acme/failed","number":2,"issue_id":16,"type":"removal","label":"crash","comment_id":null,"comment_author":null},"received_at":1798284350.4015803,"stage":"reply","failures":0,"delay":0.0}]}', 1798284350411);
INSERT INTO dbos.workflow_input VALUES ('1-cfc6d733d22ebe1afc26', '{"namedArgs":{},"positionalArgs":[{"id":"1-cfc6d733d22ebe1afc26","delivery":"531d864f-e637-48ec-a446-462fdf654661","event":{"installation":1,"repository_id":44,"repository":"acme/delayed","number":1,"issue_id":45,"type":"issue","opened":false,"private":false,"comment_id":null,"new_lines":[0]},"received_at":1798284350.603729,"stage":"reply","failures":0,"delay":0.0}]}', 1798284350610);
INSERT INTO dbos.workflow_input VALUES ('1-c50180d152c232be13f1', '{"namedArgs":{},"positionalArgs":[{"id":"1-c50180d152c232be13f1","delivery":"525fc18f-0bf6-4ca0-b70a-c894b26e8f77","event":{"installation":1,"repository_id":130,"repository":"acme/widgets","number":6,"issue_id":182,"type":"issue","opened":true,"private":false,"comment_id":null,"new_lines":[]},"received_at":1798284350.7831464,"stage":"reply","failures":0,"delay":0.0}]}', 1798284350786);
INSERT INTO dbos.workflow_input VALUES ('1-4821736092d0afd8378c', '{"namedArgs":{},"positionalArgs":[{"id":"1-4821736092d0afd8378c","delivery":"4f863cd7-b3e4-42fb-a6e9-530f8ef5af7e","event":{"installation":1,"repository_id":1,"repository":"acme/failed","number":4,"issue_id":177,"type":"issue","opened":true,"private":false,"comment_id":null,"new_lines":[]},"received_at":1798284350.4044263,"stage":"reply","failures":0,"delay":0.0}]}', 1798284350420);
INSERT INTO dbos.workflow_input VALUES ('1-527aa4c81e03f4cee43f', '{"namedArgs":{},"positionalArgs":[{"id":"1-527aa4c81e03f4cee43f","delivery":"0dbc7470-42bc-4ad7-bfad-02322ddd3ee0","event":{"installation":1,"repository_id":1,"repository":"acme/failed","number":3,"issue_id":23,"type":"status","gone":false},"received_at":1798284350.4029717,"stage":"reply","failures":0,"delay":0.0}]}', 1798284350434);
INSERT INTO dbos.workflow_input VALUES ('1-dca94101448c765a7aa3', '{"namedArgs":{},"positionalArgs":[{"id":"1-dca94101448c765a7aa3","delivery":"52afa297-35eb-4123-889c-14d8efddadd3","event":{"type":"config","installation":1,"repository_id":1,"repository":"acme/failed","commit":"25293f2761d658cc70c19515861842d712751bdc"},"received_at":1798284350.405388,"stage":"reply","failures":0,"delay":0.0}]}', 1798284350440);
INSERT INTO dbos.workflow_input VALUES ('2-0c3030d660580b1f9d71', '{"namedArgs":{},"positionalArgs":[{"id":"2-0c3030d660580b1f9d71","delivery":"de78f487-91ea-4833-b310-2b43ada254ce","event":{"type":"uninstall","installation":2,"repository_ids":[],"whole":true},"received_at":1798284350.4057767,"stage":"reply","failures":0,"delay":0.0}]}', 1798284350442);
INSERT INTO dbos.workflow_input VALUES ('1-1e3a11f82b6a0101ece3', '{"namedArgs":{},"positionalArgs":[{"id":"1-1e3a11f82b6a0101ece3","delivery":"d5f98b08-12ab-4951-95de-078167edbab8","event":{"installation":1,"repository_id":87,"repository":"acme/waiting","number":4,"issue_id":184,"type":"issue","opened":true,"private":false,"comment_id":null,"new_lines":[]},"received_at":1798284351.4751909,"stage":"reply","failures":0,"delay":0.0}]}', 1798284351538);
INSERT INTO dbos.workflow_input VALUES ('1-4e57265308001575773b', '{"namedArgs":{},"positionalArgs":[{"id":"1-4e57265308001575773b","delivery":"802324d9-59ca-451c-a4b5-9b302e9451a2","event":{"installation":1,"repository_id":87,"repository":"acme/waiting","number":1,"issue_id":88,"type":"issue","opened":false,"private":false,"comment_id":null,"new_lines":[0]},"received_at":1798284351.4733305,"stage":"reply","failures":0,"delay":0.0}]}', 1798284351541);
INSERT INTO dbos.workflow_input VALUES ('1-68a205bcd21f68a65782', '{"namedArgs":{},"positionalArgs":[{"id":"1-68a205bcd21f68a65782","delivery":"d84f6a3f-ff22-47b9-a536-56a58df9d089","event":{"type":"config","installation":1,"repository_id":87,"repository":"acme/waiting","commit":"cfa2ed2aac6d61f44ca9cba73e1e8946b7cd7d22"},"received_at":1798284351.4757192,"stage":"reply","failures":0,"delay":0.0}]}', 1798284351543);
INSERT INTO dbos.workflow_input VALUES ('1-8f36a5d532c8a4347a74.1', '{"namedArgs":{},"positionalArgs":[{"id":"1-8f36a5d532c8a4347a74.1","delivery":"ea07f602-0d75-4e07-983f-89b626efa3f9","event":{"installation":1,"repository_id":130,"repository":"acme/widgets","number":8,"issue_id":188,"type":"issue","opened":true,"private":false,"comment_id":null,"new_lines":[]},"received_at":1798284351.4771159,"stage":"images","failures":0,"delay":0.0}]}', 1798284351545);
INSERT INTO dbos.workflow_input VALUES ('1-cafd22c60e9161e04366.1', '{"namedArgs":{},"positionalArgs":[{"id":"1-cafd22c60e9161e04366.1","delivery":"6bc848e5-307c-46a3-908c-7a1023f4b591","event":{"installation":1,"repository_id":130,"repository":"acme/widgets","number":7,"issue_id":187,"type":"issue","opened":true,"private":false,"comment_id":null,"new_lines":[]},"received_at":1798284351.476589,"stage":"logs","failures":0,"delay":0.0}]}', 1798284351547);
INSERT INTO dbos.workflow_input VALUES ('1-d93798e0113405da252f', '{"namedArgs":{},"positionalArgs":[{"id":"1-d93798e0113405da252f","delivery":"57e24ffc-c25f-4bd3-aedd-2300f557d1c8","event":{"installation":1,"repository_id":87,"repository":"acme/waiting","number":3,"issue_id":109,"type":"status","gone":false},"received_at":1798284351.4746237,"stage":"reply","failures":0,"delay":0.0}]}', 1798284351549);
INSERT INTO dbos.workflow_input VALUES ('1-fcc6522794be9d42ebae', '{"namedArgs":{},"positionalArgs":[{"id":"1-fcc6522794be9d42ebae","delivery":"6f4cef54-95b9-45a4-8c2d-358e8310505c","event":{"installation":1,"repository_id":87,"repository":"acme/waiting","number":2,"issue_id":102,"type":"removal","label":"crash","comment_id":null,"comment_author":null},"received_at":1798284351.4740117,"stage":"reply","failures":0,"delay":0.0}]}', 1798284351551);
INSERT INTO dbos.workflow_input VALUES ('4-9a9821d2c0688e9b9ba6', '{"namedArgs":{},"positionalArgs":[{"id":"4-9a9821d2c0688e9b9ba6","delivery":"52183be8-5d92-4dc0-88e2-e59e930037e2","event":{"type":"uninstall","installation":4,"repository_ids":[],"whole":true},"received_at":1798284351.4760492,"stage":"reply","failures":0,"delay":0.0}]}', 1798284351552);
INSERT INTO dbos.workflow_output VALUES ('1-13fed0528018b4c2c2e9', 'null', NULL, 1798284350254);
INSERT INTO dbos.workflow_output VALUES ('1-90186a14b0db02bdcecc', 'null', NULL, 1798284350372);
INSERT INTO dbos.workflow_output VALUES ('1-42ba998d892bfff1f340', NULL, '{"name":"JobFailed","message":"GitHubError: GitHub answered 502","code":null}', 1798284350477);
INSERT INTO dbos.workflow_output VALUES ('1-6e8fbb14f6406de640b5', NULL, '{"name":"JobFailed","message":"GitHubError: GitHub answered 502","code":null}', 1798284350489);
INSERT INTO dbos.workflow_output VALUES ('1-dca94101448c765a7aa3', NULL, '{"name":"JobFailed","message":"GitHubError: GitHub answered 502","code":null}', 1798284350533);
INSERT INTO dbos.workflow_output VALUES ('1-527aa4c81e03f4cee43f', NULL, '{"name":"JobFailed","message":"GitHubError: GitHub answered 502","code":null}', 1798284350540);
INSERT INTO dbos.workflow_output VALUES ('1-4821736092d0afd8378c', NULL, '{"name":"JobFailed","message":"GitHubError: GitHub answered 502","code":null}', 1798284350542);
INSERT INTO dbos.workflow_output VALUES ('2-0c3030d660580b1f9d71', NULL, '{"name":"JobFailed","message":"GitHubError: GitHub answered 502","code":null}', 1798284350544);
INSERT INTO dbos.workflow_output VALUES ('1-7a7e129da3cb93bb5f16', 'null', NULL, 1798284350691);
INSERT INTO dbos.workflow_output VALUES ('1-cfc6d733d22ebe1afc26', 'null', NULL, 1798284350719);
INSERT INTO dbos.workflow_output VALUES ('1-6865aba783f59982f81a', 'null', NULL, 1798284350719);
INSERT INTO dbos.workflow_output VALUES ('1-b5e5f7f96e7c7e1f59da', 'null', NULL, 1798284350724);
INSERT INTO dbos.workflow_output VALUES ('3-ad7d479bd6f528e92f52', 'null', NULL, 1798284350734);
INSERT INTO dbos.workflow_output VALUES ('1-e692cd2aca68fa8758f3', 'null', NULL, 1798284350730);
INSERT INTO dbos.workflow_status VALUES ('1-13fed0528018b4c2c2e9', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'a96217d7841f43cd916113ff416d2e04', 1798284350144, 1798284350254, '1', NULL, NULL, NULL, 1, 'reply', NULL, NULL, NULL, 1798284350184, NULL, 0, '1:reply:7', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798284350254, 'null', NULL, NULL, false, 'crashbot', 'df0c2a69-dc25-4211-8d2d-de34551d4281', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1-90186a14b0db02bdcecc', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'a96217d7841f43cd916113ff416d2e04', 1798284350277, 1798284350372, '1', NULL, NULL, NULL, 1, 'reply', NULL, NULL, NULL, 1798284350309, NULL, 0, '1:reply:7', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798284350372, 'null', NULL, NULL, false, 'crashbot', '184aba87-481b-47db-8bba-e9dd7ace984a', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1-42ba998d892bfff1f340', 'ERROR', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'a96217d7841f43cd916113ff416d2e04', 1798284350407, 1798284350477, '1', NULL, NULL, NULL, 1, 'reply', NULL, NULL, NULL, 1798284350445, NULL, 0, '1:reply:2', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798284350477, 'null', NULL, NULL, false, 'crashbot', '5b20829c-15d4-4ef3-bd62-d948b8090c12', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1-6e8fbb14f6406de640b5', 'ERROR', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'a96217d7841f43cd916113ff416d2e04', 1798284350410, 1798284350489, '1', NULL, NULL, NULL, 1, 'reply', NULL, NULL, NULL, 1798284350445, NULL, 0, '1:reply:3', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798284350489, 'null', NULL, NULL, false, 'crashbot', '7605c072-b831-49ba-9b19-af066f2f6e93', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1-dca94101448c765a7aa3', 'ERROR', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'a96217d7841f43cd916113ff416d2e04', 1798284350439, 1798284350533, '1', NULL, NULL, NULL, 1, 'reply', NULL, NULL, NULL, 1798284350507, NULL, 0, '1:other', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798284350533, 'null', NULL, NULL, false, 'crashbot', 'abd94ffb-8616-4c92-89f3-3dc4c15be10e', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1-527aa4c81e03f4cee43f', 'ERROR', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'a96217d7841f43cd916113ff416d2e04', 1798284350422, 1798284350540, '1', NULL, NULL, NULL, 1, 'reply', NULL, NULL, NULL, 1798284350507, NULL, 0, '1:reply:4', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798284350540, 'null', NULL, NULL, false, 'crashbot', 'b1801d92-52c2-4199-a905-d22d37f02dcd', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1-4821736092d0afd8378c', 'ERROR', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'a96217d7841f43cd916113ff416d2e04', 1798284350417, 1798284350542, '1', NULL, NULL, NULL, 1, 'reply', NULL, NULL, NULL, 1798284350507, NULL, 0, '1:reply:5', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798284350542, 'null', NULL, NULL, false, 'crashbot', '7d2bb678-1469-4e1a-af4e-ebf8f0b936de', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('2-0c3030d660580b1f9d71', 'ERROR', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'a96217d7841f43cd916113ff416d2e04', 1798284350441, 1798284350544, '1', NULL, NULL, NULL, 1, 'reply', NULL, NULL, NULL, 1798284350507, NULL, 0, '2:other', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798284350544, 'null', NULL, NULL, false, 'crashbot', 'ec675a90-8b7f-4424-b889-df13f2dabd55', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1-7a7e129da3cb93bb5f16.1', 'DELAYED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798284350679, 1798284350679, '1', NULL, NULL, NULL, 0, 'reply', NULL, NULL, NULL, NULL, NULL, 0, '1:other', NULL, NULL, NULL, 'portable_json', 1798284958843, false, false, NULL, 'null', NULL, NULL, false, 'crashbot', '2d183766-b3fc-4b11-88f0-05ea90068ef8', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1-7a7e129da3cb93bb5f16', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'a96217d7841f43cd916113ff416d2e04', 1798284350617, 1798284350691, '1', NULL, NULL, NULL, 1, 'reply', NULL, NULL, NULL, 1798284350645, NULL, 0, '1:other', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798284350691, 'null', NULL, NULL, false, 'crashbot', 'dd82e32b-41ae-4a8f-8741-a62f2277bc47', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1-6865aba783f59982f81a.1', 'DELAYED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798284350695, 1798284350695, '1', NULL, NULL, NULL, 0, 'reply', NULL, NULL, NULL, NULL, NULL, 0, '1:reply:14', NULL, NULL, NULL, 'portable_json', 1798284975630, false, false, NULL, 'null', NULL, NULL, false, 'crashbot', 'ca2735d7-6630-417a-885f-3569e76b47b2', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1-b5e5f7f96e7c7e1f59da.1', 'DELAYED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798284350698, 1798284350698, '1', NULL, NULL, NULL, 0, 'reply', NULL, NULL, NULL, NULL, NULL, 0, '1:reply:0', NULL, NULL, NULL, 'portable_json', 1798284994533, false, false, NULL, 'null', NULL, NULL, false, 'crashbot', 'ee95895c-65b8-4767-8ad0-88c4df0dc408', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1-cfc6d733d22ebe1afc26.1', 'DELAYED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798284350701, 1798284350701, '1', NULL, NULL, NULL, 0, 'reply', NULL, NULL, NULL, NULL, NULL, 0, '1:reply:13', NULL, NULL, NULL, 'portable_json', 1798284952671, false, false, NULL, 'null', NULL, NULL, false, 'crashbot', 'c39dbda6-6f3f-4b9f-aa51-5e90c6dc2704', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1-e692cd2aca68fa8758f3.1', 'DELAYED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798284350707, 1798284350707, '1', NULL, NULL, NULL, 0, 'reply', NULL, NULL, NULL, NULL, NULL, 0, '1:reply:15', NULL, NULL, NULL, 'portable_json', 1798285002116, false, false, NULL, 'null', NULL, NULL, false, 'crashbot', 'b65fffb9-248e-4df0-a2bd-799c69122ce5', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('3-ad7d479bd6f528e92f52.1', 'DELAYED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798284350709, 1798284350709, '1', NULL, NULL, NULL, 0, 'reply', NULL, NULL, NULL, NULL, NULL, 0, '3:other', NULL, NULL, NULL, 'portable_json', 1798284978108, false, false, NULL, 'null', NULL, NULL, false, 'crashbot', '74458dae-eb99-4a6b-a3fd-fdbdaeeff965', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1-cfc6d733d22ebe1afc26', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'a96217d7841f43cd916113ff416d2e04', 1798284350608, 1798284350719, '1', NULL, NULL, NULL, 1, 'reply', NULL, NULL, NULL, 1798284350645, NULL, 0, '1:reply:13', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798284350719, 'null', NULL, NULL, false, 'crashbot', 'cce1141f-d8db-46d9-9d4c-b0f0168a653a', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1-6865aba783f59982f81a', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'a96217d7841f43cd916113ff416d2e04', 1798284350615, 1798284350719, '1', NULL, NULL, NULL, 1, 'reply', NULL, NULL, NULL, 1798284350645, NULL, 0, '1:reply:14', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798284350719, 'null', NULL, NULL, false, 'crashbot', '2d9ee031-70f2-4b7e-b43e-4197aa3ff0fe', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1-b5e5f7f96e7c7e1f59da', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'a96217d7841f43cd916113ff416d2e04', 1798284350621, 1798284350724, '1', NULL, NULL, NULL, 1, 'reply', NULL, NULL, NULL, 1798284350645, NULL, 0, '1:reply:0', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798284350724, 'null', NULL, NULL, false, 'crashbot', '105e4448-bfa9-4bd5-9945-6fe14a0713d0', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('3-ad7d479bd6f528e92f52', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'a96217d7841f43cd916113ff416d2e04', 1798284350628, 1798284350734, '1', NULL, NULL, NULL, 1, 'reply', NULL, NULL, NULL, 1798284350645, NULL, 0, '3:other', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798284350734, 'null', NULL, NULL, false, 'crashbot', 'aed128a9-133f-40d0-ae5c-abbd81fb5435', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1-e692cd2aca68fa8758f3', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'a96217d7841f43cd916113ff416d2e04', 1798284350626, 1798284350730, '1', NULL, NULL, NULL, 1, 'reply', NULL, NULL, NULL, 1798284350645, NULL, 0, '1:reply:15', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798284350730, 'null', NULL, NULL, false, 'crashbot', 'c9c47f30-79f4-48c8-adc2-bcdec4847485', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1-c50180d152c232be13f1', 'PENDING', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'a96217d7841f43cd916113ff416d2e04', 1798284350785, 1798284350816, '1', NULL, NULL, NULL, 1, 'reply', NULL, NULL, NULL, 1798284350816, NULL, 0, '1:reply:8', NULL, '288a44c2-4253-4102-860f-2c6fd0245f3a', NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'crashbot', '18b93784-cc6b-445b-bc9a-ab922c6c2b21', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1-1e3a11f82b6a0101ece3', 'ENQUEUED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798284351536, 1798284351536, '1', NULL, NULL, NULL, 0, 'reply', NULL, NULL, NULL, NULL, NULL, 0, '1:reply:11', NULL, NULL, NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'crashbot', '92661d83-115e-45ac-9ab5-284a43ab9753', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1-4e57265308001575773b', 'ENQUEUED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798284351540, 1798284351540, '1', NULL, NULL, NULL, 0, 'reply', NULL, NULL, NULL, NULL, NULL, 0, '1:reply:8', NULL, NULL, NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'crashbot', '1aff59c5-d52d-4605-b253-5b8bcb9bcf45', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1-68a205bcd21f68a65782', 'ENQUEUED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798284351542, 1798284351542, '1', NULL, NULL, NULL, 0, 'reply', NULL, NULL, NULL, NULL, NULL, 0, '1:other', NULL, NULL, NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'crashbot', '0fb308d6-d37a-4060-a685-0b6be617fef3', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1-8f36a5d532c8a4347a74.1', 'ENQUEUED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798284351544, 1798284351544, '1', NULL, NULL, NULL, 0, 'images', NULL, NULL, NULL, NULL, NULL, 0, '1:images:0', NULL, NULL, NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'crashbot', 'ecc3ac65-0e55-4f1c-ae21-14cad3c841ce', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1-cafd22c60e9161e04366.1', 'ENQUEUED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798284351546, 1798284351546, '1', NULL, NULL, NULL, 0, 'logs', NULL, NULL, NULL, NULL, NULL, 0, '1:logs:1', NULL, NULL, NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'crashbot', '1f458556-a4b9-46ef-bae0-2a846463d27b', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1-d93798e0113405da252f', 'ENQUEUED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798284351548, 1798284351548, '1', NULL, NULL, NULL, 0, 'reply', NULL, NULL, NULL, NULL, NULL, 0, '1:reply:10', NULL, NULL, NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'crashbot', '5d93a70a-7149-42fc-b627-b54b2794142f', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1-fcc6522794be9d42ebae', 'ENQUEUED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798284351550, 1798284351550, '1', NULL, NULL, NULL, 0, 'reply', NULL, NULL, NULL, NULL, NULL, 0, '1:reply:9', NULL, NULL, NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'crashbot', 'f5ab4353-efea-4da6-bc01-750519e8ec4a', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('4-9a9821d2c0688e9b9ba6', 'ENQUEUED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798284351552, 1798284351552, '1', NULL, NULL, NULL, 0, 'reply', NULL, NULL, NULL, NULL, NULL, 0, '4:other', NULL, NULL, NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'crashbot', '2efb3a3f-794e-46f3-b07b-947100b93503', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.crashbot_crashes VALUES (1, 1, 1, 'a836099df19f4211e59168b3b9d10aa5', false);
INSERT INTO public.crashbot_crashes VALUES (1, 2, 1, '997553dee63e10df3b6e70011c80e5e4', false);
INSERT INTO public.crashbot_crashes VALUES (1, 3, 1, '57df2696502696e4d066a899d7d7cb41', false);
INSERT INTO public.crashbot_crashes VALUES (29, 1, 2, 'a836099df19f4211e59168b3b9d10aa5', false);
INSERT INTO public.crashbot_crashes VALUES (44, 1, 1, 'a836099df19f4211e59168b3b9d10aa5', false);
INSERT INTO public.crashbot_crashes VALUES (44, 2, 1, '997553dee63e10df3b6e70011c80e5e4', false);
INSERT INTO public.crashbot_crashes VALUES (44, 3, 1, '57df2696502696e4d066a899d7d7cb41', false);
INSERT INTO public.crashbot_crashes VALUES (72, 1, 3, 'a836099df19f4211e59168b3b9d10aa5', false);
INSERT INTO public.crashbot_crashes VALUES (87, 1, 1, 'a836099df19f4211e59168b3b9d10aa5', false);
INSERT INTO public.crashbot_crashes VALUES (87, 2, 1, '997553dee63e10df3b6e70011c80e5e4', false);
INSERT INTO public.crashbot_crashes VALUES (87, 3, 1, '57df2696502696e4d066a899d7d7cb41', false);
INSERT INTO public.crashbot_crashes VALUES (115, 1, 4, 'a836099df19f4211e59168b3b9d10aa5', false);
INSERT INTO public.crashbot_crashes VALUES (130, 1, 1, '26f7296b6658f0a3fcdd52030f2e9852', true);
INSERT INTO public.crashbot_crashes VALUES (130, 2, 1, 'a836099df19f4211e59168b3b9d10aa5', false);
INSERT INTO public.crashbot_crashes VALUES (130, 3, 1, '6f00c9a72fc48503433b054f7bdf2445', false);
INSERT INTO public.crashbot_crashes VALUES (130, 4, 1, '0cf3fde2a080e636f69306b843e866d9', false);
INSERT INTO public.crashbot_crashes VALUES (130, 5, 1, 'b83f359033736359dc093556d9d45a30', false);
INSERT INTO public.crashbot_files VALUES (130, 2, 1, 'e05652b5d724c39b7323c52de1f90fad', '["http://127.0.0.1:1/user-attachments/files/140/train.log", [{"name": "train.log", "text": "\u8bfb\u53d6\u6570\u636e\nstep 1\nRuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB\n", "line_numbers": null, "image": false, "problem": null}]]', 1800876349);
INSERT INTO public.crashbot_issues VALUES (1, 1, 1, 'acme/failed', '{"opened_at":"2026-12-26T11:25:47.278487Z","comment_id":3,"labels":{"own":["out-of-memory","needs-info","crash","cuda"],"changing":[],"shared":[],"barred":[]},"commands":{},"answered_command":0,"rule":"cuda.memory.pytorch","shadow":false,"thumbs":[0,0],"wrong_rules":[]}', 1798284347);
INSERT INTO public.crashbot_issues VALUES (1, 2, 1, 'acme/failed', '{"opened_at":"2026-12-26T11:25:47.511166Z","comment_id":17,"labels":{"own":["crash","python"],"changing":[],"shared":[],"barred":[]},"commands":{},"answered_command":0,"rule":"python.import.missing-module","shadow":false,"thumbs":[0,0],"wrong_rules":[]}', 1798284347);
INSERT INTO public.crashbot_issues VALUES (1, 3, 1, 'acme/failed', '{"opened_at":"2026-12-26T11:25:47.654441Z","comment_id":24,"labels":{"own":["crash","python"],"changing":[],"shared":[],"barred":[]},"commands":{},"answered_command":0,"rule":"python.import.missing-module","shadow":false,"thumbs":[0,0],"wrong_rules":[]}', 1798284347);
INSERT INTO public.crashbot_issues VALUES (29, 1, 2, 'left-failed/widgets', '{"opened_at":"2026-12-26T11:25:47.829033Z","comment_id":31,"labels":{"own":["out-of-memory","needs-info","crash","cuda"],"changing":[],"shared":[],"barred":[]},"commands":{},"answered_command":0,"rule":"cuda.memory.pytorch","shadow":false,"thumbs":[0,0],"wrong_rules":[]}', 1798284347);
INSERT INTO public.crashbot_issues VALUES (44, 1, 1, 'acme/delayed', '{"opened_at":"2026-12-26T11:25:47.997154Z","comment_id":46,"labels":{"own":["out-of-memory","needs-info","crash","cuda"],"changing":[],"shared":[],"barred":[]},"commands":{},"answered_command":0,"rule":"cuda.memory.pytorch","shadow":false,"thumbs":[0,0],"wrong_rules":[]}', 1798284348);
INSERT INTO public.crashbot_issues VALUES (44, 2, 1, 'acme/delayed', '{"opened_at":"2026-12-26T11:25:48.104803Z","comment_id":60,"labels":{"own":["crash","python"],"changing":[],"shared":[],"barred":[]},"commands":{},"answered_command":0,"rule":"python.import.missing-module","shadow":false,"thumbs":[0,0],"wrong_rules":[]}', 1798284348);
INSERT INTO public.crashbot_issues VALUES (44, 3, 1, 'acme/delayed', '{"opened_at":"2026-12-26T11:25:48.220149Z","comment_id":67,"labels":{"own":["crash","python"],"changing":[],"shared":[],"barred":[]},"commands":{},"answered_command":0,"rule":"python.import.missing-module","shadow":false,"thumbs":[0,0],"wrong_rules":[]}', 1798284348);
INSERT INTO public.crashbot_issues VALUES (72, 1, 3, 'left-delayed/widgets', '{"opened_at":"2026-12-26T11:25:48.343881Z","comment_id":74,"labels":{"own":["out-of-memory","needs-info","crash","cuda"],"changing":[],"shared":[],"barred":[]},"commands":{},"answered_command":0,"rule":"cuda.memory.pytorch","shadow":false,"thumbs":[0,0],"wrong_rules":[]}', 1798284348);
INSERT INTO public.crashbot_issues VALUES (87, 1, 1, 'acme/waiting', '{"opened_at":"2026-12-26T11:25:48.446334Z","comment_id":89,"labels":{"own":["out-of-memory","needs-info","crash","cuda"],"changing":[],"shared":[],"barred":[]},"commands":{},"answered_command":0,"rule":"cuda.memory.pytorch","shadow":false,"thumbs":[0,0],"wrong_rules":[]}', 1798284348);
INSERT INTO public.crashbot_issues VALUES (87, 2, 1, 'acme/waiting', '{"opened_at":"2026-12-26T11:25:48.543456Z","comment_id":103,"labels":{"own":["crash","python"],"changing":[],"shared":[],"barred":[]},"commands":{},"answered_command":0,"rule":"python.import.missing-module","shadow":false,"thumbs":[0,0],"wrong_rules":[]}', 1798284348);
INSERT INTO public.crashbot_issues VALUES (87, 3, 1, 'acme/waiting', '{"opened_at":"2026-12-26T11:25:48.666558Z","comment_id":110,"labels":{"own":["crash","python"],"changing":[],"shared":[],"barred":[]},"commands":{},"answered_command":0,"rule":"python.import.missing-module","shadow":false,"thumbs":[0,0],"wrong_rules":[]}', 1798284348);
INSERT INTO public.crashbot_issues VALUES (115, 1, 4, 'left-waiting/widgets', '{"opened_at":"2026-12-26T11:25:48.801294Z","comment_id":117,"labels":{"own":["out-of-memory","needs-info","crash","cuda"],"changing":[],"shared":[],"barred":[]},"commands":{},"answered_command":0,"rule":"cuda.memory.pytorch","shadow":false,"thumbs":[0,0],"wrong_rules":[]}', 1798284348);
INSERT INTO public.crashbot_issues VALUES (130, 1, 1, 'acme/widgets', '{"opened_at":"2026-12-26T11:25:48.945587Z","comment_id":132,"labels":{"own":["crash","python"],"changing":[],"shared":[],"barred":[]},"commands":{},"answered_command":0,"rule":"python.import.missing-module","shadow":false,"thumbs":[0,0],"wrong_rules":[]}', 1798284348);
INSERT INTO public.crashbot_issues VALUES (130, 2, 1, 'acme/widgets', '{"opened_at":"2026-12-26T11:25:49.327117Z","comment_id":142,"labels":{"own":["out-of-memory","needs-info","crash","cuda"],"changing":[],"shared":[],"barred":[]},"commands":{},"answered_command":0,"rule":"cuda.memory.pytorch","shadow":false,"thumbs":[0,0],"wrong_rules":[]}', 1798284349);
INSERT INTO public.crashbot_issues VALUES (130, 4, 1, 'acme/widgets', '{"opened_at":"2026-12-26T11:25:49.691039Z","comment_id":161,"labels":{"own":["crash","python"],"changing":[],"shared":[],"barred":[]},"commands":{"166":"mute"},"answered_command":166,"rule":"python.import.missing-module","shadow":false,"thumbs":[0,0],"wrong_rules":[]}', 1798284349);
INSERT INTO public.crashbot_issues VALUES (130, 3, 1, 'acme/widgets', '{"opened_at":"2026-12-26T11:25:49.436048Z","comment_id":155,"labels":{"own":["crash","python"],"changing":[],"shared":[],"barred":[]},"commands":{},"answered_command":0,"rule":"python.import.missing-module","shadow":false,"thumbs":[0,0],"wrong_rules":[]}', 1798284349);
INSERT INTO public.crashbot_issues VALUES (130, 5, 1, 'acme/widgets', '{"opened_at":"2026-12-26T11:25:50.227327Z","comment_id":null,"labels":{"own":[],"changing":[],"shared":[],"barred":[]},"commands":{"173":"wrong"},"answered_command":173,"rule":"python.import.missing-module","shadow":false,"thumbs":[0,0],"wrong_rules":["python.import.missing-module"]}', 1798284350);
INSERT INTO public.crashbot_marks VALUES ('schema', 1);
INSERT INTO public.crashbot_marks VALUES ('deliveries-checked-until', 1798284046);
INSERT INTO public.crashbot_replicas VALUES ('a96217d7841f43cd916113ff416d2e04', 1798284350);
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
ALTER TABLE ONLY public.crashbot_crashes
    ADD CONSTRAINT crashbot_crashes_pkey PRIMARY KEY (repository_id, number);
ALTER TABLE ONLY public.crashbot_files
    ADD CONSTRAINT crashbot_files_pkey PRIMARY KEY (repository_id, number, url_digest);
ALTER TABLE ONLY public.crashbot_issues
    ADD CONSTRAINT crashbot_issues_pkey PRIMARY KEY (repository_id, number);
ALTER TABLE ONLY public.crashbot_marks
    ADD CONSTRAINT crashbot_marks_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.crashbot_replicas
    ADD CONSTRAINT crashbot_replicas_pkey PRIMARY KEY (id);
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
CREATE INDEX crashbot_crashes_by_signature ON public.crashbot_crashes USING btree (repository_id, signature_digest);
CREATE INDEX ix_crashbot_crashes_installation ON public.crashbot_crashes USING btree (installation);
CREATE INDEX ix_crashbot_files_expires_at ON public.crashbot_files USING btree (expires_at);
CREATE INDEX ix_crashbot_files_installation ON public.crashbot_files USING btree (installation);
CREATE INDEX ix_crashbot_issues_installation ON public.crashbot_issues USING btree (installation);
ALTER TABLE ONLY dbos.notifications
    ADD CONSTRAINT notifications_destination_uuid_fkey FOREIGN KEY (destination_uuid) REFERENCES dbos.workflow_status(workflow_uuid) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY dbos.streams
    ADD CONSTRAINT streams_workflow_uuid_fkey FOREIGN KEY (workflow_uuid) REFERENCES dbos.workflow_status(workflow_uuid) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY dbos.workflow_events_history
    ADD CONSTRAINT workflow_events_history_workflow_uuid_fkey FOREIGN KEY (workflow_uuid) REFERENCES dbos.workflow_status(workflow_uuid) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY dbos.workflow_events
    ADD CONSTRAINT workflow_events_workflow_uuid_fkey FOREIGN KEY (workflow_uuid) REFERENCES dbos.workflow_status(workflow_uuid) ON UPDATE CASCADE ON DELETE CASCADE;
