-- The hash of the event that was answered last, so that only that very event is answered again.
alter table cups add answered text;
