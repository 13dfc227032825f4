-- "unserved": the last roll that was asked for still lacks the notary's share, so its faces are not counted yet.
alter table cups add notarised boolean not null default false, add unserved boolean not null default false;
