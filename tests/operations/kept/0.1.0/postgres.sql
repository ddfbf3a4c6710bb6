CREATE TABLE public.aerich (
    id integer NOT NULL,
    version character varying(255) NOT NULL,
    app character varying(100) NOT NULL,
    content jsonb NOT NULL
);
CREATE SEQUENCE public.aerich_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.aerich_id_seq OWNED BY public.aerich.id;
CREATE TABLE public.career_adjustment (
    id integer NOT NULL,
    at timestamp with time zone NOT NULL,
    amount bigint NOT NULL,
    admin_id integer NOT NULL,
    member_id integer NOT NULL
);
CREATE SEQUENCE public.career_adjustment_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.career_adjustment_id_seq OWNED BY public.career_adjustment.id;
CREATE TABLE public.career_empire (
    id integer NOT NULL,
    nation text NOT NULL,
    seat_id integer,
    eliminated_turn integer,
    production bigint NOT NULL,
    by_turn jsonb NOT NULL,
    game_id integer NOT NULL
);
CREATE SEQUENCE public.career_empire_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.career_empire_id_seq OWNED BY public.career_empire.id;
CREATE TABLE public.career_kept_level (
    id integer NOT NULL,
    level integer NOT NULL,
    rates jsonb NOT NULL,
    member_id integer NOT NULL
);
CREATE SEQUENCE public.career_kept_level_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.career_kept_level_id_seq OWNED BY public.career_kept_level.id;
CREATE TABLE public.career_known_rates (
    id integer NOT NULL,
    rates jsonb NOT NULL,
    guild_id bigint NOT NULL
);
CREATE SEQUENCE public.career_known_rates_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.career_known_rates_id_seq OWNED BY public.career_known_rates.id;
CREATE TABLE public.career_saved_game (
    id integer NOT NULL,
    digest character varying(64) NOT NULL,
    turn integer NOT NULL,
    is_final boolean NOT NULL,
    game_id integer NOT NULL
);
CREATE SEQUENCE public.career_saved_game_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.career_saved_game_id_seq OWNED BY public.career_saved_game.id;
CREATE TABLE public.core_claim (
    guild_id bigint NOT NULL,
    worker bigint NOT NULL
);
CREATE TABLE public.core_delivery (
    id bigint NOT NULL,
    key character varying(64) NOT NULL,
    guild_id bigint NOT NULL,
    plugin text NOT NULL,
    hook text NOT NULL,
    arguments jsonb NOT NULL,
    revision character varying(32) NOT NULL,
    since timestamp with time zone NOT NULL,
    due_at timestamp with time zone,
    failures integer NOT NULL,
    error text NOT NULL
);
CREATE SEQUENCE public.core_delivery_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.core_delivery_id_seq OWNED BY public.core_delivery.id;
CREATE TABLE public.core_guild (
    id bigint NOT NULL,
    name text NOT NULL,
    locale text NOT NULL,
    present boolean NOT NULL,
    listening boolean NOT NULL,
    switched_off jsonb NOT NULL,
    settings jsonb NOT NULL
);
CREATE TABLE public.core_member (
    id integer NOT NULL,
    user_id bigint,
    name text NOT NULL,
    folded_name text NOT NULL,
    avatar_url text,
    forgotten boolean NOT NULL,
    guild_id bigint NOT NULL
);
CREATE SEQUENCE public.core_member_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.core_member_id_seq OWNED BY public.core_member.id;
CREATE TABLE public.core_posted (
    id bigint NOT NULL,
    key character varying(200) NOT NULL,
    topic character varying(200) NOT NULL,
    guild_id bigint NOT NULL,
    channel_id bigint NOT NULL,
    message_id bigint,
    nonce character varying(25) NOT NULL,
    sent_at timestamp with time zone NOT NULL,
    heading text NOT NULL,
    digest character varying(64) NOT NULL
);
CREATE SEQUENCE public.core_posted_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.core_posted_id_seq OWNED BY public.core_posted.id;
CREATE TABLE public.core_user (
    id bigint NOT NULL,
    language text
);
CREATE TABLE public.draft_deal (
    id integer NOT NULL,
    round integer NOT NULL,
    seed text NOT NULL,
    next_seed text NOT NULL,
    hands jsonb NOT NULL,
    game_id integer NOT NULL
);
CREATE SEQUENCE public.draft_deal_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.draft_deal_id_seq OWNED BY public.draft_deal.id;
CREATE TABLE public.draft_redeal_vote (
    id integer NOT NULL,
    deal_id integer NOT NULL,
    member_id integer NOT NULL
);
CREATE SEQUENCE public.draft_redeal_vote_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.draft_redeal_vote_id_seq OWNED BY public.draft_redeal_vote.id;
CREATE TABLE public.game_ban (
    id integer NOT NULL,
    nation character varying(64) NOT NULL,
    game_id integer NOT NULL,
    member_id integer
);
CREATE SEQUENCE public.game_ban_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.game_ban_id_seq OWNED BY public.game_ban.id;
CREATE TABLE public.game_game (
    id integer NOT NULL,
    number integer,
    status character varying(16) NOT NULL,
    mode character varying(16) NOT NULL,
    rules character varying(16) NOT NULL,
    size integer NOT NULL,
    rated boolean NOT NULL,
    voided boolean NOT NULL,
    seed text NOT NULL,
    channel_id bigint,
    thread_id bigint,
    steam_link text NOT NULL,
    times_filled integer NOT NULL,
    changed_at timestamp with time zone NOT NULL,
    started_at timestamp with time zone,
    ended_at timestamp with time zone,
    closed_at timestamp with time zone,
    victory character varying(16),
    turns integer,
    confirmed boolean NOT NULL,
    disputed boolean NOT NULL,
    guild_id bigint NOT NULL,
    host_id integer,
    reported_by_id integer
);
CREATE SEQUENCE public.game_game_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.game_game_id_seq OWNED BY public.game_game.id;
CREATE TABLE public.game_journal (
    id bigint NOT NULL,
    at timestamp with time zone NOT NULL,
    kind text NOT NULL,
    player_ids jsonb NOT NULL,
    details jsonb NOT NULL,
    notable boolean NOT NULL,
    actor_id integer,
    game_id integer NOT NULL
);
CREATE SEQUENCE public.game_journal_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.game_journal_id_seq OWNED BY public.game_journal.id;
CREATE TABLE public.game_occupant (
    id integer NOT NULL,
    from_turn integer,
    ready boolean NOT NULL,
    quit boolean NOT NULL,
    member_id integer NOT NULL,
    seat_id integer NOT NULL
);
CREATE SEQUENCE public.game_occupant_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.game_occupant_id_seq OWNED BY public.game_occupant.id;
CREATE TABLE public.game_seat (
    id integer NOT NULL,
    "position" integer NOT NULL,
    picked text,
    from_save text,
    place integer,
    wants_substitute boolean NOT NULL,
    substitute_turn integer,
    game_id integer NOT NULL
);
CREATE SEQUENCE public.game_seat_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.game_seat_id_seq OWNED BY public.game_seat.id;
CREATE TABLE public.game_standing_ban (
    id integer NOT NULL,
    nation character varying(64) NOT NULL,
    guild_id bigint NOT NULL
);
CREATE SEQUENCE public.game_standing_ban_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.game_standing_ban_id_seq OWNED BY public.game_standing_ban.id;
CREATE TABLE public.nations_basis (
    id integer NOT NULL,
    seasons text NOT NULL,
    guild_id bigint NOT NULL
);
CREATE SEQUENCE public.nations_basis_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.nations_basis_id_seq OWNED BY public.nations_basis.id;
CREATE TABLE public.nations_tally (
    id bigint NOT NULL,
    month integer NOT NULL,
    season integer NOT NULL,
    rules character varying(16) NOT NULL,
    mode character varying(16) NOT NULL,
    nation text NOT NULL,
    offered integer NOT NULL,
    picked integer NOT NULL,
    bannable integer NOT NULL,
    banned integer NOT NULL,
    played integer NOT NULL,
    won integer NOT NULL,
    expected double precision NOT NULL,
    guild_id bigint NOT NULL
);
CREATE SEQUENCE public.nations_tally_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.nations_tally_id_seq OWNED BY public.nations_tally.id;
CREATE TABLE public.ratings_game (
    id bigint NOT NULL,
    generation integer NOT NULL,
    ended_at timestamp with time zone NOT NULL,
    upset double precision NOT NULL,
    seats jsonb NOT NULL,
    changes jsonb NOT NULL,
    game_id integer NOT NULL,
    season_id integer NOT NULL
);
CREATE SEQUENCE public.ratings_game_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.ratings_game_id_seq OWNED BY public.ratings_game.id;
CREATE TABLE public.ratings_grant (
    id integer NOT NULL,
    user_id bigint NOT NULL,
    role_id bigint NOT NULL,
    guild_id bigint NOT NULL
);
CREATE SEQUENCE public.ratings_grant_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.ratings_grant_id_seq OWNED BY public.ratings_grant.id;
CREATE TABLE public.ratings_pin (
    id integer NOT NULL,
    season_id integer NOT NULL,
    game_id integer NOT NULL
);
CREATE SEQUENCE public.ratings_pin_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.ratings_pin_id_seq OWNED BY public.ratings_pin.id;
CREATE TABLE public.ratings_rank (
    id integer NOT NULL,
    role_id bigint NOT NULL,
    rating integer NOT NULL,
    guild_id bigint NOT NULL
);
CREATE SEQUENCE public.ratings_rank_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.ratings_rank_id_seq OWNED BY public.ratings_rank.id;
CREATE TABLE public.ratings_season (
    id integer NOT NULL,
    name text NOT NULL,
    starts_at timestamp with time zone,
    ends_at timestamp with time zone,
    by_date boolean NOT NULL,
    channel_id bigint,
    generation integer NOT NULL,
    generations_begun integer NOT NULL,
    stale boolean NOT NULL,
    revision integer NOT NULL,
    rated_with jsonb NOT NULL,
    guild_id bigint NOT NULL
);
CREATE SEQUENCE public.ratings_season_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.ratings_season_id_seq OWNED BY public.ratings_season.id;
CREATE TABLE public.ratings_standing (
    id bigint NOT NULL,
    generation integer NOT NULL,
    rating double precision NOT NULL,
    games integer NOT NULL,
    wins integer NOT NULL,
    last_played double precision NOT NULL,
    nations jsonb NOT NULL,
    nation text,
    member_id integer NOT NULL,
    season_id integer NOT NULL
);
CREATE SEQUENCE public.ratings_standing_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.ratings_standing_id_seq OWNED BY public.ratings_standing.id;
CREATE TABLE public.recap_feat (
    id integer NOT NULL,
    measure character varying(16) NOT NULL,
    value integer NOT NULL,
    game_id integer NOT NULL
);
CREATE SEQUENCE public.recap_feat_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.recap_feat_id_seq OWNED BY public.recap_feat.id;
CREATE TABLE public.results_alias (
    id integer NOT NULL,
    folded_name text NOT NULL,
    namesake text NOT NULL,
    guild_id bigint NOT NULL,
    member_id integer NOT NULL
);
CREATE SEQUENCE public.results_alias_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.results_alias_id_seq OWNED BY public.results_alias.id;
CREATE TABLE public.results_origin (
    id integer NOT NULL,
    label text NOT NULL,
    game_id integer NOT NULL
);
CREATE SEQUENCE public.results_origin_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.results_origin_id_seq OWNED BY public.results_origin.id;
CREATE TABLE public.results_run (
    id integer NOT NULL,
    token text NOT NULL,
    done integer NOT NULL,
    total integer NOT NULL,
    guild_id bigint NOT NULL
);
CREATE SEQUENCE public.results_run_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.results_run_id_seq OWNED BY public.results_run.id;
CREATE TABLE public.saves_attached (
    id integer NOT NULL,
    digest character varying(64) NOT NULL,
    identity character varying(64),
    turn integer NOT NULL,
    victory character varying(16),
    victory_turn integer,
    unread jsonb NOT NULL,
    guild_id bigint NOT NULL,
    upload_id integer NOT NULL,
    game_id integer NOT NULL
);
CREATE SEQUENCE public.saves_attached_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.saves_attached_id_seq OWNED BY public.saves_attached.id;
CREATE TABLE public.saves_player (
    id integer NOT NULL,
    slot integer NOT NULL,
    nickname text NOT NULL,
    steam_id text,
    nation text NOT NULL,
    won boolean NOT NULL,
    place integer NOT NULL,
    basis character varying(16),
    doubted integer,
    save_file_id integer NOT NULL,
    seat_id integer
);
CREATE SEQUENCE public.saves_player_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.saves_player_id_seq OWNED BY public.saves_player.id;
CREATE TABLE public.saves_steam_link (
    id integer NOT NULL,
    steam_id character varying(17) NOT NULL,
    guild_id bigint NOT NULL,
    member_id integer NOT NULL
);
CREATE SEQUENCE public.saves_steam_link_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.saves_steam_link_id_seq OWNED BY public.saves_steam_link.id;
CREATE TABLE public.saves_upload (
    id integer NOT NULL,
    at timestamp with time zone NOT NULL,
    filename text NOT NULL,
    message_id bigint,
    turn integer,
    digest text NOT NULL,
    game_id integer NOT NULL,
    member_id integer NOT NULL
);
CREATE SEQUENCE public.saves_upload_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.saves_upload_id_seq OWNED BY public.saves_upload.id;
CREATE TABLE public.swap_request (
    id integer NOT NULL,
    game_id integer NOT NULL,
    sender_id integer NOT NULL,
    target_id integer NOT NULL
);
CREATE SEQUENCE public.swap_request_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.swap_request_id_seq OWNED BY public.swap_request.id;
CREATE TABLE public.webui_attempt (
    id bigint NOT NULL,
    key character varying(64) NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE SEQUENCE public.webui_attempt_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.webui_attempt_id_seq OWNED BY public.webui_attempt.id;
ALTER TABLE ONLY public.aerich ALTER COLUMN id SET DEFAULT nextval('public.aerich_id_seq'::regclass);
ALTER TABLE ONLY public.career_adjustment ALTER COLUMN id SET DEFAULT nextval('public.career_adjustment_id_seq'::regclass);
ALTER TABLE ONLY public.career_empire ALTER COLUMN id SET DEFAULT nextval('public.career_empire_id_seq'::regclass);
ALTER TABLE ONLY public.career_kept_level ALTER COLUMN id SET DEFAULT nextval('public.career_kept_level_id_seq'::regclass);
ALTER TABLE ONLY public.career_known_rates ALTER COLUMN id SET DEFAULT nextval('public.career_known_rates_id_seq'::regclass);
ALTER TABLE ONLY public.career_saved_game ALTER COLUMN id SET DEFAULT nextval('public.career_saved_game_id_seq'::regclass);
ALTER TABLE ONLY public.core_delivery ALTER COLUMN id SET DEFAULT nextval('public.core_delivery_id_seq'::regclass);
ALTER TABLE ONLY public.core_member ALTER COLUMN id SET DEFAULT nextval('public.core_member_id_seq'::regclass);
ALTER TABLE ONLY public.core_posted ALTER COLUMN id SET DEFAULT nextval('public.core_posted_id_seq'::regclass);
ALTER TABLE ONLY public.draft_deal ALTER COLUMN id SET DEFAULT nextval('public.draft_deal_id_seq'::regclass);
ALTER TABLE ONLY public.draft_redeal_vote ALTER COLUMN id SET DEFAULT nextval('public.draft_redeal_vote_id_seq'::regclass);
ALTER TABLE ONLY public.game_ban ALTER COLUMN id SET DEFAULT nextval('public.game_ban_id_seq'::regclass);
ALTER TABLE ONLY public.game_game ALTER COLUMN id SET DEFAULT nextval('public.game_game_id_seq'::regclass);
ALTER TABLE ONLY public.game_journal ALTER COLUMN id SET DEFAULT nextval('public.game_journal_id_seq'::regclass);
ALTER TABLE ONLY public.game_occupant ALTER COLUMN id SET DEFAULT nextval('public.game_occupant_id_seq'::regclass);
ALTER TABLE ONLY public.game_seat ALTER COLUMN id SET DEFAULT nextval('public.game_seat_id_seq'::regclass);
ALTER TABLE ONLY public.game_standing_ban ALTER COLUMN id SET DEFAULT nextval('public.game_standing_ban_id_seq'::regclass);
ALTER TABLE ONLY public.nations_basis ALTER COLUMN id SET DEFAULT nextval('public.nations_basis_id_seq'::regclass);
ALTER TABLE ONLY public.nations_tally ALTER COLUMN id SET DEFAULT nextval('public.nations_tally_id_seq'::regclass);
ALTER TABLE ONLY public.ratings_game ALTER COLUMN id SET DEFAULT nextval('public.ratings_game_id_seq'::regclass);
ALTER TABLE ONLY public.ratings_grant ALTER COLUMN id SET DEFAULT nextval('public.ratings_grant_id_seq'::regclass);
ALTER TABLE ONLY public.ratings_pin ALTER COLUMN id SET DEFAULT nextval('public.ratings_pin_id_seq'::regclass);
ALTER TABLE ONLY public.ratings_rank ALTER COLUMN id SET DEFAULT nextval('public.ratings_rank_id_seq'::regclass);
ALTER TABLE ONLY public.ratings_season ALTER COLUMN id SET DEFAULT nextval('public.ratings_season_id_seq'::regclass);
ALTER TABLE ONLY public.ratings_standing ALTER COLUMN id SET DEFAULT nextval('public.ratings_standing_id_seq'::regclass);
ALTER TABLE ONLY public.recap_feat ALTER COLUMN id SET DEFAULT nextval('public.recap_feat_id_seq'::regclass);
ALTER TABLE ONLY public.results_alias ALTER COLUMN id SET DEFAULT nextval('public.results_alias_id_seq'::regclass);
ALTER TABLE ONLY public.results_origin ALTER COLUMN id SET DEFAULT nextval('public.results_origin_id_seq'::regclass);
ALTER TABLE ONLY public.results_run ALTER COLUMN id SET DEFAULT nextval('public.results_run_id_seq'::regclass);
ALTER TABLE ONLY public.saves_attached ALTER COLUMN id SET DEFAULT nextval('public.saves_attached_id_seq'::regclass);
ALTER TABLE ONLY public.saves_player ALTER COLUMN id SET DEFAULT nextval('public.saves_player_id_seq'::regclass);
ALTER TABLE ONLY public.saves_steam_link ALTER COLUMN id SET DEFAULT nextval('public.saves_steam_link_id_seq'::regclass);
ALTER TABLE ONLY public.saves_upload ALTER COLUMN id SET DEFAULT nextval('public.saves_upload_id_seq'::regclass);
ALTER TABLE ONLY public.swap_request ALTER COLUMN id SET DEFAULT nextval('public.swap_request_id_seq'::regclass);
ALTER TABLE ONLY public.webui_attempt ALTER COLUMN id SET DEFAULT nextval('public.webui_attempt_id_seq'::regclass);
INSERT INTO public.aerich VALUES (1, '0_init.py', 'core', '{}');
INSERT INTO public.aerich VALUES (2, '0_init.py', 'webui', '{}');
INSERT INTO public.aerich VALUES (3, '0_init.py', 'game', '{}');
INSERT INTO public.aerich VALUES (4, '0_init.py', 'draft', '{}');
INSERT INTO public.aerich VALUES (5, '0_init.py', 'results', '{}');
INSERT INTO public.aerich VALUES (6, '0_init.py', 'saves', '{}');
INSERT INTO public.aerich VALUES (7, '0_init.py', 'swap', '{}');
INSERT INTO public.aerich VALUES (8, '0_init.py', 'ratings', '{}');
INSERT INTO public.aerich VALUES (9, '0_init.py', 'career', '{}');
INSERT INTO public.aerich VALUES (10, '0_init.py', 'nations', '{}');
INSERT INTO public.aerich VALUES (11, '0_init.py', 'recap', '{}');
INSERT INTO public.career_adjustment VALUES (1, '2026-01-15 18:00:05.275625+00', 3747, 1, 5);
INSERT INTO public.career_empire VALUES (1, 'CIVILIZATION_POLAND', 7, NULL, 212, '[[0, 4], [1, 4], [2, 4], [3, 4], [4, 4], [5, 5], [6, 5], [7, 5], [8, 5], [9, 5], [10, 5], [11, 5], [12, 5], [13, 6], [14, 6], [15, 6], [16, 6], [17, 6], [18, 6], [19, 7], [20, 7], [21, 7], [22, 8], [23, 9], [24, 9], [25, 10], [26, 11], [27, 11], [28, 12], [29, 12], [30, 13]]', 4);
INSERT INTO public.career_empire VALUES (2, 'CIVILIZATION_KOREA', 8, NULL, 204, '[[0, 4], [1, 4], [2, 4], [3, 4], [4, 5], [5, 5], [6, 5], [7, 5], [8, 5], [9, 5], [10, 5], [11, 6], [12, 6], [13, 6], [14, 6], [15, 6], [16, 6], [17, 6], [18, 7], [19, 7], [20, 7], [21, 7], [22, 7], [23, 7], [24, 8], [25, 9], [26, 9], [27, 10], [28, 10], [29, 11], [30, 12]]', 4);
INSERT INTO public.career_empire VALUES (3, 'CIVILIZATION_INCA', 9, NULL, 235, '[[0, 4], [1, 4], [2, 4], [3, 4], [4, 5], [5, 5], [6, 5], [7, 5], [8, 5], [9, 6], [10, 6], [11, 6], [12, 6], [13, 6], [14, 6], [15, 7], [16, 7], [17, 7], [18, 7], [19, 8], [20, 8], [21, 9], [22, 9], [23, 10], [24, 11], [25, 11], [26, 12], [27, 12], [28, 13], [29, 13], [30, 14]]', 4);
INSERT INTO public.career_kept_level VALUES (1, 4, '{"per_turn": 10, "most_turns": 500, "unknown_turns": 100, "per_1000_production": 15}', 5);
INSERT INTO public.career_known_rates VALUES (1, '{"per_turn": 1, "most_turns": 500, "unknown_turns": 100, "per_1000_production": 15}', 1461419664998400000);
INSERT INTO public.career_saved_game VALUES (1, 'ee413cf42d014bf3e2e62587a44f02736d750c73171246311b6afc3ddc63cc0c', 30, true, 4);
INSERT INTO public.core_claim VALUES (1461419664998400000, 1);
INSERT INTO public.core_delivery VALUES (27, 'bf36a45449297fa31d1945ab7a51d6af5fa3cbd182286b4e36facc5468b65bc9', 1461419664998400000, 'game', 'on_game_due', '{"game_id": 4}', 'a0d58b7e8fcc4fb6ad351bbdf9794a1c', '2026-01-15 18:00:00.802077+00', '2026-01-15 19:00:04.388413+00', 0, '');
INSERT INTO public.core_delivery VALUES (83, 'd0328743c7718baa90f8af735890926f401348cc94a9ef68175dc9e5fa9ad3cc', 1461419664998400000, 'game', 'on_game_due', '{"game_id": 5}', '8f812f9145b34142b61b0cbd8260ce29', '2026-01-15 18:00:05.515913+00', '2026-01-15 19:00:07.152358+00', 0, '');
INSERT INTO public.core_delivery VALUES (122, '9f0d07f5171f49018acb9c8d90db9d7c6b7590b64554b723c214eb2333190468', 1461419664998400000, 'game', 'on_game_due', '{"game_id": 7}', 'f9c2f399cec14c17b1599f3b2eb0fc2d', '2026-01-15 18:00:10.675688+00', '2026-01-15 21:00:10.615644+00', 0, '');
INSERT INTO public.core_guild VALUES (-1461419664998400000, '', '', false, false, '[]', '{}');
INSERT INTO public.core_guild VALUES (1461419664998400000, 'Test League', 'en-US', true, false, '["eventlog"]', '{"core": {"moderator_role": 1461419664998400003}, "game": {"bans_per_player": 3}, "draft": {"redeals": 1}, "career": {"per_turn": 1}, "ratings": {"min_games": 1}}');
INSERT INTO public.core_member VALUES (1, 1461419664998400005, 'Admin', 'admin', NULL, false, 1461419664998400000);
INSERT INTO public.core_member VALUES (2, NULL, 'Ann', 'ann', NULL, false, 1461419664998400000);
INSERT INTO public.core_member VALUES (3, NULL, 'Їжак', 'їжак', NULL, false, 1461419664998400000);
INSERT INTO public.core_member VALUES (4, 1461419664998400007, 'Orion', 'orion', 'http://127.0.0.1:36211/cdn/avatars/1461419664998400007/00000000000000001448017140000007.png?size=128', false, 1461419664998400000);
INSERT INTO public.core_member VALUES (5, 1461419664998400008, 'Vega', 'vega', 'http://127.0.0.1:36211/cdn/avatars/1461419664998400008/00000000000000001448017140000008.png?size=128', false, 1461419664998400000);
INSERT INTO public.core_member VALUES (6, 1461419664998400009, 'Lyra', 'lyra', 'http://127.0.0.1:36211/cdn/avatars/1461419664998400009/00000000000000001448017140000009.png?size=128', false, 1461419664998400000);
INSERT INTO public.core_member VALUES (7, 1461419664998400006, 'Moderator', 'moderator', 'http://127.0.0.1:36211/cdn/avatars/1461419664998400006/00000000000000001448017140000006.png?size=128', false, 1461419664998400000);
INSERT INTO public.core_member VALUES (8, 1461419664998400011, 'Deneb', 'deneb', 'http://127.0.0.1:36211/cdn/avatars/1461419664998400011/0000000000000000144801714000000b.png?size=128', false, 1461419664998400000);
INSERT INTO public.core_member VALUES (9, 1461419664998400012, 'Rigel', 'rigel', 'http://127.0.0.1:36211/cdn/avatars/1461419664998400012/0000000000000000144801714000000c.png?size=128', false, 1461419664998400000);
INSERT INTO public.core_posted VALUES (1, 'game:4:lobby:0', 'game:4', 1461419664998400000, 1461419664998400002, 1461419668420952064, '517c5a7c0659bbfe97af1039', '2026-01-15 18:00:00.813783+00', '
Lobby · FFA · Vanilla', '32c07571b6055e2de1e4f986c0d59e2175be0c99ac316107a31dbde39b2e4d3c');
INSERT INTO public.core_posted VALUES (2, 'game:4:full:1', 'game:4', 1461419664998400000, 1461419664998400002, 1461419668689387520, '656d00dcf252417b85005689', '2026-01-15 18:00:00.879105+00', '<@1461419664998400007> <@1461419664998400008> <@1461419664998400009> — the lobby is full!
', 'cfb98e2ed9ce807f5ed82a73a16cd41c580343de9b82e03aede8b1bee8bc1e9c');
INSERT INTO public.core_posted VALUES (3, 'game:4:greeting', 'game:4', 1461419664998400000, 1461419668420952064, 1461419668907491328, 'b290363b14fa1078e8339303', '2026-01-15 18:00:00.930543+00', '<@1461419664998400007> <@1461419664998400008> <@1461419664998400009>
💡 After the game, drop its save file (.Civ5Save) here. The site will keep the game''s graphs and history.
', '23f7c0b62ad14f4d5f6f9bf3ed37cda203bd135bef211db9d83096f8dcc83360');
INSERT INTO public.core_posted VALUES (4, 'game:4:card:0', 'game:4', 1461419664998400000, 1461419668420952064, 1461419668936851456, '0c56a442037e3454db9e0e4b', '2026-01-15 18:00:00.937422+00', '
Game #4 · FFA · Vanilla', 'ac886cdba65052c119d928a74270332a47e0e6bac588a2eea79a6420e3d1c2cc');
INSERT INTO public.core_posted VALUES (8, 'saves:4:answer:1461419675790344193', 'saves:4', 1461419664998400000, 1461419668420952064, 1461419676901834752, 'efa882679091e6a34dbc8965', '2026-01-15 18:00:02.835496+00', '
Turn 30 accepted', '0f593905d0e116e687b910262999bcfd042771d16320a25b0db236190a8270fc');
INSERT INTO public.core_posted VALUES (9, 'recap:4', 'recap:4', 1461419664998400000, 1461419668420952064, 1461419687035273216, '0d7783d70400269cd0246701', '2026-01-15 18:00:05.247859+00', '
Game #4: how it went', '1ab548d827889ae346ca274fe4167fff7bd40429c470ef9309551658f87c7589');
INSERT INTO public.core_posted VALUES (10, 'ratings:season:2:4', 'ratings:season', 1461419664998400000, 1461419664998400002, 1461419687941242880, '62db64ee7cfebb3ac441c708', '2026-01-15 18:00:05.468048+00', '
🏁 The season is over: Two', '11eafbb8e5fb8966197d4a888e1b6815f720e27858488d340332aaffbb251052');
INSERT INTO public.core_posted VALUES (11, 'game:5:lobby:0', 'game:5', 1461419664998400000, 1461419664998400002, 1461419688180318208, 'e49ce0926af254d7477448a8', '2026-01-15 18:00:05.524339+00', '
Lobby · Duel · Vanilla', '1ab9ac0b39151483fcc6540b6a3cf450472e675edea4f07ed730222ba32a21f2');
INSERT INTO public.core_posted VALUES (12, 'game:5:full:1', 'game:5', 1461419664998400000, 1461419664998400002, 1461419688301953024, '99a4764939df41dd619fb762', '2026-01-15 18:00:05.554788+00', '<@1461419664998400007> <@1461419664998400008> — the lobby is full!
', '67063880d7868d220181e8174419082c79cc7d67d2d8c63b7160277486a2a205');
INSERT INTO public.core_posted VALUES (13, 'game:5:greeting', 'game:5', 1461419664998400000, 1461419688180318208, 1461419688515862528, '2f6046bea98b30dcc008950e', '2026-01-15 18:00:05.605714+00', '<@1461419664998400008> <@1461419664998400007>
💡 After the game, drop its save file (.Civ5Save) here. The site will keep the game''s graphs and history.
', 'ae6642ae1986724c1a05c862c0d18c861136a27381f6f9eb7dd269c8ef1ecd27');
INSERT INTO public.core_posted VALUES (14, 'game:5:card:0', 'game:5', 1461419664998400000, 1461419688180318208, 1461419688541028352, 'd52648753008e2e033921ec7', '2026-01-15 18:00:05.611885+00', '
Game #5 · Duel · Vanilla', '3b3c3570191a5d7886602c7c43b7e7cc3c4c05310f80a83eb515fbd16e55881f');
INSERT INTO public.core_posted VALUES (15, 'saves:5:reminder', 'saves:5', 1461419664998400000, 1461419688180318208, 1461419695247720448, '66814af7e1bb03794f0b945b', '2026-01-15 18:00:07.204215+00', '
Keep this game''s history', 'a31aa4735689f61068c3924e0d71da4b6c37c76f3ec2d017d8f6798fbd267520');
INSERT INTO public.core_posted VALUES (16, 'game:6:lobby:0', 'game:6', 1461419664998400000, 1461419664998400002, 1461419695973335040, 'b3ceac6a6e58fdd978ee3a4c', '2026-01-15 18:00:07.383357+00', '
Lobby · FFA · Vanilla', 'b85f2fc80fd265a1e24960c12f4eaa14e92d0e6499dbfbb9e6b0e2a0fbee0f8b');
INSERT INTO public.core_posted VALUES (17, 'game:6:full:1', 'game:6', 1461419664998400000, 1461419664998400002, 1461419696216604672, '03698e2f3f9cc00cd191b26b', '2026-01-15 18:00:07.441961+00', '<@1461419664998400007> <@1461419664998400008> <@1461419664998400009> — the lobby is full!
', 'cfb98e2ed9ce807f5ed82a73a16cd41c580343de9b82e03aede8b1bee8bc1e9c');
INSERT INTO public.core_posted VALUES (18, 'game:6:greeting', 'game:6', 1461419664998400000, 1461419695973335040, 1461419696543760384, '7b75bce00da0c2479c6d4b53', '2026-01-15 18:00:07.520344+00', '<@1461419664998400007> <@1461419664998400008> <@1461419664998400009>
💡 After the game, drop its save file (.Civ5Save) here. The site will keep the game''s graphs and history.
', '23f7c0b62ad14f4d5f6f9bf3ed37cda203bd135bef211db9d83096f8dcc83360');
INSERT INTO public.core_posted VALUES (19, 'game:6:card:0', 'game:6', 1461419664998400000, 1461419695973335040, 1461419696568926208, '8272bb4f5ba98a128fa3f69a', '2026-01-15 18:00:07.525896+00', '
Game #6 · FFA · Vanilla', '9e62739e8ee072c61986be3cc440041a1be5d529a784c647976ac6d3735a4c83');
INSERT INTO public.core_posted VALUES (20, 'game:7:lobby:0', 'game:7', 1461419664998400000, 1461419664998400002, 1461419709462216704, 'a6ac0b08e2c9daec82826db3', '2026-01-15 18:00:10.598608+00', '
Lobby · FFA · Vanilla', '17bd12da0bdac4d3bc12a8712c8532e1d25a951a81e3e029b9879b35038daee6');
INSERT INTO public.core_user VALUES (1461419664998400005, 'en');
INSERT INTO public.draft_deal VALUES (1, 0, '5b26ba3572018e214f295d5032be189a', 'f1aeac4db473157c53a46bf986bbaa13', '[["CIVILIZATION_PERSIA", "CIVILIZATION_RUSSIA", "CIVILIZATION_SONGHAI"], ["CIVILIZATION_FRANCE", "CIVILIZATION_KOREA", "CIVILIZATION_ARABIA"]]', 5);
INSERT INTO public.draft_deal VALUES (2, 0, 'ce367db59dbace111615dd6e0494a586', 'fb4ad675ff6e290f613c50b6fec79161', '[["CIVILIZATION_INDIA", "CIVILIZATION_INCA", "CIVILIZATION_NETHERLANDS"], ["CIVILIZATION_ENGLAND", "CIVILIZATION_CELTS", "CIVILIZATION_BRAZIL"], ["CIVILIZATION_ETHIOPIA", "CIVILIZATION_CHINA", "CIVILIZATION_AZTEC"]]', 6);
INSERT INTO public.draft_redeal_vote VALUES (1, 2, 4);
INSERT INTO public.game_ban VALUES (1, 'CIVILIZATION_VENICE', 4, NULL);
INSERT INTO public.game_ban VALUES (2, 'CIVILIZATION_VENICE', 5, NULL);
INSERT INTO public.game_ban VALUES (3, 'CIVILIZATION_KOREA', 6, 4);
INSERT INTO public.game_ban VALUES (4, 'CIVILIZATION_VENICE', 6, NULL);
INSERT INTO public.game_game VALUES (1, 1, 'closed', 'duel', 'vanilla', 2, true, false, '', NULL, NULL, '', 0, '2025-03-14 12:00:00+00', '2025-03-14 12:00:00+00', '2025-03-14 12:00:00+00', '2025-03-14 12:00:00+00', NULL, NULL, true, false, 1461419664998400000, NULL, NULL);
INSERT INTO public.game_game VALUES (2, 2, 'closed', 'duel', 'vanilla', 2, true, false, '', NULL, NULL, '', 0, '2025-03-21 12:00:00+00', '2025-03-21 12:00:00+00', '2025-03-21 12:00:00+00', '2025-03-21 12:00:00+00', NULL, NULL, true, false, 1461419664998400000, NULL, NULL);
INSERT INTO public.game_game VALUES (3, 3, 'closed', 'duel', 'vanilla', 2, true, false, '', NULL, NULL, '', 0, '2025-03-28 12:00:00+00', '2025-03-28 12:00:00+00', '2025-03-28 12:00:00+00', '2025-03-28 12:00:00+00', NULL, NULL, true, false, 1461419664998400000, NULL, NULL);
INSERT INTO public.game_game VALUES (4, 4, 'closed', 'ffa', 'vanilla', 3, true, false, 'dde34f56105a11580f6fe07a5992f852', 1461419664998400002, 1461419668420952064, '', 1, '2026-01-15 18:00:04.542089+00', '2026-01-15 18:00:00.896822+00', '2026-01-15 18:00:04.388413+00', '2026-01-15 18:00:04.542116+00', 'science', NULL, false, false, 1461419664998400000, 4, 4);
INSERT INTO public.game_game VALUES (5, 5, 'closed', 'duel', 'vanilla', 2, true, false, '5b26ba3572018e214f295d5032be189a', 1461419664998400002, 1461419688180318208, '', 1, '2026-01-15 18:00:07.281644+00', '2026-01-15 18:00:05.571301+00', '2026-01-15 18:00:07.152358+00', '2026-01-15 18:00:07.281668+00', 'science', NULL, false, false, 1461419664998400000, 4, 4);
INSERT INTO public.game_game VALUES (6, 6, 'ongoing', 'ffa', 'vanilla', 3, true, false, 'ce367db59dbace111615dd6e0494a586', 1461419664998400002, 1461419695973335040, '', 1, '2026-01-15 18:00:09.061567+00', '2026-01-15 18:00:07.489042+00', NULL, NULL, NULL, NULL, false, false, 1461419664998400000, 4, NULL);
INSERT INTO public.game_game VALUES (7, NULL, 'gathering', 'ffa', 'vanilla', 4, true, false, '314b6bffa7e8d08a66d80381984a4f53', 1461419664998400002, NULL, '', 0, '2026-01-15 18:00:10.615644+00', NULL, NULL, NULL, NULL, NULL, false, false, 1461419664998400000, 8, NULL);
INSERT INTO public.game_journal VALUES (1, '2026-01-15 18:00:00.80066+00', 'created', '[]', '{}', false, 4, 4);
INSERT INTO public.game_journal VALUES (2, '2026-01-15 18:00:00.835418+00', 'joined', '[5]', '{}', false, 5, 4);
INSERT INTO public.game_journal VALUES (3, '2026-01-15 18:00:00.863706+00', 'joined', '[6]', '{}', false, 6, 4);
INSERT INTO public.game_journal VALUES (4, '2026-01-15 18:00:00.897248+00', 'started', '[4, 5, 6]', '{"shuffled_by": [1461419664998400007, 1461419664998400008, 1461419664998400009]}', true, 4, 4);
INSERT INTO public.game_journal VALUES (5, '2026-01-15 18:00:00.982358+00', 'picked', '[4]', '{"nations": ["CIVILIZATION_POLAND"]}', false, 4, 4);
INSERT INTO public.game_journal VALUES (6, '2026-01-15 18:00:00.983014+00', 'picked', '[5]', '{"nations": ["CIVILIZATION_KOREA"]}', false, 4, 4);
INSERT INTO public.game_journal VALUES (7, '2026-01-15 18:00:00.983548+00', 'picked', '[6]', '{"nations": ["CIVILIZATION_INCA"]}', false, 4, 4);
INSERT INTO public.game_journal VALUES (8, '2026-01-15 18:00:02.813819+00', 'save_attached', '[]', '{"turn": 30}', false, 4, 4);
INSERT INTO public.game_journal VALUES (9, '2026-01-15 18:00:04.388444+00', 'finished', '[4]', '{"victory": "science"}', true, 4, 4);
INSERT INTO public.game_journal VALUES (10, '2026-01-15 18:00:04.542165+00', 'closed', '[]', '{}', true, 7, 4);
INSERT INTO public.game_journal VALUES (11, '2026-01-15 18:00:05.515276+00', 'created', '[]', '{}', false, 4, 5);
INSERT INTO public.game_journal VALUES (12, '2026-01-15 18:00:05.540835+00', 'joined', '[5]', '{}', false, 5, 5);
INSERT INTO public.game_journal VALUES (13, '2026-01-15 18:00:05.571701+00', 'started', '[5, 4]', '{"shuffled_by": [1461419664998400008, 1461419664998400007]}', true, 4, 5);
INSERT INTO public.game_journal VALUES (14, '2026-01-15 18:00:05.625679+00', 'picked', '[5]', '{"nations": ["CIVILIZATION_PERSIA"]}', false, 4, 5);
INSERT INTO public.game_journal VALUES (15, '2026-01-15 18:00:05.626436+00', 'picked', '[4]', '{"nations": ["CIVILIZATION_FRANCE"]}', false, 4, 5);
INSERT INTO public.game_journal VALUES (16, '2026-01-15 18:00:07.152397+00', 'finished', '[4]', '{"victory": "science"}', true, 4, 5);
INSERT INTO public.game_journal VALUES (17, '2026-01-15 18:00:07.281709+00', 'closed', '[]', '{}', true, 7, 5);
INSERT INTO public.game_journal VALUES (18, '2026-01-15 18:00:07.373255+00', 'created', '[]', '{}', false, 4, 6);
INSERT INTO public.game_journal VALUES (19, '2026-01-15 18:00:07.401212+00', 'joined', '[5]', '{}', false, 5, 6);
INSERT INTO public.game_journal VALUES (20, '2026-01-15 18:00:07.425654+00', 'joined', '[6]', '{}', false, 6, 6);
INSERT INTO public.game_journal VALUES (21, '2026-01-15 18:00:07.459537+00', 'banned', '[]', '{"nations": ["CIVILIZATION_KOREA"]}', false, 4, 6);
INSERT INTO public.game_journal VALUES (22, '2026-01-15 18:00:07.489402+00', 'started', '[4, 5, 6]', '{"shuffled_by": [1461419664998400007, 1461419664998400008, 1461419664998400009]}', true, 4, 6);
INSERT INTO public.game_journal VALUES (23, '2026-01-15 18:00:10.589315+00', 'created', '[]', '{}', false, 8, 7);
INSERT INTO public.game_journal VALUES (24, '2026-01-15 18:00:10.616379+00', 'joined', '[9]', '{}', false, 9, 7);
INSERT INTO public.game_occupant VALUES (1, NULL, false, false, 2, 1);
INSERT INTO public.game_occupant VALUES (2, NULL, false, false, 3, 2);
INSERT INTO public.game_occupant VALUES (3, NULL, false, false, 3, 3);
INSERT INTO public.game_occupant VALUES (4, NULL, false, false, 2, 4);
INSERT INTO public.game_occupant VALUES (5, NULL, false, false, 3, 5);
INSERT INTO public.game_occupant VALUES (6, NULL, false, false, 2, 6);
INSERT INTO public.game_occupant VALUES (7, NULL, false, false, 4, 7);
INSERT INTO public.game_occupant VALUES (8, NULL, false, false, 5, 8);
INSERT INTO public.game_occupant VALUES (9, NULL, false, false, 6, 9);
INSERT INTO public.game_occupant VALUES (10, NULL, false, false, 4, 10);
INSERT INTO public.game_occupant VALUES (11, NULL, false, false, 5, 11);
INSERT INTO public.game_occupant VALUES (12, NULL, false, false, 4, 12);
INSERT INTO public.game_occupant VALUES (13, NULL, false, false, 5, 13);
INSERT INTO public.game_occupant VALUES (14, NULL, false, false, 6, 14);
INSERT INTO public.game_occupant VALUES (15, NULL, false, false, 8, 15);
INSERT INTO public.game_occupant VALUES (16, NULL, false, false, 9, 16);
INSERT INTO public.game_seat VALUES (1, 1, NULL, NULL, 1, false, NULL, 1);
INSERT INTO public.game_seat VALUES (2, 2, NULL, NULL, NULL, false, NULL, 1);
INSERT INTO public.game_seat VALUES (3, 1, NULL, NULL, 1, false, NULL, 2);
INSERT INTO public.game_seat VALUES (4, 2, NULL, NULL, NULL, false, NULL, 2);
INSERT INTO public.game_seat VALUES (5, 1, NULL, NULL, 1, false, NULL, 3);
INSERT INTO public.game_seat VALUES (6, 2, NULL, NULL, NULL, false, NULL, 3);
INSERT INTO public.game_seat VALUES (7, 1, 'CIVILIZATION_POLAND', 'CIVILIZATION_POLAND', 1, false, NULL, 4);
INSERT INTO public.game_seat VALUES (8, 2, 'CIVILIZATION_KOREA', 'CIVILIZATION_KOREA', NULL, false, NULL, 4);
INSERT INTO public.game_seat VALUES (9, 3, 'CIVILIZATION_INCA', 'CIVILIZATION_INCA', NULL, false, NULL, 4);
INSERT INTO public.game_seat VALUES (10, 2, 'CIVILIZATION_FRANCE', NULL, 1, false, NULL, 5);
INSERT INTO public.game_seat VALUES (11, 1, 'CIVILIZATION_PERSIA', NULL, NULL, false, NULL, 5);
INSERT INTO public.game_seat VALUES (12, 1, NULL, NULL, NULL, false, NULL, 6);
INSERT INTO public.game_seat VALUES (13, 2, NULL, NULL, NULL, false, NULL, 6);
INSERT INTO public.game_seat VALUES (14, 3, NULL, NULL, NULL, false, NULL, 6);
INSERT INTO public.game_seat VALUES (15, 1, NULL, NULL, NULL, false, NULL, 7);
INSERT INTO public.game_seat VALUES (16, 2, NULL, NULL, NULL, false, NULL, 7);
INSERT INTO public.game_standing_ban VALUES (1, 'CIVILIZATION_VENEZ', 1461419664998400000);
INSERT INTO public.game_standing_ban VALUES (2, 'CIVILIZATION_VENICE', 1461419664998400000);
INSERT INTO public.nations_basis VALUES (1, '3 1 2025-03-14 12:00:00+00:00 2025-03-21 12:00:00+00:00; 2 2 2025-03-21 12:00:00+00:00 2026-01-15 18:00:05.353119+00:00; 4 1 2026-01-15 18:00:05.353119+00:00 None', 1461419664998400000);
INSERT INTO public.nations_tally VALUES (11, 24302, 3, 'vanilla', 'duel', '', 0, 0, 0, 0, 2, 0, 0, 1461419664998400000);
INSERT INTO public.nations_tally VALUES (12, 24302, 2, 'vanilla', 'duel', '', 0, 0, 0, 0, 1, 0, 0, 1461419664998400000);
INSERT INTO public.nations_tally VALUES (28, 24312, 2, 'vanilla', 'ffa', '', 0, 0, 0, 0, 1, 0, 0, 1461419664998400000);
INSERT INTO public.nations_tally VALUES (29, 24312, 2, 'vanilla', 'ffa', 'CIVILIZATION_POLAND', 0, 0, 0, 0, 1, 1, 0.3333333333333333, 1461419664998400000);
INSERT INTO public.nations_tally VALUES (30, 24312, 2, 'vanilla', 'ffa', 'CIVILIZATION_KOREA', 0, 0, 0, 0, 1, 0, 0.3333333333333333, 1461419664998400000);
INSERT INTO public.nations_tally VALUES (31, 24312, 2, 'vanilla', 'ffa', 'CIVILIZATION_INCA', 0, 0, 0, 0, 1, 0, 0.3333333333333333, 1461419664998400000);
INSERT INTO public.nations_tally VALUES (32, 24312, 4, 'vanilla', 'duel', '', 0, 0, 0, 0, 1, 0, 0, 1461419664998400000);
INSERT INTO public.nations_tally VALUES (33, 24312, 4, 'vanilla', 'duel', 'CIVILIZATION_PERSIA', 1, 1, 0, 0, 1, 0, 0.5, 1461419664998400000);
INSERT INTO public.nations_tally VALUES (34, 24312, 4, 'vanilla', 'duel', 'CIVILIZATION_RUSSIA', 1, 0, 0, 0, 0, 0, 0, 1461419664998400000);
INSERT INTO public.nations_tally VALUES (35, 24312, 4, 'vanilla', 'duel', 'CIVILIZATION_SONGHAI', 1, 0, 0, 0, 0, 0, 0, 1461419664998400000);
INSERT INTO public.nations_tally VALUES (36, 24312, 4, 'vanilla', 'duel', 'CIVILIZATION_FRANCE', 1, 1, 0, 0, 1, 1, 0.5, 1461419664998400000);
INSERT INTO public.nations_tally VALUES (37, 24312, 4, 'vanilla', 'duel', 'CIVILIZATION_KOREA', 1, 0, 0, 0, 0, 0, 0, 1461419664998400000);
INSERT INTO public.nations_tally VALUES (38, 24312, 4, 'vanilla', 'duel', 'CIVILIZATION_ARABIA', 1, 0, 0, 0, 0, 0, 0, 1461419664998400000);
INSERT INTO public.ratings_game VALUES (1, 1, '2025-03-14 12:00:00+00', 0, '[[1, 1500, 0, 0.5, true, 12.0, 0.0, 3.0, 36.0], [2, 1500, 0, 0.5, false, -12.0, 0.0, 3.0, -36.0]]', '[[2, 1, 1500, 36.0, true, false, null, 0], [3, 2, 1500, -36.0, false, false, null, 0]]', 1, 3);
INSERT INTO public.ratings_game VALUES (2, 1, '2025-03-28 12:00:00+00', 72, '[[5, 1464.0, 1, 0.397841906825283, true, 14.451794236193209, 0.0, 2.8181818181818183, 40.7277837565445], [6, 1536.0, 1, 0.6021580931747169, false, -14.451794236193205, 0.0, 2.8181818181818183, -40.72778375654449]]', '[[3, 5, 1464.0, 40.7277837565445, true, false, null, 1741953600.0], [2, 6, 1536.0, -40.72778375654449, false, false, null, 1741953600.0]]', 3, 3);
INSERT INTO public.ratings_game VALUES (6, 2, '2025-03-21 12:00:00+00', 0, '[[3, 1500, 0, 0.5, true, 12.0, 0.0, 3.0, 36.0], [4, 1500, 0, 0.5, false, -12.0, 0.0, 3.0, -36.0]]', '[[3, 3, 1500, 36.0, true, false, null, 0], [2, 4, 1500, -36.0, false, false, null, 0]]', 2, 2);
INSERT INTO public.ratings_game VALUES (7, 2, '2026-01-15 18:00:04.388413+00', 0, '[[7, 1500, 0, 0.3333333333333333, true, 16.0, 0.0, 3.0, 48.0], [8, 1500, 0, 0.3333333333333333, false, -8.0, 0.0, 3.0, -24.0], [9, 1500, 0, 0.3333333333333333, false, -8.0, 0.0, 3.0, -24.0]]', '[[4, 7, 1500, 48.0, true, false, "CIVILIZATION_POLAND", 0], [5, 8, 1500, -24.0, false, false, "CIVILIZATION_KOREA", 0], [6, 9, 1500, -24.0, false, false, "CIVILIZATION_INCA", 0]]', 4, 2);
INSERT INTO public.ratings_game VALUES (9, 1, '2026-01-15 18:00:07.152358+00', 0, '[[11, 1500, 0, 0.5, false, -12.0, 0.0, 3.0, -36.0], [10, 1500, 0, 0.5, true, 12.0, 0.0, 3.0, 36.0]]', '[[5, 11, 1500, -36.0, false, false, "CIVILIZATION_PERSIA", 0], [4, 10, 1500, 36.0, true, false, "CIVILIZATION_FRANCE", 0]]', 5, 4);
INSERT INTO public.ratings_grant VALUES (4, 1461419664998400008, 1461419668097990656, 1461419664998400000);
INSERT INTO public.ratings_grant VALUES (5, 1461419664998400007, 1461419668097990656, 1461419664998400000);
INSERT INTO public.ratings_pin VALUES (1, 3, 3);
INSERT INTO public.ratings_rank VALUES (1, 1461419668097990656, 100, 1461419664998400000);
INSERT INTO public.ratings_season VALUES (2, 'Two', '2025-03-21 12:00:00+00', '2026-01-15 18:00:05.353119+00', true, 1461419664998400002, 2, 2, false, 6, '{"scale": 400, "start": 1500, "win_weight": 24, "boost_games": 10, "place_weight": 24, "quit_penalty": 15, "newcomer_boost": 2}', 1461419664998400000);
INSERT INTO public.ratings_season VALUES (3, 'One', '2025-03-14 12:00:00+00', '2025-03-21 12:00:00+00', true, NULL, 1, 1, false, 5, '{"scale": 400, "start": 1500, "win_weight": 24, "boost_games": 10, "place_weight": 24, "quit_penalty": 15, "newcomer_boost": 2}', 1461419664998400000);
INSERT INTO public.ratings_season VALUES (4, 'Весна', '2026-01-15 18:00:05.353119+00', NULL, true, 1461419664998400002, 1, 1, false, 3, '{"scale": 400, "start": 1500, "win_weight": 24, "boost_games": 10, "place_weight": 24, "quit_penalty": 15, "newcomer_boost": 2}', 1461419664998400000);
INSERT INTO public.ratings_standing VALUES (1, 1, 1495.2722162434554, 2, 1, 1743163200, '{}', NULL, 2, 3);
INSERT INTO public.ratings_standing VALUES (2, 1, 1504.7277837565446, 2, 1, 1743163200, '{}', NULL, 3, 3);
INSERT INTO public.ratings_standing VALUES (11, 2, 1536, 1, 1, 1742558400, '{}', NULL, 3, 2);
INSERT INTO public.ratings_standing VALUES (12, 2, 1464, 1, 0, 1742558400, '{}', NULL, 2, 2);
INSERT INTO public.ratings_standing VALUES (13, 2, 1548, 1, 1, 1768500004.388413, '{"CIVILIZATION_POLAND": 1}', 'CIVILIZATION_POLAND', 4, 2);
INSERT INTO public.ratings_standing VALUES (14, 2, 1476, 1, 0, 1768500004.388413, '{"CIVILIZATION_KOREA": 1}', 'CIVILIZATION_KOREA', 5, 2);
INSERT INTO public.ratings_standing VALUES (15, 2, 1476, 1, 0, 1768500004.388413, '{"CIVILIZATION_INCA": 1}', 'CIVILIZATION_INCA', 6, 2);
INSERT INTO public.ratings_standing VALUES (18, 1, 1536, 1, 1, 1768500007.152358, '{"CIVILIZATION_FRANCE": 1}', 'CIVILIZATION_FRANCE', 4, 4);
INSERT INTO public.ratings_standing VALUES (19, 1, 1464, 1, 0, 1768500007.152358, '{"CIVILIZATION_PERSIA": 1}', 'CIVILIZATION_PERSIA', 5, 4);
INSERT INTO public.recap_feat VALUES (1, 'score', 125, 4);
INSERT INTO public.recap_feat VALUES (2, 'wonders', 1, 4);
INSERT INTO public.recap_feat VALUES (3, 'conquests', 0, 4);
INSERT INTO public.recap_feat VALUES (4, 'comeback', 0, 4);
INSERT INTO public.recap_feat VALUES (5, 'upset', 33, 4);
INSERT INTO public.results_alias VALUES (1, 'ann', '', 1461419664998400000, 2);
INSERT INTO public.results_alias VALUES (2, 'їжак', '', 1461419664998400000, 3);
INSERT INTO public.results_origin VALUES (1, '(1)', 1);
INSERT INTO public.results_origin VALUES (2, '(1)', 2);
INSERT INTO public.results_origin VALUES (3, '(1)', 3);
INSERT INTO public.results_run VALUES (2, '0000000000000000', 1, 2, 1461419664998400000);
INSERT INTO public.saves_attached VALUES (1, 'ee413cf42d014bf3e2e62587a44f02736d750c73171246311b6afc3ddc63cc0c', 'e3e70682-c209-4cac-a29f-6fbed82c07cd', 30, 'science', 30, '[]', 1461419664998400000, 1, 4);
INSERT INTO public.saves_player VALUES (1, 0, 'Orion', '76561190000000001', 'CIVILIZATION_POLAND', true, 1, 'nation', NULL, 1, 7);
INSERT INTO public.saves_player VALUES (2, 1, 'Vega', '76561190000000002', 'CIVILIZATION_KOREA', false, 3, 'nation', NULL, 1, 8);
INSERT INTO public.saves_player VALUES (3, 2, 'Lyra', '76561190000000003', 'CIVILIZATION_INCA', false, 2, 'nation', NULL, 1, 9);
INSERT INTO public.saves_steam_link VALUES (1, '76561190000000001', 1461419664998400000, 4);
INSERT INTO public.saves_upload VALUES (1, '2026-01-15 18:00:02.59304+00', 'game.Civ5Save', 1461419675790344193, 30, 'ee413cf42d014bf3e2e62587a44f02736d750c73171246311b6afc3ddc63cc0c', 4, 4);
INSERT INTO public.swap_request VALUES (1, 6, 4, 5);
INSERT INTO public.webui_attempt VALUES (1, '2e72c4fd650d59ac2636ae367719605e387af3923df59071f683c85ba6362a42', '2026-01-15 18:01:12.207283+00');
INSERT INTO public.webui_attempt VALUES (2, '4bbcdf4688d287ec55ccca67ebead7b8aeac47e924bb3e60344c61db67aa5c69', '2026-01-15 18:01:12.222857+00');
SELECT pg_catalog.setval('public.aerich_id_seq', 11, true);
SELECT pg_catalog.setval('public.career_adjustment_id_seq', 1, true);
SELECT pg_catalog.setval('public.career_empire_id_seq', 3, true);
SELECT pg_catalog.setval('public.career_kept_level_id_seq', 1, true);
SELECT pg_catalog.setval('public.career_known_rates_id_seq', 1, true);
SELECT pg_catalog.setval('public.career_saved_game_id_seq', 1, true);
SELECT pg_catalog.setval('public.core_delivery_id_seq', 134, true);
SELECT pg_catalog.setval('public.core_member_id_seq', 9, true);
SELECT pg_catalog.setval('public.core_posted_id_seq', 20, true);
SELECT pg_catalog.setval('public.draft_deal_id_seq', 2, true);
SELECT pg_catalog.setval('public.draft_redeal_vote_id_seq', 1, true);
SELECT pg_catalog.setval('public.game_ban_id_seq', 4, true);
SELECT pg_catalog.setval('public.game_game_id_seq', 7, true);
SELECT pg_catalog.setval('public.game_journal_id_seq', 24, true);
SELECT pg_catalog.setval('public.game_occupant_id_seq', 16, true);
SELECT pg_catalog.setval('public.game_seat_id_seq', 16, true);
SELECT pg_catalog.setval('public.game_standing_ban_id_seq', 2, true);
SELECT pg_catalog.setval('public.nations_basis_id_seq', 1, true);
SELECT pg_catalog.setval('public.nations_tally_id_seq', 38, true);
SELECT pg_catalog.setval('public.ratings_game_id_seq', 9, true);
SELECT pg_catalog.setval('public.ratings_grant_id_seq', 5, true);
SELECT pg_catalog.setval('public.ratings_pin_id_seq', 1, true);
SELECT pg_catalog.setval('public.ratings_rank_id_seq', 1, true);
SELECT pg_catalog.setval('public.ratings_season_id_seq', 4, true);
SELECT pg_catalog.setval('public.ratings_standing_id_seq', 19, true);
SELECT pg_catalog.setval('public.recap_feat_id_seq', 5, true);
SELECT pg_catalog.setval('public.results_alias_id_seq', 4, true);
SELECT pg_catalog.setval('public.results_origin_id_seq', 3, true);
SELECT pg_catalog.setval('public.results_run_id_seq', 2, true);
SELECT pg_catalog.setval('public.saves_attached_id_seq', 1, true);
SELECT pg_catalog.setval('public.saves_player_id_seq', 3, true);
SELECT pg_catalog.setval('public.saves_steam_link_id_seq', 1, true);
SELECT pg_catalog.setval('public.saves_upload_id_seq', 1, true);
SELECT pg_catalog.setval('public.swap_request_id_seq', 1, true);
SELECT pg_catalog.setval('public.webui_attempt_id_seq', 2, true);
ALTER TABLE ONLY public.aerich
    ADD CONSTRAINT aerich_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.career_adjustment
    ADD CONSTRAINT career_adjustment_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.career_empire
    ADD CONSTRAINT career_empire_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.career_kept_level
    ADD CONSTRAINT career_kept_level_member_id_key UNIQUE (member_id);
ALTER TABLE ONLY public.career_kept_level
    ADD CONSTRAINT career_kept_level_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.career_known_rates
    ADD CONSTRAINT career_known_rates_guild_id_key UNIQUE (guild_id);
ALTER TABLE ONLY public.career_known_rates
    ADD CONSTRAINT career_known_rates_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.career_saved_game
    ADD CONSTRAINT career_saved_game_game_id_key UNIQUE (game_id);
ALTER TABLE ONLY public.career_saved_game
    ADD CONSTRAINT career_saved_game_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.core_claim
    ADD CONSTRAINT core_claim_pkey PRIMARY KEY (guild_id);
ALTER TABLE ONLY public.core_delivery
    ADD CONSTRAINT core_delivery_key_key UNIQUE (key);
ALTER TABLE ONLY public.core_delivery
    ADD CONSTRAINT core_delivery_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.core_guild
    ADD CONSTRAINT core_guild_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.core_member
    ADD CONSTRAINT core_member_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.core_posted
    ADD CONSTRAINT core_posted_key_key UNIQUE (key);
ALTER TABLE ONLY public.core_posted
    ADD CONSTRAINT core_posted_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.core_user
    ADD CONSTRAINT core_user_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.draft_deal
    ADD CONSTRAINT draft_deal_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.draft_redeal_vote
    ADD CONSTRAINT draft_redeal_vote_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.game_ban
    ADD CONSTRAINT game_ban_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.game_game
    ADD CONSTRAINT game_game_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.game_journal
    ADD CONSTRAINT game_journal_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.game_occupant
    ADD CONSTRAINT game_occupant_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.game_seat
    ADD CONSTRAINT game_seat_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.game_standing_ban
    ADD CONSTRAINT game_standing_ban_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.nations_basis
    ADD CONSTRAINT nations_basis_guild_id_key UNIQUE (guild_id);
ALTER TABLE ONLY public.nations_basis
    ADD CONSTRAINT nations_basis_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.nations_tally
    ADD CONSTRAINT nations_tally_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.ratings_game
    ADD CONSTRAINT ratings_game_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.ratings_grant
    ADD CONSTRAINT ratings_grant_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.ratings_pin
    ADD CONSTRAINT ratings_pin_game_id_key UNIQUE (game_id);
ALTER TABLE ONLY public.ratings_pin
    ADD CONSTRAINT ratings_pin_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.ratings_rank
    ADD CONSTRAINT ratings_rank_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.ratings_season
    ADD CONSTRAINT ratings_season_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.ratings_standing
    ADD CONSTRAINT ratings_standing_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.recap_feat
    ADD CONSTRAINT recap_feat_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.results_alias
    ADD CONSTRAINT results_alias_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.results_origin
    ADD CONSTRAINT results_origin_game_id_key UNIQUE (game_id);
ALTER TABLE ONLY public.results_origin
    ADD CONSTRAINT results_origin_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.results_run
    ADD CONSTRAINT results_run_guild_id_key UNIQUE (guild_id);
ALTER TABLE ONLY public.results_run
    ADD CONSTRAINT results_run_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.saves_attached
    ADD CONSTRAINT saves_attached_game_id_key UNIQUE (game_id);
ALTER TABLE ONLY public.saves_attached
    ADD CONSTRAINT saves_attached_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.saves_player
    ADD CONSTRAINT saves_player_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.saves_steam_link
    ADD CONSTRAINT saves_steam_link_member_id_key UNIQUE (member_id);
ALTER TABLE ONLY public.saves_steam_link
    ADD CONSTRAINT saves_steam_link_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.saves_upload
    ADD CONSTRAINT saves_upload_message_id_key UNIQUE (message_id);
ALTER TABLE ONLY public.saves_upload
    ADD CONSTRAINT saves_upload_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.swap_request
    ADD CONSTRAINT swap_request_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.core_member
    ADD CONSTRAINT uid_core_member_guild_i_4c7f40 UNIQUE (guild_id, user_id);
ALTER TABLE ONLY public.draft_deal
    ADD CONSTRAINT uid_draft_deal_game_id_a34faa UNIQUE (game_id, round);
ALTER TABLE ONLY public.draft_redeal_vote
    ADD CONSTRAINT uid_draft_redea_deal_id_3ee260 UNIQUE (deal_id, member_id);
ALTER TABLE ONLY public.game_ban
    ADD CONSTRAINT uid_game_ban_game_id_e45afc UNIQUE (game_id, nation);
ALTER TABLE ONLY public.game_game
    ADD CONSTRAINT uid_game_game_guild_i_693560 UNIQUE (guild_id, number);
ALTER TABLE ONLY public.game_standing_ban
    ADD CONSTRAINT uid_game_standi_guild_i_bff068 UNIQUE (guild_id, nation);
ALTER TABLE ONLY public.ratings_grant
    ADD CONSTRAINT uid_ratings_gra_guild_i_332d00 UNIQUE (guild_id, user_id, role_id);
ALTER TABLE ONLY public.ratings_rank
    ADD CONSTRAINT uid_ratings_ran_guild_i_0cbc1d UNIQUE (guild_id, role_id);
ALTER TABLE ONLY public.ratings_standing
    ADD CONSTRAINT uid_ratings_sta_season__570056 UNIQUE (season_id, generation, member_id);
ALTER TABLE ONLY public.recap_feat
    ADD CONSTRAINT uid_recap_feat_game_id_10543c UNIQUE (game_id, measure);
ALTER TABLE ONLY public.results_alias
    ADD CONSTRAINT uid_results_ali_guild_i_e5d7c6 UNIQUE (guild_id, folded_name, namesake);
ALTER TABLE ONLY public.saves_attached
    ADD CONSTRAINT uid_saves_attac_guild_i_a286da UNIQUE (guild_id, identity);
ALTER TABLE ONLY public.saves_steam_link
    ADD CONSTRAINT uid_saves_steam_guild_i_9481d4 UNIQUE (guild_id, steam_id);
ALTER TABLE ONLY public.swap_request
    ADD CONSTRAINT uid_swap_reques_game_id_bdbcf4 UNIQUE (game_id, sender_id, target_id);
ALTER TABLE ONLY public.webui_attempt
    ADD CONSTRAINT webui_attempt_pkey PRIMARY KEY (id);
CREATE INDEX idx_career_adju_member__117c93 ON public.career_adjustment USING btree (member_id);
CREATE INDEX idx_career_empi_game_id_ec83f2 ON public.career_empire USING btree (game_id);
CREATE INDEX idx_core_delive_due_at_1b8db5 ON public.core_delivery USING btree (due_at);
CREATE INDEX idx_core_posted_message_87319c ON public.core_posted USING btree (message_id);
CREATE INDEX idx_core_posted_topic_b94527 ON public.core_posted USING btree (topic);
CREATE INDEX idx_game_game_guild_i_322fb4 ON public.game_game USING btree (guild_id, ended_at);
CREATE INDEX idx_game_game_guild_i_a2b04b ON public.game_game USING btree (guild_id, started_at, number);
CREATE INDEX idx_game_game_guild_i_f0189e ON public.game_game USING btree (guild_id, status, started_at);
CREATE INDEX idx_game_game_thread__53d19d ON public.game_game USING btree (thread_id);
CREATE INDEX idx_game_journa_game_id_d305f0 ON public.game_journal USING btree (game_id);
CREATE INDEX idx_game_occupa_member__a54282 ON public.game_occupant USING btree (member_id);
CREATE INDEX idx_game_occupa_seat_id_e05ecd ON public.game_occupant USING btree (seat_id);
CREATE INDEX idx_game_seat_game_id_2e7098 ON public.game_seat USING btree (game_id);
CREATE INDEX idx_nations_tal_guild_i_938fb0 ON public.nations_tally USING btree (guild_id, month);
CREATE INDEX idx_ratings_gam_game_id_9e3261 ON public.ratings_game USING btree (game_id);
CREATE INDEX idx_ratings_gam_season__800919 ON public.ratings_game USING btree (season_id, generation, ended_at);
CREATE INDEX idx_ratings_pin_season__af6e3b ON public.ratings_pin USING btree (season_id);
CREATE INDEX idx_ratings_sta_member__34cd26 ON public.ratings_standing USING btree (member_id);
CREATE INDEX idx_results_ali_member__a4fd0e ON public.results_alias USING btree (member_id);
CREATE INDEX idx_saves_attac_digest_c0fde8 ON public.saves_attached USING btree (digest);
CREATE INDEX idx_saves_playe_save_fi_e72bee ON public.saves_player USING btree (save_file_id);
CREATE INDEX idx_saves_uploa_game_id_5efba8 ON public.saves_upload USING btree (game_id);
CREATE INDEX idx_webui_attem_expires_93224d ON public.webui_attempt USING btree (expires_at);
CREATE INDEX idx_webui_attem_key_af846f ON public.webui_attempt USING btree (key);
ALTER TABLE ONLY public.career_adjustment
    ADD CONSTRAINT career_adjustment_admin_id_fkey FOREIGN KEY (admin_id) REFERENCES public.core_member(id) ON DELETE RESTRICT;
ALTER TABLE ONLY public.career_adjustment
    ADD CONSTRAINT career_adjustment_member_id_fkey FOREIGN KEY (member_id) REFERENCES public.core_member(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.career_empire
    ADD CONSTRAINT career_empire_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.game_game(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.career_kept_level
    ADD CONSTRAINT career_kept_level_member_id_fkey FOREIGN KEY (member_id) REFERENCES public.core_member(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.career_known_rates
    ADD CONSTRAINT career_known_rates_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.core_guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.career_saved_game
    ADD CONSTRAINT career_saved_game_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.game_game(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.core_member
    ADD CONSTRAINT core_member_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.core_guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.draft_deal
    ADD CONSTRAINT draft_deal_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.game_game(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.draft_redeal_vote
    ADD CONSTRAINT draft_redeal_vote_deal_id_fkey FOREIGN KEY (deal_id) REFERENCES public.draft_deal(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.draft_redeal_vote
    ADD CONSTRAINT draft_redeal_vote_member_id_fkey FOREIGN KEY (member_id) REFERENCES public.core_member(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.game_ban
    ADD CONSTRAINT game_ban_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.game_game(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.game_ban
    ADD CONSTRAINT game_ban_member_id_fkey FOREIGN KEY (member_id) REFERENCES public.core_member(id) ON DELETE RESTRICT;
ALTER TABLE ONLY public.game_game
    ADD CONSTRAINT game_game_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.core_guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.game_game
    ADD CONSTRAINT game_game_host_id_fkey FOREIGN KEY (host_id) REFERENCES public.core_member(id) ON DELETE RESTRICT;
ALTER TABLE ONLY public.game_game
    ADD CONSTRAINT game_game_reported_by_id_fkey FOREIGN KEY (reported_by_id) REFERENCES public.core_member(id) ON DELETE RESTRICT;
ALTER TABLE ONLY public.game_journal
    ADD CONSTRAINT game_journal_actor_id_fkey FOREIGN KEY (actor_id) REFERENCES public.core_member(id) ON DELETE RESTRICT;
ALTER TABLE ONLY public.game_journal
    ADD CONSTRAINT game_journal_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.game_game(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.game_occupant
    ADD CONSTRAINT game_occupant_member_id_fkey FOREIGN KEY (member_id) REFERENCES public.core_member(id) ON DELETE RESTRICT;
ALTER TABLE ONLY public.game_occupant
    ADD CONSTRAINT game_occupant_seat_id_fkey FOREIGN KEY (seat_id) REFERENCES public.game_seat(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.game_seat
    ADD CONSTRAINT game_seat_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.game_game(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.game_standing_ban
    ADD CONSTRAINT game_standing_ban_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.core_guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.nations_basis
    ADD CONSTRAINT nations_basis_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.core_guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.nations_tally
    ADD CONSTRAINT nations_tally_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.core_guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.ratings_game
    ADD CONSTRAINT ratings_game_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.game_game(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.ratings_game
    ADD CONSTRAINT ratings_game_season_id_fkey FOREIGN KEY (season_id) REFERENCES public.ratings_season(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.ratings_grant
    ADD CONSTRAINT ratings_grant_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.core_guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.ratings_pin
    ADD CONSTRAINT ratings_pin_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.game_game(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.ratings_pin
    ADD CONSTRAINT ratings_pin_season_id_fkey FOREIGN KEY (season_id) REFERENCES public.ratings_season(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.ratings_rank
    ADD CONSTRAINT ratings_rank_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.core_guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.ratings_season
    ADD CONSTRAINT ratings_season_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.core_guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.ratings_standing
    ADD CONSTRAINT ratings_standing_member_id_fkey FOREIGN KEY (member_id) REFERENCES public.core_member(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.ratings_standing
    ADD CONSTRAINT ratings_standing_season_id_fkey FOREIGN KEY (season_id) REFERENCES public.ratings_season(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.recap_feat
    ADD CONSTRAINT recap_feat_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.game_game(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.results_alias
    ADD CONSTRAINT results_alias_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.core_guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.results_alias
    ADD CONSTRAINT results_alias_member_id_fkey FOREIGN KEY (member_id) REFERENCES public.core_member(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.results_origin
    ADD CONSTRAINT results_origin_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.game_game(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.results_run
    ADD CONSTRAINT results_run_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.core_guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.saves_attached
    ADD CONSTRAINT saves_attached_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.game_game(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.saves_attached
    ADD CONSTRAINT saves_attached_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.core_guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.saves_attached
    ADD CONSTRAINT saves_attached_upload_id_fkey FOREIGN KEY (upload_id) REFERENCES public.saves_upload(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.saves_player
    ADD CONSTRAINT saves_player_save_file_id_fkey FOREIGN KEY (save_file_id) REFERENCES public.saves_attached(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.saves_player
    ADD CONSTRAINT saves_player_seat_id_fkey FOREIGN KEY (seat_id) REFERENCES public.game_seat(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.saves_steam_link
    ADD CONSTRAINT saves_steam_link_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.core_guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.saves_steam_link
    ADD CONSTRAINT saves_steam_link_member_id_fkey FOREIGN KEY (member_id) REFERENCES public.core_member(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.saves_upload
    ADD CONSTRAINT saves_upload_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.game_game(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.saves_upload
    ADD CONSTRAINT saves_upload_member_id_fkey FOREIGN KEY (member_id) REFERENCES public.core_member(id) ON DELETE RESTRICT;
ALTER TABLE ONLY public.swap_request
    ADD CONSTRAINT swap_request_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.game_game(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.swap_request
    ADD CONSTRAINT swap_request_sender_id_fkey FOREIGN KEY (sender_id) REFERENCES public.core_member(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.swap_request
    ADD CONSTRAINT swap_request_target_id_fkey FOREIGN KEY (target_id) REFERENCES public.core_member(id) ON DELETE CASCADE;
