-- A database and a role for each service that has no database yet. For psql, with PASSWORDS naming the "postgres" folder
-- of deploy/secrets.sh. It takes an administrator with CREATEROLE and CREATEDB, who need not be a superuser.
\set ON_ERROR_STOP on

\set lobby `tr -d '\r\n' <"$PASSWORDS/lobby"`
\set rules `tr -d '\r\n' <"$PASSWORDS/rules"`
\set dice `tr -d '\r\n' <"$PASSWORDS/dice"`
\set ledger `tr -d '\r\n' <"$PASSWORDS/ledger"`
\set backoffice `tr -d '\r\n' <"$PASSWORDS/backoffice"`

-- psql takes a file that it cannot read for an empty one.
select '' in (:'lobby', :'rules', :'dice', :'ledger', :'backoffice') as unread \gset
\if :unread
  do $$ begin raise 'PASSWORDS must name a folder with the files lobby, rules, dice, ledger and backoffice'; end $$;
\endif

select
  case when to_regrole(name) is null then format('create role %I login password %L', name, password) end,
  -- Only a member may give a role a database. From PostgreSQL 16 its creator is one, but may not act as it without this.
  format('grant %I to %I', name, current_user),
  format('create database %1$I owner %1$I', name),
  -- From anybody but the owner, a revoke may only warn.
  format('set role %I', name),
  format('revoke all on database %I from public', name),
  'reset role'
from (
  values ('lobby', :'lobby'), ('rules', :'rules'), ('dice', :'dice'), ('ledger', :'ledger'), ('backoffice', :'backoffice')
) as service (name, password)
where name not in (select datname from pg_database)
\gexec
