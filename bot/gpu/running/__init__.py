"""Jobs in processes of their own: `jobs` starts a `pool`, which starts a `worker` for each."""
