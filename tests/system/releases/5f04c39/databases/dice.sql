SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

CREATE FUNCTION public.refuse_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
    raise exception '% is append-only', tg_table_name;
end $$;


SET default_tablespace = '';

SET default_table_access_method = heap;

CREATE TABLE public.cups (
    game uuid NOT NULL,
    seq bigint NOT NULL,
    commitment text NOT NULL,
    seeds text[] NOT NULL,
    missing integer NOT NULL,
    rolls bigint NOT NULL,
    revealed boolean NOT NULL
)
WITH (fillfactor='70');


CREATE TABLE public.faces (
    sides integer NOT NULL,
    face integer NOT NULL,
    stripe integer NOT NULL,
    served bigint NOT NULL
)
WITH (fillfactor='20');


CREATE TABLE public.flyway_schema_history (
    installed_rank integer NOT NULL,
    version character varying(50),
    description character varying(200) NOT NULL,
    type character varying(20) NOT NULL,
    script character varying(1000) NOT NULL,
    checksum integer,
    installed_by character varying(100) NOT NULL,
    installed_on timestamp without time zone DEFAULT now() NOT NULL,
    execution_time integer NOT NULL,
    success boolean NOT NULL
);


CREATE TABLE public.idempotency_keys (
    id uuid NOT NULL,
    request uuid NOT NULL,
    status integer,
    body text,
    claimed_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone
);


CREATE TABLE public.inbox_positions (
    topic text NOT NULL,
    partition integer NOT NULL,
    next_offset bigint NOT NULL,
    previous_offset bigint DEFAULT 0 NOT NULL
)
WITH (fillfactor='10');


CREATE TABLE public.outbox (
    id bigint NOT NULL,
    topic text NOT NULL,
    key text NOT NULL,
    type text NOT NULL,
    payload text NOT NULL,
    traceparent text,
    queued_at timestamp with time zone DEFAULT now() NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='5000', vacuum_truncate=off, toast_tuple_target='8160');


ALTER TABLE public.outbox ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.outbox_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


CREATE TABLE public.parked_messages (
    id bigint NOT NULL,
    topic text NOT NULL,
    partition integer NOT NULL,
    kafka_offset bigint NOT NULL,
    key bytea,
    type bytea NOT NULL,
    payload bytea NOT NULL,
    reason bytea NOT NULL,
    parked_at timestamp with time zone NOT NULL
);


ALTER TABLE public.parked_messages ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.parked_messages_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


CREATE TABLE public.recovery_checkpoints (
    partition integer NOT NULL,
    next_offset bigint NOT NULL
);


INSERT INTO public.cups VALUES ('5b4017af-0b7d-4548-97d3-cadb1a858c27', 10, '92492d5f10563d15eede833fdd418598516039d58006f84cacc09c978623d603', '{}', 0, 3, true);
INSERT INTO public.cups VALUES ('0c584fac-c4ec-40e9-8ff7-4a491a914aed', 14, '1d5aa56619397d10f094b17cdd618baf0029d8efaaacd05a929ce7411d7b3368', '{}', 0, 4, true);
INSERT INTO public.cups VALUES ('3eb5510f-af4d-4f03-b215-df5ee4452a24', 34, '39faebf27116f530a7b75fb0b2e8503832bdd684de3f81243e53a434bd159d50', '{"","","","","","",""}', 0, 14, false);
INSERT INTO public.cups VALUES ('77b2f5cc-f1a8-4abf-96e9-daa63a576912', 14, 'b8dd62a46443ebc988784b54c7ac92154fcc6f61980efae06cadad49ee9ef51c', '{}', 0, 4, true);
INSERT INTO public.cups VALUES ('ba2c41ba-b096-4d5b-90e8-67d7241c79c2', 5, '46b038692ec438c1a9c00573e05930c2bf3cccb97f70428716771998bec618a9', '{}', 0, 1, true);
INSERT INTO public.cups VALUES ('74a52789-a99a-4540-bb39-076e36bb7efa', 3, '57229264662162b1f17c2e3eb1027c6432aede15ebec52c72ff7f70648472820', '{"",""}', 0, 1, false);
INSERT INTO public.cups VALUES ('398cfc99-f156-438a-a2e5-fea8ac9a6aa4', 3, '0de0e7d58ecfd84244385c307db36c2f237480fcbae267762f7736295eb76898', '{"",""}', 0, 1, false);
INSERT INTO public.cups VALUES ('81761fb6-e620-4608-98f7-974686497eff', 3, '2adb036cdeaca5a4ee38e43231fa9080797a8b2ff0ef99f3963bb464fc5191c6', '{f5f1335a17e11d934de8d667bcc9bdc237536c53ee36fd45dc8379ac3fae70f2,""}', 1, 0, false);


INSERT INTO public.faces VALUES (7, 7, 0, 4);
INSERT INTO public.faces VALUES (6, 1, 0, 3);
INSERT INTO public.faces VALUES (6, 3, 0, 6);
INSERT INTO public.faces VALUES (6, 5, 0, 9);
INSERT INTO public.faces VALUES (6, 2, 0, 3);
INSERT INTO public.faces VALUES (6, 4, 0, 4);
INSERT INTO public.faces VALUES (6, 6, 0, 10);
INSERT INTO public.faces VALUES (7, 2, 0, 2);
INSERT INTO public.faces VALUES (7, 4, 0, 2);
INSERT INTO public.faces VALUES (7, 5, 0, 4);
INSERT INTO public.faces VALUES (7, 3, 0, 2);
INSERT INTO public.faces VALUES (7, 6, 0, 2);
INSERT INTO public.faces VALUES (7, 1, 0, 5);


INSERT INTO public.flyway_schema_history VALUES (1, '1.0', 'platform', 'SQL', 'db/platform/V1_0__platform.sql', -1499938153, 'dice', '2026-12-31 10:10:47.795508', 63, true);
INSERT INTO public.flyway_schema_history VALUES (2, '1.1', 'dice', 'SQL', 'db/migration/V1_1__dice.sql', 510770642, 'dice', '2026-12-31 10:10:47.988238', 18, true);


INSERT INTO public.inbox_positions VALUES ('game-events', 1, 7, 6);
INSERT INTO public.inbox_positions VALUES ('game-events', 0, 99, 95);


SELECT pg_catalog.setval('public.outbox_id_seq', 40, true);


SELECT pg_catalog.setval('public.parked_messages_id_seq', 1, false);


ALTER TABLE ONLY public.cups
    ADD CONSTRAINT cups_pkey PRIMARY KEY (game);


ALTER TABLE ONLY public.faces
    ADD CONSTRAINT faces_pkey PRIMARY KEY (sides, face, stripe);


ALTER TABLE ONLY public.flyway_schema_history
    ADD CONSTRAINT flyway_schema_history_pk PRIMARY KEY (installed_rank);


ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.inbox_positions
    ADD CONSTRAINT inbox_positions_pkey PRIMARY KEY (topic, partition);


ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.parked_messages
    ADD CONSTRAINT parked_messages_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.recovery_checkpoints
    ADD CONSTRAINT recovery_checkpoints_pkey PRIMARY KEY (partition);


CREATE INDEX flyway_schema_history_s_idx ON public.flyway_schema_history USING btree (success);


CREATE INDEX idempotency_keys_expires_at_idx ON public.idempotency_keys USING btree (expires_at) WHERE (expires_at IS NOT NULL);
