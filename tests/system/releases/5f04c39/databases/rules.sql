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

CREATE TABLE public.commands (
    claim uuid NOT NULL,
    request uuid NOT NULL,
    seq bigint,
    refusal text,
    received_at timestamp with time zone NOT NULL
);


CREATE TABLE public.events (
    game uuid NOT NULL,
    seq bigint NOT NULL,
    line text NOT NULL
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


CREATE TABLE public.heads (
    game uuid NOT NULL,
    partition integer NOT NULL,
    turn_seconds integer NOT NULL,
    seq bigint NOT NULL,
    announced bigint NOT NULL,
    request uuid,
    awaited text[] NOT NULL,
    deadline timestamp with time zone,
    wake_at timestamp with time zone,
    closed boolean NOT NULL
)
WITH (fillfactor='50');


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


CREATE TABLE public.last_ticks (
    partition integer NOT NULL,
    at timestamp with time zone NOT NULL
)
WITH (fillfactor='10');


CREATE TABLE public.listings (
    game uuid NOT NULL,
    rules text NOT NULL,
    status text NOT NULL,
    players text[] NOT NULL,
    viewers text[],
    terms text NOT NULL,
    result text,
    created_at timestamp with time zone NOT NULL,
    ended_at timestamp with time zone,
    void_note text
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


INSERT INTO public.commands VALUES ('5793e615-a88e-8ae4-a25b-403d1798894c', '937d3dce-b7e5-8386-9d88-26c90070a99a', 7, NULL, '2026-12-31 10:10:57.795+00');
INSERT INTO public.commands VALUES ('a6cbd1ae-cb9d-8fe4-81bb-0ef427902e08', 'ebd64699-3adb-8406-9f99-c97adff84df5', 5, NULL, '2026-12-31 10:10:58.916+00');
INSERT INTO public.commands VALUES ('e8e20092-03f1-8716-8758-a84cb21fcc0e', '0d1c3216-d283-848f-a8a1-7e49af70f057', 8, NULL, '2026-12-31 10:10:59.035+00');
INSERT INTO public.commands VALUES ('ba4614bf-71b2-865d-b084-13623e108468', 'fdd35a7f-4f14-8b57-b039-5088d9959659', 11, NULL, '2026-12-31 10:10:59.14+00');
INSERT INTO public.commands VALUES ('2ce75e38-8782-8924-8d1e-4bd697c43385', 'f864ef0d-204a-8167-96ac-43dd58011abe', 5, NULL, '2026-12-31 10:10:59.826+00');
INSERT INTO public.commands VALUES ('c64b25ca-c823-8c40-a295-58cb826c916c', 'fdedbc0f-1119-83a3-b0b5-2259e3b47054', 8, NULL, '2026-12-31 10:10:59.927+00');
INSERT INTO public.commands VALUES ('de0e93b9-7585-8225-ab90-9aa5799b937a', '6d9e9aae-62fb-873a-8ef7-109ed5562b13', 11, NULL, '2026-12-31 10:11:00.025+00');
INSERT INTO public.commands VALUES ('2575ea77-b255-8aea-91a2-7e1b60d41497', '9728cd60-6622-893a-9661-2ea7f11495c6', 5, NULL, '2026-12-31 10:11:00.548+00');
INSERT INTO public.commands VALUES ('c6bbc145-af6b-84aa-987c-a608f73a5896', '395306a8-9193-87ed-b55a-1186af3e1a92', 5, NULL, '2026-12-31 10:11:01.187+00');
INSERT INTO public.commands VALUES ('a9ab2d0b-32e0-887b-b73e-e37a7addf310', '419d2e9a-03b5-8b0c-8692-651b27a31f2c', 6, NULL, '2026-12-31 10:11:01.246+00');
INSERT INTO public.commands VALUES ('08e2af37-a6f6-8dd5-a731-8d53493a3502', '9477e63f-f98c-85f5-9e66-fc74de3ad186', 7, NULL, '2026-12-31 10:11:01.296+00');
INSERT INTO public.commands VALUES ('f95b193d-e56f-867a-935a-b4eaa51299e3', 'e6c092fb-3bef-8efd-81fd-2c6864b8e12a', 8, NULL, '2026-12-31 10:11:01.344+00');
INSERT INTO public.commands VALUES ('4c7227fd-133d-8d4a-9c12-2babb942da0e', '9770e2bb-bde6-8a47-a80a-4bc433d885d7', 9, NULL, '2026-12-31 10:11:01.397+00');
INSERT INTO public.commands VALUES ('3dc3dc29-2931-804b-be68-d545232b14a5', '4e6d04c7-0460-846c-a7df-659ca82d9fef', 10, NULL, '2026-12-31 10:11:01.443+00');
INSERT INTO public.commands VALUES ('8bdd0ea4-4248-87ef-96cc-73d450290501', 'a2af7038-4fe0-8715-91ce-8d0e025b6610', 11, NULL, '2026-12-31 10:11:01.492+00');
INSERT INTO public.commands VALUES ('fbcdfca9-17a3-8661-905a-a993c9a52291', 'b8aa59d5-fb40-87bf-9b60-b9e8f2bc75a7', 12, NULL, '2026-12-31 10:11:01.541+00');
INSERT INTO public.commands VALUES ('4df9a07b-d49a-808d-aaad-e9cf131964fb', '98590759-c4c4-8740-a795-77b175f23123', 13, NULL, '2026-12-31 10:11:01.591+00');
INSERT INTO public.commands VALUES ('1c98226c-bbfa-829b-ac1c-5b5cd27ec757', '2f461c8a-7488-884b-ae2f-3609d4104479', 14, NULL, '2026-12-31 10:11:01.64+00');
INSERT INTO public.commands VALUES ('a7f70ddc-ec34-806a-8d64-20b81baaa74c', 'ed9ad6f5-cca6-8739-b38e-d5abe0045c33', 3, NULL, '2026-12-31 10:11:02.603+00');
INSERT INTO public.commands VALUES ('f321d837-97f3-8ff5-90a1-952625dc01d6', 'cc02586d-31d9-8785-a6fc-e7a2ed096b78', 36, NULL, '2026-12-31 10:11:04.249+00');


INSERT INTO public.events VALUES ('5b4017af-0b7d-4548-97d3-cadb1a858c27', 1, '{"game":"5b4017af-0b7d-4548-97d3-cadb1a858c27","seq":1,"type":"game.created","at":"2026-12-31T10:10:56.619Z","data":{"format":1,"rules":"azar","rulesVersion":1,"options":{"sides":6},"currency":"MRV","stake":100,"rakeBps":250,"turnSeconds":30,"autoRoll":false,"seats":[{"player":"elena","hold":"3ba6385a-7bb3-4483-aca9-f8db1251b8e3"},{"player":"fermin","hold":"2e46f6f9-1baa-4539-9adf-00d0b5781376"}],"viewers":["elena","fermin"]},"prev":"0000000000000000000000000000000000000000000000000000000000000000","hash":"fd791a3424ea6896c93dd7b98c8b49d242519793bfabe00af8ed46637ab18d53"}');
INSERT INTO public.events VALUES ('5b4017af-0b7d-4548-97d3-cadb1a858c27', 2, '{"game":"5b4017af-0b7d-4548-97d3-cadb1a858c27","seq":2,"type":"dice.committed","at":"2026-12-31T10:10:57.392Z","data":{"scheme":"hmac-sha256-v1","commitment":"92492d5f10563d15eede833fdd418598516039d58006f84cacc09c978623d603","after":"fd791a3424ea6896c93dd7b98c8b49d242519793bfabe00af8ed46637ab18d53","key":"dice-b2ea6e75","sig":"f183a2722f8a3ecda29fa2fdbacb78db6317d90b44d159c46b0ab26e8a08c7282b44881503ae43533da26e908875dbfa8901aa3dbdb04977dc345da4d1c8bd04"},"prev":"fd791a3424ea6896c93dd7b98c8b49d242519793bfabe00af8ed46637ab18d53","hash":"08d0706f3437fe4fb9d556f048da5c781ce04b5740f7f8c383282f7d4e36c6e0"}');
INSERT INTO public.events VALUES ('5b4017af-0b7d-4548-97d3-cadb1a858c27', 3, '{"game":"5b4017af-0b7d-4548-97d3-cadb1a858c27","seq":3,"type":"dice.requested","at":"2026-12-31T10:10:57.392Z","data":{"index":0,"sides":[6,6]},"prev":"08d0706f3437fe4fb9d556f048da5c781ce04b5740f7f8c383282f7d4e36c6e0","hash":"f3a46a50bce8daf61ad81d9ed5c985e62021cbd4fe75dd1ad9fd50570455eb0e"}');
INSERT INTO public.events VALUES ('5b4017af-0b7d-4548-97d3-cadb1a858c27', 4, '{"game":"5b4017af-0b7d-4548-97d3-cadb1a858c27","seq":4,"type":"dice.rolled","at":"2026-12-31T10:10:57.584Z","data":{"index":0,"sides":[6,6],"values":[3,3],"after":"f3a46a50bce8daf61ad81d9ed5c985e62021cbd4fe75dd1ad9fd50570455eb0e","key":"dice-b2ea6e75","sig":"abe0b707a0e3f3d2fec675cc426c9c46ba0419fc2e251b457dcfc046df6f874fb8b7ef57d41b828259705c02b9d0ddd9997ed410aa5d45d15850025c9a51b00d"},"prev":"f3a46a50bce8daf61ad81d9ed5c985e62021cbd4fe75dd1ad9fd50570455eb0e","hash":"63b736bad0d0027baaf6b65d4a8bebd9091295cf61330c9677e6a630addc05b0"}');
INSERT INTO public.events VALUES ('5b4017af-0b7d-4548-97d3-cadb1a858c27', 5, '{"game":"5b4017af-0b7d-4548-97d3-cadb1a858c27","seq":5,"type":"dice.requested","at":"2026-12-31T10:10:57.584Z","data":{"index":1,"sides":[6,6]},"prev":"63b736bad0d0027baaf6b65d4a8bebd9091295cf61330c9677e6a630addc05b0","hash":"22ea4af6140a8752a6f3b4c0bc659eaedfc19ba5c2eaf59f38d43d0f94af57b2"}');
INSERT INTO public.events VALUES ('5b4017af-0b7d-4548-97d3-cadb1a858c27', 6, '{"game":"5b4017af-0b7d-4548-97d3-cadb1a858c27","seq":6,"type":"dice.rolled","at":"2026-12-31T10:10:57.657Z","data":{"index":1,"sides":[6,6],"values":[6,5],"after":"22ea4af6140a8752a6f3b4c0bc659eaedfc19ba5c2eaf59f38d43d0f94af57b2","key":"dice-b2ea6e75","sig":"89752ec54cb5f78b322923cc5ee21e5bebce4c5c7e9bb947bab59c96569c1f8b8794febe52860b7a2d91166574f2719f86bf180078b60cfdffb01d8009fd6c00"},"prev":"22ea4af6140a8752a6f3b4c0bc659eaedfc19ba5c2eaf59f38d43d0f94af57b2","hash":"e342cdf7bdd933bda3a876e96aab25f3d9bfc58b73cd3ed3234bcf34032fef7b"}');
INSERT INTO public.events VALUES ('5b4017af-0b7d-4548-97d3-cadb1a858c27', 7, '{"game":"5b4017af-0b7d-4548-97d3-cadb1a858c27","seq":7,"type":"player.acted","at":"2026-12-31T10:10:57.775Z","data":{"seat":0,"action":"roll","by":"player"},"prev":"e342cdf7bdd933bda3a876e96aab25f3d9bfc58b73cd3ed3234bcf34032fef7b","hash":"9fb02a51e21e87d94a41487a474c6474ae9887cda0b42775e1913c7eb69efa16"}');
INSERT INTO public.events VALUES ('5b4017af-0b7d-4548-97d3-cadb1a858c27', 8, '{"game":"5b4017af-0b7d-4548-97d3-cadb1a858c27","seq":8,"type":"dice.requested","at":"2026-12-31T10:10:57.775Z","data":{"index":2,"sides":[6,6,6]},"prev":"9fb02a51e21e87d94a41487a474c6474ae9887cda0b42775e1913c7eb69efa16","hash":"b8042cc2d4ea94bb096631ce98d41ba23d8098892db19944dfb6b36185f6dc15"}');
INSERT INTO public.events VALUES ('5b4017af-0b7d-4548-97d3-cadb1a858c27', 9, '{"game":"5b4017af-0b7d-4548-97d3-cadb1a858c27","seq":9,"type":"dice.rolled","at":"2026-12-31T10:10:57.885Z","data":{"index":2,"sides":[6,6,6],"values":[5,5,5],"after":"b8042cc2d4ea94bb096631ce98d41ba23d8098892db19944dfb6b36185f6dc15","key":"dice-b2ea6e75","sig":"42a5a3c354dbd6563f1add40c1502942c374788d78b64bb81e874bdef351044a5750008f65f33433345ffa914101299ca4f9648faa52094bbf026c4dc2f5ca06"},"prev":"b8042cc2d4ea94bb096631ce98d41ba23d8098892db19944dfb6b36185f6dc15","hash":"81b269c93bd292e2567c17ef184b132e7c5696735f27390f72618fd1d5c5b596"}');
INSERT INTO public.events VALUES ('5b4017af-0b7d-4548-97d3-cadb1a858c27', 10, '{"game":"5b4017af-0b7d-4548-97d3-cadb1a858c27","seq":10,"type":"game.ended","at":"2026-12-31T10:10:57.885Z","data":{"reason":"azar","winners":[0],"payouts":[200,0]},"prev":"81b269c93bd292e2567c17ef184b132e7c5696735f27390f72618fd1d5c5b596","hash":"a768d9db0416c1bc9cdeb7d9e42e1ef6587a847fb578890a844cb728d30b58f9"}');
INSERT INTO public.events VALUES ('5b4017af-0b7d-4548-97d3-cadb1a858c27', 11, '{"game":"5b4017af-0b7d-4548-97d3-cadb1a858c27","seq":11,"type":"dice.revealed","at":"2026-12-31T10:10:58.100Z","data":{"serverSeed":"0e8575c5bdba80b34c8a00480f1552a01af8a54bd0b4c7865b74f4b68aa5a864","after":"a768d9db0416c1bc9cdeb7d9e42e1ef6587a847fb578890a844cb728d30b58f9","key":"dice-b2ea6e75","sig":"747dadd695f3ac5aafbb62a065aa5f44b12fb20f1653f5ce30625bb612a177444c86d118180fbb807ee3738d609563b136becb243563146723821b3d8a2dbf00"},"prev":"a768d9db0416c1bc9cdeb7d9e42e1ef6587a847fb578890a844cb728d30b58f9","hash":"28636c5d9b1155ba7435018a5f5e5964336a9d1ee0d8ad9602652c60af6849d9"}');
INSERT INTO public.events VALUES ('5b4017af-0b7d-4548-97d3-cadb1a858c27', 12, '{"game":"5b4017af-0b7d-4548-97d3-cadb1a858c27","seq":12,"type":"game.settled","at":"2026-12-31T10:10:58.441Z","data":{"paid":[198,0],"rake":2,"after":"a768d9db0416c1bc9cdeb7d9e42e1ef6587a847fb578890a844cb728d30b58f9","key":"ledger-91b558cf","sig":"c0f7714c4ac565a78dfa2366ecd49974f7c9477b422a76c8fc4b8e494ef8574639f9282854a2f28567338052bf2f982bf4cc654d7706aa1a01d8f55e39dfdb06"},"prev":"28636c5d9b1155ba7435018a5f5e5964336a9d1ee0d8ad9602652c60af6849d9","hash":"d5c96bd95dee8b880834d63f82daf6fc69c5d757bedd3e1ff060f9b371a03bde"}');
INSERT INTO public.events VALUES ('0c584fac-c4ec-40e9-8ff7-4a491a914aed', 1, '{"game":"0c584fac-c4ec-40e9-8ff7-4a491a914aed","seq":1,"type":"game.created","at":"2026-12-31T10:10:58.689Z","data":{"format":1,"rules":"azar","rulesVersion":1,"options":{"sides":6},"currency":"EUR","stake":1000,"rakeBps":250,"turnSeconds":30,"autoRoll":false,"seats":[{"player":"ana","hold":"bc393e9e-b9a6-48ab-9930-86c3fe3b837a"},{"player":"bruno","hold":"1537e6cf-16c8-4414-a864-f8fee0545575"}]},"prev":"0000000000000000000000000000000000000000000000000000000000000000","hash":"9f19106a2349d9796057674ca04520e65bf7562ba13c2344ce98d16b787c2aed"}');
INSERT INTO public.events VALUES ('0c584fac-c4ec-40e9-8ff7-4a491a914aed', 2, '{"game":"0c584fac-c4ec-40e9-8ff7-4a491a914aed","seq":2,"type":"dice.committed","at":"2026-12-31T10:10:58.770Z","data":{"scheme":"hmac-sha256-v1","commitment":"1d5aa56619397d10f094b17cdd618baf0029d8efaaacd05a929ce7411d7b3368","after":"9f19106a2349d9796057674ca04520e65bf7562ba13c2344ce98d16b787c2aed","key":"dice-b2ea6e75","sig":"07244c030e594b4a3214e67b8889e21078520da1cbb3f8fe27ae6f3c155c7937036233a1db86a55e699745337b047fd4629b47b3c2ad45281670a709c78cd501"},"prev":"9f19106a2349d9796057674ca04520e65bf7562ba13c2344ce98d16b787c2aed","hash":"1306964442d0b18a1a623ed77c62150f160c0490cb9a8ada3f0f0cb30ac2d9ad"}');
INSERT INTO public.events VALUES ('0c584fac-c4ec-40e9-8ff7-4a491a914aed', 3, '{"game":"0c584fac-c4ec-40e9-8ff7-4a491a914aed","seq":3,"type":"dice.requested","at":"2026-12-31T10:10:58.770Z","data":{"index":0,"sides":[6,6]},"prev":"1306964442d0b18a1a623ed77c62150f160c0490cb9a8ada3f0f0cb30ac2d9ad","hash":"93059f4b01097e0dc93bfc7275ec9c7859076b830f0d03c466c9d181c446207a"}');
INSERT INTO public.events VALUES ('ba2c41ba-b096-4d5b-90e8-67d7241c79c2', 5, '{"game":"ba2c41ba-b096-4d5b-90e8-67d7241c79c2","seq":5,"type":"game.ended","at":"2026-12-31T10:11:00.541Z","data":{"reason":"void","winners":[],"payouts":[1000,1000]},"prev":"6812b6eefa3909ce576581ffdec516014b10a27be69ec3ce2d1041a51525fbda","hash":"7cd3474be06d00f6947f3eec4a32c77b9c49e9774c4f1adf48cf3efe816b0e48"}');
INSERT INTO public.events VALUES ('0c584fac-c4ec-40e9-8ff7-4a491a914aed', 4, '{"game":"0c584fac-c4ec-40e9-8ff7-4a491a914aed","seq":4,"type":"dice.rolled","at":"2026-12-31T10:10:58.834Z","data":{"index":0,"sides":[6,6],"values":[5,3],"after":"93059f4b01097e0dc93bfc7275ec9c7859076b830f0d03c466c9d181c446207a","key":"dice-b2ea6e75","sig":"94675759eb06ad243f2837b3f3270c225921bfa70e23c7007456c3a2625dffb8a38ad4659404a6c1726f18add76300aaa20bbecbfa971b82e823bf68277e5909"},"prev":"93059f4b01097e0dc93bfc7275ec9c7859076b830f0d03c466c9d181c446207a","hash":"f9cb8f3987883063580b1624060591bdcc27e8d2838a9f25cc60256e467cd752"}');
INSERT INTO public.events VALUES ('0c584fac-c4ec-40e9-8ff7-4a491a914aed', 5, '{"game":"0c584fac-c4ec-40e9-8ff7-4a491a914aed","seq":5,"type":"player.acted","at":"2026-12-31T10:10:58.915Z","data":{"seat":0,"action":"roll","by":"player"},"prev":"f9cb8f3987883063580b1624060591bdcc27e8d2838a9f25cc60256e467cd752","hash":"31b68ae3cfe37fb0cba90781a54715b9160f3f62d1721479f0faada6e78869a5"}');
INSERT INTO public.events VALUES ('0c584fac-c4ec-40e9-8ff7-4a491a914aed', 6, '{"game":"0c584fac-c4ec-40e9-8ff7-4a491a914aed","seq":6,"type":"dice.requested","at":"2026-12-31T10:10:58.915Z","data":{"index":1,"sides":[6,6,6]},"prev":"31b68ae3cfe37fb0cba90781a54715b9160f3f62d1721479f0faada6e78869a5","hash":"9a2b867d62b0bfb5db45f353e95cc2bfcbda545bfcceb6ef93d844de10700ebd"}');
INSERT INTO public.events VALUES ('0c584fac-c4ec-40e9-8ff7-4a491a914aed', 7, '{"game":"0c584fac-c4ec-40e9-8ff7-4a491a914aed","seq":7,"type":"dice.rolled","at":"2026-12-31T10:10:58.971Z","data":{"index":1,"sides":[6,6,6],"values":[6,2,5],"after":"9a2b867d62b0bfb5db45f353e95cc2bfcbda545bfcceb6ef93d844de10700ebd","key":"dice-b2ea6e75","sig":"b6f073538dbf30555c0b89020502348beed466b9f023ace0282dc8bc5983be6559334191adb7535e5a4b57d707a53fa6c794f366bdb7d82ab5ae0d6a85470e0f"},"prev":"9a2b867d62b0bfb5db45f353e95cc2bfcbda545bfcceb6ef93d844de10700ebd","hash":"3cd751a0c2cce524cbda4b70b2b9ea83b35cb54200951cf78025b6244dc8839a"}');
INSERT INTO public.events VALUES ('0c584fac-c4ec-40e9-8ff7-4a491a914aed', 8, '{"game":"0c584fac-c4ec-40e9-8ff7-4a491a914aed","seq":8,"type":"player.acted","at":"2026-12-31T10:10:59.033Z","data":{"seat":0,"action":"roll","by":"player"},"prev":"3cd751a0c2cce524cbda4b70b2b9ea83b35cb54200951cf78025b6244dc8839a","hash":"6cf1303f2050e17d96219fb7e65030439e3a6f2438944ceefeb065723bbcb12d"}');
INSERT INTO public.events VALUES ('0c584fac-c4ec-40e9-8ff7-4a491a914aed', 9, '{"game":"0c584fac-c4ec-40e9-8ff7-4a491a914aed","seq":9,"type":"dice.requested","at":"2026-12-31T10:10:59.033Z","data":{"index":2,"sides":[6,6,6]},"prev":"6cf1303f2050e17d96219fb7e65030439e3a6f2438944ceefeb065723bbcb12d","hash":"90217a6c7ca24676ae333395674dd402b843ea931950d6a173c4028e6659ade1"}');
INSERT INTO public.events VALUES ('0c584fac-c4ec-40e9-8ff7-4a491a914aed', 10, '{"game":"0c584fac-c4ec-40e9-8ff7-4a491a914aed","seq":10,"type":"dice.rolled","at":"2026-12-31T10:10:59.085Z","data":{"index":2,"sides":[6,6,6],"values":[3,6,4],"after":"90217a6c7ca24676ae333395674dd402b843ea931950d6a173c4028e6659ade1","key":"dice-b2ea6e75","sig":"1f1da93944cc72b84176ac989c9cb22b5d3beb432f77d66183adc7153ad32b70dbf30c1c082db0fa5627401e155268d8b39186d1b6cb8f166934e07988fdb50c"},"prev":"90217a6c7ca24676ae333395674dd402b843ea931950d6a173c4028e6659ade1","hash":"03e14d26932ea21ec19ff3e1d0260bf16f2824a2a8fdbfb2d365292778fbe52d"}');
INSERT INTO public.events VALUES ('0c584fac-c4ec-40e9-8ff7-4a491a914aed', 11, '{"game":"0c584fac-c4ec-40e9-8ff7-4a491a914aed","seq":11,"type":"player.acted","at":"2026-12-31T10:10:59.137Z","data":{"seat":0,"action":"roll","by":"player"},"prev":"03e14d26932ea21ec19ff3e1d0260bf16f2824a2a8fdbfb2d365292778fbe52d","hash":"d65fddaaf11aba2069673770dff92f667fe11fbe6cdd415841cb0a6934439f39"}');
INSERT INTO public.events VALUES ('0c584fac-c4ec-40e9-8ff7-4a491a914aed', 12, '{"game":"0c584fac-c4ec-40e9-8ff7-4a491a914aed","seq":12,"type":"dice.requested","at":"2026-12-31T10:10:59.137Z","data":{"index":3,"sides":[6,6,6]},"prev":"d65fddaaf11aba2069673770dff92f667fe11fbe6cdd415841cb0a6934439f39","hash":"f5765b8cd9950ce9bb287649e67d09e08132f16fed8aa9ff1da7fc2ae362858e"}');
INSERT INTO public.events VALUES ('0c584fac-c4ec-40e9-8ff7-4a491a914aed', 13, '{"game":"0c584fac-c4ec-40e9-8ff7-4a491a914aed","seq":13,"type":"dice.rolled","at":"2026-12-31T10:10:59.196Z","data":{"index":3,"sides":[6,6,6],"values":[6,5,6],"after":"f5765b8cd9950ce9bb287649e67d09e08132f16fed8aa9ff1da7fc2ae362858e","key":"dice-b2ea6e75","sig":"a73bcc3d24a95394a1ca79de313c4ff8f0195c38f71fd897dff398e08f3495425b6252079fc767592ee949c98464ede793413cde734738375d6871b856d3b20a"},"prev":"f5765b8cd9950ce9bb287649e67d09e08132f16fed8aa9ff1da7fc2ae362858e","hash":"aa6299eb4535efe4811786eed43a4b9c47f19a2bc9b8ce136fee7d3992c4c713"}');
INSERT INTO public.events VALUES ('0c584fac-c4ec-40e9-8ff7-4a491a914aed', 14, '{"game":"0c584fac-c4ec-40e9-8ff7-4a491a914aed","seq":14,"type":"game.ended","at":"2026-12-31T10:10:59.196Z","data":{"reason":"azar","winners":[0],"payouts":[2000,0]},"prev":"aa6299eb4535efe4811786eed43a4b9c47f19a2bc9b8ce136fee7d3992c4c713","hash":"d1945a768cda82318b4f30aca58d6ab8015d0390a30b1dc8e16af645f5835132"}');
INSERT INTO public.events VALUES ('0c584fac-c4ec-40e9-8ff7-4a491a914aed', 15, '{"game":"0c584fac-c4ec-40e9-8ff7-4a491a914aed","seq":15,"type":"dice.revealed","at":"2026-12-31T10:10:59.312Z","data":{"serverSeed":"c4c019d96ae08452affd8a0d501e7c8b19c3ce0555e5c7df5911c7d315174c4f","after":"d1945a768cda82318b4f30aca58d6ab8015d0390a30b1dc8e16af645f5835132","key":"dice-b2ea6e75","sig":"931e632859ae50f6fb9c22018bc5de208f38d03ec374933a4a076f19564788077b1eac1b6844a483ea9a5e8392316a2097d0c22ac3085120ce9a05df6e8a2a0b"},"prev":"d1945a768cda82318b4f30aca58d6ab8015d0390a30b1dc8e16af645f5835132","hash":"fd70d4f40a155ee8fe5c9058f1d1275a60727dc69b7f009bdcd9896ef888ab47"}');
INSERT INTO public.events VALUES ('0c584fac-c4ec-40e9-8ff7-4a491a914aed', 16, '{"game":"0c584fac-c4ec-40e9-8ff7-4a491a914aed","seq":16,"type":"game.settled","at":"2026-12-31T10:10:59.324Z","data":{"paid":[1975,0],"rake":25,"after":"d1945a768cda82318b4f30aca58d6ab8015d0390a30b1dc8e16af645f5835132","key":"ledger-91b558cf","sig":"e527cac9696520b6869f14e005abf8de5669635c41c977e56f6eef9f14fd9ca3dc927b30f721487081f9bcf28376a09f8d9dd7fa778272058442a352e6ef7e00"},"prev":"fd70d4f40a155ee8fe5c9058f1d1275a60727dc69b7f009bdcd9896ef888ab47","hash":"70ebafe93d15052b73f6796156533b91f6dbe1eca9e5b6fb95a3c62891cfb0c8"}');
INSERT INTO public.events VALUES ('77b2f5cc-f1a8-4abf-96e9-daa63a576912', 1, '{"game":"77b2f5cc-f1a8-4abf-96e9-daa63a576912","seq":1,"type":"game.created","at":"2026-12-31T10:10:59.588Z","data":{"format":1,"rules":"azar","rulesVersion":1,"options":{"sides":6},"currency":"MRV","stake":100,"rakeBps":250,"turnSeconds":30,"autoRoll":false,"seats":[{"player":"carla","hold":"bdc61595-dc49-4460-a53e-4c6bcbb63282"},{"player":"diego","hold":"e17bc28c-b119-41ec-8166-ad3ccfba9758"}]},"prev":"0000000000000000000000000000000000000000000000000000000000000000","hash":"89293cede660b028324c831b2d74df5cbf09eb8c1846f9bab3d624ccffcda50d"}');
INSERT INTO public.events VALUES ('77b2f5cc-f1a8-4abf-96e9-daa63a576912', 2, '{"game":"77b2f5cc-f1a8-4abf-96e9-daa63a576912","seq":2,"type":"dice.committed","at":"2026-12-31T10:10:59.686Z","data":{"scheme":"hmac-sha256-v1","commitment":"b8dd62a46443ebc988784b54c7ac92154fcc6f61980efae06cadad49ee9ef51c","after":"89293cede660b028324c831b2d74df5cbf09eb8c1846f9bab3d624ccffcda50d","key":"dice-b2ea6e75","sig":"bd8250cb666f6ab1032f4a562ca7c9630a78b18ad7558c0b8c7db0ad0d8953433c1da8a634538acfe8354baaf48cc6e9a8088182eb4457daed6fc749b7bd4101"},"prev":"89293cede660b028324c831b2d74df5cbf09eb8c1846f9bab3d624ccffcda50d","hash":"cbc1c625d963d229bdb7117ecc9524d9d073202411faea8a0aa590de482a20ff"}');
INSERT INTO public.events VALUES ('77b2f5cc-f1a8-4abf-96e9-daa63a576912', 3, '{"game":"77b2f5cc-f1a8-4abf-96e9-daa63a576912","seq":3,"type":"dice.requested","at":"2026-12-31T10:10:59.686Z","data":{"index":0,"sides":[6,6]},"prev":"cbc1c625d963d229bdb7117ecc9524d9d073202411faea8a0aa590de482a20ff","hash":"f7113afb54ed198f14de28701cb3fbde56c5a328e4d63fa2765259208c3a4ffd"}');
INSERT INTO public.events VALUES ('3eb5510f-af4d-4f03-b215-df5ee4452a24', 11, '{"game":"3eb5510f-af4d-4f03-b215-df5ee4452a24","seq":11,"type":"dice.requested","at":"2026-12-31T10:11:03.135Z","data":{"index":4,"sides":[7]},"prev":"b10fa659fc51dc7ec321ce6fe5a39dab546797830776137886aa3aad00d6a33f","hash":"363869d4151b07170ac40e19d7d4b9c0d7e80092a7c458547dc422144d20f732"}');
INSERT INTO public.events VALUES ('77b2f5cc-f1a8-4abf-96e9-daa63a576912', 4, '{"game":"77b2f5cc-f1a8-4abf-96e9-daa63a576912","seq":4,"type":"dice.rolled","at":"2026-12-31T10:10:59.755Z","data":{"index":0,"sides":[6,6],"values":[3,1],"after":"f7113afb54ed198f14de28701cb3fbde56c5a328e4d63fa2765259208c3a4ffd","key":"dice-b2ea6e75","sig":"a5487051445b2e266282f894ec288bd13b2c60241cfbfa038e9aa74718e0766d7290aa82773291405dbe8556e6dbafdb88651379832275944d87a55fa912bc03"},"prev":"f7113afb54ed198f14de28701cb3fbde56c5a328e4d63fa2765259208c3a4ffd","hash":"c3f8f20ff183866161370ca7cfd9e1d29c18f291bfbcef6229dfd5d39ffef0fa"}');
INSERT INTO public.events VALUES ('77b2f5cc-f1a8-4abf-96e9-daa63a576912', 5, '{"game":"77b2f5cc-f1a8-4abf-96e9-daa63a576912","seq":5,"type":"player.acted","at":"2026-12-31T10:10:59.825Z","data":{"seat":0,"action":"roll","by":"player"},"prev":"c3f8f20ff183866161370ca7cfd9e1d29c18f291bfbcef6229dfd5d39ffef0fa","hash":"de5545c9cd2fc17b3d0f98a61728782fdc6a10d7f59bf024b57ad1827288b6b8"}');
INSERT INTO public.events VALUES ('77b2f5cc-f1a8-4abf-96e9-daa63a576912', 6, '{"game":"77b2f5cc-f1a8-4abf-96e9-daa63a576912","seq":6,"type":"dice.requested","at":"2026-12-31T10:10:59.825Z","data":{"index":1,"sides":[6,6,6]},"prev":"de5545c9cd2fc17b3d0f98a61728782fdc6a10d7f59bf024b57ad1827288b6b8","hash":"65fc1b582ec61d23931fd277a70e08c4d1abfb258804d65c485febee7255d24e"}');
INSERT INTO public.events VALUES ('77b2f5cc-f1a8-4abf-96e9-daa63a576912', 7, '{"game":"77b2f5cc-f1a8-4abf-96e9-daa63a576912","seq":7,"type":"dice.rolled","at":"2026-12-31T10:10:59.881Z","data":{"index":1,"sides":[6,6,6],"values":[6,1,6],"after":"65fc1b582ec61d23931fd277a70e08c4d1abfb258804d65c485febee7255d24e","key":"dice-b2ea6e75","sig":"0ce9f67ec89937ac7ea1ad8e2828e57fc056076f51746680b3dd8024fe5d109113df2c576094ddcb691a8e4f490274142e2545eea4e6d68bcaa69376f1ec790d"},"prev":"65fc1b582ec61d23931fd277a70e08c4d1abfb258804d65c485febee7255d24e","hash":"4e8f3f129aa741eb48797037eda4f059588c9e30de733da378e5aa582da13c75"}');
INSERT INTO public.events VALUES ('77b2f5cc-f1a8-4abf-96e9-daa63a576912', 8, '{"game":"77b2f5cc-f1a8-4abf-96e9-daa63a576912","seq":8,"type":"player.acted","at":"2026-12-31T10:10:59.926Z","data":{"seat":0,"action":"roll","by":"player"},"prev":"4e8f3f129aa741eb48797037eda4f059588c9e30de733da378e5aa582da13c75","hash":"4cd5614b24c2869c9b9441125f7b58bc5676430ff268eb2cb0fb27f421965a81"}');
INSERT INTO public.events VALUES ('77b2f5cc-f1a8-4abf-96e9-daa63a576912', 9, '{"game":"77b2f5cc-f1a8-4abf-96e9-daa63a576912","seq":9,"type":"dice.requested","at":"2026-12-31T10:10:59.926Z","data":{"index":2,"sides":[6,6,6]},"prev":"4cd5614b24c2869c9b9441125f7b58bc5676430ff268eb2cb0fb27f421965a81","hash":"42373204fc990beb97cfad0df7c8157f3922ea0078e922932d2405a950754686"}');
INSERT INTO public.events VALUES ('77b2f5cc-f1a8-4abf-96e9-daa63a576912', 10, '{"game":"77b2f5cc-f1a8-4abf-96e9-daa63a576912","seq":10,"type":"dice.rolled","at":"2026-12-31T10:10:59.969Z","data":{"index":2,"sides":[6,6,6],"values":[5,1,3],"after":"42373204fc990beb97cfad0df7c8157f3922ea0078e922932d2405a950754686","key":"dice-b2ea6e75","sig":"39f3dac4d616d7721e1fba555326ec631e8bf650ab4ba4563e39e9c300a1f6c89e52e31883a69499d126b2588a96fb38e93b075a1273f1da47103682f482ac04"},"prev":"42373204fc990beb97cfad0df7c8157f3922ea0078e922932d2405a950754686","hash":"4ca648db3afc8c09922cc6714406db58da79e6d07224ec8e635d86d39c45bbcd"}');
INSERT INTO public.events VALUES ('77b2f5cc-f1a8-4abf-96e9-daa63a576912', 11, '{"game":"77b2f5cc-f1a8-4abf-96e9-daa63a576912","seq":11,"type":"player.acted","at":"2026-12-31T10:11:00.024Z","data":{"seat":0,"action":"roll","by":"player"},"prev":"4ca648db3afc8c09922cc6714406db58da79e6d07224ec8e635d86d39c45bbcd","hash":"077adfc086dea7959cfc38e66fd4f23e8ec5b602e5381cb1e4f360fe9e83f999"}');
INSERT INTO public.events VALUES ('77b2f5cc-f1a8-4abf-96e9-daa63a576912', 12, '{"game":"77b2f5cc-f1a8-4abf-96e9-daa63a576912","seq":12,"type":"dice.requested","at":"2026-12-31T10:11:00.024Z","data":{"index":3,"sides":[6,6,6]},"prev":"077adfc086dea7959cfc38e66fd4f23e8ec5b602e5381cb1e4f360fe9e83f999","hash":"15320a865a381f13143c1eef1775787dcf6242e4a721a7024aab37005e111e4f"}');
INSERT INTO public.events VALUES ('77b2f5cc-f1a8-4abf-96e9-daa63a576912', 13, '{"game":"77b2f5cc-f1a8-4abf-96e9-daa63a576912","seq":13,"type":"dice.rolled","at":"2026-12-31T10:11:00.069Z","data":{"index":3,"sides":[6,6,6],"values":[2,5,6],"after":"15320a865a381f13143c1eef1775787dcf6242e4a721a7024aab37005e111e4f","key":"dice-b2ea6e75","sig":"228a6868319ad83a45ae72428239e5c516dc73ac29ac443e43eb8016285421b748feabc3ad8e6f89adea6842d733042b945af1dbc92a2716e418ffa4c816c40d"},"prev":"15320a865a381f13143c1eef1775787dcf6242e4a721a7024aab37005e111e4f","hash":"83e603912ccb4ba734413a1e47088c702bd4ddf735db6fb1dad568219281e24f"}');
INSERT INTO public.events VALUES ('77b2f5cc-f1a8-4abf-96e9-daa63a576912', 14, '{"game":"77b2f5cc-f1a8-4abf-96e9-daa63a576912","seq":14,"type":"game.ended","at":"2026-12-31T10:11:00.069Z","data":{"reason":"point","winners":[1],"payouts":[0,200]},"prev":"83e603912ccb4ba734413a1e47088c702bd4ddf735db6fb1dad568219281e24f","hash":"7c3530edcb590b3f4c05c11eeb73594eff424fb9bc8b759955deb1e5cc3c1f83"}');
INSERT INTO public.events VALUES ('77b2f5cc-f1a8-4abf-96e9-daa63a576912', 15, '{"game":"77b2f5cc-f1a8-4abf-96e9-daa63a576912","seq":15,"type":"dice.revealed","at":"2026-12-31T10:11:00.134Z","data":{"serverSeed":"eeaf577e1100ee4cfb72322bebeaede8c7edd26481011c37883617acca299a6f","after":"7c3530edcb590b3f4c05c11eeb73594eff424fb9bc8b759955deb1e5cc3c1f83","key":"dice-b2ea6e75","sig":"aada6512bd30099b0e8b108d0c2720b4243fb2462eb38f26b0cfa6d87dbf3063593fb655b98ac521115a35ba602af1102738682753bba0ad395af3e4d3743705"},"prev":"7c3530edcb590b3f4c05c11eeb73594eff424fb9bc8b759955deb1e5cc3c1f83","hash":"587c8d1929a1965bfbcd62897b7a78ad8dcee142b9c05bf545d60fb9fdf6ae4c"}');
INSERT INTO public.events VALUES ('ba2c41ba-b096-4d5b-90e8-67d7241c79c2', 1, '{"game":"ba2c41ba-b096-4d5b-90e8-67d7241c79c2","seq":1,"type":"game.created","at":"2026-12-31T10:11:00.378Z","data":{"format":1,"rules":"azar","rulesVersion":1,"options":{"sides":6},"currency":"EUR","stake":1000,"rakeBps":250,"turnSeconds":30,"autoRoll":false,"seats":[{"player":"ana","hold":"b13b8f04-380d-4a83-b848-74782109cd72"},{"player":"bruno","hold":"e166ab00-da90-4da8-9b32-6ed9ad724584"}]},"prev":"0000000000000000000000000000000000000000000000000000000000000000","hash":"ccf3a7863f2d31d5c2bb4e0e3259dd937125787a6da22259d19afc2091553551"}');
INSERT INTO public.events VALUES ('ba2c41ba-b096-4d5b-90e8-67d7241c79c2', 2, '{"game":"ba2c41ba-b096-4d5b-90e8-67d7241c79c2","seq":2,"type":"dice.committed","at":"2026-12-31T10:11:00.432Z","data":{"scheme":"hmac-sha256-v1","commitment":"46b038692ec438c1a9c00573e05930c2bf3cccb97f70428716771998bec618a9","after":"ccf3a7863f2d31d5c2bb4e0e3259dd937125787a6da22259d19afc2091553551","key":"dice-b2ea6e75","sig":"adff8f4a850b456fbebee4c7ddd38768b0a8fe767fc58263f3dca65ba7ac4cbeeff3fa2b6283b8be627349fb1e21e65b01c0ed61bc035b67ef6df0d174bbf60e"},"prev":"ccf3a7863f2d31d5c2bb4e0e3259dd937125787a6da22259d19afc2091553551","hash":"9a64ff1d7bb6f21767760e89a389956f394457dec4f876f0f7bf960f7ed9f168"}');
INSERT INTO public.events VALUES ('ba2c41ba-b096-4d5b-90e8-67d7241c79c2', 3, '{"game":"ba2c41ba-b096-4d5b-90e8-67d7241c79c2","seq":3,"type":"dice.requested","at":"2026-12-31T10:11:00.432Z","data":{"index":0,"sides":[6,6]},"prev":"9a64ff1d7bb6f21767760e89a389956f394457dec4f876f0f7bf960f7ed9f168","hash":"fa4ada5bf4d924f75c0cc1ad10ebab1494cc64940640a9afc3af36b147d2c2e6"}');
INSERT INTO public.events VALUES ('ba2c41ba-b096-4d5b-90e8-67d7241c79c2', 4, '{"game":"ba2c41ba-b096-4d5b-90e8-67d7241c79c2","seq":4,"type":"dice.rolled","at":"2026-12-31T10:11:00.484Z","data":{"index":0,"sides":[6,6],"values":[6,4],"after":"fa4ada5bf4d924f75c0cc1ad10ebab1494cc64940640a9afc3af36b147d2c2e6","key":"dice-b2ea6e75","sig":"7cbc361a081c998bb0b8d5a216e07ec341d5d50da894ff03fed1049d7ffd36dae71d72548f81b440de50194851c7cd8aa2011f390aaf06d6820ee53dad14720a"},"prev":"fa4ada5bf4d924f75c0cc1ad10ebab1494cc64940640a9afc3af36b147d2c2e6","hash":"6812b6eefa3909ce576581ffdec516014b10a27be69ec3ce2d1041a51525fbda"}');
INSERT INTO public.events VALUES ('77b2f5cc-f1a8-4abf-96e9-daa63a576912', 16, '{"game":"77b2f5cc-f1a8-4abf-96e9-daa63a576912","seq":16,"type":"game.settled","at":"2026-12-31T10:11:00.159Z","data":{"paid":[0,198],"rake":2,"after":"7c3530edcb590b3f4c05c11eeb73594eff424fb9bc8b759955deb1e5cc3c1f83","key":"ledger-91b558cf","sig":"9c23c0424312dc825458fd906b977f8138e981d56da7750c4727c51406cc6fc5264d7fe2ee0b788681813014b64c22935dab25ccc400b29665d0b7c0814fb009"},"prev":"587c8d1929a1965bfbcd62897b7a78ad8dcee142b9c05bf545d60fb9fdf6ae4c","hash":"4e96dccaa1cb0efb6e9789233e06346d0b388721635e9e3905f943251de6b59a"}');
INSERT INTO public.events VALUES ('ba2c41ba-b096-4d5b-90e8-67d7241c79c2', 7, '{"game":"ba2c41ba-b096-4d5b-90e8-67d7241c79c2","seq":7,"type":"game.settled","at":"2026-12-31T10:11:00.639Z","data":{"paid":[1000,1000],"rake":0,"after":"7cd3474be06d00f6947f3eec4a32c77b9c49e9774c4f1adf48cf3efe816b0e48","key":"ledger-91b558cf","sig":"5e6123d7a7fe183c646e748eb67d1555dc660bd48e5d0f27e33a695c2c285e87ea368092420566c78157bba2b40e4fb90f0f2e6bbab39892755a90eebcc8e407"},"prev":"1b8d880e9f8efa9b50f351bbe7947028f70969ae608789fb152cbd556ef7f467","hash":"5b1f21676e19d91618b747d856d28f66d9ba4809244e999ef12e41c06a4d6cc8"}');
INSERT INTO public.events VALUES ('ba2c41ba-b096-4d5b-90e8-67d7241c79c2', 6, '{"game":"ba2c41ba-b096-4d5b-90e8-67d7241c79c2","seq":6,"type":"dice.revealed","at":"2026-12-31T10:11:00.616Z","data":{"serverSeed":"10c2e635f54762fcfa6515fa904daae5fabdfd89dda3f6138e2ded63d6260b27","after":"7cd3474be06d00f6947f3eec4a32c77b9c49e9774c4f1adf48cf3efe816b0e48","key":"dice-b2ea6e75","sig":"4322ae99bee01f15574db53a9f64af9535e01c89db4bf1114ad265f30fc814967fc2276e1dd5b99f1c86cfdbe6f3ed3b9e9861acf0b801584f399d15a78f3208"},"prev":"7cd3474be06d00f6947f3eec4a32c77b9c49e9774c4f1adf48cf3efe816b0e48","hash":"1b8d880e9f8efa9b50f351bbe7947028f70969ae608789fb152cbd556ef7f467"}');
INSERT INTO public.events VALUES ('74a52789-a99a-4540-bb39-076e36bb7efa', 1, '{"game":"74a52789-a99a-4540-bb39-076e36bb7efa","seq":1,"type":"game.created","at":"2026-12-31T10:11:00.917Z","data":{"format":1,"rules":"welschschach","rulesVersion":1,"options":{"leap":"diagonal"},"currency":"EUR","stake":2000,"rakeBps":250,"turnSeconds":86400,"autoRoll":false,"seats":[{"player":"ana","hold":"f8343889-fe10-45a9-8cf0-33d3099bc79b"},{"player":"bruno","hold":"3165f1a6-7006-48ce-9a24-d12145195922"}]},"prev":"0000000000000000000000000000000000000000000000000000000000000000","hash":"3c7d63efe615ccb031af4b6b2cf331372165af46ca571ca11e7ef3c0b8a1e2b7"}');
INSERT INTO public.events VALUES ('74a52789-a99a-4540-bb39-076e36bb7efa', 2, '{"game":"74a52789-a99a-4540-bb39-076e36bb7efa","seq":2,"type":"dice.committed","at":"2026-12-31T10:11:01.050Z","data":{"scheme":"hmac-sha256-v1","commitment":"57229264662162b1f17c2e3eb1027c6432aede15ebec52c72ff7f70648472820","after":"3c7d63efe615ccb031af4b6b2cf331372165af46ca571ca11e7ef3c0b8a1e2b7","key":"dice-b2ea6e75","sig":"ffd499d15cbd626c4f887dc953a1d41f67e5af86f3eb6f9a03c8d82f84e1675f656f839761792b78e53ceb5e781d71e5f0b6e129d96695fbec8968d97eb9840a"},"prev":"3c7d63efe615ccb031af4b6b2cf331372165af46ca571ca11e7ef3c0b8a1e2b7","hash":"c625f0cac1376509bb3f56230aef6a740e896edec079c480645b29eb467b500a"}');
INSERT INTO public.events VALUES ('74a52789-a99a-4540-bb39-076e36bb7efa', 3, '{"game":"74a52789-a99a-4540-bb39-076e36bb7efa","seq":3,"type":"dice.requested","at":"2026-12-31T10:11:01.050Z","data":{"index":0,"sides":[6,6]},"prev":"c625f0cac1376509bb3f56230aef6a740e896edec079c480645b29eb467b500a","hash":"b3ebe5e294cc5e8ff12e7151e3aa789d8ca99782325ce7327d731eebdc7aafac"}');
INSERT INTO public.events VALUES ('74a52789-a99a-4540-bb39-076e36bb7efa', 4, '{"game":"74a52789-a99a-4540-bb39-076e36bb7efa","seq":4,"type":"dice.rolled","at":"2026-12-31T10:11:01.110Z","data":{"index":0,"sides":[6,6],"values":[2,4],"after":"b3ebe5e294cc5e8ff12e7151e3aa789d8ca99782325ce7327d731eebdc7aafac","key":"dice-b2ea6e75","sig":"ecf01979fdd1606e26fbe1262bba47a534cb1809763734213c2c6b81519166f57b8c583069dde94e8442530d034da4cae7b017886e27aeef46c5f8948e3d4103"},"prev":"b3ebe5e294cc5e8ff12e7151e3aa789d8ca99782325ce7327d731eebdc7aafac","hash":"7565335e74f01287a7e4eb8e2d38788c35b46f43c4540d8aab69005bff5950df"}');
INSERT INTO public.events VALUES ('74a52789-a99a-4540-bb39-076e36bb7efa', 5, '{"game":"74a52789-a99a-4540-bb39-076e36bb7efa","seq":5,"type":"player.acted","at":"2026-12-31T10:11:01.184Z","data":{"seat":1,"action":"d2d4","by":"player"},"prev":"7565335e74f01287a7e4eb8e2d38788c35b46f43c4540d8aab69005bff5950df","hash":"257cd2f085e0360d98f24c15a881614afddc3514b3173eae852a3ca2ad463ce5"}');
INSERT INTO public.events VALUES ('74a52789-a99a-4540-bb39-076e36bb7efa', 6, '{"game":"74a52789-a99a-4540-bb39-076e36bb7efa","seq":6,"type":"player.acted","at":"2026-12-31T10:11:01.243Z","data":{"seat":0,"action":"d8b6","by":"player"},"prev":"257cd2f085e0360d98f24c15a881614afddc3514b3173eae852a3ca2ad463ce5","hash":"4413635ea8372721e59329b53131ba96681cd838473c273719612febcdbfe6f0"}');
INSERT INTO public.events VALUES ('74a52789-a99a-4540-bb39-076e36bb7efa', 7, '{"game":"74a52789-a99a-4540-bb39-076e36bb7efa","seq":7,"type":"player.acted","at":"2026-12-31T10:11:01.291Z","data":{"seat":1,"action":"d1b3","by":"player"},"prev":"4413635ea8372721e59329b53131ba96681cd838473c273719612febcdbfe6f0","hash":"1f088bf11ce25814c42a40439f7458729e3bfb6f6c831ef18b1a3315b8cc0bd3"}');
INSERT INTO public.events VALUES ('74a52789-a99a-4540-bb39-076e36bb7efa', 8, '{"game":"74a52789-a99a-4540-bb39-076e36bb7efa","seq":8,"type":"player.acted","at":"2026-12-31T10:11:01.341Z","data":{"seat":0,"action":"d7d5","by":"player"},"prev":"1f088bf11ce25814c42a40439f7458729e3bfb6f6c831ef18b1a3315b8cc0bd3","hash":"01ce3c2585387e580f9b4b456caf0022cbaddcfe19372d54a4070ca3250f2243"}');
INSERT INTO public.events VALUES ('74a52789-a99a-4540-bb39-076e36bb7efa', 9, '{"game":"74a52789-a99a-4540-bb39-076e36bb7efa","seq":9,"type":"player.acted","at":"2026-12-31T10:11:01.396Z","data":{"seat":1,"action":"a2a4","by":"player"},"prev":"01ce3c2585387e580f9b4b456caf0022cbaddcfe19372d54a4070ca3250f2243","hash":"61a97c498ffb4eaf44f132688807c2f3b0e7a9475e7c87991dbc68cc2c76c9a9"}');
INSERT INTO public.events VALUES ('74a52789-a99a-4540-bb39-076e36bb7efa', 10, '{"game":"74a52789-a99a-4540-bb39-076e36bb7efa","seq":10,"type":"player.acted","at":"2026-12-31T10:11:01.442Z","data":{"seat":0,"action":"h7h5","by":"player"},"prev":"61a97c498ffb4eaf44f132688807c2f3b0e7a9475e7c87991dbc68cc2c76c9a9","hash":"84b4fbb9c7d516743f9a922996ec2a656d3bbeb03d989d54759652ea228dafac"}');
INSERT INTO public.events VALUES ('74a52789-a99a-4540-bb39-076e36bb7efa', 11, '{"game":"74a52789-a99a-4540-bb39-076e36bb7efa","seq":11,"type":"player.acted","at":"2026-12-31T10:11:01.490Z","data":{"seat":1,"action":"h2h4","by":"player"},"prev":"84b4fbb9c7d516743f9a922996ec2a656d3bbeb03d989d54759652ea228dafac","hash":"627a6aa70ec64728bf8cc403cea4c4f7e2c36d7d396cd15487514e6246369479"}');
INSERT INTO public.events VALUES ('74a52789-a99a-4540-bb39-076e36bb7efa', 12, '{"game":"74a52789-a99a-4540-bb39-076e36bb7efa","seq":12,"type":"player.acted","at":"2026-12-31T10:11:01.539Z","data":{"seat":0,"action":"a7a5","by":"player"},"prev":"627a6aa70ec64728bf8cc403cea4c4f7e2c36d7d396cd15487514e6246369479","hash":"8dda34fa74d82d1a5830bda738640fb4331b7a779dbb83bee685f5eedb64f150"}');
INSERT INTO public.events VALUES ('74a52789-a99a-4540-bb39-076e36bb7efa', 13, '{"game":"74a52789-a99a-4540-bb39-076e36bb7efa","seq":13,"type":"player.acted","at":"2026-12-31T10:11:01.589Z","data":{"seat":1,"action":"e2e3","by":"player"},"prev":"8dda34fa74d82d1a5830bda738640fb4331b7a779dbb83bee685f5eedb64f150","hash":"34c41b8a4ddc913c6fe2807f9c800ea531db7964fa5901db8b9b2c460c91bddf"}');
INSERT INTO public.events VALUES ('74a52789-a99a-4540-bb39-076e36bb7efa', 14, '{"game":"74a52789-a99a-4540-bb39-076e36bb7efa","seq":14,"type":"player.acted","at":"2026-12-31T10:11:01.639Z","data":{"seat":0,"action":"b6c5","by":"player"},"prev":"34c41b8a4ddc913c6fe2807f9c800ea531db7964fa5901db8b9b2c460c91bddf","hash":"fb9afc284264f3f05dca49e7e044e14efb22857ebadad1b48648d41d6e7a1ba1"}');
INSERT INTO public.events VALUES ('398cfc99-f156-438a-a2e5-fea8ac9a6aa4', 1, '{"game":"398cfc99-f156-438a-a2e5-fea8ac9a6aa4","seq":1,"type":"game.created","at":"2026-12-31T10:11:01.829Z","data":{"format":1,"rules":"azar","rulesVersion":1,"options":{"sides":6},"currency":"MRV","stake":50,"rakeBps":250,"turnSeconds":86400,"autoRoll":false,"seats":[{"player":"carla","hold":"f49f71f3-2eb2-45ac-9389-96ac53fc84bb"},{"player":"diego","hold":"e7cad04e-d801-48f2-9e03-4f447dcf16ed"}]},"prev":"0000000000000000000000000000000000000000000000000000000000000000","hash":"d1fe10dd9b0b8e92e2dab908803f4a818a6b8deff4eca9e901405535b076008a"}');
INSERT INTO public.events VALUES ('398cfc99-f156-438a-a2e5-fea8ac9a6aa4', 2, '{"game":"398cfc99-f156-438a-a2e5-fea8ac9a6aa4","seq":2,"type":"dice.committed","at":"2026-12-31T10:11:01.892Z","data":{"scheme":"hmac-sha256-v1","commitment":"0de0e7d58ecfd84244385c307db36c2f237480fcbae267762f7736295eb76898","after":"d1fe10dd9b0b8e92e2dab908803f4a818a6b8deff4eca9e901405535b076008a","key":"dice-b2ea6e75","sig":"0919bc1463ca76e21ae773d341f42fd21a4359e7c6e39979bf445bba804221b9d83e4aacebc0ccb819dd61872c95d0e255b02f13a7b0ba87820fd04ee929320e"},"prev":"d1fe10dd9b0b8e92e2dab908803f4a818a6b8deff4eca9e901405535b076008a","hash":"f7ab140350d7db592b451040ecf691cbba2a67c94c7a9af4007eec78396834ae"}');
INSERT INTO public.events VALUES ('398cfc99-f156-438a-a2e5-fea8ac9a6aa4', 3, '{"game":"398cfc99-f156-438a-a2e5-fea8ac9a6aa4","seq":3,"type":"dice.requested","at":"2026-12-31T10:11:01.892Z","data":{"index":0,"sides":[6,6]},"prev":"f7ab140350d7db592b451040ecf691cbba2a67c94c7a9af4007eec78396834ae","hash":"f745580c7e949b6ff6140ee9bd21253e70ca71421c67494b80878aa159223941"}');
INSERT INTO public.events VALUES ('398cfc99-f156-438a-a2e5-fea8ac9a6aa4', 4, '{"game":"398cfc99-f156-438a-a2e5-fea8ac9a6aa4","seq":4,"type":"dice.rolled","at":"2026-12-31T10:11:01.947Z","data":{"index":0,"sides":[6,6],"values":[4,6],"after":"f745580c7e949b6ff6140ee9bd21253e70ca71421c67494b80878aa159223941","key":"dice-b2ea6e75","sig":"8c584affe22cbcfa84b335a41aaabb9efc201dad54af5e4851174cf78bd1632f9e02b9cd73b8ca078a3589ad0c3b5129bf4c11d931104509c8af293cbdb5f303"},"prev":"f745580c7e949b6ff6140ee9bd21253e70ca71421c67494b80878aa159223941","hash":"07e8fbfdd6558a7b25469de1c962d05d33b8e19e8608e0ec8338ff174eeafd1b"}');
INSERT INTO public.events VALUES ('81761fb6-e620-4608-98f7-974686497eff', 1, '{"game":"81761fb6-e620-4608-98f7-974686497eff","seq":1,"type":"game.created","at":"2026-12-31T10:11:02.424Z","data":{"format":1,"rules":"azar","rulesVersion":1,"options":{"sides":6},"currency":"MRV","stake":50,"rakeBps":250,"turnSeconds":86400,"autoRoll":false,"seats":[{"player":"carla","commitment":"52a949e21a1f8a324ac924b16dde9ea685a4ca47905d19a08e7e753be6bd6d75","hold":"41132349-cef8-47a4-8a49-28ded4200c1e"},{"player":"diego","commitment":"71dd3e774ee4ee687dcad0a485c6931f696dc3347e4586023c52792d894c5e58","hold":"dc0621c1-626a-4030-b4fc-ced7a31a8809"}]},"prev":"0000000000000000000000000000000000000000000000000000000000000000","hash":"4063c7f18e637c92955fd604ecd145436561b50fb80391a23ce3c3509573445b"}');
INSERT INTO public.events VALUES ('81761fb6-e620-4608-98f7-974686497eff', 2, '{"game":"81761fb6-e620-4608-98f7-974686497eff","seq":2,"type":"dice.committed","at":"2026-12-31T10:11:02.498Z","data":{"scheme":"hmac-sha256-v1","commitment":"2adb036cdeaca5a4ee38e43231fa9080797a8b2ff0ef99f3963bb464fc5191c6","after":"4063c7f18e637c92955fd604ecd145436561b50fb80391a23ce3c3509573445b","key":"dice-b2ea6e75","sig":"821c8f861040f40c650a5beb71eeed6dc342a332e8707968a74766f2cb1314be5add13331c71e2551e7d2f24d72b6b04bcd17680f276649dde388957b6592e03"},"prev":"4063c7f18e637c92955fd604ecd145436561b50fb80391a23ce3c3509573445b","hash":"c1149a4d2e324d02f60b77470f98da4174f3cd705266b9ba20f46e04cc4d1927"}');
INSERT INTO public.events VALUES ('81761fb6-e620-4608-98f7-974686497eff', 3, '{"game":"81761fb6-e620-4608-98f7-974686497eff","seq":3,"type":"seed.revealed","at":"2026-12-31T10:11:02.600Z","data":{"seat":0,"seed":"f5f1335a17e11d934de8d667bcc9bdc237536c53ee36fd45dc8379ac3fae70f2"},"prev":"c1149a4d2e324d02f60b77470f98da4174f3cd705266b9ba20f46e04cc4d1927","hash":"ca1547dccc28d711cba6fa64827bda0229e9a62d6439701be64b950813320985"}');
INSERT INTO public.events VALUES ('3eb5510f-af4d-4f03-b215-df5ee4452a24', 1, '{"game":"3eb5510f-af4d-4f03-b215-df5ee4452a24","seq":1,"type":"game.created","at":"2026-12-31T10:11:02.913Z","data":{"format":1,"rules":"escaques","rulesVersion":1,"options":{"rounds":3},"currency":"MRV","stake":10,"rakeBps":250,"turnSeconds":86400,"autoRoll":false,"seats":[{"player":"carla","hold":"0a855316-7f39-42f2-a880-3f454935085e"},{"player":"diego","hold":"7ba49db8-d8ad-4cfb-8d38-ea700b36f1ee"},{"player":"house:1","bot":true,"hold":"1fffb8cb-aa45-4834-97f4-7436dce54f47"},{"player":"house:2","bot":true,"hold":"cef16713-70dc-48ae-b133-b19ecf0d5334"},{"player":"house:3","bot":true,"hold":"e149f598-cbcd-4684-bebd-4679726d16c8"},{"player":"house:4","bot":true,"hold":"aa26a939-c321-47a3-9501-e1177d289d11"},{"player":"house:5","bot":true,"hold":"c92f3375-bebd-4b59-93f6-8ac6d09fcf65"}]},"prev":"0000000000000000000000000000000000000000000000000000000000000000","hash":"57c50275dbd3974798c5cd5b219caf217f0955d2eb5bbc2c1e241f5450a51f12"}');
INSERT INTO public.events VALUES ('3eb5510f-af4d-4f03-b215-df5ee4452a24', 2, '{"game":"3eb5510f-af4d-4f03-b215-df5ee4452a24","seq":2,"type":"dice.committed","at":"2026-12-31T10:11:02.970Z","data":{"scheme":"hmac-sha256-v1","commitment":"39faebf27116f530a7b75fb0b2e8503832bdd684de3f81243e53a434bd159d50","after":"57c50275dbd3974798c5cd5b219caf217f0955d2eb5bbc2c1e241f5450a51f12","key":"dice-b2ea6e75","sig":"a45dd5fe2f40d5655c1b98e83a5e68e997e68f28c65f021743da153f6af3fcb4896fbb0c9ed0090c61f5808d2e63302e3eadaf1c2028af6f909d558f06e5840b"},"prev":"57c50275dbd3974798c5cd5b219caf217f0955d2eb5bbc2c1e241f5450a51f12","hash":"47efc0ddf702ecfd6fd86a9f06df182432e6dc45e098effd500f64bc35942b7e"}');
INSERT INTO public.events VALUES ('3eb5510f-af4d-4f03-b215-df5ee4452a24', 3, '{"game":"3eb5510f-af4d-4f03-b215-df5ee4452a24","seq":3,"type":"dice.requested","at":"2026-12-31T10:11:02.970Z","data":{"index":0,"sides":[7]},"prev":"47efc0ddf702ecfd6fd86a9f06df182432e6dc45e098effd500f64bc35942b7e","hash":"0e21cdbc76b6a3bf087e44457f5d5891470cee5696c5c843461a40744c571816"}');
INSERT INTO public.events VALUES ('3eb5510f-af4d-4f03-b215-df5ee4452a24', 4, '{"game":"3eb5510f-af4d-4f03-b215-df5ee4452a24","seq":4,"type":"dice.rolled","at":"2026-12-31T10:11:03.013Z","data":{"index":0,"sides":[7],"values":[7],"after":"0e21cdbc76b6a3bf087e44457f5d5891470cee5696c5c843461a40744c571816","key":"dice-b2ea6e75","sig":"8173731aa687a29d461420bdb623f24f18a792a6945c0c48113159bfa497fd4fdfa35ad39d597e679723967a51d232141355d86f3be10e44ce683a159db64a09"},"prev":"0e21cdbc76b6a3bf087e44457f5d5891470cee5696c5c843461a40744c571816","hash":"898cd972fbc70174b0f5bda82cf03d0ebc02c588ae332a8af00fce9e0d809c2c"}');
INSERT INTO public.events VALUES ('3eb5510f-af4d-4f03-b215-df5ee4452a24', 5, '{"game":"3eb5510f-af4d-4f03-b215-df5ee4452a24","seq":5,"type":"dice.requested","at":"2026-12-31T10:11:03.013Z","data":{"index":1,"sides":[7]},"prev":"898cd972fbc70174b0f5bda82cf03d0ebc02c588ae332a8af00fce9e0d809c2c","hash":"b5cdae054eec45f734c569da1481c3c8b7ffb9b6e1f3c6e6d96324e4df70799f"}');
INSERT INTO public.events VALUES ('3eb5510f-af4d-4f03-b215-df5ee4452a24', 6, '{"game":"3eb5510f-af4d-4f03-b215-df5ee4452a24","seq":6,"type":"dice.rolled","at":"2026-12-31T10:11:03.060Z","data":{"index":1,"sides":[7],"values":[2],"after":"b5cdae054eec45f734c569da1481c3c8b7ffb9b6e1f3c6e6d96324e4df70799f","key":"dice-b2ea6e75","sig":"31182ee726198fc83b0afefb00757a0cd4128af6fd7b2a41b38d892acec121ec5c370b5d6a27f7a48cce41be4beb726a84d654241c71dabd22d3ca600336dd05"},"prev":"b5cdae054eec45f734c569da1481c3c8b7ffb9b6e1f3c6e6d96324e4df70799f","hash":"141c1d1e9f160e036183af70a75fb1bbdccd35d34aaa87d3a5befa45a324014d"}');
INSERT INTO public.events VALUES ('3eb5510f-af4d-4f03-b215-df5ee4452a24', 7, '{"game":"3eb5510f-af4d-4f03-b215-df5ee4452a24","seq":7,"type":"dice.requested","at":"2026-12-31T10:11:03.060Z","data":{"index":2,"sides":[7]},"prev":"141c1d1e9f160e036183af70a75fb1bbdccd35d34aaa87d3a5befa45a324014d","hash":"7372fdf66ae5a6938065e18b7472aed2cfb59579defca42fb21347afa1a96b64"}');
INSERT INTO public.events VALUES ('3eb5510f-af4d-4f03-b215-df5ee4452a24', 8, '{"game":"3eb5510f-af4d-4f03-b215-df5ee4452a24","seq":8,"type":"dice.rolled","at":"2026-12-31T10:11:03.105Z","data":{"index":2,"sides":[7],"values":[4],"after":"7372fdf66ae5a6938065e18b7472aed2cfb59579defca42fb21347afa1a96b64","key":"dice-b2ea6e75","sig":"76670b3847b71e5b7060f3b581e66382b2e1320755bdc3c1200caf90a86f84515cb70161461df14418941f9929f72fbbb4fc94171cbc45b01903a5aa8c62010a"},"prev":"7372fdf66ae5a6938065e18b7472aed2cfb59579defca42fb21347afa1a96b64","hash":"8939f47ffa0ace9a7ae0de1f7a2c225faa8b85ede2327294c9d2366e4d095a41"}');
INSERT INTO public.events VALUES ('3eb5510f-af4d-4f03-b215-df5ee4452a24', 9, '{"game":"3eb5510f-af4d-4f03-b215-df5ee4452a24","seq":9,"type":"dice.requested","at":"2026-12-31T10:11:03.105Z","data":{"index":3,"sides":[7]},"prev":"8939f47ffa0ace9a7ae0de1f7a2c225faa8b85ede2327294c9d2366e4d095a41","hash":"b01f511d595ce51f21aba22a3d6f5d6498d9d6cbc7ce3196621facff34b3daf6"}');
INSERT INTO public.events VALUES ('3eb5510f-af4d-4f03-b215-df5ee4452a24', 10, '{"game":"3eb5510f-af4d-4f03-b215-df5ee4452a24","seq":10,"type":"dice.rolled","at":"2026-12-31T10:11:03.135Z","data":{"index":3,"sides":[7],"values":[7],"after":"b01f511d595ce51f21aba22a3d6f5d6498d9d6cbc7ce3196621facff34b3daf6","key":"dice-b2ea6e75","sig":"65f3a49ae2f57a59b362bdf84a5f6a1413805fa78adc94f65ae34c6a4598692fd7845680a376839fbd4985327f9d9a8416b5f3973ba5483419389efeb06a8506"},"prev":"b01f511d595ce51f21aba22a3d6f5d6498d9d6cbc7ce3196621facff34b3daf6","hash":"b10fa659fc51dc7ec321ce6fe5a39dab546797830776137886aa3aad00d6a33f"}');
INSERT INTO public.events VALUES ('3eb5510f-af4d-4f03-b215-df5ee4452a24', 12, '{"game":"3eb5510f-af4d-4f03-b215-df5ee4452a24","seq":12,"type":"dice.rolled","at":"2026-12-31T10:11:03.197Z","data":{"index":4,"sides":[7],"values":[1],"after":"363869d4151b07170ac40e19d7d4b9c0d7e80092a7c458547dc422144d20f732","key":"dice-b2ea6e75","sig":"b158c7f658aeff46d738056ed2b53eee04bc357cda68ade30f33ac4903af11866be901a5e2915f6710d745e5b817db1b666da6d0b139262cb95292960c76fb09"},"prev":"363869d4151b07170ac40e19d7d4b9c0d7e80092a7c458547dc422144d20f732","hash":"e55c48cc952ab28ac937fdf69abcbeabd2bc40c4d8bd44c39d7e2e0e8ec99e8c"}');
INSERT INTO public.events VALUES ('3eb5510f-af4d-4f03-b215-df5ee4452a24', 13, '{"game":"3eb5510f-af4d-4f03-b215-df5ee4452a24","seq":13,"type":"dice.requested","at":"2026-12-31T10:11:03.197Z","data":{"index":5,"sides":[7]},"prev":"e55c48cc952ab28ac937fdf69abcbeabd2bc40c4d8bd44c39d7e2e0e8ec99e8c","hash":"0de9fc4959279b0dfe9e36cd9a59ef25d525c16f3e53a24138f135366578cbf8"}');
INSERT INTO public.events VALUES ('3eb5510f-af4d-4f03-b215-df5ee4452a24', 14, '{"game":"3eb5510f-af4d-4f03-b215-df5ee4452a24","seq":14,"type":"dice.rolled","at":"2026-12-31T10:11:03.233Z","data":{"index":5,"sides":[7],"values":[1],"after":"0de9fc4959279b0dfe9e36cd9a59ef25d525c16f3e53a24138f135366578cbf8","key":"dice-b2ea6e75","sig":"44099ae235934764278a8239cc994a68d0a2c46473782383885a06204518e731425b92c9f6c01bfbd24caf43ecc6babe7e0825a7f9d590535b83a4b3e58fe006"},"prev":"0de9fc4959279b0dfe9e36cd9a59ef25d525c16f3e53a24138f135366578cbf8","hash":"a69ce71553b45a21867072d0c2248f421a00dc9498bdc6fe394bbeced08f6254"}');
INSERT INTO public.events VALUES ('3eb5510f-af4d-4f03-b215-df5ee4452a24', 15, '{"game":"3eb5510f-af4d-4f03-b215-df5ee4452a24","seq":15,"type":"dice.requested","at":"2026-12-31T10:11:03.233Z","data":{"index":6,"sides":[7]},"prev":"a69ce71553b45a21867072d0c2248f421a00dc9498bdc6fe394bbeced08f6254","hash":"75c7382dd396cdccf8859ada2904cd440acd45cdd7a3d528711be66919c53bf9"}');
INSERT INTO public.events VALUES ('3eb5510f-af4d-4f03-b215-df5ee4452a24', 16, '{"game":"3eb5510f-af4d-4f03-b215-df5ee4452a24","seq":16,"type":"dice.rolled","at":"2026-12-31T10:11:03.283Z","data":{"index":6,"sides":[7],"values":[5],"after":"75c7382dd396cdccf8859ada2904cd440acd45cdd7a3d528711be66919c53bf9","key":"dice-b2ea6e75","sig":"fca24538095ae7542f5a58261b548e587e7dc19a8a15f94f52edcaee8cc34dcc16a15857cf75a3d0752e2aadfeb2e6565c3e2138a049f2c26a25c1a63b054f08"},"prev":"75c7382dd396cdccf8859ada2904cd440acd45cdd7a3d528711be66919c53bf9","hash":"ffde7b4f280ed07cdacfc9effd66f1d6e1e7c272a28aff493e99bd7f63167a6d"}');
INSERT INTO public.events VALUES ('3eb5510f-af4d-4f03-b215-df5ee4452a24', 17, '{"game":"3eb5510f-af4d-4f03-b215-df5ee4452a24","seq":17,"type":"dice.requested","at":"2026-12-31T10:11:03.283Z","data":{"index":7,"sides":[7]},"prev":"ffde7b4f280ed07cdacfc9effd66f1d6e1e7c272a28aff493e99bd7f63167a6d","hash":"648288fbcbffb0804df7e765fe4dcd845ca697aa2f77f0eaa78742698e2e9957"}');
INSERT INTO public.events VALUES ('3eb5510f-af4d-4f03-b215-df5ee4452a24', 18, '{"game":"3eb5510f-af4d-4f03-b215-df5ee4452a24","seq":18,"type":"dice.rolled","at":"2026-12-31T10:11:03.315Z","data":{"index":7,"sides":[7],"values":[3],"after":"648288fbcbffb0804df7e765fe4dcd845ca697aa2f77f0eaa78742698e2e9957","key":"dice-b2ea6e75","sig":"094e90c760637c41557eafcd4694c94e978fb8c47d3d68c6828cbb10a427e0253a26bfead3a96e1c6095b1feda7f1284a6b6cfd4dc4bf9f7fd2116fc4ce03e09"},"prev":"648288fbcbffb0804df7e765fe4dcd845ca697aa2f77f0eaa78742698e2e9957","hash":"d1f7d71c79feccd46610f90d7b5425865585251e9d92944132e5b2c369d8aef8"}');
INSERT INTO public.events VALUES ('3eb5510f-af4d-4f03-b215-df5ee4452a24', 19, '{"game":"3eb5510f-af4d-4f03-b215-df5ee4452a24","seq":19,"type":"dice.requested","at":"2026-12-31T10:11:03.315Z","data":{"index":8,"sides":[7,7,7,7,7,7,7]},"prev":"d1f7d71c79feccd46610f90d7b5425865585251e9d92944132e5b2c369d8aef8","hash":"d7a46726ac24cc618bd78092b04cbb932b4eef24d7ad6395cb59563a5d838686"}');
INSERT INTO public.events VALUES ('3eb5510f-af4d-4f03-b215-df5ee4452a24', 20, '{"game":"3eb5510f-af4d-4f03-b215-df5ee4452a24","seq":20,"type":"dice.rolled","at":"2026-12-31T10:11:03.347Z","data":{"index":8,"sides":[7,7,7,7,7,7,7],"values":[4,2,5,6,1,7,7],"after":"d7a46726ac24cc618bd78092b04cbb932b4eef24d7ad6395cb59563a5d838686","key":"dice-b2ea6e75","sig":"18ec272fbb8cbb644ee4aacce9316cb53689363bbf1f574e003cdc8204b598fd0e47eb56a62c06b69393cbc118e500caf5a674e5a9297370ddafb6b589218f01"},"prev":"d7a46726ac24cc618bd78092b04cbb932b4eef24d7ad6395cb59563a5d838686","hash":"9fed152d5ef62814a1438f5533578c3f436f988120a146d554984eb0306d3bc4"}');
INSERT INTO public.events VALUES ('3eb5510f-af4d-4f03-b215-df5ee4452a24', 21, '{"game":"3eb5510f-af4d-4f03-b215-df5ee4452a24","seq":21,"type":"dice.requested","at":"2026-12-31T10:11:03.347Z","data":{"index":9,"sides":[7,7]},"prev":"9fed152d5ef62814a1438f5533578c3f436f988120a146d554984eb0306d3bc4","hash":"df2ed69b5541b15d4a0caf6bf9dc87a075eee9437e54027127d1d752e09db1ff"}');
INSERT INTO public.events VALUES ('3eb5510f-af4d-4f03-b215-df5ee4452a24', 22, '{"game":"3eb5510f-af4d-4f03-b215-df5ee4452a24","seq":22,"type":"dice.rolled","at":"2026-12-31T10:11:03.397Z","data":{"index":9,"sides":[7,7],"values":[1,5],"after":"df2ed69b5541b15d4a0caf6bf9dc87a075eee9437e54027127d1d752e09db1ff","key":"dice-b2ea6e75","sig":"be28f6796d894b49a970d39f3bb2d74e878b84e0f5981914e7e35249e7a6e7c6553e0e2934a7b3be1863ec99774a94908fbaa137fd38cca8255faf606191a50a"},"prev":"df2ed69b5541b15d4a0caf6bf9dc87a075eee9437e54027127d1d752e09db1ff","hash":"3115c1857ab48bc92b883714ff614000fdbde4d6b4a193eb49fdfdaaa1547ad1"}');
INSERT INTO public.events VALUES ('3eb5510f-af4d-4f03-b215-df5ee4452a24', 23, '{"game":"3eb5510f-af4d-4f03-b215-df5ee4452a24","seq":23,"type":"player.acted","at":"2026-12-31T10:11:03.397Z","data":{"seat":6,"action":"roll","by":"bot"},"prev":"3115c1857ab48bc92b883714ff614000fdbde4d6b4a193eb49fdfdaaa1547ad1","hash":"9091c2271ae4e4f1c16faf62879c4ec2d39ec339b775fdf5b4f24f9b34fed71e"}');
INSERT INTO public.events VALUES ('3eb5510f-af4d-4f03-b215-df5ee4452a24', 24, '{"game":"3eb5510f-af4d-4f03-b215-df5ee4452a24","seq":24,"type":"dice.requested","at":"2026-12-31T10:11:03.397Z","data":{"index":10,"sides":[7]},"prev":"9091c2271ae4e4f1c16faf62879c4ec2d39ec339b775fdf5b4f24f9b34fed71e","hash":"b104c667dc0f3226aa6268cdd66214ab73e14851213d6192736ca3045893eb55"}');
INSERT INTO public.events VALUES ('3eb5510f-af4d-4f03-b215-df5ee4452a24', 25, '{"game":"3eb5510f-af4d-4f03-b215-df5ee4452a24","seq":25,"type":"dice.rolled","at":"2026-12-31T10:11:03.447Z","data":{"index":10,"sides":[7],"values":[5],"after":"b104c667dc0f3226aa6268cdd66214ab73e14851213d6192736ca3045893eb55","key":"dice-b2ea6e75","sig":"aaf6d15756bba1990de51c5cb446d403e7a9618119454876022e017ce778f7c0e5eef3840047e95d032bb268eed4226ab8a6a8a2389abc400df1764569d7c20b"},"prev":"b104c667dc0f3226aa6268cdd66214ab73e14851213d6192736ca3045893eb55","hash":"9bff68b98fa7ab63497489bde28fae07331ce3563893ac98a948dbdfa6e89ca1"}');
INSERT INTO public.events VALUES ('3eb5510f-af4d-4f03-b215-df5ee4452a24', 26, '{"game":"3eb5510f-af4d-4f03-b215-df5ee4452a24","seq":26,"type":"player.acted","at":"2026-12-31T10:11:03.447Z","data":{"seat":4,"action":"roll","by":"bot"},"prev":"9bff68b98fa7ab63497489bde28fae07331ce3563893ac98a948dbdfa6e89ca1","hash":"935faf9412361ec1b8816beaf4a73b38aa0eb6c384c0ab99e727d9c1306c1c9e"}');
INSERT INTO public.events VALUES ('3eb5510f-af4d-4f03-b215-df5ee4452a24', 27, '{"game":"3eb5510f-af4d-4f03-b215-df5ee4452a24","seq":27,"type":"dice.requested","at":"2026-12-31T10:11:03.447Z","data":{"index":11,"sides":[7]},"prev":"935faf9412361ec1b8816beaf4a73b38aa0eb6c384c0ab99e727d9c1306c1c9e","hash":"e291856c7f5adef7c7de7f92ddc10828a4cf1a910000db9c1b9bb11786b9df7c"}');
INSERT INTO public.events VALUES ('3eb5510f-af4d-4f03-b215-df5ee4452a24', 28, '{"game":"3eb5510f-af4d-4f03-b215-df5ee4452a24","seq":28,"type":"dice.rolled","at":"2026-12-31T10:11:03.494Z","data":{"index":11,"sides":[7],"values":[3],"after":"e291856c7f5adef7c7de7f92ddc10828a4cf1a910000db9c1b9bb11786b9df7c","key":"dice-b2ea6e75","sig":"a75081a6658632cac34740d42f427eb14d97b94848bca6f690c2dcb33913a3db2558037cae126433fab13a355286e51f9813a8a4956aa1dc95c7d0e799b71f0f"},"prev":"e291856c7f5adef7c7de7f92ddc10828a4cf1a910000db9c1b9bb11786b9df7c","hash":"bf31004b1b5829ff31bed3e0f3a72099cb9a66cbf66bdd44a25559736c4e7fe7"}');
INSERT INTO public.events VALUES ('3eb5510f-af4d-4f03-b215-df5ee4452a24', 29, '{"game":"3eb5510f-af4d-4f03-b215-df5ee4452a24","seq":29,"type":"player.acted","at":"2026-12-31T10:11:03.494Z","data":{"seat":2,"action":"roll","by":"bot"},"prev":"bf31004b1b5829ff31bed3e0f3a72099cb9a66cbf66bdd44a25559736c4e7fe7","hash":"b0b1a7ee3fce6d1d1a310099518c610fc4987bcb2af2e2fad285fb6870b783a0"}');
INSERT INTO public.events VALUES ('3eb5510f-af4d-4f03-b215-df5ee4452a24', 30, '{"game":"3eb5510f-af4d-4f03-b215-df5ee4452a24","seq":30,"type":"dice.requested","at":"2026-12-31T10:11:03.494Z","data":{"index":12,"sides":[7]},"prev":"b0b1a7ee3fce6d1d1a310099518c610fc4987bcb2af2e2fad285fb6870b783a0","hash":"d7cdb2a9750e83c55a5ce4e7a2f0509f3f9013ad71ebee5d25ed7f1a8789657e"}');
INSERT INTO public.events VALUES ('3eb5510f-af4d-4f03-b215-df5ee4452a24', 31, '{"game":"3eb5510f-af4d-4f03-b215-df5ee4452a24","seq":31,"type":"dice.rolled","at":"2026-12-31T10:11:03.529Z","data":{"index":12,"sides":[7],"values":[6],"after":"d7cdb2a9750e83c55a5ce4e7a2f0509f3f9013ad71ebee5d25ed7f1a8789657e","key":"dice-b2ea6e75","sig":"5c814c9414b637e2405ba7284952f3593d23bb7c5a7764c3385318cb7cc191da612c7303535d09eb2afe7d74ec645709cbf218ea3792a449b17064558330c103"},"prev":"d7cdb2a9750e83c55a5ce4e7a2f0509f3f9013ad71ebee5d25ed7f1a8789657e","hash":"2ca05acdd957ed3c8bbd84aa7bcc743eaea906110da028b28b4bb51b359e1306"}');
INSERT INTO public.events VALUES ('3eb5510f-af4d-4f03-b215-df5ee4452a24', 32, '{"game":"3eb5510f-af4d-4f03-b215-df5ee4452a24","seq":32,"type":"stakes.paid","at":"2026-12-31T10:11:03.529Z","data":{"payments":[{"from":5,"to":2,"stakes":3,"why":"trine"},{"from":3,"to":2,"stakes":2,"why":"sextile"},{"from":4,"to":2,"stakes":2,"why":"sextile"},{"from":2,"to":1,"stakes":12,"why":"conjunction"},{"from":2,"to":6,"stakes":3,"why":"square"}]},"prev":"2ca05acdd957ed3c8bbd84aa7bcc743eaea906110da028b28b4bb51b359e1306","hash":"48375ca422085384fa1ef175329642df5ed5f18c2ddf3d29094711aaeab8d34f"}');
INSERT INTO public.events VALUES ('3eb5510f-af4d-4f03-b215-df5ee4452a24', 33, '{"game":"3eb5510f-af4d-4f03-b215-df5ee4452a24","seq":33,"type":"player.acted","at":"2026-12-31T10:11:03.529Z","data":{"seat":5,"action":"roll","by":"bot"},"prev":"48375ca422085384fa1ef175329642df5ed5f18c2ddf3d29094711aaeab8d34f","hash":"037f6881671776746de82b24602a6912c1f6fea13f253d54c1fe3ed69eac7afe"}');
INSERT INTO public.events VALUES ('3eb5510f-af4d-4f03-b215-df5ee4452a24', 34, '{"game":"3eb5510f-af4d-4f03-b215-df5ee4452a24","seq":34,"type":"dice.requested","at":"2026-12-31T10:11:03.529Z","data":{"index":13,"sides":[7]},"prev":"037f6881671776746de82b24602a6912c1f6fea13f253d54c1fe3ed69eac7afe","hash":"11e6ecd4ea97b10c4913717498e8758a208f36f104f78d352b27011efe4d2734"}');
INSERT INTO public.events VALUES ('3eb5510f-af4d-4f03-b215-df5ee4452a24', 35, '{"game":"3eb5510f-af4d-4f03-b215-df5ee4452a24","seq":35,"type":"dice.rolled","at":"2026-12-31T10:11:03.588Z","data":{"index":13,"sides":[7],"values":[1],"after":"11e6ecd4ea97b10c4913717498e8758a208f36f104f78d352b27011efe4d2734","key":"dice-b2ea6e75","sig":"f5a88a1e91251ba175cb993a50d0b187017f5d9b8a226567bb9e8ef6a7e061791c3d9a87420e3cf7d5e58a908f94c0a2154c9a756ddb0735d5c129d1da60f304"},"prev":"11e6ecd4ea97b10c4913717498e8758a208f36f104f78d352b27011efe4d2734","hash":"b62920fc3ad7adb3e19dc4ce84d12b4a363042c1a65dfacaa1c2c5675f9f9a94"}');
INSERT INTO public.events VALUES ('3eb5510f-af4d-4f03-b215-df5ee4452a24', 36, '{"game":"3eb5510f-af4d-4f03-b215-df5ee4452a24","seq":36,"type":"player.acted","at":"2026-12-31T10:11:04.248Z","data":{"seat":1,"action":"roll","by":"player"},"prev":"b62920fc3ad7adb3e19dc4ce84d12b4a363042c1a65dfacaa1c2c5675f9f9a94","hash":"37f18d8eabad39dec5b5dc626aee665124bc382e9a26b3d0667459d7a324cd19"}');
INSERT INTO public.events VALUES ('3eb5510f-af4d-4f03-b215-df5ee4452a24', 37, '{"game":"3eb5510f-af4d-4f03-b215-df5ee4452a24","seq":37,"type":"dice.requested","at":"2026-12-31T10:11:04.248Z","data":{"index":14,"sides":[7]},"prev":"37f18d8eabad39dec5b5dc626aee665124bc382e9a26b3d0667459d7a324cd19","hash":"00ac726adb51fbdd133d128ba20eba03701e9417b597f00124c92b27eb7c3133"}');


INSERT INTO public.flyway_schema_history VALUES (1, '1.0', 'platform', 'SQL', 'db/platform/V1_0__platform.sql', -1499938153, 'rules', '2026-12-31 10:10:48.007838', 69, true);
INSERT INTO public.flyway_schema_history VALUES (2, '1.1', 'rules', 'SQL', 'db/migration/V1_1__rules.sql', -324080676, 'rules', '2026-12-31 10:10:48.202949', 50, true);


INSERT INTO public.heads VALUES ('3eb5510f-af4d-4f03-b215-df5ee4452a24', 0, 86400, 37, 35, 'cc02586d-31d9-8785-a6fc-e7a2ed096b78', '{}', NULL, NULL, false);
INSERT INTO public.heads VALUES ('5b4017af-0b7d-4548-97d3-cadb1a858c27', 0, 30, 12, 12, NULL, '{}', NULL, NULL, true);
INSERT INTO public.heads VALUES ('74a52789-a99a-4540-bb39-076e36bb7efa', 0, 86400, 14, 14, NULL, '{bruno}', '2027-01-01 10:11:01.639+00', '2027-01-01 10:11:01.639+00', false);
INSERT INTO public.heads VALUES ('398cfc99-f156-438a-a2e5-fea8ac9a6aa4', 1, 86400, 4, 4, NULL, '{diego}', '2027-01-01 10:11:01.947+00', '2027-01-01 10:11:01.947+00', false);
INSERT INTO public.heads VALUES ('0c584fac-c4ec-40e9-8ff7-4a491a914aed', 0, 30, 16, 16, NULL, '{}', NULL, NULL, true);
INSERT INTO public.heads VALUES ('81761fb6-e620-4608-98f7-974686497eff', 1, 86400, 3, 3, NULL, '{diego}', '2027-01-01 10:11:02.498+00', '2027-01-01 10:11:02.498+00', false);
INSERT INTO public.heads VALUES ('77b2f5cc-f1a8-4abf-96e9-daa63a576912', 0, 30, 16, 16, NULL, '{}', NULL, NULL, true);
INSERT INTO public.heads VALUES ('ba2c41ba-b096-4d5b-90e8-67d7241c79c2', 0, 30, 7, 7, NULL, '{}', NULL, NULL, true);


INSERT INTO public.inbox_positions VALUES ('lobby-events', 1, 7, 6);
INSERT INTO public.inbox_positions VALUES ('dice-events', 1, 3, 2);
INSERT INTO public.inbox_positions VALUES ('lobby-events', 0, 24, 23);
INSERT INTO public.inbox_positions VALUES ('game-commands', 0, 73, 72);
INSERT INTO public.inbox_positions VALUES ('dice-events', 0, 37, 36);
INSERT INTO public.inbox_positions VALUES ('ledger-events', 0, 29, 22);
INSERT INTO public.inbox_positions VALUES ('game-commands', 1, 55, 54);
INSERT INTO public.inbox_positions VALUES ('ledger-events', 1, 10, 8);


INSERT INTO public.last_ticks VALUES (0, '2026-12-31 10:11:15.846+00');
INSERT INTO public.last_ticks VALUES (1, '2026-12-31 10:11:15.846+00');


INSERT INTO public.listings VALUES ('5b4017af-0b7d-4548-97d3-cadb1a858c27', 'azar', 'CLOSED', '{elena,fermin}', '{elena,fermin}', '{"format":1,"rules":"azar","rulesVersion":1,"options":{"sides":6},"currency":"MRV","stake":100,"rakeBps":250,"turnSeconds":30,"autoRoll":false,"seats":[{"player":"elena","hold":"3ba6385a-7bb3-4483-aca9-f8db1251b8e3"},{"player":"fermin","hold":"2e46f6f9-1baa-4539-9adf-00d0b5781376"}],"viewers":["elena","fermin"]}', '{"reason":"azar","winners":[0],"payouts":[200,0]}', '2026-12-31 10:10:56.619+00', '2026-12-31 10:10:57.885+00', NULL);
INSERT INTO public.listings VALUES ('0c584fac-c4ec-40e9-8ff7-4a491a914aed', 'azar', 'CLOSED', '{ana,bruno}', NULL, '{"format":1,"rules":"azar","rulesVersion":1,"options":{"sides":6},"currency":"EUR","stake":1000,"rakeBps":250,"turnSeconds":30,"autoRoll":false,"seats":[{"player":"ana","hold":"bc393e9e-b9a6-48ab-9930-86c3fe3b837a"},{"player":"bruno","hold":"1537e6cf-16c8-4414-a864-f8fee0545575"}]}', '{"reason":"azar","winners":[0],"payouts":[2000,0]}', '2026-12-31 10:10:58.689+00', '2026-12-31 10:10:59.196+00', NULL);
INSERT INTO public.listings VALUES ('77b2f5cc-f1a8-4abf-96e9-daa63a576912', 'azar', 'CLOSED', '{carla,diego}', NULL, '{"format":1,"rules":"azar","rulesVersion":1,"options":{"sides":6},"currency":"MRV","stake":100,"rakeBps":250,"turnSeconds":30,"autoRoll":false,"seats":[{"player":"carla","hold":"bdc61595-dc49-4460-a53e-4c6bcbb63282"},{"player":"diego","hold":"e17bc28c-b119-41ec-8166-ad3ccfba9758"}]}', '{"reason":"point","winners":[1],"payouts":[0,200]}', '2026-12-31 10:10:59.588+00', '2026-12-31 10:11:00.069+00', NULL);
INSERT INTO public.listings VALUES ('ba2c41ba-b096-4d5b-90e8-67d7241c79c2', 'azar', 'CLOSED', '{ana,bruno}', NULL, '{"format":1,"rules":"azar","rulesVersion":1,"options":{"sides":6},"currency":"EUR","stake":1000,"rakeBps":250,"turnSeconds":30,"autoRoll":false,"seats":[{"player":"ana","hold":"b13b8f04-380d-4a83-b848-74782109cd72"},{"player":"bruno","hold":"e166ab00-da90-4da8-9b32-6ed9ad724584"}]}', '{"reason":"void","winners":[],"payouts":[1000,1000]}', '2026-12-31 10:11:00.378+00', '2026-12-31 10:11:00.541+00', 'Opened by mistake');
INSERT INTO public.listings VALUES ('74a52789-a99a-4540-bb39-076e36bb7efa', 'welschschach', 'RUNNING', '{ana,bruno}', NULL, '{"format":1,"rules":"welschschach","rulesVersion":1,"options":{"leap":"diagonal"},"currency":"EUR","stake":2000,"rakeBps":250,"turnSeconds":86400,"autoRoll":false,"seats":[{"player":"ana","hold":"f8343889-fe10-45a9-8cf0-33d3099bc79b"},{"player":"bruno","hold":"3165f1a6-7006-48ce-9a24-d12145195922"}]}', NULL, '2026-12-31 10:11:00.917+00', NULL, NULL);
INSERT INTO public.listings VALUES ('398cfc99-f156-438a-a2e5-fea8ac9a6aa4', 'azar', 'RUNNING', '{carla,diego}', NULL, '{"format":1,"rules":"azar","rulesVersion":1,"options":{"sides":6},"currency":"MRV","stake":50,"rakeBps":250,"turnSeconds":86400,"autoRoll":false,"seats":[{"player":"carla","hold":"f49f71f3-2eb2-45ac-9389-96ac53fc84bb"},{"player":"diego","hold":"e7cad04e-d801-48f2-9e03-4f447dcf16ed"}]}', NULL, '2026-12-31 10:11:01.829+00', NULL, NULL);
INSERT INTO public.listings VALUES ('81761fb6-e620-4608-98f7-974686497eff', 'azar', 'STARTING', '{carla,diego}', NULL, '{"format":1,"rules":"azar","rulesVersion":1,"options":{"sides":6},"currency":"MRV","stake":50,"rakeBps":250,"turnSeconds":86400,"autoRoll":false,"seats":[{"player":"carla","commitment":"52a949e21a1f8a324ac924b16dde9ea685a4ca47905d19a08e7e753be6bd6d75","hold":"41132349-cef8-47a4-8a49-28ded4200c1e"},{"player":"diego","commitment":"71dd3e774ee4ee687dcad0a485c6931f696dc3347e4586023c52792d894c5e58","hold":"dc0621c1-626a-4030-b4fc-ced7a31a8809"}]}', NULL, '2026-12-31 10:11:02.424+00', NULL, NULL);
INSERT INTO public.listings VALUES ('3eb5510f-af4d-4f03-b215-df5ee4452a24', 'escaques', 'RUNNING', '{carla,diego,house:1,house:2,house:3,house:4,house:5}', NULL, '{"format":1,"rules":"escaques","rulesVersion":1,"options":{"rounds":3},"currency":"MRV","stake":10,"rakeBps":250,"turnSeconds":86400,"autoRoll":false,"seats":[{"player":"carla","hold":"0a855316-7f39-42f2-a880-3f454935085e"},{"player":"diego","hold":"7ba49db8-d8ad-4cfb-8d38-ea700b36f1ee"},{"player":"house:1","bot":true,"hold":"1fffb8cb-aa45-4834-97f4-7436dce54f47"},{"player":"house:2","bot":true,"hold":"cef16713-70dc-48ae-b133-b19ecf0d5334"},{"player":"house:3","bot":true,"hold":"e149f598-cbcd-4684-bebd-4679726d16c8"},{"player":"house:4","bot":true,"hold":"aa26a939-c321-47a3-9501-e1177d289d11"},{"player":"house:5","bot":true,"hold":"c92f3375-bebd-4b59-93f6-8ac6d09fcf65"}]}', NULL, '2026-12-31 10:11:02.913+00', NULL, NULL);


INSERT INTO public.recovery_checkpoints VALUES (0, 0);
INSERT INTO public.recovery_checkpoints VALUES (1, 0);


SELECT pg_catalog.setval('public.outbox_id_seq', 156, true);


SELECT pg_catalog.setval('public.parked_messages_id_seq', 1, false);


ALTER TABLE ONLY public.commands
    ADD CONSTRAINT commands_pkey PRIMARY KEY (claim);


ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (game, seq);


ALTER TABLE ONLY public.flyway_schema_history
    ADD CONSTRAINT flyway_schema_history_pk PRIMARY KEY (installed_rank);


ALTER TABLE ONLY public.heads
    ADD CONSTRAINT heads_pkey PRIMARY KEY (game);


ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.inbox_positions
    ADD CONSTRAINT inbox_positions_pkey PRIMARY KEY (topic, partition);


ALTER TABLE ONLY public.last_ticks
    ADD CONSTRAINT last_ticks_pkey PRIMARY KEY (partition);


ALTER TABLE ONLY public.listings
    ADD CONSTRAINT listings_pkey PRIMARY KEY (game);


ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.parked_messages
    ADD CONSTRAINT parked_messages_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.recovery_checkpoints
    ADD CONSTRAINT recovery_checkpoints_pkey PRIMARY KEY (partition);


CREATE INDEX commands_received_at_idx ON public.commands USING brin (received_at);


CREATE INDEX flyway_schema_history_s_idx ON public.flyway_schema_history USING btree (success);


CREATE INDEX heads_partition_idx ON public.heads USING btree (partition) WHERE (NOT closed);


CREATE INDEX idempotency_keys_expires_at_idx ON public.idempotency_keys USING btree (expires_at) WHERE (expires_at IS NOT NULL);


CREATE INDEX listings_created_at_game_idx ON public.listings USING btree (created_at, game);


CREATE INDEX listings_created_at_game_idx1 ON public.listings USING btree (created_at, game) WHERE (status <> 'CLOSED'::text);


CREATE INDEX listings_players_idx ON public.listings USING gin (players);


CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.events FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
