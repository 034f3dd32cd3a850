"""A team's library. `services` writes, `search` reads, `worker` analyses; `pages` and `api` show it."""
