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


CREATE TABLE public.players (
    id text NOT NULL,
    name text NOT NULL,
    suspended boolean NOT NULL
);


CREATE TABLE public.rated_games (
    id uuid NOT NULL,
    rules text NOT NULL,
    players character varying[] NOT NULL,
    places integer[],
    ended_at timestamp with time zone,
    CONSTRAINT rated_games_check CHECK (((places IS NULL) = (ended_at IS NULL)))
);


CREATE TABLE public.ratings (
    player text NOT NULL,
    rules text NOT NULL,
    rating double precision NOT NULL,
    deviation double precision NOT NULL,
    volatility double precision NOT NULL,
    games integer NOT NULL
);


CREATE TABLE public.recovery_checkpoints (
    partition integer NOT NULL,
    next_offset bigint NOT NULL
);


CREATE TABLE public.seats (
    table_id uuid NOT NULL,
    place integer NOT NULL,
    hold uuid NOT NULL,
    player text NOT NULL,
    commitment text,
    status text NOT NULL,
    call uuid,
    reserved_at timestamp with time zone NOT NULL,
    played boolean DEFAULT false NOT NULL
);


CREATE TABLE public.tables (
    id uuid NOT NULL,
    "position" bigint NOT NULL,
    phase text NOT NULL,
    rules text NOT NULL,
    options text NOT NULL,
    size integer NOT NULL,
    currency text NOT NULL,
    stake bigint NOT NULL,
    rake_bps integer NOT NULL,
    bots integer NOT NULL,
    turn_seconds integer NOT NULL,
    auto_roll boolean NOT NULL,
    creator text,
    invite character varying[],
    founding_call uuid,
    expires_at timestamp with time zone NOT NULL,
    due_at timestamp with time zone
);


ALTER TABLE public.tables ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.tables_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


CREATE TABLE public.tickets (
    id uuid NOT NULL,
    "position" bigint NOT NULL,
    phase text NOT NULL,
    live boolean NOT NULL,
    pool uuid NOT NULL,
    rules text NOT NULL,
    options text NOT NULL,
    size integer NOT NULL,
    currency text NOT NULL,
    stake bigint NOT NULL,
    rake_bps integer NOT NULL,
    hold uuid NOT NULL,
    player text NOT NULL,
    commitment text,
    call uuid,
    reserved_at timestamp with time zone NOT NULL,
    rating double precision NOT NULL,
    bots_after_seconds integer,
    expires_at timestamp with time zone NOT NULL,
    game uuid
);


ALTER TABLE public.tickets ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.tickets_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


INSERT INTO public.flyway_schema_history VALUES (1, '1.0', 'platform', 'SQL', 'db/platform/V1_0__platform.sql', -1499938153, 'lobby', '2026-12-31 10:10:48.172534', 83, true);
INSERT INTO public.flyway_schema_history VALUES (2, '1.1', 'lobby', 'SQL', 'db/migration/V1_1__lobby.sql', -2031565953, 'lobby', '2026-12-31 10:10:48.40136', 142, true);


INSERT INTO public.idempotency_keys VALUES ('2bf70650-162d-8a65-9b08-5a547ea8f272', 'cca55c2e-9a16-819d-860a-92959ec6debd', 201, '{"issuedAt":"2026-12-31T10:10:54.665Z"}', '2026-12-31 10:10:54.66+00', '2027-01-02 10:10:54.651445+00');
INSERT INTO public.idempotency_keys VALUES ('6696f9cc-9863-885e-bad3-698c78d37ef4', '66cc333a-8993-8119-b9f3-37d81ee8fd15', 201, '{"issuedAt":"2026-12-31T10:10:54.783Z"}', '2026-12-31 10:10:54.782+00', '2027-01-02 10:10:54.778794+00');
INSERT INTO public.idempotency_keys VALUES ('8b48f5a6-12d9-869e-9c58-aeda8fe2b888', 'ec56211a-8787-899b-b1a1-cd0098b402fb', 201, '{"issuedAt":"2026-12-31T10:10:54.833Z"}', '2026-12-31 10:10:54.831+00', '2027-01-02 10:10:54.82852+00');
INSERT INTO public.idempotency_keys VALUES ('389ba339-4def-8ead-898e-15d4b6f765af', '068a494e-4a72-8558-a57f-2742f2485be9', 201, '{"issuedAt":"2026-12-31T10:10:54.891Z"}', '2026-12-31 10:10:54.89+00', '2027-01-02 10:10:54.887485+00');
INSERT INTO public.idempotency_keys VALUES ('cc220fc7-88f4-8dd9-9d69-c053d83cedf8', 'c2ed4784-f946-8aab-92c9-aedf9bb7fa79', 201, '{"issuedAt":"2026-12-31T10:10:54.933Z"}', '2026-12-31 10:10:54.932+00', '2027-01-02 10:10:54.92973+00');
INSERT INTO public.idempotency_keys VALUES ('2d42e895-d6f0-8923-a13f-ce96b08f0857', 'b27a3f7c-b76f-85a5-a9e5-4bd8c48aa445', 201, '{"issuedAt":"2026-12-31T10:10:54.984Z"}', '2026-12-31 10:10:54.983+00', '2027-01-02 10:10:54.981375+00');
INSERT INTO public.idempotency_keys VALUES ('69107fde-261e-8303-8a51-6111a3e389c6', 'fa472062-e5f1-8ddd-8a08-532aac2e7558', 201, '{"issuedAt":"2026-12-31T10:10:55.035Z"}', '2026-12-31 10:10:55.034+00', '2027-01-02 10:10:55.032898+00');
INSERT INTO public.idempotency_keys VALUES ('4ed9a559-2aab-8e68-a896-db23e1cbb665', 'c18b63c8-75d3-85c4-aac7-715a1a35c809', 201, '{"issuedAt":"2026-12-31T10:10:55.072Z"}', '2026-12-31 10:10:55.071+00', '2027-01-02 10:10:55.06817+00');
INSERT INTO public.idempotency_keys VALUES ('1d6daa22-c93f-859f-98ef-e8959e0c185a', 'a7ae055a-570e-8e3d-b706-7b6a44a9ddeb', 201, '{"issuedAt":"2026-12-31T10:10:55.139Z"}', '2026-12-31 10:10:55.138+00', '2027-01-02 10:10:55.135795+00');
INSERT INTO public.idempotency_keys VALUES ('80b1cef8-a73d-486f-8d2a-be28df784348', '80b1cef8-a73d-486f-8d2a-be28df784348', 201, '{"id":"guest-f28d0309-aa2b-41f3-85aa-c982e429feed","name":"A guest","suspended":false}', '2026-12-31 10:10:55.207+00', '2027-01-02 10:10:55.205105+00');
INSERT INTO public.idempotency_keys VALUES ('da97ff09-8b54-8772-87a8-ca509dd7bc6c', '38acecba-0fcc-8c7c-b0a5-53b796781b3c', 201, '{"id":"5b4017af-0b7d-4548-97d3-cadb1a858c27","status":"open","rules":"azar","options":{"sides":6},"currency":"MRV","stake":100,"buyIn":100,"rakeBps":250,"turnSeconds":30,"autoRoll":false,"size":2,"bots":0,"seats":[{"player":"elena","name":"Elena"}],"creator":"elena","invite":["elena","fermin"],"expiresAt":"2027-01-01T10:10:56.098Z"}', '2026-12-31 10:10:56.098+00', '2027-01-02 10:10:56.095162+00');
INSERT INTO public.idempotency_keys VALUES ('e54e621a-e755-8ee8-972f-f8d9cf9f9992', '686d807c-6547-89fb-b3e0-145bfc3b296f', 200, '{"id":"5b4017af-0b7d-4548-97d3-cadb1a858c27","status":"started","rules":"azar","options":{"sides":6},"currency":"MRV","stake":100,"buyIn":100,"rakeBps":250,"turnSeconds":30,"autoRoll":false,"size":2,"bots":0,"seats":[{"player":"elena","name":"Elena"},{"player":"fermin","name":"Fermin"}],"creator":"elena","invite":["elena","fermin"],"expiresAt":"2027-01-01T10:10:56.098Z"}', '2026-12-31 10:10:56.429+00', '2027-01-02 10:10:56.426893+00');
INSERT INTO public.idempotency_keys VALUES ('65b218d1-a6fb-8dbe-9d55-7d1eb61302fd', '5a357bdb-e1b7-82e1-a85d-a8ec5c2ecf35', 201, '{"id":"0c584fac-c4ec-40e9-8ff7-4a491a914aed","status":"open","rules":"azar","options":{"sides":6},"currency":"EUR","stake":1000,"buyIn":1000,"rakeBps":250,"turnSeconds":30,"autoRoll":false,"size":2,"bots":0,"seats":[{"player":"ana","name":"Ana"}],"creator":"ana","expiresAt":"2027-01-01T10:10:58.500Z"}', '2026-12-31 10:10:58.5+00', '2027-01-02 10:10:58.49819+00');
INSERT INTO public.idempotency_keys VALUES ('8fa32c54-3bac-8ba7-90cb-85d03228d6a5', '3be5187d-02c7-8ca5-a6cf-6ffd8c7363c9', 200, '{"id":"0c584fac-c4ec-40e9-8ff7-4a491a914aed","status":"started","rules":"azar","options":{"sides":6},"currency":"EUR","stake":1000,"buyIn":1000,"rakeBps":250,"turnSeconds":30,"autoRoll":false,"size":2,"bots":0,"seats":[{"player":"ana","name":"Ana"},{"player":"bruno","name":"Bruno"}],"creator":"ana","expiresAt":"2027-01-01T10:10:58.500Z"}', '2026-12-31 10:10:58.596+00', '2027-01-02 10:10:58.59407+00');
INSERT INTO public.idempotency_keys VALUES ('72df0712-ec40-8d55-bf71-df56db7c194d', '45fca38f-f81b-81a2-8ba9-33ece1a2753a', 201, '{"id":"77b2f5cc-f1a8-4abf-96e9-daa63a576912","status":"open","rules":"azar","options":{"sides":6},"currency":"MRV","stake":100,"buyIn":100,"rakeBps":250,"turnSeconds":30,"autoRoll":false,"size":2,"bots":0,"seats":[{"player":"carla","name":"Carla"}],"creator":"carla","expiresAt":"2027-01-01T10:10:59.415Z"}', '2026-12-31 10:10:59.415+00', '2027-01-02 10:10:59.413461+00');
INSERT INTO public.idempotency_keys VALUES ('6dbd0e9a-8f1f-8dce-93b7-ad08c596bbb1', '8f565d2b-c1ea-8656-858f-1d7c19190a53', 200, '{"id":"77b2f5cc-f1a8-4abf-96e9-daa63a576912","status":"started","rules":"azar","options":{"sides":6},"currency":"MRV","stake":100,"buyIn":100,"rakeBps":250,"turnSeconds":30,"autoRoll":false,"size":2,"bots":0,"seats":[{"player":"carla","name":"Carla"},{"player":"diego","name":"Diego"}],"creator":"carla","expiresAt":"2027-01-01T10:10:59.415Z"}', '2026-12-31 10:10:59.502+00', '2027-01-02 10:10:59.50055+00');
INSERT INTO public.idempotency_keys VALUES ('dcd8d06d-3b4a-8b33-8ce7-7019078e66c1', '7ec14dce-f3ea-86c0-a977-8564137be3fe', 201, '{"id":"ba2c41ba-b096-4d5b-90e8-67d7241c79c2","status":"open","rules":"azar","options":{"sides":6},"currency":"EUR","stake":1000,"buyIn":1000,"rakeBps":250,"turnSeconds":30,"autoRoll":false,"size":2,"bots":0,"seats":[{"player":"ana","name":"Ana"}],"creator":"ana","expiresAt":"2027-01-01T10:11:00.220Z"}', '2026-12-31 10:11:00.22+00', '2027-01-02 10:11:00.218269+00');
INSERT INTO public.idempotency_keys VALUES ('66d82404-e620-8f8b-a069-80dd76a90b97', '7ee72470-93ba-8e8d-aaed-1fb30bfa51b7', 200, '{"id":"ba2c41ba-b096-4d5b-90e8-67d7241c79c2","status":"started","rules":"azar","options":{"sides":6},"currency":"EUR","stake":1000,"buyIn":1000,"rakeBps":250,"turnSeconds":30,"autoRoll":false,"size":2,"bots":0,"seats":[{"player":"ana","name":"Ana"},{"player":"bruno","name":"Bruno"}],"creator":"ana","expiresAt":"2027-01-01T10:11:00.220Z"}', '2026-12-31 10:11:00.298+00', '2027-01-02 10:11:00.296707+00');
INSERT INTO public.idempotency_keys VALUES ('1106032c-daac-853a-9acb-342fee7540bd', '250943b5-81b3-8d77-9462-7a3df85aee8d', 201, '{"id":"74a52789-a99a-4540-bb39-076e36bb7efa","status":"open","rules":"welschschach","options":{"leap":"diagonal"},"currency":"EUR","stake":2000,"buyIn":2000,"rakeBps":250,"turnSeconds":86400,"autoRoll":false,"size":2,"bots":0,"seats":[],"expiresAt":"2027-01-01T10:11:00.713Z"}', '2026-12-31 10:11:00.713+00', '2027-01-02 10:11:00.711332+00');
INSERT INTO public.idempotency_keys VALUES ('7ce8e903-b38d-8f6b-9f61-768d3471a6eb', '5b2048e5-5499-889e-b08c-5a4f58a14b2e', 200, '{"id":"74a52789-a99a-4540-bb39-076e36bb7efa","status":"open","rules":"welschschach","options":{"leap":"diagonal"},"currency":"EUR","stake":2000,"buyIn":2000,"rakeBps":250,"turnSeconds":86400,"autoRoll":false,"size":2,"bots":0,"seats":[{"player":"ana","name":"Ana"}],"expiresAt":"2027-01-01T10:11:00.713Z"}', '2026-12-31 10:11:00.742+00', '2027-01-02 10:11:00.740753+00');
INSERT INTO public.idempotency_keys VALUES ('4694f649-7110-8dfe-b70f-60cda2669d56', '234b3636-f776-8d57-89a3-62e4ac1496c8', 200, '{"id":"74a52789-a99a-4540-bb39-076e36bb7efa","status":"started","rules":"welschschach","options":{"leap":"diagonal"},"currency":"EUR","stake":2000,"buyIn":2000,"rakeBps":250,"turnSeconds":86400,"autoRoll":false,"size":2,"bots":0,"seats":[{"player":"ana","name":"Ana"},{"player":"bruno","name":"Bruno"}],"expiresAt":"2027-01-01T10:11:00.713Z"}', '2026-12-31 10:11:00.824+00', '2027-01-02 10:11:00.823298+00');
INSERT INTO public.idempotency_keys VALUES ('45d5543a-60e0-8eea-b463-3a7ceb6c5c9f', '7425cc59-8fb4-8e89-be0a-5f87431d6330', 201, '{"id":"398cfc99-f156-438a-a2e5-fea8ac9a6aa4","status":"open","rules":"azar","options":{"sides":6},"currency":"MRV","stake":50,"buyIn":50,"rakeBps":250,"turnSeconds":86400,"autoRoll":false,"size":2,"bots":0,"seats":[{"player":"carla","name":"Carla"}],"creator":"carla","expiresAt":"2027-01-01T10:11:01.675Z"}', '2026-12-31 10:11:01.675+00', '2027-01-02 10:11:01.673502+00');
INSERT INTO public.idempotency_keys VALUES ('ac7e1811-44b3-8ce5-97eb-11c56fcc383e', '0f3d02c3-4086-8112-b444-a0efa293d051', 200, '{"id":"398cfc99-f156-438a-a2e5-fea8ac9a6aa4","status":"started","rules":"azar","options":{"sides":6},"currency":"MRV","stake":50,"buyIn":50,"rakeBps":250,"turnSeconds":86400,"autoRoll":false,"size":2,"bots":0,"seats":[{"player":"carla","name":"Carla"},{"player":"diego","name":"Diego"}],"creator":"carla","expiresAt":"2027-01-01T10:11:01.675Z"}', '2026-12-31 10:11:01.753+00', '2027-01-02 10:11:01.751329+00');
INSERT INTO public.idempotency_keys VALUES ('c3281349-b5fa-803e-ada8-9c4e7fb402f7', '9d036f36-a4fe-8825-aab5-e972f3c84db8', 201, '{"id":"e708e788-40f0-41ae-aa3d-0d8ab4c8ad00","status":"open","rules":"welschschach","options":{"leap":"diagonal"},"currency":"EUR","stake":500,"buyIn":500,"rakeBps":250,"turnSeconds":600,"autoRoll":false,"size":2,"bots":0,"seats":[{"player":"carla","name":"Carla"}],"creator":"carla","expiresAt":"2027-01-01T10:11:01.994Z"}', '2026-12-31 10:11:01.994+00', '2027-01-02 10:11:01.992198+00');
INSERT INTO public.idempotency_keys VALUES ('b66c5c46-3ec6-888c-bc46-4918be07afed', '980995a4-732d-8aea-9f8e-99353d0c2a6e', 201, '{"id":"01c838bd-c246-4402-9c77-0b746fbfbf1a","status":"waiting","player":"diego","rules":"azar","options":{"sides":6},"currency":"MRV","stake":70,"buyIn":70,"rakeBps":250,"size":2,"expiresAt":"2027-01-01T10:11:02.086Z"}', '2026-12-31 10:11:02.084+00', '2027-01-02 10:11:02.079561+00');
INSERT INTO public.idempotency_keys VALUES ('12766751-afb0-8596-bd14-32e6e5156e8d', 'abda6657-52df-8a19-b06b-132c51751324', 201, '{"id":"81761fb6-e620-4608-98f7-974686497eff","status":"open","rules":"azar","options":{"sides":6},"currency":"MRV","stake":50,"buyIn":50,"rakeBps":250,"turnSeconds":86400,"autoRoll":false,"size":2,"bots":0,"seats":[{"player":"carla","name":"Carla"}],"creator":"carla","expiresAt":"2027-01-01T10:11:02.191Z"}', '2026-12-31 10:11:02.191+00', '2027-01-02 10:11:02.188515+00');
INSERT INTO public.idempotency_keys VALUES ('03464f89-bf5d-8b0c-8c9c-8280493602c9', 'fc792a2c-8d83-896d-aa8c-a955dccb2244', 200, '{"id":"81761fb6-e620-4608-98f7-974686497eff","status":"started","rules":"azar","options":{"sides":6},"currency":"MRV","stake":50,"buyIn":50,"rakeBps":250,"turnSeconds":86400,"autoRoll":false,"size":2,"bots":0,"seats":[{"player":"carla","name":"Carla"},{"player":"diego","name":"Diego"}],"creator":"carla","expiresAt":"2027-01-01T10:11:02.191Z"}', '2026-12-31 10:11:02.301+00', '2027-01-02 10:11:02.300042+00');
INSERT INTO public.idempotency_keys VALUES ('3d896aae-35ab-8762-94f0-0190413f3b77', '30c0b2bf-89d4-8cdb-bf41-2449b846d97e', 201, '{"id":"3eb5510f-af4d-4f03-b215-df5ee4452a24","status":"open","rules":"escaques","options":{"rounds":3},"currency":"MRV","stake":10,"buyIn":120,"rakeBps":250,"turnSeconds":86400,"autoRoll":false,"size":7,"bots":5,"seats":[{"player":"carla","name":"Carla"},{"player":"house:1","bot":true},{"player":"house:2","bot":true},{"player":"house:3","bot":true},{"player":"house:4","bot":true},{"player":"house:5","bot":true}],"creator":"carla","expiresAt":"2027-01-01T10:11:02.650Z"}', '2026-12-31 10:11:02.65+00', '2027-01-02 10:11:02.647806+00');
INSERT INTO public.idempotency_keys VALUES ('441f05e9-eb69-808f-b563-256c253779e6', '87c96dc7-5152-88c9-8c62-3a43cb42d914', 200, '{"id":"3eb5510f-af4d-4f03-b215-df5ee4452a24","status":"started","rules":"escaques","options":{"rounds":3},"currency":"MRV","stake":10,"buyIn":120,"rakeBps":250,"turnSeconds":86400,"autoRoll":false,"size":7,"bots":5,"seats":[{"player":"carla","name":"Carla"},{"player":"diego","name":"Diego"},{"player":"house:1","bot":true},{"player":"house:2","bot":true},{"player":"house:3","bot":true},{"player":"house:4","bot":true},{"player":"house:5","bot":true}],"creator":"carla","expiresAt":"2027-01-01T10:11:02.650Z"}', '2026-12-31 10:11:02.733+00', '2027-01-02 10:11:02.726966+00');


INSERT INTO public.inbox_positions VALUES ('game-events', 1, 7, 5);
INSERT INTO public.inbox_positions VALUES ('ledger-events', 0, 29, 28);
INSERT INTO public.inbox_positions VALUES ('game-events', 0, 102, 100);
INSERT INTO public.inbox_positions VALUES ('ledger-events', 1, 10, 9);


INSERT INTO public.players VALUES ('ana', 'Ana', false);
INSERT INTO public.players VALUES ('bruno', 'Bruno', false);
INSERT INTO public.players VALUES ('carla', 'Carla', false);
INSERT INTO public.players VALUES ('diego', 'Diego', false);
INSERT INTO public.players VALUES ('elena', 'Elena', false);
INSERT INTO public.players VALUES ('fermin', 'Fermin', false);
INSERT INTO public.players VALUES ('hugo', 'Hugo', false);
INSERT INTO public.players VALUES ('ines', 'Ines', false);
INSERT INTO public.players VALUES ('gil', 'Gil Pérez', true);
INSERT INTO public.players VALUES ('guest-f28d0309-aa2b-41f3-85aa-c982e429feed', 'A guest', false);


INSERT INTO public.rated_games VALUES ('5b4017af-0b7d-4548-97d3-cadb1a858c27', 'azar', '{elena,fermin}', '{1,2}', '2026-12-31 10:10:57.885+00');
INSERT INTO public.rated_games VALUES ('0c584fac-c4ec-40e9-8ff7-4a491a914aed', 'azar', '{ana,bruno}', '{1,2}', '2026-12-31 10:10:59.196+00');
INSERT INTO public.rated_games VALUES ('77b2f5cc-f1a8-4abf-96e9-daa63a576912', 'azar', '{carla,diego}', '{2,1}', '2026-12-31 10:11:00.069+00');
INSERT INTO public.rated_games VALUES ('ba2c41ba-b096-4d5b-90e8-67d7241c79c2', 'azar', '{ana,bruno}', NULL, NULL);
INSERT INTO public.rated_games VALUES ('74a52789-a99a-4540-bb39-076e36bb7efa', 'welschschach', '{ana,bruno}', NULL, NULL);
INSERT INTO public.rated_games VALUES ('398cfc99-f156-438a-a2e5-fea8ac9a6aa4', 'azar', '{carla,diego}', NULL, NULL);
INSERT INTO public.rated_games VALUES ('81761fb6-e620-4608-98f7-974686497eff', 'azar', '{carla,diego}', NULL, NULL);


INSERT INTO public.ratings VALUES ('elena', 'azar', 1662.310893906298, 290.31896371798047, 0.05999967537233814, 1);
INSERT INTO public.ratings VALUES ('fermin', 'azar', 1337.689106093702, 290.31896371798047, 0.05999967537233814, 1);
INSERT INTO public.ratings VALUES ('bruno', 'azar', 1337.689106093702, 290.31896371798047, 0.05999967537233814, 1);
INSERT INTO public.ratings VALUES ('ana', 'azar', 1662.310893906298, 290.31896371798047, 0.05999967537233814, 1);
INSERT INTO public.ratings VALUES ('diego', 'azar', 1662.310893906298, 290.31896371798047, 0.05999967537233814, 1);
INSERT INTO public.ratings VALUES ('carla', 'azar', 1337.689106093702, 290.31896371798047, 0.05999967537233814, 1);


INSERT INTO public.seats VALUES ('5b4017af-0b7d-4548-97d3-cadb1a858c27', 0, '3ba6385a-7bb3-4483-aca9-f8db1251b8e3', 'elena', NULL, 'CONFIRMED', NULL, '2026-12-31 10:10:56.1+00', true);
INSERT INTO public.seats VALUES ('5b4017af-0b7d-4548-97d3-cadb1a858c27', 1, '2e46f6f9-1baa-4539-9adf-00d0b5781376', 'fermin', NULL, 'CONFIRMED', NULL, '2026-12-31 10:10:56.437+00', true);
INSERT INTO public.seats VALUES ('0c584fac-c4ec-40e9-8ff7-4a491a914aed', 0, 'bc393e9e-b9a6-48ab-9930-86c3fe3b837a', 'ana', NULL, 'CONFIRMED', NULL, '2026-12-31 10:10:58.501+00', true);
INSERT INTO public.seats VALUES ('0c584fac-c4ec-40e9-8ff7-4a491a914aed', 1, '1537e6cf-16c8-4414-a864-f8fee0545575', 'bruno', NULL, 'CONFIRMED', NULL, '2026-12-31 10:10:58.602+00', true);
INSERT INTO public.seats VALUES ('3eb5510f-af4d-4f03-b215-df5ee4452a24', 1, '7ba49db8-d8ad-4cfb-8d38-ea700b36f1ee', 'diego', NULL, 'CONFIRMED', NULL, '2026-12-31 10:11:02.736+00', true);
INSERT INTO public.seats VALUES ('77b2f5cc-f1a8-4abf-96e9-daa63a576912', 0, 'bdc61595-dc49-4460-a53e-4c6bcbb63282', 'carla', NULL, 'CONFIRMED', NULL, '2026-12-31 10:10:59.416+00', true);
INSERT INTO public.seats VALUES ('77b2f5cc-f1a8-4abf-96e9-daa63a576912', 1, 'e17bc28c-b119-41ec-8166-ad3ccfba9758', 'diego', NULL, 'CONFIRMED', NULL, '2026-12-31 10:10:59.506+00', true);
INSERT INTO public.seats VALUES ('3eb5510f-af4d-4f03-b215-df5ee4452a24', 2, '1fffb8cb-aa45-4834-97f4-7436dce54f47', 'house:1', NULL, 'CONFIRMED', NULL, '2026-12-31 10:11:02.651+00', true);
INSERT INTO public.seats VALUES ('3eb5510f-af4d-4f03-b215-df5ee4452a24', 3, 'cef16713-70dc-48ae-b133-b19ecf0d5334', 'house:2', NULL, 'CONFIRMED', NULL, '2026-12-31 10:11:02.651+00', true);
INSERT INTO public.seats VALUES ('3eb5510f-af4d-4f03-b215-df5ee4452a24', 4, 'e149f598-cbcd-4684-bebd-4679726d16c8', 'house:3', NULL, 'CONFIRMED', NULL, '2026-12-31 10:11:02.651+00', true);
INSERT INTO public.seats VALUES ('ba2c41ba-b096-4d5b-90e8-67d7241c79c2', 0, 'b13b8f04-380d-4a83-b848-74782109cd72', 'ana', NULL, 'CONFIRMED', NULL, '2026-12-31 10:11:00.223+00', true);
INSERT INTO public.seats VALUES ('ba2c41ba-b096-4d5b-90e8-67d7241c79c2', 1, 'e166ab00-da90-4da8-9b32-6ed9ad724584', 'bruno', NULL, 'CONFIRMED', NULL, '2026-12-31 10:11:00.302+00', true);
INSERT INTO public.seats VALUES ('3eb5510f-af4d-4f03-b215-df5ee4452a24', 5, 'aa26a939-c321-47a3-9501-e1177d289d11', 'house:4', NULL, 'CONFIRMED', NULL, '2026-12-31 10:11:02.651+00', true);
INSERT INTO public.seats VALUES ('3eb5510f-af4d-4f03-b215-df5ee4452a24', 6, 'c92f3375-bebd-4b59-93f6-8ac6d09fcf65', 'house:5', NULL, 'CONFIRMED', NULL, '2026-12-31 10:11:02.651+00', true);
INSERT INTO public.seats VALUES ('3eb5510f-af4d-4f03-b215-df5ee4452a24', 0, '0a855316-7f39-42f2-a880-3f454935085e', 'carla', NULL, 'CONFIRMED', NULL, '2026-12-31 10:11:02.651+00', true);
INSERT INTO public.seats VALUES ('74a52789-a99a-4540-bb39-076e36bb7efa', 0, 'f8343889-fe10-45a9-8cf0-33d3099bc79b', 'ana', NULL, 'CONFIRMED', NULL, '2026-12-31 10:11:00.746+00', true);
INSERT INTO public.seats VALUES ('74a52789-a99a-4540-bb39-076e36bb7efa', 1, '3165f1a6-7006-48ce-9a24-d12145195922', 'bruno', NULL, 'CONFIRMED', NULL, '2026-12-31 10:11:00.827+00', true);
INSERT INTO public.seats VALUES ('398cfc99-f156-438a-a2e5-fea8ac9a6aa4', 0, 'f49f71f3-2eb2-45ac-9389-96ac53fc84bb', 'carla', NULL, 'CONFIRMED', NULL, '2026-12-31 10:11:01.676+00', true);
INSERT INTO public.seats VALUES ('398cfc99-f156-438a-a2e5-fea8ac9a6aa4', 1, 'e7cad04e-d801-48f2-9e03-4f447dcf16ed', 'diego', NULL, 'CONFIRMED', NULL, '2026-12-31 10:11:01.757+00', true);
INSERT INTO public.seats VALUES ('e708e788-40f0-41ae-aa3d-0d8ab4c8ad00', 0, '31652ef9-a821-442a-9ec4-a20be0c2b430', 'carla', NULL, 'CONFIRMED', NULL, '2026-12-31 10:11:01.994+00', false);
INSERT INTO public.seats VALUES ('81761fb6-e620-4608-98f7-974686497eff', 0, '41132349-cef8-47a4-8a49-28ded4200c1e', 'carla', '52a949e21a1f8a324ac924b16dde9ea685a4ca47905d19a08e7e753be6bd6d75', 'CONFIRMED', NULL, '2026-12-31 10:11:02.192+00', true);
INSERT INTO public.seats VALUES ('81761fb6-e620-4608-98f7-974686497eff', 1, 'dc0621c1-626a-4030-b4fc-ced7a31a8809', 'diego', '71dd3e774ee4ee687dcad0a485c6931f696dc3347e4586023c52792d894c5e58', 'CONFIRMED', NULL, '2026-12-31 10:11:02.305+00', true);


INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES ('5b4017af-0b7d-4548-97d3-cadb1a858c27', 1, 'STARTED', 'azar', '{"sides":6}', 2, 'MRV', 100, 250, 0, 30, false, 'elena', '{elena,fermin}', NULL, '2027-01-01 10:10:56.098+00', NULL);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES ('0c584fac-c4ec-40e9-8ff7-4a491a914aed', 2, 'STARTED', 'azar', '{"sides":6}', 2, 'EUR', 1000, 250, 0, 30, false, 'ana', NULL, NULL, '2027-01-01 10:10:58.5+00', NULL);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES ('77b2f5cc-f1a8-4abf-96e9-daa63a576912', 3, 'STARTED', 'azar', '{"sides":6}', 2, 'MRV', 100, 250, 0, 30, false, 'carla', NULL, NULL, '2027-01-01 10:10:59.415+00', NULL);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES ('ba2c41ba-b096-4d5b-90e8-67d7241c79c2', 4, 'STARTED', 'azar', '{"sides":6}', 2, 'EUR', 1000, 250, 0, 30, false, 'ana', NULL, NULL, '2027-01-01 10:11:00.22+00', NULL);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES ('74a52789-a99a-4540-bb39-076e36bb7efa', 5, 'STARTED', 'welschschach', '{"leap":"diagonal"}', 2, 'EUR', 2000, 250, 0, 86400, false, NULL, NULL, NULL, '2027-01-01 10:11:00.713+00', NULL);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES ('398cfc99-f156-438a-a2e5-fea8ac9a6aa4', 6, 'STARTED', 'azar', '{"sides":6}', 2, 'MRV', 50, 250, 0, 86400, false, 'carla', NULL, NULL, '2027-01-01 10:11:01.675+00', NULL);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES ('e708e788-40f0-41ae-aa3d-0d8ab4c8ad00', 7, 'OPEN', 'welschschach', '{"leap":"diagonal"}', 2, 'EUR', 500, 250, 0, 600, false, 'carla', NULL, NULL, '2027-01-01 10:11:01.994+00', '2027-01-01 10:11:01.994+00');
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES ('81761fb6-e620-4608-98f7-974686497eff', 8, 'STARTED', 'azar', '{"sides":6}', 2, 'MRV', 50, 250, 0, 86400, false, 'carla', NULL, NULL, '2027-01-01 10:11:02.191+00', NULL);
INSERT INTO public.tables OVERRIDING SYSTEM VALUE VALUES ('3eb5510f-af4d-4f03-b215-df5ee4452a24', 9, 'STARTED', 'escaques', '{"rounds":3}', 7, 'MRV', 10, 250, 5, 86400, false, 'carla', NULL, NULL, '2027-01-01 10:11:02.65+00', NULL);


INSERT INTO public.tickets OVERRIDING SYSTEM VALUE VALUES ('01c838bd-c246-4402-9c77-0b746fbfbf1a', 1, 'WAITING', true, 'fcbcdc9c-f2a4-8117-8aad-35d0ad19c123', 'azar', '{"sides":6}', 2, 'MRV', 70, 250, '93c8cebd-ce76-46b6-a4cf-04b417add8a9', 'diego', NULL, 'b66c5c46-3ec6-888c-bc46-4918be07afed', '2026-12-31 10:11:02.086+00', 1662.310893906298, NULL, '2027-01-01 10:11:02.086+00', NULL);


SELECT pg_catalog.setval('public.outbox_id_seq', 31, true);


SELECT pg_catalog.setval('public.parked_messages_id_seq', 1, false);


SELECT pg_catalog.setval('public.tables_position_seq', 9, true);


SELECT pg_catalog.setval('public.tickets_position_seq', 1, true);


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


ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.rated_games
    ADD CONSTRAINT rated_games_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_pkey PRIMARY KEY (player, rules);


ALTER TABLE ONLY public.recovery_checkpoints
    ADD CONSTRAINT recovery_checkpoints_pkey PRIMARY KEY (partition);


ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_hold_key UNIQUE (hold) DEFERRABLE INITIALLY DEFERRED;


ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (table_id, place);


ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_table_id_player_key UNIQUE (table_id, player) DEFERRABLE INITIALLY DEFERRED;


ALTER TABLE ONLY public.tables
    ADD CONSTRAINT tables_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.tickets
    ADD CONSTRAINT tickets_hold_key UNIQUE (hold);


ALTER TABLE ONLY public.tickets
    ADD CONSTRAINT tickets_pkey PRIMARY KEY (id);


CREATE INDEX flyway_schema_history_s_idx ON public.flyway_schema_history USING btree (success);


CREATE INDEX idempotency_keys_expires_at_idx ON public.idempotency_keys USING btree (expires_at) WHERE (expires_at IS NOT NULL);


CREATE INDEX rated_games_ended_at_id_idx ON public.rated_games USING btree (ended_at, id) WHERE (ended_at IS NOT NULL);


CREATE INDEX ratings_rules_rating_player_idx ON public.ratings USING btree (rules, rating DESC, player);


CREATE INDEX seats_player_idx ON public.seats USING btree (player) WHERE (NOT played);


CREATE INDEX tables_creator_idx ON public.tables USING btree (creator) WHERE (due_at IS NOT NULL);


CREATE INDEX tables_due_at_idx ON public.tables USING btree (due_at) WHERE (due_at IS NOT NULL);


CREATE INDEX tables_phase_position_idx ON public.tables USING btree (phase, "position");


CREATE INDEX tickets_game_idx ON public.tickets USING btree (game) WHERE (game IS NOT NULL);


CREATE INDEX tickets_player_idx ON public.tickets USING btree (player) WHERE live;


CREATE INDEX tickets_player_position_idx ON public.tickets USING btree (player, "position");


CREATE INDEX tickets_pool_idx ON public.tickets USING btree (pool) WHERE live;


CREATE INDEX tickets_position_idx ON public.tickets USING btree ("position");


ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id);
