"""The subcommands of `polyanka`. Each imports what it needs only when it runs."""
