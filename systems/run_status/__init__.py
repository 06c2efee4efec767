"""Where a run stands: the party's money, its ledger and deaths, its endless round and its versus clock."""
