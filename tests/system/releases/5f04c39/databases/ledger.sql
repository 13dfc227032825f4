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


CREATE FUNCTION public.require_balance() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
declare
    unbalanced bigint;
begin
    select position into unbalanced
    from (select distinct position from added) as touched
    where (select sum(amount) = 0
               and sum(amount) filter (where amount > 0) = (select amount from transfers where position = touched.position)
           from entries where position = touched.position) is not true;
    if found then
        raise exception 'the transfer at position % does not balance', unbalanced;
    end if;
    return null;
end $$;


SET default_tablespace = '';

SET default_table_access_method = heap;

CREATE TABLE public.balances (
    player text NOT NULL,
    currency text NOT NULL,
    account text NOT NULL,
    stripe integer NOT NULL,
    amount bigint NOT NULL,
    CONSTRAINT never_overdrawn CHECK (((amount >= 0) OR ((player = ''::text) AND ((account <> 'HOUSE'::text) OR (currency = 'MRV'::text)))))
)
WITH (fillfactor='70');


CREATE TABLE public.closed_holds (
    hold uuid NOT NULL,
    transfer uuid NOT NULL
);


CREATE TABLE public.entries (
    "position" bigint NOT NULL,
    line integer NOT NULL,
    account text NOT NULL,
    player text,
    amount bigint NOT NULL,
    CONSTRAINT entries_amount_check CHECK ((amount <> 0))
);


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


CREATE TABLE public.holds (
    id uuid NOT NULL,
    player text,
    currency text,
    amount bigint,
    CONSTRAINT holds_amount_check CHECK ((amount > 0))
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


CREATE SEQUENCE public.journal_positions
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


CREATE TABLE public.open_games (
    id uuid NOT NULL,
    terms text NOT NULL,
    holds uuid[] NOT NULL
);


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


CREATE TABLE public.transfers (
    id uuid NOT NULL,
    "position" bigint NOT NULL,
    kind text NOT NULL,
    at timestamp with time zone NOT NULL,
    currency text NOT NULL,
    amount bigint NOT NULL,
    player text,
    game uuid,
    subject uuid,
    holds uuid[] NOT NULL,
    CONSTRAINT transfers_amount_check CHECK ((amount > 0))
);


INSERT INTO public.balances VALUES ('guest-f28d0309-aa2b-41f3-85aa-c982e429feed', 'MRV', 'AVAILABLE', 0, 10000);
INSERT INTO public.balances VALUES ('', 'MRV', 'OUTSIDE', 27, -10000);
INSERT INTO public.balances VALUES ('', 'EUR', 'OUTSIDE', 27, -10000);
INSERT INTO public.balances VALUES ('gil', 'EUR', 'AVAILABLE', 0, 5000);
INSERT INTO public.balances VALUES ('', 'EUR', 'OUTSIDE', 45, -33500);
INSERT INTO public.balances VALUES ('diego', 'EUR', 'AVAILABLE', 0, 5000);
INSERT INTO public.balances VALUES ('', 'MRV', 'OUTSIDE', 45, -20000);
INSERT INTO public.balances VALUES ('fermin', 'MRV', 'AVAILABLE', 0, 4900);
INSERT INTO public.balances VALUES ('elena', 'MRV', 'AVAILABLE', 0, 5098);
INSERT INTO public.balances VALUES ('fermin', 'MRV', 'HELD', 0, 0);
INSERT INTO public.balances VALUES ('elena', 'MRV', 'HELD', 0, 0);
INSERT INTO public.balances VALUES ('', 'EUR', 'RAKE', 27, 25);
INSERT INTO public.balances VALUES ('', 'MRV', 'RAKE', 27, 4);
INSERT INTO public.balances VALUES ('ana', 'EUR', 'AVAILABLE', 0, 8975);
INSERT INTO public.balances VALUES ('ana', 'EUR', 'HELD', 0, 2000);
INSERT INTO public.balances VALUES ('bruno', 'EUR', 'AVAILABLE', 0, 15500);
INSERT INTO public.balances VALUES ('bruno', 'EUR', 'HELD', 0, 2000);
INSERT INTO public.balances VALUES ('carla', 'EUR', 'AVAILABLE', 0, 4500);
INSERT INTO public.balances VALUES ('carla', 'EUR', 'HELD', 0, 500);
INSERT INTO public.balances VALUES ('carla', 'MRV', 'HELD', 0, 220);
INSERT INTO public.balances VALUES ('carla', 'MRV', 'AVAILABLE', 0, 4680);
INSERT INTO public.balances VALUES ('', 'MRV', 'HOUSE', 27, -600);
INSERT INTO public.balances VALUES ('', 'MRV', 'HELD', 27, 600);
INSERT INTO public.balances VALUES ('diego', 'MRV', 'AVAILABLE', 0, 4808);
INSERT INTO public.balances VALUES ('diego', 'MRV', 'HELD', 0, 290);


INSERT INTO public.closed_holds VALUES ('3ba6385a-7bb3-4483-aca9-f8db1251b8e3', 'd26dd840-28d2-89db-aefd-fabe8429688d');
INSERT INTO public.closed_holds VALUES ('2e46f6f9-1baa-4539-9adf-00d0b5781376', 'd26dd840-28d2-89db-aefd-fabe8429688d');
INSERT INTO public.closed_holds VALUES ('bc393e9e-b9a6-48ab-9930-86c3fe3b837a', 'b1676b0d-e889-863a-a4a6-291bebaacc7f');
INSERT INTO public.closed_holds VALUES ('1537e6cf-16c8-4414-a864-f8fee0545575', 'b1676b0d-e889-863a-a4a6-291bebaacc7f');
INSERT INTO public.closed_holds VALUES ('bdc61595-dc49-4460-a53e-4c6bcbb63282', '3dff6a62-ab22-899b-8c14-890e612a5e86');
INSERT INTO public.closed_holds VALUES ('e17bc28c-b119-41ec-8166-ad3ccfba9758', '3dff6a62-ab22-899b-8c14-890e612a5e86');
INSERT INTO public.closed_holds VALUES ('b13b8f04-380d-4a83-b848-74782109cd72', 'f572afe3-d8da-8d81-8093-08d56c88447e');
INSERT INTO public.closed_holds VALUES ('e166ab00-da90-4da8-9b32-6ed9ad724584', 'f572afe3-d8da-8d81-8093-08d56c88447e');


INSERT INTO public.entries VALUES (1, 0, 'OUTSIDE', NULL, -10000);
INSERT INTO public.entries VALUES (1, 1, 'AVAILABLE', 'guest-f28d0309-aa2b-41f3-85aa-c982e429feed', 10000);
INSERT INTO public.entries VALUES (2, 0, 'OUTSIDE', NULL, -10000);
INSERT INTO public.entries VALUES (2, 1, 'AVAILABLE', 'ana', 10000);
INSERT INTO public.entries VALUES (3, 0, 'OUTSIDE', NULL, -20000);
INSERT INTO public.entries VALUES (3, 1, 'AVAILABLE', 'bruno', 20000);
INSERT INTO public.entries VALUES (4, 0, 'AVAILABLE', 'bruno', -1500);
INSERT INTO public.entries VALUES (4, 1, 'OUTSIDE', NULL, 1500);
INSERT INTO public.entries VALUES (6, 0, 'OUTSIDE', NULL, -5000);
INSERT INTO public.entries VALUES (6, 1, 'AVAILABLE', 'gil', 5000);
INSERT INTO public.entries VALUES (7, 0, 'OUTSIDE', NULL, -5000);
INSERT INTO public.entries VALUES (7, 1, 'AVAILABLE', 'carla', 5000);
INSERT INTO public.entries VALUES (8, 0, 'OUTSIDE', NULL, -5000);
INSERT INTO public.entries VALUES (8, 1, 'AVAILABLE', 'diego', 5000);
INSERT INTO public.entries VALUES (9, 0, 'OUTSIDE', NULL, -5000);
INSERT INTO public.entries VALUES (9, 1, 'AVAILABLE', 'carla', 5000);
INSERT INTO public.entries VALUES (10, 0, 'OUTSIDE', NULL, -5000);
INSERT INTO public.entries VALUES (10, 1, 'AVAILABLE', 'diego', 5000);
INSERT INTO public.entries VALUES (11, 0, 'OUTSIDE', NULL, -5000);
INSERT INTO public.entries VALUES (11, 1, 'AVAILABLE', 'elena', 5000);
INSERT INTO public.entries VALUES (12, 0, 'OUTSIDE', NULL, -5000);
INSERT INTO public.entries VALUES (12, 1, 'AVAILABLE', 'fermin', 5000);
INSERT INTO public.entries VALUES (13, 0, 'AVAILABLE', 'elena', -100);
INSERT INTO public.entries VALUES (13, 1, 'HELD', 'elena', 100);
INSERT INTO public.entries VALUES (14, 0, 'AVAILABLE', 'fermin', -100);
INSERT INTO public.entries VALUES (14, 1, 'HELD', 'fermin', 100);
INSERT INTO public.entries VALUES (15, 0, 'HELD', 'elena', -100);
INSERT INTO public.entries VALUES (15, 1, 'AVAILABLE', 'elena', 198);
INSERT INTO public.entries VALUES (15, 2, 'HELD', 'fermin', -100);
INSERT INTO public.entries VALUES (15, 3, 'RAKE', NULL, 2);
INSERT INTO public.entries VALUES (16, 0, 'AVAILABLE', 'ana', -1000);
INSERT INTO public.entries VALUES (16, 1, 'HELD', 'ana', 1000);
INSERT INTO public.entries VALUES (17, 0, 'AVAILABLE', 'bruno', -1000);
INSERT INTO public.entries VALUES (17, 1, 'HELD', 'bruno', 1000);
INSERT INTO public.entries VALUES (18, 0, 'HELD', 'ana', -1000);
INSERT INTO public.entries VALUES (18, 1, 'AVAILABLE', 'ana', 1975);
INSERT INTO public.entries VALUES (18, 2, 'HELD', 'bruno', -1000);
INSERT INTO public.entries VALUES (18, 3, 'RAKE', NULL, 25);
INSERT INTO public.entries VALUES (19, 0, 'AVAILABLE', 'carla', -100);
INSERT INTO public.entries VALUES (19, 1, 'HELD', 'carla', 100);
INSERT INTO public.entries VALUES (20, 0, 'AVAILABLE', 'diego', -100);
INSERT INTO public.entries VALUES (20, 1, 'HELD', 'diego', 100);
INSERT INTO public.entries VALUES (21, 0, 'HELD', 'carla', -100);
INSERT INTO public.entries VALUES (21, 1, 'HELD', 'diego', -100);
INSERT INTO public.entries VALUES (21, 2, 'AVAILABLE', 'diego', 198);
INSERT INTO public.entries VALUES (21, 3, 'RAKE', NULL, 2);
INSERT INTO public.entries VALUES (22, 0, 'AVAILABLE', 'ana', -1000);
INSERT INTO public.entries VALUES (22, 1, 'HELD', 'ana', 1000);
INSERT INTO public.entries VALUES (23, 0, 'AVAILABLE', 'bruno', -1000);
INSERT INTO public.entries VALUES (23, 1, 'HELD', 'bruno', 1000);
INSERT INTO public.entries VALUES (24, 0, 'HELD', 'ana', -1000);
INSERT INTO public.entries VALUES (24, 1, 'AVAILABLE', 'ana', 1000);
INSERT INTO public.entries VALUES (24, 2, 'HELD', 'bruno', -1000);
INSERT INTO public.entries VALUES (24, 3, 'AVAILABLE', 'bruno', 1000);
INSERT INTO public.entries VALUES (25, 0, 'AVAILABLE', 'ana', -2000);
INSERT INTO public.entries VALUES (25, 1, 'HELD', 'ana', 2000);
INSERT INTO public.entries VALUES (26, 0, 'AVAILABLE', 'bruno', -2000);
INSERT INTO public.entries VALUES (26, 1, 'HELD', 'bruno', 2000);
INSERT INTO public.entries VALUES (27, 0, 'AVAILABLE', 'carla', -50);
INSERT INTO public.entries VALUES (27, 1, 'HELD', 'carla', 50);
INSERT INTO public.entries VALUES (28, 0, 'AVAILABLE', 'diego', -50);
INSERT INTO public.entries VALUES (28, 1, 'HELD', 'diego', 50);
INSERT INTO public.entries VALUES (29, 0, 'AVAILABLE', 'carla', -500);
INSERT INTO public.entries VALUES (29, 1, 'HELD', 'carla', 500);
INSERT INTO public.entries VALUES (30, 0, 'AVAILABLE', 'diego', -70);
INSERT INTO public.entries VALUES (30, 1, 'HELD', 'diego', 70);
INSERT INTO public.entries VALUES (31, 0, 'AVAILABLE', 'carla', -50);
INSERT INTO public.entries VALUES (31, 1, 'HELD', 'carla', 50);
INSERT INTO public.entries VALUES (32, 0, 'AVAILABLE', 'diego', -50);
INSERT INTO public.entries VALUES (32, 1, 'HELD', 'diego', 50);
INSERT INTO public.entries VALUES (33, 0, 'AVAILABLE', 'carla', -120);
INSERT INTO public.entries VALUES (33, 1, 'HELD', 'carla', 120);
INSERT INTO public.entries VALUES (34, 0, 'HOUSE', NULL, -120);
INSERT INTO public.entries VALUES (34, 1, 'HELD', NULL, 120);
INSERT INTO public.entries VALUES (35, 0, 'HOUSE', NULL, -120);
INSERT INTO public.entries VALUES (35, 1, 'HELD', NULL, 120);
INSERT INTO public.entries VALUES (36, 0, 'HOUSE', NULL, -120);
INSERT INTO public.entries VALUES (36, 1, 'HELD', NULL, 120);
INSERT INTO public.entries VALUES (37, 0, 'HOUSE', NULL, -120);
INSERT INTO public.entries VALUES (37, 1, 'HELD', NULL, 120);
INSERT INTO public.entries VALUES (38, 0, 'HOUSE', NULL, -120);
INSERT INTO public.entries VALUES (38, 1, 'HELD', NULL, 120);
INSERT INTO public.entries VALUES (39, 0, 'AVAILABLE', 'diego', -120);
INSERT INTO public.entries VALUES (39, 1, 'HELD', 'diego', 120);


INSERT INTO public.flyway_schema_history VALUES (1, '1.0', 'platform', 'SQL', 'db/platform/V1_0__platform.sql', -1499938153, 'ledger', '2026-12-31 10:10:48.633642', 39, true);
INSERT INTO public.flyway_schema_history VALUES (2, '1.1', 'ledger', 'SQL', 'db/migration/V1_1__ledger.sql', -2070181199, 'ledger', '2026-12-31 10:10:48.736557', 50, true);


INSERT INTO public.holds VALUES ('3ba6385a-7bb3-4483-aca9-f8db1251b8e3', 'elena', 'MRV', 100);
INSERT INTO public.holds VALUES ('2e46f6f9-1baa-4539-9adf-00d0b5781376', 'fermin', 'MRV', 100);
INSERT INTO public.holds VALUES ('bc393e9e-b9a6-48ab-9930-86c3fe3b837a', 'ana', 'EUR', 1000);
INSERT INTO public.holds VALUES ('1537e6cf-16c8-4414-a864-f8fee0545575', 'bruno', 'EUR', 1000);
INSERT INTO public.holds VALUES ('bdc61595-dc49-4460-a53e-4c6bcbb63282', 'carla', 'MRV', 100);
INSERT INTO public.holds VALUES ('e17bc28c-b119-41ec-8166-ad3ccfba9758', 'diego', 'MRV', 100);
INSERT INTO public.holds VALUES ('b13b8f04-380d-4a83-b848-74782109cd72', 'ana', 'EUR', 1000);
INSERT INTO public.holds VALUES ('e166ab00-da90-4da8-9b32-6ed9ad724584', 'bruno', 'EUR', 1000);
INSERT INTO public.holds VALUES ('f8343889-fe10-45a9-8cf0-33d3099bc79b', 'ana', 'EUR', 2000);
INSERT INTO public.holds VALUES ('3165f1a6-7006-48ce-9a24-d12145195922', 'bruno', 'EUR', 2000);
INSERT INTO public.holds VALUES ('f49f71f3-2eb2-45ac-9389-96ac53fc84bb', 'carla', 'MRV', 50);
INSERT INTO public.holds VALUES ('e7cad04e-d801-48f2-9e03-4f447dcf16ed', 'diego', 'MRV', 50);
INSERT INTO public.holds VALUES ('31652ef9-a821-442a-9ec4-a20be0c2b430', 'carla', 'EUR', 500);
INSERT INTO public.holds VALUES ('93c8cebd-ce76-46b6-a4cf-04b417add8a9', 'diego', 'MRV', 70);
INSERT INTO public.holds VALUES ('41132349-cef8-47a4-8a49-28ded4200c1e', 'carla', 'MRV', 50);
INSERT INTO public.holds VALUES ('dc0621c1-626a-4030-b4fc-ced7a31a8809', 'diego', 'MRV', 50);
INSERT INTO public.holds VALUES ('0a855316-7f39-42f2-a880-3f454935085e', 'carla', 'MRV', 120);
INSERT INTO public.holds VALUES ('1fffb8cb-aa45-4834-97f4-7436dce54f47', NULL, 'MRV', 120);
INSERT INTO public.holds VALUES ('cef16713-70dc-48ae-b133-b19ecf0d5334', NULL, 'MRV', 120);
INSERT INTO public.holds VALUES ('e149f598-cbcd-4684-bebd-4679726d16c8', NULL, 'MRV', 120);
INSERT INTO public.holds VALUES ('aa26a939-c321-47a3-9501-e1177d289d11', NULL, 'MRV', 120);
INSERT INTO public.holds VALUES ('c92f3375-bebd-4b59-93f6-8ac6d09fcf65', NULL, 'MRV', 120);
INSERT INTO public.holds VALUES ('7ba49db8-d8ad-4cfb-8d38-ea700b36f1ee', 'diego', 'MRV', 120);


INSERT INTO public.idempotency_keys VALUES ('9c2dc093-71a3-8247-9357-433a18adf948', '9c2dc093-71a3-8247-9357-433a18adf948', 201, '{"id":"9c2dc093-71a3-8247-9357-433a18adf948","position":1,"kind":"deposit","at":"2026-12-31T10:10:55.290Z","currency":"MRV","amount":10000,"player":"guest-f28d0309-aa2b-41f3-85aa-c982e429feed","holds":[],"entries":[{"account":"outside","amount":-10000},{"account":"available","player":"guest-f28d0309-aa2b-41f3-85aa-c982e429feed","amount":10000}]}', '2026-12-31 10:10:55.283+00', NULL);
INSERT INTO public.idempotency_keys VALUES ('e507596b-d578-83f1-a0d6-e73a6b9f79bb', '7ded7b36-a940-894d-be81-d0ecbaf791d5', 201, '{"id":"e507596b-d578-83f1-a0d6-e73a6b9f79bb","position":2,"kind":"deposit","at":"2026-12-31T10:10:55.440Z","currency":"EUR","amount":10000,"player":"ana","holds":[],"entries":[{"account":"outside","amount":-10000},{"account":"available","player":"ana","amount":10000}]}', '2026-12-31 10:10:55.428+00', NULL);
INSERT INTO public.idempotency_keys VALUES ('8feebcb4-6e06-8d4e-aac6-f5bee8c6b540', '8695494e-ad9f-82a8-8ba5-756bef984965', 201, '{"id":"8feebcb4-6e06-8d4e-aac6-f5bee8c6b540","position":3,"kind":"deposit","at":"2026-12-31T10:10:55.535Z","currency":"EUR","amount":20000,"player":"bruno","holds":[],"entries":[{"account":"outside","amount":-20000},{"account":"available","player":"bruno","amount":20000}]}', '2026-12-31 10:10:55.525+00', NULL);
INSERT INTO public.idempotency_keys VALUES ('45937ee0-2366-851d-b3dc-6c07ac6e9b93', 'b66b7822-c094-81f3-ab69-3eb94f45f4c1', 201, '{"id":"45937ee0-2366-851d-b3dc-6c07ac6e9b93","position":4,"kind":"withdrawal","at":"2026-12-31T10:10:55.619Z","currency":"EUR","amount":1500,"player":"bruno","holds":[],"entries":[{"account":"available","player":"bruno","amount":-1500},{"account":"outside","amount":1500}]}', '2026-12-31 10:10:55.615+00', NULL);
INSERT INTO public.idempotency_keys VALUES ('7a6b5f51-eb9e-8aaa-bb3f-ad5b8dab3d98', '40728431-0077-821a-8471-858fc37274c4', 409, '{"type":"about:blank","title":"Conflict","status":409,"code":"insufficient-funds","detail":"the amount is 500 EUR, and gil has 0 available"}', '2026-12-31 10:10:55.674+00', NULL);
INSERT INTO public.idempotency_keys VALUES ('fa168e07-5077-8436-b606-c217a89dfc99', 'b847e629-a235-8e91-97c3-e7ee32187fc1', 201, '{"id":"fa168e07-5077-8436-b606-c217a89dfc99","position":6,"kind":"deposit","at":"2026-12-31T10:10:55.728Z","currency":"EUR","amount":5000,"player":"gil","holds":[],"entries":[{"account":"outside","amount":-5000},{"account":"available","player":"gil","amount":5000}]}', '2026-12-31 10:10:55.726+00', NULL);
INSERT INTO public.idempotency_keys VALUES ('f4e9ac67-d861-86c3-b8f4-5386504923c2', '0f911394-3717-8075-aca2-eff58a496d0f', 201, '{"id":"f4e9ac67-d861-86c3-b8f4-5386504923c2","position":7,"kind":"deposit","at":"2026-12-31T10:10:55.783Z","currency":"EUR","amount":5000,"player":"carla","holds":[],"entries":[{"account":"outside","amount":-5000},{"account":"available","player":"carla","amount":5000}]}', '2026-12-31 10:10:55.78+00', NULL);
INSERT INTO public.idempotency_keys VALUES ('08604fc6-e226-8f86-828e-b653d5ecd542', 'd5e5ef6c-1fe6-84d9-a738-2a7ff55fd0f9', 201, '{"id":"08604fc6-e226-8f86-828e-b653d5ecd542","position":8,"kind":"deposit","at":"2026-12-31T10:10:55.828Z","currency":"EUR","amount":5000,"player":"diego","holds":[],"entries":[{"account":"outside","amount":-5000},{"account":"available","player":"diego","amount":5000}]}', '2026-12-31 10:10:55.826+00', NULL);
INSERT INTO public.idempotency_keys VALUES ('7ff28e74-d069-8150-b63a-5a5d072edd4e', 'cf3c80ea-5ce5-880f-befc-1986bdba05ea', 201, '{"id":"7ff28e74-d069-8150-b63a-5a5d072edd4e","position":9,"kind":"deposit","at":"2026-12-31T10:10:55.866Z","currency":"MRV","amount":5000,"player":"carla","holds":[],"entries":[{"account":"outside","amount":-5000},{"account":"available","player":"carla","amount":5000}]}', '2026-12-31 10:10:55.864+00', NULL);
INSERT INTO public.idempotency_keys VALUES ('36bebdf2-78fc-8481-95b2-d111652e7142', 'e9c9d0bc-80b9-8cf4-9ce9-994b413b4c65', 201, '{"id":"36bebdf2-78fc-8481-95b2-d111652e7142","position":10,"kind":"deposit","at":"2026-12-31T10:10:55.907Z","currency":"MRV","amount":5000,"player":"diego","holds":[],"entries":[{"account":"outside","amount":-5000},{"account":"available","player":"diego","amount":5000}]}', '2026-12-31 10:10:55.906+00', NULL);
INSERT INTO public.idempotency_keys VALUES ('6713e48d-c05e-8e7e-bf36-1e5491671092', '6f658eb0-a58e-8992-b20e-45a01e4b91fa', 201, '{"id":"6713e48d-c05e-8e7e-bf36-1e5491671092","position":11,"kind":"deposit","at":"2026-12-31T10:10:55.958Z","currency":"MRV","amount":5000,"player":"elena","holds":[],"entries":[{"account":"outside","amount":-5000},{"account":"available","player":"elena","amount":5000}]}', '2026-12-31 10:10:55.956+00', NULL);
INSERT INTO public.idempotency_keys VALUES ('fae8600d-3121-884e-ace0-71b9051cc20f', '372a8070-ac17-878d-bf1d-ca0eff01ad76', 201, '{"id":"fae8600d-3121-884e-ace0-71b9051cc20f","position":12,"kind":"deposit","at":"2026-12-31T10:10:55.998Z","currency":"MRV","amount":5000,"player":"fermin","holds":[],"entries":[{"account":"outside","amount":-5000},{"account":"available","player":"fermin","amount":5000}]}', '2026-12-31 10:10:55.998+00', NULL);


INSERT INTO public.inbox_positions VALUES ('lobby-events', 0, 24, 23);
INSERT INTO public.inbox_positions VALUES ('game-events', 0, 102, 100);
INSERT INTO public.inbox_positions VALUES ('lobby-events', 1, 7, 6);
INSERT INTO public.inbox_positions VALUES ('game-events', 1, 7, 5);


INSERT INTO public.open_games VALUES ('74a52789-a99a-4540-bb39-076e36bb7efa', '{"format":1,"rules":"welschschach","rulesVersion":1,"options":{"leap":"diagonal"},"currency":"EUR","stake":2000,"rakeBps":250,"turnSeconds":86400,"autoRoll":false,"seats":[{"player":"ana","hold":"f8343889-fe10-45a9-8cf0-33d3099bc79b"},{"player":"bruno","hold":"3165f1a6-7006-48ce-9a24-d12145195922"}]}', '{f8343889-fe10-45a9-8cf0-33d3099bc79b,3165f1a6-7006-48ce-9a24-d12145195922}');
INSERT INTO public.open_games VALUES ('398cfc99-f156-438a-a2e5-fea8ac9a6aa4', '{"format":1,"rules":"azar","rulesVersion":1,"options":{"sides":6},"currency":"MRV","stake":50,"rakeBps":250,"turnSeconds":86400,"autoRoll":false,"seats":[{"player":"carla","hold":"f49f71f3-2eb2-45ac-9389-96ac53fc84bb"},{"player":"diego","hold":"e7cad04e-d801-48f2-9e03-4f447dcf16ed"}]}', '{f49f71f3-2eb2-45ac-9389-96ac53fc84bb,e7cad04e-d801-48f2-9e03-4f447dcf16ed}');
INSERT INTO public.open_games VALUES ('81761fb6-e620-4608-98f7-974686497eff', '{"format":1,"rules":"azar","rulesVersion":1,"options":{"sides":6},"currency":"MRV","stake":50,"rakeBps":250,"turnSeconds":86400,"autoRoll":false,"seats":[{"player":"carla","commitment":"52a949e21a1f8a324ac924b16dde9ea685a4ca47905d19a08e7e753be6bd6d75","hold":"41132349-cef8-47a4-8a49-28ded4200c1e"},{"player":"diego","commitment":"71dd3e774ee4ee687dcad0a485c6931f696dc3347e4586023c52792d894c5e58","hold":"dc0621c1-626a-4030-b4fc-ced7a31a8809"}]}', '{41132349-cef8-47a4-8a49-28ded4200c1e,dc0621c1-626a-4030-b4fc-ced7a31a8809}');
INSERT INTO public.open_games VALUES ('3eb5510f-af4d-4f03-b215-df5ee4452a24', '{"format":1,"rules":"escaques","rulesVersion":1,"options":{"rounds":3},"currency":"MRV","stake":10,"rakeBps":250,"turnSeconds":86400,"autoRoll":false,"seats":[{"player":"carla","hold":"0a855316-7f39-42f2-a880-3f454935085e"},{"player":"diego","hold":"7ba49db8-d8ad-4cfb-8d38-ea700b36f1ee"},{"player":"house:1","bot":true,"hold":"1fffb8cb-aa45-4834-97f4-7436dce54f47"},{"player":"house:2","bot":true,"hold":"cef16713-70dc-48ae-b133-b19ecf0d5334"},{"player":"house:3","bot":true,"hold":"e149f598-cbcd-4684-bebd-4679726d16c8"},{"player":"house:4","bot":true,"hold":"aa26a939-c321-47a3-9501-e1177d289d11"},{"player":"house:5","bot":true,"hold":"c92f3375-bebd-4b59-93f6-8ac6d09fcf65"}]}', '{0a855316-7f39-42f2-a880-3f454935085e,7ba49db8-d8ad-4cfb-8d38-ea700b36f1ee,1fffb8cb-aa45-4834-97f4-7436dce54f47,cef16713-70dc-48ae-b133-b19ecf0d5334,e149f598-cbcd-4684-bebd-4679726d16c8,aa26a939-c321-47a3-9501-e1177d289d11,c92f3375-bebd-4b59-93f6-8ac6d09fcf65}');


INSERT INTO public.recovery_checkpoints VALUES (0, 0);
INSERT INTO public.recovery_checkpoints VALUES (1, 0);


INSERT INTO public.transfers VALUES ('9c2dc093-71a3-8247-9357-433a18adf948', 1, 'DEPOSIT', '2026-12-31 10:10:55.29+00', 'MRV', 10000, 'guest-f28d0309-aa2b-41f3-85aa-c982e429feed', NULL, NULL, '{}');
INSERT INTO public.transfers VALUES ('e507596b-d578-83f1-a0d6-e73a6b9f79bb', 2, 'DEPOSIT', '2026-12-31 10:10:55.44+00', 'EUR', 10000, 'ana', NULL, NULL, '{}');
INSERT INTO public.transfers VALUES ('8feebcb4-6e06-8d4e-aac6-f5bee8c6b540', 3, 'DEPOSIT', '2026-12-31 10:10:55.535+00', 'EUR', 20000, 'bruno', NULL, NULL, '{}');
INSERT INTO public.transfers VALUES ('45937ee0-2366-851d-b3dc-6c07ac6e9b93', 4, 'WITHDRAWAL', '2026-12-31 10:10:55.619+00', 'EUR', 1500, 'bruno', NULL, NULL, '{}');
INSERT INTO public.transfers VALUES ('fa168e07-5077-8436-b606-c217a89dfc99', 6, 'DEPOSIT', '2026-12-31 10:10:55.728+00', 'EUR', 5000, 'gil', NULL, NULL, '{}');
INSERT INTO public.transfers VALUES ('f4e9ac67-d861-86c3-b8f4-5386504923c2', 7, 'DEPOSIT', '2026-12-31 10:10:55.783+00', 'EUR', 5000, 'carla', NULL, NULL, '{}');
INSERT INTO public.transfers VALUES ('08604fc6-e226-8f86-828e-b653d5ecd542', 8, 'DEPOSIT', '2026-12-31 10:10:55.828+00', 'EUR', 5000, 'diego', NULL, NULL, '{}');
INSERT INTO public.transfers VALUES ('7ff28e74-d069-8150-b63a-5a5d072edd4e', 9, 'DEPOSIT', '2026-12-31 10:10:55.866+00', 'MRV', 5000, 'carla', NULL, NULL, '{}');
INSERT INTO public.transfers VALUES ('36bebdf2-78fc-8481-95b2-d111652e7142', 10, 'DEPOSIT', '2026-12-31 10:10:55.907+00', 'MRV', 5000, 'diego', NULL, NULL, '{}');
INSERT INTO public.transfers VALUES ('6713e48d-c05e-8e7e-bf36-1e5491671092', 11, 'DEPOSIT', '2026-12-31 10:10:55.958+00', 'MRV', 5000, 'elena', NULL, NULL, '{}');
INSERT INTO public.transfers VALUES ('fae8600d-3121-884e-ace0-71b9051cc20f', 12, 'DEPOSIT', '2026-12-31 10:10:55.998+00', 'MRV', 5000, 'fermin', NULL, NULL, '{}');
INSERT INTO public.transfers VALUES ('000025eb-8854-8140-9610-6ee60b52bec6', 13, 'HOLD', '2026-12-31 10:10:56.223+00', 'MRV', 100, 'elena', NULL, '5b4017af-0b7d-4548-97d3-cadb1a858c27', '{3ba6385a-7bb3-4483-aca9-f8db1251b8e3}');
INSERT INTO public.transfers VALUES ('3f23163f-3802-89b0-9d46-bf612d3c886d', 14, 'HOLD', '2026-12-31 10:10:56.47+00', 'MRV', 100, 'fermin', NULL, '5b4017af-0b7d-4548-97d3-cadb1a858c27', '{2e46f6f9-1baa-4539-9adf-00d0b5781376}');
INSERT INTO public.transfers VALUES ('d26dd840-28d2-89db-aefd-fabe8429688d', 15, 'SETTLEMENT', '2026-12-31 10:10:58.065+00', 'MRV', 200, NULL, '5b4017af-0b7d-4548-97d3-cadb1a858c27', NULL, '{3ba6385a-7bb3-4483-aca9-f8db1251b8e3,2e46f6f9-1baa-4539-9adf-00d0b5781376}');
INSERT INTO public.transfers VALUES ('39ea2bc5-69e0-845d-87f1-02ec067cc063', 16, 'HOLD', '2026-12-31 10:10:58.534+00', 'EUR', 1000, 'ana', NULL, '0c584fac-c4ec-40e9-8ff7-4a491a914aed', '{bc393e9e-b9a6-48ab-9930-86c3fe3b837a}');
INSERT INTO public.transfers VALUES ('58e3aa34-eb06-84fe-a8e6-47e6c86d0c41', 17, 'HOLD', '2026-12-31 10:10:58.63+00', 'EUR', 1000, 'bruno', NULL, '0c584fac-c4ec-40e9-8ff7-4a491a914aed', '{1537e6cf-16c8-4414-a864-f8fee0545575}');
INSERT INTO public.transfers VALUES ('b1676b0d-e889-863a-a4a6-291bebaacc7f', 18, 'SETTLEMENT', '2026-12-31 10:10:59.257+00', 'EUR', 2000, NULL, '0c584fac-c4ec-40e9-8ff7-4a491a914aed', NULL, '{bc393e9e-b9a6-48ab-9930-86c3fe3b837a,1537e6cf-16c8-4414-a864-f8fee0545575}');
INSERT INTO public.transfers VALUES ('eb62ecae-c5d0-89c4-89ea-5a3e22560935', 19, 'HOLD', '2026-12-31 10:10:59.448+00', 'MRV', 100, 'carla', NULL, '77b2f5cc-f1a8-4abf-96e9-daa63a576912', '{bdc61595-dc49-4460-a53e-4c6bcbb63282}');
INSERT INTO public.transfers VALUES ('611c36cf-16de-8193-b921-b58cc24fd8a1', 20, 'HOLD', '2026-12-31 10:10:59.529+00', 'MRV', 100, 'diego', NULL, '77b2f5cc-f1a8-4abf-96e9-daa63a576912', '{e17bc28c-b119-41ec-8166-ad3ccfba9758}');
INSERT INTO public.transfers VALUES ('3dff6a62-ab22-899b-8c14-890e612a5e86', 21, 'SETTLEMENT', '2026-12-31 10:11:00.111+00', 'MRV', 200, NULL, '77b2f5cc-f1a8-4abf-96e9-daa63a576912', NULL, '{bdc61595-dc49-4460-a53e-4c6bcbb63282,e17bc28c-b119-41ec-8166-ad3ccfba9758}');
INSERT INTO public.transfers VALUES ('28466af8-b6b0-8751-8e7d-88585a8c7172', 22, 'HOLD', '2026-12-31 10:11:00.246+00', 'EUR', 1000, 'ana', NULL, 'ba2c41ba-b096-4d5b-90e8-67d7241c79c2', '{b13b8f04-380d-4a83-b848-74782109cd72}');
INSERT INTO public.transfers VALUES ('43943591-08cf-8bf8-85d9-0545f82c95c2', 23, 'HOLD', '2026-12-31 10:11:00.326+00', 'EUR', 1000, 'bruno', NULL, 'ba2c41ba-b096-4d5b-90e8-67d7241c79c2', '{e166ab00-da90-4da8-9b32-6ed9ad724584}');
INSERT INTO public.transfers VALUES ('f572afe3-d8da-8d81-8093-08d56c88447e', 24, 'SETTLEMENT', '2026-12-31 10:11:00.593+00', 'EUR', 2000, NULL, 'ba2c41ba-b096-4d5b-90e8-67d7241c79c2', NULL, '{b13b8f04-380d-4a83-b848-74782109cd72,e166ab00-da90-4da8-9b32-6ed9ad724584}');
INSERT INTO public.transfers VALUES ('547395f4-d9e1-803c-9846-07db7a4882f2', 25, 'HOLD', '2026-12-31 10:11:00.768+00', 'EUR', 2000, 'ana', NULL, '74a52789-a99a-4540-bb39-076e36bb7efa', '{f8343889-fe10-45a9-8cf0-33d3099bc79b}');
INSERT INTO public.transfers VALUES ('89cfa9cd-628e-800d-9b2d-bc5b9fea2321', 26, 'HOLD', '2026-12-31 10:11:00.848+00', 'EUR', 2000, 'bruno', NULL, '74a52789-a99a-4540-bb39-076e36bb7efa', '{3165f1a6-7006-48ce-9a24-d12145195922}');
INSERT INTO public.transfers VALUES ('2e3da2f9-1c69-8687-9928-41aab247991c', 27, 'HOLD', '2026-12-31 10:11:01.697+00', 'MRV', 50, 'carla', NULL, '398cfc99-f156-438a-a2e5-fea8ac9a6aa4', '{f49f71f3-2eb2-45ac-9389-96ac53fc84bb}');
INSERT INTO public.transfers VALUES ('3cfaf039-f3ff-809f-9412-9ed4c6ef85e9', 28, 'HOLD', '2026-12-31 10:11:01.78+00', 'MRV', 50, 'diego', NULL, '398cfc99-f156-438a-a2e5-fea8ac9a6aa4', '{e7cad04e-d801-48f2-9e03-4f447dcf16ed}');
INSERT INTO public.transfers VALUES ('61bcb4fc-571a-86ca-904a-baac477b01ce', 29, 'HOLD', '2026-12-31 10:11:02.019+00', 'EUR', 500, 'carla', NULL, 'e708e788-40f0-41ae-aa3d-0d8ab4c8ad00', '{31652ef9-a821-442a-9ec4-a20be0c2b430}');
INSERT INTO public.transfers VALUES ('ae2d5ffc-44a6-8d54-96ec-3c025be48c13', 30, 'HOLD', '2026-12-31 10:11:02.109+00', 'MRV', 70, 'diego', NULL, '01c838bd-c246-4402-9c77-0b746fbfbf1a', '{93c8cebd-ce76-46b6-a4cf-04b417add8a9}');
INSERT INTO public.transfers VALUES ('711e7b09-00de-838d-815c-396f4dea21ba', 31, 'HOLD', '2026-12-31 10:11:02.227+00', 'MRV', 50, 'carla', NULL, '81761fb6-e620-4608-98f7-974686497eff', '{41132349-cef8-47a4-8a49-28ded4200c1e}');
INSERT INTO public.transfers VALUES ('b411bab8-0680-8701-b1bd-aa34c5e836ee', 32, 'HOLD', '2026-12-31 10:11:02.336+00', 'MRV', 50, 'diego', NULL, '81761fb6-e620-4608-98f7-974686497eff', '{dc0621c1-626a-4030-b4fc-ced7a31a8809}');
INSERT INTO public.transfers VALUES ('97cdff0d-2f48-849e-b13a-11a871861e9c', 33, 'HOLD', '2026-12-31 10:11:02.675+00', 'MRV', 120, 'carla', NULL, '3eb5510f-af4d-4f03-b215-df5ee4452a24', '{0a855316-7f39-42f2-a880-3f454935085e}');
INSERT INTO public.transfers VALUES ('0e5cf1ed-8e86-8d09-a4d0-1d292aaa4486', 34, 'HOLD', '2026-12-31 10:11:02.675+00', 'MRV', 120, NULL, NULL, '3eb5510f-af4d-4f03-b215-df5ee4452a24', '{1fffb8cb-aa45-4834-97f4-7436dce54f47}');
INSERT INTO public.transfers VALUES ('d3b23d30-a1fe-8c75-9013-3c0cbc37bfa9', 35, 'HOLD', '2026-12-31 10:11:02.675+00', 'MRV', 120, NULL, NULL, '3eb5510f-af4d-4f03-b215-df5ee4452a24', '{cef16713-70dc-48ae-b133-b19ecf0d5334}');
INSERT INTO public.transfers VALUES ('9f3d5e96-0b49-8e8c-843a-5fd5ff6944d7', 36, 'HOLD', '2026-12-31 10:11:02.675+00', 'MRV', 120, NULL, NULL, '3eb5510f-af4d-4f03-b215-df5ee4452a24', '{e149f598-cbcd-4684-bebd-4679726d16c8}');
INSERT INTO public.transfers VALUES ('5f6bdc33-78e1-80fa-9760-aafe543ebf78', 37, 'HOLD', '2026-12-31 10:11:02.675+00', 'MRV', 120, NULL, NULL, '3eb5510f-af4d-4f03-b215-df5ee4452a24', '{aa26a939-c321-47a3-9501-e1177d289d11}');
INSERT INTO public.transfers VALUES ('13e807a3-f979-8630-aea2-8c4765b42665', 38, 'HOLD', '2026-12-31 10:11:02.675+00', 'MRV', 120, NULL, NULL, '3eb5510f-af4d-4f03-b215-df5ee4452a24', '{c92f3375-bebd-4b59-93f6-8ac6d09fcf65}');
INSERT INTO public.transfers VALUES ('ad431495-cbaf-8216-be3e-374893cde064', 39, 'HOLD', '2026-12-31 10:11:02.752+00', 'MRV', 120, 'diego', NULL, '3eb5510f-af4d-4f03-b215-df5ee4452a24', '{7ba49db8-d8ad-4cfb-8d38-ea700b36f1ee}');


SELECT pg_catalog.setval('public.journal_positions', 39, true);


SELECT pg_catalog.setval('public.outbox_id_seq', 39, true);


SELECT pg_catalog.setval('public.parked_messages_id_seq', 1, false);


ALTER TABLE ONLY public.balances
    ADD CONSTRAINT balances_pkey PRIMARY KEY (player, currency, account, stripe);


ALTER TABLE ONLY public.closed_holds
    ADD CONSTRAINT closed_holds_pkey PRIMARY KEY (hold);


ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY ("position", line);


ALTER TABLE ONLY public.flyway_schema_history
    ADD CONSTRAINT flyway_schema_history_pk PRIMARY KEY (installed_rank);


ALTER TABLE ONLY public.holds
    ADD CONSTRAINT holds_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.inbox_positions
    ADD CONSTRAINT inbox_positions_pkey PRIMARY KEY (topic, partition);


ALTER TABLE ONLY public.open_games
    ADD CONSTRAINT open_games_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.parked_messages
    ADD CONSTRAINT parked_messages_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.recovery_checkpoints
    ADD CONSTRAINT recovery_checkpoints_pkey PRIMARY KEY (partition);


ALTER TABLE ONLY public.transfers
    ADD CONSTRAINT transfers_game_key UNIQUE (game);


ALTER TABLE ONLY public.transfers
    ADD CONSTRAINT transfers_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.transfers
    ADD CONSTRAINT transfers_position_key UNIQUE ("position");


CREATE INDEX entries_player_position_idx ON public.entries USING btree (player, "position") WHERE (player IS NOT NULL);


CREATE INDEX flyway_schema_history_s_idx ON public.flyway_schema_history USING btree (success);


CREATE INDEX idempotency_keys_expires_at_idx ON public.idempotency_keys USING btree (expires_at) WHERE (expires_at IS NOT NULL);


CREATE INDEX open_games_holds_idx ON public.open_games USING gin (holds);


CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.closed_holds FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();


CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.entries FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();


CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.holds FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();


CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.transfers FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();


CREATE TRIGGER balanced AFTER INSERT ON public.entries REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.require_balance();


CREATE TRIGGER balanced AFTER INSERT ON public.transfers REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.require_balance();
